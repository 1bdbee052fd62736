colour: {en: "{name:lower}", fr: "{name:lower}"}
threat:
  en: "{name} is one card from winning: {colours:or}."
  fr: "{name} est à une carte de la victoire : {colours:or}."
any-card:
  en: "{name} is one card from winning: any colour will do."
  fr: "{name} est à une carte de la victoire : toutes les couleurs conviennent."

won:
  en: "{name} won with {cards}."
  fr: "{name} a gagné avec {cards}."
won-in:
  en: "{name} won on turn {turns}, with {cards}."
  fr: "{name} a gagné au tour {turns}, avec {cards}."
at-move:
  en: "Move {move}. {told} {why}"
  fr: "Coup {move}. {told} {why}"
winning-card: {en: It is one of the winning cards., fr: C’est l’une des cartes gagnantes.}
stopped:
  en: "{name} was one card from winning."
  fr: "{name} était à une carte de la victoire."

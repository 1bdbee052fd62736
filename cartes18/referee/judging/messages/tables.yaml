# What is unknown. Each follows "It depends on", and in French comes with its "de".
count: {en: the number of players, fr: du nombre de joueurs}
seat: {en: "the seat taken by {name}", fr: "de la place qu’occupe {name}"}
ends: {en: the ends in play, fr: du côté posé}
which: {en: "which one {card} is", fr: "de ce qu’est {card}"}
content: {en: "what is {where}", fr: "de ce qu’il y a {where}"}

numbered: {en: "{number}", fr: "le {number}"}
described: {en: "the card ({traits:,})", fr: "la carte ({traits:,})"}
laid: {en: the card laid, fr: la carte posée}
unnamed: {en: the other card, fr: l’autre carte}
in-pile: {en: in the draw pile, fr: dans la pioche}
in-discard: {en: in the discard pile, fr: dans la défausse}
in-your-hand: {en: in your hand, fr: dans votre main}
in-your-district: {en: in your district, fr: dans votre quartier}
in-their-hand: {en: "in hand for {name}", fr: "en main chez {name}"}
in-their-district: {en: "in front of {name}", fr: "devant {name}"}
in-rest-hand: {en: in the other hands, fr: dans les autres mains}
in-rest-district: {en: in the other districts, fr: dans les autres quartiers}

# The cases, one for each answer.
if-count: {en: "with {counts:or} players", fr: "à {counts:or}"}
if-seat: {en: "with {name} in seat {seats:or}", fr: "avec {name} à la place {seats:or}"}
if-role: {en: "with {card} as a role", fr: "avec {card} en rôle"}
if-zone: {en: "with {card} as a zone", fr: "avec {card} en zone"}
if-card: {en: "if {card} is {numbers:or}", fr: "si {card} est le {numbers:or}"}
if-size:
  en: "with {sizes:or} {most:card|cards} {where}"
  fr: "avec {sizes:or} {most:carte|cartes} {where}"
if-some: {en: "with a card {where}", fr: "avec une carte {where}"}
if-none: {en: "with no card {where}", fr: "sans carte {where}"}

hand: {en: "{count} in hand", fr: "{count} en main"}
ends-role: {en: "role {role}", fr: "rôle {role}"}
ends-zone: {en: "zone {zone}", fr: "zone {zone}"}
ends-both: {en: "{role}, {zone}", fr: "{role}, {zone}"}
piles:
  en: "Draw pile: {count} {count:card|cards}. Discard pile: {discard:,}."
  fr: "Pioche : {count} {count:carte|cartes}. Défausse : {discard:,}."
empty: {en: empty, fr: vide}
won: {en: "{name} has won.", fr: "{name} a gagné."}
waiting:
  en: "It is {name}'s turn, with {effects} waiting."
  fr: "C’est à {name} de jouer, avec {effects} en attente."
turn: {en: "It is {name}'s turn.", fr: "C’est à {name} de jouer."}

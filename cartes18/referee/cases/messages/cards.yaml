one:
  en: "Card {card} is {colour:lower}, with the role {role} and the zone {zone}."
  fr: "Le {card} est {colour:lower}, avec le rôle {role} et la zone {zone}."
deck-has: {en: "The deck has {kind}: {cards}.", fr: "Le jeu compte {kind} : {cards}."}
several: {en: "The deck has {cards}.", fr: "Le jeu contient {cards}."}
no-number:
  en: "This deck has no card {card}: its numbers run from {low} to {high}."
  fr: "Ce jeu n’a pas de carte {card} : ses numéros vont de {low} à {high}."
none-fits:
  en: "This deck has no {kind} card."
  fr: "Ce jeu n’a aucune carte {kind}."
role-with-zone:
  en: "The {role} effect, once a couple gives it a zone, is to {deed}."
  fr: "L’effet {role}, quand un couple lui donne une zone, consiste à {deed}."
role-alone:
  en: "The {role} effect needs no zone: it is to {deed}."
  fr: "L’effet {role} n’a pas besoin de zone : il consiste à {deed}."
from-district: {en: from a district, fr: dans un quartier}
from-hand: {en: from a hand, fr: dans une main}
from-discard: {en: from the discard pile, fr: dans la défausse}
from-pile: {en: from the draw pile, fr: dans la pioche}
wrong-source:
  en: "The {role} effect cannot take a card {wrong}, only {source}."
  fr: "L’effet {role} ne peut pas prendre une carte {wrong}, seulement {source}."
takes-one:
  en: "One {role} effect cannot take two cards: only one."
  fr: "Un effet {role} ne peut pas prendre deux cartes : une seule."
keeps-one:
  en: "One {role} effect does not let you keep two cards: only one."
  fr: "Un effet {role} ne permet pas de garder deux cartes : une seule."

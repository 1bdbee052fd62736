ambiguous:
  en: "this move fits more than one waiting effect. Add its zone: {choices:or}."
  fr: "ce coup convient à plusieurs effets en attente. Précisez sa zone : {choices:or}."
nothing-takes:
  en: "{name} has no waiting effect that takes a card."
  fr: "{name} n’a aucun effet en attente qui permette de prendre une carte."
not-theirs:
  en: Card {card} is not in {name}'s district.
  fr: Le {card} n’est pas dans le quartier {name:de}.

cannot-hold:
  en: "{name} cannot hold {card}: {where}."
  fr: "{name} ne peut pas avoir le {card} en main : {where}."
cannot-draw:
  en: "{name} cannot have drawn {card}: {where}."
  fr: "{name} ne peut pas avoir pioché le {card} : {where}."
in-district:
  en: it lies in {name}'s district
  fr: il est dans le quartier {name:de}
in-discard:
  en: it is in the discard pile
  fr: il est dans la défausse
taken:
  en: "{name} took it at move {move}"
  fr: "{name} l’a pris au coup {move}"
received:
  en: "it went into {name}'s hand at move {move}"
  fr: "il est allé dans la main {name:de} au coup {move}"
shuffled-in:
  en: it was shuffled into the draw pile at move {move}
  fr: il a été remélangé dans la pioche au coup {move}
since:
  en: "{sighting}, and it can now only be {places:or}"
  fr: "{sighting}, et il ne peut plus être que {places:or}"
deduced:
  en: the moves so far show that it is {places:or}
  fr: les coups joués montrent qu’il est {places:or}
in-hands:
  en: in the hand of {names:or}
  fr: chez {names:or}
in-pile: {en: in the draw pile, fr: dans la pioche}
shown-twice:
  en: "{name} cannot hold {card} twice."
  fr: "{name} ne peut pas avoir deux fois le {card} en main."
not-together:
  en: "{name} cannot hold {cards} together: the moves so far rule that hand out."
  fr: "{name} ne peut pas avoir à la fois les cartes {cards} : les coups joués excluent cette main."

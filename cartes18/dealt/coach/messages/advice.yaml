estimate:
  en: "Estimated chance of winning: {chance}%."
  fr: "Chances de gagner estimées : {chance} %."
hand-size:
  en: "{name} holds {count} {count:card|cards}: give each one's number, once."
  fr: "{name} a {count} {count:carte|cartes} en main : donnez le numéro de chacune, une seule fois."
cannot-hold:
  en: "{name} cannot hold card {card}: the moves so far show that it is elsewhere."
  fr: "{name} ne peut pas avoir le {card} : les coups joués montrent qu’il est ailleurs."
must-hold:
  en: "The moves so far show that {name} holds card {card}: put it in the hand."
  fr: "Les coups joués montrent {name:que} a le {card} : mettez-le dans sa main."
cannot-hold-all:
  en: The moves so far show that {name} cannot hold {cards} together.
  fr: Les coups joués montrent {name:que} ne peut pas avoir {cards} à la fois.

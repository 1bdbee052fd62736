asked: {en: Does it win?, fr: "Est-ce gagné ?"}
room:
  en: "With {held} {held:card|cards} in hand before you lay one, you then have room for {room} more: no effect can bring a card beyond that."
  fr: "Avec {held} {held:carte|cartes} en main avant de poser, il vous reste ensuite de la place pour {room} : aucun effet ne peut vous en apporter davantage."
within-reach:
  en: "Of the cards shown, {effect} can take {cards:or}."
  fr: "Parmi les cartes montrées, l’effet {effect} peut prendre {cards:or}."
nothing-within-reach:
  en: "Of the cards shown, {effect} can take none."
  fr: "Parmi les cartes montrées, l’effet {effect} ne peut en prendre aucune."

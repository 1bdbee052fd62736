seat-counting:
  en: Seats are counted from yours (0) towards your left, in the order of play.
  fr: Les places se comptent depuis la vôtre (0) vers votre gauche, dans l’ordre du jeu.
zone-title: {en: "{name} zone", fr: "Zone {name}"}
zone-example:
  en: "{players} play in that order. For {you}, the zone is {reached}."
  fr: "{players} jouent dans cet ordre. Pour {you}, la zone désigne {reached}."

card-twice:
  en: Card {card} cannot be in two places at once.
  fr: Le {card} ne peut pas être à deux endroits à la fois.
too-many-cards:
  en: This position takes {needed} cards, and the deck has only {size}.
  fr: Cette position demande {needed} cartes, et le jeu n’en compte que {size}.
two-winners:
  en: "{names} cannot each have won: the game ends with the first winner."
  fr: "{names} ne peuvent pas avoir gagné en même temps : la partie s’arrête à la première victoire."
hand-over:
  en: "{name} cannot hold {count} cards: the most is {limit}."
  fr: "{name} ne peut pas avoir {count} cartes en main : le maximum est de {limit}."
district-over:
  en: "{name}'s district cannot hold {count} cards: the most is {limit}."
  fr: "Le quartier {name:de} ne peut pas compter {count} cartes : le maximum est de {limit}."
short-deck:
  en: "{size} cards are too few to deal {deal} each to {players} players. Deal fewer, or add cards to the deck."
  fr: "{size} cartes ne suffisent pas pour en donner {deal} à chacun des {players} joueurs. Donnez-en moins, ou ajoutez des cartes au jeu."

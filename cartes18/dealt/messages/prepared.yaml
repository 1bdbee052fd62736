seats:
  en: A prepared table needs a district and a hand for each of its {count} players.
  fr: Une table préparée doit donner un quartier et une main à chacun de ses {count} joueurs.
misplaced:
  en: Card {card} is not in the deck, or is placed twice.
  fr: Le {card} n’est pas dans le jeu, ou il est placé deux fois.

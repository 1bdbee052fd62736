wrong:
  en: "{value} cannot be used here. Give {expected}."
  fr: "{value} ne convient pas ici. Donnez {expected}."
a-players:
  en: the players' names as text, such as ['Ana', 'Bob', 'Chloé']
  fr: les noms des joueurs en toutes lettres, par exemple ['Ana', 'Bob', 'Chloé']
a-player: {en: a player's name, fr: le nom d’un joueur}
a-rules:
  en: a HouseRules, or settings such as 'couples=forward'
  fr: un HouseRules, ou des réglages comme 'couples=forward'
a-path: {en: the path of a file, fr: le chemin d’un fichier}
a-deck: {en: "a Deck, or the path of a deck file", fr: "un Deck, ou le chemin d’un fichier de cartes"}
a-deck-card:
  en: a Card with a number, and the ids of a colour, a role and a zone
  fr: une Card avec un numéro, et les identifiants d’une couleur, d’un rôle et d’une zone
a-move:
  en: a Move, or its text, such as 'play 7 as role'
  fr: un Move, ou son texte, par exemple 'pose 7 en rôle'
a-hands: {en: a dict of hand sizes by player, fr: un dict des tailles de main par joueur}
a-districts: {en: a dict of cards by player, fr: un dict des cartes par joueur}
a-seed: {en: "a seed: a whole number", fr: "une graine : un nombre entier"}
a-size:
  en: "a hand size: a whole number, 0 or more"
  fr: "une taille de main : un nombre entier, 0 ou plus"
a-cards:
  en: cards by number or by name, such as [3, 'red thief']
  fr: des cartes par leur numéro ou leur nom, par exemple [3, 'voleur rouge']
every-hand:
  en: give one hand size for each of {names}.
  fr: donnez une taille de main pour {names}.
deck-numbers:
  en: the deck needs cards, and a different number on each.
  fr: le jeu doit compter des cartes, chacune avec son propre numéro.
unsavable:
  en: the game was not saved, as a record with this deck could not be opened again.
  fr: la partie n’a pas été enregistrée, car avec ce jeu de cartes le fichier ne pourrait pas être rouvert.

too-many-moves:
  en: the record is over the limit of {limit:,} moves. Split it, and start the second part with a position.
  fr: la partie dépasse la limite de {limit:,} coups. Coupez-la en deux, et commencez la suite par une position.
not-an-entry:
  en: "an entry is a name, a colon and a move, such as '- {name}: draw'."
  fr: "un coup s’écrit avec un nom, un deux-points et l’action, par exemple « - {name}: pioche »."
dash-missing:
  en: each move is an entry of its own. Start this one with a dash, like the one before.
  fr: chaque coup a sa propre entrée. Commencez celui-ci par un tiret, comme le précédent.
indent-position:
  en: indent the lines of a position further than the word 'position'.
  fr: décalez les lignes d’une position plus à droite que le mot « position ».
not-a-position:
  en: "{key:quote} is followed by keys and values, as only 'position' may be. Write one move after the name."
  fr: "{key:quote} est suivi de clés et de valeurs, ce qui est réservé à « position ». Écrivez un seul coup après le nom."
hands-missing:
  en: "'hands' needs the size of every hand. Add {names}."
  fr: il faut la taille de chaque main. Ajoutez {names}.
own-deck:
  en: the record has a deck of its own, which is used instead of --deck.
  fr: la partie contient son propre jeu de cartes, qui l’emporte sur --deck.
own-rule:
  en: the record's own {rule}={setting} is used instead of {rule}={asked}.
  fr: la règle {rule}={setting} de la partie l’emporte sur {rule}={asked}.
too-big:
  en: the record would be over the limit of {limit} MB. Start a new game from this position.
  fr: la partie dépasserait la limite de {limit} Mo. Commencez-en une autre à partir de cette position.
move-example: {en: "- Ana: draw", fr: "- Ana: pioche"}
a-deck:
  en: this is a deck file, not a game record. Give it with --deck, for example to 'cartes18 cards'.
  fr: c’est un fichier de cartes, pas une partie. Donnez-le avec --deck, par exemple à « cartes18 cards ».
has-left:
  en: "{name} left the game before this position. Take that name out of it."
  fr: "{name} a quitté la partie avant cette position. Retirez-en son nom."
not-a-time:
  en: "{text:quote} is not a date and a time. Write it as 2026-12-30T21:03:11, or leave the line out."
  fr: "{text:quote} n’est pas une date et une heure. Écrivez 2026-12-30T21:03:11, par exemple, ou supprimez la ligne."
position-example: {en: "turn: Ana", fr: "tour: Ana"}

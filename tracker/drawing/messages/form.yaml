players: {en: Players, fr: Joueurs}
order:
  en: in order of play, each with the next on their left
  fr: dans l’ordre du jeu, chacun ayant le suivant à sa gauche
chair: {en: "Seat {number}", fr: "Place {number}"}
starts: {en: starts, fr: commence}
label-first: {en: Who starts, fr: Qui commence}
label-deck: {en: Cards, fr: Cartes}
label-score: {en: Score, fr: Score}
label-start: {en: Start the game, fr: Commencer la partie}
label-under-way: {en: Enter a game already under way, fr: Saisir une partie déjà commencée}
by-lot: {en: drawn by lot, fr: tirage au sort}
kept: {en: goes on, fr: on continue de compter}
reset: {en: back to zero, fr: remis à zéro}
deck-help:
  en: If you printed cards of your own, type the name of their deck file, or drag it here.
  fr: Si vous avez imprimé vos propres cartes, tapez le nom de leur fichier, ou glissez-le ici.
deck-hint: {en: "{deck}, or type a file name", fr: "{deck}, ou nom d’un fichier"}

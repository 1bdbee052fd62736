undo: {en: undo, fr: annuler}
redo: {en: redo, fr: rétablir}
history: {en: history, fr: historique}
correct: {en: correct, fr: corriger}
memory: {en: memo, fr: mémo}
new: {en: next game, fr: autre partie}
open: {en: open, fr: ouvrir}
rules: {en: rules, fr: règles}
quit: {en: quit, fr: quitter}
game: {en: "game {number}", fr: "partie {number}"}
move: {en: "move {number}", fr: "coup {number}"}
next-game: {en: next game, fr: partie suivante}
latest-game: {en: "the evening went on: open its last game", fr: "la soirée a continué : ouvrir sa dernière partie"}
undo-win: {en: undo this move, fr: annuler ce coup}
unfinished: {en: resume an unfinished game, fr: reprendre une partie inachevée}
under-way: {en: enter a game already under way, fr: saisir une partie déjà commencée}
not-saved:
  en: "NOT SAVED, but play can go on. {problem}"
  fr: "NON ENREGISTRÉ, mais le jeu peut continuer. {problem}"
saved-aside:
  en: "NOT SAVED HERE, but in your data folder. {problem}"
  fr: "NON ENREGISTRÉ ICI, mais dans votre dossier de données. {problem}"
went-on:
  en: The evening went on after this game. Press n to open its last one.
  fr: La soirée a continué après cette partie. Tapez n pour ouvrir la dernière.

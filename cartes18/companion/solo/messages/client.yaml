unfinished:
  en: "Against {names} · {moves} {moves:move|moves}"
  fr: "Contre {names} · {moves} {moves:coup|coups}"
finished: {en: "Won by {name}", fr: "Gagnée par {name}"}
progress:
  en: "{done} of {count} lessons done"
  fr: "{done} {done:leçon réussie|leçons réussies} sur {count}"

review: {en: Review the game, fr: Analyser la partie}
play-again: {en: Play again, fr: Rejouer}
try-again: {en: Try again, fr: Réessayer}
start-again: {en: Start again, fr: Recommencer}
next-lesson: {en: Next lesson, fr: Leçon suivante}
real-game: {en: Play a real game, fr: Jouer une vraie partie}
easy-bots: {en: Against easy bots, fr: Contre des robots faciles}
back-to-game: {en: Go on with your game, fr: Reprendre votre partie}

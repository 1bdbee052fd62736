no-game: {en: No game is open. Start one first., fr: Aucune partie n’est ouverte. Commencez-en une.}
no-lesson: {en: There is no such lesson., fr: Cette leçon n’existe pas.}
no-moment: {en: The review has no such moment., fr: L’analyse ne contient pas ce moment.}
not-here:
  en: This cannot be done in a game against bots.
  fr: Ce n’est pas possible dans une partie contre des robots.

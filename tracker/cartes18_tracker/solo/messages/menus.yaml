lessons: {en: lessons, fr: leçons}
invitation:
  en: Learn the game in about ten minutes, one small table at a time.
  fr: Apprenez le jeu en une dizaine de minutes, une petite table à la fois.
done: {en: ✓ done, fr: ✓ réussie}
begun: {en: under way, fr: en cours}

home: {en: against bots, fr: contre des robots}
resume: {en: Go on with your game, fr: Reprendre votre partie}
asked: {en: Start the game that you asked for, fr: Commencer la partie demandée}
replaces: {en: It replaces the other, fr: Elle remplace l’autre}
new: {en: New game, fr: Nouvelle partie}
new-detail: {en: "Choose the bots, the cards and the rules", fr: "Choisir les robots, les cartes et les règles"}
last-game: {en: Look back at your last game, fr: Revoir votre dernière partie}
learn: {en: Learn to play, fr: Apprendre à jouer}

learn: {en: Learn to play, fr: Apprendre à jouer}
play: {en: Play against bots, fr: Jouer contre des robots}
on-your-own: {en: On your own, fr: En solo}
to-table: {en: Back to the table, fr: Retour à la table}
to-table-detail: {en: Follow a game with the real cards, fr: Suivre une partie avec les vraies cartes}

title: {en: Learn by playing, fr: Apprendre en jouant}
tagline: {en: "Ten minutes, and no cards needed.", fr: "Dix minutes, sans rien imprimer."}
begin: {en: Start the first lesson, fr: Commencer la première leçon}
go-on: {en: Go on with the lessons, fr: Continuer les leçons}
resume: {en: Go on with your game, fr: Reprendre votre partie}
lessons: {en: Lessons, fr: Leçons}
lesson: {en: "Lesson {number} of {count}", fr: "Leçon {number} sur {count}"}
done: {en: done, fr: réussie}
state-solved: {en: Lesson done, fr: Leçon réussie}
state-failed: {en: Not quite, fr: Pas tout à fait}
restart: {en: Start the lesson again, fr: Recommencer la leçon}
again: {en: Retry, fr: Refaire}
home: {en: Lessons and games, fr: Leçons et parties}
against-bots: {en: Against the bots, fr: Contre les robots}
last-game: {en: Your last game, fr: Votre dernière partie}
replaces: {en: A new game takes the place of the one under way., fr: Une nouvelle partie remplace celle qui est en cours.}
replaces-last:
  en: A new game takes the place of your last one, and of its review.
  fr: Une nouvelle partie remplace la précédente, et son analyse.

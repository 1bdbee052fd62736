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

# Setting up.
how-many: {en: "How many bots?", fr: "Combien de robots ?"}
level: {en: Their level, fr: Leur niveau}
mixed: {en: Mixed, fr: Varié}
name: {en: Your name, fr: Votre prénom}
replaces: {en: A new game takes the place of the one under way., fr: Une nouvelle partie remplace celle qui est en cours.}
deal: {en: Start a game, fr: Lancer une partie}

# At the table.
home: {en: Lessons and games, fr: Leçons et parties}
against-bots: {en: Against the bots, fr: Contre les robots}
you: {en: you, fr: vous}
bot: {en: "{level} bot", fr: "robot {level}"}
hand: {en: Your hand, fr: Votre main}
empty-hand: {en: Your hand is empty., fr: Votre main est vide.}
tap-a-card:
  en: Your hand is below. Tap a card to see what it would do.
  fr: Votre main est en bas. Touchez une carte pour voir ce qu’elle ferait.
which-end: {en: Tap the end that you want to play., fr: Touchez le côté que vous voulez poser.}
tap-to-lay: {en: Tap the card to play it., fr: Touchez la carte pour la poser.}
cannot-lay: {en: It cannot be played now. Tap it to learn why., fr: Impossible de la poser maintenant. Touchez-la pour savoir pourquoi.}
lay-role: {en: Play as a role, fr: Poser en rôle}
lay-zone: {en: Play as a zone, fr: Poser en zone}
lay-whole: {en: Play it, fr: La poser}
apply: {en: Apply, fr: Appliquer}
nobody: {en: nobody, fr: personne}
discard: {en: Discard, fr: Défausser}
which-discard: {en: Tap the card to discard., fr: Touchez la carte à défausser.}
no-discard: {en: You have no card to discard just now., fr: Vous n’avez aucune carte à défausser pour l’instant.}
log: {en: Latest moves, fr: Derniers coups}
recap: {en: Recap, fr: Résumé}
no-move: {en: Nobody has moved yet., fr: Personne n’a encore joué.}
pace: {en: The bots’ pace, fr: Rythme des robots}
hurry: {en: Faster, fr: Plus vite}

# The coach.
hint: {en: Hint, fr: Conseil}
seeking: {en: The coach is thinking…, fr: Le coach réfléchit…}
advised: {en: "Advised: {move}.", fr: "Coup conseillé : {move}."}
review: {en: Review of the game, fr: Analyse de la partie}
ask-review: {en: Review the game, fr: Analyser la partie}
reviewing: {en: The coach is going over your moves…, fr: Le coach repasse vos coups…}
earlier: {en: Previous moment, fr: Moment précédent}
later: {en: Next moment, fr: Moment suivant}
play-on: {en: Play on from here, fr: Rejouer d’ici}

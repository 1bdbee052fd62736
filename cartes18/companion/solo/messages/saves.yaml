in-use:
  en: Your game and your lessons are open in another window. Go back to it, or quit it first.
  fr: Votre partie et vos leçons sont ouvertes dans une autre fenêtre. Retournez-y, ou quittez-la d’abord.
not-solo:
  en: This is not a game of one person against bots. Start a new game.
  fr: Ce n’est pas une partie d’une personne contre des robots. Commencez-en une autre.
not-saved:
  en: "NOT SAVED, but play can go on: {cause}"
  fr: "NON ENREGISTRÉ, mais le jeu peut continuer : {cause}"

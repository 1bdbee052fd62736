damaged:
  en: This is not a saved game against bots, or it is damaged. Start a new game.
  fr: Ce n’est pas une partie enregistrée contre des robots, ou elle est abîmée. Commencez-en une autre.
newer:
  en: A newer cartes18 saved this game. Upgrade to go on with it.
  fr: Cette partie vient d’une version plus récente de cartes18. Mettez-le à jour pour la reprendre.

moment: {en: "Moment {number} of {count}", fr: "Moment {number} sur {count}"}
no-moments:
  en: You had no real choice to make in this game.
  fr: Vous n’avez pas eu de vrai choix à faire dans cette partie.

no-pace: {en: "The pace is {paces:or}.", fr: "Le rythme est {paces:or}."}
review-later:
  en: The review comes once a game is over.
  fr: L’analyse vient une fois la partie terminée.
pace-slow: {en: slow, fr: lent}
pace-normal: {en: normal, fr: normal}
pace-quick: {en: quick, fr: rapide}

note:
  en: "Note: {text}"
  fr: "Remarque : {text}"
unusual-colours:
  en: this deck has {found} cards ({names:,}) instead of the usual 4+4+4+4+2.
  fr: ce jeu compte {found} cartes ({names:,}) au lieu des 4+4+4+4+2 habituelles.

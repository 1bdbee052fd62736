hands:
  en: give one hand size, 0 or more, for each of {names}.
  fr: donnez une taille de main, 0 ou plus, pour {names}.

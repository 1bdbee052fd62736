bad-hand:
  en: "{text:quote} is not a number of cards. Give one, such as 2."
  fr: "{text:quote} n’est pas un nombre de cartes. Donnez-en un, par exemple 2."

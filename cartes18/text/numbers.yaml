# Other numbers are made of these: "dix-sept", "vingt et un", "two hundred and six".
numbers:
  fr: {
    0: zéro, 1: un, 2: deux, 3: trois, 4: quatre, 5: cinq, 6: six, 7: sept, 8: huit, 9: neuf, 10: dix,
    11: onze, 12: douze, 13: treize, 14: quatorze, 15: quinze, 16: seize, 20: vingt, 30: trente,
    40: quarante, 50: cinquante, 60: soixante, 80: quatre vingt, 100: cent,
  }
  en: {
    0: zero, 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten,
    11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen,
    18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy,
    80: eighty, 90: ninety, 100: hundred,
  }
other-ones: {fr: [une], en: []}
and: {fr: et, en: and}

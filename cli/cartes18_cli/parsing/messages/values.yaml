not-a-choice:
  en: "{word:quote} is not one of the choices; {hint}"
  fr: "{word:quote} ne fait pas partie des choix ; {hint}"
not-whole:
  en: "{word:quote} will not do: write a whole number from {low} to {high}."
  fr: "{word:quote} ne convient pas : écrivez un nombre entier de {low} à {high}."

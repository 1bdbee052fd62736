bad-request:
  en: This request was not understood. Reload the page, and try again.
  fr: Cette demande n’a pas été comprise. Rechargez la page, puis recommencez.
too-long:
  en: This text is too long. The limit is {limit:,} characters.
  fr: Ce texte est trop long. La limite est de {limit:,} caractères.
too-large:
  en: This request is too large. The limit is {limit} MB.
  fr: Cette demande est trop grosse. La limite est de {limit} Mo.
no-game: {en: No game is open. Start one first., fr: Aucune partie n’est ouverte. Commencez-en une.}

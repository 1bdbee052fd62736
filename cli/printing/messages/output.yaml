not-a-pdf:
  en: this is a deck file or a game record, and is left as it is. Give -o another name, such as deck.pdf.
  fr: c’est un fichier de cartes ou une partie, qui reste tel quel. Donnez un autre nom à -o, par exemple deck.pdf.

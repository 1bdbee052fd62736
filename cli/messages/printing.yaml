deck-file:
  en: this is the deck file, and is left as it is. Give -o another name, such as deck.pdf.
  fr: c’est le fichier de cartes, qui reste tel quel. Donnez un autre nom à -o, par exemple deck.pdf.

not-in-fr:
  en: in French, the deck would not print. {cause}
  fr: en français, le jeu ne s’imprimerait pas. {cause}
not-in-en:
  en: in English, the deck would not print. {cause}
  fr: en anglais, le jeu ne s’imprimerait pas. {cause}

other-language:
  en: "with --lang {lang}, the deck would not print. {cause}"
  fr: "avec --lang {lang}, le jeu ne s’imprimerait pas. {cause}"

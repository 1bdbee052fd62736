in-file:
  en: "The program failed, through no fault of yours. You can play on. The details are in {file}."
  fr: "Le programme a eu un problème, vous n’y êtes pour rien. La partie peut continuer. Les détails sont dans {file}."
in-console:
  en: "The program failed, through no fault of yours. You can play on. The details are in the browser’s console."
  fr: "Le programme a eu un problème, vous n’y êtes pour rien. La partie peut continuer. Les détails sont dans la console du navigateur."
not-logged:
  en: "The program failed, through no fault of yours. You can play on. The details could not be saved: {error:quote}."
  fr: "Le programme a eu un problème, vous n’y êtes pour rien. La partie peut continuer. Les détails n’ont pas pu être enregistrés : {error:quote}."

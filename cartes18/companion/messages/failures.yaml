play-on:
  en: "The program failed, through no fault of yours. You can play on. {where}"
  fr: "Le programme a eu un problème, vous n’y êtes pour rien. La partie peut continuer. {where}"
in-file: {en: "The details are in {file}.", fr: "Les détails sont dans {file}."}
in-console:
  en: The details are in the browser’s console.
  fr: Les détails sont dans la console du navigateur.
not-logged:
  en: "The details could not be saved: {error:quote}."
  fr: "Les détails n’ont pas pu être enregistrés : {error:quote}."

left-out:
  en: "No verdict: {words:quote} could matter, and was not understood. Here are the rules."
  fr: "Pas de verdict : {words:quote} peut compter, et n’a pas été compris. Voici les règles."

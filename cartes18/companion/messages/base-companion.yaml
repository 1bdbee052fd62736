stale:
  en: The game has just changed on another screen. Nothing was entered; look at the table, and try again.
  fr: "La partie vient de changer sur un autre écran. Rien n’a été saisi : regardez la table, puis recommencez."

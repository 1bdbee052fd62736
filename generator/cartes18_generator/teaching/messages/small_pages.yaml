questions: {en: Good to know, fr: Bon à savoir}
legend: {en: "Our ruling, where the rules are silent.", fr: "Notre arbitrage, là où la règle se tait."}
too-long:
  en: the names and texts of the roles and the zones do not fit together in the leaflet. Shorten them, or use the rule pages of 'cartes18 print'.
  fr: les noms et les textes des rôles et des zones ne tiennent pas ensemble dans le dépliant. Raccourcissez-les, ou prenez la règle de « cartes18 print ».

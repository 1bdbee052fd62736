verdict-good:
  en: "Well played. Your choice, “{played}”, gave you about {chance}%; the next best, “{other}”, about {other_chance}%."
  fr: "Bien joué. Votre choix, « {played} », vous donnait environ {chance} % de chances ; le suivant, « {other} », environ {other_chance} %."
verdict-mistake:
  en: "There was better. Your choice, “{played}”, gave you about {chance}%; “{other}”, about {other_chance}%."
  fr: "Il y avait mieux. Votre choix, « {played} », vous donnait environ {chance} % de chances ; « {other} », environ {other_chance} %."
verdict-close:
  en: "A close call. Your choice, “{played}”, gave you about {chance}%; “{other}”, about {other_chance}%."
  fr: "C’était serré. Votre choix, « {played} », vous donnait environ {chance} % de chances ; « {other} », environ {other_chance} %."
caveat:
  en: These chances are estimates, made only from what you could know at the time.
  fr: Ces chances sont des estimations, faites avec ce que vous pouviez savoir sur le moment.

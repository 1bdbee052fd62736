bot-count:
  en: A game takes {low} to {high} bots.
  fr: Une partie se joue contre {low} à {high} robots.
no-level:
  en: "there is no level {level:quote}; choose {levels:or}."
  fr: "il n’y a pas de niveau {level:quote} ; choisissez {levels:or}."

was-lost:
  en: "{effect} was lost: {reason}."
  fr: "L’effet {effect} est perdu : {reason}."

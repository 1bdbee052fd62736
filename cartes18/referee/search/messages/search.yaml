too-long:
  en: the question is over the limit of {limit:,} characters. Shorten it.
  fr: la question dépasse la limite de {limit:,} caractères. Raccourcissez-la.

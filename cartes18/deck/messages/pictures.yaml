missing:
  en: there is no picture {name:quote}; {hint}
  fr: l’image {name:quote} est introuvable ; {hint}
did-you-mean:
  en: did you mean {name:quote}?
  fr: vouliez-vous dire {name:quote} ?
relative:
  en: put it beside the deck file, or give its path from there.
  fr: placez-la à côté du fichier de cartes, ou donnez son chemin à partir de là.
not-a-picture:
  en: "{name:quote} is not a picture that can be read. Open it, and save it as PNG or JPEG."
  fr: "{name:quote} n’est pas une image lisible. Ouvrez-la, et enregistrez-la en PNG ou en JPEG."
too-many-pixels:
  en: the picture {name:quote} is over the limit of {limit} megapixels. Make it smaller.
  fr: l’image {name:quote} dépasse la limite de {limit} mégapixels. Réduisez-la.
too-big:
  en: the picture {name:quote} is over the limit of {limit} MB. Make it smaller.
  fr: l’image {name:quote} dépasse la limite de {limit} Mo. Réduisez-la.

misfit: {en: "{key}: {cause}", fr: "{key} : {cause}"}
no-glyph:
  en: "the fonts cannot print {character:quote} ({code}). Remove it or write it another way."
  fr: "les polices ne savent pas imprimer {character:quote} ({code}). Retirez ce caractère ou écrivez-le autrement."
too-long:
  en: "{text:quote} does not fit on the card, even at {size} pt. Shorten it."
  fr: "{text:quote} ne tient pas sur la carte, même en corps {size}. Raccourcissez ce texte."
damaged:
  en: "the picture {name:quote} is damaged and cannot be read. Save it again as a PNG or JPEG file."
  fr: "l’image {name:quote} est abîmée et ne peut pas être lue. Enregistrez-la de nouveau en PNG ou en JPEG."

too-big:
  en: the file is over the limit of {limit} MB. Is it the right file?
  fr: le fichier dépasse la limite de {limit} Mo. Est-ce le bon fichier ?
not-text:
  en: this is not a text file. Save it as plain text, in UTF-8.
  fr: ce n’est pas un fichier texte. Enregistrez-le en texte brut, en UTF-8.
mac-roman:
  en: the accents were read as Mac Roman. If they look wrong, save the file as UTF-8.
  fr: les accents ont été lus en Mac Roman. S’ils sont faux, enregistrez le fichier en UTF-8.

too-big:
  en: the file is over the limit of {limit} MB. Is it the right file?
  fr: le fichier dépasse la limite de {limit} Mo. Est-ce le bon fichier ?
not-text:
  en: this is not a text file. Save it as plain text, in UTF-8, or as CSV from a spreadsheet.
  fr: ce n’est pas un fichier texte. Enregistrez-le en texte brut, en UTF-8, ou en CSV depuis un tableur.
code-page:
  en: the accents were read as {name}. If they look wrong, save the file as UTF-8.
  fr: les accents ont été lus en {name}. S’ils sont faux, enregistrez le fichier en UTF-8.
mixed:
  en: the file is in UTF-8, but some characters here are not, and were read as {name}. If they look wrong, type them again.
  fr: le fichier est en UTF-8, sauf certains caractères ici, qui ont été lus en {name}. S’ils sont faux, retapez-les.

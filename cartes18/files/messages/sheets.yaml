not-a-workbook:
  en: this is neither a text file nor a workbook that can be opened. Save it as .xlsx or .ods from a spreadsheet, or as plain text.
  fr: ce n’est ni un fichier texte ni un classeur lisible. Enregistrez-le en .xlsx ou en .ods depuis un tableur, ou en texte brut.
password:
  en: the workbook has a password. Save a copy without one.
  fr: le classeur est protégé par un mot de passe. Enregistrez-en une copie sans mot de passe.
too-big:
  en: once unpacked, the workbook is over the limit of {limit} MB. Copy the cards into a new one.
  fr: une fois décompressé, le classeur dépasse la limite de {limit} Mo. Copiez les cartes dans un nouveau classeur.
too-many-cells:
  en: the table is over the limit of {limit:,} cells. Keep only the cards.
  fr: le tableau dépasse la limite de {limit:,} cellules. Ne gardez que les cartes.
open-quote:
  en: a cell of this row never ends. Close its quotation marks.
  fr: une cellule de cette ligne ne se termine pas. Fermez ses guillemets.

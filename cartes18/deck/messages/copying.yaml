exists:
  en: this file already exists, and is left as it is. Choose another name.
  fr: ce fichier existe déjà, et reste tel quel. Choisissez un autre nom.
other-type:
  en: a copy cannot be a {suffix} file. End its name with .yaml, or with .xlsx or .csv for a spreadsheet.
  fr: une copie ne peut pas être un fichier {suffix}. Terminez son nom par .yaml, ou par .xlsx ou .csv pour un tableur.
yaml:
  en: Wrote {file}. Edit it in any text editor, then give it to a command with --deck.
  fr: "{file} est écrit. Modifiez-le dans un éditeur de texte, puis donnez-le à une commande avec --deck."
table:
  en: Wrote {file}. Edit it in a spreadsheet, then give it to a command with --deck.
  fr: "{file} est écrit. Modifiez-le dans un tableur, puis donnez-le à une commande avec --deck."
cards-only:
  en: A table holds only the cards, so your names, texts, inks, seats and pictures are not in it.
  fr: "Un tableau ne contient que les cartes : vos noms, textes, encres, places et images n’y sont pas."
pictures:
  en: Copy its pictures too, as they are looked for from the deck file's folder.
  fr: Copiez aussi ses images, car elles sont cherchées à partir du dossier du fichier de cartes.

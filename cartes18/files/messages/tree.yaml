control:
  en: the character {character:quote} has no place in a text file. Remove it, or save the file as plain text.
  fr: le caractère {character:quote} n’a rien à faire dans un fichier texte. Supprimez-le, ou enregistrez le fichier en texte brut.
unreadable:
  en: this is not valid YAML. Look for a stray backslash.
  fr: ce n’est pas du YAML valide. Cherchez une barre oblique inverse égarée.
syntax:
  en: "{text:quote} is not valid YAML: {cure}"
  fr: "{text:quote} n’est pas du YAML valide : {cure}"
cure-flow:
  en: close each bracket and brace, and put commas between the items.
  fr: fermez chaque crochet et chaque accolade, et séparez les éléments par des virgules.
cure-quoted:
  en: close the quotation marks, and double any backslash between them.
  fr: fermez les guillemets, et doublez les barres obliques inverses qu’ils contiennent.
cure-simple-key:
  en: put a space after the dash that starts an item, and after the colon that ends a key.
  fr: mettez une espace après le tiret qui ouvre un élément, et après le deux-points qui suit une clé.
cure-layout:
  en: align this line with its neighbours, check the colon of the line above, and put quotes round any text that holds a colon or starts with a symbol.
  fr: alignez cette ligne sur ses voisines, vérifiez le deux-points de la ligne précédente, et mettez entre guillemets droits tout texte qui contient un deux-points ou commence par un symbole.
cure-tab:
  en: it or the line above starts with a tab. Use spaces instead, as many as on the neighbouring lines.
  fr: cette ligne ou la précédente commence par une tabulation. Remplacez-la par des espaces, autant que sur les lignes voisines.
cure-anchor:
  en: each *name refers to one &name above it. If it is text, put it in quotes.
  fr: chaque *nom renvoie à un seul &nom qui le précède. Si c’est du texte, mettez-le entre guillemets droits.
tag:
  en: a word that starts with ! is an instruction to YAML. Put the text in quotes.
  fr: un mot qui commence par ! est une instruction YAML. Mettez le texte entre guillemets droits.
odd-key:
  en: a list or a mapping stands before a colon. If it is text, put it in quotes.
  fr: une liste ou un groupe précède un deux-points. Si c’est du texte, mettez-le entre guillemets droits.
two-documents:
  en: a second document starts here. Remove the line --- above, or use two files.
  fr: un second document commence ici. Supprimez la ligne --- qui précède, ou faites deux fichiers.
too-many-values:
  en: the file is over the limit of {limit:,} values. Shorten it.
  fr: le fichier dépasse la limite de {limit:,} valeurs. Raccourcissez-le.
too-deep:
  en: the file is nested deeper than the limit of {limit} levels. Look for stray brackets.
  fr: le fichier dépasse la limite de {limit} niveaux d’imbrication. Cherchez des crochets en trop.

column-colour: {en: Colour, fr: Couleur}
column-role: {en: Role, fr: Rôle}
column-zone: {en: Zone, fr: Zone}
quoted: {en: "{text:quote}", fr: "{text:quote}"}
more: {en: "{count} more", fr: "{count} {count:autre|autres}"}
read:
  en: "{count} cards were read."
  fr: "{count} cartes ont été lues."
read-sheet:
  en: "{count} cards were read from the sheet {sheet:quote}."
  fr: "{count} cartes ont été lues dans la feuille {sheet:quote}."
other-columns:
  en: The {columns:column|columns} {columns} {columns:is|are} not used.
  fr: "{columns:La colonne|Les colonnes} {columns} {columns:n’est pas utilisée|ne sont pas utilisées}."
other-sheets:
  en: The {sheets:sheet|sheets} {sheets} {sheets:is|are} not used.
  fr: "{sheets:La feuille|Les feuilles} {sheets} {sheets:n’est pas utilisée|ne sont pas utilisées}."
two-lists:
  en: a second list of cards stands beside the first. Put all the cards under one header.
  fr: une deuxième liste de cartes se trouve à côté de la première. Mettez toutes les cartes sous un seul en-tête.
counts-run:
  en: the column {heading:quote} would give one copy of the first card, two of the second, and so on. If these are the cards' numbers, name it Number.
  fr: la colonne {heading:quote} donnerait un exemplaire de la première carte, deux de la deuxième, et ainsi de suite. Si ce sont les numéros des cartes, nommez-la Numéro.
no-card:
  en: the row {text:quote} has no role and no zone, and was passed over.
  fr: la ligne {text:quote} n’a ni rôle ni zone, et a été ignorée.
no-cards:
  en: the lines {lines} have no role and no zone, and were passed over.
  fr: les lignes {lines} n’ont ni rôle ni zone, et ont été ignorées.
several-sheets:
  en: the sheets {sheets} each hold a list of cards. Hide or delete all but one.
  fr: les feuilles {sheets} contiennent chacune une liste de cartes. Masquez ou supprimez celles qui ne servent pas.
missing-columns:
  en: the header lacks the {columns:column|columns} {columns}. Add {columns:it|them}, or check the spelling.
  fr: il manque {columns:la colonne|les colonnes} {columns} dans l’en-tête. {columns:Ajoutez-la|Ajoutez-les}, ou vérifiez l’orthographe.
repeated-column:
  en: the column {heading:quote} says the same as another. Keep only one.
  fr: la colonne {heading:quote} fait double emploi avec une autre. N’en gardez qu’une.
empty-cell:
  en: this card has nothing under {column}. Fill in the cell, after unmerging it if it is merged, or remove the row.
  fr: cette carte n’a rien sous {column}. Remplissez la cellule, après avoir annulé sa fusion s’il y a lieu, ou supprimez la ligne.
empty-cells:
  en: there is nothing under {column} on the lines {lines}. If these are merged cells, unmerge them; then fill in each one.
  fr: il n’y a rien sous {column} aux lignes {lines}. Si ce sont des cellules fusionnées, annulez la fusion ; puis remplissez chacune.
numbers-repeat:
  en: the column {heading:quote} gives the same number to several cards. If it says how many there are of each, name it Count; if not, give each card its own number.
  fr: la colonne {heading:quote} donne le même numéro à plusieurs cartes. Si elle dit combien il y en a de chaque, nommez-la Nombre ; sinon, donnez à chaque carte son numéro.
numbers-overlap:
  en: the column {heading:quote} gives the same number to several cards, as the copies of a card take the numbers after its own. Leave room for them, or remove this column.
  fr: la colonne {heading:quote} donne le même numéro à plusieurs cartes, car les exemplaires d’une carte prennent les numéros qui suivent le sien. Laissez-leur la place, ou supprimez cette colonne.
too-many-cards:
  en: from this row on, the table is over the limit of {limit} cards. Remove some.
  fr: à partir de cette ligne, le tableau dépasse la limite de {limit} cartes. Retirez-en.

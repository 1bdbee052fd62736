number: {en: Number, fr: Numéro}
colour: {en: Colour, fr: Couleur}
role: {en: Role, fr: Rôle}
zone: {en: Zone, fr: Zone}
missing-columns:
  en: the header lacks the {columns:column|columns} {columns}. Add {columns:it|them}, or check the spelling.
  fr: il manque {columns:la colonne|les colonnes} {columns} dans l’en-tête. {columns:Ajoutez-la|Ajoutez-les}, ou vérifiez l’orthographe.
repeated-column:
  en: the column {heading:quote} says the same as another. Keep only one.
  fr: la colonne {heading:quote} fait double emploi avec une autre. N’en gardez qu’une.
other-column:
  en: the column {heading:quote} is not used.
  fr: la colonne {heading:quote} n’est pas utilisée.
no-card:
  en: the row {text:quote} has no role and no zone, and was passed over.
  fr: la ligne {text:quote} n’a ni rôle ni zone, et a été ignorée.
empty-cells:
  en: this card has nothing under {columns}. Fill in the row, or remove it.
  fr: cette carte n’a rien sous {columns}. Complétez la ligne, ou supprimez-la.
open-quote:
  en: a cell of this row never ends. Close its quotation marks.
  fr: une cellule de cette ligne ne se termine pas. Fermez ses guillemets.
too-many-cells:
  en: the table is over the limit of {limit:,} cells. Keep only the cards.
  fr: le tableau dépasse la limite de {limit:,} cellules. Ne gardez que les cartes.
too-many-cards:
  en: from this row on, the table is over the limit of {limit} cards. Remove some.
  fr: à partir de cette ligne, le tableau dépasse la limite de {limit} cartes. Retirez-en.

and-more:
  en: There may be more mistakes. Correct these first.
  fr: Il reste peut-être d’autres erreurs. Corrigez d’abord celles-ci.
expected:
  en: keys and values are expected here, such as {example:quote}.
  fr: il faut ici des clés et des valeurs, par exemple {example:quote}.
expected-list:
  en: a list is expected here, such as {example:quote}. An item on a line of its own starts with a plain dash and a space.
  fr: il faut ici une liste, par exemple {example:quote}. Un élément seul sur sa ligne commence par un tiret simple et une espace.
expected-text:
  en: a single value is expected here. If it is text with a colon or a bracket, put it in quotes.
  fr: il faut ici une seule valeur. Si c’est un texte avec un deux-points ou un crochet, mettez-le entre guillemets droits.
no-value:
  en: "the value is missing. If it starts with #, put it in quotes."
  fr: "il manque la valeur. Si elle commence par #, mettez-la entre guillemets droits."
not-a-number:
  en: "{word:quote} is not a whole number. Write it in digits."
  fr: "{word:quote} n’est pas un nombre entier. Écrivez-le en chiffres."
out-of-range:
  en: "{word:quote} will not do here: write a whole number from {low} to {high}."
  fr: "{word:quote} ne convient pas ici : écrivez un nombre entier de {low} à {high}."
unknown-word:
  en: no {kind} {word:quote}; {hint}
  fr: pas {kind:de} {word:quote} ; {hint}
unknown-key:
  en: unknown key {key:quote}; {hint}
  fr: clé inconnue {key:quote} ; {hint}
odd-dash:
  en: start {key:quote} with a plain dash and a space, as every item of a list.
  fr: faites commencer {key:quote} par un tiret simple et une espace, comme tout élément de liste.
repeated-key:
  en: the key {key:quote} is already on line {line}. Keep only one.
  fr: la clé {key:quote} figure déjà à la ligne {line}. N’en gardez qu’une.
missing-keys:
  en: add the missing {keys:key|keys} {keys}.
  fr: ajoutez {keys:la clé manquante|les clés manquantes} {keys}.
newer-format:
  en: this file is in format {found}, and this version reads up to format {newest}. Upgrade cartes18 to open it.
  fr: ce fichier est au format {found}, et cette version ne lit que jusqu’au format {newest}. Mettez cartes18 à jour pour l’ouvrir.
bad-format:
  en: "this is not a format number. Write 'format: {newest}', or leave the line out."
  fr: "ce n’est pas un numéro de format. Écrivez « format: {newest} », ou supprimez la ligne."
only-an-anchor:
  en: "{key:quote} is not one of the keys, and serves only where its anchor is used."
  fr: "{key:quote} n’est pas une des clés prévues, et ne sert que là où son ancre est reprise."

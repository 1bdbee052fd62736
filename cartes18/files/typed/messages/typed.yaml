title:
  en: "{text:quote} was taken for a title, and passed over. Start the line with # to make it a comment."
  fr: "{text:quote} a été pris pour un titre, et ignoré. Commencez la ligne par # pour en faire un commentaire."
key-or-title:
  en: "{text:quote} may be a key or a title. Put a colon after the key, or a # before the title."
  fr: "{text:quote} peut être une clé ou un titre. Mettez un deux-points après la clé, ou un # devant le titre."
hash:
  en: "a # before a digit was read as part of the value. To start a comment, put a space after it."
  fr: "un # suivi d’un chiffre a été lu comme une partie de la valeur. Pour ouvrir un commentaire, faites-le suivre d’une espace."
quotes:
  en: the typographic quotes round a value were dropped. To keep them, put straight quotes round them.
  fr: les guillemets typographiques autour d’une valeur ont été retirés. Pour les garder, entourez-les de guillemets droits.
names:
  en: "the list was read as {count} {count:player|players}: {names:,}. To keep a name just as typed, put it in straight quotes."
  fr: "la liste a été lue comme {count} {count:joueur|joueurs} : {names:,}. Pour garder un nom tel quel, mettez-le entre guillemets droits."
tab:
  en: This line starts with a tab, and others with spaces. Indent it with spaces too.
  fr: Cette ligne commence par une tabulation, et d’autres par des espaces. Décalez-la aussi avec des espaces.
whole-text:
  en: "{text:quote} was read as one text, with all its punctuation."
  fr: "{text:quote} a été lu comme un seul texte, avec toute sa ponctuation."
comma:
  en: between braces, the comma of {text:quote} may end the text or be part of it. Put the whole text in straight quotes.
  fr: entre accolades, la virgule de {text:quote} peut terminer le texte ou en faire partie. Mettez tout le texte entre guillemets droits.
rich-text:
  en: this file is formatted text (RTF). Save it as plain text.
  fr: ce fichier est en texte enrichi (RTF). Enregistrez-le en texte brut.
too-many-lines:
  en: the file is over the limit of {limit:,} lines. Shorten it.
  fr: le fichier dépasse la limite de {limit:,} lignes. Raccourcissez-le.

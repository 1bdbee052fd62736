title:
  en: "{text:quote} was taken for a title, and passed over. Start the line with # to make it a comment."
  fr: "{text:quote} a été pris pour un titre, et ignoré. Commencez la ligne par # pour en faire un commentaire."
key-or-title:
  en: "{text:quote} may be a key or a title. Put a colon after the key, or a # before the title."
  fr: "{text:quote} peut être une clé ou un titre. Mettez un deux-points après la clé, ou un # devant le titre."
dashes:
  en: each line under the moves was read as one move, whatever stands before the name.
  fr: chaque ligne de la liste des coups a été lue comme un coup, quoi qu’il y ait devant le nom.
hash:
  en: "a # before a digit was read as part of the value. To start a comment, put a space after it."
  fr: "un # suivi d’un chiffre a été lu comme une partie de la valeur. Pour ouvrir un commentaire, faites-le suivre d’une espace."
prose:
  en: "{character:quote} was read as part of the text."
  fr: "{character:quote} a été lu comme une partie du texte."
quotes:
  en: the typographic quotes round a value were dropped. To keep them, put straight quotes round them.
  fr: les guillemets typographiques autour d’une valeur ont été retirés. Pour les garder, entourez-les de guillemets droits.
names:
  en: "the list was read as {count} {count:player|players}: {names:,}. To keep a name just as typed, put it in straight quotes."
  fr: "la liste a été lue comme {count} {count:joueur|joueurs} : {names:,}. Pour garder un nom tel quel, mettez-le entre guillemets droits."
speaker:
  en: a line that is not just a name, a colon and a move was read as a move of the player named before it.
  fr: "une ligne qui n’a pas la forme « nom : coup » a été attribuée au joueur nommé juste avant le coup."
heading:
  en: "{text:quote} was taken for a heading among the moves, and passed over."
  fr: "{text:quote} a été pris pour un intertitre parmi les coups, et ignoré."
no-moves-key:
  en: "the moves were taken to start here, as no line says 'moves:'."
  fr: "les coups ont été lus à partir d’ici, faute d’une ligne « coups : »."
tab:
  en: This line starts with a tab, and others with spaces. Indent it with spaces too.
  fr: Cette ligne commence par une tabulation, et d’autres par des espaces. Décalez-la aussi avec des espaces.

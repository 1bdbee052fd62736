player: {en: Player, fr: Joueur}
games: {en: Games, fr: Parties}
wins: {en: Wins, fr: Victoires}
table-of: {en: "With {count}", fr: "À {count}"}
summary:
  en: "{games} finished {games:game|games}."
  fr: "{games} {games:partie terminée|parties terminées}."
nothing-yet: {en: No game has been finished yet., fr: Aucune partie n’a encore été terminée.}
with-unfinished:
  en: "{summary} {count} unfinished {count:one is|ones are} not counted."
  fr: "{summary} {count} {count:partie inachevée n’est pas comptée|parties inachevées ne sont pas comptées}."
legend:
  en: Under a number of players, 2/5 means two wins in five games. A colour's column counts the wins with it.
  fr: Sous un nombre de joueurs, 2/5 signifie deux victoires en cinq parties. La colonne d’une couleur compte les victoires obtenues avec elle.
with-damaged:
  en: "{summary} {count} damaged {count:record counts|records count} only up to the fault: {files:,}"
  fr: "{summary} {count} {count:fichier abîmé ne compte|fichiers abîmés ne comptent} que jusqu’à l’erreur : {files:,}"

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
  en: Under a colour, the wins with it. Under a number of players, wins out of games.
  fr: Sous une couleur, les victoires avec elle. Sous un nombre de joueurs, les victoires sur les parties.
with-damaged:
  en: "{summary} {count} damaged {count:record counts|records count} only up to the fault: {files:,}"
  fr: "{summary} {count} {count:fichier abîmé ne compte|fichiers abîmés ne comptent} que jusqu’à l’erreur : {files:,}"

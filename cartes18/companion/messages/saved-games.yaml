evening:
  en: "Evening of {time:%Y-%m-%d}, {time:%H:%M}"
  fr: "Soirée du {time:%d/%m/%Y}, {time:%H h %M}"
game: {en: "Game {number}", fr: "Partie {number}"}
players: {en: "{players:,}", fr: "{players:,}"}
unreadable: {en: Unreadable game, fr: Partie illisible}
moves: {en: "{moves} {moves:move|moves}", fr: "{moves} {moves:coup|coups}"}
won: {en: "won by {name}", fr: "gagnée par {name}"}
gone: {en: "won by {name} · its record is gone", fr: "gagnée par {name} · son fichier a disparu"}
damaged: {en: damaged file, fr: fichier abîmé}
on-table: {en: "{state} · on the table", fr: "{state} · sur la table"}
recent:
  en: "{time:%Y-%m-%d %H:%M} · game {number} · {state}"
  fr: "{time:%d/%m/%Y à %H h %M} · partie {number} · {state}"
recent-won:
  en: "{time:%Y-%m-%d %H:%M} · {state} · go on with the evening"
  fr: "{time:%d/%m/%Y à %H h %M} · {state} · continuer la soirée"
resume: {en: Resume this game, fr: Reprendre cette partie}
reopen: {en: Reopen this game, fr: Rouvrir cette partie}
go-on: {en: Go on with this evening, fr: Continuer cette soirée}
everything: {en: "cartes18-all-{time:%Y-%m-%d}", fr: "cartes18-tout-{time:%Y-%m-%d}"}
nothing-to-save: {en: There is no game to save yet., fr: Il n’y a encore aucune partie à enregistrer.}
evening-detail:
  en: "{count} {count:game|games} · {players:,}"
  fr: "{count} {count:partie|parties} · {players:,}"
dated:
  en: "{time:%Y-%m-%d %H:%M} · {state}"
  fr: "{time:%d/%m/%Y à %H h %M} · {state}"
record-gone:
  en: This game's record is gone. Only its winner is known.
  fr: Le fichier de cette partie a disparu. On n’en connaît que le vainqueur.

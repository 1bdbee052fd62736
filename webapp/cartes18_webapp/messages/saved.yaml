none: {en: There is no saved game here., fr: Il n’y a pas de partie enregistrée ici.}
newer: {en: More recent evenings, fr: Soirées plus récentes}
older: {en: Older evenings, fr: Soirées plus anciennes}
open-file: {en: Open a file…, fr: Ouvrir un fichier…}
save-all: {en: Save everything as one file, fr: Tout enregistrer en un fichier}
save-evening: {en: Save this evening as one file, fr: Enregistrer la soirée en un fichier}
save-evening-detail:
  en: Its games and its score, to open on another device.
  fr: Ses parties et son score, à ouvrir sur un autre appareil.
delete: {en: Delete this game, fr: Supprimer cette partie}
cancel: {en: Cancel, fr: Annuler}
deleted:
  en: "{count} deleted {count:game|games}"
  fr: "{count} {count:partie supprimée|parties supprimées}"
restore: {en: "Restore: {game}", fr: "Restaurer : {game}"}
this-evening: {en: This evening's games, fr: Les parties de la soirée}
alone: {en: Without the evening's score., fr: Sans le score de la soirée.}

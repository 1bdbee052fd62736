evenings: {en: evenings, fr: soirées}
older: {en: Older evenings, fr: Soirées plus anciennes}
save-all: {en: Save everything as one file, fr: Tout enregistrer dans un seul fichier}
save-evening: {en: Save this evening as one file, fr: Enregistrer cette soirée dans un seul fichier}
saved-as:
  en: "Saved as {file}. Open it from the saved games elsewhere, or with: cartes18 track {name}"
  fr: "Enregistré dans {file}. Ouvrez-le ailleurs depuis les parties enregistrées, ou avec : cartes18 track {name}"
open-file: {en: Open a file, fr: Ouvrir un fichier}
open: {en: Open, fr: Ouvrir}
file: {en: File, fr: Fichier}
file-help:
  en: Type its name, or drag it into this window. A game that is already here counts once.
  fr: Tapez son nom, ou glissez-le dans cette fenêtre. Une partie qui est déjà là ne compte qu’une fois.
deleted: {en: Deleted games, fr: Parties supprimées}
restore: {en: Choose the game to restore., fr: Choisissez la partie à restaurer.}
delete: {en: Delete this game, fr: Supprimer cette partie}
place: {en: "move {number} of {count}", fr: "coup {number} sur {count}"}

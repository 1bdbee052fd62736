up: {en: up, fr: monter}
down: {en: down, fr: descendre}
choose: {en: choose, fr: choisir}
back: {en: back, fr: retour}
quit: {en: quit, fr: quitter}
saved-games: {en: saved games, fr: parties enregistrées}
resume: {en: "Resume a game?", fr: "Reprendre une partie ?"}
none: {en: There is no other game to resume., fr: Il n’y a pas d’autre partie à reprendre.}
new: {en: New game, fr: Nouvelle partie}
new-detail: {en: Saved games are kept., fr: Les parties enregistrées sont conservées.}
damaged: {en: damaged file, fr: fichier abîmé}
cannot-resume:
  en: "{file} cannot be resumed as it is. The file will not be changed."
  fr: "{file} ne peut pas être repris tel quel. Le fichier ne sera pas modifié."
copy: {en: Go on in a copy, fr: Continuer dans une copie}
copy-detail:
  en: It holds the {moves} legal {moves:move|moves} before the fault.
  fr: "Elle reprend ce qui précède l’erreur : {moves} {moves:coup|coups}."
leave: {en: Leave it for now, fr: En rester là}
leave-detail:
  en: You can mend the file in a text editor, and open it again.
  fr: Réparez le fichier dans un éditeur de texte, puis rouvrez-le.

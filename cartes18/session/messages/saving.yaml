in-use:
  en: another tracker has this game open. Go back to its window, or quit it first.
  fr: cette partie est déjà ouverte dans une autre fenêtre. Retournez-y, ou quittez-la d’abord.
not-a-file:
  en: this is a folder or a device. Give the name of a file.
  fr: c’est un dossier ou un périphérique. Indiquez le nom d’un fichier.
edited-meanwhile:
  en: "{file} was changed by another program, and is left as it is. The game goes on in {copy}."
  fr: "{file} a été modifié par un autre programme, et reste tel quel. La partie continue dans {copy}."
copied:
  en: The game goes on in {copy}.
  fr: La partie continue dans {copy}.
saved-in:
  en: The game is saved in {file}
  fr: La partie est enregistrée dans {file}
rescued:
  en: A game could not be saved in its own file. It is saved in {file}
  fr: Une partie n’a pas pu être enregistrée dans son fichier. Elle l’est dans {file}
unsaved:
  en: "# This game could not be saved. To keep it, copy these lines into a file.\n{record}"
  fr: "# Cette partie n’a pas pu être enregistrée. Pour la garder, copiez ces lignes dans un fichier.\n{record}"
nothing-to-undo: {en: There is nothing to undo., fr: Il n’y a rien à annuler.}
nothing-to-redo: {en: There is nothing to redo., fr: Il n’y a rien à rétablir.}
move-undone: {en: "Move {number} is undone.", fr: "Le coup {number} est annulé."}
edit-undone: {en: The change to the history is undone., fr: La modification de l’historique est annulée.}
saved-title: {en: "{players:,}", fr: "{players:,}"}
saved-unreadable: {en: Unreadable game, fr: Partie illisible}
saved-under-way:
  en: "{time:%Y-%m-%d %H:%M} · game {game} · {moves} {moves:move|moves}"
  fr: "{time:%d/%m/%Y à %H h %M} · partie {game} · {moves} {moves:coup|coups}"
saved-won:
  en: "{time:%Y-%m-%d %H:%M} · won by {name} · go on with the evening"
  fr: "{time:%d/%m/%Y à %H h %M} · gagnée par {name} · continuer la soirée"
saved-damaged:
  en: "{time:%Y-%m-%d %H:%M} · damaged file"
  fr: "{time:%d/%m/%Y à %H h %M} · fichier abîmé"
own-players:
  en: This saved game keeps its own players, not those of --players.
  fr: Cette partie enregistrée garde ses joueurs, et non ceux de --players.

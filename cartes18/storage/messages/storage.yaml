in-use:
  en: another tracker has this game open. Go back to its window, or quit it first.
  fr: cette partie est déjà ouverte dans une autre fenêtre. Retournez-y, ou quittez-la d’abord.
not-a-file:
  en: this is a folder or a device. Give the name of a file.
  fr: c’est un dossier ou un périphérique. Indiquez le nom d’un fichier.
edited-meanwhile:
  en: "{file} was changed by another program, and is left as it is. The game goes on in {copy}."
  fr: "{file} a été modifié par un autre programme, et reste tel quel. La partie continue dans {copy}."
rescued:
  en: A game could not be saved in its own file. It is saved in {file}
  fr: Une partie n’a pas pu être enregistrée dans son fichier. Elle l’est dans {file}
unsaved:
  en: "# This game could not be saved. To keep it, copy these lines into a file.\n{record}"
  fr: "# Cette partie n’a pas pu être enregistrée. Pour la garder, copiez ces lignes dans un fichier.\n{record}"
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
not-saved:
  en: "NOT SAVED, but play can go on. {problem}"
  fr: "NON ENREGISTRÉ, mais le jeu peut continuer. {problem}"
saved-aside:
  en: "NOT SAVED HERE, but in your data folder. {problem}"
  fr: "NON ENREGISTRÉ ICI, mais dans votre dossier de données. {problem}"

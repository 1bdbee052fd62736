leave:
  en: Leave game {number} unfinished?
  fr: Laisser la partie {number} inachevée ?
stays:
  en: Nobody wins it. It stays among the saved games, and can be resumed.
  fr: Personne ne la gagne. Elle reste parmi les parties enregistrées, et pourra être reprise.
leave-yes: {en: Leave it and start the next, fr: La laisser et commencer la suivante}
left:
  en: Game {number} was left unfinished.
  fr: La partie {number} est restée inachevée.
reopen:
  en: Reopen game {number}?
  fr: Rouvrir la partie {number} ?
reopen-yes: {en: Reopen it, fr: La rouvrir}
change-game:
  en: Put this game on the table?
  fr: Mettre cette partie sur la table ?
change-yes: {en: Change games, fr: Changer de partie}
all-follow:
  en: The whole table will follow.
  fr: Toute la table suivra.
under-way:
  en: The game under way is left unfinished, and stays saved.
  fr: La partie en cours reste inachevée, et enregistrée.
win-at-stake:
  en: If its last move is undone, {name} loses that win.
  fr: Si son dernier coup est annulé, {name} perd cette victoire.
reopened:
  en: Game {number} has been reopened.
  fr: La partie {number} a été rouverte.
opened:
  en: The table has moved to game {number}.
  fr: La table est passée à la partie {number}.
kept:
  en: The file is now among the saved games.
  fr: Le fichier est maintenant parmi les parties enregistrées.
known:
  en: That file's game was already here, and counts once.
  fr: La partie de ce fichier était déjà là, et ne compte qu’une fois.
advanced:
  en: That file's game was already here, and has been brought up to date.
  fr: La partie de ce fichier était déjà là, et a été mise à jour.
added:
  en: "{count} {count:game was|games were} added."
  fr: "{count} {count:partie ajoutée|parties ajoutées}."
updated:
  en: "{count} {count:game was|games were} brought up to date."
  fr: "{count} {count:partie mise|parties mises} à jour."
nothing-new:
  en: All the games of that file were already here.
  fr: Toutes les parties de ce fichier étaient déjà là.
delete:
  en: Delete game {number}?
  fr: Supprimer la partie {number} ?
delete-yes: {en: Delete it, fr: La supprimer}
win-goes:
  en: "{name}'s win will no longer count."
  fr: La victoire {name:de} ne comptera plus.
way-back:
  en: It can be restored from the saved games for {days} days.
  fr: Elle pourra être restaurée pendant {days} jours, depuis les parties enregistrées.
deleted:
  en: Game {number} was deleted. It can be restored from the saved games.
  fr: La partie {number} a été supprimée. Elle peut être restaurée depuis les parties enregistrées.
other-deleted:
  en: A saved game was deleted. It can be restored from the saved games.
  fr: Une ancienne partie a été supprimée. Elle peut être restaurée depuis les parties enregistrées.
restored:
  en: A deleted game is back.
  fr: Une partie supprimée a été restaurée.
other-evening:
  en: The table has moved to another evening, that of {names}.
  fr: La table est passée à une autre soirée, celle {names:de}.
differs:
  en: "{count} {count:game has|games have} other moves in that file, and stayed as {count:it was|they were} here. To take the file’s version, delete the game and open the file again."
  fr: "{count} {count:partie a|parties ont} d’autres coups dans ce fichier, et {count:reste telle qu’elle était|restent telles qu’elles étaient} ici. Pour prendre la version du fichier, supprimez la partie, puis rouvrez le fichier."
on-the-table:
  en: It is the game on the table, and it ends for everyone.
  fr: C’est la partie qui est sur la table, et elle s’arrête pour tout le monde.
rename-all:
  en: Is it the same person as in the evening’s other games?
  fr: Est-ce la même personne qu’aux autres parties de la soirée ?
name-change: {en: "{old} becomes {new}.", fr: "{old} devient {new}."}
same-person: {en: "Yes, it is the same person", fr: "Oui, c’est la même personne"}
wins-follow: {en: Their wins follow., fr: Ses victoires sont conservées.}
someone-else: {en: "No, it is someone else", fr: "Non, c’est quelqu’un d’autre"}
only-here: {en: Only this game changes., fr: Seule cette partie change.}

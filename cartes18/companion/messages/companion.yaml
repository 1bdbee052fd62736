no-game: {en: No game is open. Start one first., fr: Aucune partie n’est ouverte. Commencez-en une.}
nothing-to-undo: {en: There is nothing to undo., fr: Il n’y a rien à annuler.}
nothing-to-redo: {en: There is nothing to redo., fr: Il n’y a rien à rétablir.}
move-undone: {en: "Move {number} is undone.", fr: "Le coup {number} est annulé."}
edit-undone: {en: The change to the history is undone., fr: La modification de l’historique est annulée.}
own-players:
  en: This saved game keeps its own players, not those of --players.
  fr: Cette partie enregistrée garde ses joueurs, et non ceux de --players.
mend-unfinished:
  en: Some moves are still to be settled, so nothing was changed.
  fr: Il reste des coups à régler ; rien n’a donc été modifié.
not-here: {en: This cannot be done in this game., fr: Ce n’est pas possible dans cette partie.}
cannot-rejoin:
  en: The game that was under way cannot be resumed.
  fr: La partie qui était en cours ne peut pas être reprise.
no-undo:
  en: In a dealt game, no move can be taken back or changed.
  fr: Dans une partie distribuée, aucun coup ne peut être repris ni changé.

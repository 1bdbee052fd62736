no-game: {en: No game is open. Start one first., fr: Aucune partie n’est ouverte. Commencez-en une.}
nothing-to-undo: {en: There is nothing to undo., fr: Il n’y a rien à annuler.}
nothing-to-redo: {en: There is nothing to redo., fr: Il n’y a rien à rétablir.}
move-undone: {en: "Move {first} is undone.", fr: "Le coup {first} est annulé."}
moves-undone:
  en: "Moves {first} to {last} are undone."
  fr: "Les coups {first} à {last} sont annulés."
edit-redone: {en: The change to the history is made again., fr: La modification de l’historique est rétablie.}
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
reseated:
  en: "The names and seats were put right: {names:,}."
  fr: "Les noms et les places ont été corrigés : {names:,}."
another-move: {en: "Is this another move?", fr: "Est-ce bien un autre coup ?"}
just-entered:
  en: "Another phone has just entered this: {told}"
  fr: "Un autre téléphone vient de saisir ceci : {told}"
enter-too: {en: "Yes, enter mine too", fr: "Oui, saisir aussi le mien"}

title: {en: History, fr: Historique}
move: {en: Move, fr: Coup}
earlier: {en: Previous move, fr: Coup précédent}
later: {en: Next move, fr: Coup suivant}
change: {en: Change, fr: Modifier}
insert: {en: Insert before, fr: Insérer avant}
remove: {en: Remove, fr: Supprimer}

correct: {en: Correct the table, fr: Corriger la table}
how-to-correct:
  en: Make this look like the real table. Tap the name of whoever has the turn.
  fr: Reproduisez la vraie table. Touchez le nom de la personne qui doit jouer.
give-turn: {en: "{name} has the turn", fr: "À {name} de jouer"}
hand: {en: In hand, fr: En main}
add: {en: Add a card, fr: Ajouter une carte}
turn-round: {en: Turn it round, fr: La retourner}
to-discard: {en: Put it on the discard pile, fr: La mettre à la défausse}
take-off: {en: Take it off the table, fr: La retirer de la table}
take-off-detail: {en: It is in a hand or in the draw pile, fr: Elle est dans une main ou dans la pioche}
record: {en: The table is like this, fr: La table est ainsi}
changed-meanwhile:
  en: The game has changed since you began. Check the table again.
  fr: La partie a changé depuis le début de votre correction. Vérifiez à nouveau la table.

# Names and seats.
seats: {en: Names and seats, fr: Noms et places}
who-started: {en: Who started, fr: Qui a commencé}
moves-so-far: {en: "If the order changes, the moves so far…", fr: "Si l’ordre change, les coups déjà notés…"}
moves-stay: {en: keep their order round the table, fr: gardent leur ordre autour de la table}
moves-follow: {en: stay with the player of that name, fr: restent au joueur de ce nom}
reseat: {en: Put it right, fr: Corriger}

title: {en: correct the table, fr: corriger la table}
task:
  en: "Make the screen match the real table. Chosen seat: {name}."
  fr: "Recopiez la vraie table à l’écran. Place choisie : {name}."
hand: {en: "Cards in hand:", fr: "Cartes en main :"}
turn: {en: it is this player's turn, fr: c’est à ce joueur de jouer}
move-card: {en: "Move a card:", fr: "Déplacer une carte :"}
lay-role: {en: here as a role, fr: ici en rôle}
lay-zone: {en: here as a zone, fr: ici en zone}
lay-whole: {en: in this district, fr: dans ce quartier}
discard: {en: discard pile, fr: défausse}
hide: {en: face down, fr: face cachée}
clear: {en: clear, fr: effacer}
record: {en: the table is like this, fr: la table est bien ainsi}
drops-effects:
  en: The waiting effects will be dropped.
  fr: Les effets en attente seront abandonnés.
previous: {en: previous seat, fr: place précédente}
next: {en: next, fr: suivante}
more: {en: hand +1, fr: main +1}
fewer: {en: hand −1, fr: main −1}
cancel: {en: cancel, fr: annuler}

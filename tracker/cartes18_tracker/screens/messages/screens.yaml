# The labels of bindings, at the foot of a screen.
label-back: {en: back, fr: retour}
label-cancel: {en: cancel, fr: annuler}
label-change: {en: change, fr: changer}
label-choose: {en: choose, fr: choisir}
label-clear: {en: clear, fr: vider}
label-complete: {en: complete, fr: compléter}
label-confirm: {en: confirm, fr: valider}
label-correct: {en: correct, fr: corriger}
label-district: {en: another district, fr: autre quartier}
label-down: {en: down, fr: descendre}
label-earlier: {en: earlier, fr: avant}
label-fewer: {en: hand −1, fr: main −1}
label-give-up: {en: change nothing, fr: ne rien changer}
label-history: {en: history, fr: historique}
label-later: {en: later, fr: après}
label-memory: {en: memo, fr: mémo}
label-menu: {en: more, fr: plus}
label-more: {en: hand +1, fr: main +1}
label-new: {en: next game, fr: rejouer}
label-next-name: {en: next, fr: suivant}
label-next-seat: {en: next, fr: suivant}
label-open: {en: open, fr: ouvrir}
label-players: {en: more players, fr: plus de joueurs}
label-previous-seat: {en: previous seat, fr: précédent}
label-quit: {en: quit, fr: quitter}
label-read-on: {en: read on, fr: la suite}
label-redo: {en: redo, fr: rétablir}
label-referee: {en: referee, fr: arbitre}
label-rules: {en: rules, fr: règles}
label-set-table: {en: set the table, fr: corriger la table}
label-start: {en: start, fr: commencer}
label-to-game: {en: back to the game, fr: retour au jeu}
label-type: {en: type, fr: écrire}
label-undo: {en: undo, fr: annuler}
label-up: {en: up, fr: monter}

more-room: {en: Please enlarge the window., fr: Agrandissez la fenêtre.}
least-size: {en: "({width} × {height} or more)", fr: "({width} × {height} au moins)"}

# Entering moves.
typing-tip:
  en: "Type a move in words. If it starts with {letters}, press : first."
  fr: "Un coup peut s’écrire. S’il commence par {letters}, tapez d’abord « : »."
example: {en: "for example: {move}", fr: "par exemple : {move}"}
choose: {en: choose, fr: choisir}
play-role: {en: play as a role, fr: poser en rôle}
play-zone: {en: as a zone, fr: en zone}
play-whole: {en: play, fr: poser}
discard: {en: discard, fr: défausser}
other-player: {en: other player, fr: autre joueur}

# The table.
who-won: {en: "Who won?", fr: "Qui a gagné ?"}
who-won-detail:
  en: It counts in the score, with or without the moves.
  fr: Cela compte au score, avec ou sans les coups.
has-won: {en: has won, fr: a gagné}
game: {en: "game {number}", fr: "partie {number}"}
move: {en: "move {number}", fr: "coup {number}"}
next-game: {en: next game, fr: partie suivante}
latest-game: {en: "the evening went on: open its last game", fr: "la soirée a continué : ouvrir sa dernière partie"}
undo-win: {en: undo this move, fr: annuler ce coup}
unfinished: {en: resume an unfinished game, fr: reprendre une partie inachevée}
under-way: {en: enter a game already under way, fr: saisir une partie déjà commencée}
went-on:
  en: The evening went on after this game. Press n to open its last one.
  fr: La soirée a continué après cette partie. Tapez n pour ouvrir la dernière.

# Correcting the table.
correction: {en: correct the table, fr: corriger la table}
match:
  en: "Make the screen match the real table. Chosen seat: {name}."
  fr: "Recopiez la vraie table à l’écran. Place choisie : {name}."
hand: {en: "Cards in hand:", fr: "Cartes en main :"}
turn: {en: it is this player's turn, fr: c’est à ce joueur de jouer}
move-card: {en: "Move a card:", fr: "Déplacer une carte :"}
lay-role: {en: here as a role, fr: ici en rôle}
lay-zone: {en: here as a zone, fr: ici en zone}
lay-whole: {en: in this district, fr: dans ce quartier}
to-discard: {en: discard pile, fr: défausse}
hide: {en: face down, fr: face cachée}
record: {en: the table is like this, fr: la table est bien ainsi}

# The history.
place: {en: "after move {number} of {count}", fr: "après le coup {number} sur {count}"}
edit-change: {en: change this move, fr: modifier ce coup}
edit-insert: {en: insert one before it, fr: en insérer un avant}
edit-remove: {en: remove it, fr: le supprimer}

# The menus.
saved-games: {en: saved games, fr: parties enregistrées}
resume: {en: "Resume a game?", fr: "Reprendre une partie ?"}
no-saved-game: {en: There is no other game to resume., fr: Il n’y a pas d’autre partie à reprendre.}
new: {en: New game, fr: Nouvelle partie}
new-detail: {en: Saved games are kept., fr: Les parties enregistrées sont conservées.}
this-evening: {en: This evening's games, fr: Les parties de cette soirée}
all-evenings: {en: All the saved games, fr: Toutes les parties enregistrées}
all-evenings-detail:
  en: Look at one, delete it, or take them elsewhere as one file.
  fr: En revoir une, la supprimer, ou les emporter dans un seul fichier.
decision: {en: question, fr: question}
leave: {en: Leave it for now, fr: En rester là}
leave-detail: {en: Nothing is changed., fr: Rien n’est modifié.}

# Accidents, and the rest of the menu.
leaving: {en: A player leaves, fr: Un joueur s’en va}
was-another:
  en: this was really another card, or another player's
  fr: c’était une autre carte, ou celle d’un autre joueur
chosen: {en: " Chosen:", fr: " Choisies :"}
how-to-pick:
  en: Type its number or its name, then Enter; or click it.
  fr: Tapez son numéro ou son nom, puis Entrée ; ou cliquez dessus.
near-wins-on: {en: Say who is one card from winning, fr: Signaler qui est à une carte de gagner}
near-wins-off:
  en: Stop saying who is one card from winning
  fr: Ne plus signaler qui est à une carte de gagner
near-wins-detail: {en: Only face-up cards count., fr: Seules les cartes visibles comptent.}
statistics: {en: statistics, fr: statistiques}
statistics-item: {en: Statistics, fr: Statistiques}
statistics-detail:
  en: Each player's games and wins, over all evenings.
  fr: Les parties et les victoires de chacun, sur toutes les soirées.
other-game: {en: Open another game, fr: Ouvrir une autre partie}

# The set-up.
new-game: {en: new game, fr: nouvelle partie}
players: {en: Players, fr: Joueurs}
order:
  en: in order of play, each with the next on their left
  fr: dans l’ordre du jeu, chacun ayant le suivant à sa gauche
chair: {en: "Seat {number}", fr: "Place {number}"}
anonymous: {en: "Player {number}", fr: "Joueur {number}"}
starts: {en: starts, fr: commence}
who-starts: {en: Who starts, fr: Qui commence}
by-lot: {en: drawn by lot, fr: tirage au sort}
cards: {en: Cards, fr: Cartes}
deck-hint: {en: "{deck}, or type a file name", fr: "{deck}, ou nom d’un fichier"}
deck-help:
  en: If you printed cards of your own, type the name of their deck file, or drag it here.
  fr: Si vous avez imprimé vos propres cartes, tapez le nom de leur fichier, ou glissez-le ici.
score: {en: Score, fr: Score}
kept: {en: goes on, fr: on continue de compter}
reset: {en: back to zero, fr: remis à zéro}
too-many-names:
  en: "These are {count} names, and there are {free} seats from here on."
  fr: "Cela fait {count} noms, pour {free} places à partir d’ici."
start: {en: Start the game, fr: Commencer la partie}
join: {en: Enter a game already under way, fr: Saisir une partie déjà commencée}

# Names and seats.
seats: {en: names and seats, fr: noms et places}
seats-item: {en: Names and seats, fr: Noms et places}
seats-detail:
  en: Put right a name, the order of play, or who started.
  fr: Corriger un nom, l’ordre du jeu, ou qui a commencé.
reseat: {en: Put it right, fr: Corriger}
moves-so-far: {en: Moves so far, fr: Coups déjà notés}
moves-stay: {en: keep their order round the table, fr: gardent leur ordre autour de la table}
moves-follow: {en: stay with the player of that name, fr: restent au joueur de ce nom}
how-to-reseat:
  en: Shift+↑ and Shift+↓ move a player to another seat.
  fr: Maj+↑ et Maj+↓ déplacent un joueur.

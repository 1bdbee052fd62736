progress: {en: "game {game} · move {move}", fr: "partie {game} · coup {move}"}
board: {en: The table, fr: La table}
seat: {en: "{name}, {count} {count:card|cards} in hand", fr: "{name}, {count} {count:carte|cartes} en main"}
in-hand: {en: "{count} {count:card|cards} in hand", fr: "{count} {count:carte|cartes} en main"}
has-turn: {en: to move, fr: à son tour}
has-won: {en: has won, fr: a gagné}
is-target: {en: within the effect's reach, fr: à portée de l’effet}
in-zone: {en: in the zone, fr: dans la zone}
pile: {en: draw pile, fr: pioche}
discard-pile: {en: discard, fr: défausse}
pile-of: {en: "Draw pile: {count} {count:card|cards}", fr: "Pioche : {count} {count:carte|cartes}"}
discard-of: {en: "Discard pile: {count} {count:card|cards}", fr: "Défausse : {count} {count:carte|cartes}"}
newest-first: {en: The newest comes first., fr: La plus récente d’abord.}
empty-discard: {en: Nothing is here., fr: Il n’y a rien ici.}
empty-district: {en: No card is laid here., fr: Aucune carte n’est posée ici.}
reach: {en: "From this seat, the zone holds {names}.", fr: "Depuis cette place, la zone comprend {names}."}
reach-nobody: {en: "From this seat, the zone holds nobody.", fr: "Depuis cette place, la zone ne comprend personne."}

# The buttons under the thumb.
draw: {en: Draw, fr: Piocher}
play: {en: Play…, fr: Poser…}
discard: {en: Discard…, fr: Défausser…}
choose: {en: Choose…, fr: Choisir…}
this-card: {en: "Card {number} {glyph}", fr: "Carte {number} {glyph}"}
forgot: {en: Forgotten…, fr: Oublié…}
undo: {en: Undo, fr: Annuler}
redo: {en: Redo, fr: Rétablir}
waiting: {en: Waiting effects, fr: Effets en attente}
under-way: {en: "Already under way? Enter the table", fr: "Déjà commencée ? Saisir la table"}
latest-game: {en: Open the evening's last game, fr: Ouvrir la dernière partie}

# Choosing a card.
plays: {en: "{name} plays…", fr: "{name} pose…"}
discards: {en: "{name} discards…", fr: "{name} défausse…"}
which-end: {en: "Tap the end that was laid: the role or the zone.", fr: "Touchez le côté posé : le rôle ou la zone."}
none-offered: {en: No card is possible. Tap one to learn why., fr: Aucune carte n’est possible. Touchez-en une pour savoir pourquoi.}
another-card: {en: "Another card?", fr: "Une autre carte ?"}
which: {en: "Which card?", fr: "Quelle carte ?"}
really-another:
  en: It was really another card, or another player's…
  fr: C’était une autre carte, ou celle d’un autre joueur…
discards-it: {en: "{name} discards it", fr: "{name} la défausse"}
has-done-draw: {en: Drew, fr: A pioché}
has-done-pass: {en: Passed, fr: A passé}
see-seat: {en: More…, fr: Plus…}
who-won: {en: "Who won?", fr: "Qui a gagné ?"}
won-by: {en: "{name} has won", fr: "{name} a gagné"}

accidents: {en: Mishap or departure, fr: Oubli ou départ}
typed: {en: Type a move, fr: Écrire un coup}
typed-example: {en: play the red thief as a role, fr: pose le voleur rouge en rôle}
enter: {en: Enter, fr: Valider}

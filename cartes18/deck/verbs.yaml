# The verbs of a move, by id. They are kept with the deck, as no new role may be called by one.
draw: [draws, drew, pioche, piocher, repioche, tire, tirer]
pass: [passes, passed, passe, passer]
discard: [discards, discarded, throw, throws, throw away, throws away, threw, threw away, toss, tosses,
  tossed, dump, dumps, dumped, défausse, défausser, se défausse, jette, jeter, jeté]
play: [plays, played, lay, lays, laid, lay down, lays down, put, puts, put down, puts down, place, places,
  pose, poser, joue, jouer, met, mets, mettre, abat]
skip: [skips, skipped, renonce, renoncer, ignore, ignorer, saute, sauter]
forget: [forgets, forgot, forgotten, oublie, oublier, oubli]
leave: [leaves, left the game, left the table, quit, quits,
  part, pars, partir, parti, est parti, est partie, quitte, quitter, s'en va,
  m'en vais, abandonne, abandonner]
win: [wins, won, gagne, gagner, remporte]
# Any waiting effect that brings a face-up card into the hand.
take: [takes, took, prend, prends, prendre, pris, reprend, reprends]

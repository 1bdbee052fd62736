allowed: {en: "Yes, that is allowed.", fr: "Oui, c’est permis."}
reshuffle-first:
  en: The discard pile is shuffled to make a new draw pile.
  fr: La défausse est mélangée pour refaire la pioche.
refused: {en: "No, that is not allowed: {reason}.", fr: "Non, ce n’est pas permis : {reason}."}
refused-because: {en: "No. {reason}", fr: "Non. {reason}"}

# Why not, by the id of the rule that the engine names.
why-win: {en: the game is over, fr: la partie est finie}
why-turn:
  en: a turn has one action only, and it has been taken
  fr: un tour ne compte qu’une action, et elle est déjà faite
not-your-turn: {en: it is someone else’s turn, fr: c’est à quelqu’un d’autre de jouer}
why-hand-limit:
  en: a hand holds at most {limit} cards
  fr: une main compte au plus {limit} cartes
why-district-limit:
  en: a district holds at most {limit} cards, so one must be discarded first
  fr: un quartier compte au plus {limit} cartes, et il faut d’abord en défausser une
why-empty-piles: {en: both piles are empty, fr: la pioche et la défausse sont vides}
why-play: {en: there is no card in hand to lay, fr: il n’y a pas de carte en main à poser}
why-discard:
  en: only a card of one’s own district can be discarded
  fr: on ne défausse qu’une carte de son propre quartier
why-pass: {en: another action is possible, fr: une autre action est possible}
why-couple:
  en: no card has just been laid that sets off that effect
  fr: aucune carte qui déclenche cet effet ne vient d’être posée
why-effects-mandatory:
  en: at this table, an effect that can be applied must be
  fr: à cette table, un effet qui peut s’appliquer doit l’être
why-target: {en: "the zone does not reach {target}", fr: "la zone exclut cette cible ({target})"}
why-invented: {en: the game has no such move, fr: ce coup n’existe pas dans le jeu}
no-such-move: {en: The game has no such move., fr: Ce coup n’existe pas dans le jeu.}
that-card: {en: that card, fr: cette carte}

# Why an effect does not work.
wrong-place: {en: "this effect takes nothing from {place}", fr: "cet effet ne prend rien dans {place}"}
place-hand: {en: a hand, fr: une main}
place-district: {en: a district, fr: un quartier}
place-pile: {en: the draw pile, fr: la pioche}
place-discard: {en: the discard pile, fr: la défausse}
not-oneself: {en: this effect aims at another player, fr: cet effet vise un autre joueur}
empty-zone:
  en: with {count} players nobody is in that zone
  fr: à {count} joueurs, il n’y a personne dans cette zone
empty-hand: {en: "the target ({target}) has no card in hand", fr: "la cible ({target}) n’a pas de carte en main"}
nothing-to-take:
  en: "this effect finds no such card with the target ({target})"
  fr: "cet effet ne trouve pas une telle carte chez la cible ({target})"
not-that: {en: that is not what this effect does, fr: ce n’est pas ce que fait cet effet}
nothing-in-reach:
  en: there is no card for this effect to work on, and it is lost
  fr: il n’y a aucune carte sur laquelle cet effet puisse agir, et il est perdu

turn:
  en: "It is {name}'s turn; then comes {next}."
  fr: "C’est à {name} de jouer ; ensuite viendra {next}."
turn-unfinished:
  en: "It is still {name}'s turn, with an effect to settle; then comes {next}."
  fr: "C’est encore à {name}, qui a un effet à régler ; ensuite viendra {next}."
options:
  en: "It is {name}'s turn, with no effect waiting and one action to take: {verbs:or}."
  fr: "C’est à {name} de jouer, sans effet en attente, pour une seule action : {verbs:or}."
to-draw: {en: draw, fr: piocher}
to-reshuffle:
  en: draw, after shuffling the discard pile into a new draw pile
  fr: piocher, après avoir mélangé la défausse pour refaire la pioche
to-play: {en: lay a card, fr: poser une carte}
to-play-card: {en: "lay {card} from the hand", fr: "poser {card} depuis sa main"}
to-discard: {en: discard one of their own laid cards, fr: défausser une de ses cartes posées}
to-discard-card: {en: "discard {cards:or} from their district, which sets off nothing", fr: "défausser {cards:or} de son quartier, sans rien déclencher"}
to-pass: {en: "pass, since no action is possible", fr: "passer, puisque aucune action n’est possible"}

may:
  en: "{name} may {deed}, as this turn's one action."
  fr: "{name} peut {deed} : ce sera sa seule action du tour."
not-yet:
  en: "It is {mover}'s turn: {name} must wait, and if nothing changes may then {deed}."
  fr: "C’est à {mover} de jouer : {name} doit attendre son tour, et pourra alors {deed} si rien ne change."
not-again:
  en: "{name} has had this turn's action and has only {effects} left to settle, so may not {deed} before the next turn."
  fr: "{name} a déjà fait son action et n’a plus que l’effet {effects} à régler : pas question de {deed} avant son prochain tour."
not-even-later:
  en: "{reason} Besides, it is {mover}'s turn."
  fr: "{reason} D’ailleurs, c’est à {mover} de jouer."
not-from-hand:
  en: "{name} may not discard from the hand: only a card of one's own district is discarded."
  fr: "{name} ne peut pas défausser une carte de sa main : on ne défausse que de son propre quartier."
only-from-pile:
  en: "{name} may not draw a face-up card: drawing takes the top card of the draw pile."
  fr: "{name} ne peut pas piocher une carte visible : on pioche celle du dessus de la pioche."
nothing-to-discard:
  en: "{name} has no card laid, and so nothing to discard."
  fr: "{name} n’a aucune carte posée, et donc rien à défausser."
no-effect:
  en: "{name} has no effect to apply right now: a role acts only at the moment a new card sets it off."
  fr: "{name} n’a aucun effet à appliquer en ce moment : un rôle n’agit qu’à l’instant où une nouvelle carte le déclenche."
other-effect:
  en: "{name} has only {effects} to apply, and no other effect."
  fr: "{name} n’a que l’effet {effects} à appliquer, et aucun autre."

# The last move
did-draw: {en: "{name} has just drawn.", fr: "{name} vient de piocher."}
did-pass: {en: "{name} has just passed.", fr: "{name} vient de passer."}
did-discard:
  en: "{name} has just discarded the {card}, which sets off nothing."
  fr: "{name} vient de défausser le {card}, ce qui ne déclenche rien."
did-apply: {en: "{name} has just applied {effect}.", fr: "{name} vient d’appliquer l’effet {effect}."}
did-skip: {en: "{name} has just skipped {effect}.", fr: "{name} vient de renoncer à l’effet {effect}."}
laid-lost:
  en: "{name} has just laid {card}, which set off {effects}, to no avail."
  fr: "{name} vient de poser {card}, ce qui a déclenché {effects}, sans résultat."
laid-effects:
  en: "{name} has just laid {card}, which set off {effects} and nothing else."
  fr: "{name} vient de poser {card}, ce qui a déclenché {effects}, et rien d’autre."
laid-nothing:
  en: "{name} has just laid {card}, which set off nothing: {reason}."
  fr: "{name} vient de poser {card}, ce qui n’a rien déclenché : {reason}."
lost:
  en: "{name} cannot apply {effect}, which is lost for good: {reason}."
  fr: "{name} ne peut pas appliquer l’effet {effect}, qui est perdu pour de bon : {reason}."
now: {en: "It is now {name}'s turn.", fr: "C’est maintenant à {name}."}

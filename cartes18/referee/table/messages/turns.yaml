turn:
  en: "It is {name}'s turn; then comes {next}."
  fr: "C’est à {name} de jouer ; ensuite viendra {next}."
follows: {en: "After {name} comes {next}.", fr: "Après {name}, c’est à {next}."}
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
to-play-card: {en: "lay {card}", fr: "poser {card}"}
to-discard: {en: discard one of their own laid cards, fr: défausser une de ses cartes posées}
to-discard-card: {en: "discard {cards:or} from their district", fr: "défausser {cards:or} de son quartier"}
to-pass: {en: pass, fr: passer}

may:
  en: "{name} may {deed}, as this turn's one action."
  fr: "{name} peut {deed} : ce sera sa seule action du tour."
not-yet:
  en: "It is {mover}'s turn: {name} must wait, and if nothing changes may then {deed}."
  fr: "C’est à {mover} de jouer : {name} doit attendre son tour, et pourra alors {deed} si rien ne change."
may-discard:
  en: "{name} may {deed}: that sets off nothing, and is this turn's one action."
  fr: "{name} peut {deed} : cela ne déclenche rien, et ce sera sa seule action du tour."
may-pass:
  en: "{name} may pass, and must: there is nothing to draw, to lay or to discard."
  fr: "{name} peut passer, et le doit : il n’y a rien à piocher, à poser ni à défausser."
cannot: {en: "{name} cannot {deed}.", fr: "{name} ne peut pas {deed}."}
besides:
  en: "That is as the table stands, and {mover} is to play first."
  fr: "Cela vaut en l’état de la table, et c’est d’abord à {mover} de jouer."
not-again:
  en: "{name} may not {deed} now: this turn's action is taken, leaving only {effects} to settle."
  fr: "{name} ne peut pas {deed} maintenant : son action du tour est faite, il ne lui reste qu’à régler {effects}."
verb-draw: {en: simply draw, fr: simplement piocher}
verb-play: {en: lay another card, fr: poser une autre carte}
verb-discard: {en: simply discard, fr: simplement défausser}
verb-pass: {en: pass, fr: passer}
nothing-to-discard:
  en: "{name} has no card laid, and so nothing to discard."
  fr: "{name} n’a aucune carte posée, et donc rien à défausser."
no-effect:
  en: "{name} has no effect to apply right now: a role acts only at the moment a new card sets it off."
  fr: "{name} n’a aucun effet à appliquer en ce moment : un rôle n’agit qu’à l’instant où une nouvelle carte le déclenche."
cannot-take:
  en: "{name} has no effect to apply right now, and so can take nothing from the others or the discard pile: a role acts only at the moment a new card sets it off."
  fr: "{name} n’a aucun effet à appliquer en ce moment, et ne peut donc rien prendre aux autres ni dans la défausse : un rôle n’agit qu’à l’instant où une nouvelle carte le déclenche."
must:
  en: "{name} must {deed}: no other action is possible."
  fr: "{name} doit {deed} : aucune autre action n’est possible."
need-not:
  en: "{name} does not have to {deed}, and may instead {others:or}."
  fr: "Rien n’oblige {name} à {deed} : il lui est aussi permis de {others:or}."
other-effect:
  en: "{name} has only {effects} to apply, and no other effect."
  fr: "{name} n’a que l’effet {effects} à appliquer, et aucun autre."

# The last move
did-draw: {en: "{name} has just drawn, as the rules allow.", fr: "{name} vient de piocher, et en avait le droit."}
did-pass: {en: "{name} has just passed, as the rules allow.", fr: "{name} vient de passer, et en avait le droit."}
did-discard:
  en: "{name} has just discarded the {card}, which sets off nothing."
  fr: "{name} vient de défausser le {card}, ce qui ne déclenche rien."
did-apply: {en: "{name} has just applied {effect}.", fr: "{name} vient d’appliquer l’effet {effect}."}
did-aim:
  en: "{name} has just used {effect} on {on}, as the rules allow: that effect is now spent."
  fr: "{name} vient d’appliquer l’effet {effect} sur {on}, comme les règles le permettent : cet effet a servi."
it-reached: {en: "Its zone reached only {names}.", fr: "Sa zone ne touchait {names:que}."}
did-skip: {en: "{name} has just skipped {effect}.", fr: "{name} vient de renoncer à l’effet {effect}."}
laid-lost:
  en: "{name} has just laid {card}, as the rules allow; it set off {effects}, to no avail."
  fr: "{name} vient de poser {card}, et en avait le droit ; cela a déclenché {effects}, sans résultat."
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

# What is given
cards: {en: "{count} {count:card|cards}", fr: "{count} {count:carte|cartes}"}
at-least: {en: "at least {count} {count:card|cards}", fr: "au moins {count} {count:carte|cartes}"}
at-most: {en: "at most {count} {count:card|cards}", fr: "au plus {count} {count:carte|cartes}"}
in-hand: {en: "{cards} in hand", fr: "{cards} en main"}
in-district: {en: "{cards} in your district", fr: "{cards} dans votre quartier"}
in-pile: {en: "{cards} in the draw pile", fr: "{cards} dans la pioche"}
in-discard: {en: "{cards} in the discard pile", fr: "{cards} dans la défausse"}
in-their-hand: {en: "{cards} in the target's hand", fr: "{cards} dans la main de la cible"}
in-their-district: {en: "{cards} in the target's district", fr: "{cards} dans le quartier de la cible"}

# What is wanted
to-draw: {en: draw, fr: piocher}
to-play: {en: lay a card, fr: poser une carte}
to-discard: {en: discard a laid card, fr: défausser une carte posée}
to-pass: {en: pass, fr: passer}
to-apply: {en: "apply the {effect} effect", fr: "appliquer l’effet {effect}"}
to-aim: {en: "aim the {effect} effect at {target}", fr: "viser {target} avec l’effet {effect}"}
to-skip: {en: "skip the {effect} effect", fr: "renoncer à l’effet {effect}"}
target-self: {en: yourself, fr: vos propres cartes}
target-someone: {en: another player, fr: un autre joueur}
target-left: {en: your left neighbour, fr: votre voisin de gauche}
target-right: {en: your right neighbour, fr: votre voisin de droite}
target-neighbour: {en: a neighbour, fr: un voisin}
target-opposite: {en: the player facing you, fr: le joueur d’en face}
far-left: {en: "the player {steps} seats to your left", fr: "le joueur à {steps} places sur votre gauche"}
far-right: {en: "the player {steps} seats to your right", fr: "le joueur à {steps} places sur votre droite"}
far-neighbour: {en: "a player {steps} seats away", fr: "un joueur à {steps} places de vous"}

# The outcome
may: {en: "you may {deed}.", fr: "vous pouvez {deed}."}
may-not: {en: "you may not {deed}: {reasons:or}.", fr: "vous ne pouvez pas {deed} : {reasons:or}."}
may-unless: {en: "you may {deed}, unless {reasons:or}.", fr: "vous pouvez {deed}, sauf quand {reasons:or}."}
only-if-pass:
  en: "you may not {deed} as long as you can draw, lay or discard."
  fr: "vous ne pouvez pas {deed} tant que vous pouvez piocher, poser ou défausser."
only-if-effects-mandatory:
  en: "you may not {deed} if it can be applied: effects are mandatory."
  fr: "vous ne pouvez pas {deed} s’il peut s’appliquer : les effets sont obligatoires."
out-of-turn:
  en: Nobody may draw, lay or discard during another player's turn.
  fr: On ne peut ni piocher, ni poser, ni défausser pendant le tour d’un autre.
action-twice:
  en: "Nobody may {first} twice in the same turn: a turn is one action, with one card."
  fr: "On ne peut pas {first} deux fois dans le même tour : un tour, c’est une seule action, avec une seule carte."
one-action:
  en: "Nobody may {first} and then {second} in the same turn: a turn is one action."
  fr: "On ne peut pas {first} puis {second} dans le même tour : un tour, c’est une seule action."

# Why not: a rule that refuses an action, or what stands in an effect's way
because-hand-limit: &full {en: your hand is full, fr: votre main est pleine}
because-full-hand: *full
because-empty-piles: &piles {en: both piles are empty, fr: la pioche et la défausse sont vides}
because-no-pile: *piles
because-district-limit: {en: your district is full, fr: votre quartier est plein}
because-play: {en: your hand is empty, fr: votre main est vide}
because-discard: {en: your district is empty, fr: votre quartier est vide}
because-pass: {en: another action is possible, fr: une autre action est possible}
because-effects-mandatory: {en: it is mandatory, fr: il est obligatoire}
because-outside: {en: the target is outside the zone, fr: la cible est hors de la zone}
because-empty-zone: {en: nobody is in the zone, fr: la zone ne touche personne}
because-own-hand: {en: it must aim at another player, fr: il doit viser un autre joueur}
because-owner-full: {en: the target's hand is full, fr: la main de la cible est pleine}
because-no-district: {en: there is no laid card to take, fr: il n’y a pas de carte posée à prendre}
because-no-hand: {en: there is no card in hand to take, fr: il n’y a pas de carte en main à prendre}
because-no-hands: {en: there is no card in hand to pay with, fr: il n’y a pas de carte en main pour payer}
because-no-discard: {en: the discard pile is empty, fr: la défausse est vide}
wrong-place-draw:
  en: "The draw action cannot take a face-up card or one from a hand: only the top card of the draw pile."
  fr: "Piocher ne permet de prendre ni une carte visible ni celle d’une main : seulement celle du dessus de la pioche."
wrong-place-play:
  en: "You cannot lay a card from anywhere but your hand, nor anywhere but in your own district."
  fr: "On ne peut poser qu’une carte de sa main, et seulement dans son propre quartier."
wrong-place-discard:
  en: "As an action, you cannot discard a card of your hand, nor another player's: only one of your own district."
  fr: "Pour son action, on ne peut défausser ni une carte de sa main ni celle d’un autre : seulement une carte de son propre quartier."

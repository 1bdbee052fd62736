effect: {en: "{role} ({zone})", fr: "{role} ({zone})"}
game-over:
  en: "The game is over: {name} has won."
  fr: "La partie est finie : {name} a gagné."
out-of-turn:
  en: It is {name}'s turn, not {other}'s.
  fr: C’est à {name} de jouer, pas à {other}.
turn-unfinished:
  en: "It is not {other}'s turn: {name} still has {waiting} to settle."
  fr: "Ce n’est pas à {other} de jouer : {name} doit encore régler {waiting:l’effet|les effets} {waiting}."
apply-first:
  en: "{name} has had this turn's action, and must now apply {waiting}."
  fr: "{name} a déjà fait son action, et doit maintenant appliquer {waiting:l’effet|les effets} {waiting}."
settle-first:
  en: "{name} has had this turn's action, and must now apply or skip {waiting}."
  fr: "{name} a déjà fait son action, et doit maintenant appliquer {waiting:l’effet|les effets} {waiting} ou y renoncer."
must-apply:
  en: "{name} can apply {effect}, and so must: effects are mandatory at this table."
  fr: "{name} peut appliquer l’effet {effect}, et doit donc le faire : les effets sont obligatoires à cette table."
no-couple:
  en: "{name} has not just completed a couple that sets off {effect}."
  fr: "{name} ne vient pas de former un couple qui déclenche l’effet {effect}."
not-just-laid:
  en: "{name} has not just laid a card that sets off {effect}."
  fr: "{name} ne vient pas de poser une carte qui déclenche l’effet {effect}."
other-effect:
  en: "{name} has {waiting} waiting, not {effect}."
  fr: "{name} a {waiting:l’effet|les effets} {waiting} en attente, pas {effect}."
nothing-to-draw:
  en: "{name} cannot draw: both piles are empty."
  fr: "{name} ne peut pas piocher : la pioche et la défausse sont vides."
cannot-draw:
  en: "{reason}, and cannot draw another."
  fr: "{reason}, et ne peut pas en piocher une autre."
needless-pass:
  en: "{name} can {verbs:or}, and so may not pass."
  fr: "{name} peut {verbs:or}, et n’a donc pas le droit de passer."
verb-draw: {en: draw, fr: piocher}
verb-play: {en: play, fr: poser}
verb-discard: {en: discard, fr: défausser}
anothers-card:
  en: "{name} cannot discard {card}: it lies in {owner}'s district."
  fr: "{name} ne peut pas défausser le {card} : il est dans le quartier {owner:de}."
not-in-district:
  en: "{name} cannot discard {card}: it is not in {name}'s district."
  fr: "{name} ne peut pas défausser le {card} : il n’est pas dans son quartier."
full-district:
  en: "{name}'s district already holds {count} cards: one must be discarded first."
  fr: "Le quartier {name:de} compte déjà {count} cartes : il faut d’abord en défausser une."
nothing-to-play:
  en: "{name} has no card in hand to play."
  fr: "{name} n’a aucune carte en main à poser."
which-end:
  en: "Card {card} is laid either as a role or as a zone: say which ('{card} as role', '{card} as zone')."
  fr: "Le {card} se pose en rôle ou en zone : précisez-le (« {card} en rôle », « {card} en zone »)."
no-ends:
  en: "Cards have no ends at this table: {card} is laid neither as a role nor as a zone."
  fr: "À cette table, les cartes n’ont pas de côté : le {card} ne se pose ni en rôle ni en zone."
has-left:
  en: "{name} has left the game."
  fr: "{name} a quitté la partie."
too-few:
  en: "{name} cannot leave: the game needs at least {fewest} players."
  fr: "{name} ne peut pas partir : il faut au moins {fewest} joueurs pour continuer."
show-hand:
  en: "{name} must show {held} {held:card|cards} on leaving, the whole hand, not {shown}."
  fr: "En partant, {name} doit montrer toute sa main : {held} {held:carte|cartes}, et non {shown}."
nothing-to-show:
  en: "{name} has no card in hand to show on leaving."
  fr: "{name} n’a aucune carte en main à montrer en partant."
nothing-forgotten:
  en: "{name} has no waiting effect that could be forgotten."
  fr: "{name} n’a aucun effet en attente à oublier."

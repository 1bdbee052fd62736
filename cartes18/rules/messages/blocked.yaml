# Reasons: each ends a longer sentence.
full-hand:
  en: "{name} already holds {count} cards"
  fr: "{name} a déjà {count} cartes en main"
empty-zone:
  en: with {players} players nobody is in that zone
  fr: à {players} joueurs, il n’y a personne dans cette zone
nothing-in-pile:
  en: both piles are empty
  fr: la pioche et la défausse sont vides
nothing-in-discard:
  en: the discard pile is empty
  fr: la défausse est vide
no-tax:
  en: nobody in the zone has a card to pay, and {reason}
  fr: personne dans la zone n’a de carte à payer, et {reason}
nothing-in-hand:
  en: no other player in the zone holds a card
  fr: aucun autre joueur de la zone n’a de carte en main
nothing-in-district:
  en: "{names} {names:has|have} no card laid"
  fr: "{names} {names:n’a|n’ont} aucune carte posée"
nothing-in-hands:
  en: nobody in the zone has a card to pay
  fr: personne dans la zone n’a de carte à payer
owners-full:
  en: "{names} {names:has|have} no room in hand to take a card back"
  fr: "{names} {names:a|ont} la main pleine, et ne {names:peut|peuvent} rien reprendre"
nobody: {en: nobody, fr: personne}

# Whole sentences.
no-room:
  en: "{reason}, so this effect cannot bring another."
  fr: "{reason} : cet effet ne peut pas lui en donner une de plus."
cannot-apply:
  en: "This effect cannot be applied: {reason}."
  fr: "Cet effet ne peut pas s’appliquer : {reason}."
wrong-choice:
  en: This effect does not work on that.
  fr: Cet effet ne permet pas ce choix.
outside-zone:
  en: "{target} is not in {name}'s {zone} zone: with {players} players that is {names}."
  fr: "{target} n’est pas dans la zone {zone} {name:de} (à {players} joueurs : {names})."
outside-own-zone:
  en: "{name} is not in their own {zone} zone: with {players} players that is {names}."
  fr: "{name} n’est pas dans sa propre zone {zone} (à {players} joueurs : {names})."
own-hand:
  en: "{name} must take the card from another player's hand."
  fr: "{name} doit tirer la carte dans la main d’un autre joueur."
empty-hand:
  en: "{name} has no card in hand to take."
  fr: "{name} n’a aucune carte en main à se faire prendre."
not-in-district:
  en: Card {card} is in nobody's district.
  fr: Le {card} n’est dans aucun quartier.
not-in-discard:
  en: Card {card} is not in the discard pile, which holds {cards}.
  fr: Le {card} n’est pas dans la défausse, qui contient {cards}.
which-discard:
  en: "{name} draws two cards, and must discard one: give its number."
  fr: "{name} pioche deux cartes et doit en défausser une : donnez son numéro."
one-card-left:
  en: Only one card can be drawn, so {name} keeps it and discards nothing.
  fr: "Il ne reste qu’une carte à piocher : {name} la garde et ne défausse rien."

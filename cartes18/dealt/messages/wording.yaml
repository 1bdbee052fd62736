bot-sensible: {en: sensible, fr: avisé}
bot-random: {en: random, fr: au hasard}
bot-easy: {en: easy, fr: facile}
bot-medium: {en: medium, fr: moyen}
bot-strong: {en: strong, fr: fort}

manual-roles:
  en: "{names} {names:has a manual effect|have manual effects}. The program holds the cards here, so {names:it does|they do} nothing."
  fr: "{names:Le rôle|Les rôles} {names} {names:a|ont} un effet manuel. Ici, le programme tient les cartes : il ne se passera rien."

choose-pay:
  en: Choose a card of your hand to put in the draw pile. Nobody will see it.
  fr: Choisissez une carte de votre main à mettre dans la pioche. Personne ne la verra.
choose-give:
  en: Choose the card to give back. It may be the one that you took.
  fr: Choisissez la carte à rendre. Ce peut être celle que vous venez de tirer.
choose-discard:
  en: You drew {cards}. Choose the one to discard, and keep the other.
  fr: "Vous avez pioché les cartes {cards}. Choisissez celle à défausser."

# A waiting effect, and a sentence for each of its events that the player should know of.
effect: {en: "{effect}.", fr: "{effect}."}
you: {en: you, fr: vous}
step-took: {en: "Take a card laid by {names:or}.", fr: "Prenez une carte posée chez {names:or}."}
step-discarded:
  en: "Discard a card laid by {names:or}."
  fr: "Défaussez une carte posée chez {names:or}."
step-shuffled-in:
  en: "Shuffle into the draw pile a card laid by {names:or}."
  fr: "Mélangez à la pioche une carte posée chez {names:or}."
step-sent-back:
  en: "Send a card laid by {names:or} back to its owner's hand."
  fr: "Renvoyez dans la main de son propriétaire une carte posée chez {names:or}."
step-recycled:
  en: Shuffle a card of the discard pile into the draw pile.
  fr: Mélangez à la pioche une carte de la défausse.
step-took-blind:
  en: "Take a card blind from {names:or}, and keep it."
  fr: "Tirez à l’aveugle une carte chez {names:or}, et gardez-la."
step-shuffled-blind:
  en: "Shuffle into the draw pile, unseen, a card held by {names:or}."
  fr: "Sans la voir, mélangez à la pioche une carte tirée chez {names:or}."
step-manual:
  en: This effect is manual, and the program holds the cards here, so it does nothing.
  fr: "Cet effet est manuel : ici, le programme tient les cartes, et il ne se passe rien."
step-swapped:
  en: "Take a card blind from {names:or}, then give one back."
  fr: "Tirez à l’aveugle une carte chez {names:or}, puis rendez-en une."
step-retrieved: {en: Take a card from the discard pile., fr: Prenez une carte dans la défausse.}
step-unpaid: {en: Nobody has a card to pay., fr: Personne n’a de carte à payer.}
step-drew: {en: You then draw., fr: Vous piochez ensuite.}
step-no-room:
  en: With a full hand, you do not draw.
  fr: Main pleine, vous ne piochez pas.
step-drew-last: {en: Draw the only card left., fr: Piochez la seule carte qui reste.}
will-draw: {en: Draw a card., fr: Piochez une carte.}
will-peek: {en: "Draw two cards, and keep one.", fr: "Piochez deux cartes, et gardez-en une."}
will-be-paid:
  en: "{names} {names:puts|each put} a card in the draw pile."
  fr: "{names} {names:met|mettent chacun} une carte dans la pioche."
will-pay: {en: You pay a card yourself., fr: Vous payez vous-même une carte.}

would-win: {en: "Wins the game!", fr: "Gagne la partie !"}
would-set-off: {en: "Sets off {effects}", fr: "Déclenche {effects}"}
would-be-lost:
  en: "Sets off {effects}, to no avail"
  fr: "Déclenche {effects}, mais dans le vide"
would-do-nothing: {en: No effect for now, fr: Aucun effet pour l’instant}
reaching: {en: "{effect} → {names:,}", fr: "{effect} → {names:,}"}

you-draw: {en: "You draw {card}.", fr: "Vous piochez le {card}."}
you-keep: {en: "You keep {card}.", fr: "Vous gardez le {card}."}
you-pay: {en: "You pay with {card}.", fr: "Vous payez avec le {card}."}
you-lose-to-pile: {en: "Your {card} goes into the draw pile.", fr: "Votre {card} part dans la pioche."}
you-get: {en: "You get {card} from {name}.", fr: "Vous recevez le {card} {name:de}."}
you-lose: {en: "Your {card} goes to {name}.", fr: "Votre {card} passe chez {name}."}

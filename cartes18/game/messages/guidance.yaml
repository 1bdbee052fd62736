deal:
  en: Shuffle the {cards} cards, deal {dealt} each; the rest, face down, is the draw pile.
  fr: Mélangez les {cards} cartes, donnez-en {dealt} à chacun ; le reste forme la pioche.
your-turn:
  en: "{name}'s turn: {verbs:or}."
  fr: "À {name} de jouer : {verbs:or}."
verb-draw: {en: draw, fr: piocher}
verb-play: {en: play a card, fr: poser une carte}
verb-discard: {en: discard, fr: défausser}
must-pass:
  en: "{name} can neither draw, play nor discard, and passes."
  fr: "{name} ne peut ni piocher, ni poser, ni défausser, et passe."
shuffle-to-draw:
  en: To draw, first shuffle the discard pile into a new draw pile.
  fr: Pour piocher, mélangez d’abord la défausse, qui devient la pioche.
won:
  en: "{name} wins with a {colour:lower} district!"
  fr: "{name} gagne avec un quartier {colour:lower} !"

# A waiting effect.
effect: {en: "{effect}: {steps}", fr: "{effect} : {steps}"}
blocked:
  en: "{effect} cannot be applied now: {reason}. Take another effect first, or skip this one."
  fr: "L’effet {effect} est impossible pour l’instant : {reason}. Appliquez d’abord un autre effet, ou renoncez-y."
steps-thief:
  en: "{name} takes a card from the district of {names:or}."
  fr: "{name} prend en main une carte posée chez {names:or}."
steps-renovator:
  en: "{name} discards a card from the district of {names:or}."
  fr: "{name} défausse une carte posée chez {names:or}."
steps-conjurer:
  en: "{name} takes a card blind from the hand of {names:or}, then gives one back."
  fr: "{name} tire à l’aveugle une carte chez {names:or}, puis lui en rend une."
steps-snoop:
  en: "{name} takes a card from the discard pile."
  fr: "{name} prend en main une carte de la défausse."
pay:
  en: "{names} {names:puts|each put} a card in the draw pile, face down. Shuffle it."
  fr: "{names} {names:met|mettent chacun} une carte dans la pioche, face cachée. Mélangez-la."
nobody-pays: {en: nobody has a card to pay., fr: personne n’a de carte à payer.}
shuffle:
  en: Shuffle the discard pile into a new draw pile.
  fr: Mélangez la défausse, qui devient la pioche.
then-draw: {en: "Then {name} draws.", fr: "Puis {name} pioche."}
no-room-to-draw:
  en: "{name} has a full hand, and does not draw."
  fr: "{name} a la main pleine, et ne pioche pas."
draw-two:
  en: "{name} draws two cards, keeps one and discards the other."
  fr: "{name} pioche deux cartes, en garde une et défausse l’autre."
shuffle-then-two:
  en: shuffle the discard pile into a new draw pile. {name} draws two cards, keeps one and discards the other.
  fr: mélangez la défausse, qui devient la pioche. {name} pioche deux cartes, en garde une et défausse l’autre.
shuffle-between:
  en: "{name} draws the last card. Shuffle the discard pile into a new draw pile. {name} draws again, keeps one card and discards the other."
  fr: "{name} pioche la dernière carte. Mélangez la défausse, qui devient la pioche. {name} en pioche une deuxième, en garde une et défausse l’autre."
last-card:
  en: "{name} draws the only card left, and keeps it."
  fr: "{name} pioche la seule carte qui reste, et la garde."
shuffle-last-card:
  en: the only discarded card becomes the draw pile. {name} draws it and keeps it.
  fr: la seule carte de la défausse devient la pioche. {name} la pioche et la garde.

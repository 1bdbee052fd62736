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
declared-winner: {en: "{name} wins!", fr: "{name} gagne !"}
won:
  en: "{name} wins with a {colour:lower} district!"
  fr: "{name} gagne avec un quartier {colour:lower} !"

# A waiting effect.
effect: {en: "{effect}: {steps}", fr: "{effect} : {steps}"}
blocked:
  en: "{effect} cannot be applied now: {reason}. Take another effect first, or skip this one."
  fr: "L’effet {effect} est impossible pour l’instant : {reason}. Appliquez d’abord un autre effet, ou renoncez-y."
ask-player: {en: "Who?", fr: "Qui ?"}
ask-card: {en: "Which one?", fr: "Laquelle ?"}
which-chosen: {en: "Which card is chosen?", fr: "Quelle carte est choisie ?"}
which-discarded: {en: "Which was discarded?", fr: "Laquelle est défaussée ?"}
any-of: {en: "{names:or}", fr: "{names:or}"}

# Its steps, one for each event. `first-` is the wording of one that opens the line.
step-took:
  en: "{name} takes a card from the district of {names}."
  fr: "{name} prend en main une carte posée chez {names}."
step-discarded:
  en: "{name} discards a card from the district of {names}."
  fr: "{name} défausse une carte posée chez {names}."
step-shuffled-in:
  en: "{name} shuffles into the draw pile a card from the district of {names}."
  fr: "{name} mélange à la pioche une carte posée chez {names}."
step-sent-back:
  en: "{name} sends a card from the district of {names} back to its owner's hand."
  fr: "{name} renvoie dans la main de son propriétaire une carte posée chez {names}."
step-recycled:
  en: "{name} shuffles a card of the discard pile into the draw pile."
  fr: "{name} mélange à la pioche une carte de la défausse."
step-took-blind:
  en: "{name} takes a card blind from the hand of {names}, and keeps it."
  fr: "{name} tire à l’aveugle une carte chez {names}, et la garde."
step-shuffled-blind:
  en: "{name} takes a card from the hand of {names} and shuffles it, unseen, into the draw pile."
  fr: "{name} tire une carte chez {names} et, sans la voir, la mélange à la pioche."
step-manual:
  en: "{name} does as the card says: “{text}” If cards move, correct the table afterwards."
  fr: "{name} fait ce que dit la carte : « {text} » Si des cartes bougent, corrigez ensuite la table."
step-swapped:
  en: "{name} takes a card blind from the hand of {names}, then gives one back."
  fr: "{name} tire à l’aveugle une carte chez {names}, puis lui en rend une."
step-retrieved:
  en: "{name} takes a card from the discard pile."
  fr: "{name} prend en main une carte de la défausse."
step-paid:
  en: "{names} {count:puts|each put} a card in the draw pile, face down. Shuffle it."
  fr: "{names} {count:met|mettent chacun} une carte dans la pioche, face cachée. Mélangez-la."
step-unpaid: {en: Nobody has a card to pay., fr: Personne n’a de carte à payer.}
first-unpaid: {en: nobody has a card to pay., fr: personne n’a de carte à payer.}
step-reshuffled:
  en: Shuffle the discard pile into a new draw pile.
  fr: Mélangez la défausse, qui devient la pioche.
first-reshuffled:
  en: shuffle the discard pile into a new draw pile.
  fr: mélangez la défausse, qui devient la pioche.
step-drew: {en: "Then {name} draws.", fr: "Puis {name} pioche."}
first-drew: {en: "{name} draws.", fr: "{name} pioche."}
step-no-room:
  en: "{name} has a full hand, and does not draw."
  fr: "{name} a la main pleine, et ne pioche pas."
step-drew-two:
  en: "{name} draws two cards, keeps one and discards the other."
  fr: "{name} pioche deux cartes, en garde une et défausse l’autre."
step-peeked: {en: "{name} draws the last card.", fr: "{name} pioche la dernière carte."}
step-drew-second:
  en: "{name} draws again, keeps one card and discards the other."
  fr: "{name} en pioche une deuxième, en garde une et défausse l’autre."
step-drew-last:
  en: "{name} draws the only card left, and keeps it."
  fr: "{name} pioche la seule carte qui reste, et la garde."

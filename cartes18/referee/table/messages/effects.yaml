if: {en: "If {name} lays {card}, {clause}", fr: "Si {name} pose {card}, {clause}"}
if-later:
  en: "If {name} lays {card} on a later turn, with the table as it is, {clause}"
  fr: "Si {name} pose {card} à son prochain tour, la table restant ainsi, {clause}"

# What a card sets off
wins:
  en: "{name} wins there and then, and no effect happens."
  fr: "{name} gagne sur-le-champ, et aucun effet n’a lieu."
nothing: {en: "nothing is set off: {reason}.", fr: "rien ne se déclenche : {reason}."}
sets-off-several:
  en: "that sets off {effects}, in any order."
  fr: "cela déclenche {effects:l’effet|les effets} {effects}, dans l’ordre de son choix."
sets-off-mandatory:
  en: "that sets off {effect}: {name} must {deed}."
  fr: "cela déclenche l’effet {effect} : {name} doit {deed}."
sets-off-optional:
  en: "that sets off {effect}: {name} may {deed}."
  fr: "cela déclenche l’effet {effect} : {name} peut {deed}."
sets-off-lost:
  en: "that sets off {effect}, but it is lost: {reason}."
  fr: "cela déclenche l’effet {effect}, mais il est perdu : {reason}."

# What waits
waits-mandatory:
  en: "{name} must apply {effect}: {deed}."
  fr: "{name} doit appliquer l’effet {effect} : {deed}."
waits-optional:
  en: "{name} may skip {effect}, or apply it: {deed}."
  fr: "{name} peut renoncer à l’effet {effect}, ou l’appliquer : {deed}."
can-apply:
  en: "{name} can apply {effect}: {deed}."
  fr: "{name} peut appliquer l’effet {effect} : {deed}."
lost:
  en: "{name} cannot apply {effect}, which is lost: {reason}."
  fr: "{name} ne peut pas appliquer l’effet {effect}, qui est perdu : {reason}."
blocked:
  en: "{name} cannot apply {effect} as things stand: {reason}."
  fr: "{name} ne peut pas appliquer l’effet {effect} pour l’instant : {reason}."
several-mandatory:
  en: "{name} has {effects} to apply, one after the other in any order; none that can be applied may be skipped."
  fr: "{name} doit appliquer {effects:l’effet|les effets} {effects}, l’un après l’autre dans l’ordre de son choix, sans renoncer à un effet possible."
several-optional:
  en: "{name} has {effects} to apply or skip, one after the other in any order."
  fr: "{name} peut appliquer {effects:l’effet|les effets} {effects}, l’un après l’autre dans l’ordre de son choix, ou y renoncer."
may-skip: {en: "{name} may skip {effect}.", fr: "{name} peut renoncer à l’effet {effect}."}
may-not-skip:
  en: "{name} may not skip {effect}: it can be applied, and so it must be."
  fr: "{name} ne peut pas renoncer à l’effet {effect} : il est possible, donc obligatoire."
their-cards: {en: "{cards:or} from {owner}", fr: "{cards:or} chez {owner}"}
own-cards: {en: "{cards:or} from their own", fr: "{cards:or} dans le sien"}
all: {en: "{names}", fr: "{names}"}
nobody-can: {en: here nobody has one, fr: ici personne n’en a}
last-card: {en: draw the only card left and keep it, fr: piocher la seule carte qui reste et la garder}
reshuffling:
  en: "{deed}, shuffling the discard pile into a new draw pile when that runs out"
  fr: "{deed}, en mélangeant la défausse pour refaire la pioche dès qu’elle est vide"
no-draw:
  en: "{deed}, and draw nothing, for want of room or of a card"
  fr: "{deed}, sans piocher ensuite, faute de place ou de carte"

# On one card or one player
at: {en: "from {owner}", fr: "chez {owner}"}
at-own: {en: "from their own district", fr: "dans son propre quartier"}
in-discard: {en: from the discard pile, fr: dans la défausse}
take-to-hand: {en: "take {card} {place} into their hand", fr: "prendre en main {card} {place}"}
take-to-discard:
  en: "send {card} {place} to the discard pile"
  fr: "prendre {card} {place} pour le mettre à la défausse"
take-to-pile:
  en: "shuffle {card} {place} into the draw pile"
  fr: "prendre {card} {place} pour le mélanger à la pioche"
take-to-owner:
  en: "send {card} {place} back to its owner's hand"
  fr: "prendre {card} {place} pour le renvoyer dans la main de son propriétaire"
can-take:
  en: "{name} can {deed}, with {effect:or}."
  fr: "{name} peut {deed}, avec l’effet {effect:or}."
cannot-take:
  en: "{name} cannot {deed} with {effect:or}: {reason}."
  fr: "{name} ne peut pas {deed} avec l’effet {effect:or} : {reason}."
face-down:
  en: "{name} cannot take {card}: it is face down, in a hand or in the draw pile."
  fr: "{name} ne peut pas prendre {card} : il est face cachée, dans une main ou dans la pioche."
can-aim:
  en: "{name} can aim {effect:or} at {target}, to {deed}."
  fr: "{name} peut viser {target} avec l’effet {effect:or}, pour {deed}."
can-aim-own:
  en: "{name} is in the zone of {effect:or} too, and can {deed}."
  fr: "{name} est aussi dans la zone de son effet {effect:or}, et peut {deed}."
cannot-aim:
  en: "{name} cannot aim {effect:or} at {target}: {reason}."
  fr: "{name} ne peut pas viser {target} avec l’effet {effect:or} : {reason}."
cannot-aim-own:
  en: "{name} cannot aim {effect:or} at their own cards: {reason}."
  fr: "{name} ne peut pas viser ses propres cartes avec l’effet {effect:or} : {reason}."
pays:
  en: "{target} is reached by {name}'s {effect:or}, and pays it one card, freely chosen from the hand."
  fr: "l’effet {effect:or} {name:de} touche {target}, qui paie une carte de sa main, à son choix."
does-not-pay:
  en: "{target} pays nothing for {name}'s {effect:or}: {reason}."
  fr: "{target} ne paie rien pour l’effet {effect:or} {name:de} : {reason}."
pays-own:
  en: "{name} is in the zone of {effect:or} too, and pays one card, freely chosen from the hand."
  fr: "{name} est aussi dans la zone de son effet {effect:or}, et paie une carte de sa main, à son choix."
does-not-pay-own:
  en: "{name} pays nothing for their own {effect:or}: {reason}."
  fr: "{name} ne paie rien pour son propre effet {effect:or} : {reason}."
nobody: {en: nobody, fr: personne}
because-outside:
  en: "{target} is outside the {zones:zone|zones} ({zones:it reaches|they reach} {reached})"
  fr: "{target} est hors {zones:de la zone|des zones} ({zones:elle touche|elles touchent} : {reached})"
because-own-hand: {en: it must aim at another player, fr: il doit viser un autre joueur}
because-owner-full: {en: "{target}'s hand is full", fr: "{target} a la main pleine"}
because-no-district: {en: "{target} has no card laid", fr: "{target} n’a aucune carte posée"}
because-no-hand: &no-hand {en: "{target} has no card in hand", fr: "{target} n’a aucune carte en main"}
because-no-hands: *no-hand

because: {en: "{reason}: {order}.", fr: "{reason} : {order}."}
then: {en: "{first}, then {second}", fr: "{first}, puis {second}"}

# Reasons.
wins: {en: The game is yours, fr: La victoire est à vous}
has-two: {en: "{name} has two {colours}", fr: "{name} a deux {colours}"}
near-win: {en: "{name} is one card from winning", fr: "{name} est à une carte de la victoire"}
goes-with:
  en: Card {card} goes with your {colours} ({cards})
  fr: Le {card} va avec vos {colours} ({cards})
in-the-way:
  en: Your best colour is the {colours} ({cards}), and card {card} takes up a place
  fr: Vos {colours} ({cards}) sont votre meilleure couleur, et le {card} prend une place
missing:
  en: "With your {colours} ({cards}), you are {count} {count:card|cards} short of three"
  fr: "Avec vos {colours} ({cards}), il vous manque {count} {count:carte|cartes} pour en avoir trois"
collect: {en: "Build on your {colours} ({cards})", fr: "Misez sur vos {colours} ({cards})"}
ready:
  en: You have what it takes to make three {colours} ({cards})
  fr: Vous avez de quoi faire trois {colours} ({cards})
full-hand:
  en: Your hand is full, and you need room to draw
  fr: Votre main est pleine, il faut de la place pour piocher
no-choice: {en: There is no choice, fr: Vous n’avez pas le choix}
wins-most:
  en: This wins most often in the deals that fit what you have seen
  fr: C’est ce qui gagne le plus souvent, d’après ce que vous avez vu
useless: {en: "Keep your {colours} ({cards})", fr: "Gardez vos {colours} ({cards})"}
least-loss: {en: You must lose a useful card, fr: Il faut céder une carte utile}

# Actions.
do-draw: {en: draw, fr: piochez}
do-pass: {en: pass, fr: passez}
do-play: {en: "play {card}", fr: "posez le {card}"}
do-role: {en: "play {card} as a role", fr: "posez le {card} en rôle"}
do-zone: {en: "play {card} as a zone", fr: "posez le {card} en zone"}
do-discard: {en: "discard {card}", fr: "défaussez le {card}"}

# Effects, by their first event.
use: {en: "apply {effect}", fr: "appliquez l’effet {effect}"}
use-on-card: {en: "apply {effect} to {card}", fr: "appliquez l’effet {effect} sur le {card}"}
use-on-player: {en: "aim {effect} at {names}", fr: "visez {names} avec l’effet {effect}"}
use-skipped: {en: "skip {effect}", fr: "renoncez à l’effet {effect}"}
use-took: {en: "take {card} from {names}", fr: "prenez le {card} à {names}"}
own-took: {en: "take your {card} back", fr: "reprenez votre {card}"}
use-discarded: {en: "discard {names}'s {card}", fr: "défaussez le {card} {names:de}"}
own-discarded: {en: "discard your {card}", fr: "défaussez votre {card}"}
use-retrieved: {en: "take {card} from the discard pile", fr: "prenez le {card} dans la défausse"}
use-swapped: {en: "take a card from {names}'s hand", fr: "tirez une carte chez {names}"}

# Secret choices.
part-pay: {en: "pay with {card}", fr: "payez avec le {card}"}
part-give: {en: "give {card}", fr: "rendez le {card}"}
part-discard: {en: "discard {card}", fr: "défaussez le {card}"}

# The same actions and effects, in the infinitive.
to-do-draw: {en: draw, fr: piocher}
to-do-pass: {en: pass, fr: passer}
to-do-play: {en: "play {card}", fr: "poser le {card}"}
to-do-role: {en: "play {card} as a role", fr: "poser le {card} en rôle"}
to-do-zone: {en: "play {card} as a zone", fr: "poser le {card} en zone"}
to-do-discard: {en: "discard {card}", fr: "défausser le {card}"}
to-use: {en: "apply {effect}", fr: "appliquer l’effet {effect}"}
to-use-on-card: {en: "apply {effect} to {card}", fr: "appliquer l’effet {effect} sur le {card}"}
to-use-on-player: {en: "aim {effect} at {names}", fr: "viser {names} avec l’effet {effect}"}
to-use-skipped: {en: "skip {effect}", fr: "renoncer à l’effet {effect}"}
to-use-took: {en: "take {card} from {names}", fr: "prendre le {card} à {names}"}
to-own-took: {en: "take your {card} back", fr: "reprendre votre {card}"}
to-use-discarded: {en: "discard {names}'s {card}", fr: "défausser le {card} {names:de}"}
to-own-discarded: {en: "discard your {card}", fr: "défausser votre {card}"}
to-use-retrieved: {en: "take {card} from the discard pile", fr: "prendre le {card} dans la défausse"}
to-use-swapped: {en: "take a card from {names}'s hand", fr: "tirer une carte chez {names}"}

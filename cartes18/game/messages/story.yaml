position: {en: The table is set as it stands., fr: La table est notée telle qu’elle est.}
action-draw: {en: "{name} draws.", fr: "{name} pioche."}
action-pass: {en: "{name} passes.", fr: "{name} passe."}
deduced-draw: {en: "{name} draws (deduced).", fr: "{name} pioche (déduit)."}
deduced-pass: {en: "{name} passes (deduced).", fr: "{name} passe (déduit)."}
action-discard: {en: "{name} discards {card}.", fr: "{name} défausse le {card}."}
action-forget: {en: "{name} forgot to finish the turn.", fr: "{name} a oublié de finir son tour."}
declared-win:
  en: "The table says that {name} won."
  fr: "Les joueurs déclarent la victoire {name:de}."
leaves:
  en: "{name} leaves the game; {cards} {cards:goes|go} to the discard pile."
  fr: "{name} quitte la partie ; {cards:la carte|les cartes} {cards} {cards:va|vont} à la défausse."
leaves-empty-handed: {en: "{name} leaves the game.", fr: "{name} quitte la partie."}
plays-whole:
  en: "{name} plays {card} ({role}, {zone})."
  fr: "{name} pose le {card} ({role}, {zone})."
plays-role:
  en: "{name} plays {card} as a role ({role})."
  fr: "{name} pose le {card} en rôle ({role})."
plays-zone:
  en: "{name} plays {card} as a zone ({zone})."
  fr: "{name} pose le {card} en zone ({zone})."
skips:
  en: "{name} skips {effect}."
  fr: "{name} renonce à l’effet {effect}."
effect:
  en: "{effect}: {clauses}."
  fr: "{effect} : {clauses}."
then: {en: "{first}, then {second}", fr: "{first}, puis {second}"}
but: {en: "{first}; {second}", fr: "{first} ; {second}"}

# The steps of an effect. `own-` is for one that players aim at themselves.
event-paid:
  en: "{names} {names:pays|each pay} a card"
  fr: "{names} {names:paie|paient} une carte"
event-unpaid: {en: nobody pays, fr: personne ne paie}
event-drew: {en: "{name} draws", fr: "{name} pioche"}
event-no-room: {en: "{name} has no room to draw", fr: "{name} a la main pleine"}
event-swapped:
  en: "{name} takes a card from {names} and gives one back"
  fr: "{name} tire une carte chez {names} et en rend une"
event-took:
  en: "{name} takes {card} from {names}"
  fr: "{name} prend le {card} à {names}"
own-took: &takes-back
  en: "{name} takes {card} back"
  fr: "{name} reprend son {card} en main"
event-discarded:
  en: "{name} discards {names}'s {card}"
  fr: "{name} défausse le {card} {names:de}"
own-discarded:
  en: "{name} discards their own {card}"
  fr: "{name} défausse son propre {card}"
event-shuffled-in:
  en: "{name} shuffles {names}'s {card} into the draw pile"
  fr: "{name} mélange à la pioche le {card} {names:de}"
own-shuffled-in:
  en: "{name} shuffles their own {card} into the draw pile"
  fr: "{name} mélange à la pioche son propre {card}"
event-sent-back:
  en: "{name} sends {card} back to {names}'s hand"
  fr: "{name} renvoie le {card} dans la main {names:de}"
own-sent-back: *takes-back
event-recycled:
  en: "{name} shuffles {card} from the discard pile into the draw pile"
  fr: "{name} mélange à la pioche le {card} de la défausse"
event-took-blind:
  en: "{name} takes a card blind from {names}"
  fr: "{name} tire une carte à l’aveugle chez {names}"
event-shuffled-blind:
  en: "{name} shuffles a card of {names}'s hand into the draw pile"
  fr: "{name} mélange à la pioche une carte de la main {names:de}"
event-manual:
  en: "{name} applies this manual effect"
  fr: "{name} applique cet effet manuel"
event-retrieved:
  en: "{name} takes {card} from the discard pile"
  fr: "{name} prend le {card} dans la défausse"
event-drew-two: &drew-two
  en: "{name} draws two cards and discards {card}"
  fr: "{name} pioche deux cartes et défausse le {card}"
event-drew-second: *drew-two
event-drew-last:
  en: "{name} draws the only card left and keeps it"
  fr: "{name} pioche la dernière carte et la garde"

# Consequences.
reshuffled:
  en: For that, the discard pile is shuffled into a new draw pile.
  fr: Pour cela, la défausse est mélangée et devient la pioche.
lost:
  en: "{effect} is lost: {reason}."
  fr: "L’effet {effect} est perdu : {reason}."
forgotten:
  en: "{effects} {effects:is|are} lost."
  fr: "{effects:L’effet|Les effets} {effects} {effects:est perdu|sont perdus}."
wins: {en: "{name} wins!", fr: "{name} gagne !"}
cut-short:
  en: "The win comes first: {effects} {effects:does|do} not happen."
  fr: "La victoire passe avant : {effects:l’effet|les effets} {effects} {effects:n’a|n’ont} pas lieu."

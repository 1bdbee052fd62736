position: {en: The table is set as it stands., fr: La table est notée telle qu’elle est.}
action-draw: {en: "{name} draws.", fr: "{name} pioche."}
action-pass: {en: "{name} passes.", fr: "{name} passe."}
action-discard: {en: "{name} discards {card}.", fr: "{name} défausse le {card}."}
plays:
  en: "{name} plays {card} ({role}, {zone})."
  fr: "{name} pose le {card} ({role}, {zone})."
plays-as-role:
  en: "{name} plays {card} as a role ({end})."
  fr: "{name} pose le {card} en rôle ({end})."
plays-as-zone:
  en: "{name} plays {card} as a zone ({end})."
  fr: "{name} pose le {card} en zone ({end})."
skips:
  en: "{name} skips {effect}."
  fr: "{name} renonce à l’effet {effect}."
effect:
  en: "{effect}: {deed}."
  fr: "{effect} : {deed}."
pay:
  en: "{names} {names:pays|each pay} a card"
  fr: "{names} {names:paie|paient} une carte"
nobody-pays: {en: nobody pays, fr: personne ne paie}
then-draws:
  en: "{paid}, then {name} draws"
  fr: "{paid}, puis {name} pioche"
cannot-draw:
  en: "{paid}; {name} has no room to draw"
  fr: "{paid} ; {name} a la main pleine"
deed-conjurer:
  en: "{name} takes a card from {target} and gives one back"
  fr: "{name} tire une carte chez {target} et en rend une"
deed-thief:
  en: "{name} takes {card} from {target}"
  fr: "{name} prend le {card} à {target}"
own-thief:
  en: "{name} takes {card} back"
  fr: "{name} reprend son {card} en main"
deed-renovator:
  en: "{name} discards {target}'s {card}"
  fr: "{name} défausse le {card} {target:de}"
own-renovator:
  en: "{name} discards their own {card}"
  fr: "{name} défausse son propre {card}"
deed-snoop:
  en: "{name} takes {card} from the discard pile"
  fr: "{name} prend le {card} dans la défausse"
deed-seer:
  en: "{name} draws two cards and discards {card}"
  fr: "{name} pioche deux cartes et défausse le {card}"
last-card:
  en: "{name} draws the only card left and keeps it"
  fr: "{name} pioche la dernière carte et la garde"
reshuffled:
  en: For that, the discard pile is shuffled into a new draw pile.
  fr: Pour cela, la défausse est mélangée et devient la pioche.
lost:
  en: "{effect} is lost: {reason}."
  fr: "L’effet {effect} est perdu : {reason}."
wins: {en: "{name} wins!", fr: "{name} gagne !"}
cut-short:
  en: "The win comes first: {effects} {effects:does|do} not happen."
  fr: "La victoire passe avant : {effects:l’effet|les effets} {effects} {effects:n’a|n’ont} pas lieu."

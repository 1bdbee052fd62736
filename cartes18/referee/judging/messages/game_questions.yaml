which-card: {en: "No verdict: say which card.", fr: "Pas de verdict : dites de quelle carte il s’agit."}

was-lost: {en: "{effect} was lost: {reason}.", fr: "L’effet {effect} est perdu : {reason}."}
cut-short:
  en: "{name} won at once, so the effects of the winning card did not happen."
  fr: "{name} a gagné sur-le-champ : les effets de la carte gagnante n’ont pas eu lieu."
still-waiting:
  en: "{effects} {effects:is|are} waiting: it is for {name} to settle {effects:it|them}."
  fr: "{effects:L’effet|Les effets} {effects} {effects:attend|attendent} : c’est à {name} de {effects:le|les} régler."
no-move-yet:
  en: No move has been made from this position.
  fr: Aucun coup n’a été joué depuis cette position.
set-off-nothing:
  en: "{name} laid {card}, which set off nothing: {reason}."
  fr: "{name} a posé {card}, qui n’a rien déclenché : {reason}."
last-apply: {en: "{name} did apply {effect}.", fr: "{name} a bien appliqué l’effet {effect}."}
last-skip: {en: "{name} skipped {effect}.", fr: "{name} a renoncé à l’effet {effect}."}
no-card-laid:
  en: "{name} laid no card, and only laying one sets off an effect."
  fr: "{name} n’a pas posé de carte, et seule une pose déclenche un effet."

has-won: {en: "{name} has won.", fr: "{name} a gagné."}
no-threat:
  en: Nobody can win on their next turn, as the table stands.
  fr: Personne ne peut gagner à son prochain tour, si la table reste ainsi.
threats:
  en: "{names} can win next turn, with the right card in hand. {details}"
  fr: "{names} {names:peut|peuvent} gagner au prochain tour, avec la bonne carte en main. {details}"
threat: {en: "{name} needs {cards:or}.", fr: "Il faut à {name} le {cards:or}."}
needs:
  en: "{name} can win next turn, with {cards:or} in hand."
  fr: "{name} peut gagner à son prochain tour, avec le {cards:or} en main."
cannot-win:
  en: "No card lets {name} win next turn, as the table stands."
  fr: "Aucune carte ne fait gagner {name} à son prochain tour, si la table reste ainsi."
no-winner: {en: Nobody has won yet., fr: Personne n’a encore gagné.}
to-play:
  en: "{name} is to play, then {others}."
  fr: "C’est à {name} de jouer, puis viennent {others}."
must-apply: {en: "{name} must apply {effect}.", fr: "{name} doit appliquer l’effet {effect}."}
may-apply:
  en: "{name} may apply {effect}, or skip it."
  fr: "{name} peut appliquer l’effet {effect}, ou y renoncer."
no-way:
  en: "{effect} cannot be applied as the table stands."
  fr: "L’effet {effect} ne peut pas s’appliquer pour l’instant."
targets: {en: "It can aim at {targets:or}.", fr: "L’effet peut viser {targets:or}."}
card-of: {en: "{name}’s {card}", fr: "le {card} {name:de}"}
discarded: {en: "the {card} of the discard pile", fr: "le {card} de la défausse"}
options: {en: "{name} can {verbs:or}.", fr: "{name} peut {verbs:or}."}
verb-draw: {en: draw, fr: piocher}
verb-play: {en: lay a card, fr: poser une carte}
verb-discard: {en: discard, fr: défausser}
verb-pass: {en: only pass, fr: seulement passer}

in-district: {en: "{card} is in {name}'s district.", fr: "Le {card} est dans le quartier {name:de}."}
in-discard: {en: "{card} is in the discard pile.", fr: "Le {card} est dans la défausse."}
face-down: {en: "{card} is face down, {places:or}.", fr: "Le {card} est face cachée, {places:or}."}
in-hands: {en: "held by {names:or}", fr: "en main chez {names:or}"}
in-pile: {en: in the draw pile, fr: dans la pioche}

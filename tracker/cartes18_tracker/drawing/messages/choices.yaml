pick-play: {en: "play:", fr: "poser :"}
pick-discard: {en: "discard:", fr: "défausser :"}
with-effects: {en: "{label} → {effects:,}", fr: "{label} → {effects:,}"}
by-digits: {en: its number, fr: son numéro}
first: {en: "{effect} first", fr: "d’abord {effect}"}
times: {en: "(this effect waits {count} times)", fr: "(effet à appliquer {count} fois)"}
confirm: {en: confirm, fr: valider}
clear: {en: clear, fr: effacer}
no-card: {en: no card has this number, fr: aucune carte ne porte ce numéro}
not-now:
  en: This card cannot be played or discarded now.
  fr: Cette carte ne peut être ni posée ni défaussée maintenant.
done: {en: done, fr: c’est fait}

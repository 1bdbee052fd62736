draw: {en: draw, fr: piocher}
pass: {en: pass, fr: passer}
discard: {en: discard, fr: défausser}
pick-play: {en: "play:", fr: "poser :"}
pick-discard: {en: "discard:", fr: "défausser :"}
play-role: {en: play as a role, fr: poser en rôle}
play-zone: {en: play as a zone, fr: poser en zone}
play-whole: {en: play, fr: poser}
with-effects: {en: "{label} → {effects:,}", fr: "{label} → {effects:,}"}
by-digits: {en: its number, fr: son numéro}
who: {en: "Who?", fr: "Qui ?"}
which: {en: "Which one?", fr: "Laquelle ?"}
thrown: {en: "Which was discarded?", fr: "Laquelle est défaussée ?"}
done: {en: done, fr: c’est fait}
skip: {en: skip, fr: renoncer}
first: {en: "{effect} first", fr: "d’abord {effect}"}
times: {en: "(this effect waits {count} times)", fr: "(effet à appliquer {count} fois)"}
confirm: {en: confirm, fr: valider}
clear: {en: clear, fr: effacer}
no-card: {en: no card has this number, fr: aucune carte ne porte ce numéro}
not-now:
  en: This card cannot be played or discarded now.
  fr: Cette carte ne peut être ni posée ni défaussée maintenant.
legal: {en: ✓ Allowed, fr: ✓ Permis}
illegal: {en: ✗ Not allowed, fr: ✗ Interdit}
not-recorded: {en: only tried, fr: simple essai}

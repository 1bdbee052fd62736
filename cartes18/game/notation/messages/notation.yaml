not-a-move:
  en: "{text:quote} is not a move; write one such as 'draw' or 'play 7 as role'."
  fr: "{text:quote} n’est pas un coup ; écrivez par exemple « pioche » ou « pose 7 en rôle »."
no-verb:
  en: no move starts with {word:quote}; {hint}
  fr: aucun coup ne commence par {word:quote} ; {hint}
examples:
  en: draw, play, discard, pass, skip, forget, leave, win or the name of a role
  fr: pioche, pose, défausse, passe, renonce, oublie, part, gagne ou le nom d’un rôle
skip-what:
  en: name the effect that is skipped; {hint}
  fr: nommez l’effet auquel on renonce ; {hint}
whom:
  en: "name the player aimed at: {names:or}."
  fr: "nommez le joueur visé : {names:or}."
no-side:
  en: "{word:quote} is not an end of a card; {hint}"
  fr: "{word:quote} n’est pas un côté de carte ; {hint}"
zoneless:
  en: "{role} acts without a zone. Leave the zone out."
  fr: l’effet {role} s’applique sans zone. Retirez la zone.
extra:
  en: "{text:quote} is not part of this move. Remove it, or give it an entry of its own."
  fr: "{text:quote} ne fait pas partie de ce coup. Retirez-le, ou donnez-lui sa propre ligne."

# How a move is spelled.
verb-draw: {en: draw, fr: pioche}
verb-pass: {en: pass, fr: passe}
verb-discard: {en: discard, fr: défausse}
verb-play: {en: play, fr: pose}
verb-skip: {en: skip, fr: renonce}
verb-forget: {en: forget, fr: oublie}
verb-leave: {en: leave, fr: part}
verb-win: {en: win, fr: gagne}
verb-apply: {en: take, fr: prend}
as-role: {en: as role, fr: en rôle}
as-zone: {en: as zone, fr: en zone}
keyword: {en: "{word}", fr: "{word:lower}"}
in-zone: {en: "in {zone}", fr: "en zone {zone:lower}"}

not-a-move:
  en: "{text:quote} is not a move; write one such as 'draw' or 'play 7 as role'."
  fr: "{text:quote} n’est pas un coup ; écrivez par exemple « pioche » ou « pose 7 en rôle »."
no-verb:
  en: no move starts with {word:quote}; {hint}
  fr: aucun coup ne commence par {word:quote} ; {hint}
examples:
  en: draw, play, discard, pass, skip or the name of a role
  fr: pioche, pose, défausse, passe, renonce ou le nom d’un rôle
skip-what:
  en: name the effect that is skipped; {hint}
  fr: nommez l’effet auquel on renonce ; {hint}
card-missing:
  en: the number of the card is missing. Add it, in digits only.
  fr: il manque le numéro de la carte. Ajoutez-le, en chiffres seulement.
not-a-card:
  en: "{word:quote} is not a card. Write its number, in digits."
  fr: "{word:quote} n’est pas une carte. Écrivez son numéro, en chiffres."
no-card:
  en: this deck has no card {card}. Its numbers lie between {low} and {high}.
  fr: ce jeu n’a pas de carte {card}. Ses numéros vont de {low} à {high}.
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
as-role: {en: as role, fr: en rôle}
as-zone: {en: as zone, fr: en zone}
keyword: {en: "{word}", fr: "{word:lower}"}
in-zone: {en: "in {zone}", fr: "en zone {zone:lower}"}

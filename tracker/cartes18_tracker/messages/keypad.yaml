which-end:
  en: Type {card}r to play it as a role, {card}z as a zone, or {card}d to discard it.
  fr: Tapez {card}r pour la poser en rôle, {card}z en zone, ou {card}d pour la défausser.
which-action:
  en: Type {card}p to play it, or {card}d to discard it.
  fr: Tapez {card}p pour la poser, ou {card}d pour la défausser.
card-first:
  en: Type the card's number, then Enter.
  fr: Tapez le numéro de la carte, puis Entrée.
seat-first:
  en: Type the number beside the player's name, then Enter.
  fr: Tapez le numéro qui précède le nom du joueur, puis Entrée.
no-number:
  en: This effect takes no number. Just press Enter.
  fr: Cet effet ne demande pas de numéro. Appuyez simplement sur Entrée.
no-seat:
  en: There is no seat {seat}. Type the number beside the player's name.
  fr: Il n’y a pas de place {seat}. Tapez le numéro qui précède le nom du joueur.

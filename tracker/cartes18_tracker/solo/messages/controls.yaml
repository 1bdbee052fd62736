hurry: {en: do not wait, fr: ne pas attendre}
apply: {en: apply the effect, fr: appliquer l’effet}
see-hand: {en: see your cards, fr: voir vos cartes}
follow: {en: do that, fr: suivre ce conseil}
type-ends:
  en: Click a card, or type its number and then r (role), z (zone) or d (discard).
  fr: Cliquez, ou tapez le numéro d’une carte puis r (rôle), z (zone), d (défausse).
type-whole:
  en: Click a card, or type its number and then p (play) or d (discard).
  fr: Cliquez, ou tapez le numéro d’une carte puis p (poser) ou d (défausser).
type-effect:
  en: Click your choice, or type its number and then Enter.
  fr: Cliquez sur votre choix, ou tapez son numéro puis Entrée.

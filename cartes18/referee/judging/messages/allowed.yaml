hidden-card:
  en: "No verdict: the question names a card that is face down, and so cannot be chosen."
  fr: "Pas de verdict : la question nomme une carte face cachée, qu’on ne peut donc pas choisir."
which-zone: {en: the zone, fr: de la zone}
if-zone: {en: "with the zone {zones:or}", fr: "avec la zone {zones:or}"}
which-role: {en: the role, fr: du rôle}
not-in-discard:
  en: "No verdict: that card is not among those named in the discard pile."
  fr: "Pas de verdict : cette carte n’est pas parmi celles citées dans la défausse."

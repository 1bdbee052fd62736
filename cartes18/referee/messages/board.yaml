bad-code:
  en: this is not a case that the board can show. Start a new one.
  fr: ce cas ne peut pas s’afficher. Commencez-en un autre.
no-card:
  en: this deck has no card {card}. Take it out of the case.
  fr: ce jeu n’a pas de carte {card}. Retirez-la du cas.
twice:
  en: card {card} is given twice. Keep it in one place.
  fr: la carte {card} est donnée deux fois. Ne la gardez qu’à un endroit.
overfull:
  en: a district holds at most {limit} cards. Take one out.
  fr: un quartier compte au plus {limit} cartes. Retirez-en une.
overfull-hand:
  en: a hand holds at most {limit} cards at this table.
  fr: à cette table, une main compte au plus {limit} cartes.

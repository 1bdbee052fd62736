too-long:
  en: the game has reached the limit of {limit:,} moves. Start a new one from its position.
  fr: la partie atteint la limite de {limit:,} coups. Commencez-en une autre à partir de sa position.
nothing-to-undo:
  en: there is no move to take back.
  fr: il n’y a aucun coup à annuler.

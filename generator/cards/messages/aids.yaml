aid: {en: Player aid, fr: Aide de jeu}
turn: {en: On your turn, fr: À votre tour}
roles: {en: The roles, fr: Les rôles}
too-long:
  en: the names and texts of the roles do not fit together on the player aid. Shorten them, or leave out --aids.
  fr: les noms et les textes des rôles ne tiennent pas ensemble sur l’aide de jeu. Raccourcissez-les, ou retirez --aids.

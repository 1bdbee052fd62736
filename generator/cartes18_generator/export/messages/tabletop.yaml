aid: {en: Player aid, fr: Aide de jeu}
too-many:
  en: Tabletop Simulator takes at most {limit} cards on a sheet, and this deck has {count}. Export it in parts, with --only and a folder for each.
  fr: Tabletop Simulator accepte au plus {limit} cartes par planche, et ce jeu en compte {count}. Exportez-le en plusieurs fois, avec --only et un dossier par partie.

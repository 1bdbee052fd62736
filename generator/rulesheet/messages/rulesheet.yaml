subtitle: {en: How to play, fr: Règle du jeu}
legend-rule:
  en: Plain text is the game’s own rule.
  fr: Le texte en noir est la règle du jeu.
legend-ruling:
  en: "{mark} marks our rulings, for the cases that it leaves open."
  fr: "{mark} signale nos arbitrages, pour les cas qu’elle ne tranche pas."
code: {en: "Deck {code}.", fr: "Jeu {code}."}
house-rules: {en: House rules in force, fr: Règles maison en vigueur}
sentence: {en: "{text}.", fr: "{text}."}
renamed: {en: "{name} ({standard})", fr: "{name} ({standard})"}
our-ends:
  en: Two-ended cards are our reading of the rules.
  fr: Les cartes à deux côtés sont notre lecture de la règle.
our-couples:
  en: This is only one reading of the rules.
  fr: Ce n’est qu’une lecture possible de la règle.
seats:
  en: The exact seats, shown for 3, 4, 5 and 6 players, are our ruling.
  fr: Les places exactes, dessinées pour 3, 4, 5 et 6 joueurs, sont notre arbitrage.
example: {en: Example, fr: Exemple}
too-small:
  en: The rule sheet needs {needed} inside the margins. Choose a larger --paper, or add --no-rule-sheet.
  fr: La règle du jeu demande {needed} entre les marges. Choisissez un papier plus grand (--paper), ou ajoutez --no-rule-sheet.

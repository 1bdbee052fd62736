how-to-play: {en: How to play, fr: Règle du jeu}
reading-forward: {en: "{title} · forward couples", fr: "{title} · couples vers l’avant"}
reading-backward: {en: "{title} · backward couples", fr: "{title} · couples vers l’arrière"}
reading-crossed: {en: "{title} · crossed couples", fr: "{title} · couples croisés"}
reference: {en: When in doubt, fr: En cas de doute}
roles: {en: The roles, fr: Les rôles}
zones: {en: The zones, fr: Les zones}
questions: {en: "Who is right?", fr: "Qui a raison ?"}
legend-rule:
  en: Plain text is the game’s own rule.
  fr: Le texte courant est la règle du jeu.
legend-ruling:
  en: marks our rulings, for the cases that it leaves open.
  fr: signale nos arbitrages, pour les cas qu’elle ne tranche pas.
code: {en: "Deck {code}.", fr: "Jeu {code}."}
house-rules: {en: Rules in force, fr: Règles en vigueur}
sentence: {en: "{text}.", fr: "{text}."}
seats:
  en: The exact seats are our ruling.
  fr: Les places exactes sont notre arbitrage.
too-small:
  en: The rule sheet needs {needed} inside the margins. Choose a larger --paper, or add --no-rule-sheet.
  fr: La règle du jeu demande {needed} entre les marges. Choisissez un papier plus grand (--paper), ou ajoutez --no-rule-sheet.

label-rule: {en: Rule, fr: Règle du jeu}
label-ruling: {en: Our ruling, fr: Notre arbitrage}
label-seats: {en: Who is in it (our ruling), fr: Joueurs visés (notre arbitrage)}
label-stated-seats: {en: Who is in it, fr: Joueurs visés}
label-house-rule: {en: House rule, fr: Règle maison}
label-example: {en: Example, fr: Exemple}
setting:
  en: "{rule}: {setting}"
  fr: "{rule} : {setting}"
in-force:
  en: "In force: {meaning}. A table can choose {others:or} instead."
  fr: "Réglage actuel : {meaning}. Une table peut aussi choisir {others:or}."
other-setting: {en: "{meaning:quote}", fr: "{meaning:quote}"}
flag:
  en: "--rule {rule}={setting} ({meaning})"
  fr: "--rule {rule}={setting} ({meaning})"
switch:
  en: To switch, run the command with {flags:or}. A saved game keeps the setting in its own 'rules' line.
  fr: Pour changer, lancez la commande avec {flags:or}. Une partie enregistrée garde le réglage de sa propre ligne « rules ».
parts-explained:
  en: The published rules leave many cases open. 'Rule' is what they say, 'Our ruling' is our decision where they are silent, and a 'House rule' is a ruling that your table can switch.
  fr: La règle publiée laisse bien des cas ouverts. « Règle du jeu » donne ce qu’elle dit. « Notre arbitrage » est notre décision là où elle se tait, et une « Règle maison » est un arbitrage que votre table peut changer.

label-rule: {en: Rule, fr: Règle du jeu}
label-ruling: {en: Our ruling, fr: Notre arbitrage}
label-seats: {en: Seats (our ruling), fr: Places (notre arbitrage)}
label-house-rule: {en: House rule, fr: Règle maison}
label-example: {en: Example, fr: Exemple}
setting:
  en: "{rule}: {setting}"
  fr: "{rule} : {setting}"
in-force:
  en: "In force: {meaning} ({rule}={setting})."
  fr: "Réglage actuel : {meaning} ({rule}={setting})."
alternative:
  en: "--rule {rule}={setting} ({meaning})"
  fr: "--rule {rule}={setting} ({meaning})"
switch:
  en: To switch, run the command with {alternatives:or}. A saved game keeps the setting in its own 'rules' line.
  fr: Pour changer, lancez la commande avec {alternatives:or}. Une partie enregistrée garde le réglage de sa propre ligne « rules ».
in-set-up:
  en: "In force: {meaning}. When you set up a game, you can choose {others:or} instead."
  fr: "Réglage actuel : {meaning}. En préparant une partie, vous pouvez aussi choisir {others:or}."
other-setting: {en: "{meaning:quote}", fr: "{meaning:quote}"}
seats:
  en: "With {count} players: {seats:seat|seats} {seats}."
  fr: "À {count} joueurs : {seats:place|places} {seats}."
no-seats:
  en: "With {count} players: nobody."
  fr: "À {count} joueurs : personne."
parts-explained:
  en: The published rules leave many cases open. 'Rule' is what they say, 'Our ruling' is our decision where they are silent, and a 'House rule' is a ruling that your table can switch.
  fr: La règle publiée laisse bien des cas ouverts. « Règle du jeu » donne ce qu’elle dit. « Notre arbitrage » est notre décision là où elle se tait, et une « Règle maison » est un arbitrage que votre table peut changer.

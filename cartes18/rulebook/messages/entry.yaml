label-rule: {en: Rule, fr: Règle du jeu}
label-ruling: {en: Our ruling, fr: Notre arbitrage}
label-seats: {en: Seats (our ruling), fr: Places (notre arbitrage)}
label-house-rule: {en: House rule, fr: Règle maison}
label-example: {en: Example, fr: Exemple}
setting:
  en: "{rule}: {setting}"
  fr: "{rule} : {setting}"
in-force:
  en: "In force: {rule}={setting} ({meaning})."
  fr: "En vigueur : {rule}={setting} ({meaning})."
alternative:
  en: "--rule {rule}={setting} ({meaning})"
  fr: "--rule {rule}={setting} ({meaning})"
switch:
  en: To switch, add {alternatives:or} to the command. A saved game keeps the setting in its own 'rules' line.
  fr: Pour changer, ajoutez {alternatives:or} à la commande. Une partie enregistrée garde le réglage de sa propre ligne « rules ».
seats:
  en: "With {count} players: {seats:seat|seats} {seats}."
  fr: "À {count} joueurs : {seats:place|places} {seats}."
no-seats:
  en: "With {count} players: nobody."
  fr: "À {count} joueurs : personne."

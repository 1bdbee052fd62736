card-missing:
  en: the number of the card is missing. Add it, or its name, such as 'the red thief'.
  fr: il manque le numéro de la carte. Ajoutez-le, ou son nom, par exemple « le voleur rouge ».
not-a-card:
  en: "{word:quote} is not a card; {hint}"
  fr: "{word:quote} n’est pas une carte ; {hint}"
examples:
  en: its number, or its role and colour
  fr: son numéro, ou son rôle et sa couleur
no-number:
  en: this deck has no card {card}. Its numbers lie between {low} and {high}.
  fr: ce jeu n’a pas de carte {card}. Ses numéros vont de {low} à {high}.
none-fits:
  en: no card of this deck fits {text:quote}. Give its number.
  fr: aucune carte de ce jeu ne correspond à {text:quote}. Donnez son numéro.
several-fit:
  en: "{text:quote} could be {cards:or}. Say which."
  fr: "{text:quote} peut désigner {cards:or}. Précisez."
more:
  en: "{count} {count:other|others}"
  fr: "{count} {count:autre|autres}"
card:
  en: "{number} ({colour:lower} {role}, {zone})"
  fr: "le {number} ({role} {colour:lower}, {zone})"

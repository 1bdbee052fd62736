"yes": {en: "Yes.", fr: "Oui."}
"no": {en: "No.", fr: "Non."}
brief-yes: {en: "yes", fr: oui}
brief-no: {en: "no", fr: non}

no-number:
  en: "There is no card {number}: the numbers of this deck go from {low} to {high}."
  fr: "Il n’y a pas de carte {number} : les numéros de ce jeu vont de {low} à {high}."
none-fits:
  en: "There is no such card in this deck: {traits:,}."
  fr: "Cette carte n’existe pas dans ce jeu : {traits:,}."
misdescribed:
  en: "There is no such card: {card} does not fit the description ({traits:,})."
  fr: "Cette carte n’existe pas : {card} ne répond pas à la description ({traits:,})."
in-full: {en: "{number} ({traits:,})", fr: "le {number} ({traits:,})"}
one-card: {en: "Card {number}: {traits:,}.", fr: "Carte {number} : {traits:,}."}
several-cards: {en: "{count} cards: {cards}.", fr: "{count} cartes : {cards}."}
no-card: {en: No card fits., fr: Aucune carte ne correspond.}

which-zone: {en: the zone, fr: de la zone}
if-zone: {en: "with {zones:or}", fr: "avec {zones:or}"}
names: {en: "{names}", fr: "{names}"}
nobody: {en: nobody, fr: personne}
whole-table: {en: "all players, whoever lays it included", fr: "tous les joueurs, y compris qui la pose"}
seat-numbers: {en: "{seats:seat|seats} {seats}", fr: "{seats:place|places} {seats}"}
seats: {en: "{people} ({seats:seat|seats} {seats})", fr: "{people} ({seats:place|places} {seats})"}
oneself: {en: oneself, fr: soi-même}
opposite: {en: the player opposite, fr: le joueur d’en face}
next-left: {en: the left neighbour, fr: le voisin de gauche}
next-right: {en: the right neighbour, fr: le voisin de droite}
second-left: {en: the second player to the left, fr: le deuxième à gauche}
second-right: {en: the second player to the right, fr: le deuxième à droite}
reaches:
  en: "{whom}: that is the {zone} zone with {count} players."
  fr: "{whom} : c’est la zone {zone} à {count} joueurs."
always-reaches:
  en: "{whom}: that is the {zone} zone, however many of you play."
  fr: "{whom} : c’est la zone {zone}, quel que soit votre nombre."
say-who-plays:
  en: For the names, say who lays the card.
  fr: Pour avoir les noms, dites qui pose la carte.
is-in: {en: "Yes, the zone reaches {name}.", fr: "Oui, la zone atteint {name}."}
is-out: {en: "No, the zone does not reach {name}.", fr: "Non, la zone n’atteint pas {name}."}
not-one-card:
  en: "That is not enough to tell which."
  fr: "Cela ne suffit pas pour savoir laquelle."

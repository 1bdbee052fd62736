# The deck that the rulebook's articles describe, and that saves are written against. cards.yaml is
# laid over it, so that whatever someone edits there is known to be their own. Change only its
# wording, along with that of cards.yaml: the rest is on printed cards.
cards:
  - {number: 1, colour: yellow, role: collector, zone: neighbours}
  - {number: 2, colour: yellow, role: conjurer, zone: opposite}
  - {number: 3, colour: yellow, role: thief, zone: left}
  - {number: 4, colour: yellow, role: snoop, zone: distant}
  - {number: 5, colour: green, role: conjurer, zone: right}
  - {number: 6, colour: green, role: thief, zone: opposite}
  - {number: 7, colour: green, role: renovator, zone: everyone}
  - {number: 8, colour: green, role: seer, zone: left}
  - {number: 9, colour: blue, role: collector, zone: everyone}
  - {number: 10, colour: blue, role: conjurer, zone: distant}
  - {number: 11, colour: blue, role: snoop, zone: right}
  - {number: 12, colour: blue, role: seer, zone: neighbours}
  - {number: 13, colour: red, role: thief, zone: everyone}
  - {number: 14, colour: red, role: renovator, zone: distant}
  - {number: 15, colour: red, role: snoop, zone: opposite}
  - {number: 16, colour: red, role: seer, zone: right}
  - {number: 17, colour: wild, role: collector, zone: left}
  - {number: 18, colour: wild, role: renovator, zone: neighbours}
colours:
  yellow:
    name: {fr: Jaune, en: Yellow}
    ink: "#F2B92B"
    symbol: star
  green:
    name: {fr: Vert, en: Green}
    ink: "#3AAB7E"
    symbol: triangle
  blue:
    name: {fr: Bleu, en: Blue}
    ink: "#1C4590"
    symbol: square
  red:
    name: {fr: Rouge, en: Red}
    ink: "#C0392B"
    symbol: heart
  wild:
    name: {fr: Quadricolore, en: Wild}
roles:
  collector:
    name: {fr: Percepteur, en: Tax Collector}
    effect: {take: hands, to: pile, then: draw}
    text:
      fr: Chaque joueur de la zone met une carte de sa main dans la pioche. Mélangez, puis piochez.
      en: Each player in the zone puts a card from their hand in the draw pile. Shuffle, then draw.
  conjurer:
    name: {fr: Prestidigitateur, en: Conjurer}
    effect: {take: hand, to: hand, give_back: true}
    text:
      fr: Tirez une carte de la main d’un joueur de la zone, puis donnez-lui celle de votre choix.
      en: Take a card blind from the hand of a player in the zone, then give them any card you hold.
  thief:
    name: {fr: Voleur, en: Thief}
    effect: {take: district, to: hand}
    text:
      fr: Prenez en main une carte du quartier d’un joueur de la zone.
      en: Take into your hand a card from the district of a player in the zone.
  renovator:
    name: {fr: Rénovateur, en: Renovator}
    effect: {take: district, to: discard}
    text:
      fr: Envoyez à la défausse une carte du quartier d’un joueur de la zone.
      en: Discard a card from the district of a player in the zone.
  snoop:
    name: {fr: Fouineur, en: Snoop}
    effect: {take: discard, to: hand}
    text:
      fr: Sans zone, dès la pose, prenez en main la carte de votre choix dans la défausse.
      en: No zone needed. Take any card from the discard pile into your hand.
  seer:
    name: {fr: Voyant, en: Seer}
    effect: {take: pile, to: hand, among: 2}
    text:
      fr: Sans zone, dès la pose, piochez deux cartes. Gardez-en une, défaussez l’autre.
      en: No zone needed. Draw two cards, keep one and discard the other.
zones:
  neighbours:
    name: {fr: Voisins, en: Neighbours}
    text: {fr: Vos deux voisins, en: Both your neighbours}
    seats: {3: [1, 2], 4: [1, 3], 5: [1, 4], 6: [1, 5]}
  distant:
    name: {fr: Éloignés, en: Distant}
    text: {fr: Tous sauf vous et vos voisins, en: All but you and your neighbours}
    seats: {3: [], 4: [2], 5: [2, 3], 6: [2, 3, 4]}
  left:
    name: {fr: Gauche, en: Left}
    text: {fr: Les joueurs à votre gauche, en: The players on your left}
    seats: {3: [1], 4: [1], 5: [1, 2], 6: [1, 2]}
  right:
    name: {fr: Droite, en: Right}
    text: {fr: Les joueurs à votre droite, en: The players on your right}
    seats: {3: [2], 4: [3], 5: [3, 4], 6: [4, 5]}
  opposite:
    name: {fr: Soi et vis-à-vis, en: Self and opposite}
    text: {fr: Vous et ceux d’en face, en: You and whoever faces you}
    seats: {3: [0, 1, 2], 4: [0, 2], 5: [0, 2, 3], 6: [0, 3]}
  everyone:
    name: {fr: Tout le monde, en: Everyone}
    text: {fr: "Toute la table, vous compris", en: "The whole table, you included"}
    seats: {3: [0, 1, 2], 4: [0, 1, 2, 3], 5: [0, 1, 2, 3, 4], 6: [0, 1, 2, 3, 4, 5]}

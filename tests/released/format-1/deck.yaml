# Every key of format 1, in the spellings that it accepts.
format: 1
colours:
  red: {name: {fr: Brique, en: Brick}, ink: "#A33", symbol: star}
  jaune: {symbole: cœur, encre: "#E8B004"}
  wild: {name: Joker}
roles:
  Voleur:
    name: {fr: Cambrioleur}
    text: {fr: "Prenez une carte, sans bruit.", en: Take a card quietly.}
zones:
  distant:
    nom: Au loin
    texte: {en: Far away}
    seats: {3: [1], 6: []}
cards:
  - {number: 1, colour: yellow, role: collector, zone: neighbours}
  - {number: 2, color: Yellow, role: Conjurer, zone: Self and opposite}
  - {numéro: 3, couleur: jaune, rôle: cambrioleur, zone: gauche}
  - {number: 4, colour: green, role: snoop, zone: au loin}
  - {number: 5, colour: green, role: conjurer, zone: right}
  - {number: 6, colour: green, role: thief, zone: opposite}
  - {number: 7, colour: blue, role: renovator, zone: everyone}
  - {number: 8, colour: blue, role: seer, zone: left}
  - {number: 9, colour: blue, role: collector, zone: everyone}
  - {number: 010, colour: brique, role: conjurer, zone: distant}
  - {number: 11, colour: red, role: snoop, zone: right}
  - {number: 12, colour: red, role: seer, zone: neighbours}
  - {number: 40, colour: joker, role: thief, zone: everyone}

format: 1
players: [Zoé, 'No', '007', O'Neil]
first: 'No'
rules: {couples: sides, effects: optional, win: after_effects}
deck:
  cards:
    - {number: 1, colour: yellow, role: collector, zone: neighbours}
    - {number: 2, colour: yellow, role: conjurer, zone: opposite}
    - {number: 3, colour: yellow, role: thief, zone: left}
    - {number: 4, colour: green, role: snoop, zone: distant}
    - {number: 5, colour: green, role: conjurer, zone: right}
    - {number: 6, colour: green, role: thief, zone: opposite}
    - {number: 7, colour: blue, role: renovator, zone: everyone}
    - {number: 8, colour: blue, role: seer, zone: left}
    - {number: 9, colour: blue, role: collector, zone: everyone}
    - {number: 10, colour: red, role: conjurer, zone: distant}
    - {number: 11, colour: red, role: snoop, zone: right}
    - {number: 12, colour: red, role: seer, zone: neighbours}
    - {number: 40, colour: wild, role: thief, zone: everyone}
  zones:
    neighbours: {seats: {3: [1, 2], 4: [1, 3], 5: [1, 4], 6: [1, 5]}}
    distant: {name: {fr: Au loin, en: Au loin}, text: {fr: Tous sauf vous et vos voisins, en: Far away}, seats: {3: [1], 4: [2], 5: [2, 3], 6: []}}
    left: {seats: {3: [1], 4: [1], 5: [1, 2], 6: [1, 2]}}
    right: {seats: {3: [2], 4: [3], 5: [3, 4], 6: [4, 5]}}
    opposite: {seats: {3: [0, 1, 2], 4: [0, 2], 5: [0, 2, 3], 6: [0, 3]}}
    everyone: {seats: {3: [0, 1, 2], 4: [0, 1, 2, 3], 5: [0, 1, 2, 3, 4], 6: [0, 1, 2, 3, 4, 5]}}
  colours:
    yellow: {ink: '#E8B004', symbol: heart}
    red: {name: {fr: Brique, en: Brick}, ink: '#AA3333', symbol: star}
    wild: {name: {fr: Joker, en: Joker}}
  roles:
    thief: {name: {fr: Cambrioleur, en: Thief}, text: {fr: 'Prenez une carte, sans bruit.', en: Take a card quietly.}}
moves:
  - 'No': play 10 as zone
  - '007': play 5 as role
  - O'Neil: draw
  - Zoé: draw
  - 'No': play 2 as role
  - 'No': skip conjurer in distant
  - '007': draw
  - O'Neil: play 3 as zone
  - Zoé: play 1 as zone
  - 'No': discard 2
  - '007': play 8 as zone
  - '007': conjurer O'Neil in left
  - O'Neil: play 7 as role
  - O'Neil: renovator 1 in left
  - Zoé: play 40 as role
  - 'No': discard 10
  - '007': discard 5
  - O'Neil: play 4 as role
  - O'Neil: snoop 2
  - Zoé: play 12 as zone
  - Zoé: thief 7 in neighbours
  - position: {turn: 'No', districts: {Zoé: [40 as role, 12 as zone], '007': [8 as zone], O'Neil: [3 as zone, 4 as role]}, hands: {Zoé: 1, 'No': 0, '007': 1, O'Neil: 1}, discard: [1, 10, 5]}
  - 'No': draw
  - '007': discard 8
  - O'Neil: play 2 as zone
  - Zoé: discard 12
  - 'No': draw
  - '007': play 9 as role
  - O'Neil: discard 2
  - Zoé: play 7 as role
  - 'No': draw
  - '007': discard 9
  - O'Neil: discard 4
  - Zoé: discard 40
  - 'No': play 11 as role
  - 'No': snoop 9
  - '007': draw
  - O'Neil: draw
  - Zoé: discard 7
  - 'No': play 9 as role
  - '007': draw
  - O'Neil: discard 3
  - Zoé: draw
  - 'No': play 6 as zone
  - 'No': collector in opposite
  - '007': play 12 as role
  - '007': seer 5
  - O'Neil: draw
  - Zoé: play 2 as zone
  - 'No': discard 6
  - '007': play 8 as role

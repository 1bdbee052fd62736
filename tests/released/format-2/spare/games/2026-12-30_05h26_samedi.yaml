format: 1
players: [Zoé, Hugo, Léa]
first: Zoé
rules: {couples: sides, effects: mandatory, win: at_once}
deck:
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
  zones:
    neighbours: {seats: {3: [1, 2], 4: [1, 3], 5: [1, 4], 6: [1, 5]}}
    distant: {seats: {3: [], 4: [2], 5: [2, 3], 6: [2, 3, 4]}}
    left: {seats: {3: [1], 4: [1], 5: [1, 2], 6: [1, 2]}}
    right: {seats: {3: [2], 4: [3], 5: [3, 4], 6: [4, 5]}}
    opposite: {seats: {3: [0, 1, 2], 4: [0, 2], 5: [0, 2, 3], 6: [0, 3]}}
    everyone: {seats: {3: [0, 1, 2], 4: [0, 1, 2, 3], 5: [0, 1, 2, 3, 4], 6: [0, 1, 2, 3, 4, 5]}}
moves:
  - Zoé: play 1 as zone
  - Hugo: play 5 as zone
  - Léa: play 9 as zone
  - Zoé: play 2 as zone
  - Hugo: draw
  - Léa: draw
  - Zoé: draw
  - Hugo: play 6 as zone
  - Léa: play 10 as zone
  - Zoé: play 3 as zone

players: [Ana, Bob, Chloé, Dan]
moves:
  - position:
      turn: Bob
      hands: {Ana: 1, Bob: 2, Chloé: 2, Dan: 1}
      districts: {Ana: [1 as zone, 2 as zone], Bob: [3 as role], Chloé: [9 as zone, 10 as zone]}
      discard: [16]
  - Bob: play 8 as zone

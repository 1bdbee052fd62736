players: [Ana, Bob, Chloé]
moves:
  - Ana: play 3 as role
  - Bob: play 9 as role
  - Chloé: draw
  - Ana: play 8 as zone

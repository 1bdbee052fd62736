players: [Ana, Bob, Chloé]
moves:
  - Ana: draw
  - Bob: draw
  - Chloé: draw
  - Ana: draw

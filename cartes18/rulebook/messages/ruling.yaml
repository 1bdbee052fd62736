"yes": {en: "Yes", fr: Oui}
"no": {en: "No", fr: Non}
official: {en: game’s rule, fr: règle du jeu}
ours: {en: our ruling, fr: notre arbitrage}

latest-moves: {en: the latest moves, fr: les derniers coups}
no-moves: {en: Nobody has played yet., fr: Personne n’a encore joué.}
review: {en: review of the game, fr: analyse de la partie}
working: {en: The coach is going over your moves…, fr: Le coach repasse vos coups…}
play-on: {en: play on from here, fr: rejouer à partir d’ici}
next-moment: {en: next moment, fr: moment suivant}

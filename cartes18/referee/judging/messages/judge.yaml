this-game: {en: In this game., fr: Dans cette partie.}
"no": {en: "No. {reason}", fr: "Non. {reason}"}
asked-last: {en: The last move of this game., fr: Le dernier coup de cette partie.}
asked-threats:
  en: Who can win in this game, from what everyone has seen.
  fr: Qui peut gagner dans cette partie, d’après ce que tous ont vu.
asked-needs:
  en: What a player needs to win this game, from what everyone has seen.
  fr: Ce qu’il faut à un joueur pour gagner cette partie, d’après ce que tous ont vu.
asked-winner: {en: Who has won this game., fr: Qui a gagné cette partie.}
asked-contents: {en: What everyone can see in this game., fr: Ce que tous peuvent voir dans cette partie.}
asked-turn: {en: Whose turn it is in this game., fr: À qui de jouer dans cette partie.}
asked-options: {en: What can be done now in this game., fr: Ce qu’on peut faire maintenant dans cette partie.}
asked-where:
  en: Where a card is in this game, from what everyone has seen.
  fr: Où est une carte dans cette partie, d’après ce que tous ont vu.
too-much:
  en: "No verdict: the question describes too much at once. Keep the cards and the players that matter."
  fr: "Pas de verdict : la question décrit trop de choses à la fois. Gardez les cartes et les joueurs qui comptent."

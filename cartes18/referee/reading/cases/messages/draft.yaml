too-many-players:
  en: "No verdict: the question describes too many players. Keep those who matter, or give the game with --game."
  fr: "Pas de verdict : la question décrit trop de joueurs. Gardez ceux qui comptent, ou donnez la partie avec --game."
two-counts:
  en: "No verdict: it is not clear whether {counts:or} are playing."
  fr: "Pas de verdict : on ne sait pas si vous jouez à {counts:or}."
bad-count:
  en: "No verdict: the game is for {low} to {high} players."
  fr: "Pas de verdict : on joue de {low} à {high}."
not-listed:
  en: "No verdict: {name:quote} is not in the order of play as it was understood. List all the players, with commas."
  fr: "Pas de verdict : {name:quote} n’est pas dans l’ordre du jeu tel qu’il a été compris. Citez tous les joueurs, avec des virgules."

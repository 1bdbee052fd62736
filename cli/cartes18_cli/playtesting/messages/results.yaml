heading:
  en: "{games:,} {games:game|games} for each number of players, seed {seed}. Bots: {bots}."
  fr: "{games:,} {games:partie|parties} par nombre de joueurs, graine {seed}. Robots : {bots}."
side: {en: "{letter}: {variant}", fr: "{letter} : {variant}"}
variant: {en: "{deck}; {rules:,}.", fr: "{deck} ; {rules:,}."}
standard-deck: {en: Standard deck, fr: Jeu standard}
own-deck: {en: "Deck {code}", fr: "Jeu {code}"}
usual-rules: {en: usual rules, fr: règles habituelles}
setting: {en: "{rule:lower}: {setting}", fr: "{rule:lower} : {setting}"}
legend:
  en: A turn is one player's action. The true share of wins lies within ± that many points, with 95% confidence, so a smaller difference may be luck.
  fr: Un tour est l’action d’un joueur. Le ± donne la marge d’erreur d’une part de victoires, à 95 % de confiance ; un écart plus petit peut tenir au hasard.
players: {en: "{count} players", fr: "{count} joueurs"}
length: {en: Turns (median; 8 games in 10), fr: Tours (médiane ; 8 sur 10)}
turns: {en: "{median} ({low} to {high})", fr: "{median} (de {low} à {high})"}
unfinished: {en: "No winner after {turns:,} turns", fr: "Sans fin après {turns:,} tours"}
reshuffles: {en: Reshuffles, fr: Pioche refaite}
empty-piles: {en: Both piles run dry, fr: Pioche et défausse vides}
passes: {en: Someone must pass, fr: Quelqu’un doit passer}
games:
  en: "{count:,} {count:game|games} ({share:.1f}%)"
  fr: "{count:,} {count:partie|parties} ({share:.1f} %)"
per-game: {en: "{rate:.2f} a game", fr: "{rate:.2f} fois par partie"}
wins-by-seat: {en: Wins by seat, fr: Victoires par place}
first-seat: {en: "Player 1, who starts", fr: "Joueur 1, qui commence"}
seat: {en: "Player {seat}", fr: "Joueur {seat}"}
wins-by-colour: {en: Wins by colour, fr: Victoires par couleur}
wins-by-bot: {en: Wins by bot, fr: Victoires par robot}
share:
  en: "{share:4.1f}% ±{margin:.1f}"
  fr: "{share:4.1f} % ±{margin:.1f}"
effects: {en: Effects a game (and unused), fr: Effets par partie (et perdus)}
effect: {en: "{applied:.2f} ({unused:.2f})", fr: "{applied:.2f} ({unused:.2f})"}

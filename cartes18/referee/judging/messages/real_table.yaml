stranger: {en: "No verdict: {cause}", fr: "Pas de verdict : {cause}"}
name-them:
  en: "No verdict: call the players by their names."
  fr: "Pas de verdict : appelez les joueurs par leur nom."
no-game-over: {en: "No: the game is over, and {name} has won.", fr: "Non : la partie est finie, {name} a gagné."}
on-their-turn:
  en: On that player’s turn it would be allowed, as the table stands.
  fr: À son tour, ce serait permis, si la table reste ainsi.
by-laying:
  en: "{name} could by laying {cards:or}."
  fr: "{name} le pourrait en posant {cards:or}."

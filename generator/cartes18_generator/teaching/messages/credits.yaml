players: {en: "{low} to {high} players", fr: "{low} à {high} joueurs"}
age: {en: "age {age} and up", fr: "dès {age} {age:an|ans}"}
duration: {en: about 10 minutes, fr: environ 10 minutes}
author: {en: "A game by {author}", fr: "Un jeu signé {author}"}
link: {en: The game’s page, fr: La page du jeu}
site: {en: "Lessons, referee", fr: "Leçons, arbitre"}

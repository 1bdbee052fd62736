new-game: {en: new game, fr: nouvelle partie}
next-game: {en: next game, fr: partie suivante}
anonymous: {en: "Player {number}", fr: "Joueur {number}"}
up: {en: up, fr: monter}
down: {en: down, fr: descendre}
change: {en: change, fr: changer}
start: {en: start, fr: commencer}
next-name: {en: next, fr: suivant}
back: {en: back, fr: retour}
quit: {en: quit, fr: quitter}

about:
  en: 18 Cartes, a card game for 3 to 6 players. Type 'cartes18' and one of these commands.
  fr: 18 Cartes, un jeu de cartes pour 3 à 6 joueurs. Tapez « cartes18 » suivi de l’une de ces commandes.
more-help:
  en: "'cartes18 print --help' explains a command. En français : --lang fr."
  fr: "« cartes18 print --help » explique une commande. In English: --lang en."
command-print: {en: Print the cards and the rule sheet., fr: Imprimer les cartes et la règle du jeu.}
command-track: {en: Follow a game played with real cards., fr: Suivre une partie jouée avec de vraies cartes.}
command-ask: {en: Ask a question about the rules., fr: Poser une question de règle.}
command-rules: {en: Read the rulebook., fr: Lire les règles.}
command-zone: {en: See whom a zone reaches., fr: Voir qui est visé par une zone.}
command-check: {en: Check the moves of a game record., fr: Vérifier les coups d’une partie notée.}
command-cards: {en: "List the cards, or get a copy to edit.", fr: "Lister les cartes, ou en obtenir une copie à modifier."}
command-simulate: {en: Let bots playtest a deck., fr: Faire tester un jeu de cartes par des robots.}
command-box: {en: Print a tuck box., fr: Imprimer un étui.}
command-calibrate: {en: Align the backs with the fronts., fr: Aligner les dos sur les faces.}
command-export: {en: Make images for a print shop or Tabletop Simulator., fr: Créer des images pour un imprimeur ou Tabletop Simulator.}
no-command:
  en: no command {word:quote}; {hint}
  fr: pas de commande {word:quote} ; {hint}
interrupted: {en: Interrupted., fr: Interrompu.}
system:
  en: "cannot go on: {cause}"
  fr: "impossible de continuer : {cause}"

about:
  en: 18 Cartes, a card game for 3 to 6 players. Type 'cartes18' and one of these commands.
  fr: 18 Cartes, un jeu de cartes pour 3 à 6 joueurs. Tapez « cartes18 » suivi de l’une de ces commandes.
more-help:
  en: "'cartes18 print --help' explains a command. En français : --lang fr."
  fr: "« cartes18 print --help » explique une commande. In English: --lang en."
no-command:
  en: no command {word:quote}; {hint}
  fr: pas de commande {word:quote} ; {hint}

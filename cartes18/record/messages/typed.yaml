lines:
  en: each line under the moves was read as one move, whatever stands round the player's name.
  fr: chaque ligne de la liste des coups a été lue comme un coup, quoi qu’il y ait autour du nom.
heading:
  en: "{text:quote} was taken for a heading among the moves, and passed over."
  fr: "{text:quote} a été pris pour un intertitre parmi les coups, et ignoré."
no-moves-key:
  en: "the moves were taken to start here, as no line says 'moves:'."
  fr: "les coups ont été lus à partir d’ici, faute d’une ligne « coups : »."
hash:
  en: "a # before a digit was read as part of the move. To start a comment, put a space after it."
  fr: "un # suivi d’un chiffre a été lu comme une partie du coup. Pour ouvrir un commentaire, faites-le suivre d’une espace."
players-example: {en: "players: [Ana, Bob, Chloé]", fr: "joueurs: [Ana, Bob, Chloé]"}

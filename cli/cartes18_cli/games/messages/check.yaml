summary: {en: Check the moves of a game record., fr: Vérifier les coups d’une partie notée.}
help:
  en: |-
    Check that every move of these game records is legal. For the first one that is not, show the line, the rule that decides and the table at that moment.
    Exit status: 0 if all is legal, 1 for an illegal move, 2 for a file that cannot be used.
  fr: |-
    Vérifie que chaque coup de ces parties notées est permis. Pour le premier qui ne l’est pas, montre la ligne, la règle qui tranche et la table à ce moment-là.
    Code de sortie : 0 si tout est permis, 1 pour un coup interdit, 2 pour un fichier inutilisable.
--replay:
  en: Tell the game move by move.
  fr: Raconter la partie coup par coup.
legal:
  en: "{file}: every move is legal ({count} {count:move|moves})."
  fr: "{file} : tous les coups sont permis ({count} {count:coup|coups})."
illegal:
  en: "{file}, line {line}: move {move} is illegal."
  fr: "{file}, ligne {line} : le coup {move} est interdit."
table-before:
  en: "The table before that move:"
  fr: "La table avant ce coup :"
missing-file:
  en: "Name the game record to check, as in: cartes18 check game.yaml."
  fr: "Indiquez le fichier de la partie à vérifier, par exemple : cartes18 check partie.yaml."

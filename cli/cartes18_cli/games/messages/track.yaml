summary: {en: Follow a game played with real cards., fr: Suivre une partie jouée avec de vraies cartes.}
help:
  en: |-
    Follow a game played with real cards: enter each move, and see the table, the effects and the rules.
    Every move is saved at once. FILE is resumed if it exists, and created if not; without it, games are kept in your data folder.
  fr: |-
    Suit une partie jouée avec de vraies cartes : saisissez chaque coup, et voyez la table, les effets et les règles.
    Chaque coup est enregistré aussitôt. FILE est repris s’il existe, et créé sinon ; sans lui, les parties vont dans votre dossier de données.
--players:
  en: The names, in order of play. Skips the set-up screen; the first one starts.
  fr: Les noms, dans l’ordre du jeu. Évite l’écran de mise en place ; le premier commence.
no-terminal:
  en: The tracker needs a terminal. Run it in a terminal window, without a pipe or a redirection; to check a saved game from a script, use 'cartes18 check'.
  fr: Le suivi de partie a besoin d’un terminal. Lancez-le dans une fenêtre de terminal, sans tube ni redirection ; pour vérifier une partie depuis un script, utilisez « cartes18 check ».

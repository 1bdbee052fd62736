no-terminal:
  en: This command needs a terminal. Run it in a terminal window, without a pipe or a redirection.
  fr: Cette commande a besoin d’un terminal. Lancez-la dans une fenêtre de terminal, sans tube ni redirection.
unfinished:
  en: "'cartes18 play' goes on with this game. Its moves are in {file}"
  fr: "« cartes18 play » reprend cette partie. Ses coups sont dans {file}"
record:
  en: Until the next game, the moves of this one are in {file}
  fr: Jusqu’à la prochaine partie, les coups de celle-ci sont dans {file}

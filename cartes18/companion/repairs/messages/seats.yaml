no-fit:
  en: "Move {number} cannot have been made with these seats, so nothing was changed. {reason}"
  fr: "Avec ces places, le coup {number} est impossible ; rien n’a donc été modifié. {reason}"
has-played:
  en: "{name} has taken part in the game. If they have gone, say that a player leaves."
  fr: "{name} a pris part à la partie. Pour un départ, indiquez plutôt qu’un joueur s’en va."

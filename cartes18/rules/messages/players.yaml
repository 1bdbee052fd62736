count:
  en: the game takes {low} to {high} players, not {count}.
  fr: le jeu se joue de {low} à {high} joueurs, pas à {count}.
commas: {en: Separate the names with commas., fr: Séparez les noms par des virgules.}
long:
  en: the name {name:quote} is over the limit of {limit} characters. Shorten it.
  fr: le nom {name:quote} dépasse la limite de {limit} caractères. Raccourcissez-le.
blank:
  en: a player has no name. Give one.
  fr: un joueur n’a pas de nom. Donnez-lui-en un.
control:
  en: the name {name:quote} holds a character that cannot be shown. Remove it.
  fr: le nom {name:quote} contient un caractère qui ne peut pas s’afficher. Supprimez-le.
twins:
  en: "{other:quote} and {name:quote} are the same name. Add an initial to one of them."
  fr: "{other:quote} et {name:quote} sont le même nom. Ajoutez une initiale à l’un des deux."
unknown:
  en: no player {name:quote}; {hint}
  fr: pas de joueur {name:quote} ; {hint}
which:
  en: "{name:quote} may be {names:or}. Type the name with its accents."
  fr: "{name:quote} peut désigner {names:or}. Tapez le nom avec ses accents."

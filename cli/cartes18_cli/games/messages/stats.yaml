summary: {en: Count games and wins across evenings., fr: Compter les parties et les victoires.}
help:
  en: |-
    Count each player's games and wins, by colour and by number of players.
    It reads every game that you have tracked, or only the records and folders that you name.
  fr: |-
    Compte les parties et les victoires de chacun, par couleur et par nombre de joueurs.
    Lit toutes les parties que vous avez suivies, ou seulement les fichiers et dossiers indiqués.
damaged:
  en: this record is damaged, and counts only up to the fault. `cartes18 check` says where that is.
  fr: ce fichier est abîmé, et ne compte que jusqu’à l’erreur. `cartes18 check` dit où elle est.

summary: {en: Let bots playtest a deck., fr: Faire tester un jeu de cartes par des robots.}
help:
  en: |-
    Let bots play many games, and see what a deck and its house rules do: how long a game lasts, which seats and colours win, and how often each role takes effect.
    To compare your deck with the standard one: cartes18 simulate --versus-deck my.yaml
  fr: |-
    Fait jouer de nombreuses parties à des robots, pour voir ce que donnent un jeu de cartes et ses règles maison : durée d’une partie, places et couleurs gagnantes, fréquence de chaque effet.
    Pour comparer votre jeu au jeu standard : cartes18 simulate --versus-deck mon-jeu.yaml
--players:
  en: The number of players, or several such as 4,6 or 3-5. By default, 3 to 6.
  fr: Le nombre de joueurs, ou plusieurs comme 4,6 ou 3-5. Par défaut, de 3 à 6.
--games:
  en: Games for each number of players (1000).
  fr: Le nombre de parties pour chaque nombre de joueurs (1000).
--seed:
  en: Another seed deals other games; the same one gives the same figures (1).
  fr: Une autre graine donne d’autres parties ; la même redonne les mêmes chiffres (1).
--bots:
  en: "Who plays: sensible (the default), random, or the levels easy, medium and strong (which is slow). In a list such as sensible,random the last fills the other seats."
  fr: "Qui joue : sensible (robot avisé, par défaut), random (au hasard), ou les niveaux easy (facile), medium (moyen) et strong (fort, mais lent). Dans une liste comme sensible,random, le dernier occupe les autres places."
--versus-deck:
  en: A second deck file, to show side by side.
  fr: Un second fichier de cartes, à comparer côte à côte.
--versus-rule:
  en: A house rule to change on the second side; repeat it for several.
  fr: Une règle maison à changer du second côté ; répétez l’option pour en changer plusieurs.
--save:
  en: Save games in this folder, as records for 'cartes18 check --replay'.
  fr: Enregistrer des parties dans ce dossier, à relire avec « cartes18 check --replay ».
--save-count:
  en: How many games of each table to save (20).
  fr: Le nombre de parties à enregistrer pour chaque table (20).
--cores:
  en: How many processor cores to use. By default, all.
  fr: Le nombre de cœurs du processeur à utiliser. Par défaut, tous.
playing: {en: Playing, fr: Parties en cours}
too-many-bots:
  en: --bots names {bots} bots for {players} players. Name fewer, or raise --players.
  fr: --bots nomme {bots} robots pour {players} joueurs. Nommez-en moins, ou augmentez --players.
saved:
  en: "{count} {count:game is|games are} saved in {folder}."
  fr: "{count} {count:partie est enregistrée|parties sont enregistrées} dans {folder}."

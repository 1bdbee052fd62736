summary: {en: Play alone against bots., fr: Jouer en solo contre des robots.}
help:
  en: |-
    Play against two to five bots, with hints on request and a review at the end.
    The game is saved at every move, and the same command goes on with it. It counts in no score of your real table.
  fr: |-
    Joue contre deux à cinq robots, avec des conseils à la demande et une analyse à la fin.
    La partie est enregistrée à chaque coup, et la même commande la reprend. Elle ne compte dans aucun score de votre vraie table.
--players:
  en: How many play, you included, from 3 to 6. By default 4.
  fr: Le nombre de joueurs, vous compris, de 3 à 6. Par défaut 4.
--bots:
  en: "easy (the default), medium or strong: one level for all, or one for each bot."
  fr: "easy (facile, par défaut), medium (moyen) ou strong (fort) : un niveau pour tous, ou un par robot."
--seed:
  en: The same number deals the same cards.
  fr: Le même nombre distribue les mêmes cartes.
one-each:
  en: these are {count} levels, and {players} players means {bots} bots. Give one level, or {bots}.
  fr: cela fait {count} niveaux, or à {players} joueurs il y a {bots} robots. Donnez un niveau, ou {bots}.
too-many:
  en: the table has room for {most} bots at most.
  fr: la table a de la place pour {most} robots au plus.

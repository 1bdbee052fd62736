no-entry: {en: "There is no move {number}.", fr: "Il n’y a pas de coup {number}."}
title-change: {en: "changing move {number}", fr: "modification du coup {number}"}
title-insert: {en: "inserting before move {number}", fr: "insertion avant le coup {number}"}
title-remove: {en: "removing move {number}", fr: "suppression du coup {number}"}
played: {en: "'{name}: {move}'", fr: "« {name} : {move} »"}
a-position: {en: the corrected table, fr: la table corrigée}
enter-instead:
  en: Enter what really happened, instead of {entry}. The later moves will be replayed.
  fr: Saisissez ce qui remplace {entry}. Les coups suivants seront rejoués.
enter-before:
  en: Enter the move that was missed before {entry}. The later moves will be replayed.
  fr: Saisissez le coup oublié avant {entry}. Les coups suivants seront rejoués.
conflict:
  en: "{entry} no longer fits. {reason}"
  fr: "{entry} ne convient plus. {reason}"
follow-turn: {en: shift the moves to the right players, fr: décaler les joueurs}
drop-one: {en: drop it, fr: le supprimer}
drop-all: {en: "drop all {count} left", fr: "supprimer les {count} restants"}
or-enter:
  en: Or enter a move that was missed here. Nothing has been changed yet.
  fr: Ou saisissez un coup oublié ici. Rien n’est encore modifié.

summary: {en: Print a tuck box., fr: Imprimer un étui.}
help:
  en: Write a tuck box to cut out, fold and glue, sized for your cards.
  fr: Écrit un étui à découper, plier et coller, à la taille de vos cartes.
--output:
  en: The file to write; box.pdf by default.
  fr: Le fichier à écrire ; box.pdf par défaut.
--cards:
  en: "What goes in it: bare cards (the default), sleeved ones, or those of 'print --layout fold', which are thicker."
  fr: "Ce qu’il contient : des cartes nues (bare, par défaut), sous protège-cartes (sleeved), ou celles de « print --layout fold », plus épaisses (folded)."
--copies:
  en: Make room for N decks.
  fr: Prévoir la place de N jeux.
--aids:
  en: Make room for the player aid, once or N times.
  fr: Prévoir la place de l’aide de jeu, une fois ou N fois.
--paper:
  en: The paper, as for 'cartes18 print'.
  fr: Le papier, comme pour « cartes18 print ».
--margin:
  en: The edge that your printer cannot reach, in millimetres.
  fr: Le bord que votre imprimante n’atteint pas, en millimètres.
--low-ink:
  en: Line drawings on white.
  fr: Des dessins au trait sur fond blanc.
cards-bare: {en: "{count} bare cards", fr: "{count} cartes nues"}
cards-sleeved: {en: "{count} sleeved cards", fr: "{count} cartes sous protège-cartes"}
cards-folded: {en: "{count} folded cards", fr: "{count} cartes pliées"}
wrote:
  en: "Wrote {file}: a box of {width:g} × {height:g} × {depth:g} mm, for {cards}."
  fr: "{file} est prêt : un étui de {width:g} × {height:g} × {depth:g} mm, pour {cards}."
how:
  en: Print it on thick {paper} paper, at actual size (100%). The steps are on the sheet.
  fr: Imprimez-le sur du papier {paper} épais, en taille réelle (100 %). Le montage est expliqué sur la feuille.

summary: {en: Print the rules as a leaflet for the box., fr: Imprimer la règle en dépliant pour l’étui.}
help:
  en: Write the rules on one side of one sheet. Trimmed, folded and cut once, it makes eight pages the size of a card.
  fr: Écrit la règle sur le recto d’une seule feuille. Découpée, pliée et fendue d’un coup de ciseaux, elle donne huit pages de la taille d’une carte.
--output:
  en: The file to write; leaflet.pdf by default.
  fr: Le fichier à écrire ; leaflet.pdf par défaut.
--paper:
  en: The paper, as for 'cartes18 print'.
  fr: Le papier, comme pour « cartes18 print ».
--margin:
  en: The edge that your printer cannot reach, in millimetres.
  fr: Le bord que votre imprimante n’atteint pas, en millimètres.
--low-ink:
  en: Line drawings on white.
  fr: Des dessins au trait sur fond blanc.
wrote:
  en: Wrote {file}. Print it on one side of ordinary {paper} paper, at actual size (100%). The folds are drawn on the sheet.
  fr: "{file} est prêt. Imprimez-le en recto seul sur du papier {paper} ordinaire, en taille réelle (100 %). Le pliage est dessiné sur la feuille."

summary: {en: Print the cards and the rule sheet., fr: Imprimer les cartes et la règle du jeu.}
help:
  en: |-
    Write the cards, then the rule sheet, to a PDF for your printer.
    Lengths are in millimetres, unless you add cm or in.
  fr: |-
    Écrit les cartes, puis la règle du jeu, dans un PDF à imprimer.
    Les longueurs sont en millimètres, sauf si vous ajoutez cm ou in.
--output:
  en: The file to write; deck.pdf by default.
  fr: Le fichier à écrire ; deck.pdf par défaut.
--paper:
  en: a4, letter, a3, legal, a5, tabloid, or a size such as 200x280. By default Letter in the US and Canada, else A4.
  fr: a4, letter, a3, legal, a5, tabloid, ou un format comme 200x280. Par défaut, Letter aux États-Unis et au Canada, sinon A4.
--layout:
  en: "fronts (the default): faces only, for sleeves. duplex: backs on the other side of the sheet. fold: faces and backs on one side, to fold and glue. single: one card a page, for a print shop."
  fr: "fronts (par défaut) : les faces seules, pour des protège-cartes. duplex : les dos au verso. fold : faces et dos du même côté, à plier et coller. single : une carte par page, pour un imprimeur."
--low-ink:
  en: Line drawings on white. They play in black and white too.
  fr: Des dessins au trait sur fond blanc, jouables aussi en noir et blanc.
--only:
  en: Only these cards, such as 3,7 or 1-4 or "red thief", to replace lost ones.
  fr: Seulement ces cartes, par exemple 3,7 ou 1-4 ou "voleur rouge", pour remplacer des cartes perdues.
--copies:
  en: Print N decks. Each gets a small letter, to sort them again.
  fr: Imprimer N jeux. Chacun porte une petite lettre, pour les retrier.
--aids:
  en: Add the player aid (the turn, the zones and the roles), once or N times.
  fr: Ajouter l’aide de jeu (le tour, les zones et les rôles), une fois ou N fois.
--rule-sheet:
  en: Add the rule sheet, or leave it out. It is there by default, except with --only or --layout single.
  fr: Ajouter la règle du jeu, ou l’omettre. Elle y est par défaut, sauf avec --only ou --layout single.
--margin:
  en: The edge that your printer cannot reach; 6.35 by default. 6x15 is 6 at the sides and 15 at the top and bottom.
  fr: Le bord que votre imprimante n’atteint pas ; 6,35 par défaut. 6x15 donne 6 sur les côtés et 15 en haut et en bas.
--bleed:
  en: Spare picture round each card, which forgives a crooked cut. None by default, or 3 with --layout single.
  fr: Le fond perdu autour de chaque carte, qui pardonne une coupe de travers. Aucun par défaut, ou 3 avec --layout single.
--flip:
  en: For duplex, the edge on which the sheet is turned; long by default.
  fr: "Pour duplex, le bord sur lequel la feuille se retourne : long (par défaut) ou short (court)."
--back-offset:
  en: For duplex, move the backs X to the right and Y down, as you look at them. 'cartes18 calibrate' finds both numbers.
  fr: Pour duplex, décaler les dos de X vers la droite et de Y vers le bas, vus du verso. « cartes18 calibrate » donne ces deux nombres.
--watch:
  en: Write the PDF again each time the deck file is saved.
  fr: Réécrire le PDF à chaque enregistrement du fichier de cartes.
duplex-only:
  en: "{option} is for printing on both sides. Add --layout duplex."
  fr: "{option} sert à imprimer en recto verso. Ajoutez --layout duplex."
wrote:
  en: "Wrote {file}: {contents}."
  fr: "{file} est prêt : {contents}."
sheets:
  en: "{cards} {cards:card|cards} on {sheets} {sheets:sheet|sheets} of {paper}"
  fr: "{cards} {cards:carte|cartes} sur {sheets} {sheets:feuille|feuilles} {paper}"
pages:
  en: "{cards} {cards:card|cards} on {pages} pages of {size}"
  fr: "{cards} {cards:carte|cartes} sur {pages} pages de {size}"
and-rules:
  en: "{cards}, then the rules on {pages} {pages:page|pages}"
  fr: "{cards}, puis la règle du jeu sur {pages} {pages:page|pages}"
edge-long: {en: long edge, fr: bord long}
edge-short: {en: short edge, fr: bord court}
how-fronts:
  en: Print on one side of thick paper, and cut from cross to cross. For backs, see --layout.
  fr: Imprimez en recto seul sur du papier épais, et coupez de croix en croix. Pour des dos, voir --layout.
how-duplex:
  en: Print on both sides, turning on the {edge}, and cut from the front, from cross to cross. If the backs are off, run 'cartes18 calibrate'.
  fr: Imprimez en recto verso, en retournant sur le {edge}, et coupez côté face, de croix en croix. Si les dos sont décalés, lancez « cartes18 calibrate ».
how-fold:
  en: Print on one side. Fold on the dashed line with the pictures outside, glue, let it dry flat, then cut from cross to cross.
  fr: Imprimez en recto seul. Pliez sur les pointillés, dessins à l’extérieur, collez, laissez sécher à plat, puis coupez de croix en croix.
how-single:
  en: "Tell the print shop: cards of {card} with {bleed:g} mm of bleed, each front followed by its back."
  fr: "À dire à l’imprimeur : des cartes de {card} avec {bleed:g} mm de fond perdu, chaque face suivie de son dos."
actual-size:
  en: Choose actual size (100%), not "fit to page", and check the ruler on the sheet.
  fr: Choisissez la taille réelle (100 %), sans ajuster à la page, et vérifiez la réglette imprimée.
code:
  en: These cards bear the code {code}, since they are not the standard deck.
  fr: Ces cartes portent le code {code}, car ce n’est pas le jeu standard.
many-cards:
  en: drawing {cards:,} cards takes a while. Ctrl+C stops.
  fr: dessiner {cards:,} cartes prend un moment. Ctrl+C pour arrêter.
drawing: {en: Drawing the cards, fr: Dessin des cartes}

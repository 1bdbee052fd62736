title: {en: Print the game, fr: Imprimer le jeu}
preview: {en: Preview of the first sheet, fr: Aperçu de la première feuille}
download: {en: Download the PDF, fr: Télécharger le PDF}

language: {en: "In which language?", fr: "Dans quelle langue ?"}
language-fr: {en: Français, fr: Français}
language-en: {en: English, fr: English}
paper: {en: "Which paper?", fr: "Quel papier ?"}
printer: {en: "Which printer?", fr: "Quelle imprimante ?"}
printer-one-side: {en: It prints on one side, fr: Elle imprime en recto seul}
printer-long: {en: "Both sides, turning on the long edge", fr: "Recto verso, par le bord long"}
printer-short: {en: "Both sides, turning on the short edge", fr: "Recto verso, par le bord court"}
printer-shop: {en: A print shop will do it, fr: Un imprimeur s’en charge}
backs: {en: "A picture on the backs?", fr: "Un dessin au dos ?"}
backs-none: {en: "No, plain backs: the quickest", fr: "Non, des dos blancs : le plus rapide"}
backs-printed: {en: "Yes", fr: "Oui"}
ink: {en: "How much ink?", fr: "Combien d’encre ?"}
ink-full: {en: Full colour, fr: Pleine couleur}
ink-low: {en: As little as possible, fr: Le moins possible}
more: {en: More choices, fr: Autres choix}
margins: {en: "Does your printer cut off the edge?", fr: "Votre imprimante rogne-t-elle le bord ?"}
margins-usual: {en: "No", fr: "Non"}
margins-wide: {en: "Yes: leave wider margins", fr: "Oui : laisser de plus grandes marges"}
aids: {en: "Add a player aid?", fr: "Ajouter une aide de jeu ?"}
aids-no: {en: "No", fr: "Non"}
aids-yes: {en: "Yes", fr: "Oui"}

count: {en: "{cards} cards, {each} a sheet, then the rules.", fr: "{cards} cartes, {each} par feuille, puis les règles."}
count-shop: {en: "{cards} cards, one a page, without the rules.", fr: "{cards} cartes, une par page, sans la règle du jeu."}
how-fronts-plain:
  en: Print on one side of thick paper, and cut from cross to cross.
  fr: Imprimez en recto seul sur du papier épais, et coupez de croix en croix.
how-duplex:
  en: Print on both sides, and cut from the front, from cross to cross.
  fr: Imprimez en recto verso, et coupez côté face, de croix en croix.
how-duplex-plain:
  en: "Print on both sides: a blank page follows each sheet of cards. Cut from cross to cross."
  fr: "Imprimez en recto verso : une page blanche suit chaque feuille de cartes. Coupez de croix en croix."
how-fold:
  en: Fold on the dashed line, glue, let it dry flat, then cut.
  fr: Pliez sur les pointillés, collez, laissez sécher à plat, puis coupez.
how-single:
  en: Each front is followed by its back, with {bleed:g} mm of bleed.
  fr: Chaque face est suivie de son dos, avec {bleed:g} mm de fond perdu.
how-single-plain:
  en: Fronts only, with {bleed:g} mm of bleed.
  fr: Les faces seules, avec {bleed:g} mm de fond perdu.
actual-size: {en: Choose actual size (100%)., fr: Choisissez la taille réelle (100 %).}

own-deck: {en: Your own deck, fr: Votre propre jeu}
own-deck-detail:
  en: A deck file, or a spreadsheet of the cards. For a deck with pictures, use the command line.
  fr: Un fichier de jeu, ou la liste des cartes dans un tableur. Pour un jeu avec des images, passez par la ligne de commande.
using: {en: "These cards: {deck}.", fr: "Ces cartes : {deck}."}
usual-deck: {en: Back to the table's deck, fr: Revenir au jeu de la table}

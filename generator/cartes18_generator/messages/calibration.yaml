title: {en: Aligning the backs, fr: Aligner les dos}
heading: {en: "Aligning the backs: {side}", fr: "Aligner les dos : {side}"}
this-sheet: {en: the alignment sheet, fr: la feuille de réglage}
front: {en: front, fr: recto}
back: {en: back, fr: verso}
edge-long: {en: long edge, fr: bord long}
edge-short: {en: short edge, fr: bord court}
front-steps:
  en: Print both pages on one sheet of thin paper, at actual size (100%), turning on the {edge} as you will for the cards. Then turn the sheet over.
  fr: Imprimez les deux pages sur une même feuille de papier fin, en taille réelle (100 %), en retournant sur le {edge} comme pour les cartes. Puis regardez le verso.
back-steps:
  en: Hold the sheet against a window, this side towards you. Find the X dash and the Y dash that lie best on the cross showing through. If they read X = 1.5 and Y = -2, print your cards with {flags}
  fr: Tenez la feuille contre une vitre, ce côté vers vous. Cherchez le tiret X et le tiret Y qui tombent le mieux sur la croix vue par transparence. Si vous lisez X = 1.5 et Y = -2, imprimez vos cartes avec {flags}

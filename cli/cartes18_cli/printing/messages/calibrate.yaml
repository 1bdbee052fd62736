summary: {en: Align the backs with the fronts., fr: Aligner les dos sur les faces.}
help:
  en: Write a test sheet to print on both sides. Against a window, it shows the two numbers to give to 'cartes18 print --layout duplex --back-offset X,Y'.
  fr: Écrit une feuille d’essai à imprimer en recto verso. Contre une vitre, on y lit les deux nombres à donner à « cartes18 print --layout duplex --back-offset X,Y ».
--output:
  en: The file to write; calibration.pdf by default.
  fr: Le fichier à écrire ; calibration.pdf par défaut.
--paper:
  en: The paper that you will use for the cards.
  fr: Le papier qui servira pour les cartes.
--margin:
  en: The edge that your printer cannot reach, in millimetres.
  fr: Le bord que votre imprimante n’atteint pas, en millimètres.
--flip:
  en: The edge on which the sheet is turned; long by default.
  fr: "Le bord sur lequel la feuille se retourne : long (par défaut) ou short (court)."
--back-offset:
  en: "Check numbers that you have found: the dashes are centred on them."
  fr: "Vérifier des nombres déjà trouvés : les tirets sont centrés dessus."
wrote:
  en: Wrote {file}. Print it on both sides of one sheet of {paper}, at actual size (100%), and follow the steps on it.
  fr: "{file} est prêt. Imprimez-le en recto verso sur une feuille {paper}, en taille réelle (100 %), et suivez ses indications."

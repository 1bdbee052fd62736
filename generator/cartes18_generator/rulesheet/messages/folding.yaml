step-1:
  en: Trim along the frame. Crease every line, then open the sheet.
  fr: Découpez le cadre. Marquez tous les plis, puis rouvrez la feuille.
step-2:
  en: Fold the short ends together, and cut the thick line from the fold.
  fr: Pliez petit côté sur petit côté, et coupez le trait épais depuis le pli.
step-3:
  en: Open it, fold it lengthwise with the print outside, and push the ends in.
  fr: Rouvrez, pliez dans la longueur, texte dehors, et poussez les deux bouts.
step-4:
  en: It makes a cross. Close the pages, with the cover in front.
  fr: Ça fait une croix. Refermez les pages, la couverture devant.

title: {en: Leaflet, fr: Dépliant}
this-leaflet: {en: the leaflet, fr: le dépliant}
how-to-play: {en: How to play, fr: Règle du jeu}
steps:
  en: "1. Trim along the frame and crease every line. 2. Fold the short ends together, and cut the thick line from the fold. 3. Open, then fold the long edges together, print outside. 4. Push the ends inwards until the slit opens and makes a cross, and close the pages with the cover in front."
  fr: "1. Découpez le cadre et marquez tous les plis. 2. Pliez petit côté sur petit côté, et coupez le trait épais depuis le pli. 3. Dépliez, puis pliez dans la longueur, texte à l’extérieur. 4. Poussez les deux bouts vers le centre jusqu’à former une croix, et refermez les pages, couverture devant."

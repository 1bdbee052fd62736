pale:
  en: "the ink of {name} ({ink}) is too pale to show well on white paper. Choose a deeper one."
  fr: "l’encre de la couleur {name} ({ink}) est trop pâle pour bien se voir sur du papier blanc. Choisissez-en une plus soutenue."
close:
  en: "the inks of {names} ({inks}) are too close to tell apart. Make one lighter or darker."
  fr: "les encres des couleurs {names} ({inks}) sont trop proches pour se distinguer. Éclaircissez ou foncez l’une des deux."
blurred:
  en: "the picture {name:quote} will print blurred, at {dpi} dpi. One {times} times as wide would be sharp."
  fr: "l’image {name:quote} sera floue à l’impression, à {dpi} ppp. Une image {times} fois plus large serait nette."

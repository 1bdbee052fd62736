line:
  en: line {line}
  fr: ligne {line}
cell:
  en: line {line}, cell {cell}
  fr: ligne {line}, cellule {cell}
located:
  en: "{place:,}: {cause}"
  fr: "{place:,} : {cause}"
no-language:
  en: there are no messages in {lang:quote}; ask for 'fr' or 'en'.
  fr: il n’y a pas de messages en {lang:quote} ; demandez « fr » ou « en ».
note:
  en: "Note: {text}"
  fr: "Remarque : {text}"

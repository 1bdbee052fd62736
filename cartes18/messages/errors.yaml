line:
  en: line {line}
  fr: ligne {line}
located:
  en: "{place:,}: {cause}"
  fr: "{place:,} : {cause}"

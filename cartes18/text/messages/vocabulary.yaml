did-you-mean:
  en: did you mean {word:quote}?
  fr: vouliez-vous dire {word:quote} ?
choose-from:
  en: write {choices:or}.
  fr: écrivez {choices:or}.

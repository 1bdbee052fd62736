interrupted: {en: Interrupted., fr: Interrompu.}
system:
  en: "cannot go on: {cause}"
  fr: "impossible de continuer : {cause}"

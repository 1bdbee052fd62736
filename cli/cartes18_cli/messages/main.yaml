interrupted: {en: Interrupted., fr: Interrompu.}
system:
  en: "cannot go on: {cause}"
  fr: "impossible de continuer : {cause}"
failed:
  en: "The program failed, through no fault of yours. {where}"
  fr: "Le programme a eu un problème, vous n’y êtes pour rien. {where}"

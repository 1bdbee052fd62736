no-effect: {en: It sets off no effect., fr: Cela ne déclenche aucun effet.}
sets-off: {en: "Effect to apply: {effect}.", fr: "Effet à appliquer : {effect}."}
on-one:
  en: "Effect to apply: {effect}, on {names:or}."
  fr: "Effet à appliquer : {effect}, sur {names:or}."
on-all:
  en: "Effect to apply: {effect}, on {names}."
  fr: "Effet à appliquer : {effect}, sur {names}."
would-wait:
  en: "{effect} is set off too, but cannot be applied yet: {reason}."
  fr: "L’effet {effect} est déclenché aussi, mais reste impossible pour l’instant : {reason}."

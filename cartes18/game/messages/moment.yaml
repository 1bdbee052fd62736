was-lost:
  en: "{effect} was lost: {reason}."
  fr: "L’effet {effect} est perdu : {reason}."
ambiguous:
  en: "this move fits more than one waiting effect. Add its zone: {choices:or}."
  fr: "ce coup convient à plusieurs effets en attente. Précisez sa zone : {choices:or}."

role: {en: ROLE, fr: RÔLE}
zone: {en: ZONE, fr: ZONE}
you: {en: you, fr: vous}
reached: {en: target, fr: visé}
nobody: {en: nobody, fr: personne}
any-colour: {en: "any\ncolour", fr: "toutes\ncouleurs"}

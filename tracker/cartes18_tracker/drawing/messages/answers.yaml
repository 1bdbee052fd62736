legal: {en: ✓ Allowed, fr: ✓ Permis}
illegal: {en: ✗ Not allowed, fr: ✗ Interdit}
not-recorded: {en: only tried, fr: simple essai}
unused: {en: "Words not used: {words:,}", fr: "Mots laissés de côté : {words:,}"}

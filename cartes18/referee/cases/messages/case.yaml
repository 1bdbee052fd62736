with: {en: "with {givens}, {outcome}", fr: "avec {givens}, {outcome}"}
among: {en: "at a table of {count}, {outcome}", fr: "à {count} joueurs, {outcome}"}

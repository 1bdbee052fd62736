holds: {en: "has {cards}", fr: "a {cards}"}
among: {en: "among {cards}", fr: "parmi {cards}"}
never: {en: "not {cards}", fr: "pas {cards}"}
nothing-proved: {en: nothing known, fr: rien de sûr}
card: {en: "#{card}", fr: "le {card}"}

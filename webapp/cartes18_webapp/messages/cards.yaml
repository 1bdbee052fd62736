title: {en: "Card {number} · {colour}", fr: "Carte {number} · {colour}"}
described-whole: {en: "{number}, {colour}, {role}, {zone}", fr: "{number}, {colour}, {role}, {zone}"}
described-role: {en: "{number}, {colour}, as a role: {role}", fr: "{number}, {colour}, en rôle : {role}"}
described-zone: {en: "{number}, {colour}, as a zone: {zone}", fr: "{number}, {colour}, en zone : {zone}"}
sets-off: {en: "sets off {effects}", fr: "déclenche {effects}"}
can-be-chosen: {en: can be chosen, fr: peut être choisie}
not-offered: {en: not possible now (says why), fr: impossible maintenant (dit pourquoi)}

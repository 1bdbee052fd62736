full: {en: A full district takes no more cards., fr: Un quartier plein ne reçoit plus de carte.}
wins: {en: This district has three cards of one colour., fr: Ce quartier a trois cartes d’une couleur.}
no-win: {en: This district does not win., fr: Ce quartier ne gagne pas.}
sets-off: {en: "{effect} is set off.", fr: "L’effet {effect} se déclenche."}

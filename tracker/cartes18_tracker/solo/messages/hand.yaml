hand: {en: "Your hand:", fr: "Votre main :"}
held: {en: hand, fr: main}
empty: {en: Your hand is empty., fr: Votre main est vide.}
reach: {en: "Reaches {names}", fr: "Vise {names}"}
reaches-nobody: {en: Reaches nobody at this table, fr: Ne vise personne à cette table}

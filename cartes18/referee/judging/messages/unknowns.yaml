# In French, the name of each unknown comes with its "de".
depends: {en: "It depends on {unknowns}.", fr: "Cela dépend {unknowns}."}
row: {en: "{conditions}: {answer}.", fr: "{conditions} : {answer}."}
otherwise: {en: "Otherwise: {answer}.", fr: "Sinon : {answer}."}
all: {en: "{conditions}", fr: "{conditions}"}
either: {en: "{conditions:or}", fr: "{conditions:or}"}
too-many-unknowns:
  en: "No verdict: too much is unknown. Name the cards, and say with which end they lie."
  fr: "Pas de verdict : il y a trop d’inconnues. Nommez les cartes, et dites de quel côté elles sont posées."
impossible:
  en: "No verdict: no table can be as the question describes it. Check the cards and the seats."
  fr: "Pas de verdict : aucune table ne peut être telle que la question la décrit. Vérifiez les cartes et les places."

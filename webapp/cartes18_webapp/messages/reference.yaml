referee: {en: Ask the referee, fr: Demander à l’arbitre}
question: {en: Your question, fr: Votre question}
ask: {en: Ask, fr: Demander}
how-to-ask:
  en: Ask in your own words, with the names of the cards and of the players.
  fr: Posez la question à votre façon, avec le nom des cartes et des joueurs.
no-answer:
  en: No rule seems to answer that. Try other words, or look through the rules.
  fr: Aucune règle ne semble répondre. Essayez d’autres mots, ou parcourez les règles.
understood: {en: "Understood: {case}", fr: "Compris : {case}"}
seats-reached: {en: "{count} {count:seat|seats} reached", fr: "{count} {count:place visée|places visées}"}
right-now: {en: What applies right now, fr: Ce qui s’applique en ce moment}
trial: {en: Try some moves, fr: Essayer des coups}
trial-detail:
  en: This is a copy of the table. Nothing is recorded.
  fr: C’est une copie de la table. Rien n’est enregistré.
rules: {en: The rules, fr: Les règles}
cards: {en: The cards, fr: Les cartes}

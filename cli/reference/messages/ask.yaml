summary: {en: Ask a question about the rules., fr: Poser une question de règle.}
help:
  en: |-
    Find the rule that answers a question. Ask in French or English, in your own words; typos do not matter.
    For example: cartes18 ask "can I steal a joker?"
  fr: |-
    Trouve la règle qui répond à une question. Posez-la en français ou en anglais, avec vos propres mots ; les fautes ne gênent pas.
    Par exemple : cartes18 ask "on peut voler un joker ?"
--json:
  en: Give the answers as one line of JSON.
  fr: Donner les réponses en une ligne de JSON.
see-also: {en: See also, fr: Voir aussi}
no-answer:
  en: No rule fits this question. Try other words, or look through the topics.
  fr: Aucune règle ne répond à cette question. Essayez d’autres mots, ou parcourez les thèmes.
how-to-read:
  en: "To read one, give its title or its id: cartes18 rules hand-limit"
  fr: "Pour lire une règle, donnez son titre ou son identifiant : cartes18 rules hand-limit"
missing-question:
  en: 'Add your question, in quotation marks: cartes18 ask "can I steal a joker?".'
  fr: 'Ajoutez votre question, entre guillemets droits : cartes18 ask "on peut voler un joker ?".'

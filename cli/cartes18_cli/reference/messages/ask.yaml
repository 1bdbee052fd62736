summary: {en: Settle a dispute., fr: Trancher un désaccord.}
help:
  en: |-
    Give the verdict on a case, and the rules that answer a question. Ask in French or English, in your own words; typos do not matter.
    For example: cartes18 ask "I have 13 and 16 down, do I win with a wild?"
  fr: |-
    Tranche un cas, et trouve les règles qui répondent à une question. Posez-la en français ou en anglais, avec vos propres mots ; les fautes ne gênent pas.
    Par exemple : cartes18 ask "j’ai posé le 13 et le 16, si je pose un joker je gagne ?"
--players:
  en: How many play, or their names in order of play. "I" am then the first.
  fr: Le nombre de joueurs, ou leurs noms dans l’ordre du jeu. « Je » désigne alors le premier.
--game:
  en: A saved game, whose table fills in what the question leaves out.
  fr: Une partie enregistrée, dont la table complète ce que la question ne dit pas.
--json:
  en: Give the verdict and the rules as one line of JSON.
  fr: Donner le verdict et les règles en une ligne de JSON.
understood: {en: "Understood: {case}", fr: "Compris : {case}"}
also: {en: "See also: {names:,}", fr: "Voir aussi : {names:,}"}
own-players:
  en: the game has its own players, so --players is not used.
  fr: "la partie a ses propres joueurs : --players n’est pas utilisé."
stops:
  en: "the table is taken as it was before this move, which is refused: {cause}"
  fr: "la table est prise telle qu’elle était avant ce coup, qui est refusé : {cause}"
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

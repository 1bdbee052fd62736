summary: {en: Settle a dispute., fr: Trancher un désaccord.}
help:
  en: |-
    Say what is true of a case, with the rulings and the rules that bear on it. Ask in French or English, in your own words, or state the case with --district, --play and --hand.
    For example: cartes18 ask "I have 13 and 16 down, do I win with a wild?"
  fr: |-
    Dit ce qui est vrai d’un cas, avec les arbitrages et les règles qui s’y rapportent. Posez la question en français ou en anglais, avec vos propres mots, ou décrivez le cas avec --district, --play et --hand.
    Par exemple : cartes18 ask "j’ai posé le 13 et le 16, si je pose un joker je gagne ?"
--players:
  en: How many play, or their names in order of play. "I" am then the first.
  fr: Le nombre de joueurs, ou leurs noms dans l’ordre du jeu. « Je » désigne alors le premier.
--game:
  en: A saved game, whose table fills in what the question leaves out.
  fr: Une partie enregistrée, dont la table complète ce que la question ne dit pas.
--district:
  en: The cards already in your district, such as "16 as zone, 3 as role".
  fr: Les cartes déjà dans votre quartier, par exemple "16 en zone, 3 en rôle".
--hand:
  en: How many cards you hold, before you lay one.
  fr: Le nombre de cartes dans votre main, avant d’en poser une.
--play:
  en: The card that you lay, such as "8 as zone".
  fr: La carte que vous posez, par exemple "8 en zone".
--json:
  en: Give the whole answer as one line of JSON.
  fr: Donner toute la réponse en une ligne de JSON.
also: {en: "See also: {names:,}", fr: "Voir aussi : {names:,}"}
own-players:
  en: the game has its own players, so --players is not used.
  fr: "la partie a ses propres joueurs : --players n’est pas utilisé."
stops:
  en: "the table is taken as it was before this move, which is refused: {cause}"
  fr: "la table est prise telle qu’elle était avant ce coup, qui est refusé : {cause}"
no-answer:
  en: No rule fits this question. Try other words, or look through the topics.
  fr: Aucune règle ne répond à cette question. Essayez d’autres mots, ou parcourez les thèmes.
how-to-read:
  en: "To read one, give its title or its id: cartes18 rules hand-limit"
  fr: "Pour lire une règle, donnez son titre ou son identifiant : cartes18 rules hand-limit"
missing-question:
  en: 'Add your question, in quotation marks: cartes18 ask "can I steal a joker?".'
  fr: 'Ajoutez votre question, entre guillemets droits : cartes18 ask "on peut voler un joker ?".'

summary: {en: Read the rulebook., fr: Lire les règles.}
help:
  en: |-
    Read the whole rulebook, or only one rule or one topic. Name it by its id (hand-limit) or by its title in either language (Thief, Voleur, Roles).
    To put a question in your own words, use 'cartes18 ask'.
  fr: |-
    Affiche toutes les règles, ou seulement une règle ou un thème. Donnez son identifiant (hand-limit) ou son titre, dans l’une des deux langues (Voleur, Thief, Les rôles).
    Pour poser une question avec vos propres mots, utilisez « cartes18 ask ».
near-miss:
  en: no rule {word:quote}; did you mean {match:quote}? To search in your own words, use 'cartes18 ask'.
  fr: pas de règle {word:quote} ; vouliez-vous dire {match:quote} ? Pour chercher avec vos propres mots, utilisez « cartes18 ask ».
unknown:
  en: no rule {word:quote}. 'cartes18 rules' shows them all, and 'cartes18 ask' searches them in your own words.
  fr: pas de règle {word:quote}. « cartes18 rules » les affiche toutes, et « cartes18 ask » y cherche avec vos propres mots.

referee: {en: Ask the referee, fr: Demander à l’arbitre}
question: {en: Ask in your own words, fr: Posez votre question}
ask: {en: Ask, fr: Demander}
no-answer:
  en: No rule seems to answer that. Try other words, or choose a topic.
  fr: Aucune règle ne semble répondre. Essayez d’autres mots, ou choisissez un thème.
right-now: {en: What applies right now, fr: Ce qui s’applique en ce moment}
unused-words: {en: "Crossed-out words were not used:", fr: "Les mots barrés n’ont pas servi :"}
rulings: {en: Arguments already settled, fr: Les litiges déjà tranchés}
most-useful: {en: The most common, fr: Les plus courants}
count-rulings:
  en: "{count} {count:argument|arguments} settled"
  fr: "{count} {count:litige tranché|litiges tranchés}"
case: {en: Try a case, fr: Essayer un cas}
case-detail:
  en: Tap two or three cards, and see what happens.
  fr: Touchez deux ou trois cartes, et voyez ce qui se passe.
copy-table: {en: Start from this table, fr: Partir de cette table}
copy-table-detail:
  en: On a copy. Nothing is recorded.
  fr: Sur une copie. Rien n’est enregistré.
change-case: {en: Change the case, fr: Changer le cas}
players: {en: Players, fr: Joueurs}
clear: {en: Take all the cards away, fr: Retirer toutes les cartes}
case-how:
  en: Tap the cards of your district, then the one that you lay.
  fr: Touchez les cartes de votre quartier, puis celle que vous posez.
case-how-ends:
  en: Tap the cards of your district by their role or their zone, then the one that you lay.
  fr: Touchez les cartes de votre quartier, côté rôle ou côté zone, puis celle que vous posez.
being-laid: {en: you lay, fr: vous posez}
already-laid: {en: already laid, fr: déjà posée}
more-case: {en: "Other districts, a full hand", fr: "Autres quartiers, main pleine"}
whose-cards: {en: Who gets the cards that you tap, fr: Qui reçoit les cartes que vous touchez}
full-hand:
  en: You hold {count} cards before you lay one
  fr: Vous avez {count} cartes en main avant de poser
rules: {en: The rules, fr: Les règles}
cards: {en: The cards, fr: Les cartes}

title: {en: the referee, fr: l’arbitre}
placeholder:
  en: Type a question, or a move to try, such as 'play 7 as role'
  fr: Tapez une question, ou un coup à essayer comme « pose 7 en rôle »
just-now: {en: Just now, fr: En ce moment}
your-question: {en: Your question, fr: Votre question}
answer: {en: The answer, fr: La réponse}
change-case: {en: Change the case, fr: Changer le cas}
no-answer:
  en: No rule fits this question. Try other words, or choose a topic.
  fr: Aucune règle ne répond à cette question. Essayez d’autres mots, ou choisissez un thème.
topics: {en: Rules and rulings, fr: Règles et litiges}
most-useful: {en: The most common, fr: Les plus courants}
what-if: {en: "What if…?", fr: "Et si… ?"}
case: {en: Try a case, fr: Essayer un cas}
case-explained:
  en: Choose two or three cards, and see at once what wins, what is set off and on whom.
  fr: Choisissez deux ou trois cartes, et voyez aussitôt ce qui gagne, ce qui se déclenche et sur qui.
copy-table: {en: Start from this table, fr: Partir de cette table}
copy-explained:
  en: Try a case on a copy of the table, from the seat of the player to move. Nothing is recorded.
  fr: Essayez un cas sur une copie de la table, à la place de celui qui doit jouer. Rien n’est enregistré.

# The board.
nothing-recorded: {en: nothing is recorded, fr: rien n’est enregistré}
players: {en: "Players:", fr: "Joueurs :"}
hand-room: {en: "[ ] full hand", fr: "[ ] main pleine"}
hand-full: {en: "[✓] full hand", fr: "[✓] main pleine"}
case-how:
  en: Click the cards of your district, then the one that you lay. Or type them, as in 3p 8p.
  fr: Cliquez sur les cartes de votre quartier, puis sur celle que vous posez. Ou tapez-les, comme 3p 8p.
case-how-ends:
  en: Click the role or the zone of each card in your district, then of the one that you lay. Or type them, as in 3r 8z.
  fr: Cliquez sur le rôle ou la zone de chaque carte de votre quartier, puis de celle que vous posez. Ou tapez-les, comme 3r 8z.
lay-role: {en: as a role, fr: en rôle}
lay-zone: {en: as a zone, fr: en zone}
lay-whole: {en: lay it, fr: la poser}

title: {en: rules, fr: règles}
placeholder:
  en: Type a question, or a move to try, such as 'play 7 as role'
  fr: Tapez une question, ou un coup à essayer comme « pose 7 en rôle »
just-now: {en: Just now, fr: En ce moment}
answers: {en: Answers, fr: Réponses}
topics: {en: Topics, fr: Thèmes}
can-i: {en: "Can I do this, now?", fr: "Ai-je le droit, là ?"}
try: {en: Try a move, fr: Essayer un coup}
trial-explained:
  en: Play on a copy of the table, to see whether a move is allowed and which effects it sets off. Nothing is recorded.
  fr: Jouez sur une copie de la table, pour voir si un coup est permis et quels effets il déclenche. Rien n’est enregistré.
no-answer:
  en: No rule fits this question. Try other words, or choose a topic.
  fr: Aucune règle ne répond à cette question. Essayez d’autres mots, ou choisissez un thème.
up: {en: up, fr: monter}
down: {en: down, fr: descendre}
open: {en: open, fr: ouvrir}
back: {en: back to the game, fr: retour au jeu}
more: {en: read on…, fr: lire la suite…}
beginning: {en: back up…, fr: remonter…}
trial: {en: trying a move, fr: essai d’un coup}
nothing-recorded: {en: nothing is recorded, fr: rien n’est enregistré}
try-anything:
  en: This is a copy of the table. Enter any move to see what it would do.
  fr: Ceci est une copie de la table. Saisissez un coup pour voir ce qu’il ferait.
undo: {en: undo, fr: annuler}
end-trial: {en: stop trying, fr: finir l’essai}

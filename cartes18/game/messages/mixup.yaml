replaced:
  en: From move {move} on, {wrong} becomes {right}.
  fr: À partir du coup {move}, le {wrong} devient le {right}.
swapped:
  en: From move {move} on, {wrong} and {right} change places.
  fr: À partir du coup {move}, le {wrong} et le {right} sont intervertis.
effect-forgotten:
  en: "An effect that was due was never entered: move {move} says that it was forgotten."
  fr: "Un effet se déclenchait et n’a pas été noté : le coup {move} le compte comme oublié."
effect-kept:
  en: "The real card did not allow an effect that was entered: move {move} sets the table as it then stood."
  fr: "La vraie carte ne permettait pas un effet qui a été noté : le coup {move} note la table telle qu’elle était alors."
same-card:
  en: "{card} is already {card}. Choose another card."
  fr: le {card} est déjà le {card}. Choisissez une autre carte.
never-entered:
  en: no move names card {card}, so the mistake is about another card.
  fr: "aucun coup ne nomme le {card} : l’erreur porte sur une autre carte."
no-history:
  en: "With {right} in place of {wrong}, the moves so far are impossible. {reason} Correct the table instead."
  fr: "Avec le {right} à la place du {wrong}, les coups notés sont impossibles. {reason} Corrigez plutôt la table."

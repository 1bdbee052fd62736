no-entry: {en: "There is no move {number}.", fr: "Il n’y a pas de coup {number}."}
same-card:
  en: "{card} is already {card}. Choose another card; to change its end or who laid it, edit the move in the history."
  fr: le {card} est déjà le {card}. Choisissez une autre carte ; pour changer son côté ou qui l’a posée, modifiez le coup dans l’historique.
never-entered:
  en: no move names card {card}, so the mistake is about another card.
  fr: "aucun coup ne nomme le {card} : l’erreur porte sur une autre carte."

# What every screen is told.
did-change: {en: "Move {number} was changed.", fr: "Le coup {number} a été modifié."}
did-insert:
  en: "A move was inserted before move {number}."
  fr: "Un coup a été inséré avant le coup {number}."
did-remove: {en: "Move {number} was removed.", fr: "Le coup {number} a été supprimé."}
replaced:
  en: From move {move} on, {wrong} becomes {right}.
  fr: À partir du coup {move}, le {wrong} devient le {right}.
swapped:
  en: From move {move} on, {wrong} and {right} change places.
  fr: À partir du coup {move}, le {wrong} et le {right} sont intervertis.

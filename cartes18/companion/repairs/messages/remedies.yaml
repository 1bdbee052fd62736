title-add: {en: putting the table right, fr: rattraper la table}
title-change: {en: "changing move {number}", fr: "modification du coup {number}"}
title-insert: {en: "inserting before move {number}", fr: "insertion avant le coup {number}"}
title-remove: {en: "removing move {number}", fr: "suppression du coup {number}"}
played: {en: "'{name}: {move}'", fr: "« {name} : {move} »"}
a-position: {en: the corrected table, fr: la table corrigée}
conflict:
  en: "{entry} no longer fits. {reason}"
  fr: "{entry} ne convient plus. {reason}"
new-conflict:
  en: "{entry} cannot come next. {reason}"
  fr: "{entry} ne peut pas venir ici. {reason}"

# What to enter.
enter-instead:
  en: Enter what really happened, instead of {entry}. The later moves will be replayed.
  fr: Saisissez ce qui remplace {entry}. Les coups suivants seront rejoués.
enter-before:
  en: Enter the move that was missed before {entry}. The later moves will be replayed.
  fr: Saisissez le coup oublié avant {entry}. Les coups suivants seront rejoués.
enter-effect:
  en: If it was applied, enter it. Then comes {entry}.
  fr: S’il a été appliqué, saisissez-le. Viendra ensuite {entry}.
enter-other:
  en: Or enter what {name} really did. Nothing has been changed yet.
  fr: Ou saisissez ce {name:que} a vraiment fait. Rien n’est encore modifié.
enter-missed:
  en: Or enter a move that was missed here. Nothing has been changed yet.
  fr: Ou saisissez un coup oublié ici. Rien n’est encore modifié.

# An effect that waited.
was-it-applied:
  en: "Did {name} apply {effects}?"
  fr: "{name} a appliqué {effects:l’effet|les effets} {effects} ?"
comes-next:
  en: "{entry} will be entered next."
  fr: "{entry} sera saisi ensuite."
forgot:
  en: "{name} forgot {effects}"
  fr: "{name} a oublié {effects:l’effet|les effets} {effects}"
applied:
  en: "{name} applied {effects}"
  fr: "{name} a appliqué {effects:l’effet|les effets} {effects}"
turn-ends:
  en: What was forgotten is lost, and the turn ends.
  fr: Ce qui a été oublié est perdu, et le tour s’achève.
then-lost:
  en: What was forgotten is lost, and play goes on.
  fr: Ce qui a été oublié est perdu, et la partie continue.
nothing-to-choose:
  en: There was only one way to do it.
  fr: Il n’y avait qu’une façon de le faire.
then-choose: {en: You will say how., fr: Vous direz comment.}

# Moves out of turn, and moves to give up.
follow-turn: {en: shift the moves to the right players, fr: décaler les joueurs}
follow-turn-detail:
  en: Each move goes to whoever then has the turn.
  fr: Chaque coup revient à celui dont c’est alors le tour.
others-drew:
  en: "{names} drew"
  fr: "{names} {names:a|ont} pioché"
deduced:
  en: The draws that nobody entered are filled in.
  fr: Les pioches qui n’ont pas été saisies sont ajoutées.
drop-one: {en: "drop {entry}", fr: "supprimer {entry}"}
others-stay: {en: The later moves are replayed., fr: Les coups suivants sont rejoués.}
drop-all: {en: "drop the {count} later moves", fr: "supprimer les {count} coups suivants"}
end-here:
  en: "{name} has won: end the game here"
  fr: "{name} a gagné : finir la partie ici"
dropped:
  en: "{count} {count:move is|moves are} dropped."
  fr: "{count} {count:coup est supprimé|coups sont supprimés}."

# A player leaves.
leaves: {en: "{name} leaves the game", fr: "{name} quitte la partie"}
circle-closes:
  en: Their cards go to the discard pile, and the circle closes.
  fr: Ses cartes vont à la défausse, et le cercle se referme.
show-hand:
  en: "{name} shows their hand. Which {count:card is it|cards are they}? ({count} to go)"
  fr: "{name} montre sa main. {count:Quelle carte|Quelles cartes} ? (encore {count})"

# A wrong card.
wrong-card: {en: A card was entered wrongly, fr: Une carte a été mal saisie}
wrong-card-detail:
  en: The screen shows another card than the table does, or in front of another player.
  fr: L’écran montre une autre carte que la table, ou devant un autre joueur.
was-really: {en: "The {wrong} was really the {right}", fr: "Le {wrong} était en fait le {right}"}
was-another:
  en: "The {wrong} entered earlier was another card"
  fr: "Le {wrong} saisi plus tôt était une autre carte"
entered-as-another:
  en: "The {card} was entered as another card"
  fr: "Le {card} a été saisi sous un autre numéro"
laid-by: {en: "{name} laid the {card}", fr: "C’est {name} qui a posé le {card}"}
discarded-by: {en: "{name} discards the {card}", fr: "C’est {name} qui défausse le {card}"}
all-through:
  en: The right card takes its place all through the history.
  fr: La bonne carte prend sa place dans tout l’historique.
which-wrong:
  en: Which card on the screen is not the one on the table?
  fr: Quelle carte de l’écran n’est pas celle de la table ?
which-right:
  en: "Which card was the {card} really?"
  fr: "Quelle carte était en fait le {card} ?"
which-entered:
  en: "Which card was entered in place of the {card}?"
  fr: "Quelle carte a été saisie à la place du {card} ?"

forgot:
  en: "{name} forgot {effects}"
  fr: "{name} a oublié {effects:l’effet|les effets} {effects}"
turn-ends:
  en: What was forgotten is lost, and the turn ends.
  fr: Ce qui a été oublié est perdu, et le tour s’achève.
then-next:
  en: "What was forgotten is lost, and this move is {name}'s."
  fr: "Ce qui a été oublié est perdu, et ce coup est celui {name:de}."
leaves: {en: "{name} leaves the game", fr: "{name} quitte la partie"}
circle-closes:
  en: Their cards go to the discard pile, and the circle closes.
  fr: Ses cartes vont à la défausse, et le cercle se referme.
show-hand:
  en: "{name} shows their hand. Which {count:card is it|cards are they}? ({count} to go)"
  fr: "{name} montre sa main. {count:Quelle carte|Quelles cartes} ? (encore {count})"
not-seated: {en: Nobody sits there any more., fr: Plus personne n’est assis à cette place.}
card-too-many:
  en: "It has already happened: there is a card too many"
  fr: "C’est déjà fait : il y a une carte de trop"
was-really: {en: "The {wrong} was really the {right}", fr: "Le {wrong} était en fait le {right}"}
was-another:
  en: "The {card} entered earlier was another card"
  fr: "Le {card} saisi plus tôt était une autre carte"
entered-as-another:
  en: "The {card} was entered as another card"
  fr: "Le {card} a été saisi sous un autre numéro"
all-through:
  en: The right card takes its place all through the history.
  fr: La bonne carte prend sa place dans tout l’historique.
which-right:
  en: "Which card was the {card} really?"
  fr: "Quelle carte était en fait le {card} ?"
which-wrong:
  en: "Which card was entered in place of the {card}?"
  fr: "Quelle carte a été saisie à la place du {card} ?"
which-cards:
  en: Say which card was entered, and which it really was.
  fr: Indiquez la carte saisie, et celle que c’était en réalité.
still-refused:
  en: "The last move is still not entered. {reason}"
  fr: "Le dernier coup n’est toujours pas saisi. {reason}"

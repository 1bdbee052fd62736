brief-yes: {en: "yes", fr: oui}
brief-no: {en: "no", fr: non}
no-because: {en: "No: {reason}.", fr: "Non : {reason}."}
nothing-because: {en: "Nothing: {reason}.", fr: "Rien : {reason}."}
full-district:
  en: the district already holds {count} cards, so this one cannot be laid
  fr: le quartier compte déjà {count} cartes, et celle-ci ne peut donc pas être posée
overfull:
  en: "No verdict: that would be {count} cards in one district, which holds at most {limit}. Say where each card is."
  fr: "Pas de verdict : cela ferait {count} cartes dans un quartier, qui en compte au plus {limit}. Dites où est chaque carte."

wins:
  en: "Yes, it wins: that is {count} cards of one colour in the district."
  fr: "Oui, c’est gagné : cela fait {count} cartes de la même couleur dans le quartier."
wins-with-wild:
  en: "Yes, it wins: with a card that stands for any colour, that is {count} of one colour in the district."
  fr: "Oui, c’est gagné : avec une carte qui vaut toutes les couleurs, cela en fait {count} de la même couleur dans le quartier."
too-few:
  en: "No, it does not win: the district needs {needed} cards, and has {count}."
  fr: "Non, ce n’est pas gagné : il faut {needed} cartes dans le quartier, et il y en a {count}."
hand-never-counts: {en: Cards in hand do not count., fr: Les cartes en main ne comptent pas.}
mixed:
  en: "No, it does not win: the {count} cards are not of one colour."
  fr: "Non, ce n’est pas gagné : les {count} cartes ne sont pas de la même couleur."
undone-by-effects:
  en: "No, it does not win: at this table the effects come first, and they must take a card out of that district."
  fr: "Non, ce n’est pas gagné : à cette table, les effets passent d’abord, et ils doivent retirer une carte de ce quartier."

wins-first:
  en: "No effect: that card wins the game at once."
  fr: "Aucun effet : cette carte gagne la partie sur-le-champ."
one-effect: {en: "{effects} is set off.", fr: "L’effet {effects} se déclenche."}
several-effects:
  en: "{effects} are set off, in the order that the player chooses."
  fr: "Les effets {effects} se déclenchent, dans l’ordre que choisit le joueur."
whom: {en: "On whom? {whom}", fr: "Sur qui ? {whom}"}
no-effect: {en: "Nothing is set off: {reason}.", fr: "Rien ne se déclenche : {reason}."}
alone:
  en: there is no other card in the district to make a couple with
  fr: il n’y a pas d’autre carte dans le quartier pour former un couple
all-roles:
  en: roles alone make no couple, which needs a zone
  fr: des rôles seuls ne forment pas de couple, il y faut une zone
all-zones:
  en: zones alone make no couple, which needs a role
  fr: des zones seules ne forment pas de couple, il y faut un rôle
zoneless:
  en: a role that needs no zone acts only when it is laid, and makes no couple later
  fr: un rôle sans zone n’agit qu’à sa pose, et ne forme pas de couple ensuite
brief-nothing: {en: nothing, fr: rien}
brief-effects: {en: "{effects}", fr: "{effects}"}
which-card:
  en: "No verdict: say which card is laid."
  fr: "Pas de verdict : dites quelle carte est posée."
depends-on-last:
  en: It depends on which card was laid last.
  fr: Cela dépend de la carte posée en dernier.

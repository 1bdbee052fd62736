in-district: {en: "{cards} in your district", fr: "{cards} dans votre quartier"}
empty-district: {en: an empty district, fr: un quartier vide}
in-hand: {en: "{cards} in hand", fr: "{cards} en main"}
full-district:
  en: "you cannot lay another card: a district holds at most {limit}."
  fr: "vous ne pouvez plus poser de carte : un quartier en compte au plus {limit}."
empty-hand:
  en: With no card in hand, you cannot lay one.
  fr: Sans carte en main, vous ne pouvez pas en poser.

# Winning
you: {en: you, fr: vous}
by-laying: {en: "if you lay {card}, you", fr: "si vous posez {card}, vous"}
with-wild:
  en: ", and a {wild:lower} card stands for any"
  fr: ", et une carte {wild:lower} les vaut toutes"
wins:
  en: "{subject} win: it takes {needed} cards of one colour{wild}."
  fr: "{subject} gagnez : il faut {needed} cartes de la même couleur{wild}."
too-few:
  en: "{subject} have not won yet: it takes {needed} cards in the district, and those in hand do not count."
  fr: "{subject} n’avez pas encore gagné : il faut {needed} cartes dans le quartier, et celles en main ne comptent pas."
mixed:
  en: "{subject} do not win: the {needed} cards are not of one colour."
  fr: "{subject} ne gagnez pas : les {needed} cartes ne sont pas de la même couleur."
may-win:
  en: "{subject} win only if that makes {needed} cards of one colour in your district."
  fr: "{subject} ne gagnez que si cela fait {needed} cartes de la même couleur dans votre quartier."
if-it-lasts:
  en: "{subject} win only if the {needed} cards are still there after the effects, which come first at this table."
  fr: "{subject} ne gagnez que si les {needed} cartes sont encore là après les effets, qui passent d’abord à cette table."

# Effects
laying: {en: "laying {card} {result}.", fr: "poser {card} {result}."}
sets-off: {en: "sets off {effects}", fr: "déclenche l’effet {effects}"}
sets-off-several:
  en: "sets off {effects}, in the order that you choose"
  fr: "déclenche {effects:l’effet|les effets} {effects}, dans l’ordre de votre choix"
reaching: {en: "{result}; that zone reaches {whom}", fr: "{result} ; cette zone touche {whom}"}
reaching-nobody: {en: "{result}; that zone reaches nobody", fr: "{result} ; cette zone ne touche personne"}
unless-it-wins: {en: "{result} (unless the card wins the game)", fr: "{result} (sauf si la carte fait gagner)"}
wins-first:
  en: wins the game at once, and so sets off nothing
  fr: fait gagner sur-le-champ, et ne déclenche donc rien
nothing: {en: sets off nothing, fr: ne déclenche rien}
nothing-because: {en: "sets off nothing: {reason}", fr: "ne déclenche rien : {reason}"}
alone:
  en: there is no other card to make a couple with
  fr: il n’y a pas d’autre carte pour former un couple
all-roles:
  en: roles alone make no couple, which needs a zone
  fr: des rôles seuls ne forment pas de couple, il y faut une zone
all-zones:
  en: zones alone make no couple, which needs a role
  fr: des zones seules ne forment pas de couple, il y faut un rôle
zoneless:
  en: a role that needs no zone acts only when it is laid
  fr: un rôle sans zone n’agit qu’au moment où on le pose
none: {en: nothing, fr: aucun effet}
by-end:
  en: "depends on the end that you choose: as a role, {role}; as a zone, {zone}"
  fr: "agit selon le côté choisi : en rôle, {role} ; en zone, {zone}"
by-ends:
  en: "depends on the ends in play: only a role and a zone make a couple"
  fr: "agit selon les côtés en jeu : seuls un rôle et une zone forment un couple"
by-district:
  en: "depends on which cards they are: each role–zone couple that it completes in your district sets off that role on that zone"
  fr: "agit selon les cartes en jeu : chaque couple rôle–zone ainsi formé dans votre quartier déclenche ce rôle sur cette zone"
by-cards:
  en: depends on which cards are in your district
  fr: agit selon les cartes de votre quartier

no-winner: {en: Nobody has won yet., fr: Personne n’a encore gagné.}
winner:
  en: "{name} has won, with {cards}: the game is over, and nobody moves again."
  fr: "{name} a gagné, avec {cards} : la partie est finie, plus personne ne joue."
declared:
  en: "{name} has won: the game is over, and nobody moves again."
  fr: "{name} a gagné : la partie est finie, plus personne ne joue."
cut-short:
  en: "The win comes first, so there is no {effects} effect."
  fr: "La victoire passe avant : pas d’effet {effects}."
after-effects:
  en: "{name} has not won yet: at this table the effects come first, and {name} wins if {cards} are still there afterwards."
  fr: "{name} n’a pas encore gagné : à cette table les effets passent d’abord, et {name} gagnera si {cards} sont encore là ensuite."
one-away:
  en: "{name} has not won yet, but is one card away: with {cards} down, laying {winning:or} would win."
  fr: "{name} n’a pas encore gagné, mais n’en est qu’à une carte : avec {cards}, il lui suffit de poser {winning:or}."
one-away-empty-handed:
  en: "{name} has not won, and has no card in hand; with {cards} down, getting and then laying {winning:or} would win."
  fr: "{name} n’a pas gagné et n’a rien en main ; avec {cards}, il lui faudrait obtenir puis poser {winning:or}."
full:
  en: "{name} has not won: {cards} are not of one colour, and the district is full until one is discarded."
  fr: "{name} n’a pas gagné : {cards} ne sont pas de la même couleur, et son quartier est plein tant qu’une carte n’en sort pas."
far:
  en: "{name} has not won, and cannot win by laying one face-down card: the district has {cards}, and needs {needed} of one colour."
  fr: "{name} n’a pas gagné, et ne peut pas gagner en posant une seule carte cachée : son quartier a {cards}, et il en faut {needed} de la même couleur."
empty:
  en: "{name} has not won, and has no card laid: it takes {needed} of one colour in the district."
  fr: "{name} n’a pas gagné et n’a aucune carte posée : il en faut {needed} de la même couleur dans son quartier."
would-win:
  en: "Laying {laid:or} would win for {name}, who already has {cards}: that makes {needed} of one colour."
  fr: "Poser {laid:or} ferait gagner {name}, qui a déjà {cards} : cela en fait {needed} de la même couleur."
would-not:
  en: "Laying {laid:or} would not win for {name}, who has {cards}: it takes {needed} of one colour."
  fr: "Poser {laid:or} ne ferait pas gagner {name}, qui a {cards} : il en faut {needed} de la même couleur."
would-not-last:
  en: "Laying {laid:or} would not win for {name}: at this table the effects come first, and one of them would break up the {needed} cards."
  fr: "Poser {laid:or} ne ferait pas gagner {name} : à cette table les effets passent d’abord, et l’un d’eux lui retirerait une de ses {needed} cartes."
as-role: {en: "{card} as a role", fr: "{card} en rôle"}
as-zone: {en: "{card} as a zone", fr: "{card} en zone"}
would-be-alone:
  en: "Laying {laid:or} would not win for {name}, who has no card laid: it takes {needed} of one colour."
  fr: "Poser {laid:or} ne ferait pas gagner {name}, qui n’a aucune carte posée : il en faut {needed} de la même couleur."
no-room:
  en: "{name} cannot win by laying {laid:or} yet: with {cards} the district is full, and one must go first."
  fr: "{name} ne peut pas encore gagner en posant {laid:or} : avec {cards}, son quartier est plein, et une carte doit d’abord en sortir."
gained:
  en: "A card that {name} draws or takes goes into the hand, where it does not count: laying it takes another turn."
  fr: "Une carte {name:que} pioche ou prend va dans sa main, où elle ne compte pas : il faudra un autre tour pour la poser."
threat: {en: "{name} (with {cards:or})", fr: "{name} (avec {cards:or})"}
threats:
  en: "Could win on their next turn, if they hold the card: {threats}."
  fr: "Qui peut gagner à son prochain tour, s’il a la carte en main : {threats}."
no-threat:
  en: As the table stands, nobody can win on their next turn.
  fr: En l’état de la table, personne ne peut gagner à son prochain tour.

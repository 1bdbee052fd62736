# Cards
number: {en: "the {card}", fr: "le {card}"}
card: {en: "the {card} ({colour:lower} {role})", fr: "le {card} ({role} {colour:lower})"}
whole: {en: "the {card} ({colour:lower} {role}, {zone})", fr: "le {card} ({role} {colour:lower}, {zone})"}
coloured: {en: "the {card} ({colour:lower})", fr: "le {card} ({colour:lower})"}
laid-role: {en: "the {card} as a role ({role})", fr: "le {card} en rôle ({role})"}
laid-zone: {en: "the {card} as a zone ({zone})", fr: "le {card} en zone ({zone})"}
laid-whole: {en: "the {card} ({role}, {zone})", fr: "le {card} ({role}, {zone})"}
described: {en: "{amount} {traits} {count:card|cards}", fr: "{amount} {count:carte|cartes} {traits}"}
some-cards: {en: "{amount} {count:card|cards}", fr: "{amount} {count:carte|cartes}"}
as-role: {en: "{cards} as {count:a role|roles}", fr: "{cards} en {count:rôle|rôle}"}
as-zone: {en: "{cards} as {count:a zone|zones}", fr: "{cards} en {count:zone|zone}"}
count-1: {en: one, fr: une}
count-2: {en: two, fr: deux}
count-3: {en: three, fr: trois}
colour-yellow: {en: "{count:yellow|yellow}", fr: "{count:jaune|jaunes}"}
colour-green: {en: "{count:green|green}", fr: "{count:verte|vertes}"}
colour-blue: {en: "{count:blue|blue}", fr: "{count:bleue|bleues}"}
colour-red: {en: "{count:red|red}", fr: "{count:rouge|rouges}"}
colour-wild: {en: "{count:wild|wild}", fr: "{count:quadricolore|quadricolores}"}

# Effects, by where a card is taken and where it goes
twice: {en: "{effect} twice", fr: "{effect} deux fois"}
times: {en: "{effect} {count} times", fr: "{effect} {count} fois"}
among: {en: " ({among:or})", fr: " ({among:or})"}
then-draw: {en: "{deed}, then draw a card", fr: "{deed}, puis piocher une carte"}
deed-manual: {en: "do as its card says (“{text}”)", fr: "faire ce que dit sa carte (« {text} »)"}
deed-district-hand:
  en: choose just one card from a district{among} and take it in hand
  fr: choisir une seule carte dans un quartier{among} et la prendre en main
deed-district-discard:
  en: choose just one card from a district{among} and put it on the discard pile
  fr: choisir une seule carte dans un quartier{among} et la mettre à la défausse
deed-district-pile:
  en: choose just one card from a district{among} and shuffle it into the draw pile
  fr: choisir une seule carte dans un quartier{among} et la mélanger à la pioche
deed-district-owner:
  en: choose just one card from a district{among} and send it back to its owner's hand
  fr: choisir une seule carte dans un quartier{among} et la renvoyer dans la main de son propriétaire
deed-discard-hand:
  en: choose any one card of the discard pile{among} and take it in hand, openly
  fr: choisir une seule carte de la défausse, n’importe laquelle{among}, et la prendre en main à la vue de tous
deed-discard-pile:
  en: choose any one card of the discard pile{among} and shuffle it into the draw pile
  fr: choisir une seule carte de la défausse, n’importe laquelle{among}, et la mélanger à la pioche
deed-hand-hand:
  en: take a card blind from the hand of one other player{among} and keep it
  fr: tirer une carte à l’aveugle dans la main d’un seul autre joueur{among} et la garder
deed-hand-hand-back:
  en: take a card blind from the hand of one other player{among}, then give them one back, maybe the same
  fr: tirer une carte à l’aveugle dans la main d’un seul autre joueur{among}, puis lui en rendre une, la même ou une autre
deed-hand-pile:
  en: take a card blind from the hand of one other player{among} and shuffle it into the draw pile
  fr: tirer une carte à l’aveugle dans la main d’un seul autre joueur{among} et la mélanger à la pioche
deed-hands-pile:
  en: have each player in the zone{among} choose a card from their hand and shuffle it, face down, into the draw pile
  fr: faire payer à chaque joueur de la zone{among} une carte de sa main, qu’il choisit et mélange face cachée à la pioche
deed-pile-hand:
  en: draw a card{among}
  fr: piocher une carte{among}
deed-pile-hand-two:
  en: draw two cards{among}, keep one in hand, unseen, and discard the other
  fr: piocher deux cartes{among}, en garder une en main, sans la montrer, et défausser l’autre

# Seats
label-you: {en: You, fr: Vous}
label-opposite: {en: Opposite you, fr: En face}
label-left-1: {en: On your left, fr: À votre gauche}
label-left-2: {en: Second on your left, fr: Deuxième à gauche}
label-right-1: {en: On your right, fr: À votre droite}
label-right-2: {en: Second on your right, fr: Deuxième à droite}

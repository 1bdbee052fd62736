to-the-pile:
  en: Take {count} {count:card|cards} at random from {name}'s hand, and shuffle {count:it|them} into the draw pile.
  fr: Tirez {count} {count:carte|cartes} au hasard dans la main {name:de}, et {count:mélangez-la|mélangez-les} à la pioche.
back-to-hand:
  en: "{name} takes {cards}, laid last, back into their hand."
  fr: "{name} reprend en main {cards:la carte|les cartes} {cards}, {cards:posée|posées} en dernier."
card-too-many:
  en: "It has already happened: there is a card too many"
  fr: "C’est déjà fait : il y a une carte de trop"
effect-applied:
  en: The effect was applied all the same
  fr: L’effet a été appliqué quand même
table-as-it-is:
  en: The game is not rewound, and the table is recorded as it then stood.
  fr: On ne revient pas en arrière, et la table est notée telle qu’elle était alors.

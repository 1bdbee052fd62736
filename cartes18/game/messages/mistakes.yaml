to-the-pile:
  en: Take {count} {count:card|cards} at random from {name}'s hand, and shuffle {count:it|them} into the draw pile.
  fr: Tirez {count} {count:carte|cartes} au hasard dans la main {name:de}, et {count:mélangez-la|mélangez-les} à la pioche.
back-to-hand:
  en: "{name} takes {cards}, laid last, back into their hand."
  fr: "{name} reprend en main {cards:la carte|les cartes} {cards}, {cards:posée|posées} en dernier."

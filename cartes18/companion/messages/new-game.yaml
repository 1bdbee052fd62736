too-few:
  en: It takes at least {count} players. Type their names.
  fr: Il faut au moins {count} joueurs. Tapez leurs noms.
other-cards:
  en: "This house rule needs cards printed with both halves upright: cartes18 print --rule couples={setting}"
  fr: "Cette règle maison demande des cartes imprimées avec les deux moitiés à l’endroit : cartes18 print --rule couples={setting}"
standard-deck: {en: standard deck, fr: jeu standard}
own-deck: {en: "deck {code}", fr: "jeu {code}"}
restyled-deck: {en: restyled deck, fr: jeu personnalisé}
no-deck:
  en: This deck is no longer at hand. Choose it again.
  fr: Ce jeu de cartes n’est plus disponible. Choisissez-le à nouveau.
labelled: {en: "{label} ({deck})", fr: "{label} ({deck})"}

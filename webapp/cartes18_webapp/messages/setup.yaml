cards: {en: The cards, fr: Les cartes}
cards-real: {en: Printed cards, fr: Cartes imprimées}
cards-phones: {en: A phone each, fr: Chacun son téléphone}
cards-one: {en: One phone for all, fr: Un seul téléphone}
about-phones:
  en: No cards needed. Each player scans the code, taps their name and sees their own hand.
  fr: Pas besoin de cartes. Chacun scanne le code, touche son prénom et voit sa main.
about-one:
  en: No cards needed. This phone goes round, and hides the hands between turns.
  fr: Pas besoin de cartes. Ce téléphone passe de main en main, et cache les cartes entre les tours.
how-many: {en: "How many bots?", fr: "Combien de robots ?"}
level: {en: Their level, fr: Leur niveau}
mixed: {en: Mixed, fr: Varié}
name: {en: Your name, fr: Votre prénom}
deal: {en: Deal the cards, fr: Distribuer}

title: {en: new game against bots, fr: nouvelle partie contre des robots}
name: {en: Your name, fr: Votre nom}
against: {en: Against, fr: Contre}
bots: {en: "{count} bots", fr: "{count} robots"}
level: {en: Level, fr: Niveau}
cards: {en: Cards, fr: Cartes}
deck-hint: {en: or the name of a deck file, fr: ou le nom d’un fichier de cartes}
deal: {en: Deal the cards, fr: Distribuer les cartes}
replaces:
  en: This game will take the place of the one that you have not finished.
  fr: Cette partie remplacera celle que vous n’avez pas terminée.

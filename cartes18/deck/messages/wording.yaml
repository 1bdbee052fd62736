# What a card says of an effect.
take-district-to-hand:
  en: Take into your hand a card from the district of a player in the zone.
  fr: Prenez en main une carte du quartier d’un joueur de la zone.
take-district-to-discard:
  en: Discard a card from the district of a player in the zone.
  fr: Envoyez à la défausse une carte du quartier d’un joueur de la zone.
take-district-to-pile:
  en: Shuffle into the draw pile a card from the district of a player in the zone.
  fr: Mélangez à la pioche une carte du quartier d’un joueur de la zone.
take-district-to-owner:
  en: Send a card from the district of a player in the zone back to their hand.
  fr: Renvoyez dans sa main une carte du quartier d’un joueur de la zone.
take-discard-to-hand:
  en: No zone needed. Take any card from the discard pile into your hand.
  fr: Sans zone, dès la pose, prenez en main la carte de votre choix dans la défausse.
take-discard-to-pile:
  en: No zone needed. Shuffle any card of the discard pile into the draw pile.
  fr: Sans zone, dès la pose, mélangez à la pioche une carte de la défausse, au choix.
take-hand-to-hand:
  en: Take a card blind from the hand of another player in the zone, and keep it.
  fr: Tirez à l’aveugle une carte de la main d’un autre joueur de la zone, et gardez-la.
take-hand-to-hand-and-back:
  en: Take a card blind from the hand of a player in the zone, then give them any card you hold.
  fr: Tirez une carte de la main d’un joueur de la zone, puis donnez-lui celle de votre choix.
take-hand-to-pile:
  en: Shuffle into the draw pile, unseen, a card from the hand of another player in the zone.
  fr: Mélangez à la pioche, sans la voir, une carte de la main d’un autre joueur de la zone.
take-hands-to-pile:
  en: Each player in the zone puts a card from their hand in the draw pile. Shuffle it.
  fr: Chaque joueur de la zone met une carte de sa main dans la pioche. Mélangez-la.
take-pile-to-hand:
  en: No zone needed. Draw a card.
  fr: Sans zone, dès la pose, piochez une carte.
take-pile-to-hand-among:
  en: No zone needed. Draw two cards, keep one and discard the other.
  fr: Sans zone, dès la pose, piochez deux cartes. Gardez-en une, défaussez l’autre.
then-draw: {en: Then draw., fr: Puis piochez.}
draw-again: {en: Then draw another., fr: Puis piochez-en une autre.}
manual: {en: Do as the table has agreed., fr: Faites ce dont la table a convenu.}

# And of a zone.
seats-nobody: {en: Nobody, fr: Personne}
seats-you: {en: You alone, fr: Vous seulement}
seats-next: {en: Your left neighbour, fr: Votre voisin de gauche}
seats-previous: {en: Your right neighbour, fr: Votre voisin de droite}
seats-both-sides: {en: Both your neighbours, fr: Vos deux voisins}
seats-you-and-next: {en: You and your left neighbour, fr: Vous et votre voisin de gauche}
seats-you-and-previous: {en: You and your right neighbour, fr: Vous et votre voisin de droite}
seats-you-and-both-sides: {en: You and both your neighbours, fr: Vous et vos deux voisins}
seats-others: {en: Everyone but you, fr: Tout le monde sauf vous}
seats-all: {en: "The whole table, you included", fr: "Toute la table, vous compris"}
seats-drawn: {en: The seats marked on the diagrams, fr: Les places marquées sur les schémas}

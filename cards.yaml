# The cards of 18 Cartes. Les cartes de 18 Cartes : chaque explication est aussi en français.
#
# To make a deck of your own, work on a copy:
#     cartes18 cards --copy my.yaml       get the copy, and open it in any text editor
#     cartes18 cards --deck my.yaml       check it: every mistake is listed with its line
#     cartes18 print --deck my.yaml       print it
#
# Keep only what you change: whatever your file leaves out comes from the standard deck.
# French words work as well as English ones (couleur: jaune, rôle: voleur, zone: gauche).
# Keep the spaces at the start of the lines. A # and a space start a comment.
#
# Pour inventer votre jeu, travaillez sur une copie :
#     cartes18 cards --copy mon-jeu.yaml  crée la copie, à ouvrir dans un éditeur de texte
#     cartes18 cards --deck mon-jeu.yaml  la vérifie : chaque erreur est signalée avec sa ligne
#     cartes18 print --deck mon-jeu.yaml  l’imprime
#
# Ne gardez que ce que vous changez : tout ce qui manque est repris du jeu standard.
# Vous pouvez tout écrire en français (couleur: jaune, rôle: voleur, zone: gauche).
# Laissez les espaces en début de ligne. Un # suivi d’une espace ouvre un commentaire.

format: 2

# House rules, and credits for the rule sheet and the box. Remove the # of a line to use it.
#   couples: sides, forward, backward or crossed     effects: mandatory or optional
#   win: at_once or after_effects     hand: 3 to 5 cards at most     deal: 1 to 3 to begin with
#
# Les règles maison, et les crédits de la règle et de la boîte. Ôtez le # d’une ligne pour l’activer.
#   couples : côtés, avant, arrière ou croisés     effects (effets) : obligatoires ou facultatifs
#   win (victoire) : immédiate ou après effets     hand (main) : 3 à 5     deal (donne) : 1 à 3
# rules: {couples: sides, effects: mandatory, win: at_once, hand: 3, deal: 2}
# credits: {author: Les Amis du Jeu, age: 8, link: "https://example.org/jeu"}

# One line is one card; a deck has 12 to 360 of them. Your list replaces this whole list.
#   colour: yellow, green, blue, red or wild
#   role:   collector, conjurer, thief, renovator, snoop or seer
#   zone:   neighbours, distant, left, right, opposite or everyone
#   count:  optional; how many of this card, under the following numbers; 0 leaves it out
#
# Une ligne par carte, de 12 à 360 cartes. Votre liste remplace celle-ci en entier.
#   colour (couleur) : jaune, vert, bleu, rouge ou quadricolore
#   role (rôle) :      percepteur, prestidigitateur, voleur, rénovateur, fouineur ou voyant
#   zone :             voisins, éloignés, gauche, droite, vis-à-vis ou tout le monde
#   count (nombre) :   facultatif ; combien d’exemplaires, sous les numéros suivants ; 0 la retire
cards:
  - {number: 1, colour: yellow, role: collector, zone: neighbours}
  - {number: 2, colour: yellow, role: conjurer, zone: opposite}
  - {number: 3, colour: yellow, role: thief, zone: left}
  - {number: 4, colour: yellow, role: snoop, zone: distant}
  - {number: 5, colour: green, role: conjurer, zone: right}
  - {number: 6, colour: green, role: thief, zone: opposite}
  - {number: 7, colour: green, role: renovator, zone: everyone}
  - {number: 8, colour: green, role: seer, zone: left}
  - {number: 9, colour: blue, role: collector, zone: everyone}
  - {number: 10, colour: blue, role: conjurer, zone: distant}
  - {number: 11, colour: blue, role: snoop, zone: right}
  - {number: 12, colour: blue, role: seer, zone: neighbours}
  - {number: 13, colour: red, role: thief, zone: everyone}
  - {number: 14, colour: red, role: renovator, zone: distant}
  - {number: 15, colour: red, role: snoop, zone: opposite}
  - {number: 16, colour: red, role: seer, zone: right}
  - {number: 17, colour: wild, role: collector, zone: left}
  - {number: 18, colour: wild, role: renovator, zone: neighbours}

# ink:    the printed colour, as "#RRGGBB". Keep the quotes, or the # starts a comment.
# symbol: star, triangle, square or heart. It tells the colours apart in black and white.
# A wild card shows the four inks and the four symbols.
#
# ink (encre) :      la couleur imprimée, "#RRVVBB". Sans les guillemets, # ouvre un commentaire.
# symbol (symbole) : étoile, triangle, carré ou cœur, pour distinguer les couleurs en noir et blanc.
# Une carte quadricolore porte les quatre encres et les quatre symboles.
colours:
  yellow:
    name: {fr: Jaune, en: Yellow}
    ink: "#F2B92B"
    symbol: star
  green:
    name: {fr: Vert, en: Green}
    ink: "#3AAB7E"
    symbol: triangle
  blue:
    name: {fr: Bleu, en: Blue}
    ink: "#1C4590"
    symbol: square
  red:
    name: {fr: Rouge, en: Red}
    ink: "#C0392B"
    symbol: heart
  wild:
    name: {fr: Quadricolore, en: Wild}

# effect: what the role does. It takes a card from one place to another:
#   take: district, to: hand, discard, pile or owner     take: discard, to: hand or pile
#   take: hand, to: hand or pile     take: hands, to: pile     take: pile, to: hand
# "then: draw" adds a draw. For any other idea, write "effect: manual" and say it in the text.
# text: what the cards say. Leave it out, and it is worded from the effect.
# A new entry adds a role, up to 12. For a theme, add "picture: my.png" under a role and, at the
# start of a line, "title: My game" and "back: {picture: back.png}".
#
# effect (effet) : ce que fait le rôle. Il déplace une carte d’un endroit à un autre :
#   prend: quartier, vers: main, défausse, pioche ou propriétaire
#   prend: défausse, vers: main ou pioche     prend: main, vers: main ou pioche
#   prend: mains, vers: pioche     prend: pioche, vers: main
# "puis: pioche" fait piocher ensuite. Pour toute autre idée, écrivez "effet: manuel" et un texte.
# text (texte) : ce que disent les cartes. S’il manque, il est rédigé d’après l’effet.
# Une nouvelle entrée ajoute un rôle, jusqu’à 12. Pour un thème, ajoutez "image: mon.png" sous un
# rôle et, en début de ligne, "titre: Mon jeu" et "dos: {image: dos.png}".
roles:
  collector:
    name: {fr: Percepteur, en: Tax Collector}
    effect: {take: hands, to: pile, then: draw}
    text:
      fr: Chaque joueur de la zone met une carte de sa main dans la pioche. Mélangez, puis piochez.
      en: Each player in the zone puts a card from their hand in the draw pile. Shuffle, then draw.
  conjurer:
    name: {fr: Prestidigitateur, en: Conjurer}
    effect: {take: hand, to: hand, give_back: true}
    text:
      fr: Tirez une carte de la main d’un joueur de la zone, puis donnez-lui celle de votre choix.
      en: Take a card blind from the hand of a player in the zone, then give them any card you hold.
  thief:
    name: {fr: Voleur, en: Thief}
    effect: {take: district, to: hand}
    text:
      fr: Prenez en main une carte du quartier d’un joueur de la zone.
      en: Take into your hand a card from the district of a player in the zone.
  renovator:
    name: {fr: Rénovateur, en: Renovator}
    effect: {take: district, to: discard}
    text:
      fr: Envoyez à la défausse une carte du quartier d’un joueur de la zone.
      en: Discard a card from the district of a player in the zone.
  snoop:
    name: {fr: Fouineur, en: Snoop}
    effect: {take: discard, to: hand}
    text:
      fr: Sans zone, dès la pose, prenez en main la carte de votre choix dans la défausse.
      en: No zone needed. Take any card from the discard pile into your hand.
  seer:
    name: {fr: Voyant, en: Seer}
    effect: {take: pile, to: hand, among: 2}
    text:
      fr: Sans zone, dès la pose, piochez deux cartes. Gardez-en une, défaussez l’autre.
      en: No zone needed. Draw two cards, keep one and discard the other.

# seats: whom the zone reaches with 3, 4, 5 and 6 players. You are seat 0, your left neighbour is
# seat 1, and so on round the table; [] is nobody. The diagrams on the cards and the rules both
# follow these numbers. A new entry adds a zone, up to 12.
#
# seats (places) : qui la zone vise à 3, 4, 5 et 6 joueurs. Vous êtes à la place 0, votre voisin de
# gauche à la place 1, et ainsi de suite ; [] ne vise personne. Les schémas des cartes et les règles
# suivent ces numéros. Une nouvelle entrée ajoute une zone, jusqu’à 12.
zones:
  neighbours:
    name: {fr: Voisins, en: Neighbours}
    text: {fr: Vos deux voisins, en: Both your neighbours}
    seats: {3: [1, 2], 4: [1, 3], 5: [1, 4], 6: [1, 5]}
  distant:
    name: {fr: Éloignés, en: Distant}
    text: {fr: Tous sauf vous et vos voisins, en: All but you and your neighbours}
    seats: {3: [], 4: [2], 5: [2, 3], 6: [2, 3, 4]}
  left:
    name: {fr: Gauche, en: Left}
    text: {fr: Les joueurs à votre gauche, en: The players on your left}
    seats: {3: [1], 4: [1], 5: [1, 2], 6: [1, 2]}
  right:
    name: {fr: Droite, en: Right}
    text: {fr: Les joueurs à votre droite, en: The players on your right}
    seats: {3: [2], 4: [3], 5: [3, 4], 6: [4, 5]}
  opposite:
    name: {fr: Soi et vis-à-vis, en: Self and opposite}
    text: {fr: Vous et ceux d’en face, en: You and whoever faces you}
    seats: {3: [0, 1, 2], 4: [0, 2], 5: [0, 2, 3], 6: [0, 3]}
  everyone:
    name: {fr: Tout le monde, en: Everyone}
    text: {fr: "Toute la table, vous compris", en: "The whole table, you included"}
    seats: {3: [0, 1, 2], 4: [0, 1, 2, 3], 5: [0, 1, 2, 3, 4], 6: [0, 1, 2, 3, 4, 5]}

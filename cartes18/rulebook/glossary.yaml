# The game's own words. A question gets a definition when it has one of the `asking` words and,
# without those and the `fillers`, is one of the `terms` (no accents, no final s). With `alone`, the
# word by itself asks too. `when` is a setting of the house rule `couples`.

asking: >
  quoi koi kwa ckoi cquoi qu que quest keske kesako signifie veut definition definis definir explique
  appelle entend entendez designe what whats wat mean means meaning meant define explain
fillers: >
  c cest est ce ca un une le la l les des du de d mon ma mes son sa on vous par dire moi mot au juste
  exactement dans jeu en fait stp svp sont ici il y a s is are an the my your does do you by of word term
  exactly in this game here me please pls again even

words:
  - terms: [quartier, qartier, district]
    alone: true
    rules: [district-limit, win, play]
    fr: Votre quartier, ce sont les cartes posées devant vous, face visible. C’est là que se forment les couples, et qu’il faut réunir une couleur pour gagner.
    en: Your district is the cards laid face up in front of you. Couples are made there, and that is where you gather one colour to win.
  - terms: [main, hand]
    alone: true
    rules: [hand-limit, visibility]
    fr: Votre main, ce sont les cartes que vous tenez sans les montrer. Elles n’agissent et ne comptent qu’une fois posées.
    en: Your hand is the cards that you hold unseen. They do nothing, and count for nothing, until they are laid.
  - terms: [pioche, talon, draw pile]
    rules: [draw, reshuffle, deal]
    fr: La pioche est le tas de cartes face cachée, au centre de la table, où l’on prend de nouvelles cartes.
    en: The draw pile is the face-down stack in the middle of the table, from which new cards are taken.
  - terms: [defausse, discard pile, discard]
    rules: [discard, reshuffle, visibility]
    fr: La défausse est le tas, face visible, des cartes dont on s’est séparé. Mélangée, elle refait la pioche quand celle-ci est vide.
    en: The discard pile is the face-up stack of cards thrown away. Shuffled, it makes a new draw pile when that runs out.
  - terms: [role, personnage, character]
    alone: true
    rules: [couple, sides, zoneless]
    fr: "Le rôle est le personnage d’une carte. Il dit ce que fait l’effet : prendre une carte, en défausser une, piocher…"
    en: "A role is the character on a card. It says what the effect does: take a card, discard one, draw…"
  - terms: [zone]
    alone: true
    rules: [target, couple, sides]
    fr: La zone d’une carte dit quels joueurs un effet peut atteindre, à partir de la place de qui joue. Ses schémas les montrent pour 3, 4, 5 et 6 joueurs.
    en: A card’s zone says which players an effect can reach, from the seat of whoever plays. Its diagrams show them for 3, 4, 5 and 6 players.
  - terms: [couple, combo, couple role zone, role zone couple]
    rules: [couple, sides]
    fr: Un couple, c’est un rôle et une zone, pris sur deux cartes d’un même quartier. Le rôle agit sur la zone au moment où la seconde carte est posée.
    en: A couple is a role and a zone, from two cards of one district. The role acts on the zone at the moment when the second card is laid.
  - terms: [effet, effect, pouvoir, power]
    rules: [couple, target, effects-mandatory]
    fr: Un effet est ce que fait un rôle quand une pose le déclenche.
    en: An effect is what a role does when laying a card sets it off.
  - terms: [cible, target, joueur vise]
    rules: [target]
    fr: La cible est le joueur de la zone sur qui vous choisissez d’appliquer un effet.
    en: The target is the player in the zone on whom you choose to apply an effect.
  - terms: [cote, cote role, cote zone, cote carte, end, role end, zone end, side, card end]
    when: sides
    rules: [sides]
    fr: "Une carte a deux côtés : son rôle et sa zone. Celui que vous tournez vers le centre de la table en la posant est le seul qui serve."
    en: "A card has two ends: its role and its zone. The one that you turn to the middle of the table as you lay it is the only one in use."
  - terms: [place, siege, seat]
    rules: [players, zone-left]
    fr: Une place se compte à partir de qui joue (0), vers sa gauche, dans l’ordre du jeu. Son voisin de gauche est à la place 1.
    en: A seat is counted from whoever plays (0) towards their left, in the order of play. Their left neighbour has seat 1.
  - terms: [tour, turn, action]
    rules: [turn]
    fr: "Un tour est le moment où un joueur fait son action : piocher, poser ou défausser."
    en: "A turn is when one player takes their action: draw, play or discard."
  - terms: [regle maison, house rule, arbitrage, ruling, notre arbitrage, our ruling]
    alone: true
    rules: [sides, effects-mandatory, win-timing]
    fr: Un arbitrage est notre décision là où la règle publiée se tait. Une règle maison est un arbitrage que votre table peut changer.
    en: A ruling is our decision where the published rules are silent. A house rule is a ruling that your table can switch.

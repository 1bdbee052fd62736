# The learner is the first player. Hands that are left out are filled with unused cards.
# top: the first cards of the draw pile. turns: how many the learner has (1).
# goal: win, hold, lay or discard (cards), empty (players' hands), stop (players about to win).

- id: win
  title: {en: Three of a colour, fr: Trois de la même couleur}
  intro:
    en: Welcome! You are Ana. The cards laid in front of you are your district, and the first to lay three of one colour there wins.
    fr: Bienvenue ! Vous jouez Ana. Les cartes posées devant vous forment votre quartier, et qui en pose trois de la même couleur gagne la partie.
  task:
    en: Play the card that wins. As a role or as a zone, it does not matter for now.
    fr: Posez la carte gagnante. En rôle ou en zone, peu importe pour l’instant.
  tip:
    en: Two reds are laid for you. Look for the third in your hand.
    fr: Deux rouges sont posés d’avance. Cherchez le troisième dans votre main.
  success:
    en: Three reds, and your first win! A card's colour counts whichever way you lay it.
    fr: Trois rouges, et votre première victoire ! La couleur d’une carte compte, quel que soit le sens où on la pose.
  players: [Ana, Bob, Chloé]
  districts: {Ana: [15 as role, 16 as role]}
  hands: {Ana: [2, 14, 10]}
  goal: {win: true}

- id: turn
  title: {en: "Draw, play, discard", fr: "Piocher, poser, défausser"}
  intro:
    en: "On your turn you do just one thing: draw a card, play one, or discard one from your district. A hand holds three cards at most, and so does a district."
    fr: "À votre tour, vous faites une seule chose : piocher une carte, en poser une, ou en défausser une de votre quartier. Une main compte trois cartes au plus, un quartier aussi."
  task:
    en: Win in three turns. Just this once, we can tell you that the next card is green.
    fr: Gagnez en trois tours. Pour cette fois, on vous le souffle, la prochaine carte est verte.
  tip:
    en: Draw the green, discard the blue to make room, then play the green.
    fr: Piochez le vert, défaussez le bleu pour faire de la place, puis posez le vert.
  success:
    en: Well done! A card of the wrong colour costs a turn to clear, so lay with care.
    fr: Bravo ! Une carte de la mauvaise couleur coûte un tour à enlever, alors choisissez bien.
  players: [Ana, Bob, Chloé]
  districts: {Ana: [5 as zone, 10 as zone, 6 as zone]}
  hands: {Ana: [], Bob: [1, 14], Chloé: [9, 2]}
  top: [7]
  turns: 3
  goal: {win: true}

- id: couple
  title: {en: Your first couple, fr: Votre premier couple}
  intro:
    en: A card has two ends. Its role says what happens, and its zone says to whom. You lay it as one or the other. A role and a zone in your district make a couple, which acts once, when the second card is laid.
    fr: Une carte a deux côtés. Le rôle dit ce qui se passe, la zone dit chez qui. On la pose en rôle ou en zone. Un rôle et une zone dans votre quartier forment un couple, qui agit une fois, quand on pose la seconde carte.
  task:
    en: Your Thief is waiting for a zone. Give him one, and take Bob's 2.
    fr: Votre Voleur attend une zone. Donnez-lui-en une, et prenez le 2 de Bob.
  tip:
    en: Bob sits next to you. Play 1 as a zone, Neighbours.
    fr: Bob est assis à côté de vous. Posez le 1 en zone, côté Voisins.
  success:
    en: Thief + Neighbours, your first couple! You have two yellows laid, and the third in hand.
    fr: Voleur + Voisins, votre premier couple ! Vous avez deux jaunes posés, et le troisième en main.
  players: [Ana, Bob, Chloé, Dan]
  districts: {Ana: [3 as role], Bob: [2 as zone]}
  hands: {Ana: [1]}
  goal: {hold: [2]}

- id: thief
  title: {en: The Thief, fr: Le Voleur}
  intro:
    en: The zone may also come first, and the role second. The Thief takes a card from a district of the zone into your hand.
    fr: La zone peut aussi venir d’abord, et le rôle ensuite. Le Voleur prend une carte dans un quartier de la zone, et la met dans votre main.
  task:
    en: Dan, on your right, has laid a green. Take it.
    fr: Prenez le vert que Dan a posé, à votre droite.
  tip:
    en: Your zone, Right, is already there. Play 6 as a role, then choose the 8.
    fr: Votre zone Droite est déjà là. Posez le 6 en rôle, puis choisissez le 8.
  success:
    en: One more card for you, one fewer for Dan, and all in a single turn.
    fr: Une carte de plus pour vous, une de moins pour Dan, et tout cela en un seul tour.
  players: [Ana, Bob, Chloé, Dan]
  districts: {Ana: [5 as zone], Dan: [14 as zone, 8 as zone]}
  hands: {Ana: [6, 9]}
  goal: {hold: [8]}

- id: renovator
  title: {en: The Renovator, fr: Le Rénovateur}
  intro:
    en: The Renovator sends a card from a district of the zone to the discard pile. If you are in the zone, it can be one of your own.
    fr: Le Rénovateur envoie à la défausse une carte d’un quartier de la zone. Si vous êtes dans la zone, ce peut être l’une des vôtres.
  task:
    en: You are collecting greens. Play one, and be rid of your blue 9 in the same turn.
    fr: Vous réunissez les verts. Posez-en un, et débarrassez-vous de votre 9 bleu dans le même tour.
  tip:
    en: Everyone includes you. Play 7 as a role, then choose your own 9.
    fr: Tout le monde, c’est vous aussi. Posez le 7 en rôle, puis choisissez votre 9.
  success:
    en: A turn saved! The Renovator is just as good at spoiling a rival's district.
    fr: Un tour de gagné ! Le Rénovateur sait tout aussi bien démolir chez les autres.
  players: [Ana, Bob, Chloé, Dan]
  districts: {Ana: [9 as zone], Chloé: [3 as zone]}
  hands: {Ana: [5, 7]}
  goal: {discard: [9], lay: [7]}

- id: collector
  title: {en: The Tax Collector, fr: Le Percepteur}
  intro:
    en: The Tax Collector visits the whole zone. Each player there puts a card of their hand in the draw pile. It is shuffled, and then you draw.
    fr: Le Percepteur passe dans toute la zone. Chacun y met une carte de sa main dans la pioche. On mélange, puis vous piochez.
  task:
    en: Bob and Dan, your neighbours, have one card each. Leave them empty-handed.
    fr: Bob et Dan, vos voisins, n’ont plus qu’une carte chacun. Videz-leur les mains.
  tip:
    en: Your zone is Neighbours. Play 9 as a role.
    fr: Votre zone est Voisins. Posez le 9 en rôle.
  success:
    en: They must both draw before they can play again, and you have a new card.
    fr: Tous deux devront piocher avant de pouvoir poser, et vous avez une carte de plus.
  players: [Ana, Bob, Chloé, Dan]
  districts: {Ana: [12 as zone], Bob: [13 as zone], Dan: [6 as zone]}
  hands: {Ana: [9, 2], Bob: [14], Dan: [7]}
  goal: {empty: [Bob, Dan]}

- id: conjurer
  title: {en: The Conjurer, fr: Le Prestidigitateur}
  intro:
    en: The Conjurer takes a card blind from a hand in the zone. You then give back any card that you hold.
    fr: Le Prestidigitateur tire une carte à l’aveugle dans une main de la zone. Vous rendez ensuite la carte de votre choix.
  task:
    en: Dan boasts that his only card is blue. Get it, and leave him your yellow.
    fr: Dan se vante que sa seule carte est bleue. Prenez-la, et laissez-lui votre jaune.
  tip:
    en: Play 10 as a role, choose Dan, then give him the 1.
    fr: Posez le 10 en rôle, choisissez Dan, puis rendez-lui le 1.
  success:
    en: Hey presto! Your useless yellow has become the blue that you were missing.
    fr: Abracadabra ! Votre jaune inutile est devenu le bleu qui vous manquait.
  players: [Ana, Bob, Chloé, Dan]
  districts: {Ana: [11 as zone]}
  hands: {Ana: [10, 1], Dan: [9]}
  goal: {hold: [9]}

- id: snoop
  title: {en: The Snoop, fr: Le Fouineur}
  intro:
    en: Two roles need no zone, and act as soon as they are laid. The first is the Snoop, who takes any card from the discard pile.
    fr: Deux rôles se passent de zone, et agissent dès qu’on les pose. Le premier est le Fouineur, qui prend la carte de son choix dans la défausse.
  task:
    en: Someone threw a yellow away. Fetch it.
    fr: Quelqu’un a jeté un jaune. Allez le chercher.
  tip:
    en: Play 4 as a role, then choose the 2.
    fr: Posez le 4 en rôle, puis choisissez le 2.
  success:
    en: A fine find. Keep an eye on the discard pile, as anyone may look through it.
    fr: Belle trouvaille. Gardez un œil sur la défausse, chacun a le droit de la consulter.
  players: [Ana, Bob, Chloé]
  districts: {Ana: [1 as zone]}
  hands: {Ana: [4, 5]}
  discard: [9, 2, 14]
  goal: {hold: [2]}

- id: seer
  title: {en: The Seer, fr: Le Voyant}
  intro:
    en: The Seer needs no zone either. You draw two cards, keep one in secret, and discard the other.
    fr: Le Voyant non plus n’a pas besoin de zone. Vous piochez deux cartes, en gardez une en secret, et défaussez l’autre.
  task:
    en: The red 15 is the second card of the draw pile. Get it this turn.
    fr: Le 15 rouge est la deuxième carte de la pioche. Obtenez-le dès ce tour.
  tip:
    en: Play 16 as a role, then discard the green and keep the red.
    fr: Posez le 16 en rôle, puis défaussez le vert pour garder le rouge.
  success:
    en: You laid a card and had two tries at the next. Now you know all six roles!
    fr: Une carte posée, et deux chances de trouver la suivante. Vous connaissez les six rôles !
  players: [Ana, Bob, Chloé]
  districts: {Ana: [13 as zone]}
  hands: {Ana: [16, 5]}
  top: [6, 15]
  goal: {hold: [15]}

- id: zones-3
  title: {en: Zones at a small table, fr: Les zones à trois}
  intro:
    en: Zones are counted from your own seat, and change with the number of players. Each card has a diagram for each table.
    fr: Les zones se comptent depuis votre place, et changent avec le nombre de joueurs. Chaque carte a un schéma pour chaque table.
  task:
    en: There are three of you. Choose a zone that reaches Chloé, and take her 15.
    fr: Vous êtes trois. Choisissez une zone qui atteint Chloé, et prenez son 15.
  tip:
    en: With three players both the others are neighbours, so nobody is Distant. Chloé is on your right.
    fr: À trois, les deux autres sont vos voisins, donc personne n’est éloigné. Chloé est à votre droite.
  success:
    en: Just so. Distant would have reached nobody, and the effect would have been lost.
    fr: Exactement. La zone Éloignés n’aurait visé personne, et l’effet aurait été perdu.
  players: [Ana, Bob, Chloé]
  districts: {Ana: [13 as role], Chloé: [15 as zone]}
  hands: {Ana: [14, 16]}
  goal: {hold: [15]}

- id: zones-6
  title: {en: Zones at a large table, fr: Les zones à six}
  intro:
    en: With six players, Left and Right each reach two. Whoever faces you is in neither.
    fr: À six, Gauche et Droite visent chacune deux joueurs. Celui qui vous fait face n’est ni dans l’une ni dans l’autre.
  task:
    en: Dan sits opposite you. Take his 1.
    fr: Dan est assis en face de vous. Prenez son 1.
  tip:
    en: Distant reaches all but you and your two neighbours. Play 4 as a zone.
    fr: Éloignés vise tout le monde, sauf vous et vos deux voisins. Posez le 4 en zone.
  success:
    en: The zone that was empty with three players reaches three with six. When in doubt, read the diagram.
    fr: La zone qui était vide à trois vise trois joueurs à six. Dans le doute, regardez le schéma.
  players: [Ana, Bob, Chloé, Dan, Eve, Farid]
  districts: {Ana: [3 as role], Bob: [9 as zone], Dan: [1 as zone], Farid: [14 as zone]}
  hands: {Ana: [8, 4, 5], Bob: [10], Dan: [6], Farid: [13]}
  goal: {hold: [1]}

- id: two-effects
  title: {en: Two effects at once, fr: Deux effets à la fois}
  intro:
    en: One card can complete two couples. You choose the order of the effects, and it matters, since a full hand can take nothing more.
    fr: Une carte peut former deux couples d’un coup. Vous choisissez l’ordre des effets, et il compte, car une main pleine ne peut plus rien recevoir.
  task:
    en: Set off both your roles on Bob, to your left. Take his 2, and make him pay.
    fr: Visez Bob, à gauche, avec vos deux rôles. Prenez son 2, et faites-le payer.
  tip:
    en: Play 8 as a zone, and begin with the Thief. The Tax Collector's card would fill your hand.
    fr: Posez le 8 en zone, et commencez par le Voleur. La carte du Percepteur remplirait votre main.
  success:
    en: The Thief first, while you had room. Bob had to pay all the same!
    fr: Le Voleur d’abord, tant qu’il restait de la place. Et Bob a payé quand même !
  players: [Ana, Bob, Chloé, Dan]
  districts: {Ana: [1 as role, 3 as role], Bob: [2 as zone]}
  hands: {Ana: [8, 10, 14], Bob: [13]}
  goal: {hold: [2], empty: [Bob]}

- id: wilds
  title: {en: Wild cards, fr: Les quadricolores}
  intro:
    en: There are four cards of each colour, and two wild ones. Those count as any colour, and you never have to say which.
    fr: Il y a quatre cartes de chaque couleur, et deux quadricolores. Ces jokers valent n’importe quelle couleur sans qu’on ait à l’annoncer.
  task:
    en: You hold no blue. Win all the same.
    fr: Vous n’avez aucun bleu en main. Gagnez quand même.
  tip:
    en: Your blue 9 needs two cards that count as blue. The 18 is wild too.
    fr: Il faut à votre 9 bleu deux cartes qui comptent pour du bleu. Le 18 est quadricolore, lui aussi.
  success:
    en: Two wilds win with any card. No wonder that thieves love them!
    fr: Deux quadricolores gagnent avec n’importe quelle carte. Les voleurs en raffolent !
  players: [Ana, Bob, Chloé, Dan]
  districts: {Ana: [17 as zone, 9 as zone]}
  hands: {Ana: [15, 18, 4]}
  goal: {win: true}

- id: stop
  title: {en: Stop the leader, fr: Barrer la route}
  intro:
    en: Watch the other districts. Whoever has two cards of one colour may win on their next turn.
    fr: Surveillez les autres quartiers. Qui a deux cartes de la même couleur peut gagner dès son prochain tour.
  task:
    en: Someone is about to win. Find out who, and stop them.
    fr: Quelqu’un est sur le point de gagner. Trouvez qui, et barrez-lui la route.
  tip:
    en: Bob has a red and a wild. Play your Renovator as a role, and discard one of them.
    fr: Bob a un rouge et un quadricolore. Posez votre Rénovateur en rôle, et défaussez l’un des deux.
  success:
    en: Just in time! You know all that you need. Now for a real game.
    fr: Il était temps ! Vous savez tout ce qu’il faut. Place à une vraie partie.
  players: [Ana, Bob, Chloé, Dan]
  districts: {Ana: [12 as zone], Bob: [13 as zone, 17 as zone], Dan: [1 as zone, 6 as zone]}
  hands: {Ana: [11, 7], Bob: [16]}
  goal: {stop: [Bob]}

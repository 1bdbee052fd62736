# A lesson says what it needs, and casting.py finds such cards in the deck, or leaves it out.
#
# cast: its cards, by name. `usual` is the standard deck's, and each may ask for:
#   does: the effect of its role     needs_zone: any role that makes couples     wild: true
#   reaches, misses: players of its zone     same, other: the colour of an earlier card
# couple: one card is laid and the other in hand, unless the couples in force need the reverse.
# players: how many. The learner is Ana, then come Bob, Chloé, Dan, Eve and Farid.
# hands: those left out are dealt. full_hand: Ana's is filled. top: the first cards of the pile.
# goal: win; hold, lay or discard (cards); use (a card's role); empty (hands); stop (players).
# turns, effects: how many it takes (1). couples: the readings that it fits (all).
# In a text, {prize} is that card's number; also {prize_role}, {prize_zone} and {prize_text}.
# The tip is followed by the moves that solve the lesson.
#
# An id that comes again is another version, for when the first cannot be cast. It gives only
# what differs.

- id: win
  title: {en: Three of a colour, fr: Trois de la même couleur}
  intro:
    en: Welcome! You are Ana. The cards laid in front of you are your district, and the first to lay three of one colour there wins.
    fr: Bienvenue ! Vous jouez Ana. Les cartes posées devant vous forment votre quartier, et qui en pose trois de la même couleur gagne la partie.
  task:
    en: Play the card that wins. As a role or as a zone, it does not matter for now.
    fr: Posez la carte gagnante. En rôle ou en zone, peu importe pour l’instant.
  tip:
    en: Two cards of one colour are laid for you, and the third is in your hand.
    fr: Deux cartes de la même couleur sont posées d’avance, et la troisième est dans votre main.
  success:
    en: Three of a colour, and your first win! A card's colour counts whichever way you lay it.
    fr: Trois de la même couleur, et votre première victoire ! La couleur d’une carte compte, quel que soit le sens où on la pose.
  couples: [sides]
  players: 3
  cast:
    first: {usual: 15}
    second: {usual: 16, same: first}
    third: {usual: 14, same: first}
    wrong: {usual: 2, other: first}
    also_wrong: {usual: 10, other: first}
  districts: {Ana: [first as role, second as role]}
  hands: {Ana: [wrong, third, also_wrong]}
  goal: {win: true}
- id: win
  task: {en: Play the card that wins., fr: Posez la carte gagnante.}
  success:
    en: Three of a colour, and your first win!
    fr: Trois de la même couleur, et votre première victoire !
  couples: [forward, backward, crossed]

- id: turn
  title: {en: "Draw, play, discard", fr: "Piocher, poser, défausser"}
  intro:
    en: "On your turn you do just one thing: draw a card, play one, or discard one from your district. A hand holds {hand} cards at most, and a district 3."
    fr: "À votre tour, vous faites une seule chose : piocher une carte, en poser une, ou en défausser une de votre quartier. Une main compte {hand} cartes au plus, un quartier 3."
  task:
    en: Win in three turns. Just this once, we can tell you that the next card has the right colour.
    fr: Gagnez en trois tours. Pour cette fois, on vous le souffle, la prochaine carte est de la bonne couleur.
  tip:
    en: You need the next card, and room for it in your district.
    fr: Il vous faut la prochaine carte, et une place pour elle dans votre quartier.
  success:
    en: Well done! A card of the wrong colour costs a turn to clear, so lay with care.
    fr: Bravo ! Une carte de la mauvaise couleur coûte un tour à enlever, alors choisissez bien.
  players: 3
  cast:
    first: {usual: 5}
    second: {usual: 6, same: first}
    third: {usual: 7, same: first}
    wrong: {usual: 10, other: first}
    bob_1: {usual: 1}
    bob_2: {usual: 14}
    chloe_1: {usual: 9}
    chloe_2: {usual: 2}
  districts: {Ana: [first as zone, wrong as zone, second as zone]}
  hands: {Ana: [], Bob: [bob_1, bob_2], Chloé: [chloe_1, chloe_2]}
  top: [third]
  turns: 3
  goal: {win: true}

- id: couple
  title: {en: Your first couple, fr: Votre premier couple}
  intro:
    en: "{couples} A couple acts once, when its second card is laid."
    fr: "{couples} Un couple agit une fois, quand on pose sa seconde carte."
  task:
    en: Make a couple with your {role_role}, and take Bob's {prize}.
    fr: Formez un couple avec votre {role_role}, et prenez le {prize} de Bob.
  tip:
    en: Bob sits on your left, and the zone {zone_zone} reaches him.
    fr: Bob est assis à votre gauche, et la zone {zone_zone} l’atteint.
  success:
    en: "{role_role} + {zone_zone}, your first couple! You have laid a card and gained another."
    fr: "{role_role} + {zone_zone}, votre premier couple ! Une carte posée, et une autre de gagnée."
  players: 4
  cast:
    role: {usual: 3, does: {take: district, to: hand}}
    zone: {usual: 1, reaches: [Bob]}
    prize: {usual: 2}
  couple: [role, zone]
  districts: {Bob: [prize as zone]}
  hands: {Ana: []}
  goal: {hold: [prize]}
- id: couple
  task:
    en: Make a couple with your {role_role}, and apply its effect.
    fr: Formez un couple avec votre {role_role}, et appliquez son effet.
  success:
    en: "{role_role} + {zone_zone}, your first couple!"
    fr: "{role_role} + {zone_zone}, votre premier couple !"
  cast: {role: {needs_zone: true}, zone: {reaches: [Bob]}, prize: {}}
  goal: {use: [role]}

- id: thief
  teaches: role
  intro:
    en: Your {role_role} takes a card from a district of the zone into your hand.
    fr: Votre {role_role} prend une carte dans un quartier de la zone, et la met dans votre main.
  task:
    en: Dan, on your right, has laid the {prize}. Take it.
    fr: Prenez le {prize} que Dan a posé, à votre droite.
  tip:
    en: The zone {zone_zone} reaches Dan.
    fr: La zone {zone_zone} atteint Dan.
  success:
    en: One more card for you, one fewer for Dan, and all in a single turn.
    fr: Une carte de plus pour vous, une de moins pour Dan, et tout cela en un seul tour.
  players: 4
  cast:
    role: {usual: 6, does: {take: district, to: hand}}
    zone: {usual: 5, reaches: [Dan]}
    prize: {usual: 8}
    dan: {usual: 14}
    wrong: {usual: 9}
  couple: [zone, role]
  districts: {Dan: [dan as zone, prize as zone]}
  hands: {Ana: [wrong]}
  goal: {hold: [prize]}

- id: renovator
  teaches: role
  intro:
    en: Your {role_role} sends a card from a district of the zone to the discard pile. If you are in the zone, it can be one of your own.
    fr: Votre {role_role} envoie à la défausse une carte d’un quartier de la zone. Si vous êtes dans la zone, ce peut être l’une des vôtres.
  task:
    en: Your {zone} has the wrong colour. Play a card, and be rid of the {zone} in the same turn.
    fr: Votre {zone} n’a pas la bonne couleur. Posez une carte, et débarrassez-vous du {zone} dans le même tour.
  tip:
    en: The zone {zone_zone} includes you.
    fr: Vous faites partie de la zone {zone_zone}.
  success:
    en: A turn saved! Your {role_role} is just as good at spoiling a rival's district.
    fr: Un tour de gagné ! Votre {role_role} sait tout aussi bien démolir chez les autres.
  couples: [sides, backward, crossed]
  players: 4
  cast:
    role: {usual: 7, does: {take: district, to: discard}}
    zone: {usual: 9, reaches: [Ana], other: role}
    wrong: {usual: 5, same: role}
    chloe: {usual: 3}
  couple: [zone, role]
  districts: {Chloé: [chloe as zone]}
  hands: {Ana: [wrong]}
  goal: {discard: [zone], lay: [role]}

- id: collector
  teaches: role
  intro:
    en: Your {role_role} visits the whole zone. Each player there puts a card of their hand in the draw pile. It is shuffled, and then you draw.
    fr: Votre {role_role} passe dans toute la zone. Chacun y met une carte de sa main dans la pioche. On mélange, puis vous piochez.
  task:
    en: Bob and Dan, your neighbours, have one card each. Leave them empty-handed.
    fr: Bob et Dan, vos voisins, n’ont plus qu’une carte chacun. Videz-leur les mains.
  tip:
    en: The zone {zone_zone} reaches them both.
    fr: La zone {zone_zone} les atteint tous les deux.
  success:
    en: They must both draw before they can play again, and you have a new card.
    fr: Tous deux devront piocher avant de pouvoir poser, et vous avez une carte de plus.
  players: 4
  cast:
    role: {usual: 9, does: {take: hands, to: pile, then: draw}}
    zone: {usual: 12, reaches: [Bob, Dan]}
    wrong: {usual: 2}
    bob_laid: {usual: 13}
    bob_held: {usual: 14}
    dan_laid: {usual: 6}
    dan_held: {usual: 7}
  couple: [zone, role]
  districts: {Bob: [bob_laid as zone], Dan: [dan_laid as zone]}
  hands: {Ana: [wrong], Bob: [bob_held], Dan: [dan_held]}
  goal: {empty: [Bob, Dan]}

- id: conjurer
  teaches: role
  intro:
    en: Your {role_role} takes a card blind from a hand in the zone. You then give back any card that you hold.
    fr: Votre {role_role} tire une carte à l’aveugle dans une main de la zone. Vous rendez ensuite la carte de votre choix.
  task:
    en: Dan boasts that his only card is the {prize}. Get it, and leave him your {wrong}.
    fr: Dan se vante que sa seule carte est le {prize}. Prenez-la, et laissez-lui votre {wrong}.
  tip:
    en: The zone {zone_zone} reaches Dan.
    fr: La zone {zone_zone} atteint Dan.
  success:
    en: Hey presto! Your {wrong} has become the {prize} that you wanted.
    fr: Abracadabra ! Votre {wrong} est devenu le {prize} que vous vouliez.
  players: 4
  cast:
    role: {usual: 10, does: {take: hand, to: hand, give_back: true}}
    zone: {usual: 11, reaches: [Dan]}
    prize: {usual: 9}
    wrong: {usual: 1}
  couple: [zone, role]
  hands: {Ana: [wrong], Dan: [prize]}
  goal: {hold: [prize]}

- id: snoop
  teaches: role
  intro:
    en: Some roles need no zone, and act as soon as they are laid. Your {role_role} takes any card from the discard pile.
    fr: Certains rôles n’ont pas besoin de zone, et agissent dès qu’on les pose. Votre {role_role} prend la carte de son choix dans la défausse.
  task:
    en: Someone threw the {prize} away. Fetch it.
    fr: Quelqu’un a jeté le {prize}. Allez le chercher.
  tip:
    en: Your {role_role} is the {role}.
    fr: Votre {role_role} est le {role}.
  success:
    en: A fine find. Keep an eye on the discard pile, as anyone may look through it.
    fr: Belle trouvaille. Gardez un œil sur la défausse, chacun a le droit de la consulter.
  players: 3
  cast:
    role: {usual: 4, does: {take: discard, to: hand}}
    laid: {usual: 1}
    prize: {usual: 2}
    wrong: {usual: 5}
    under: {usual: 9}
    over: {usual: 14}
  districts: {Ana: [laid as zone]}
  hands: {Ana: [role, wrong]}
  discard: [under, prize, over]
  goal: {hold: [prize]}

- id: seer
  teaches: role
  intro:
    en: Your {role_role} needs no zone. You draw two cards, keep one in secret, and discard the other.
    fr: Votre {role_role} n’a pas besoin de zone. Vous piochez deux cartes, en gardez une en secret, et défaussez l’autre.
  task:
    en: The {prize} is the second card of the draw pile. Get it this turn.
    fr: Le {prize} est la deuxième carte de la pioche. Obtenez-le dès ce tour.
  tip:
    en: Drawing would only bring you the first.
    fr: Piocher ne vous donnerait que la première.
  success:
    en: You laid a card, and had two tries at the next!
    fr: Une carte posée, et deux chances de trouver la suivante !
  players: 3
  cast:
    role: {usual: 16, does: {take: pile, to: hand, among: 2}}
    laid: {usual: 13}
    prize: {usual: 15}
    wrong: {usual: 5}
    first: {usual: 6}
  districts: {Ana: [laid as zone]}
  hands: {Ana: [role, wrong]}
  top: [first, prize]
  goal: {hold: [prize]}

# Given once for each role that no lesson above teaches, unless its effect is manual.
- id: role
  teaches: role
  intro: {en: "Its card says: “{role_text}”", fr: "Sa carte dit : « {role_text} »"}
  task:
    en: Set off your {role_role}, and see what it does.
    fr: Déclenchez votre {role_role}, pour voir son effet.
  tip:
    en: Your {role_role} is the {role}.
    fr: Votre {role_role} est le {role}.
  success:
    en: Now you know what your {role_role} does.
    fr: Vous savez maintenant ce que fait votre {role_role}.
  players: 4
  cast: {role: {}, zone: {misses: [Ana]}, bob: {}, chloe: {}, dan: {}, thrown: {}}
  couple: [zone, role]
  districts: {Bob: [bob as zone], Chloé: [chloe as zone], Dan: [dan as zone]}
  hands: {Ana: []}
  discard: [thrown]
  goal: {use: [role]}

- id: zones-3
  title: {en: Zones at a small table, fr: Les zones à trois}
  intro:
    en: Zones are counted from your own seat, and change with the number of players. Each card has a diagram for each table.
    fr: Les zones se comptent depuis votre place, et changent avec le nombre de joueurs. Chaque carte a un schéma pour chaque table.
  task:
    en: There are three of you. Choose a zone that reaches Chloé, and take her {prize}.
    fr: Vous êtes trois. Choisissez une zone qui atteint Chloé, et prenez son {prize}.
  tip:
    en: Chloé is on your right. With three players, {zone_zone} reaches her, and {wrong_zone} does not.
    fr: Chloé est à votre droite. À trois, la zone {zone_zone} l’atteint, mais pas la zone {wrong_zone}.
  success:
    en: Just so. {wrong_zone} would have found no card to take, and the effect would have been lost.
    fr: Exactement. La zone {wrong_zone} n’aurait trouvé aucune carte à prendre, et l’effet aurait été perdu.
  couples: [sides, forward, crossed]
  players: 3
  cast:
    role: {usual: 13, does: {take: district, to: hand}}
    zone: {usual: 16, reaches: [Chloé]}
    wrong: {usual: 14, misses: [Ana, Chloé]}
    prize: {usual: 15}
  districts: {Ana: [role as role], Chloé: [prize as zone]}
  hands: {Ana: [wrong, zone]}
  goal: {hold: [prize]}

- id: zones-6
  title: {en: Zones at a large table, fr: Les zones à six}
  intro:
    en: With six players, whoever faces you is in neither {left_zone} nor {right_zone}.
    fr: À six, le joueur qui vous fait face n’est ni dans la zone {left_zone}, ni dans la zone {right_zone}.
  task:
    en: Dan sits opposite you. Take his {prize}.
    fr: Dan est assis en face de vous. Prenez son {prize}.
  tip:
    en: On the diagram for six, {zone_zone} reaches the seat opposite.
    fr: Sur le schéma à six, la zone {zone_zone} atteint la place d’en face.
  success:
    en: Well aimed! When in doubt, read the diagram for your number of players.
    fr: Bien visé ! Dans le doute, regardez le schéma qui correspond à votre table.
  couples: [sides, forward, crossed]
  players: 6
  cast:
    role: {usual: 3, does: {take: district, to: hand}}
    zone: {usual: 4, reaches: [Dan]}
    left: {usual: 8, reaches: [Bob], misses: [Dan, Farid]}
    right: {usual: 5, reaches: [Farid], misses: [Dan, Bob]}
    prize: {usual: 1}
    bob_laid: {usual: 9}
    bob_held: {usual: 10}
    dan_held: {usual: 6}
    farid_laid: {usual: 14}
    farid_held: {usual: 13}
  districts:
    {Ana: [role as role], Bob: [bob_laid as zone], Dan: [prize as zone], Farid: [farid_laid as zone]}
  hands: {Ana: [left, zone, right], Bob: [bob_held], Dan: [dan_held], Farid: [farid_held]}
  goal: {hold: [prize]}

- id: two-effects
  title: {en: Two effects at once, fr: Deux effets à la fois}
  intro:
    en: One card can complete two couples. You choose the order of the effects, and it matters, since a full hand can take nothing more.
    fr: Une carte peut former deux couples d’un coup. Vous choisissez l’ordre des effets, et il compte, car une main pleine ne peut plus rien recevoir.
  task:
    en: Set off both your roles on Bob, to your left. Take his {prize}, and make him pay.
    fr: Visez Bob, à gauche, avec vos deux rôles. Prenez son {prize}, et faites-le payer.
  tip:
    en: The card that your {drawer_role} draws would fill your hand.
    fr: La carte que pioche votre {drawer_role} remplirait votre main.
  success:
    en: Your {taker_role} first, while you had room. Bob had to pay all the same!
    fr: Votre {taker_role} d’abord, tant qu’il restait de la place. Et Bob a payé quand même !
  couples: [sides, forward]
  players: 4
  cast:
    taker: {usual: 3, does: {take: district, to: hand}}
    drawer: {usual: 1, does: {take: hands, to: pile, then: draw}}
    zone: {usual: 8, reaches: [Bob], misses: [Ana]}
    prize: {usual: 2}
    wrong: {usual: 10}
    also_wrong: {usual: 14}
    bob: {usual: 13}
  districts: {Ana: [drawer as role, taker as role], Bob: [prize as zone]}
  hands: {Ana: [zone, wrong, also_wrong], Bob: [bob]}
  full_hand: true
  effects: 2
  goal: {hold: [prize], empty: [Bob]}

- id: wilds
  title: {en: Wild cards, fr: Les quadricolores}
  intro:
    en: The deck has {wilds} wild cards. They count as any colour, and you never have to say which.
    fr: Le jeu a {wilds} cartes quadricolores. Ces jokers valent n’importe quelle couleur sans qu’on ait à l’annoncer.
  task:
    en: You hold no card of the colour of your {plain}. Win all the same.
    fr: Vous n’avez en main aucune carte de la couleur du {plain}. Gagnez quand même.
  tip:
    en: The {laid} is wild, and so is the {held}.
    fr: Le {laid} est quadricolore, et le {held} aussi.
  success:
    en: Two wilds win with any card. No wonder that everyone wants them!
    fr: Deux quadricolores gagnent avec n’importe quelle carte. Tout le monde en veut !
  players: 4
  cast:
    laid: {usual: 17, wild: true}
    held: {usual: 18, wild: true}
    plain: {usual: 9}
    wrong: {usual: 15, other: plain}
    also_wrong: {usual: 4, other: plain}
  districts: {Ana: [laid as zone, plain as zone]}
  hands: {Ana: [wrong, held, also_wrong]}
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
    en: Bob's {bob_1} and {bob_2} count as one colour, and your {role_role} can remove one.
    fr: Le {bob_1} et le {bob_2} de Bob comptent pour la même couleur, et votre {role_role} peut en enlever un.
  success:
    en: Just in time! You know all that you need. Now for a real game.
    fr: Il était temps ! Vous savez tout ce qu’il faut. Place à une vraie partie.
  players: 4
  cast:
    role: {usual: 7, does: {take: district}}
    zone: {usual: 12, reaches: [Bob]}
    bob_1: {usual: 13}
    bob_2: {usual: 17, same: bob_1}
    dan_1: {usual: 1}
    dan_2: {usual: 6, other: dan_1}
    wrong: {usual: 11}
    bob_held: {usual: 16}
  couple: [zone, role]
  districts: {Bob: [bob_1 as zone, bob_2 as zone], Dan: [dan_1 as zone, dan_2 as zone]}
  hands: {Ana: [wrong], Bob: [bob_held]}
  goal: {stop: [Bob]}

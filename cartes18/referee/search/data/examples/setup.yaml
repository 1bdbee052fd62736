# Model-written and model-labelled: questions by article, then by the ruling that settles them.
players:
  whole-article: |
    comment on s'installe autour de la table
    faut-il s'asseoir en rond
    on se met où on veut ou les places sont imposées
    on doit forcément être assis en rond ?
    on est affalés en ligne sur le canapé, ça pose un souci pour le placement
    how should we sit
    do we have to sit in a circle
    do we sit anywhere or is there an order
    do we have to sit in a ring or can we line up on the sofa
    how should we arrange ourselves round the table
  player-count: |
    ça se joue à combien
    nombre de joueurs
    combien de joueurs minimum
    on peut jouer à deux ?
    On n'est que tous les deux ce soir, c'est jouable ?
    on est 7 ça passe ou pas
    Nous serons huit à table, tout le monde peut participer ?
    max de joueurs
    est ce qu'on peut y jouer tout seul
    y a un mode solo ou duel
    c pour cb de personnes
    à partir de combien on peut lancer une partie
    jusqu'à combien de participants
    on est trois ça suffit ?
    six joueurs c'est pas trop ?
    un septième veut jouer avec nous dès le début
    jouable en 1 contre 1 avec ma femme
    on est dix au club, il faut faire deux tables ?
    Mes deux neveux arrivent samedi, ça nous fait sept, on pourra jouer ?
    faut être au moins combien
    c'est un jeu pour un couple ou il faut plus de monde
    avec un seul paquet on monte à neuf ?
    4 adultes et 2 enfants ça rentre
    a 2 sa marche ?
    le jeu accepte cinq personnes ?
    nb joueurs
    à onze c'est mort ?
    on est que deux ce soir avec ma femme, ça marche quand même ?
    Avec les cousins on sera sept, faut-il que quelqu'un reste sur la touche ?
    sa se joue a combien
    mode solo existe?
    effectif mini maxi
    Y a-tu moyen de jouer à huit au chalet ?
    variante duel 1v1
    Nous sommes cinq à la maison de retraite, est-ce suffisant pour une partie ?
    je suis tout seul mercredi je peux y jouer
    faut etre cb pr lancer une game
    6 c pas trop ?
    J'anime un centre aéré, j'ai douze gamins, combien j'en mets par table ?
    il faut un nombre pair de participants ?
    juste moi et papa ça suffit ou on doit appeler maman
    Kévin soutient que c'est quatre personnes, ni plus ni moins
    jusqu'à combien de monde on peut monter
    nbr de joeurs minimun
    À trois, c'est jouable ou il nous manque un quatrième ?
    on sait jouer à deux une fois les enfants couchés ?
    ma gang est pas mal grosse, c'est quoi le max de personnes
    jouable en couple, en tête à tête ?
    how many players
    how many people can play this
    minimum number of players
    can two people play
    It's just me and my wife tonight, does it work?
    there are 7 of us is that ok
    Could eight play if we squeeze in?
    is there a solo mode
    player count
    is three enough for a game
    is six too many
    does it work 1v1
    what's the biggest group it takes
    we have a seventh person before we start, any room
    how many do we need to get a game going
    My two nephews come on Saturday which makes seven, will it stretch?
    fewest people you need
    could a couple play it or do you need a bigger crowd
    4 adults and 2 kids, do we all fit
    can i play on my own
    is it ok with five
    only two of us here
    group size
    we'll be nine on Friday
    how many ppl can play
    My wife and I are on our own tonight, will it work with just the pair of us?
    seven turned up to game night, can we squeeze everyone in
    min max headcount
    2p variant?
    We are eight for Sunday lunch, dear. Is that too many for this?
    me and my brother wanna play but theres nobody else
    reckon five blokes is alright for this
    whats the smallest group you need
    Is a trio enough to get going?
    does it go up to 6
    how mny playrs
    Could a whole class of ten kids share one game?
    1v1 possible
    Hank says the box tops out at four people. There's half a dozen of us.
    Do I need to ring a third friend before we can start?
    is it ok for couples, like just me and my boyfriend
    how big a crowd does it take
    can i play by myself
    we've got 7, what if two share a hand
    is it any good for a party of twelve
  change-seats: |
    peut-on changer de place pendant la partie
    Léo veut échanger sa chaise avec Inès pour ne plus être à côté de moi
    je peux me déplacer pour échapper à sa zone
    on doit garder les mêmes places ?
    Il s'est levé pour aller s'asseoir ailleurs au milieu de la manche
    Bastien veut changer de chaise en pleine partie pour ne plus être à côté du voleur
    Ma tante a échangé sa place avec mon oncle au troisième tour parce qu'elle avait le soleil dans les yeux
    permuter les sièges en cours de manche
    est-ce qu'on garde la même place du début à la fin
    can we change seats during the game
    Tom wants to swap chairs so he isn't next to me any more
    may I move to another seat to dodge her zone
    does seating matter, can we move around
    he got up and sat somewhere else in the middle of the game
    Dev wants to change chairs halfway through so he's not beside the thief
    Aunt Rosa shifted to the comfy armchair mid-round and now the order's all different
    can we swap seats during a game
    musical chairs to dodge the tax man, allowed or nah
    Priya wants to stay in the game but move between Tom and me

deck:
  whole-article: |
    liste des cartes
    qu'est-ce qu'il y a sur une carte
    c'est quoi la carte numéro 7
    c'est les vraies cartes officielles ou vous les avez inventées
    d'où vient la répartition des rôles et des zones
    matériel
    toutes les cartes ont une couleur un rôle et une zone ?
    quels rôles ont les deux jokers
    combien de rôles et de zones différents existent
    qui a décidé que la 3 serait un voleur
    mon jeu n'a pas les mêmes cartes que celui du club
    que signifient les infos imprimées sur les cartes
    les cartes du jeu
    c'est quoi la carte numéro 13
    qu'est-ce qui est imprimé sur chaque carte
    Je voudrais fabriquer le jeu moi-même avec du carton, qu'est-ce que j'écris sur chacune ?
    la 7 elle est de quel couleur
    matos dans la boîte
    la liste est officielle ou vous l'avez reconstituée ?
    decklist
    à quoi correspondent les numéros de 1 à 18
    quelle zone figure sur le fouineur bleu
    contenu du jeux
    Le chien a mâchouillé la n°5, c'était laquelle ?
    combien de métiers différents y a-t-il sur les cartes
    toutes les cartes ont un perso, une couleur et une zone ?
    mon exemplaire du commerce n'a pas les mêmes associations que votre tableau
    what's in the box
    card list
    what is printed on a card
    what is card 14
    is this the official card list or did you make it up
    deck breakdown
    does every card have a colour, a role and a zone
    which roles are on the two wild cards
    how many different roles and zones are there
    who decided that number 3 is a thief
    my copy has different cards from the club's
    what's the distribution of cards
    what cards exist
    whats on card 14
    full card list pls
    which card is the yellow snoop
    what three things are printed on each card
    Is this the publisher's real line-up of cards or did you make it up?
    component list
    The dog chewed number 7 and I need to make a replacement, what was it?
    card distribution / frequency
    Our shop-bought copy pairs the characters up differently from yours
    wich roles do the two wilds have printed on them
    what do the little numbers 1 to 18 refer to
    what zone comes on the red renovator
    which numbers are the greens
  colour-count: |
    combien de cartes dans le jeu
    il y a combien de cartes en tout
    combien de rouges il existe
    y a cb de jokers
    combien de quadricolores dans le paquet
    quelles sont les couleurs du jeu
    combien de cartes de chaque couleur
    on n'a que 17 cartes dans la boîte, il en manque une ?
    j'ai vu passer quatre vertes, il en reste d'autres ?
    autant de bleues que de jaunes ?
    les couleurs sont équilibrées dans le paquet ?
    Il m'en faut une troisième jaune, il y en a combien dans le jeu au juste ?
    le jeu ne contient vraiment que 18 cartes
    y a-t-il une carte violette ou noire
    il y a plus de deux jokers ?
    répartition couleurs
    y a combien de bleues en tout
    J'ai retrouvé 17 cartes dans la boîte, il en manque une ?
    Trois rouges sont déjà sorties, Élise pense qu'il en reste encore deux dans le jeu
    quelles sont les couleurs
    ya cb de jokers ds le paquet
    Mon petit-fils prétend qu'il y a davantage de vertes que de jaunes
    les couleurs sont équilibrées ou y en a une qui gagne plus souvent
    est ce que y a des cartes violettes
    how many cards are in the game
    how many cards total
    how many blues exist
    how many wilds are in the deck
    number of jokers in the pack
    which colours are there
    how many of each colour
    we only count 17 cards, is one missing
    I've seen four reds already, could there be a fifth
    are there as many yellows as greens
    I need one more yellow, how many were there to begin with?
    is the whole game really only 18 cards
    is there a purple or black card
    are there more than two rainbow cards
    how big is the deck
    how many cards should be in the box
    I've counted seventeen, have we lost one?
    number of reds in the pack
    Are the suits all the same size?
    Nisha's counting cards and claims only four blues exist
    how many jokers come with it
    what colours are there
    is there a purple
    are the colors balanced or is one stronger
    Grandad is sure there are five yellows knocking about
  twin-cards: |
    il y a combien de voleurs au total
    deux cartes peuvent être identiques ?
    on trouve chaque rôle dans chaque couleur ?
    combien de cartes portent la zone gauche
    combien d'exemplaires du voleur dans le jeu
    est-ce qu'il y a des doublons, deux cartes parfaitement identiques
    chaque zone revient combien de fois
    je compte les cartes, il y a combien de voyants au total
    j'ai déjà vu passer trois magiciens, il peut en rester un ?
    y a autant de fouineurs que de percepteurs ?
    how many thieves does the deck have
    how many copies of each role
    are any two cards duplicates
    does every colour have every role
    how many cards carry the left zone
    How many thieves are there altogether?
    do any two cards have the same role and zone
    how many copies of each zone
    Does every colour get one of every character?
    I've seen three seers go by, could there be a fourth?
    how many magicians could still be out there if i have one
  unsorted: |
    est-ce qu'il existe un rénovateur jaune
    ça existe un voyant rouge ?
    Existe-t-il un rénovateur jaune ?
    répartition des rôles par couleur
    quels personnages sont sur les deux quadricolores
    Fabien attend un percepteur vert depuis une heure, ça existe au moins ?
    pourquoi ça s'appelle 18 cartes
    le voleur existe dans quelles teintes
    Aucun de mes jokers n'est un voyant, c'est pareil chez vous ?
    avec quelles zones le rénovateur est-il imprimé
    is there a green collector
    does a red seer exist
    is there a green tax collector
    Why is it called eighteen?
    are both rainbow cards the same character
    is there a yellow renovator or did i dream it

deal:
  whole-article: |
    comment on prépare la partie
    installation du jeu
    avant le premier tour faut faire quoi
    comment préparer une partie
    on vient d'ouvrir la boite on installe quoi sur la table
    distribussion
    do we begin with two or three each
    setup
    what needs doing before the first turn
    How do we get the table ready to begin?
    just opened the box, how do we lay it all out
    innitial set up steps
  starting-hand: |
    on distribue combien de cartes
    combien de cartes au départ
    main de départ
    on commence avec 2 ou 3 cartes
    cb de cartes chacun au debut
    que fait-on des cartes qui restent après la distribution
    le reste du paquet va où
    on donne combien de cartes par personne
    À six on distribue autant de cartes qu'à trois ?
    Papa a servi trois cartes à chacun, c'est bien ça ?
    on démarre avec des cartes dans le quartier ?
    faut retourner une carte pour commencer la défausse ?
    est-ce qu'on distribue tout le paquet
    la pioche fait combien de cartes au début à cinq
    chacun reçoit quoi pour débuter
    comment on forme la pioche au début
    j'en donne combien à chaque joueur
    On vient d'ouvrir la boîte, chacun prend combien de cartes ?
    au tout début on a quoi en main
    le surplus après la donne on le pose au centre ?
    Julie affirme qu'on débute avec la main pleine
    à trois joueurs on en donne plus ?
    les cartes non distribuées sont face cachée ?
    deux par tête c'est tout ?
    on étale des cartes au milieu pour démarrer ?
    cartes de départ
    combien de cartes chacun au départ
    Tonton en a distribué trois à tout le monde, il est sûr de lui
    on donne cb de carte o debut
    Après la distribution il me reste un paquet dans les mains, j'en fais quoi ?
    à six on reçoit moins de cartes qu'à trois ?
    faut-il distribuer tout le paquet comme à la bataille
    On commence avec quelque chose déjà posé devant soi ?
    j'ai brassé, j'en passe combien à chaque personne
    Nadia retourne une carte à côté du talon avant de commencer, comme au Uno, c'est prévu ?
    la donne c'est deux ou trois
    celui qui débute reçoit une carte en plus ?
    on démarre les mains vides ?
    Pourriez-vous m'indiquer combien de cartes servir à chacun de mes petits-enfants ?
    le reste du paquet au début on le met face cachée au milieu ?
    papa il ma donné que 2 cartes pour commencer c'est normal
    avec quoi on forme la pioche en début de partie
    faut retirer des cartes avant de distribuer quand on est peu ?
    starting hand combien
    il y a une défausse dès l'installation ?
    à cinq, il reste combien de cartes au talon une fois tout le monde servi
    Pour la revanche, on garde nos quartiers ou chacun repart avec deux cartes ?
    Ludo en a servi cinq par tête par habitude du poker
    how many cards do we deal
    how many cards do you start with
    how do we set up the game
    what happens to the leftover cards after dealing
    where does the rest of the deck go
    how many each
    is the deal the same with six players
    Dad dealt everybody three, is that correct
    do we start with anything in our district
    do we flip a card to start the discard pile
    do we deal out the whole pack
    how big is the draw pile at the start with five
    what does each player get at the beginning
    opening hand
    how is the draw pile made at first
    Just opened the box, how many does everyone get?
    what do we hold at the very start
    do the undealt cards go in the middle
    Julie insists you begin with a full hand
    do three players get more cards each
    are the spare cards face down
    only two apiece?
    is anything laid out on the table to begin with
    initial hand
    how many do we start with
    Uncle Pete dished out three apiece, is that right?
    I've shuffled. Now how many does everybody get?
    what do i do with the leftovers after handing them out
    do we get fewer cards at the start with six
    is it 2 each
    Do you flip one over to start off the discards like in rummy?
    does anybody begin with cards already laid out
    Mum's passing the whole pack round until it's gone, that can't be right
    hw many cards 2 deal
    does the person going first get an extra card to begin with
    the undealt ones go in the middle face down yeah?
    Do we begin empty handed?
    how big is the stack in the middle at the very beginning with four of us
    How many does one give each child at the outset?
    initial cards per person
    Jamal dealt us five like it's poker
    how many do i chuck everyone to kick off
    how many cards each before the first move
    Do the spare cards go back in the box after dealing?
  bad-hand: |
    mes deux cartes de départ sont nulles, mulligan possible ?
    Loïc veut qu'on fasse un draft pour choisir nos cartes initiales
    can i mulligan my first two cards
    is there a draft at the start or do you just get given cards
    mes deux cartes de départ ne me plaisent pas, je peux en redemander ?
    on peut rendre sa main et repiocher avant de commencer ?
    can I swap my starting hand for a new one
    my opening cards are awful, may I ask for others
  unsorted: |
    on remet un personnage à chacun avant de démarrer, genre toi voleur toi voyant ?
    should each of us be given one role and one zone at the beginning

first-player:
  winner-starts: |
    ki joue en premier
    premier joueur
    c'est le plus jeune qui commence ?
    le gagnant commence la partie suivante ?
    c'est au perdant de démarrer la revanche ?
    Première partie de la soirée, comment on désigne celui qui ouvre ?
    on tire au sort pour savoir qui débute ?
    celui qui distribue joue en premier ?
    Nina a gagné la dernière, elle dit que c'est à elle de commencer
    c'est à gauche du donneur qu'on démarre ?
    qui a la main au début
    qui attaque la nouvelle manche
    à qui l'honneur
    on peut faire pierre feuille ciseaux pour le premier tour
    le vainqueur d'avant est parti, qui entame
    c'est toujours mon frère qui commence c'est pas juste
    personne n'a encore gagné, qui part en premier
    On refait une partie, c'est moi qui ai perdu donc je commence non ?
    faut une carte spéciale pour jouer le premier
    l'invité ou le plus âgé démarre ?
    on se dispute pour savoir qui ouvre le bal
    on alterne celui qui commence d'une partie à l'autre ?
    les cartes sont distribuées, c'est à qui
    gagner donne le droit de débuter après ?
    Hugo vient de gagner et en plus il veut démarrer la suivante, il abuse non ?
    c le plus jeune ki commence ?
    C'est notre toute première partie, à qui l'honneur ?
    le perdant entame la revanche ?
    on tire au sort pour savoir qui ouvre ?
    Mon grand-père dit que c'est toujours celui à gauche du donneur qui attaque
    c'est qui qui part la game
    prems c'est moi parce que c'est mon anniversaire, j'ai le droit ?
    La gagnante d'avant est rentrée chez elle, qui ouvre le bal ?
    personne ne se souvient du dernier vainqueur, on démarre par qui
    1er a jouer
    chifoumi pour décider qui débute ça va ?
    deuxième manche, qui joue en premier
    ma soeur elle veut toujours commencer c'est pas juste
    le start player tourne à chaque partie ?
    ki komence
    Celui qui a distribué joue-t-il le tout premier coup ?
    Maëlle a le joker en main et prétend que ça lui donne le droit d'ouvrir
    désigner celui qui lance la partie
    honneur aux dames ou au champion en titre
    les cartes sont données et on se regarde tous, qui se lance ?
    j'ai remporté celle d'hier soir, je débute aujourd'hui ?
    qui donne le coup d'envoi
    celui qui a reçu le percepteur attaque la partie ?
    Après sa victoire, Rose dit que c'est à son voisin de gauche d'ouvrir la suivante
    who starts
    who goes first
    starting player
    does the youngest begin
    does the winner start the next game
    does the loser lead off the rematch
    First game of the night, how do we pick who opens?
    can we roll a die or flip a coin to see who begins
    does the dealer play first
    Nina won last time and says she gets the first turn
    is it left of the dealer to start
    who kicks off the new round
    who has the first move
    last game's winner has gone, so who leads
    my brother always goes first, not fair
    nobody has won yet so who takes the opening turn
    We're going again and I lost, so I start, yes?
    does a special card decide who plays first
    should the guest or the oldest begin
    we're arguing over who leads
    does the first turn rotate between games
    cards are dealt, who's up
    does winning mean you open the next one
    Kayleigh won the last one and now she wants to lead off as well
    It's our very first game, how do we pick someone to open?
    loser starts next round right?
    is it left of the dealer who kicks off
    can we roll a dice for who begins
    start player rule
    my sister ALWAYS gets to go first its not fair
    The previous champ went home, so who opens the new game?
    rock paper scissors for first go ok?
    Whose lead is it in the rematch?
    1st turn goes to who
    does the starting spot rotate each game
    Should the birthday girl have the opening move?
    bags first! can i do that
    Nobody remembers who took the last game. Who's up to begin?
    do we cut the cards to see who leads
    winner stays on and breaks, like pool?
    who gos frist
    Walter insists the eldest has the honour of commencing
    I just won, do I get to begin the next one
    does the dealer make the first move
    coin toss for the opener?
    who's first cab off the rank
    Dealer says he starts, last game's winner says she does
    is going first decided at random

visibility:
  whole-article: |
    qu'est-ce qui est public et qu'est-ce qui est secret
    infos cachées
    infos publiques et infos cachées
    qu'est-ce que les autres ont le droit de voir
    quelles cartes restent cachées pendant la partie
    what is public information and what is hidden
    hidden information
    what am I allowed to see
    open information?
    whats hidden and whats not
    hidden info rules
  look-at-discards: |
    on a le droit de regarder la défausse
    la défausse est face visible ou cachée
    je peux consulter les cartes jetées
    les cartes du quartier sont visibles de tous ?
    fouiller la poubelle juste pour voir sans rien prendre
    je peux demander à lire les cartes devant Paul
    on voit seulement le dessus de la défausse ou tout le tas
    Mon père étale toutes les cartes jetées pour les étudier, c'est permis ?
    j'ai oublié ce qu'il y a dans la défausse, je peux vérifier
    sans fouineur on peut quand même feuilleter la défausse
    on peut regarder dans la défausse ?
    Ma belle-mère épluche le tas des cartes jetées à chaque tour, elle a le droit ?
    faut un fouineur pour simplement consulter l'écart ?
    la poubelle est face cachée ou face ouverte
    Paulo dit que c'est un jeu de mémoire et qu'on ne touche pas aux vieilles cartes jetées pour les relire
    je vois mal de loin, puis-je prendre une carte posée de Denise pour la lire
    defause consultable
    seule la dernière carte jetée est visible ?
    Avant de me décider j'aimerais vérifier quelles couleurs sont parties au rebut
    on peut étaler la défausse en éventail pour que tout le monde voie
    avant de sortir mon fouineur j'aimerais jeter un œil au tas pour voir si ça vaut le coup
    can I look through the discard pile
    are discards face up or face down
    am I allowed to check what has been thrown away
    are district cards visible to all
    browsing the trash just to look, without taking anything
    can I ask to read the cards in front of Paul
    is only the top discard visible
    My dad fans out all the thrown cards to study them, is that fine?
    I forgot what's in the discards, may I have a look
    can you leaf through the discard without a snoop
    Is one permitted to leaf through the thrown-away cards to jog one's memory?
    is the graveyard public
    can i have a squiz at the chuck-out pile
    I haven't got a snoop, I only want to check what's been binned so far. OK?
    Dad says only the top discard may be seen and the rest is from memory
    which way up does the junk pile go
    may I read the cards in front of someone else before I decide
    am i alowed to look at the used cards when its not my go
    Is it cheating to fan out the face-up heap just to count the reds?
    can we spread the discards out so all are showing
    Am I entitled to see which roles Bart has laid?
  count-cards: |
    est-ce que je dois dire combien j'ai de cartes en main
    Hugo cache ses cartes sous la table pour qu'on ne sache pas combien il en a
    on peut compter les cartes de la pioche
    j'ai le droit de savoir combien il reste de cartes au talon
    il refuse de me dire la taille de sa main
    faut répondre honnêtement quand on me demande combien j'ai de cartes
    je peux garder secret mon nombre de cartes
    Théo cache ses cartes sous la table et refuse de dire combien il en a
    jpeux compter cb il reste ds la pioche
    Suis-je tenue de répondre quand on me demande combien de cartes je tiens ?
    taille des mains info ouverte ?
    l'épaisseur du talon c'est un secret ?
    combien t'as de cartes, il est obligé de me le dire ?
    Pour savoir qui viser avec le magicien je demande qui a combien de cartes, et Eva refuse de répondre
    do I have to say how many cards I'm holding
    Hugo hides his cards under the table so we can't count them
    may we count the draw pile
    am I entitled to know how many are left in the stock
    he won't tell me his hand size
    must I answer truthfully when asked how many I hold
    is the number of cards in the pile open knowledge
    does he have to tell me how many he has left
    Ben hides his cards under the table and won't say how many he's got
    can I count what's left in the draw pile
    do i have to tell people my hand size
    is the number of cards in the stock public knowledge
    before i aim my magician can i ask how many cards each person has
    must i answer honestly about the number of cards i hold
  peek: |
    les mains sont secrètes ?
    je peux regarder la première carte de la pioche
    je peux voir le jeu de mon voisin
    on joue cartes sur table ou main cachée
    la pioche est retournée ou pas
    jeter un oeil sous le paquet c'est permis
    mon voisin louche sur mon jeu
    il soulève le talon pour voir ce qui vient
    les autres ont le droit de connaître mes cartes ?
    je suis en droit de savoir ce qu'il a en main ?
    main secrète ou pas
    est-ce que j'ai le droit de soulever le dessus du talon juste pour voir
    mon frère il regarde mon jeu par dessus mon épaule
    zieuter la main du voisin
    la pige est-tu face en bas
    on joue à jeu ouvert ?
    je peux exiger de voir ce que Clara a en main ?
    Yanis feuillette la pioche pendant que les autres réfléchissent
    Tatie se penche pour lorgner mes cartes
    les mains sont censées rester privées même entre époux ?
    are hands secret
    can I peek at the top card of the deck
    can I see my neighbour's hand
    do we play with open hands
    my neighbour keeps peeking at my cards
    he lifts the deck to see what's coming
    are the others entitled to know my cards
    my cousin keeps peeking at the top of the deck
    r other ppl allowed 2 see wot im holding
    Omar demands to know what's in my hand. Has he any right?
    do we play with our hands laid open
    can anybody see the order of the face down stack
    Gran keeps craning her neck to see my cards
    may i sneak a look at what's coming next
  show-drawn: |
    dois-je montrer la carte que je viens de piocher
    do I reveal the card I just drew
    les autres ont le droit de voir ce que je pioche ?
    ma carte piochée reste secrète ?
    il veut que je montre ce que j'ai tiré
    do I have to show everyone what I drew
    is the card I draw secret
  lay-face-down: |
    je peux poser ma carte face cachée
    elle cache son quartier avec son bras
    Inès empile son quartier pour qu'on ne voie pas ses couleurs
    on jette à l'endroit ou à l'envers
    ce que j'ai posé doit rester à la vue de tous ?
    les cartes du quartier sont face visible ?
    Inès pose ses cartes à l'envers pour qu'on ne voie pas sa couleur
    Rémi empile ses cartes posées pour qu'on ne voie que celle du dessus
    Mon cousin met sa main sur son tableau pour le planquer
    mon joker posé, je peux le laisser retourné pour faire la surprise ?
    can I lay a card face down
    she covers her board with her arm
    Ines stacks her district so we can't see her colours
    do thrown cards go face up
    does what I've laid have to stay in plain view
    do my laid cards go face up or face down
    Lottie covers her row with her arm so we can't see her colours
    Can I keep one of my district cards turned over as a surprise?
    he stacked his three cards so only one shows
    Tess flipped the discards face down so nobody could check them
    is there any face down play
    la carte défaussée se met face cachée ?
    may I discard face down
  unsorted: |
    on a le droit de regarder ses propres cartes au moins

win:
  whole-article: |
    comment on gagne
    but du jeu
    c quoi l'objectif
    quand est-ce que la partie se termine
    qu'est-ce qu'on doit collectionner
    on essaie de faire quoi dans ce jeu
    Il me manque quoi pour remporter la partie ?
    comment ça se finit
    faut faire quoi pour être le vainqueur
    le principe du jeu en deux mots
    comment battre ses adversaires
    ça se termine quand
    c'est quoi l'objectif en gros
    faut collectionner quoi
    coment on gagn
    fin de partie
    à quoi servent les couleurs
    on fait comment pour plier la partie
    Qu'est-ce qui fait qu'une personne est déclarée gagnante ?
    je comprends pas ce qu'on essaie de faire dans ce jeu
    faut faire quoi pour battre papa
    c'est une course à quoi ce jeu
    how do you win
    goal of the game
    what's the objective
    when does the game end
    what are we trying to collect
    what am I even trying to do here
    What am I missing to take the game?
    how does it finish
    what's the point of this game
    how can I beat my brother
    whats the point of the game
    victory condition
    What are we actually trying to collect?
    goal
    wincon
    when does the game finish
    how do i beat my dad
    obective of the game
    What does it take to bring home the bacon here?
    whats the end game trigger
    just tell me what im aiming for
    Paul a gagné ?
    has Ann won
  win-in-hand: |
    les cartes en main comptent pour gagner ?
    j'ai trois rouges en main j'ai gagné ?
    elle crie victoire avec une carte encore dans son jeu
    une verte posée et deux en main ça fait trois non
    je viens de voler la troisième rouge, j'ai gagné ou je dois la poser
    Lucie brandit trois jaunes dans sa main en criant qu'elle a gagné
    ce que je tiens dans les doigts compte pour la série de couleur ?
    Dylan additionne son jeu et ce qu'il a posé pour arriver à trois rouges
    le brelan doit être étalé ou je peux le garder caché
    le vol me ramène une troisième rouge en main, c'est gagné tout de suite ?
    Avec mon fouineur j'ai repêché la verte qui me manquait, faut encore la poser pour l'emporter ?
    do cards in my hand count towards winning
    I'm holding three reds, have I won
    she claims victory with one card still unplayed
    one green down and two in hand makes three doesn't it
    I just stole the third red, have I won or must I lay it
    I'm holding three reds, haven't put any down. Is that it, have I done it?
    do the cards i'm holding help toward the set
    my snoop just got me the third green into my hand, is that enough
    Lucas fanned out three yellows from his hand and said read em and weep
    deux rouges posées et la troisième en main, j'ai déjà gagné ?
    le joker que je tiens compte avec mes deux bleues posées ?
    il suffit de montrer ses trois cartes de même couleur sans les poser ?
    two blues down and the third in my hand, is that a win already
    does the wild I'm holding count with the two greens on my table
  win-same-role: |
    faut les mêmes rôles ou les mêmes couleurs pour l'emporter
    trois fois la même zone c'est gagnant ?
    trois percepteurs ça fait quelque chose ?
    les numéros doivent se suivre pour gagner ?
    Mon neveu croit qu'il faut réunir trois personnages pareils
    trois fois la même zone devant moi ça fait gagner ?
    is it matching roles or matching colours that wins
    three of the same zone, does that win
    do three collectors do anything
    do the numbers need to be in a run to win
    do I need matching colours or matching characters to finish
    Carla says three of the same zone takes the game
    all three seers in my district, surely that's a victory
    I've been collecting builders all game and now they tell me that's not the aim
    three of a kind means colour or picture
    trois rénovateurs de couleurs différentes, c'est gagné ?
    un brelan de zones Gauche ça vaut une victoire ?
    trois cartes posées en rôle, ça fait gagner ?
    three thieves in different colours, does that win the game
    is a set of three seers a win
    trois percepteurs posés mais de trois couleurs, c'est une victoire ?
    trois fouineurs dans mon quartier me font gagner ?
    mes trois cartes sont des voyants, pas de la même couleur, ça compte ?
    three conjurers down in mixed colours, have I won
  win-full-district: |
    il faut combien de cartes de la même couleur pour gagner
    trois couleurs différentes ça fait gagner ?
    deux rouges et une bleue devant moi ça suffit
    une rouge une verte une bleue posées, ça vaut quelque chose ?
    fo cb de carte de la meme couleur pr gagner
    Est-ce qu'on doit réunir les quatre cartes d'une famille ?
    deux vertes posées il me manque quoi pour conclure
    mon quartier est rempli mais dépareillé, Jo dit que j'ai gagné quand même
    une paire de même couleur ça suffit pas ?
    how many of one colour do I need to win
    does one of each colour win
    two reds and a blue in front of me, enough?
    Felix has a red, a blue and a green out and he's celebrating
    how many of a colour do i need
    is a rainbow of different colours worth anything
    Do I need all four reds or just three?
    Mo only has a pair of yellows down and he's claiming it
    deux vertes et une jaune dans mon quartier, je gagne ?
    deux cartes de la même couleur suffisent pour gagner ?
    j'ai rempli mon quartier le premier, c'est gagné ?
    une verte et un joker seulement, ça gagne ?
    do two reds and a green win
    is filling my district enough to win
    are two cards of one colour enough
  win-any-cards: |
    trois jaunes dans mon quartier c'est bon ?
    n'importe quelle couleur peut faire le brelan ?
    mes trois cartes de même couleur doivent aussi avoir des rôles différents ?
    faut-il avoir fait un effet pour gagner
    les rôles et les zones comptent pour la victoire ?
    j'ai 3 cartes rouges sur la table c'est moi le plus fort ?
    n'importe quelle couleur fait l'affaire ou chacun a la sienne à compléter
    mon chum a trois jaunes su'a table pis y dit que c'est fini
    Mon quartier est tout bleu, trois cartes, et maintenant ?
    tierce monochrome = victoire ?
    Mes trois jaunes sont un voleur, un percepteur et un fouineur, les métiers importent pour gagner ?
    un percepteur, un magicien, un voleur, tous jaunes devant moi, c'est bon ça ?
    three yellows in my district, is that it
    does any colour work for the set
    do my three matching cards also need different roles
    must my winning cards include a combo
    do roles and zones matter for winning
    three yellows on the table in front of me, now what
    i got 3 green ones down am i the champion
    does any colour do for the flush or are we each assigned one
    Must the winning three also form a couple, or is colour enough?
    monochrome tableau = gg?
    Reggie's laid a thief, a seer and a snoop, all red. He says the characters are irrelevant and that's game.
    Does it matter which order the matching ones went down in?
    une bleue de plus dans son quartier et il gagne ?
    si je pose ma troisième rouge en zone je gagne quand même ?
    trois bleues toutes posées en rôle, ça gagne ?
    avec trois vertes posées sans aucun couple j'ai gagné ?
    une carte volée puis posée compte pour ma couleur ?
    would a third yellow in her district win her the game
    do three reds all laid as zones still win
    if I lay my third green do I win
    deux cartes en zone et une en rôle de la même couleur, ça gagne ?
    pour gagner, peu importe le côté des cartes ?
    trois jaunes posées sans avoir fait d'effet, c'est valable ?
    si Paul pose encore une bleue il gagne ?
    two laid as roles and one as a zone, all green, do I win
    does the end a card is laid on matter for the win
  win-wait: |
    Il a trois vertes posées, est-ce qu'on a droit à un dernier tour ?
    faut-il annoncer quelque chose pour gagner
    on finit le tour de table après la victoire ?
    je dois tenir un tour avec mes trois cartes ou c'est fini
    on peut contrer quelqu'un qui vient d'aligner trois bleues
    j'avais trois cartes pareilles et je ne l'ai pas dit, ça compte
    Gérard a aligné ses trois bleues, les autres ont-ils droit à un dernier tour ?
    faut crier quelque chose quand on a son trio sinon ça compte pas ?
    Ninon a trois bleues posées, je peux encore lui en voler une à mon tour pour l'empêcher ?
    He has three greens down, do we all get one last turn?
    do I need to shout something to win
    do we finish the round after a win
    can we still stop someone who has just lined up three blues
    I had three alike and didn't say so, does it count
    do you have to shout something when you get your set
    do the rest of us get one last go after Ian's made his three
    Nobody spotted Ada had three blues out, not even Ada. Is it finished?
    après ma troisième bleue les autres peuvent encore me la voler ?
    faut attendre que le tour revienne à moi pour gagner ?
    j'ai oublié de dire gagné, ma victoire compte ?
    can they still steal from me once my three are down
    must my set survive a whole round
    faut crier « gagné » quand on pose la troisième ?
    je dois dire quelque chose en posant ma dernière carte ?
    mes trois cartes doivent tenir un tour complet ?
    les autres ont un tour pour me contrer après ma troisième carte ?
    on peut gagner en dehors de son tour ?
    do I have to call it when I lay my third card
    do the others get a chance to stop me after my third card
  second-place: |
    on s'arrête dès que quelqu'un gagne ou les autres finissent
    Paul a gagné, nous on peut continuer entre nous ?
    Sandrine a fini, on joue encore pour savoir qui est dernier ?
    do we stop when someone wins or do the rest play on
    Paul won, can the rest of us keep going for second
    is it over as soon as one person gets there
    we carried on after Beth completed her colour, should we have stopped
    les autres continuent après le premier gagnant ?
    la partie est finie dès qu'il y a un vainqueur ?
    does the game end for everybody when one player wins
  empty-hand: |
    il faut vider sa main pour finir ?
    c'est le premier qui n'a plus de cartes qui gagne ?
    il faut se débarrasser de toutes ses cartes pour l'emporter ?
    j'ai plus rien en main, j'ai gagné comme au uno ?
    on est éliminé quand on n'a plus de cartes ou c'est juste le premier à trois pareilles
    must I empty my hand to go out
    is the first one out of cards the winner
    Does my hand need to be empty to go out?
    Nana thinks the first to get rid of all her cards is the winner
    do you get knocked out if you've no cards, last one standing wins?
  unsorted: |
    can a blue in my neighbour's row count toward my three blues
    Is stealing the most cards how you come out on top?

wild:
  whole-article: |
    joker
    à quoi sert la carte quadricolore
    la carte arc en ciel c'est quoi
    quadricolore ça sert à quoi
    celle qui a les quatre couleurs dessus c'est quoi
    la carte de toutes les couleurs elle est magique ?
    la 4 couleur elle vaut koi
    une carte bigarrée rouge bleu vert jaune, c'est un défaut d'impression ?
    wild card
    what does the rainbow card do
    what's the multicoloured one for
    joker rules
    wildcard
    this card has all the colours on it, which one is it
    quadricolor meaning
    wyld card hows it work
    the one that matches everything, any strings attached
  wild-completes: |
    le joker remplace n'importe quelle couleur ?
    deux vertes plus la multicolore c'est gagné ?
    la carte à quatre couleurs compte pour quoi
    peut-on gagner avec un joker
    la quadricolore compte dans le brelan
    Ma fille a une jaune, une jaune et la carte de toutes les couleurs, elle a gagné ?
    un brelan avec joker vaut autant qu'un vrai ?
    rouge joker rouge
    la carte arc-en-ciel compte pour quelle couleur
    2 rouges + la multicolore c bon ?
    jocker remplace nimporte quoi ?
    la frime compte-tu comme une jaune
    Ma mère refuse ma victoire parce qu'une des trois est un joker
    la passe-partout peut servir de troisième bleue ?
    Est-ce que l'atout multicolore vaut pour le jaune aussi ?
    Benoît dit qu'on ne peut pas finir sur un joker
    rainbow + deux jaunes gg ?
    Odile dit que le quadricolore ne compte dans aucune couleur
    mon rénovateur multicolore complète mes deux vertes ?
    la 17 et la 18 comptent pour du rouge si je veux ?
    is the joker any colour
    two greens plus the rainbow, is that a win
    what does the four colour card count as
    can you win using a wildcard
    can the last card of my set be a wild
    My daughter has yellow, yellow and the every-colour card, has she won?
    red wild red
    two reds plus the four-colour card, good enough?
    Ellie reckons you can't finish on a joker, it has to be a natural
    My grandson says the pretty one with four colours counts as whatever he fancies
    is the tie-dye card a fifth colour of its own
    can a joker fill the gap in my set
    Isla put the multi card beside two yellows and started dancing
    deux bleues et un joker dans mon quartier, ça gagne ?
    si je pose le quadricolore à côté de mes deux jaunes, c'est gagnant ?
    un joker posé en zone compte quand même comme n'importe quelle couleur ?
    two yellows and a wild in my district, is that a win
    jaune jaune joker ça passe ?
    vert, vert, quadricolore, c'est valable ou il faut trois vraies vertes ?
    blue blue wild, does that count
  two-wilds: |
    deux jokers et une rouge ça gagne ?
    a-t-on le droit d'avoir les deux jokers dans son quartier
    il faut au moins deux vraies cartes de la couleur ?
    j'ai les 2 quadri, il me faut quoi en plus
    les deux jokers dans le même quartier c'est autorisé
    Sofiane a deux quadris posées, il dit que n'importe quelle carte le fait gagner
    faut-il un minimum de vraies couleurs à côté des jokers
    deux jokers seuls suffisent ou il faut encore une carte
    limite d'un joker par trio ?
    une bleue coincée entre les deux quadris, Marius dit que ça vaut pas
    do two wilds and a red win
    got both wilds, what else do I need
    I've got both of the any-colour cards down. What do I need for the third?
    can you have two jokers in one district
    is there a cap on wilds in a winning trio
    Only one real green and a pair of jokers and Lou says she's won. Seriously?
    double joker plus literally anything?
    deux jokers et une jaune dans le quartier, ça gagne ?
    avec les deux quadricolores posés il gagne à sa prochaine carte, peu importe la couleur ?
    two wilds down and I lay any card, do I win
    are two jokers alone a win
    joker, joker et verte dans mon quartier, j'ai gagné ?
    quadricolore quadricolore bleu ça compte comme victoire ?
    deux quadris plus n'importe quoi ça gagne ?
    il a les deux jokers posés, il a déjà gagné sans troisième carte ?
    wild, wild and a yellow, is that a win
    both wilds plus any colour wins, right
    2 jokers et une verte c'est gagné ?
    mes 2 quadris avec une bleue, victoire ?
  wild-mixed: |
    un joker une bleue et une jaune ça marche
    un joker, une verte et une rouge ça gagne ?
    a wild, a blue and a yellow, does that work
    wild + yellow + green, is that a set
    red, blue and the everything card, have i got anything
    une rouge, une bleue et un quadricolore dans mon quartier, ça gagne ?
    joker plus deux couleurs différentes c'est gagné ?
    le joker compte pour deux cartes ?
    jaune, vert et joker, il dit qu'il a gagné
    un seul joker rend tout mon quartier de la même couleur ?
    one wild with a red and a green, does that win
    does a joker count double
    blue, yellow and a joker down, have I won
    bleu, jaune et joker devant moi, c'est bon ?
    avec un joker au milieu, une verte et une rouge font trois pareilles ?
    le quadricolore peut être rouge et bleu à la fois pour relier mes deux cartes ?
    a wild between a green and a blue, is that three of a colour
  wild-declare: |
    je dois annoncer la couleur de mon joker
    on peut changer la couleur du joker après
    Il avait dit que son joker était vert et maintenant il le compte en rouge
    le joker peut valoir deux couleurs en même temps
    une fois posé le joker est bloqué sur une couleur ?
    Manon exige que j'annonce la couleur de mon joker en le posant
    J'avais dit que ma quadri était verte, maintenant je pars sur du bleu, elle suit ?
    wild card couleur à déclarer ?
    la carte caméléon change de couleur quand on veut ?
    si je récupère le joker d'Anaïs il garde la couleur qu'elle avait choisie ?
    je commence mon quartier par la multicolore, ça m'engage sur une couleur ?
    le joker prend la couleur de la carte d'à côté ?
    la blanche qui remplace tout, enfin la colorée, faut dire ce qu'elle remplace ?
    ma carte bonus toutes teintes reste indécise jusqu'à la fin ?
    do I have to declare a colour for my wild
    can the wild change colour later
    He called his joker green and now he counts it as red
    can a wild be two colours at once
    once laid is the joker locked to a colour
    can I open my district with a wild
    must I say what my joker is when I lay it
    do I have to call a colour when I put down the multicoloured one
    Raj said his joker was red earlier and now he's counting it as green
    does a wild lock in once its next to a blue
    do i need to announce what the chameleon card is standing in for
    can the multi one be blue now and yellow later
    like in uno do i pick the color for the wild
    Does a joker on my table count for every colour simultaneously?
    Percy says once you've named the joker's shade you're stuck with it
  wild-protected: |
    on peut voler un joker
    le joker est protégé contre le rénovateur ?
    je peux défausser ma quadri
    le joker est intouchable ?
    il m'a piqué ma multicolore, c'est permis ça
    on peut détruire la carte bariolée
    on peut me piquer mon joker ?
    Papy affirme que la bariolée est intouchable, même par le rénovateur
    j'ai le droit de jeter un joker de mon quartier
    quadricolor immunisé contre le voleur ?
    le joker est protégé de la défausse ?
    Le voleur de Sacha lorgne ma carte à quatre couleurs, elle a une protection spéciale ?
    can a joker be stolen
    are wilds immune to the renovator
    can I discard my wild
    is the wild safe from thieves
    he pinched my rainbow card, is that even allowed
    can the stripy multicolour one be destroyed
    can the wild be nicked
    Is the stripy one immune to the renovator?
    can i throw away a joker from my row
    Gus swiped my joker and I say those are protected
    are jokers treated like ordinary cards when it comes to being trashed
    Can my robber go after the rainbow one or is it nailed down?
    can the builder smash the rainbow
    le rénovateur peut défausser un joker ?
    un joker posé peut se faire dégommer ?
    le fouineur peut repêcher un joker dans la défausse ?
    le voleur a le droit de prendre un quadricolore ?
    on peut payer le percepteur avec un joker ?
    can the renovator discard a wild
    can the snoop take a joker from the discards
  wild-role: |
    le joker remplace aussi un rôle ou une zone
    le joker a quand même son pouvoir ?
    does a joker stand in for a role or a zone too
    does a wild still have its power
    does the joker copy any role too or only colours
    le joker peut servir de n'importe quelle zone ?
    je peux jouer mon quadricolore comme un voleur ?
    le rôle du joker fonctionne normalement ?
    un joker peut faire un couple ?
    can my wild be any zone I like
    does a wild card make a couple like the others
  unsorted: |
    mon percepteur est de quatre couleurs, je le range dans quelle famille
    Is there a penalty for using the catch-all card?
    the collector with four colours round the edge, which set does he belong to
    is the multicolour a bad card like the old maid

win-timing:
  whole-article: |
    variante victoire après les effets
    at_once ou after_effects
    lecture stricte de la victoire
    régler le moment où l'on gagne
    at_once after_effects différence
    variante stricte pour la victoire
    règle maison win
    On aimerait que les pouvoirs se jouent même sur le coup final, y a une option ?
    the after effects win variant
    win=after_effects or at_once
    what is the win setting, at once or after effects
    after_effects setting explain
    is there a stricter way where you must survive your own ability to win
    house rule for when the win counts
    We play that you need to still have all three once the dust settles. Is that an option?
  winning-effects: |
    on gagne avant ou après les effets
    la victoire est immédiate ?
    l'effet de la carte gagnante s'applique ?
    je pose ma troisième couleur et ça fait un combo, on le résout ou c'est fini
    faut-il appliquer le pouvoir quand la carte fait gagner
    mon propre voleur peut casser mon brelan au moment où je gagne ?
    Il dit que je dois jouer l'effet et me détruire une carte avant d'avoir gagné
    à quel moment exact on vérifie la victoire
    victoire ou effet, qu'est-ce qui passe en premier
    la carte qui me fait gagner m'oblige à me voler moi-même
    j'ai mes trois rouges mais un effet est en attente
    gagné dès la pose ou à la fin du tour
    trois bleues alignées mais le percepteur s'active, la partie s'arrête quand même ?
    un effet peut annuler ma victoire ?
    je complète mon trio avec un voyant, je pioche encore ou j'ai déjà gagné
    on gagne instantanément même si un couple se forme
    faut-il avoir encore les trois cartes une fois le pouvoir résolu
    Elle aligne son troisième rouge, qui active un voleur : on le joue ou on range ?
    ma carte finale forme un couple qui ne peut viser que moi, je perds mon brelan ?
    on s'embête à résoudre le combo si la partie est déjà gagnée
    les pouvoirs du coup gagnant comptent ?
    la partie s'arrête net ou on termine le tour avec ses effets
    j'ai la couleur complète mais il paraît que mon rénovateur passe avant
    le dernier effet peut-il m'empêcher de gagner
    la troisième jaune est posée, on fait encore l'échange du magicien ?
    couleur complétée et effet déclenché par la même carte
    j'ai gagné mais il veut encore que je pioche et qu'il paie
    victoire immédiate ou après les effets
    Je pose ma troisième bleue et Max veut que je résolve le pouvoir avant de fêter ça
    la carte gagnante fait son effet ?
    mon coup gagnant m'oblige à me voler moi-même, je gagne ou pas
    J'avais mes trois rouges pendant une seconde puis mon propre rénovateur en a cassé une
    on gagne pile au moment où la carte touche la table ?
    g mes 3 vertes mais ya un combo ki part, c fini ou pa
    Chloé dit que tant que les pouvoirs ne sont pas terminés personne n'a gagné
    timing de la win vs résolution des triggers
    Si je termine avec un voyant, dois-je encore tirer les deux cartes avant d'être déclaré vainqueur ?
    la partie s'arrête net ou on finit d'appliquer le percepteur
    à quel instant précis on vérifie le trio
    faut encore avoir les trois cartes une fois les effets passés ?
    Mon beau-frère m'a refusé la gagne parce que ma dernière pose activait une démolition chez moi
    qu'est-ce qui passe en premier, gagner ou le pouvoir
    mon brelan peut être saboté par son propre effet ?
    on s'en fiche de l'effet si c'est la carte de la victoire non ?
    victoir instantané ?
    Armand a gagné et veut quand même faire son vol pour le plaisir, ça se joue encore ?
    le check de victoire se fait en fin de tour ou à la pose
    j'ose pas mettre ma 3e jaune, j'ai peur que le couple qu'elle forme me la fasse sauter avant de gagner
    mort subite dès la troisième ou on déroule les capacités
    par défaut les effets de la pose décisive sont annulés ?
    j'ai gagné mais maman dit attends faut d'abord faire le magicien
    Ma carte finale complète deux couples, faut les faire avant que la victoire soit validée ?
    gagner avant effet obligatoire
    le trio doit survivre à la résolution ?
    c'est-tu gagné drette là ou faut faire le pouvoir avant
    troisième rouge, voleur tout le monde, et y a que moi qui ai des cartes : victoire ou catastrophe ?
    Josiane range déjà la boîte alors que son dernier couple n'a pas été résolu
    le percepteur de ma pose gagnante, on le paie encore ou c'est plié
    létal sur la table mais un trigger en attente, qui l'emporte
    Avec la lecture sévère, peut-on aligner trois couleurs identiques et ne pas gagner ?
    do I win before or after effects
    is the win instant
    does the winning card's effect still happen
    my third colour also makes a combo, do we resolve it or is it over
    must the power be applied when the card wins the game
    can my own thief break up my set just as I win
    He says I have to do the effect and destroy my own card before it counts as a win
    when exactly is victory checked
    win or effect, which comes first
    the card that wins would force me to rob myself
    I've got my three reds but an effect is pending
    is it won on laying the card or at the end of the turn
    three blues down but the collector triggers, does the game stop anyway
    can an effect cancel my win
    I complete my set with a seer, do I still draw or have I already won
    do I still need all three once the ability has resolved
    She lines up her third red and it triggers a thief: do we play it out or pack up?
    my final card forms a pair that can only hit me, do I lose the set
    do we bother resolving the combo if the game is already won
    do the powers on the winning move count
    does it stop dead or do we finish the turn with its effects
    I've got the full colour but apparently my renovator comes first
    can the last effect stop me winning
    third yellow is down, do we still do the magician's swap
    set completed and effect triggered by the same card
    I've won but she still wants the steal carried out
    does the winning card's power still go off
    I laid my third blue but it sets off a thief that can only hit me. Have I won or not?
    win before or after effects
    Hugo says I have to resolve the combo before I can claim the game
    instant win or end of turn check
    My last card completes the colour and also forces me to demolish my own card, which comes first?
    Can a set be broken by the very card that finished it?
    do we bother with the tax if that card just won it
    She'd got her three reds, then her own renovator knocked one out, and now there's a row
    state based win or does the trigger resolve first
    third yellow is a seer, do i need to draw before i celebrate
    Is it game over the second the card touches the table, even with a power pending?
    I had three greens for about a second before my effect took one away. Count?
    Maureen says finish your business first, then you've won. Is she right?
    winning move triggers two combos, are they ignored
    does victory interrupt the stack
    do i still gotta steal if that card gave me the game
    can my final card backfire and cost me the match
    which has priority, completing the set or the ability
    win timming
    by default does the clincher's action get skipped
    Theo wants to do his swap even though that card ended the game
    robbed of a win by my own compulsory power, is that how it goes
    if we play effects first and my three are still there afterwards, i win yes?
    Third red down, it pairs with my builder on Everyone, and only I have cards out. Champion or chump?
    Bex says I haven't won until my thief has finished, I say it's already over
    in the strict version can i order my effects so that my set survives
    does a win need to last until the end of my go
    the game ended without running my last card's swap, is that a bug
    photo finish: set complete and power pending
    which is the standard, win immediately or resolve then win
    je viens de compléter ma couleur, faut quand même appliquer le voleur ?
    j'ai gagné en posant, l'effet a encore lieu ?
    ma troisième bleue fait un couple, je dois faire l'effet avant de gagner ?
    c'est gagné même si la carte déclenche un rénovateur sur moi ?
    I've just won with this card, do I still have to steal
    my third red also triggers the collector, do we pay first

# Model-written and model-labelled: questions by article, then by the ruling that settles them.
zone-neighbours:
  second-neighbour: |
    celui d'en face est mon voisin à quatre ?
    Paul est à deux places de moi, il est voisin ?
    mon voisin n'a rien, ça passe au suivant ?
    Jérôme est à l'autre bout de la table et dit qu'il est mon voisin
    à quatre, celui d'en face est un voisin ?
    le voisin de mon voisin est-il mon voisin
    mon magicien a Voisins, on est six, Ali deux sièges plus loin est à portée ?
    Fernande croit que les voisins ce sont ceux d'en face comme dans la rue
    is the one across a neighbour with four
    my neighbour has nothing, does it jump to the next one
    Rita's two chairs along and Bill says she's still next door to him
    is the guy across from me a neighbor with 4
    renovator on neighbours, can it reach past the person beside me
  reach: |
    c'est qui mes voisins
    la zone voisins touche qui
    voisins c'est gauche et droite ?
    à trois joueurs les deux autres sont mes voisins ?
    à cinq, voisins ça fait combien de joueurs
    voisins c'est seulement ceux juste à côté
    la zone avec les joueurs de chaque côté
    les joueurs adjacents
    qui est visé par voisins à 6
    On est cinq, ma carte voisins atteint qui exactement ?
    voisins ça veut dire un de chaque côté ou deux
    voleur voisins je peux prendre chez qui
    le dessin avec les deux places autour de moi
    voisins inclut celui de droite ?
    les deux personnes collées à moi, c'est quelle zone
    À trois, les deux autres sont tous les deux mes voisins ?
    voisin a 5 joueur
    mon voleur avec voisins peut atteindre qui
    joueurs adjacents
    Le dessin avec une flèche de chaque côté de moi désigne qui ?
    celui juste avant moi et celui juste après
    voisins c'est les deux côtés ou un seul
    Ma femme est assise tout contre moi, la carte Voisins la concerne ?
    les mitoyens
    voizins ki est touché
    à six le voisinage s'étend sur combien de sièges
    ceux qui sont à côté de moi c'est papa et Lili, c'est eux les voisins ?
    percepteur voisins à 4 qui est concerné
    portée de la zone d'à côté
    coude à coude, ça désigne quels joueurs
    les deux qui m'encadrent
    le monde assis de chaque bord de moi
    schéma voisinage sièges
    immédiatement à gauche plus immédiatement à droite, c'est bien ça la zone ?
    who are my neighbours
    who does the neighbors zone reach
    is neighbours both left and right
    with three players are both others my neighbours
    with five, how many count as neighbours
    is it only the people directly next to me
    the zone with the players on either side
    adjacent players
    neighbors with 6 players
    Paul sits beside me, is he in the neighbour zone
    Five of us, who exactly does my neighbours card reach?
    does neighbours mean one each side or two
    thief with neighbours, who can I take from
    the picture with the two seats around me
    does neighbours include the one on my right
    who counts as a neighbour
    neighbors zone
    Is it both people beside me or just one?
    the next door card, who does it reach
    With three of us, is everybody else my neighbour?
    Tax collector with Neighbours at five players, who pays?
    the picture with arrows to either side of me
    voisins
    nieghbours who
    My thief is paired with the folks-either-side card. Who's in range?
    the ones sitting at my elbows, which zone is that
    do you get more neighbours in a 6 player game
    the people i'm sandwiched between
    Does it mean the player before me and the player after me?
    who's either side zone hit
    i sit next to mummy and next to Finn is it them
    flanking seats
    Would the lady immediately beside me be affected by Neighbours?
    nextdoor zone 5p
    does the beside-me card hit the one on the left and the one on the right
    who are the adjoining seats at a table of six
    à six, voisins c'est toujours deux joueurs seulement ?
  includes-you: |
    je suis compris dans la zone voisins
    voisins ça m'inclut ?
    am i included in neighbours
  unsorted: |
    on est sur un canapé, ceux des bouts sont voisins ?
    il y a une chaise vide entre nous, on est voisins quand même ?
    Il y a une chaise vide entre Lucien et moi, il reste mon voisin ?
    Marion dit que voisins veut dire les cartes voisines dans mon quartier
    on est au coin de la table, Simon et moi, on compte comme voisins directs ?
    there's an empty chair between us, still neighbours?
    does next to me wrap round the end of the table
    There's an empty chair between me and Cal. Are we still adjacent?
    range 1 both directions?

zone-distant:
  distant-at-three: |
    à 3 il n'y a personne d'éloigné ?
    le schéma éloignés est vide, c'est normal
    la carte éloignés sert à quelque chose quand on est trois
    À trois joueurs la carte éloignés ne vise personne ?
    pourquoi le schéma des lointains est vide à 3
    on n'est que trois et personne n'est loin, elle sert à quoi cette zone
    distant with three players
    with 3 is nobody distant
    the distant diagram is blank, is that a misprint
    is the distant card any use when there are three of us
    There's three of us and the faraway card seems to hit nobody
    is the remote card useless in a three hander
    why does distant say nobody
    we dropped to three, does my far-off zone still reach anyone
  reach: |
    c'est qui les éloignés
    la zone éloignés touche qui
    à quatre c'est qui le joueur éloigné
    à cinq combien sont loin
    tous sauf moi et mes voisins
    éloignés c'est seulement le plus loin ou tous ceux qui ne sont pas à côté
    celui d'en face fait partie des éloignés ?
    mon voisin peut être visé par éloignés
    la zone des non voisins
    qui est lointain à 6
    à partir de combien de sièges on est distant
    voleur avec éloignés, je peux viser qui
    Nous sommes six, lesquels sont considérés comme loin de moi ?
    il y a un joueur entre nous deux, il est éloigné ?
    éloigné et vis-à-vis c'est pareil à quatre ?
    ceux qui ne sont pas à côté de moi c'est quelle zone
    ceux qui sont loin de moi
    eloigné a 4 c ki
    Pascal est juste à côté de moi et prétend être éloigné
    à cinq ça fait combien de joueurs lointains
    tous sauf moi et mes deux voisins, c'est quelle zone
    éloignés c'est seulement le plus loin ou tous ceux qui ne me touchent pas
    mon rénovateur avec éloignés à six atteint qui
    joueurs non adjacents
    les gens du fond de la table
    élognés def
    Tata est à deux places de moi, on est cinq, elle est assez loin ?
    zone à distance
    ceux qui sont pas à côté de moi ils s'appellent comment
    le monde à l'autre boutte de la table
    Mes voisins sont à l'abri de la zone Éloignés ?
    attaque longue portée, quels sièges
    À six, Roger dit qu'il n'y a qu'un seul éloigné
    il faut au moins une personne entre nous pour être éloigné ?
    presti + distants jpe viser ki a 5
    le contraire de voisins
    Nous sommes quatre, quelles sont les personnes réputées éloignées ?
    sauter par-dessus mes voisins pour toucher les autres
    voleur éloignés à cinq, ma voisine dit qu'elle risque rien
    à six celui à deux crans sur ma gauche est déjà un lointain ?
    à quatre, l'impôt sur les éloignés ne frappe qu'une personne ?
    who is distant
    who does the distant zone reach
    with four who is the far player
    with five how many are far away
    everyone except me and my neighbours
    is distant only the farthest or all who aren't next to me
    is the person opposite in the distant zone
    can distant hit my neighbour
    the non adjacent zone
    who's far with 6
    how many seats away counts as distant
    thief with distant, who can I aim at
    Six of us, which ones are considered far from me?
    there's one player between us, is he distant
    are distant and opposite the same with four
    which zone is the people not next to me
    far away zone
    distant with 4 players
    Does the far zone mean only the furthest person?
    everyone except me and the two beside me, which is that
    éloignés
    Five playing. Who does my long range thief reach?
    Noor is right beside me, can Distant get her?
    non adjacent players
    how far is far
    distnat at 6
    Does the person straight across count as one of the far ones?
    tax on the distant lot, who pays with six
    the not-my-neighbours card
    sniper zone range
    the ones way over there, how many seats away
    out in woop woop zone, who's that
    Does skipping one seat make someone far enough?
    Those not sitting by me: is that two people or three at a full table?
    the diagram shades only the far end of the table
    conjurer + distant, 4p, who can i swap with
    long distance card who gets got
    Is it the outsiders, the folk I'm not touching elbows with?
    Sal's two seats off in a game of five. Far or not?
    builder with the faraway map, who should be worried
    à six, éloignés fait trois personnes ?
  includes-you: |
    je suis moi-même dans les éloignés ?
    je fais partie des éloignés moi ?
    am I in distant myself
    am i ever distant from myself
  unsorted: |
    on mesure en mètres pour savoir qui est le plus distant ?
    Ken moved his chair back from the table and says that makes him distant

zone-left:
  whose-seat: |
    c'est ma gauche ou celle de celui qui regarde
    Ma gauche à moi ou celle de la personne en face ?
    la gauche c'est dans le sens horaire ?
    is it my left or the viewer's
    my left or their left
    is left the same direction as play
    which side is left, looking from my chair or from above
  across-is-aside: |
    celui d'en face compte à gauche ?
    celui pile en face compte dans la gauche ?
    Ambre me fait face, on est quatre, et Tom veut la mettre dans ma gauche
    does the one opposite count as left
    does left include the guy dead opposite at 6
    à six, le joueur d'en face est dans la zone gauche ?
    with four players can left reach the one across the table
  reach: |
    la zone gauche touche qui
    gauche c'est un seul joueur ou plusieurs
    ceux à gauche ça va jusqu'où
    à cinq joueurs qui est à ma gauche
    à six, gauche ça fait deux ou trois personnes
    gauche à 4 joueurs
    à trois, gauche vise les deux autres ?
    le deuxième sur ma gauche est dans la zone ?
    gauche c'est seulement mon voisin direct
    la gauche c'est celui qui joue après moi ?
    rénovateur plus gauche, je peux viser qui
    Léa est deux sièges à ma gauche, je peux la voler
    toute la moitié gauche de la table ?
    On est cinq et je joue gauche, ça tombe sur qui ?
    gauche ça fait le tour de la table ?
    combien de sièges couvre la gauche
    mon voisin de gauche et celui d'après sont tous les deux dedans ?
    comment lire le schéma gauche
    la troisième personne à gauche est visée ?
    à cinq, la gauche va jusqu'où
    Fanny est deux places à ma gauche, on est six, elle est touchée ?
    a goche c ki
    mon voleur avec gauche à 4 vise qui
    ceux qui jouent juste après moi, c'est quelle zone
    la flèche vers la gauche
    bâbord
    À trois la zone de gauche désigne qui
    Henri dit qu'en faisant le tour tout le monde finit par être à sa gauche
    côté gauche à 6 combien de sièges
    le côté du cœur, ça concerne quels joueurs
    percepteur gauche qui paie à cinq
    les deux suivants dans l'ordre du tour sont visés ?
    le monde à ma gauche, c'est-tu juste le premier
    gauche a quatre joueurs un ou deux
    Le troisième à main gauche est-il concerné quand nous sommes six ?
    mon frère est du côté de ma main gauche mais pas collé, ça marche sur lui
    flanc gauche portée
    les joueurs en aval
    gauhe zone schéma
    Elsa croit que Gauche ne touche jamais que le voisin immédiat
    différence entre mon voisin de gauche et la zone gauche
    rénovateur gauche à six, j'atteins le deuxième siège ?
    à 5 le magicien côté gauche a le choix entre qui et qui
    who does the left zone reach
    is left one player or several
    how far does left go
    with five players who is on my left
    with six is left two or three people
    left with 4 players
    with three does left hit both others
    is the second person to my left in the zone
    is left only my immediate neighbour
    is left the player who goes after me
    renovator plus left, who can I aim at
    Leah is two seats to my left, can I rob her
    the whole left half of the table?
    Five of us and I play left, who does it land on?
    does left wrap all the way round the table
    how many seats does left cover
    are my left neighbour and the next one both in it
    how do I read the left diagram
    is the third person to the left in range
    who does left hit
    left zone 5 players
    Is it only the one directly on my left or that whole side?
    gauche
    With six, how many seats round does the left arrow go?
    Thief pointing left, four of us. Who can I rob?
    Amir is two to my left and says he's safe
    lefthand side card
    the arrow going clockwise, who's covered
    tax to the left who pays
    is it the players who go just after me
    port side zone
    left in a 3 player game
    Edna says Left carries on all the way round the table
    lft zone seats
    the card that points at whoever's next
    does the left card reach two people
    my renovator has the left thingy who can i get
    downstream players, how many
    Seats 1 and 2, is that the left lot?
    Why did Left get one person last game and two now that Joe's joined?
    Wizard plus the leftward arrow at six, is the second person along fair game?
    is the third seat round still on my left
    only the next player for left when we're 4?
    à cinq, gauche prend deux joueurs ?
    à quatre, la zone gauche c'est un seul joueur ?
    with six does left cover two players
  includes-you: |
    je suis dans ma propre zone gauche ?
    am i part of my own left zone

zone-right:
  whose-seat: |
    c'est ma droite ou celle de celui qui regarde
    la droite de celui qui pose ou de celui qui subit
    is it my right or the viewer's
    whose right, mine or the person facing me
  across-is-aside: |
    celui d'en face compte à droite ?
    Le joueur exactement en face est-il à droite quand on est quatre ?
    does the one opposite count as right
    does right cover the one straight across
    à quatre, droite touche celui d'en face ?
    at six is the player opposite in the right zone
  reach: |
    la zone droite touche qui
    droite c'est un seul joueur ou plusieurs
    ceux à droite ça va jusqu'où
    à cinq joueurs qui est à ma droite
    à six, droite ça fait deux ou trois personnes
    droite à 4 joueurs
    à trois, droite vise les deux autres ?
    le deuxième sur ma droite est dans la zone ?
    droite c'est seulement mon voisin direct
    la droite c'est celui qui joue avant moi ?
    percepteur plus droite, qui est visé
    Léa est deux sièges à ma droite, je peux la voler
    tout le côté droit de la table ?
    On est cinq et je joue droite, ça tombe sur qui ?
    droite ça fait le tour de la table ?
    combien de sièges couvre la droite
    mon voisin de droite et celui d'après sont tous les deux dedans ?
    comment lire le schéma droite
    la troisième personne à droite est visée ?
    qui est à ma droite pour la carte
    droite à cinq joueurs ça fait deux personnes ?
    Olivier joue juste avant moi, il est dans ma zone droite ?
    a droite c ki a 4
    mon magicien avec droite peut viser qui à six
    la flèche qui part à droite
    tribord
    ceux qui passent avant moi dans le tour, quelle zone
    Brigitte est deux chaises sur ma droite et se croit à l'abri
    à trois, droite vise un seul joueur ?
    côté droit jusqu'où
    droitte zone
    sens antihoraire, quels sièges sont pris
    le bord drette ça pogne qui
    du côté de la main avec laquelle j'écris, ça touche combien de gens
    rénovateur droite à 5 portée
    le troisième sur ma droite à six est dedans ?
    Mon gendre affirme que Droite couvre toute la moitié de la table
    les deux précédents sont concernés ?
    flanc droit
    Quelles personnes sont désignées par le schéma de droite ?
    les joueurs en amont de moi
    droite = uniquement le voisin de droite ?
    Noé est à ma gauche mais dit qu'à trois il est aussi à ma droite
    percepteur droite à six, combien de personnes crachent au bassinet
    Mon voleur regarde à droite, nous sommes cinq, quels sièges ?
    celui qui a joué deux tours avant moi est dans la droite à quatre ?
    who does the right zone reach
    is right one player or several
    how far does right go
    with five players who is on my right
    with six is right two or three people
    right with 4 players
    with three does right hit both others
    is the second person to my right in the zone
    is right only my immediate neighbour
    is right the player who goes before me
    collector plus right, who gets hit
    Leah is two seats to my right, can I rob her
    who counts as right
    Five of us and I play right, who does it land on?
    does right wrap all the way round the table
    how many seats does right cover
    are my right neighbour and the next one both in it
    how do I read the right diagram
    is the third person to the right in range
    who does right hit
    right zone with six
    Is it just the person at my right elbow?
    droite
    Five of us, does the right arrow stretch to the second chair?
    Conjurer aimed right, who can I swap with at four players?
    is right the player who went before me
    Tina sits two to my right and refuses to be hit
    righthand side card range
    the anticlockwise arrow
    starboard zone
    right with only three playing
    rite zone who
    tax collector to the right, which of us pay
    the card pointing back at whoever just played
    how many people are on my right for that zone
    upstream seats
    Is the gentleman on my right hand the only one concerned?
    my robber goes to the right who is that
    seats 4 and 5 at six players, which zone
    can right ever reach my left neighbour
    counter clockwise zone how far does it go
    Builder's aimed to my right and Glen's two places that way with six playing. Can I get him?
    does right mean everyone who isn't left
    at 4 is right one seat or two
  includes-you: |
    je suis inclus dans droite ?
    Archie thinks Right means half the table including himself
  unsorted: |
    Does the rightward one go against the order of play?

zone-opposite:
  odd-opposite: |
    à cinq il n'y a personne en face
    vis-à-vis à trois joueurs
    on est un nombre impair, qui est en face de moi
    deux joueurs me font face, lequel compte
    On est trois en triangle, qui me fait face ?
    vis-à-vis ça peut être deux personnes ?
    On est cinq, personne n'est pile en face de moi
    vis a vis a 3 joueurs
    nombre impair, qui est en face
    Deux personnes me font face, les deux comptent ?
    à trois soi et vis-à-vis revient à tout le monde ?
    percepteur vis-à-vis à cinq, ça concerne combien de monde
    Karl dit qu'à cinq il faut choisir un seul des deux d'en face pour la zone
    mes voisins peuvent être mes vis-à-vis ?
    pas de vis-à-vis exact donc la zone ne touche que moi ?
    On est trois en triangle, qui est censé être en face de qui ?
    with five nobody is directly across
    opposite with three players
    we're an odd number, who faces me
    two players face me, which one counts
    Three of us in a triangle, who faces me?
    can opposite be two people
    There's five of us so nobody's straight across. Who faces me?
    opposite with 3 players
    oposite zone odd number
    Two people are sort of across from me. Both or pick one?
    Lorna says in a three player game the facing card gets the whole lot of us
    Yvonne reckons the facing zone does nothing with uneven numbers
    round table of five, the two furthest both face me?
    with 3 who's facing who
    à trois joueurs, soi et vis-à-vis c'est toute la table ?
    à cinq les deux d'en face sont dans la zone ?
    with three players is self and opposite the same as everyone
  pay-too: |
    Tax collector with the face-to-face zone, do I pay as well as her?
  reach: |
    c'est qui mon vis-à-vis
    soi et vis à vis ça touche qui
    à six c'est qui en face
    la zone face à face
    à quatre le vis a vis c'est celui de l'autre côté de la table
    la table est rectangulaire, comment on sait qui est opposé
    voleur avec vis-à-vis à 5, je vise qui
    Nora est en diagonale, elle est en face ?
    la zone moi et celui d'en face
    en face c'est à combien de places
    soi et vis-à-vis
    moi et celui d'en face
    à six le joueur opposé c'est lequel
    visavis sa veut dire koi
    mon voleur avec soi et vis-à-vis atteint qui à quatre
    le schéma avec moi et l'autre côté de la table
    la zone miroir
    Ghislaine est en diagonale, est-elle mon vis-à-vis ?
    diamétralement opposé
    celui que je regarde droit dans les yeux
    table rectangulaire, comment on détermine l'en-face
    soit et vis à vis
    moi pis celui en avant de moi
    là où serait mon partenaire de belote, c'est quelle zone
    papa est devant moi de l'autre côté, c'est lui la carte ?
    face à face sièges à 4
    l'axe qui traverse la table
    Je ne saisis pas l'expression vis-à-vis imprimée sur ma carte
    on est six, les trois d'en face sont dedans ou juste celui du milieu
    rénovateur vis-à-vis à cinq, quels quartiers sont à portée
    la carte avec moi-même plus l'opposé, à six ça fait deux personnes ?
    who is opposite me
    with six who is across the table
    the facing zone
    with four is opposite the one on the other side of the table
    our table is long, how do we know who is opposite
    thief with opposite at 5, who can I aim at
    Nora sits diagonally, is she across from me
    the me and the one across zone
    how many seats away is opposite
    self and opposite
    vis a vis
    me and the one facing me card
    at six who's my opposite number
    We're on a long couch, how do we work out who's across?
    the mirror zone
    is diagonal counted as facing
    4p across seat
    the you-and-me card, who's the you
    thief on self and opposite, whose districts are in range
    head to head zone
    i'm looking straight at Daddy is he the one
    bridge partner seat plus me?
    directly across only or the ones beside them too at 6
    the diagram with a line through the middle of the table
    myself plus the bloke over from me
    à six, soi et vis-à-vis ne prend qu'un seul adversaire ?
    à quatre, vis-à-vis c'est moi et celui d'en face ?
  includes-you: |
    je suis dans la zone vis-à-vis moi aussi ?
    ça veut dire quoi soi sur la carte
    pourquoi mon propre siège est marqué sur la carte vis à vis
    percepteur vis-à-vis, je suis touché aussi ?
    Thomas oublie toujours qu'il est lui-même dans la zone face à face
    « soi » sur la carte ça désigne qui
    zone opposée m'inclut ou pas
    am I in the opposite zone too
    what does self mean on the card
    why is my own seat marked on the opposite card
    collector with opposite, am I hit too
    does the across the table card include me
    why is my own seat shaded along with the far one
    what does soi mean on the zone
    Does the chap over the way count, along with myself?
    Mags put down the across card and says it doesn't touch her

zone-everyone:
  pay-too: |
    percepteur avec tout le monde, je suis concerné aussi
    percepteur tout le monde, je suis dans le lot ?
    Basile lève l'impôt sur tout le monde et dit que lui n'est pas « tout le monde »
    collector with everyone, am I hit as well
    Spencer taxed the whole table and says he's exempt
    My collector's paired with Everyone, so am I on the list too?
  reach: |
    la zone tout le monde touche qui
    zone tous
    tlm ça veut dire vraiment toute la table
    à six tout le monde vise les six ?
    le schéma où tous les sièges sont pleins
    quelqu'un échappe à la zone tout le monde ?
    avec la zone tout le monde je peux viser n'importe qui
    tous les joueurs, même les voisins ?
    la zone qui couvre la table entière
    tout le monde ça change selon le nombre de joueurs ?
    tous les ronds sont noirs sur le dessin
    qui est dans tout le monde
    tlm c ki
    le schéma où tous les sièges sont coloriés
    zone globale
    mon voleur avec tout le monde peut aller chercher n'importe où ?
    à six, tout le monde c'est bien les six
    Y a-t-il quelqu'un à l'abri de la zone Tout le monde ?
    quelle zone couvre la table entière
    tou le mond zone
    le rond complet sur la carte ça désigne qui
    portée illimitée
    la zone générale change selon le nombre de joueurs ?
    même mamie qui est loin elle est dans tout le monde ?
    la zone la plus large
    voisins et éloignés et moi réunis, c'est cette zone-là ?
    à trois tout le monde fait combien de personnes
    la carte pour tous sans exception
    le rénovateur numéro 7 et sa zone, ça couvre vraiment chaque siège ?
    à cinq la zone totale laisse quelqu'un dehors ?
    who does the everyone zone reach
    the all players zone
    does everybody really mean the whole table
    with six does everyone cover all six
    the diagram with every seat filled
    is anybody safe from the everyone zone
    with the everyone zone can I aim at anybody
    the zone that covers the entire table
    does everyone change with the player count
    all the dots are filled in on the picture
    who is in everyone
    who does everyone cover
    all players zone
    tout le monde
    the card with every seat coloured in
    whole table zone
    global range card
    Is anybody safe from the all-of-us card?
    does the everyone zone change with player count
    The all-round one: does it reach the far seats and the near ones?
    everybody means everybody right
    y'all zone
    the full circle diagram
    which zone reaches every chair
    table-wide zone at six, all six?
    Bev says Everyone leaves out your neighbours
    the whole mob card
    is there a zone with no range limit
    every man and his dog zone, who's in
    robber with the all zone, is even the furthest seat reachable
  includes-you: |
    tout le monde ça m'inclut
    je suis compris dans tout le monde ?
    tout le monde c'est tous les autres ou moi aussi
    celui qui pose tout le monde est épargné ?
    Il joue tout le monde et prétend que lui n'est pas concerné
    tout le monde ou tout le monde sauf moi
    tout le monde ça veut dire moi aussi ?
    Cyril s'exclut quand il joue la carte qui vise toute la table
    toute la tablée est concernée, même le poseur ?
    tous les joueurs ou tous les adversaires
    toute la gang y compris moi ?
    tout le monde sauf moi non ?
    Véro dit que « tous » ne compte pas celui qui a posé
    L'ensemble des participants, cela comprend-il ma propre personne ?
    all players inclut le joueur actif ?
    does everyone include me
    am I part of everyone
    is everyone all the others or me too
    is the one who lays everyone spared
    He plays everyone and claims it doesn't apply to him
    everyone or everyone but me
    Does "everyone" really mean me as well?
    is everyone just opponents
    evryone includes self?
    One and all, does that take in the person who laid it?
    all of us even me?
    all or all others
    Is the layer left out when the card says the entire table?

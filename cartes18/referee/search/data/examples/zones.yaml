# Model-written and model-labelled.
zone-neighbours:
  fr: |
    c'est qui mes voisins
    la zone voisins touche qui
    voisins c'est gauche et droite ?
    à trois joueurs les deux autres sont mes voisins ?
    à cinq, voisins ça fait combien de joueurs
    je suis compris dans la zone voisins
    celui d'en face est mon voisin à quatre ?
    voisins c'est seulement ceux juste à côté
    Paul est à deux places de moi, il est voisin ?
    la zone avec les joueurs de chaque côté
    mon voisin n'a rien, ça passe au suivant ?
    les joueurs adjacents
    qui est visé par voisins à 6
    on est sur un canapé, ceux des bouts sont voisins ?
    On est cinq, ma carte voisins atteint qui exactement ?
    voisins ça veut dire un de chaque côté ou deux
    il y a une chaise vide entre nous, on est voisins quand même ?
    voleur voisins je peux prendre chez qui
    le dessin avec les deux places autour de moi
    voisins inclut celui de droite ?
    les deux personnes collées à moi, c'est quelle zone
    À trois, les deux autres sont tous les deux mes voisins ?
    Jérôme est à l'autre bout de la table et dit qu'il est mon voisin
    voisins ça m'inclut ?
    voisin a 5 joueur
    mon voleur avec voisins peut atteindre qui
    joueurs adjacents
    Le dessin avec une flèche de chaque côté de moi désigne qui ?
    celui juste avant moi et celui juste après
    à quatre, celui d'en face est un voisin ?
    voisins c'est les deux côtés ou un seul
    Ma femme est assise tout contre moi, la carte Voisins la concerne ?
    les mitoyens
    voizins ki est touché
    à six le voisinage s'étend sur combien de sièges
    le voisin de mon voisin est-il mon voisin
    Il y a une chaise vide entre Lucien et moi, il reste mon voisin ?
    ceux qui sont à côté de moi c'est papa et Lili, c'est eux les voisins ?
    percepteur voisins à 4 qui est concerné
    portée de la zone d'à côté
    coude à coude, ça désigne quels joueurs
    Marion dit que voisins veut dire les cartes voisines dans mon quartier
    les deux qui m'encadrent
    le monde assis de chaque bord de moi
    on est au coin de la table, Simon et moi, on compte comme voisins directs ?
    schéma voisinage sièges
    mon magicien a Voisins, on est six, Ali deux sièges plus loin est à portée ?
    immédiatement à gauche plus immédiatement à droite, c'est bien ça la zone ?
    Fernande croit que les voisins ce sont ceux d'en face comme dans la rue
  en: |
    who are my neighbours
    who does the neighbors zone reach
    is neighbours both left and right
    with three players are both others my neighbours
    with five, how many count as neighbours
    is the one across a neighbour with four
    is it only the people directly next to me
    the zone with the players on either side
    my neighbour has nothing, does it jump to the next one
    adjacent players
    neighbors with 6 players
    Paul sits beside me, is he in the neighbour zone
    Five of us, who exactly does my neighbours card reach?
    does neighbours mean one each side or two
    there's an empty chair between us, still neighbours?
    thief with neighbours, who can I take from
    the picture with the two seats around me
    does neighbours include the one on my right
    who counts as a neighbour
    neighbors zone
    Is it both people beside me or just one?
    the next door card, who does it reach
    With three of us, is everybody else my neighbour?
    am i included in neighbours
    Tax collector with Neighbours at five players, who pays?
    Rita's two chairs along and Bill says she's still next door to him
    the picture with arrows to either side of me
    voisins
    nieghbours who
    My thief is paired with the folks-either-side card. Who's in range?
    does next to me wrap round the end of the table
    the ones sitting at my elbows, which zone is that
    There's an empty chair between me and Cal. Are we still adjacent?
    do you get more neighbours in a 6 player game
    the people i'm sandwiched between
    is the guy across from me a neighbor with 4
    range 1 both directions?
    Does it mean the player before me and the player after me?
    who's either side zone hit
    i sit next to mummy and next to Finn is it them
    renovator on neighbours, can it reach past the person beside me
    flanking seats
    Would the lady immediately beside me be affected by Neighbours?
    nextdoor zone 5p
    does the beside-me card hit the one on the left and the one on the right
    who are the adjoining seats at a table of six
zone-distant:
  fr: |
    c'est qui les éloignés
    la zone éloignés touche qui
    à 3 il n'y a personne d'éloigné ?
    à quatre c'est qui le joueur éloigné
    à cinq combien sont loin
    tous sauf moi et mes voisins
    éloignés c'est seulement le plus loin ou tous ceux qui ne sont pas à côté
    celui d'en face fait partie des éloignés ?
    mon voisin peut être visé par éloignés
    la zone des non voisins
    qui est lointain à 6
    le schéma éloignés est vide, c'est normal
    à partir de combien de sièges on est distant
    voleur avec éloignés, je peux viser qui
    Nous sommes six, lesquels sont considérés comme loin de moi ?
    la carte éloignés sert à quelque chose quand on est trois
    il y a un joueur entre nous deux, il est éloigné ?
    je suis moi-même dans les éloignés ?
    éloigné et vis-à-vis c'est pareil à quatre ?
    ceux qui ne sont pas à côté de moi c'est quelle zone
    À trois joueurs la carte éloignés ne vise personne ?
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
    on mesure en mètres pour savoir qui est le plus distant ?
    je fais partie des éloignés moi ?
    Tata est à deux places de moi, on est cinq, elle est assez loin ?
    zone à distance
    pourquoi le schéma des lointains est vide à 3
    ceux qui sont pas à côté de moi ils s'appellent comment
    le monde à l'autre boutte de la table
    Mes voisins sont à l'abri de la zone Éloignés ?
    attaque longue portée, quels sièges
    À six, Roger dit qu'il n'y a qu'un seul éloigné
    il faut au moins une personne entre nous pour être éloigné ?
    on n'est que trois et personne n'est loin, elle sert à quoi cette zone
    presti + distants jpe viser ki a 5
    le contraire de voisins
    Nous sommes quatre, quelles sont les personnes réputées éloignées ?
    sauter par-dessus mes voisins pour toucher les autres
    voleur éloignés à cinq, ma voisine dit qu'elle risque rien
    à six celui à deux crans sur ma gauche est déjà un lointain ?
    à quatre, l'impôt sur les éloignés ne frappe qu'une personne ?
  en: |
    who is distant
    who does the distant zone reach
    distant with three players
    with 3 is nobody distant
    with four who is the far player
    with five how many are far away
    everyone except me and my neighbours
    is distant only the farthest or all who aren't next to me
    is the person opposite in the distant zone
    can distant hit my neighbour
    the non adjacent zone
    who's far with 6
    the distant diagram is blank, is that a misprint
    how many seats away counts as distant
    thief with distant, who can I aim at
    Six of us, which ones are considered far from me?
    is the distant card any use when there are three of us
    there's one player between us, is he distant
    am I in distant myself
    are distant and opposite the same with four
    which zone is the people not next to me
    far away zone
    There's three of us and the faraway card seems to hit nobody
    distant with 4 players
    Does the far zone mean only the furthest person?
    everyone except me and the two beside me, which is that
    éloignés
    Five playing. Who does my long range thief reach?
    Noor is right beside me, can Distant get her?
    non adjacent players
    how far is far
    distnat at 6
    is the remote card useless in a three hander
    Does the person straight across count as one of the far ones?
    tax on the distant lot, who pays with six
    the not-my-neighbours card
    Ken moved his chair back from the table and says that makes him distant
    sniper zone range
    the ones way over there, how many seats away
    out in woop woop zone, who's that
    am i ever distant from myself
    Does skipping one seat make someone far enough?
    Those not sitting by me: is that two people or three at a full table?
    the diagram shades only the far end of the table
    conjurer + distant, 4p, who can i swap with
    why does distant say nobody
    long distance card who gets got
    Is it the outsiders, the folk I'm not touching elbows with?
    Sal's two seats off in a game of five. Far or not?
    we dropped to three, does my far-off zone still reach anyone
    builder with the faraway map, who should be worried
zone-left:
  fr: |
    la zone gauche touche qui
    gauche c'est un seul joueur ou plusieurs
    ceux à gauche ça va jusqu'où
    à cinq joueurs qui est à ma gauche
    à six, gauche ça fait deux ou trois personnes
    celui d'en face compte à gauche ?
    gauche à 4 joueurs
    à trois, gauche vise les deux autres ?
    c'est ma gauche ou celle de celui qui regarde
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
    Ma gauche à moi ou celle de la personne en face ?
    Fanny est deux places à ma gauche, on est six, elle est touchée ?
    a goche c ki
    mon voleur avec gauche à 4 vise qui
    ceux qui jouent juste après moi, c'est quelle zone
    celui pile en face compte dans la gauche ?
    la flèche vers la gauche
    bâbord
    À trois la zone de gauche désigne qui
    Henri dit qu'en faisant le tour tout le monde finit par être à sa gauche
    côté gauche à 6 combien de sièges
    le côté du cœur, ça concerne quels joueurs
    percepteur gauche qui paie à cinq
    la gauche c'est dans le sens horaire ?
    je suis dans ma propre zone gauche ?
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
    Ambre me fait face, on est quatre, et Tom veut la mettre dans ma gauche
    à 5 le magicien côté gauche a le choix entre qui et qui
  en: |
    who does the left zone reach
    is left one player or several
    how far does left go
    with five players who is on my left
    with six is left two or three people
    does the one opposite count as left
    left with 4 players
    with three does left hit both others
    is it my left or the viewer's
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
    my left or their left
    gauche
    With six, how many seats round does the left arrow go?
    Thief pointing left, four of us. Who can I rob?
    Amir is two to my left and says he's safe
    is left the same direction as play
    does left include the guy dead opposite at 6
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
    which side is left, looking from my chair or from above
    my renovator has the left thingy who can i get
    am i part of my own left zone
    downstream players, how many
    Seats 1 and 2, is that the left lot?
    Why did Left get one person last game and two now that Joe's joined?
    Wizard plus the leftward arrow at six, is the second person along fair game?
    is the third seat round still on my left
    only the next player for left when we're 4?
zone-right:
  fr: |
    la zone droite touche qui
    droite c'est un seul joueur ou plusieurs
    ceux à droite ça va jusqu'où
    à cinq joueurs qui est à ma droite
    à six, droite ça fait deux ou trois personnes
    celui d'en face compte à droite ?
    droite à 4 joueurs
    à trois, droite vise les deux autres ?
    c'est ma droite ou celle de celui qui regarde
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
    Le joueur exactement en face est-il à droite quand on est quatre ?
    ceux qui passent avant moi dans le tour, quelle zone
    Brigitte est deux chaises sur ma droite et se croit à l'abri
    la droite de celui qui pose ou de celui qui subit
    à trois, droite vise un seul joueur ?
    côté droit jusqu'où
    droitte zone
    sens antihoraire, quels sièges sont pris
    le bord drette ça pogne qui
    du côté de la main avec laquelle j'écris, ça touche combien de gens
    rénovateur droite à 5 portée
    le troisième sur ma droite à six est dedans ?
    Mon gendre affirme que Droite couvre toute la moitié de la table
    je suis inclus dans droite ?
    les deux précédents sont concernés ?
    flanc droit
    Quelles personnes sont désignées par le schéma de droite ?
    les joueurs en amont de moi
    droite = uniquement le voisin de droite ?
    Noé est à ma gauche mais dit qu'à trois il est aussi à ma droite
    percepteur droite à six, combien de personnes crachent au bassinet
    Mon voleur regarde à droite, nous sommes cinq, quels sièges ?
    celui qui a joué deux tours avant moi est dans la droite à quatre ?
  en: |
    who does the right zone reach
    is right one player or several
    how far does right go
    with five players who is on my right
    with six is right two or three people
    does the one opposite count as right
    right with 4 players
    with three does right hit both others
    is it my right or the viewer's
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
    does right cover the one straight across
    starboard zone
    right with only three playing
    whose right, mine or the person facing me
    rite zone who
    tax collector to the right, which of us pay
    the card pointing back at whoever just played
    how many people are on my right for that zone
    Archie thinks Right means half the table including himself
    upstream seats
    Is the gentleman on my right hand the only one concerned?
    my robber goes to the right who is that
    seats 4 and 5 at six players, which zone
    Does the rightward one go against the order of play?
    can right ever reach my left neighbour
    counter clockwise zone how far does it go
    Builder's aimed to my right and Glen's two places that way with six playing. Can I get him?
    does right mean everyone who isn't left
    at 4 is right one seat or two
zone-opposite:
  fr: |
    c'est qui mon vis-à-vis
    soi et vis à vis ça touche qui
    à cinq il n'y a personne en face
    vis-à-vis à trois joueurs
    on est un nombre impair, qui est en face de moi
    à six c'est qui en face
    je suis dans la zone vis-à-vis moi aussi ?
    deux joueurs me font face, lequel compte
    ça veut dire quoi soi sur la carte
    la zone face à face
    à quatre le vis a vis c'est celui de l'autre côté de la table
    la table est rectangulaire, comment on sait qui est opposé
    voleur avec vis-à-vis à 5, je vise qui
    Nora est en diagonale, elle est en face ?
    On est trois en triangle, qui me fait face ?
    vis-à-vis ça peut être deux personnes ?
    pourquoi mon propre siège est marqué sur la carte vis à vis
    la zone moi et celui d'en face
    percepteur vis-à-vis, je suis touché aussi ?
    en face c'est à combien de places
    soi et vis-à-vis
    On est cinq, personne n'est pile en face de moi
    vis a vis a 3 joueurs
    moi et celui d'en face
    Thomas oublie toujours qu'il est lui-même dans la zone face à face
    à six le joueur opposé c'est lequel
    nombre impair, qui est en face
    visavis sa veut dire koi
    mon voleur avec soi et vis-à-vis atteint qui à quatre
    le schéma avec moi et l'autre côté de la table
    Deux personnes me font face, les deux comptent ?
    « soi » sur la carte ça désigne qui
    la zone miroir
    à trois soi et vis-à-vis revient à tout le monde ?
    Ghislaine est en diagonale, est-elle mon vis-à-vis ?
    diamétralement opposé
    celui que je regarde droit dans les yeux
    table rectangulaire, comment on détermine l'en-face
    percepteur vis-à-vis à cinq, ça concerne combien de monde
    soit et vis à vis
    moi pis celui en avant de moi
    Karl dit qu'à cinq il faut choisir un seul des deux d'en face pour la zone
    là où serait mon partenaire de belote, c'est quelle zone
    papa est devant moi de l'autre côté, c'est lui la carte ?
    face à face sièges à 4
    mes voisins peuvent être mes vis-à-vis ?
    pas de vis-à-vis exact donc la zone ne touche que moi ?
    l'axe qui traverse la table
    Je ne saisis pas l'expression vis-à-vis imprimée sur ma carte
    zone opposée m'inclut ou pas
    on est six, les trois d'en face sont dedans ou juste celui du milieu
    rénovateur vis-à-vis à cinq, quels quartiers sont à portée
    On est trois en triangle, qui est censé être en face de qui ?
    la carte avec moi-même plus l'opposé, à six ça fait deux personnes ?
  en: |
    who is opposite me
    with five nobody is directly across
    opposite with three players
    we're an odd number, who faces me
    with six who is across the table
    am I in the opposite zone too
    two players face me, which one counts
    what does self mean on the card
    the facing zone
    with four is opposite the one on the other side of the table
    our table is long, how do we know who is opposite
    thief with opposite at 5, who can I aim at
    Nora sits diagonally, is she across from me
    Three of us in a triangle, who faces me?
    can opposite be two people
    why is my own seat marked on the opposite card
    the me and the one across zone
    collector with opposite, am I hit too
    how many seats away is opposite
    self and opposite
    There's five of us so nobody's straight across. Who faces me?
    vis a vis
    opposite with 3 players
    does the across the table card include me
    Tax collector with the face-to-face zone, do I pay as well as her?
    me and the one facing me card
    at six who's my opposite number
    oposite zone odd number
    We're on a long couch, how do we work out who's across?
    the mirror zone
    Two people are sort of across from me. Both or pick one?
    Lorna says in a three player game the facing card gets the whole lot of us
    why is my own seat shaded along with the far one
    is diagonal counted as facing
    4p across seat
    the you-and-me card, who's the you
    thief on self and opposite, whose districts are in range
    what does soi mean on the zone
    Does the chap over the way count, along with myself?
    head to head zone
    i'm looking straight at Daddy is he the one
    bridge partner seat plus me?
    Yvonne reckons the facing zone does nothing with uneven numbers
    directly across only or the ones beside them too at 6
    the diagram with a line through the middle of the table
    myself plus the bloke over from me
    round table of five, the two furthest both face me?
    Mags put down the across card and says it doesn't touch her
    with 3 who's facing who
zone-everyone:
  fr: |
    la zone tout le monde touche qui
    tout le monde ça m'inclut
    je suis compris dans tout le monde ?
    tout le monde c'est tous les autres ou moi aussi
    zone tous
    celui qui pose tout le monde est épargné ?
    tlm ça veut dire vraiment toute la table
    à six tout le monde vise les six ?
    le schéma où tous les sièges sont pleins
    quelqu'un échappe à la zone tout le monde ?
    percepteur avec tout le monde, je suis concerné aussi
    avec la zone tout le monde je peux viser n'importe qui
    tous les joueurs, même les voisins ?
    Il joue tout le monde et prétend que lui n'est pas concerné
    tout le monde ou tout le monde sauf moi
    la zone qui couvre la table entière
    tout le monde ça change selon le nombre de joueurs ?
    tous les ronds sont noirs sur le dessin
    qui est dans tout le monde
    tout le monde ça veut dire moi aussi ?
    Cyril s'exclut quand il joue la carte qui vise toute la table
    tlm c ki
    le schéma où tous les sièges sont coloriés
    toute la tablée est concernée, même le poseur ?
    zone globale
    tous les joueurs ou tous les adversaires
    mon voleur avec tout le monde peut aller chercher n'importe où ?
    à six, tout le monde c'est bien les six
    Y a-t-il quelqu'un à l'abri de la zone Tout le monde ?
    quelle zone couvre la table entière
    toute la gang y compris moi ?
    tout le monde sauf moi non ?
    tou le mond zone
    Véro dit que « tous » ne compte pas celui qui a posé
    le rond complet sur la carte ça désigne qui
    portée illimitée
    percepteur tout le monde, je suis dans le lot ?
    la zone générale change selon le nombre de joueurs ?
    même mamie qui est loin elle est dans tout le monde ?
    la zone la plus large
    voisins et éloignés et moi réunis, c'est cette zone-là ?
    L'ensemble des participants, cela comprend-il ma propre personne ?
    all players inclut le joueur actif ?
    à trois tout le monde fait combien de personnes
    la carte pour tous sans exception
    Basile lève l'impôt sur tout le monde et dit que lui n'est pas « tout le monde »
    le rénovateur numéro 7 et sa zone, ça couvre vraiment chaque siège ?
    à cinq la zone totale laisse quelqu'un dehors ?
  en: |
    who does the everyone zone reach
    does everyone include me
    am I part of everyone
    is everyone all the others or me too
    the all players zone
    is the one who lays everyone spared
    does everybody really mean the whole table
    with six does everyone cover all six
    the diagram with every seat filled
    is anybody safe from the everyone zone
    collector with everyone, am I hit as well
    with the everyone zone can I aim at anybody
    He plays everyone and claims it doesn't apply to him
    everyone or everyone but me
    the zone that covers the entire table
    does everyone change with the player count
    all the dots are filled in on the picture
    who is in everyone
    who does everyone cover
    all players zone
    Does "everyone" really mean me as well?
    tout le monde
    Spencer taxed the whole table and says he's exempt
    the card with every seat coloured in
    whole table zone
    is everyone just opponents
    evryone includes self?
    global range card
    Is anybody safe from the all-of-us card?
    does the everyone zone change with player count
    The all-round one: does it reach the far seats and the near ones?
    everybody means everybody right
    My collector's paired with Everyone, so am I on the list too?
    y'all zone
    the full circle diagram
    One and all, does that take in the person who laid it?
    which zone reaches every chair
    all of us even me?
    table-wide zone at six, all six?
    Bev says Everyone leaves out your neighbours
    the whole mob card
    is there a zone with no range limit
    every man and his dog zone, who's in
    all or all others
    robber with the all zone, is even the furthest seat reachable
    Is the layer left out when the card says the entire table?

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

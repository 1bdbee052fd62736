players:
  fr: |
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
    peut-on changer de place pendant la partie
    Léo veut échanger sa chaise avec Inès pour ne plus être à côté de moi
    comment on s'installe autour de la table
    faut-il s'asseoir en rond
    je peux me déplacer pour échapper à sa zone
    on est trois ça suffit ?
    six joueurs c'est pas trop ?
    un septième veut jouer avec nous dès le début
    on doit garder les mêmes places ?
    jouable en 1 contre 1 avec ma femme
    on est dix au club, il faut faire deux tables ?
    Mes deux neveux arrivent samedi, ça nous fait sept, on pourra jouer ?
    faut être au moins combien
    c'est un jeu pour un couple ou il faut plus de monde
    avec un seul paquet on monte à neuf ?
    Il s'est levé pour aller s'asseoir ailleurs au milieu de la manche
    on se met où on veut ou les places sont imposées
    4 adultes et 2 enfants ça rentre
    a 2 sa marche ?
    le jeu accepte cinq personnes ?
    nb joueurs
    à onze c'est mort ?
  en: |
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
    can we change seats during the game
    Tom wants to swap chairs so he isn't next to me any more
    how should we sit
    do we have to sit in a circle
    may I move to another seat to dodge her zone
    is six too many
    does it work 1v1
    what's the biggest group it takes
    we have a seventh person before we start, any room
    does seating matter, can we move around
    how many do we need to get a game going
    My two nephews come on Saturday which makes seven, will it stretch?
    fewest people you need
    could a couple play it or do you need a bigger crowd
    he got up and sat somewhere else in the middle of the game
    do we sit anywhere or is there an order
    4 adults and 2 kids, do we all fit
    can i play on my own
    is it ok with five
    only two of us here
    group size
    we'll be nine on Friday
deck:
  fr: |
    combien de cartes dans le jeu
    il y a combien de cartes en tout
    combien de rouges il existe
    y a cb de jokers
    combien de quadricolores dans le paquet
    liste des cartes
    quelles sont les couleurs du jeu
    combien de cartes de chaque couleur
    il y a combien de voleurs au total
    qu'est-ce qu'il y a sur une carte
    c'est quoi la carte numéro 7
    on n'a que 17 cartes dans la boîte, il en manque une ?
    est-ce qu'il existe un rénovateur jaune
    deux cartes peuvent être identiques ?
    c'est les vraies cartes officielles ou vous les avez inventées
    d'où vient la répartition des rôles et des zones
    j'ai vu passer quatre vertes, il en reste d'autres ?
    matériel
    toutes les cartes ont une couleur un rôle et une zone ?
    autant de bleues que de jaunes ?
    quels rôles ont les deux jokers
    combien de rôles et de zones différents existent
    les couleurs sont équilibrées dans le paquet ?
    Il m'en faut une troisième jaune, il y en a combien dans le jeu au juste ?
    le jeu ne contient vraiment que 18 cartes
    y a-t-il une carte violette ou noire
    ça existe un voyant rouge ?
    on trouve chaque rôle dans chaque couleur ?
    combien de cartes portent la zone gauche
    qui a décidé que la 3 serait un voleur
    il y a plus de deux jokers ?
    mon jeu n'a pas les mêmes cartes que celui du club
    que signifient les infos imprimées sur les cartes
    répartition couleurs
    les cartes du jeu
  en: |
    how many cards are in the game
    how many cards total
    how many blues exist
    how many wilds are in the deck
    number of jokers in the pack
    what's in the box
    card list
    which colours are there
    how many of each colour
    how many thieves does the deck have
    how many copies of each role
    what is printed on a card
    what is card 14
    we only count 17 cards, is one missing
    is there a green collector
    are any two cards duplicates
    is this the official card list or did you make it up
    I've seen four reds already, could there be a fifth
    deck breakdown
    does every card have a colour, a role and a zone
    are there as many yellows as greens
    which roles are on the two wild cards
    how many different roles and zones are there
    I need one more yellow, how many were there to begin with?
    is the whole game really only 18 cards
    is there a purple or black card
    does a red seer exist
    does every colour have every role
    how many cards carry the left zone
    who decided that number 3 is a thief
    are there more than two rainbow cards
    my copy has different cards from the club's
    what's the distribution of cards
    how big is the deck
    what cards exist
deal:
  fr: |
    on distribue combien de cartes
    combien de cartes au départ
    main de départ
    on commence avec 2 ou 3 cartes
    cb de cartes chacun au debut
    comment on prépare la partie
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
    installation du jeu
    j'en donne combien à chaque joueur
    On vient d'ouvrir la boîte, chacun prend combien de cartes ?
    au tout début on a quoi en main
    le surplus après la donne on le pose au centre ?
    Julie affirme qu'on débute avec la main pleine
    avant le premier tour faut faire quoi
    à trois joueurs on en donne plus ?
    les cartes non distribuées sont face cachée ?
    deux par tête c'est tout ?
    on étale des cartes au milieu pour démarrer ?
    cartes de départ
  en: |
    how many cards do we deal
    how many cards do you start with
    do we begin with two or three each
    setup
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
    what needs doing before the first turn
    do three players get more cards each
    are the spare cards face down
    only two apiece?
    is anything laid out on the table to begin with
    initial hand
first-player:
  fr: |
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
  en: |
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
visibility:
  fr: |
    on a le droit de regarder la défausse
    la défausse est face visible ou cachée
    je peux consulter les cartes jetées
    les mains sont secrètes ?
    est-ce que je dois dire combien j'ai de cartes en main
    Hugo cache ses cartes sous la table pour qu'on ne sache pas combien il en a
    on peut compter les cartes de la pioche
    je peux regarder la première carte de la pioche
    les cartes du quartier sont visibles de tous ?
    je peux poser ma carte face cachée
    elle cache son quartier avec son bras
    je peux voir le jeu de mon voisin
    qu'est-ce qui est public et qu'est-ce qui est secret
    on joue cartes sur table ou main cachée
    fouiller la poubelle juste pour voir sans rien prendre
    je peux demander à lire les cartes devant Paul
    on voit seulement le dessus de la défausse ou tout le tas
    j'ai le droit de savoir combien il reste de cartes au talon
    la pioche est retournée ou pas
    il refuse de me dire la taille de sa main
    dois-je montrer la carte que je viens de piocher
    jeter un oeil sous le paquet c'est permis
    Mon père étale toutes les cartes jetées pour les étudier, c'est permis ?
    j'ai oublié ce qu'il y a dans la défausse, je peux vérifier
    Inès empile son quartier pour qu'on ne voie pas ses couleurs
    faut répondre honnêtement quand on me demande combien j'ai de cartes
    mon voisin louche sur mon jeu
    il soulève le talon pour voir ce qui vient
    on jette à l'endroit ou à l'envers
    les autres ont le droit de connaître mes cartes ?
    sans fouineur on peut quand même feuilleter la défausse
    ce que j'ai posé doit rester à la vue de tous ?
    je peux garder secret mon nombre de cartes
    infos cachées
    je suis en droit de savoir ce qu'il a en main ?
  en: |
    can I look through the discard pile
    are discards face up or face down
    am I allowed to check what has been thrown away
    are hands secret
    do I have to say how many cards I'm holding
    Hugo hides his cards under the table so we can't count them
    may we count the draw pile
    can I peek at the top card of the deck
    are district cards visible to all
    can I lay a card face down
    she covers her board with her arm
    can I see my neighbour's hand
    what is public information and what is hidden
    do we play with open hands
    browsing the trash just to look, without taking anything
    can I ask to read the cards in front of Paul
    is only the top discard visible
    am I entitled to know how many are left in the stock
    he won't tell me his hand size
    do I reveal the card I just drew
    My dad fans out all the thrown cards to study them, is that fine?
    I forgot what's in the discards, may I have a look
    Ines stacks her district so we can't see her colours
    must I answer truthfully when asked how many I hold
    my neighbour keeps peeking at my cards
    he lifts the deck to see what's coming
    do thrown cards go face up
    are the others entitled to know my cards
    can you leaf through the discard without a snoop
    does what I've laid have to stay in plain view
    is the number of cards in the pile open knowledge
    hidden information
    what am I allowed to see
    does he have to tell me how many he has left
win:
  fr: |
    comment on gagne
    but du jeu
    c quoi l'objectif
    il faut combien de cartes de la même couleur pour gagner
    les cartes en main comptent pour gagner ?
    j'ai trois rouges en main j'ai gagné ?
    trois jaunes dans mon quartier c'est bon ?
    quand est-ce que la partie se termine
    on s'arrête dès que quelqu'un gagne ou les autres finissent
    trois couleurs différentes ça fait gagner ?
    faut les mêmes rôles ou les mêmes couleurs pour l'emporter
    trois fois la même zone c'est gagnant ?
    Il a trois vertes posées, est-ce qu'on a droit à un dernier tour ?
    faut-il annoncer quelque chose pour gagner
    il faut vider sa main pour finir ?
    deux rouges et une bleue devant moi ça suffit
    n'importe quelle couleur peut faire le brelan ?
    qu'est-ce qu'on doit collectionner
    elle crie victoire avec une carte encore dans son jeu
    on finit le tour de table après la victoire ?
    je dois tenir un tour avec mes trois cartes ou c'est fini
    on essaie de faire quoi dans ce jeu
    Il me manque quoi pour remporter la partie ?
    une verte posée et deux en main ça fait trois non
    trois percepteurs ça fait quelque chose ?
    mes trois cartes de même couleur doivent aussi avoir des rôles différents ?
    je viens de voler la troisième rouge, j'ai gagné ou je dois la poser
    Paul a gagné, nous on peut continuer entre nous ?
    on peut contrer quelqu'un qui vient d'aligner trois bleues
    j'avais trois cartes pareilles et je ne l'ai pas dit, ça compte
    c'est le premier qui n'a plus de cartes qui gagne ?
    comment ça se finit
    faut faire quoi pour être le vainqueur
    les numéros doivent se suivre pour gagner ?
    le principe du jeu en deux mots
    faut-il avoir fait un effet pour gagner
    les rôles et les zones comptent pour la victoire ?
    comment battre ses adversaires
  en: |
    how do you win
    goal of the game
    what's the objective
    how many of one colour do I need to win
    do cards in my hand count towards winning
    I'm holding three reds, have I won
    three yellows in my district, is that it
    when does the game end
    do we stop when someone wins or do the rest play on
    does one of each colour win
    is it matching roles or matching colours that wins
    three of the same zone, does that win
    He has three greens down, do we all get one last turn?
    do I need to shout something to win
    must I empty my hand to go out
    two reds and a blue in front of me, enough?
    does any colour work for the set
    what are we trying to collect
    she claims victory with one card still unplayed
    do we finish the round after a win
    what am I even trying to do here
    What am I missing to take the game?
    one green down and two in hand makes three doesn't it
    do three collectors do anything
    do my three matching cards also need different roles
    I just stole the third red, have I won or must I lay it
    Paul won, can the rest of us keep going for second
    can we still stop someone who has just lined up three blues
    I had three alike and didn't say so, does it count
    is the first one out of cards the winner
    how does it finish
    do the numbers need to be in a run to win
    what's the point of this game
    must my winning cards include a combo
    do roles and zones matter for winning
    how can I beat my brother
wild:
  fr: |
    joker
    à quoi sert la carte quadricolore
    la carte arc en ciel c'est quoi
    le joker remplace n'importe quelle couleur ?
    je dois annoncer la couleur de mon joker
    on peut changer la couleur du joker après
    deux jokers et une rouge ça gagne ?
    deux vertes plus la multicolore c'est gagné ?
    on peut voler un joker
    le joker est protégé contre le rénovateur ?
    je peux défausser ma quadri
    a-t-on le droit d'avoir les deux jokers dans son quartier
    un joker une bleue et une jaune ça marche
    Il avait dit que son joker était vert et maintenant il le compte en rouge
    la carte à quatre couleurs compte pour quoi
    peut-on gagner avec un joker
    le joker est intouchable ?
    le joker remplace aussi un rôle ou une zone
    il faut au moins deux vraies cartes de la couleur ?
    la quadricolore compte dans le brelan
    Ma fille a une jaune, une jaune et la carte de toutes les couleurs, elle a gagné ?
    j'ai les 2 quadri, il me faut quoi en plus
    il m'a piqué ma multicolore, c'est permis ça
    le joker peut valoir deux couleurs en même temps
    une fois posé le joker est bloqué sur une couleur ?
    le joker a quand même son pouvoir ?
    un brelan avec joker vaut autant qu'un vrai ?
    rouge joker rouge
    on peut détruire la carte bariolée
  en: |
    wild card
    what does the rainbow card do
    what's the multicoloured one for
    is the joker any colour
    do I have to declare a colour for my wild
    can the wild change colour later
    do two wilds and a red win
    two greens plus the rainbow, is that a win
    can a joker be stolen
    are wilds immune to the renovator
    can I discard my wild
    a wild, a blue and a yellow, does that work
    He called his joker green and now he counts it as red
    what does the four colour card count as
    can you win using a wildcard
    is the wild safe from thieves
    does a joker stand in for a role or a zone too
    can the last card of my set be a wild
    My daughter has yellow, yellow and the every-colour card, has she won?
    got both wilds, what else do I need
    he pinched my rainbow card, is that even allowed
    can a wild be two colours at once
    once laid is the joker locked to a colour
    can I open my district with a wild
    does a wild still have its power
    red wild red
    can the stripy multicolour one be destroyed
    must I say what my joker is when I lay it
win-timing:
  fr: |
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
    variante victoire après les effets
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
    at_once ou after_effects
    j'ai la couleur complète mais il paraît que mon rénovateur passe avant
    le dernier effet peut-il m'empêcher de gagner
    lecture stricte de la victoire
    la troisième jaune est posée, on fait encore l'échange du magicien ?
    couleur complétée et effet déclenché par la même carte
    j'ai gagné mais il veut encore que je pioche et qu'il paie
    régler le moment où l'on gagne
  en: |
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
    the after effects win variant
    three blues down but the collector triggers, does the game stop anyway
    can an effect cancel my win
    I complete my set with a seer, do I still draw or have I already won
    do I still need all three once the ability has resolved
    She lines up her third red and it triggers a thief: do we play it out or pack up?
    my final card forms a pair that can only hit me, do I lose the set
    do we bother resolving the combo if the game is already won
    do the powers on the winning move count
    does it stop dead or do we finish the turn with its effects
    win=after_effects or at_once
    I've got the full colour but apparently my renovator comes first
    can the last effect stop me winning
    third yellow is down, do we still do the magician's swap
    set completed and effect triggered by the same card
    I've won but she still wants the steal carried out
    what is the win setting, at once or after effects

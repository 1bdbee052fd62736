# Model-written and model-labelled: questions by article, then by the ruling that settles them.
mistakes:
  whole-article: |
    boulette
    rattraper une gaffe
    droit à l'erreur pour les débutants
    oops misplay
    made a misteak
    cocked it up, what's the remedy
  take-back: |
    je peux annuler mon coup
    je me suis trompé de carte
    on peut revenir en arrière
    carte posée carte jouée ?
    je peux changer d'avis si le suivant n'a pas encore joué
    j'ai posé du mauvais côté sans faire exprès, je peux rectifier
    trop tard pour reprendre ma carte ?
    mon fils regrette sa défausse, on le laisse rejouer ?
    Attends non, je voulais poser l'autre, je peux ?
    j'ai lâché la carte mais personne n'a joué derrière
    j'ai visé la mauvaise personne, je peux corriger
    jusqu'à quand on peut se reprendre
    finalement non je veux défausser à la place
    annuler un coup
    je me suis trompé de carte je peux la reprendre ?
    retour en arrière
    oups mauvaise carte
    ctrl z
    j'ai lâché la carte mais personne n'a encore bougé, je peux me raviser
    takeback autorisé ?
    je me suis fourré, je peux-tu reprendre mon coup
    j'ai pas fait exprès je veux recommencer mon tour
    jusqu'à quand on peut revenir sur sa décision
    j'ai posé dans le mauvais sens par erreur à l'instant, je corrige ?
    missplay, rollback possible ?
    j'ai défaussé la mauvaise, vite, je la récupère avant que Dom joue ?
    j'ai volé la mauvaise carte, personne n'a rejoué, je peux changer ?
    mon doigt a glissé, c'est pas celle-là que je voulais mettre
    can I undo my move
    I played the wrong card
    are takebacks allowed
    is a card laid a card played
    can I change my mind if the next player hasn't gone yet
    I laid it the wrong way by mistake, may I correct it
    too late to pick my card back up?
    my son regrets his discard, can he redo it
    Wait no, I meant to lay the other one, can I?
    I let go of the card but nobody has gone since
    I aimed at the wrong person, can I correct it
    how long do I have to change a move
    actually no I want to discard instead
    undo
    can i take that back
    I put down the wrong card and Nat hasn't gone yet
    takebacks allowed?
    too late to change my move?
    I meant to lay it as a zone, not a role, and it's only been a second
    stuffed up my go, can i redo it
    i didnt mean to do that one can i have a do over
    touch move rule?
    I binned the wrong one, butterfingers. May I fetch it back before Sue plays?
    when does a move become final
    laid the thief, saw it would backfire, snatched it up again before anyone moved. fair?
    I let go of the card but nothing's been revealed, can I switch
    brain fart, can i reverse that
    je viens de poser et le suivant n'a pas joué, je peux reprendre ma carte ?
    je peux changer le sens de ma carte juste après l'avoir posée, avant que le suivant joue ?
    I just laid it and nobody has moved, can I take it back
  take-back-late: |
    j'ai pioché par erreur et j'ai vu la carte
    j'ai déjà regardé la carte, je peux encore la remettre et faire autre chose
    j'ai pioché et vu la carte, je peux changer d'avis
    Le suivant a déjà joué et Carole veut refaire son tour
    Martin a regardé ses deux cartes de voyant puis veut annuler sa pose
    Régis a vu la carte du dessus et dit finalement je pose plutôt
    Le magicien a déjà vu ma carte et voudrait finalement viser quelqu'un d'autre
    I drew by accident and saw the card
    I've already looked at the card, can I put it back and do something else
    I drew and looked, can I change my mind?
    I've seen the two seer cards and now wish I'd played something else
    Leo wants a backsies after I've already moved
    The next player's already drawn. Is my blunder set in stone?
    le joueur suivant a déjà joué, je peux encore reprendre ma carte ?
    j'ai regardé la carte piochée, je peux annuler et poser à la place ?
    the next player has already played, can I still take my move back
    I looked at the card I drew, may I undo and lay one instead
  forgotten-effect: |
    j'ai oublié d'appliquer mon effet
    on a zappé le voleur au tour d'avant, on le fait maintenant ?
    effet oublié
    Elle se souvient de son combo alors que j'ai déjà pioché
    j'aurais dû faire mon rénovateur tout à l'heure
    On s'aperçoit que Julien a oublié son effet il y a deux tours
    g zappé mon voleur jpe le faire mtn
    j'avais pas vu que ça faisait un couple et c'est déjà au tour d'après
    on a oublié de faire payer le percepteur et deux personnes ont joué depuis
    I forgot to apply my effect
    we missed the thief last round, do it now?
    forgotten effect
    She remembers her combo after I've already drawn
    I should have done my renovator earlier
    We forgot to do my thief and it's two turns later
    missed trigger
    Hamish remembered his tax after the next person had drawn
    we overlooked a combo, can it be claimed retroactively
    Whoops, never did my seer and Joel's already laid his card
    j'ai oublié de voler mais le suivant n'a pas encore joué, je peux le faire ?
    effet oublié et le suivant a déjà pioché, c'est trop tard ?
    I forgot my effect but the next player hasn't gone, can I still do it
  card-seen: |
    j'ai vu la carte du dessus de la pioche sans faire exprès, on remélange ?
    une carte est tombée de ma main et tout le monde l'a vue, je la change ?
    il a aperçu mon jeu par accident, j'ai droit à de nouvelles cartes ?
    une carte s'est retournée pendant la donne, on la remplace ?
    carte vue par erreur, elle reste où elle est ?
    j'ai fait tomber ma carte face visible, je dois la jouer ?
    I dropped a card and everyone saw it, do I get a new one
    the top of the deck got flipped by accident, do we reshuffle
    I accidentally saw her hand, does she swap her cards
    does a card exposed by mistake stay where it was
    j'ai aperçu une carte de sa main en passant, on la remplace ?
    il a vu ma carte sans le vouloir, j'en reprends une autre ?
    on a entrevu la première carte du talon, faut rebattre ?
    I caught sight of one of his cards, does he have to change it
  out-of-turn: |
    quelqu'un a joué alors que ce n'était pas son tour
    somebody went when it wasn't their turn
    Someone went out of turn and we only just twigged
    j'ai pioché alors que ce n'était pas mon tour, je garde la carte ?
    il a posé avant son tour, sa carte reste ?
    elle a joué trop tôt, elle reprend sa carte ?
    carte piochée hors tour, on la remet sur le dessus ou on mélange ?
    il a joué à ma place, il perd son prochain tour ?
    I drew when it wasn't my turn, can I keep the card
    she played out of turn, does the move stand
    does a card drawn out of turn get shuffled back
    he jumped the gun and laid a card before me, is it taken back
  card-askew: |
    sa carte est posée de biais, on ne sait pas si c'est un rôle ou une zone, qui décide ?
    carte de travers, c'est le propriétaire qui dit le sens ?
    la carte a été bousculée et on ne sait plus de quel côté elle était
    her card is lying sideways, does she get to say which end it is
    a card was laid crooked, who decides role or zone
  wrong-deal: |
    fausse donne, on recommence ?
    j'ai distribué trois cartes à Paul au lieu de deux, on redonne ?
    on s'est trompés en distribuant et personne n'a joué
    maldonne
    il manque une carte à quelqu'un dès le départ, on refait la distribution ?
    erreur de donne remarquée après deux tours, on redistribue ?
    misdeal, do we deal again
    the dealer gave me three by mistake and nobody has played yet
    we noticed a wrong deal after the first move, do we redeal
    I dealt the wrong number of cards, start over?
  extra-in-hand: |
    on vient de remarquer que Luc a une carte de trop en main
    mince j'ai tiré deux cartes collées
    il a pioché avec trois cartes et on ne l'a vu que maintenant
    quelle carte on retire à celui qui en a une en trop
    on découvre une quatrième carte dans la main de papa depuis un moment, on répare comment
    Mamie a pioché deux cartes collées sans le faire exprès
    la carte en trop on la remet où et qui la choisit
    comment régulariser une main trop grosse constatée après coup
    we just noticed Luke has one card too many in hand
    whoops two cards stuck together when I drew
    he drew on three cards and we only spotted it now
    which card do we remove from someone with one extra
    he's had an extra card all along, what do we do with it
    how do we fix an extra card in someone's hand
    Grandma picked up two stuck together a while back and now has one too many
    The surplus card we discovered, does she choose it or is it random?
    Cora's been sat on a fourth card in her hand since who knows when, what do we do about it
    on découvre que j'ai quatre cartes en main, je choisis celle que je rends ?
    la carte en trop dans la main va à la défausse ?
    I turn out to hold four, do I pick which one to lose
    does the extra card in a hand go to the discard pile
  extra-in-district: |
    il a quatre cartes dans son quartier depuis un moment, on corrige comment
    quatre cartes devant elle et personne ne l'avait remarqué
    on vient de remarquer quatre cartes dans un quartier, laquelle on enlève
    he has had four in his district for a while, how do we fix it
    Just noticed Alfie has had four on the table for ages
    which card goes back when a district turns out to be over the limit
    on vient de voir quatre cartes dans son quartier, la dernière retourne dans sa main ?
    la quatrième carte posée par erreur part à la défausse ?
    he has had four cards laid by mistake, does the newest go back to his hand
    is the fourth card that was laid in error discarded
    on s'aperçoit qu'il a quatre cartes posées depuis deux tours, laquelle il retire ?
    ça fait un moment qu'elle a une carte de trop dans son quartier, on fait quoi ?
  late-discovery: |
    on recommence la partie après une erreur ?
    y a une pénalité si on se trompe
    on s'aperçoit trois tours après qu'un coup était interdit
    on a mal appliqué une règle depuis le début
    on a sauté le tour de Paul sans s'en rendre compte
    ma fille a fait une bêtise il y a deux tours, on rembobine ?
    faut recommencer la partie après une erreur ?
    pénalité pour un coup illégal
    Nous jouons de travers depuis trois tours, faut-il tout reprendre ?
    on a sauté le tour de Lou sans s'en rendre compte
    Le vol d'il y a cinq minutes était interdit en fait, on rembobine ?
    erreure découverte trop tard
    Huguette s'est emmêlée et on ne s'en rend compte que maintenant
    do we restart the game after an error
    is there a penalty for a misplay
    we realise three turns later that a move was illegal
    we've been getting a rule wrong all game
    we skipped Paul's turn without realising
    my daughter slipped up two turns ago, do we rewind
    do we restart if we find out we got a rule wrong earlier
    is there a penalty for an accidental illegal move
    can we rewind three turns
    realised afterwards that steal was out of range, game's moved on
    we skipped Andy by accident and have all played since
    does an old error void the game

table-talk:
  bluff: |
    on a le droit de parler
    je peux bluffer
    on peut mentir sur ses cartes
    les alliances sont permises ?
    ils se liguent tous contre moi
    j'ai le droit de dire ce que j'ai en main
    souffler à quelqu'un qui il doit attaquer
    je peux prévenir que Tom va gagner
    une promesse doit être tenue ?
    négocier un pacte de non agression
    on peut jouer en équipe
    Papa conseille mon frère, c'est de la triche ?
    je peux demander aux autres s'ils ont du vert
    ils se font des signes et chuchotent
    Les deux grands se sont mis d'accord pour ne jamais se voler
    il annonce qu'il a un joker alors que c'est faux
    faut jouer en silence ?
    on peut marchander avant de choisir la cible
    je peux aider mon petit frère à choisir
    dire tout haut qu'il ne lui manque qu'une verte c'est permis
    il avait juré de m'épargner et il m'attaque
    bluff autorisé ?
    on a le droit de mentir sur ses cartes
    Mes deux frères se liguent contre moi
    alliances
    on peut parler pendant la partie
    jpe dire ce ke jai en main
    Ma femme souffle à tout le monde qui il faut attaquer
    négociation et deals
    Il avait promis de ne pas me voler et il l'a fait, les promesses engagent ?
    prévenir la table que Sonia va gagner c'est de la triche ?
    pacte de non-agression
    on a-tu le droit de jaser de notre jeu
    kingmaking et diplomatie
    conseiller un autre joueur
    mon frère il a dit qu'il avait pas de verte et c'était même pas vrai
    se faire des signes
    Est-il convenable de s'entendre à deux pour bloquer un troisième ?
    menacer quelqu'un pour qu'il vise ailleurs
    baratiner c'est permis
    trash talk et intox
    raconter des carabistouilles sur son jeu, ça se peut ?
    annoncer à voix haute ce que je viens de piocher
    je peux jurer que j'ai pas le joker alors que je l'ai
    « vole plutôt Marc, il a deux rouges », j'ai le droit de dire ça ?
    copinage interdit ?
    are we allowed to talk
    can I bluff
    may I lie about my cards
    are alliances allowed
    they are all ganging up on me
    may I say what I'm holding
    telling someone who to attack
    can I warn the table that Tom is about to win
    are promises binding
    make a deal not to attack each other
    can we team up
    Dad is coaching my brother, is that cheating
    can I ask the others if they have green
    they keep whispering and signalling
    The two older kids agreed never to rob each other
    he announces he has a wild when he doesn't
    do we have to play in silence
    can we haggle before picking a target
    can I help my little brother decide
    is it ok to say out loud that she only needs one green
    he swore he'd spare me and then attacked
    Mum and Dad are ganging up on me
    Can I lie about what I'm holding?
    is it ok to warn everyone that Max is about to win
    negotiation rules
    do promises have to be kept
    kingmaking and collusion
    Uncle Ron keeps telling the little one who to attack
    are we supposed to play in silence
    can i say out loud what cards i have
    trash talk ok
    he said he wouldnt steal from me and then he did
    table tlak
    is coaching or giving hints cheating
    non aggression pact
    telling porkies about my hand
    quarterbacking and kibitzing allowed?
    can i beg for mercy or make threats
    my mates are in cahoots
    Can I tip off Ali about the card I saw when I did the magic swap?
    Two of them have agreed never to rob each other and it's ruining it
    Can I say I've got the third red when I haven't?
    is whispering to your partner allowed
    am i allowed to yell stop her shes got two greens
  show-cards: |
    je peux montrer ma main à mon voisin
    il dévoile son jeu exprès à sa copine
    je peux lui faire voir une seule carte pour prouver ce que je dis
    je peux montrer ma main à ma copine
    Papi montre sa carte pour prouver qu'il ne ment pas
    révéler volontairement une carte de sa main
    Deux joueurs se montrent leurs mains pour préparer un coup de magicien
    can I show my hand to my neighbour
    he deliberately flashes his cards to his girlfriend
    can I let her see just one card to prove it
    can i show my hand to my friend
    Cheryl flashed her joker to prove she wasn't fibbing
    can i voluntarily reveal a card
    Jas tilts his cards so his wife can see
  trade-cards: |
    je peux donner une carte à quelqu'un qui n'en a plus ?
    can I hand a card to someone who has run out
    on peut s'échanger des cartes entre joueurs
    je peux donner une carte à ma fille pour l'aider
    je te file ma rouge contre ta bleue, c'est autorisé
    elle passe une carte à son copain sous la table
    on peut se prêter une carte
    Axel propose « ma rouge contre ta bleue » sans aucun pouvoir
    donner une carte à mon fils pour l'aider
    échange à l'amiable
    prêter une carte
    Farid veut m'acheter mon joker contre une bière
    on peut s'arranger entre nous pour troquer
    les amoureux se passent des cartes sous la table
    faire cadeau de ma verte à celle qui en a besoin
    can players trade cards with each other
    can I give my daughter a card to help her
    my red for your blue, is that legal
    she slips her boyfriend a card under the table
    can we lend each other cards
    trading cards between players
    Pia slipped her boyfriend a green under the table
    I'll give you my red for your blue, legal deal?
    May I make a present of a card to my grandson?
    can i bribe someone with a card not to rob me
    can we swap by mutual agreement without a conjurer
    Can I lend Sam a card?
    on est d'accord tous les deux pour échanger une carte, on peut ?
    je peux offrir ma carte à mon voisin ?
    may two players swap cards by agreement
    we both want to exchange a card, is that ok
  unsorted: |
    Can we do deals like in Monopoly?

leaving:
  player-leaves: |
    un joueur doit partir
    quelqu'un quitte la partie en cours
    que deviennent les cartes de celui qui s'en va
    Le petit va se coucher, on continue sans lui ?
    on peut abandonner
    on était trois et il y en a un qui part
    après un départ qui devient mon voisin
    elle a quitté la table en boudant, on fait quoi de son quartier
    on passe de cinq à quatre joueurs, les zones changent ?
    je dois filer, mon jeu va dans la pioche ou la défausse
    Mamie en a marre et arrête de jouer
    faut tout recommencer si quelqu'un s'en va
    Son taxi est là, on fait quoi de ses cartes ?
    il ne reste plus que deux joueurs après son départ, on finit ?
    je déclare forfait
    on laisse sa place vide ou on se resserre
    Papa est parti répondre au téléphone et ne revient pas
    il jette l'éponge, on se partage son jeu ?
    un joueur quitte la partie
    Martine doit partir chercher ses enfants, on fait quoi de ses cartes ?
    abandon
    on était trois et y en a un qui s'en va
    le petit est allé se coucher en laissant son jeu sur la table
    les cartes du partant vont dans la pioche ou la défausse
    Après le départ d'Yves, qui devient mon voisin ?
    jdois y aller ils peuvent continuer sans moi ?
    on passe de cinq à quatre en pleine manche, les zones changent ?
    déclarer forfait
    Mon beau-frère a sacré son camp au milieu de la game
    son quartier reste sur la table quand il s'en va ?
    on peut se partager les cartes de celui qui arrête
    ma soeur veut plus jouer elle est partie dans sa chambre
    faut tout recommencer si quelqu'un se barre
    quiter en cour de partie
    on resserre le cercle après un départ ?
    il reste assez de monde si deux sur cinq rentrent chez eux ?
    je me retire de la manche, je laisse quoi où
    celui qui avait le joker est rentré chez lui, la carte revient en jeu ?
    Mon vis-à-vis vient de quitter la table pour de bon, on fait comment
    le bébé pleure, Marie lâche la partie, on est encore quatre
    a player has to leave
    someone quits mid game
    what happens to the cards of a person who leaves
    The little one is off to bed, do we carry on without him?
    can I drop out
    we were three and one is going home
    after someone leaves who is my neighbour
    she stormed off, what do we do with her district
    going from five players to four, do zones change
    I have to go, do my cards go in the deck or the discard
    Grandma has had enough and stops playing
    Bob left the game
    Her taxi is here, what do we do with her cards?
    only two remain after he goes, do we finish
    I give up, can I withdraw
    do we leave his seat empty or close the gap
    Dad went to answer the phone and isn't coming back
    he rage quit, do we share out his hand
    someone has to leave mid game
    Jo's taxi is here, what do we do with her cards?
    rage quit
    My brother stormed off. Do we carry on?
    player drops out
    We were three and one's gone to bed
    do the quitter's cards go in the deck or the discard
    who's my neighbour now that the person beside me went home
    can i concede and walk away
    Grandad has nodded off for good and we'd like to go on without him
    do we keep the empty seat for zones after someone bails
    gotta go, can the others finish
    can we share out the cards of somebody who left
    my friend got picked up by her mum in the middle
    leeving early
    Does a departing player's district stay on the table?
    Shaz shot through halfway, what now
    down from five to four mid-round, do we restart
    baby woke up so Kate's out for the rest of this one
    afk player not coming back
    how few can remain before we have to abandon the game
    Marco quit holding a joker, where does it end up
    Does the person who pops off home count as still sitting there for Left and Right?
    on est trois et l'un s'en va, on peut finir à deux ?
  join-late: |
    celui qui est parti peut revenir dans la partie ?
    can someone who left come back in
    un ami arrive, il peut rejoindre la partie
    ajouter un joueur en cours de route
    quelqu'un peut reprendre la main de celui qui est parti
    un retardataire veut des cartes
    mon cousin veut entrer dans la partie déjà commencée
    ma sœur vient de rentrer et voudrait jouer avec nous maintenant
    un nouveau peut s'ajouter avec deux cartes de la pioche ?
    mon pote vient d'arriver, il peut entrer en cours de route
    rejoindre une partie commencée
    un retardataire veut qu'on lui donne deux cartes
    Ma voisine sonne à la porte et souhaite se joindre à nous, doit-elle patienter ?
    ajouter un joueur maintenant
    Louis a son train, Anna peut reprendre sa main ?
    Bilal a jeté l'éponge et veut revenir deux tours plus tard
    nouvel arrivant attend la prochaine ?
    Tonton débarque avec le dessert et veut jouer tout de suite
    a friend just arrived, can she join in
    add a player halfway through
    can somebody take over the hand of the one who left
    my cousin wants in but we've already started
    my sister just got home and wants to play with us now
    can a new person enter with two cards from the deck
    can a latecomer join in
    Neil just arrived, can we deal him in now?
    adding a player partway
    When can a newcomer get a seat?
    a spectator wants to hop in
    can Tim take a fresh hand and jump in, we've only done one lap
  unsorted: |
    drop in drop out?

scoring:
  points: |
    comment on compte les points
    il y a un score ?
    on joue en combien de manches
    qui gagne la soirée
    comment faire un classement sur plusieurs parties
    les cartes valent des points
    le deuxième marque quelque chose ?
    organiser un tournoi au club
    les perdants ont des points de pénalité
    On a fait cinq parties, comment on désigne le champion ?
    faut noter quelque chose à la fin de la manche
    une victoire rapporte combien
    on joue jusqu'à combien
    y a un deuxième et un troisième
    deux victoires chacun, comment on se départage
    on retire des points pour ce qui reste dans le jeu ?
    combien de points vaut une victoire
    Qui est le champion de la soirée après six parties ?
    Tonton sort un carnet pour noter les scores
    les cartes restantes en main font des points de pénalité ?
    ya des manches ?
    on joue en combien de parties gagnantes
    points de victoire
    classement sur plusieurs parties
    le joker vaut plus de points ?
    organiser un petit tournoi, on compte comment
    sa se compte comment le score
    Doit-on tenir une marque comme à la belote ?
    les numéros sur les cartes s'additionnent à la fin ?
    feuille de pointage
    j'ai gagné trois fois et papa deux, c'est qui le meilleur
    barème
    gagner avec deux jokers ça compte double au tableau ?
    chaque vol réussi rapporte un point ?
    how does scoring work
    are there points
    how many games make a match
    who wins the evening
    how do we keep score over several games
    are cards worth points
    does the runner up score anything
    running a club tournament
    do losers get penalty points
    We've played five games, how do we crown the champion?
    is there anything to write down at the end of a game
    how much is a win worth
    what do we play up to
    two wins each, how do we settle it
    any bonus points for a set without wilds
    how do you score
    do we need pen and paper
    How do we decide the overall champion of the evening?
    do leftover cards count against you
    best of five?
    Gordon wants to total up the numbers on the cards at the end
    victory points
    keeping a tally over several games
    is a win with jokers worth less
    tournament format
    Do I get anything for having two of a colour when someone else goes out?
    how many points is a thief
    scorring
    we each won two games who's the best
    leaderboard for the holiday, what do we count
    is there a prize for runner up in the totals
    how do we keep track across the night
  tie: |
    égalité possible ?
    que se passe-t-il en cas d'ex aequo
    la partie s'éternise, on peut déclarer match nul
    y a une limite de temps ou de tours
    on doit arrêter avant la fin, celui qui a le plus de cartes pareilles gagne ?
    combien de temps dure une partie
    deux joueurs peuvent gagner ensemble
    personne n'arrive à gagner depuis une demi-heure
    match nul si ça dure trop
    départager deux ex aequo
    Ça traîne, Irène propose de déclarer vainqueur celui qui a le plus de cartes posées
    limite de temps ou de tours
    on peut dire qu'on a gagné tous les deux
    tie-break
    personne n'arrive à finir, on arrête sur une nulle ?
    On tourne en rond depuis vingt minutes, y a une règle de pat ?
    what if it's a draw
    is there a tiebreaker
    this is dragging on, can we call it a draw
    is there a time or turn limit
    we must stop early, does the closest player win
    how long does a game last
    can two players share the win
    nobody has managed to win for half an hour
    tiebreaker
    is there a time limit or a set number of rounds
    can two people share the win
    It's dragging on, can we call it a draw?
    dead heat possible?
    Miriam says whoever's closest when dinner's ready takes it
  who-deals: |
    qui distribue
    c'est à qui de mélanger les cartes entre deux parties
    le donneur change à chaque fois ?
    qui doit battre les cartes, le perdant ?
    n'importe qui peut faire la donne ?
    qui mélange et distribue
    C'est à qui de brasser ?
    le perdant doit battre les cartes ?
    Jacques refuse que ce soit le gagnant qui fasse la donne
    who deals
    whose job is it to shuffle between games
    does the dealer rotate
    who has to shuffle, the loser?
    can anyone be the dealer
    Who's meant to shuffle and deal?
    Must the loser do the dealing?
    does it matter who mixes the cards
  unsorted: |
    is there a second and third place

card-location:
  whole-article: |
    l'appli refuse ma carte
    le logiciel dit que cette carte ne peut pas être dans ma main
    pourquoi le programme dit que la carte est ailleurs
    il pose le 7 alors que le 7 est dans la défausse
    comment l'ordi sait où sont les cartes
    la même carte à deux endroits
    Elle joue une carte qu'on a tous vue partir chez Bob
    le tracker accepte un coup qui me semble impossible
    il ne peut pas avoir cette carte, elle est déjà devant moi
    je saisis le 12 et ça me dit qu'il est déjà posé
    comment peut-il avoir le joker alors que c'est moi qui l'ai volé
    l'application connaît nos mains ?
    message d'erreur sur l'emplacement d'une carte
    d'où sort cette carte, elle était chez quelqu'un d'autre
    peut-on prouver qu'il n'avait pas cette carte
    check dit que Léo ne peut pas détenir la 5
    Le suivi n'accepte pas que je pose la 9 alors que je l'ai en main
    il sort la carte que Léa venait de repêcher, c'est pas possible
    pourquoi ça me répond que la 4 n'est pas dans la pioche
    l'ordi prétend que cette carte est chez Marc
    je n'arrive pas à entrer ce coup, carte introuvable à cet endroit
    le voyant aurait jeté une carte qui est posée chez moi
    le programme peut détecter un tricheur qui sort une carte de nulle part ?
    comment il devine que je n'ai pas la 16
    l'appli affiche une erreur : carte déjà visible ailleurs
    le suivi refuse ma carte
    pourquoi l'appli dit que cette carte ne peut pas être là
    Je saisis que Nina pose la 9 et ça répond qu'elle est dans la défausse
    carte déjà ailleurs erreur
    le tracker prétend que la 4 est dans la main de quelqu'un d'autre
    Comment le programme sait que Paul n'a pas cette carte ?
    coup impossible accepté par le logiciel, c'est un bug ?
    sa me met carte impossible
    On a vu Marco prendre la 17 avec son fouineur et c'est Léa qui la pose
    je rentre la pioche de la 6 mais elle est face visible chez Tom
    emplacement de carte incohérent
    l'outil vérifie d'où viennent les cartes ?
    Mon petit-fils a tapé un numéro et la machine dit que cette carte ne peut pas sortir du talon
    un coup plausible peut être rejeté par le suivi ?
    la 11 est censée être dans un quartier, comment peut-elle être jouée d'une main
    contradiction avec les coups précédents
    tracking des cartes connues
    Delphine joue une carte qu'on a tous vue partir dans la main de Serge
    message : la carte n'est pas à cet endroit
    l'ordi veut pas que je vole la 3, il dit qu'elle est pas chez lui
    le logiciel déduit où sont les cartes cachées ?
    j'ai noté un truc qui pouvait pas arriver et il a rien dit
    provenance d'une carte refusée
    impossible de saisir la 15 pour le fouineur, elle serait pas dans la défausse
    l'app m'obstine que mon chum peut pas avoir cette carte-là
    d'après l'historique cette carte ne peut pas être dans sa main
    traqueur bloque numéro déjà sorti
    je tape que le magicien rend la 8 et ça refuse parce qu'elle est posée ailleurs
    Le voyant aurait jeté la 2 mais l'appli la voit dans le quartier de Sam
    pourquoi le suivi me soutient que le joker est toujours chez Inès
    the app rejects my card
    the software says that card can't be in my hand
    why does the program say the card is somewhere else
    he plays the 7 but the 7 is in the discard pile
    how does the computer know where cards are
    same card in two places
    She plays a card we all saw go to Bob
    impossible card according to the tracker
    the tracker accepted a move that looks impossible
    he can't have that card, it's already in front of me
    I enter 15 and it says it's already on the table
    how can he have the joker when I'm the one who stole it
    does the app know our hands
    error about a card's location
    where did that card come from, somebody else had it
    can we prove she never had that card
    check refuses play 5 for Leo
    The tracker won't let me play the 9 though it's in my hand
    he produces the card Leah had just fished out, that's not possible
    why does it tell me the 4 is not in the draw pile
    the computer claims that card is with Mark
    I can't enter this move, it says the card cannot be there
    the seer supposedly discarded a card that's on my board
    can the program catch someone playing a card from nowhere
    how does it figure out I don't have the 16
    the app gives an error that the card is in another hand
    the tracker won't accept my card
    why does it say that card can't be there
    It claims number 5 is in the discard but I'm trying to enter it as played
    error card is elsewhere
    App refuses Dana's move because that card was seen going into Rob's hand
    how does the program know i can't be holding 9
    impossible card message
    I typed 13 and it says it's already in someone's district
    can the same card be in two places in the log
    tracker let through a move that couldn't have happened
    will it ever reject a move that really was possible
    it says the blue seer isn't in the draw pile
    The computer tells me Harold cannot possess that card. Why ever not?
    does the tool deduce where hidden cards are
    card not available from that place
    logging a snoop pick and it says that card isn't in the discards
    entering a steal, it complains the card's not in her row
    we all saw Mia take the red thief, so how can Jon be laying it
    trakcer says wrong location
    does the app catch someone playing a card they can't have
    how strict is the consistency check on card numbers
    it keeps saying that one's face up somewhere else
    the moves so far prove it isn't there, what does that mean
    recorded the seer's discard as 4 and got told 4 is on the table
    Computer says no, reckons the card's with somebody else
    why is it accepting any number for an unseen hand
    Pete's playing the very card that I can see lying in the bin
    it won't let me log Eve drawing 11 because 11 is lying in the discards
    the helper says i never could have got that card

mistakes:
  fr: |
    je peux annuler mon coup
    je me suis trompé de carte
    on peut revenir en arrière
    j'ai oublié d'appliquer mon effet
    on a zappé le voleur au tour d'avant, on le fait maintenant ?
    carte posée carte jouée ?
    j'ai pioché par erreur et j'ai vu la carte
    on vient de remarquer que Luc a une carte de trop en main
    il a quatre cartes dans son quartier depuis un moment, on corrige comment
    je peux changer d'avis si le suivant n'a pas encore joué
    j'ai posé du mauvais côté sans faire exprès, je peux rectifier
    on recommence la partie après une erreur ?
    quelqu'un a joué alors que ce n'était pas son tour
    trop tard pour reprendre ma carte ?
    y a une pénalité si on se trompe
    on s'aperçoit trois tours après qu'un coup était interdit
    mince j'ai tiré deux cartes collées
    mon fils regrette sa défausse, on le laisse rejouer ?
    effet oublié
    on a mal appliqué une règle depuis le début
    Attends non, je voulais poser l'autre, je peux ?
    j'ai lâché la carte mais personne n'a joué derrière
    Elle se souvient de son combo alors que j'ai déjà pioché
    on a sauté le tour de Paul sans s'en rendre compte
    j'ai visé la mauvaise personne, je peux corriger
    il a pioché avec trois cartes et on ne l'a vu que maintenant
    jusqu'à quand on peut se reprendre
    j'ai déjà regardé la carte, je peux encore la remettre et faire autre chose
    quelle carte on retire à celui qui en a une en trop
    j'aurais dû faire mon rénovateur tout à l'heure
    ma fille a fait une bêtise il y a deux tours, on rembobine ?
    finalement non je veux défausser à la place
    quatre cartes devant elle et personne ne l'avait remarqué
  en: |
    can I undo my move
    I played the wrong card
    are takebacks allowed
    I forgot to apply my effect
    we missed the thief last round, do it now?
    is a card laid a card played
    I drew by accident and saw the card
    we just noticed Luke has one card too many in hand
    he has had four in his district for a while, how do we fix it
    can I change my mind if the next player hasn't gone yet
    I laid it the wrong way by mistake, may I correct it
    do we restart the game after an error
    somebody went when it wasn't their turn
    too late to pick my card back up?
    is there a penalty for a misplay
    we realise three turns later that a move was illegal
    whoops two cards stuck together when I drew
    my son regrets his discard, can he redo it
    forgotten effect
    we've been getting a rule wrong all game
    Wait no, I meant to lay the other one, can I?
    I let go of the card but nobody has gone since
    She remembers her combo after I've already drawn
    we skipped Paul's turn without realising
    I aimed at the wrong person, can I correct it
    he drew on three cards and we only spotted it now
    how long do I have to change a move
    I've already looked at the card, can I put it back and do something else
    which card do we remove from someone with one extra
    I should have done my renovator earlier
    my daughter slipped up two turns ago, do we rewind
    actually no I want to discard instead
    he's had an extra card all along, what do we do with it
table-talk:
  fr: |
    on a le droit de parler
    je peux bluffer
    on peut mentir sur ses cartes
    les alliances sont permises ?
    ils se liguent tous contre moi
    je peux montrer ma main à mon voisin
    on peut s'échanger des cartes entre joueurs
    je peux donner une carte à ma fille pour l'aider
    j'ai le droit de dire ce que j'ai en main
    souffler à quelqu'un qui il doit attaquer
    je peux prévenir que Tom va gagner
    une promesse doit être tenue ?
    négocier un pacte de non agression
    on peut jouer en équipe
    Papa conseille mon frère, c'est de la triche ?
    je te file ma rouge contre ta bleue, c'est autorisé
    je peux demander aux autres s'ils ont du vert
    ils se font des signes et chuchotent
    il dévoile son jeu exprès à sa copine
    Les deux grands se sont mis d'accord pour ne jamais se voler
    il annonce qu'il a un joker alors que c'est faux
    je peux lui faire voir une seule carte pour prouver ce que je dis
    elle passe une carte à son copain sous la table
    faut jouer en silence ?
    on peut marchander avant de choisir la cible
    je peux aider mon petit frère à choisir
    dire tout haut qu'il ne lui manque qu'une verte c'est permis
    il avait juré de m'épargner et il m'attaque
    on peut se prêter une carte
  en: |
    are we allowed to talk
    can I bluff
    may I lie about my cards
    are alliances allowed
    they are all ganging up on me
    can I show my hand to my neighbour
    can players trade cards with each other
    can I give my daughter a card to help her
    may I say what I'm holding
    telling someone who to attack
    can I warn the table that Tom is about to win
    are promises binding
    make a deal not to attack each other
    can we team up
    Dad is coaching my brother, is that cheating
    my red for your blue, is that legal
    can I ask the others if they have green
    they keep whispering and signalling
    he deliberately flashes his cards to his girlfriend
    The two older kids agreed never to rob each other
    he announces he has a wild when he doesn't
    can I let her see just one card to prove it
    she slips her boyfriend a card under the table
    do we have to play in silence
    can we haggle before picking a target
    can I help my little brother decide
    is it ok to say out loud that she only needs one green
    he swore he'd spare me and then attacked
    can we lend each other cards
leaving:
  fr: |
    un joueur doit partir
    quelqu'un quitte la partie en cours
    que deviennent les cartes de celui qui s'en va
    Le petit va se coucher, on continue sans lui ?
    on peut abandonner
    un ami arrive, il peut rejoindre la partie
    ajouter un joueur en cours de route
    on était trois et il y en a un qui part
    après un départ qui devient mon voisin
    elle a quitté la table en boudant, on fait quoi de son quartier
    quelqu'un peut reprendre la main de celui qui est parti
    un retardataire veut des cartes
    on passe de cinq à quatre joueurs, les zones changent ?
    je dois filer, mon jeu va dans la pioche ou la défausse
    Mamie en a marre et arrête de jouer
    faut tout recommencer si quelqu'un s'en va
    mon cousin veut entrer dans la partie déjà commencée
    Son taxi est là, on fait quoi de ses cartes ?
    ma sœur vient de rentrer et voudrait jouer avec nous maintenant
    il ne reste plus que deux joueurs après son départ, on finit ?
    je déclare forfait
    on laisse sa place vide ou on se resserre
    Papa est parti répondre au téléphone et ne revient pas
    un nouveau peut s'ajouter avec deux cartes de la pioche ?
    il jette l'éponge, on se partage son jeu ?
  en: |
    a player has to leave
    someone quits mid game
    what happens to the cards of a person who leaves
    The little one is off to bed, do we carry on without him?
    can I drop out
    a friend just arrived, can she join in
    add a player halfway through
    we were three and one is going home
    after someone leaves who is my neighbour
    she stormed off, what do we do with her district
    can somebody take over the hand of the one who left
    going from five players to four, do zones change
    I have to go, do my cards go in the deck or the discard
    Grandma has had enough and stops playing
    Bob left the game
    my cousin wants in but we've already started
    Her taxi is here, what do we do with her cards?
    my sister just got home and wants to play with us now
    only two remain after he goes, do we finish
    I give up, can I withdraw
    do we leave his seat empty or close the gap
    Dad went to answer the phone and isn't coming back
    can a new person enter with two cards from the deck
    he rage quit, do we share out his hand
scoring:
  fr: |
    comment on compte les points
    il y a un score ?
    égalité possible ?
    que se passe-t-il en cas d'ex aequo
    on joue en combien de manches
    qui gagne la soirée
    comment faire un classement sur plusieurs parties
    la partie s'éternise, on peut déclarer match nul
    y a une limite de temps ou de tours
    qui distribue
    c'est à qui de mélanger les cartes entre deux parties
    le donneur change à chaque fois ?
    les cartes valent des points
    le deuxième marque quelque chose ?
    on doit arrêter avant la fin, celui qui a le plus de cartes pareilles gagne ?
    organiser un tournoi au club
    combien de temps dure une partie
    les perdants ont des points de pénalité
    deux joueurs peuvent gagner ensemble
    On a fait cinq parties, comment on désigne le champion ?
    faut noter quelque chose à la fin de la manche
    personne n'arrive à gagner depuis une demi-heure
    qui doit battre les cartes, le perdant ?
    une victoire rapporte combien
    on joue jusqu'à combien
    y a un deuxième et un troisième
    deux victoires chacun, comment on se départage
    on retire des points pour ce qui reste dans le jeu ?
    n'importe qui peut faire la donne ?
  en: |
    how does scoring work
    are there points
    what if it's a draw
    is there a tiebreaker
    how many games make a match
    who wins the evening
    how do we keep score over several games
    this is dragging on, can we call it a draw
    is there a time or turn limit
    who deals
    whose job is it to shuffle between games
    does the dealer rotate
    are cards worth points
    does the runner up score anything
    we must stop early, does the closest player win
    running a club tournament
    how long does a game last
    do losers get penalty points
    can two players share the win
    We've played five games, how do we crown the champion?
    is there anything to write down at the end of a game
    nobody has managed to win for half an hour
    who has to shuffle, the loser?
    how much is a win worth
    what do we play up to
    is there a second and third place
    two wins each, how do we settle it
    any bonus points for a set without wilds
    can anyone be the dealer
card-location:
  fr: |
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
  en: |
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

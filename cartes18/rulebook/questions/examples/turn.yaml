turn:
  fr: |
    comment se déroule un tour
    qu'est-ce que je fais à mon tour
    quelles sont les actions possibles
    on peut poser deux cartes d'un coup
    je viens de piocher, je peux la jouer tout de suite ?
    après avoir posé je repioche ?
    sens des aiguilles d'une montre ?
    c'est à qui après moi
    on tourne vers la gauche ou la droite
    l'effet compte comme une action en plus ?
    après le pouvoir je rejoue ?
    Marc a jeté une carte puis en a posé une autre dans la foulée
    faut-il piocher au début de chaque tour avant de jouer
    piocher termine mon tour ?
    c'est une seule chose à la fois
    je peux poser aussitôt la carte que je viens de voler
    ordre du jeu
    c à moi jfais quoi
    une défausse compte comme mon action
    qui joue ensuite
    comment on joue
    j'ai fini mon effet, c'est au suivant ou je continue
    on a le choix entre quoi et quoi
    c'est pioche OU pose, ou bien les deux
    le jeu va vers la droite ?
    je peux jeter et piocher derrière
    y a une carte qui fait rejouer ou qui inverse le sens
    la carte obtenue avec le fouineur, je la pose maintenant ou au prochain tour
    poser et faire l'effet c'est une action ou deux
    j'ai deux cartes de la bonne couleur, je les mets ensemble ?
    Léo vient de jouer, qui enchaîne
    explique-moi un tour de jeu
    celui qui s'est fait voler joue juste après ?
    règles
    c'est quoi les règles
    aide
    un combo donne droit à une action bonus ?
    je peux défausser deux cartes dans mon tour
    je peux piocher deux fois de suite dans le tour
    comme au rami, on pioche puis on jette ?
    appliquer l'effet prend le tour d'après ?
    le suivant c'est mon voisin de gauche ou de droite
    je tire la bonne couleur, je dois attendre un tour pour la mettre ?
  en: |
    how does a turn work
    what are my options on a turn
    how many actions per turn
    can I draw and play in the same turn
    can I lay two cards in one go
    I just drew it, may I play it straight away
    do I draw after playing
    which direction does play go
    is it clockwise
    who goes after me
    does the turn pass to the left or the right
    does the effect count as an extra action
    do I get another go after the power
    Mark threw one away and then laid another in the same turn
    do I have to draw at the start of every turn before playing
    does drawing end my turn
    is it just one thing each time
    can I immediately lay the card I just stole
    can I play out of turn to block somebody
    turn order
    its my turn now what
    does discarding use up my action
    who's next
    how do you play
    My brother draws, lays and bins all in one turn
    I've finished my effect, is it the next player now or do I carry on
    what do I get to choose between
    is it draw OR play, or both
    does play move to the right
    can I discard and then draw
    does anything give a bonus turn or reverse the direction
    the card I got with the snoop, can I lay it now or next turn
    is playing plus its effect one action or two
    I hold two of the right colour, can they go down together
    Leo just went, who follows
    walk me through a turn
    which way round the table do we go
    rules
    what are the rules
    help
    does resolving the effect take up my next turn
    can I throw out more than one card per turn
    is it like gin where you draw and then discard
    is the next player my left or right neighbour
    I pick up the colour I wanted, must I wait a turn to put it down
    is a steal a free action on top of my play
draw:
  fr: |
    piocher
    on pioche combien de cartes
    comment on pioche
    je peux piocher deux cartes
    la carte piochée va dans ma main ou devant moi
    on tire une seule carte ?
    je prends la carte du dessus du talon ?
    je peux piocher dans la défausse à la place de la pioche
    on pioche jusqu'à avoir trois cartes ?
    d'où est-ce qu'on prend une nouvelle carte
    j'ai plus de cartes en main, j'en reprends combien
    comment avoir de nouvelles cartes
    je peux choisir ma carte dans la pioche
    Lucie a tiré deux cartes du paquet pour son action
    j'ai le droit de piocher alors que je pourrais poser
    la carte tirée ne me plaît pas, je peux en prendre une autre
    ça consiste en quoi l'action de pioche
    on complète sa main automatiquement ?
    je peux piocher si j'ai deux cartes
    prendre une carte au tas
    Quand je choisis de piocher j'en prends une ou deux ?
    je peux prendre la carte qu'il vient de jeter au lieu de tirer
    on tire dessus ou dessous le paquet
    ce que je pioche je suis obligé de le poser ?
    je peux repiocher à chaque tour tant que j'ai de la place
    piocher un voleur ça le déclenche ?
    ma main est vide, j'en récupère automatiquement ?
    comment remplir sa main
    talon
  en: |
    drawing
    how many cards do I draw
    how does drawing work
    can I draw two
    does the drawn card go to my hand or my district
    do you pick up just one
    do I take the top card of the deck
    can I draw from the discard pile instead of the deck
    do we draw back up to three
    where do I get a new card from
    my hand is empty, how many do I pick up
    how do I get more cards
    can I choose which card I take from the draw pile
    Lucy took two off the stock for her action
    may I draw even though I could play
    I don't like what I drew, can I pull another
    do hands refill automatically
    can I draw while holding two
    take a card from the pile
    When I choose to draw is it one or two?
    can I pick up the card he just threw instead of drawing
    do we draw from the top or the bottom
    am I forced to play what I draw
    does drawing a thief set it off
    I've no cards left, do I get new ones automatically
    how do I refill my hand
    what does the draw action do
    deck pick up
reshuffle:
  fr: |
    la pioche est vide
    y a plus de cartes à piocher
    le talon est épuisé
    quand est-ce qu'on remélange la défausse
    on refait la pioche avec la défausse ?
    faut mélanger ou juste retourner le tas de défausse
    j'ai pris la dernière carte, on rebat tout de suite ou on attend
    la partie s'arrête quand le paquet est fini ?
    Paul veut remélanger alors que personne n'a besoin de piocher
    les cartes jetées reviennent en jeu un jour ?
    pioche finie mais il y a des cartes dans la poubelle
    on garde la carte du dessus quand on refait le paquet
    refaire la pioche ça coûte un tour ?
    je veux piocher et il n'y a plus de tas
    on peut rebattre la défausse avant que la pioche soit vide
    combien de fois peut-on reformer le talon
    le percepteur doit piocher mais le paquet est vide, on remélange la défausse ?
    plus rien dans la pioche, il reste trois cartes défaussées
    remélanger
    On est arrivés au bout du paquet, et maintenant ?
    c'est à moi de piocher et il ne reste que la défausse
    qui rebat les cartes jetées quand le talon est mort
    Elle remélange dès que la dernière carte est prise, ça m'enlève mon fouineur
    on reprend aussi les quartiers pour refaire la pioche ?
    une seule carte dans la défausse et plus de pioche, je la prends ?
    quand la pioche est finie on joue sans piocher ?
    la poubelle redevient la pioche ?
    pu de pioche
  en: |
    the draw pile is empty
    deck ran out what now
    no more cards in the stock
    does the discard pile become the new deck
    do we shuffle the discards or just flip them over
    I took the last card, do we shuffle right now or wait
    does the game end when the deck runs out
    Paul wants to reshuffle although nobody needs to draw yet
    do discarded cards ever come back
    draw pile is gone but there are cards in the trash
    do we leave the top discard when rebuilding the deck
    does reshuffling cost my turn
    I want to draw and the pile is finished
    can we shuffle the discards back in early
    how many times can the deck be recycled
    the collector has to draw from an empty deck, do we shuffle the discards
    nothing in the deck, three cards in the discard
    We've reached the bottom of the pack, now what?
    my turn to draw and only the discards remain
    who shuffles the thrown cards when the stock is dead
    She reshuffles the moment the last card goes, which ruins my snoop
    do districts get shuffled back into the new deck too
    one card in the discard and no deck, do I take it
    once the deck is used up do we play without drawing
    does the trash turn into the draw pile
    out of cards to draw
empty-piles:
  fr: |
    plus de pioche ni de défausse
    la pioche est vide et la défausse aussi
    il n'y a plus aucune carte au milieu
    rien à piocher et rien à remélanger
    toutes les cartes sont dans les mains et les quartiers, je pioche quoi
    les deux piles sont à sec
    plus de talon et personne n'a encore rien jeté
    je veux piocher mais il n'y a de cartes nulle part
    à six joueurs on a vidé le paquet et il n'y a pas de défausse
    pas de poubelle pour refaire la pioche, on fait comment
    la partie est bloquée s'il n'y a plus rien dans les 2 tas ?
    ni talon ni écart, je perds mon tour ?
    plus rien à tirer du tout
    y a plus rien a piocher meme dans la defausse
    centre de la table vide, on arrête ?
    Le paquet est fini et il n'y a rien dans la poubelle non plus
    on voudrait remélanger mais la défausse est vide elle aussi
    tout le monde garde ses cartes et il n'y a plus rien à prendre au centre
    zéro pioche zéro défausse
    sans aucun tas je suis obligé de poser ou de jeter ?
    si les deux paquets sont vides on redistribue ?
    je peux piocher chez un joueur quand il n'y a plus ni talon ni défausse
    les 18 cartes sont toutes sorties
  en: |
    both piles are empty
    no draw pile and no discard pile
    the deck is empty and so is the discard
    there are no cards at all in the middle
    nothing to draw and nothing to reshuffle
    every card is in hands or districts, what do I draw
    both stacks have run dry
    the stock is gone and nobody has discarded yet
    I want to draw but there are no cards anywhere
    with six we used up the deck and there are no discards
    no trash to rebuild the deck from
    is the game stuck when neither pile has cards
    no deck no discards do I lose my turn
    nothing left to pick up at all
    deck and bin both out, do we stop
    The pack is finished and there's nothing in the bin either
    we'd reshuffle but the discard is empty as well
    everyone is sitting on their cards and the middle is bare
    zero deck zero discard
    with no piles at all must I play or discard instead
    if both decks are empty do we redeal
    can I draw from a player when there's no stock or discard
    all 18 cards are out
play:
  fr: |
    poser une carte
    comment on pose
    où est-ce que je mets ma carte
    je peux poser une couleur différente de celles que j'ai déjà
    on peut mélanger les couleurs dans son quartier
    faut-il suivre la couleur
    on est obligé de rester sur la même couleur
    a-t-on le droit de jouer dans le quartier d'un adversaire
    je pose devant moi ou au milieu
    c'est quoi le quartier
    je peux jouer une carte qui ne déclenche rien
    n'importe quelle carte peut être posée en premier ?
    Tom dit que ma verte n'a rien à faire avec mes jaunes
    il y a des conditions pour abattre une carte
    je peux mettre ma carte devant quelqu'un d'autre
    trois couleurs différentes dans mon quartier c'est autorisé
    je peux poser une carte juste pour son effet même si la couleur ne va pas
    comment une carte passe de ma main à mon quartier
    la première carte posée fixe ma couleur ?
    J'ai commencé en jaune, j'ai le droit de mettre du vert ?
    il faut que ma carte corresponde à celle du joueur d'avant ?
    je veux encombrer le quartier de mon frère avec une de mes cartes
    deux joueurs peuvent collectionner la même couleur
    on pose depuis la main uniquement ?
    je peux avoir deux fois le même rôle devant moi
    ça coûte quelque chose de poser
    les cartes jouées restent devant moi ou vont au centre
    une bleue et une rouge ensemble c'est interdit ?
    je peux descendre une carte dès le premier tour
    c'est comme au uno, il faut la même couleur que la carte d'avant ?
    je suis engagé sur le bleu jusqu'à la fin ?
  en: |
    playing a card
    how do I lay a card
    where do I put my card
    can I play a different colour from what I already have
    can I mix colours in my district
    I have a red down, may I put a blue beside it
    do I have to follow suit
    am I locked into one colour
    can I play into an opponent's district
    do I lay it in front of me or in the middle
    what is a district
    can I play a card that triggers nothing
    can any card be put down first
    Tom says my green can't go with my yellows
    are there restrictions on what I may put down
    can I dump a card on someone else's board
    are three different colours allowed on my board
    can I play an off colour card just for its effect
    does my first card fix my colour
    I started on yellow, am I allowed to add a green?
    must my card follow the previous player's
    I want to clog my brother's district with one of my cards
    can two players go for the same colour
    can I have the same role twice in front of me
    does it cost anything to play a card
    do played cards stay in front of me or go to the centre
    is a blue with a red forbidden
    can I put a card down on my very first turn
    is it like uno where colours have to match
    am I committed to blue for the whole game
discard:
  fr: |
    défausser
    comment on défausse
    je peux défausser une carte de ma main
    on jette depuis la main ou depuis le quartier
    j'ai une carte nulle en main, comment m'en débarrasser
    je peux retirer une carte que j'ai posée
    défausser déclenche un effet ?
    si je jette mon rénovateur il agit ?
    je peux défausser la carte d'un adversaire avec mon action
    on peut jeter plusieurs cartes à la fois
    la carte que j'enlève de mon quartier va où
    je peux reprendre en main une carte posée il y a longtemps
    comment changer de couleur en cours de route
    Chloé a mis une carte de son jeu directement à la poubelle
    quelle carte ai-je le droit de jeter
    je peux défausser même si mon quartier n'est pas plein
    mon quartier est vide, je peux quand même défausser ?
    à quoi ça sert de défausser
    jeter un voyant fait piocher ?
    enlever une mauvaise couleur de devant moi
    on peut bazarder toute sa main
    faut jeter la plus ancienne ou celle que je veux
    Ma main ne me plaît pas, je peux en balancer une ?
    il a viré une carte de MON quartier sans aucun rôle
    quand j'enlève ma zone, mon rôle refait son effet ?
    Elle jette son percepteur et réclame l'impôt
    je peux défausser la carte posée au tour précédent
    on a le droit de jeter avec une seule carte devant soi
    cette jaune ne me sert plus à rien dans mon quartier, j'en fais quoi
    défausser c'est prendre où et mettre où
    je peux jeter un fouineur pour activer son pouvoir
    faut poser la carte avant de pouvoir la jeter ?
    l'action défausser
    la défausse d'un voyant ou d'un voleur a un effet ?
  en: |
    discarding
    how do I discard
    can I discard from my hand
    do you throw away from the hand or from the district
    I'm holding a useless card, how do I get rid of it
    can I remove a card I laid earlier
    does discarding trigger an effect
    if I trash my own renovator does it go off
    can I discard an opponent's card as my action
    can I ditch several cards together
    where does a card I take off my board go
    can I pick a card from my district back up into my hand
    how do I switch to another colour
    Chloe tossed a card straight from her hand
    which cards am I allowed to throw out
    can I discard when my district isn't full
    my board is empty, can I still discard
    what's the point of discarding
    clear a wrong colour from in front of me
    can I dump my whole hand
    I hate my hand, can I chuck one?
    he removed a card from my district as his action without any role
    when I take away my zone does my role fire again
    She bins her collector and demands the tax
    can I discard the card I laid last turn
    am I allowed to discard with just one card down
    this yellow in my district is no use now, what do I do with it
    discarding takes a card from where
    can I toss a snoop to use its ability
    do I have to lay a card before I can throw it out
    the discard action
    does throwing out a seer or a thief do anything
pass:
  fr: |
    passer
    je peux passer mon tour
    j'ai le droit de ne rien faire
    aucun coup ne m'arrange, je peux attendre ?
    je ne peux ni piocher ni poser ni défausser
    je suis bloqué je peux rien faire
    quand est-ce qu'on a le droit de passer
    Théo passe à chaque fois pour garder ses cartes
    sauter son tour c'est permis
    aucune action possible
    je suis forcé de défausser ou je peux laisser mon tour
    je veux garder mon jeu tel quel ce tour-ci
    pas de carte en main, rien devant moi, rien à piocher
    on peut dire parole
    faut vraiment faire une action même si ça me dessert
    main pleine et quartier plein, je passe ?
    je préfère ne pas jouer ce tour
    Je suis bien comme ça, je laisse jouer le suivant
    il dit « je passe » alors qu'il a des cartes à poser
    j'ai trois cartes en main que je ne veux pas poser, je fais rien ?
    si vraiment rien n'est faisable on saute le joueur ?
    temporiser c'est autorisé
    on peut faire l'impasse sur un tour
    tout le monde peut passer à la suite ?
    la seule chose possible c'est de casser mon quartier, je dois le faire ?
    on peut passer comme à la belote
    il refuse de jouer alors qu'il peut piocher
  en: |
    passing
    can I pass
    do I have to do something every turn
    am I allowed to do nothing
    none of my moves help, can I just wait
    I can't draw, play or discard
    I'm stuck with no legal move
    when is passing allowed
    Theo passes every time to hang on to his cards
    may I skip my go
    no action possible
    am I forced to discard or can I sit this one out
    I'd like to stay as I am this round
    no hand, no district and nothing to draw
    must I take an action even if it hurts me
    hand full and board full, do I pass
    I'd rather not move this turn
    I'm fine as I am, let the next person go
    he says pass though he has cards he could lay
    I hold three I don't want to lay, may I just do nothing
    if someone truly can't move do we skip them
    is stalling allowed
    can I forfeit a turn
    can I stand pat or knock
    the only thing I can do is break up my own district, do I have to
    can I pass like in dominoes
    she won't move even though she could draw
hand-limit:
  fr: |
    combien de cartes max en main
    limite de main
    j'ai déjà trois cartes je peux piocher
    on peut avoir quatre cartes en main
    ma main est pleine
    je peux piocher une quatrième puis en jeter une
    un effet peut me faire dépasser trois cartes en main ?
    on peut garder combien de cartes dans son jeu
    Il tient cinq cartes, c'est normal ?
    pourquoi je ne peux plus piocher
    3 cartes en main et je veux en tirer une autre
    la limite de trois s'applique aussi aux pouvoirs
    main pleine, le presti est quand même permis ?
    fouineur avec déjà 3 cartes en main
    voyant alors que ma main est complète
    voler une carte quand on en tient déjà trois
    y a un plafond de cartes à tenir
    je peux accumuler des cartes sans jamais poser
    taille maximale de la main
    la limite se vérifie à la fin du tour ou tout le temps
    Mon fils pioche sans arrêt, il a tout un éventail
    avec 3 cartes je peux encore en prendre une ?
    le percepteur me fait piocher alors que j'en ai déjà trois
    trois c'est le maximum en main ou en tout avec le quartier
    je peux monter à 4 juste le temps de l'échange
    un pouvoir me donne une carte mais je n'ai plus de place
    on a droit à combien de cartes dans les mains
    je peux jeter pour faire de la place et recevoir la carte de l'effet
    quatre en main ça se peut
    piocher main pleine
  en: |
    max cards in hand
    hand limit
    I already have three, can I draw
    can you hold four cards
    my hand is full
    can I draw a fourth and then throw one away
    can an effect take me over three in hand
    He is holding five, is that allowed?
    why can't I draw any more
    3 in hand and I want to pick up another
    does the cap of three apply to powers too
    full hand, is the conjurer still ok
    snoop with 3 cards already in hand
    seer when my hand is maxed out
    stealing when I'm already holding three
    can I hoard cards without ever playing
    maximum hand size
    is the limit checked at end of turn or always
    My son never stops drawing, he has a whole fan of cards
    with 3 cards can I still take one
    the collector makes me draw but I already hold three
    is three the most in hand or in total with the district
    can I go up to 4 just during the swap
    a power gives me a card but I have no room
    how many am I allowed to keep in my hand
    is there a ceiling on held cards
    four in hand, possible?
    drawing with a full hand
    hand is at three, is drawing off the table
district-limit:
  fr: |
    combien de cartes max dans le quartier
    limite du quartier
    je peux poser une quatrième carte
    mon quartier est plein
    j'ai déjà trois cartes devant moi, je fais comment pour poser
    on peut remplacer une carte de son quartier
    je peux échanger une carte posée avec une de ma main
    poser par dessus une autre carte
    trois cartes de couleurs différentes posées, je suis coincé ?
    Elle a quatre cartes étalées devant elle, c'est permis ?
    faut-il défausser d'abord quand il n'y a plus de place
    combien de cartes on peut avoir sur la table
    quartier complet mais j'ai la carte gagnante en main
    pourquoi je ne peux plus poser
    je pose une 4e et j'en vire une juste après
    3 posées dont une mauvaise, je la remplace directement ?
    y a combien d'emplacements devant soi
    faire de la place sur mon plateau ça prend un tour
    une quatrième carte qui me ferait gagner, j'ai le droit
    J'ai rouge, rouge, vert devant moi et une rouge en main, comment je fais ?
    on peut étaler autant de cartes qu'on veut ?
    il a ajouté une carte à ses trois déjà posées
    je peux faire un échange standard entre ma main et mon quartier
    plus de place devant moi
    quand le quartier est rempli la nouvelle carte pousse l'ancienne ?
    cinq cartes posées ça se peut
    jeter une des trois et poser la bonne, ça fait deux tours ?
    le joker peut venir en quatrième
  en: |
    max cards in a district
    district limit
    can I play a fourth card
    my board is full
    I already have three down, how do I play another
    can I replace a card in my district
    can I swap a laid card with one from my hand
    playing on top of another card
    three mismatched cards down, am I stuck
    She has four cards in front of her, is that legal?
    do I have to discard first when there is no room
    how many cards can I have on the table
    district full but I'm holding the winning card
    why can't I lay any more
    can I lay a 4th and bin one right after
    3 out and one is the wrong colour, can I just switch it
    does making space in my tableau take a whole turn
    I have red, red, green down and a red in hand, what do I do?
    can we lay out as many as we like
    he added a card to the three he already had out
    can I trade one in my district for one I'm holding
    no space left in front of me
    when the row is full does a new card push out the oldest
    five cards on the board, possible?
    binning one of three and laying the good one, is that two turns
    can a wild go down as a fourth

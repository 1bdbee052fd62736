collector:
  fr: |
    que fait le percepteur
    comment marche l'impôt
    le percepteur prend dans la main ou dans le quartier
    qui choisit la carte qu'on paie
    les cartes payées vont dans la pioche ou chez lui
    je n'ai pas de carte en main pour payer la taxe
    le percepteur pioche combien de cartes
    trois joueurs ont payé, j'en tire trois ?
    on mélange la pioche après le percepteur
    on paie face cachée ?
    tous les joueurs de la zone doivent payer ou un seul
    je paie aussi mon propre percepteur ?
    percepteur avec la main pleine, les autres paient quand même
    je peux refuser de payer
    je peux retomber sur la carte que j'ai mise dans la pioche
    le rôle où tout le monde remet une carte dans le paquet
    le fisc me prend ma dernière carte
    elle garde pour elle les cartes collectées
    je peux payer avec une carte posée
    Trois personnes sont visées par l'impôt, ça se passe comment ?
    il veut voir ce que je lui verse
    c'est lui qui tire dans ma main pour la taxe ?
    les impôts vont à la défausse ?
    ma main est vide, il se sert dans mon quartier ?
    le collecteur gagne quoi dans l'histoire
    on remet les cartes sur ou sous la pioche
    percepteur sur une zone vide, je tire ma carte ?
    je paie puis je pioche avec mon percepteur, dans cet ordre ?
    chacun donne combien au percepteur
    je peux m'opposer à l'impôt
    percepteur ou magicien, quelle différence
    sans carte je paie comment
  en: |
    what does the tax collector do
    does the collector take from the hand or the district
    who chooses which card is paid
    do the paid cards go into the deck or to him
    I have no cards in hand to pay the tax
    how many cards does the collector draw
    three people paid, do I draw three
    nobody could pay, do I still draw
    do we shuffle the deck after the collector
    is the payment face down
    does every player in the zone pay or only one
    do I pay my own tax too
    collector with a full hand, do the others still pay
    can I refuse to pay
    could I draw back the card I put in
    the role where people put a card back in the draw pile
    the taxman wants my last card
    she keeps all the collected cards for herself
    can I pay with a card from my board
    Three people are hit by the tax, how does it go?
    he wants to see what I'm paying in
    does he pull from my hand for the tax
    do taxes go to the discard
    my hand's empty, does he collect from my district instead
    what does the collector get out of it
    do paid cards go on top of or under the deck
    collector on an empty zone, do I get my draw
    how much does each person owe
    is there any way to dodge the tax
    collector vs conjurer
conjurer:
  fr: |
    que fait le prestidigitateur
    comment marche le presti
    je peux rendre la même carte
    je vois sa main avant de prendre une carte avec le prestidigitateur
    le presti tire au hasard ou il choisit
    je dois donner une carte en retour ?
    je n'ai pas de carte en main, je peux faire le prestidigitateur
    le magicien échange dans la main ou dans le quartier
    je regarde la carte prise avant de décider laquelle je donne
    qui choisit la carte rendue
    presti sur moi-même
    ma cible a la main vide pour le tour de magie
    on échange toute la main ou une carte
    le rôle qui échange des cartes
    Il m'a pris une carte en main et me l'a redonnée aussitôt
    je donne d'abord ou je prends d'abord
    les autres voient les cartes échangées ?
    quelle carte permet de piquer dans la main de quelqu'un
    je peux lui refiler ma pire carte avec l'illusionniste
    Il a tiré ma meilleure carte et m'en a collé une pourrie, c'est ça le magicien ?
    la victime choisit ce qu'elle donne au presti ?
    je peux garder la carte sans rien rendre
    le prestidigitateur peut prendre une carte posée
    elle n'a plus qu'une carte, je peux la lui échanger
    échange forcé de cartes, ça marche comment
    si la carte tirée ne me plaît pas je la lui remets ?
    il doit me montrer son jeu pour l'échange ?
    le magicien quand on a déjà trois cartes
    quelle différence entre le magicien et le percepteur
  en: |
    can I give back the same card
    do I see their hand before taking with the conjurer
    does the conjurer pick blind or choose
    do I have to give a card in return
    I have no cards in hand, can I still conjure
    does the magician swap from the hand or the district
    may I look at the card I took before deciding what to give
    who picks the card that is handed back
    conjurer on myself
    my target's hand is empty for the magic trick
    do we swap whole hands or one card
    the role that swaps cards
    He took a card from my hand and gave it straight back
    do I give first or take first
    do the others see the swapped cards
    which card lets me take from someone's hand
    can I palm off my worst card with the wizard
    He pulled my best card and stuck me with a bad one, is that the magician?
    does the victim choose what to hand the conjurer
    can I keep the card and return nothing
    can the conjurer take a card that's been laid
    she has only one card, can I swap it
    how does the forced swap work
    if I don't like the card I pulled can I put it back
    does he have to show me his hand for the swap
    conjurer while holding three
    how is the conjurer different from the thief
thief:
  fr: |
    que fait le voleur
    le voleur prend dans la main ou dans le quartier
    la carte volée va dans ma main ou devant moi
    qui choisit la carte volée
    je peux piquer n'importe quelle carte de son quartier
    le voleur prend au hasard ?
    je dois rendre une carte quand je vole
    on peut se défendre contre un vol
    Il m'a chipé ma bleue et l'a mise direct dans son quartier
    je peux voler dans la main
    il faut de la place en main pour voler ?
    voler un voleur c'est possible
    je peux voler une carte posée en zone
    la carte que je vole déclenche son effet ?
    prendre une carte posée chez un adversaire
    voleur avec la main pleine
    mon quartier est plein, je peux voler quand même
    je peux lui reprendre la carte qu'il m'a volée
    Elle m'a pris ma verte posée, elle en fait quoi maintenant ?
    le volé a son mot à dire ?
    je dois prendre la dernière carte qu'il a posée ou celle que je veux
    on peut chourer une carte qui fait partie d'un couple
    mon butin je le mets où
    le voleur peut se servir dans la pioche ou la défausse
    j'ai trois cartes, mon vol est possible ?
    il essaie de me tirer une carte de la main avec son voleur
    quel rôle permet de prendre pour soi la carte d'un autre
    voleur ou rénovateur, ça change quoi
    il a pris une carte devant moi pour la mettre dans son jeu
  en: |
    how do I steal a card
    does the thief take from the hand or the district
    does the stolen card go to my hand or my board
    who chooses the stolen card
    can I nick any card from her district
    does the thief take at random
    do I give something back when I steal
    can I block a theft
    He swiped my blue and put it straight in his district
    can I steal from a hand
    how many cards does the thief take
    do I need room in my hand to steal
    can you steal a thief
    can I rob a card laid as a zone
    does the card I steal trigger its effect
    take a card an opponent has laid
    thief with a full hand
    my district is full, can I still steal
    She took the green I had laid, what does she do with it now?
    does the person robbed get a say
    must I take the last card he laid or whichever I like
    can you pinch a card that's part of a pair
    where does my loot go
    can the thief take from the deck or the discard
    I hold three, is my steal possible
    he's trying to pull a card out of my hand with his thief
    which role lets me take someone's card for myself
    thief vs renovator
    he took a card from in front of me and put it in his hand
renovator:
  fr: |
    comment détruire une carte adverse
    le rénovateur garde la carte ou la jette
    c'est moi qui décide quelle carte il perd avec le réno
    le rénovateur peut viser la main ?
    il démolit une carte ou tout le quartier
    le rénovateur remplace la carte enlevée ?
    rénovateur avec la main pleine ça marche
    le rôle qui envoie une carte d'un autre à la défausse
    on peut se protéger du démolisseur
    Elle a cassé ma deuxième rouge, elle avait le droit de choisir ?
    je peux dégommer n'importe quelle carte de son quartier
    le rénovateur est défaussé après usage ?
    faire sauter une carte posée chez le voisin
    rénover ça veut dire quoi
    en quoi le réno diffère du voleur
    comment l'empêcher de gagner en lui virant une carte
    Il a rénové ma bleue et l'a mise dans sa main !
    la victime choisit ce qu'elle sacrifie ?
    la carte démolie sort du jeu pour de bon ?
    je pioche quelque chose après avoir détruit
    quel rôle sert à casser le quartier de celui qui mène
    l'ouvrier avec le marteau il sert à quoi
    le réno peut enlever une zone ou seulement un rôle
    faut de la place en main pour rénover ?
    celui qui perd sa carte au rénovateur en reçoit une autre ?
  en: |
    how do I destroy an opponent's card
    where does the renovated card go
    does the renovator keep the card or bin it
    do I decide which card he loses to the reno
    can the renovator hit a hand
    does it demolish one card or the whole district
    does the renovator replace the removed card
    does the renovator work with a full hand
    the role that sends someone else's card to the discard
    can I protect myself from the wrecker
    She smashed my second red, was she allowed to choose?
    can I knock out any card on his board
    is the renovator discarded after use
    blow up a card my neighbour laid
    what does renovating mean
    how do I stop him winning by trashing one of his cards
    He renovated my blue and put it in his hand!
    does the victim choose what to sacrifice
    is the demolished card out of the game for good
    do I draw anything after destroying
    which role breaks up the leader's district
    what is the builder for
    can the reno remove a zone or only a role
    do I need hand space to renovate
    does whoever loses a card to the renovator get a new one
snoop:
  fr: |
    que fait le fouineur
    le fouineur prend la carte du dessus ou n'importe laquelle
    comment récupérer une carte dans la défausse
    je dois montrer la carte prise avec le fouineur
    la carte repêchée va en main ?
    je peux fouiller toute la poubelle et choisir
    je peux reprendre avec la fouine la carte que j'ai jetée
    le fouineur peut chercher dans la pioche
    le fouineur espionne les mains ?
    il faut de la place en main pour fouiner
    le rôle qui fait les poubelles
    Il a ramassé un joker dans la défausse en cachette
    le fouineur tire au hasard dans l'écart ?
    je pose directement la carte récupérée avec le fouineur ?
    ma rouge a été défaussée, y a un moyen de la ravoir
    fouineur main pleine
    le fouineur et une défausse vide
    Il y a un joker tout en bas des cartes jetées, mon fouineur peut l'avoir ?
    la carte de la fouine arrive dans mon quartier ?
    avec le fouineur je prends toute la défausse ?
    le fouineur c'est pour regarder ou pour prendre
    je peux récupérer ce que le rénovateur vient de détruire
    quel personnage va chercher dans les cartes jetées
    on remélange la défausse après avoir fouiné ?
    fouiller les poubelles
  en: |
    does the snoop take the top discard or any
    how do I get a card back from the discard pile
    do I have to show what I take with the snoop
    does the retrieved card go in my hand
    can I dig through the whole trash and choose
    how many cards does the snoop take
    can I snoop back the card I threw away
    can the snoop search the draw pile
    does the snoop spy on hands
    do I need hand room to snoop
    the role that goes through the bins
    He secretly picked a joker out of the discards
    is the snoop's pick random
    my red was discarded, any way to recover it
    snoop with a full hand
    snoop and an empty discard
    There's a wild way down in the thrown cards, can my snoop have it?
    do the others get to know what I fished out
    does the snooped card land in my district
    does the snoop take the entire discard pile
    is the snoop for looking or for taking
    can I rescue what the renovator just destroyed
    which character searches the thrown cards
    do we shuffle the discards after snooping
    dumpster diving
seer:
  fr: |
    que fait le voyant
    comment marche la voyante
    le voyant garde les deux cartes ?
    la carte que je ne garde pas va à la défausse ou sur la pioche
    je dois montrer la carte gardée avec le voyant
    le voyant pioche combien
    voyant et une seule carte dans la pioche
    le paquet s'épuise entre les deux cartes du voyant
    j'ai deux cartes en main, le voyant m'en fait quatre ?
    je peux jeter les deux cartes du voyant
    je peux garder les deux et défausser une de ma main à la place
    le rôle où on pioche deux cartes et on en garde une
    la carte rejetée par le voyant est visible ?
    voyant avec trois cartes en main
    Elle a remis la seconde carte sous le talon
    tirer deux choisir une
    le devin peut piocher dans la défausse
    J'ai tiré mes deux cartes de voyante, et ensuite ?
    les autres voient les deux cartes du voyant ?
    le voyant regarde le dessus de la pioche et la réordonne ?
    la carte choisie au voyant se pose directement ?
    il ne reste qu'une carte en tout, le voyant la garde ou la jette
    aucune des deux ne m'intéresse avec le médium
    le voyant doit remélanger en plein milieu ?
    que devient l'autre carte
    voyant ou fouineur, quelle différence
  en: |
    how does the fortune teller work
    does the seer keep both cards
    does the one I don't keep go to the discard or back on the deck
    do I reveal the card I keep with the seer
    how many does the seer draw
    seer with a single card in the deck
    the pile runs out between the seer's two cards
    I hold two, does the seer take me to four
    can I throw away both seer cards
    can I keep both and discard one from my hand instead
    does the seer let me see other people's cards
    the role where you draw two and keep one
    is the seer's rejected card face up
    seer with three in hand
    She put the second card back under the deck
    draw 2 pick 1
    can the psychic draw from the discards
    I've pulled my two seer cards, now what?
    do the others see both of the seer's cards
    does the seer look at the top of the deck and reorder it
    is the card chosen with the seer laid right away
    only one card left anywhere, does the seer keep it or bin it
    I want neither card from the oracle
    does the seer reshuffle halfway
    what happens to the other card
    seer vs snoop

# Model-written and model-labelled: questions by article, then by the ruling that settles them.
collector:
  whole-article: |
    que fait le percepteur
    comment marche l'impôt
    le rôle où tout le monde remet une carte dans le paquet
    le collecteur gagne quoi dans l'histoire
    percepteur ou magicien, quelle différence
    le gars des impôts il fait quoi
    precepteur effet
    le collecteur de taxes ça marche comment
    celui qui fait remettre une carte dans le paquet à toute la zone
    le monsieur qui ramasse les sous
    racket général puis pioche, c'est quel rôle
    le receveur des contributions, pouvez-vous m'expliquer son office ?
    tribut
    le shérif de Nottingham là, il ramasse comment
    what does the tax collector do
    the role where people put a card back in the draw pile
    collector vs conjurer
    taxman
    IRS card how does it work
    the one where everybody puts a card in the deck
    HMRC just turned up, explain
    The chap with the money bag, what is he for?
    forced tuck into deck then draw 1, details
    Which character makes a bunch of people each lose a card from their hand?
  defend: |
    on a le droit de refuser de payer le percepteur ?
    Mamie refuse de payer le percepteur
    may I refuse to pay the tax collector
    je peux refuser de payer
    je peux m'opposer à l'impôt
    Le contrôleur fiscal passe, je peux refuser de cotiser ?
    can I refuse to pay
    is there any way to dodge the tax
  compensation: |
    do the payers get a replacement card
  who-pays: |
    tous les joueurs de la zone doivent payer ou un seul
    Trois personnes sont visées par l'impôt, ça se passe comment ?
    chacun donne combien au percepteur
    l'huissier prend combien de cartes par personne
    percepteur sur les voisins, les deux versent une carte ?
    On me demande de rendre une carte au talon alors que ce n'est pas mon tour
    does every player in the zone pay or only one
    Three people are hit by the tax, how does it go?
    how much does each person owe
    how many cards does each person cough up
    le percepteur touche toute la zone et pas un seul joueur ?
    je choisis un seul joueur pour payer l'impôt ?
    les joueurs hors de la zone paient aussi ?
    does the collector hit everybody in the zone instead of one player
    do I pick who pays the tax
  pay-too: |
    je paie aussi mon propre percepteur ?
    je paie puis je pioche avec mon percepteur, dans cet ordre ?
    je paie mon propre impôt puis je repioche, c'est bien ça ?
    do I pay my own tax too
    percepteur et soi et vis-à-vis, je dois payer moi aussi ?
    celui qui joue le percepteur est dispensé de payer ?
    is the player of the collector exempt from paying
  payer-chooses: |
    qui choisit la carte qu'on paie
    on paie face cachée ?
    le fisc me prend ma dernière carte
    il veut voir ce que je lui verse
    c'est lui qui tire dans ma main pour la taxe ?
    la taxe se paie face cachée ?
    Sylvain veut tirer au hasard dans mon jeu pour son prélèvement
    ma dernière carte en main doit partir aux impôts ?
    l'urssaf me tombe dessus jpe filer ma pire carte ?
    Tom exige mon joker comme impôt
    j'ai le droit de regarder ce que les contribuables ont versé avant de brasser ?
    Le fisc de Jeanne m'a coûté ma seule bleue, c'est elle qui choisissait ou moi ?
    who chooses which card is paid
    is the payment face down
    the taxman wants my last card
    he wants to see what I'm paying in
    does he pull from my hand for the tax
    is the levy paid face down
    Howard wants to pull my payment out of my hand at random
    Can I pay with my worst card?
    does the toll guy look at what was paid before mixing
    Moira laid her tribute face up for all to see, needn't she hide it?
    only card i have is my joker, must that go to the tax office
    il ne me reste qu'une carte, je dois la donner au percepteur ?
    le percepteur peut exiger une carte précise ?
    must I pay the tax with my very last card
    do I choose what I give the taxman or does he
  pay-from-district: |
    le percepteur prend dans la main ou dans le quartier
    je n'ai pas de carte en main pour payer la taxe
    je peux payer avec une carte posée
    ma main est vide, il se sert dans mon quartier ?
    sans carte je paie comment
    on paie avec une carte de la main ou du quartier ?
    j'ai rien en main, comment je règle la taxe
    insolvable face au percepteur, on saisit mes cartes posées ?
    la dîme est due plus tard si j'avais pas de quoi payer
    le percepteur me prend mon joker posé ?
    Aïcha a les mains vides et rigole quand le fisc passe
    does the collector take from the hand or the district
    I have no cards in hand to pay the tax
    can I pay with a card from my board
    my hand's empty, does he collect from my district instead
    do taxes come from my hand or my district
    I've no cards in hand, how do I pay?
    Anita says if you're skint you lose one off the table instead
    can i tax dodge with an empty hand
    uncle sam wants a card, can it be a laid one
    elle n'a plus rien en main, elle doit quand même payer ?
    does he have to pay with an empty hand
  payment: |
    les cartes payées vont dans la pioche ou chez lui
    on mélange la pioche après le percepteur
    je peux retomber sur la carte que j'ai mise dans la pioche
    elle garde pour elle les cartes collectées
    les impôts vont à la défausse ?
    on remet les cartes sur ou sous la pioche
    les cartes de l'impôt vont dans la pioche ou la défausse
    Ma sœur garde pour elle toutes les cartes qu'on a versées au fisc
    faut mélanger après la collecte ?
    je peux retomber sur la carte que Marie vient de payer ?
    Valérie pose sa contribution sur le dessus du talon et Paul la tire sans battre
    Chez nous on paie l'impôt dans la défausse, on a tort ?
    do the paid cards go into the deck or to him
    do we shuffle the deck after the collector
    could I draw back the card I put in
    she keeps all the collected cards for herself
    do taxes go to the discard
    do paid cards go on top of or under the deck
    where do the paid cards go
    Fiona pocketed all the cards we paid in
    do we shuffle after everyone chips in
    Could I draw back the very card I was made to give up?
    Do our contributions go on the discard heap or in the stock?
    the money man took my card wheres it go
    does the treasury guy keep the takings
    tithe card, top of the deck or shuffled in
    les cartes payées au percepteur partent à la défausse ?
    je récupère les cartes que les autres paient à mon percepteur ?
    do the cards paid to the collector end up in the discard pile
  one-draw: |
    le percepteur pioche combien de cartes
    trois joueurs ont payé, j'en tire trois ?
    Tout le monde a dû lâcher une carte à cause de Franck et lui n'en a tiré qu'une
    percepteur je tire autant de cartes qu'on m'en a donné ?
    je pioche avant ou après que les autres ont contribué
    perceptuer il pioche cb
    le taxeur y gagne quoi au final
    chacun met une carte dans le tas et on touille, et après ?
    tout le monde a cotisé mais Ben a oublié qu'il devait tirer une carte, c'est bien une seule ?
    how many cards does the collector draw
    three people paid, do I draw three
    what does the collector get out of it
    does the collector draw one or one per payer
    What's in it for me when I send the bailiff round?
    do i draw before or after they pay
    whip-round into the pack then i pull one, is that right
    we each lost a card into the pile and Sid got a new one, is that how it goes
    do i still pull a card if just one of the two paid up
    ceux qui ont payé repiochent une carte ?
    le percepteur pioche une carte après avoir mélangé ?
  unpaid: |
    percepteur sur une zone vide, je tire ma carte ?
    personne n'a pu payer, je pioche quand même ?
    nobody could pay, do I still draw
    collector on an empty zone, do I get my draw
    nobody could pay, do i still get my card
    everyone in the zone is broke, is the collector pointless
    percepteur sur éloignés à trois joueurs, je pioche quand même ?
    mes voisins ont la main vide, mon percepteur me donne une carte ?
    collector on distant with three players, do I still draw
  pay-anyway: |
    percepteur avec la main pleine, les autres paient quand même
    j'ai la main pleine, les autres paient quand même mon percepteur ?
    collector with a full hand, do the others still pay
    my hand is full, do the others still get taxed
    j'ai trois cartes en main, mon percepteur me fait piocher ?
    je ne peux pas piocher, les autres paient quand même l'impôt ?
    my hand is full, do I draw for my collector
  unsorted: |
    Revenu Québec débarque, je donne quoi
    dans quel cas la perception est considérée comme faisable
    quel intérêt de taxer si les cartes retournent dans le paquet
    le talon était vide, les cartes de la taxe forment la pioche ?
    The revenue bloke's come for us. What do we hand over?
    tax colecter effect
    ATO card, whats the damage
    can the tax be applied if the draw pile is empty to start with
    Does the taxman go by how many cards you've got?

conjurer:
  whole-article: |
    que fait le prestidigitateur
    comment marche le presti
    le rôle qui échange des cartes
    quelle carte permet de piquer dans la main de quelqu'un
    échange forcé de cartes, ça marche comment
    quelle différence entre le magicien et le percepteur
    presti effet
    celui qui échange une carte de main avec un adversaire
    prestigitateur sa fé koi
    le type au chapeau et au lapin
    troc forcé comment ça se passe
    le rôle au nom imprononçable là, presti-machin
    Garcimore il sert à quoi
    comment prendre une carte dans la main de quelqu'un
    tour de prestidigitation déroulé
    c'est le voleur ou le magicien qui va chercher dans la main ?
    Tiago m'a tiré une carte sans voir et m'en a collé une autre, c'est quel pouvoir ça
    the role that swaps cards
    which card lets me take from someone's hand
    how does the forced swap work
    how is the conjurer different from the thief
    how does the conjurer work
    magician card
    conjuror
    the guy with the top hat does what
    sleight of hand power
    prestidigitateur in english and what it does
    swapsies card rules
    forced trade ability
    Which one lets me get at the cards someone's holding?
    congerer effect
    rabbit out of the hat fella, run me through it
  blind: |
    je vois sa main avant de prendre une carte avec le prestidigitateur
    le presti tire au hasard ou il choisit
    les autres voient les cartes échangées ?
    la victime choisit ce qu'elle donne au presti ?
    il doit me montrer son jeu pour l'échange ?
    je choisis en regardant sa main ou à l'aveugle
    Alexis étale ma main sur la table pour choisir avec son escamoteur
    swap à l'aveugle
    les autres voient les cartes échangées par le prestidigitateur ?
    c'est moi qui tends la carte au magicien ou il pioche dedans
    j'ai le droit de mélanger mon jeu avant que l'illusionniste tire dedans
    Héloïse réclame « ta rouge » avec son magicien, je dois la lui donner ?
    le magicien y pige-tu dans ma main sans regarder
    le mage peut fouiller ma main face visible ?
    do I see their hand before taking with the conjurer
    does the conjurer pick blind or choose
    do the others see the swapped cards
    does the victim choose what to hand the conjurer
    does he have to show me his hand for the swap
    Do I get to look at her hand before I take one?
    is the swap blind
    My victim wants to choose which card I get
    do the others see which cards got exchanged
    Can I shuffle my hand before Vic picks from it?
    Can I ask for a specific colour when I do the exchange?
    avec le prestidigitateur je choisis la carte que je prends ?
    do I get to pick the card I take with the conjurer
  laid-cards: |
    le magicien échange dans la main ou dans le quartier
    on échange toute la main ou une carte
    le prestidigitateur peut prendre une carte posée
    le magicien peut échanger des cartes posées ?
    on échange les mains entières avec le magicien ?
    does the magician swap from the hand or the district
    do we swap whole hands or one card
    can the conjurer take a card that's been laid
    Does the wizard trade from hands or from the table?
    does the magic man swap whole hands
    May I give him one from my district as the exchange?
    le presti peut échanger une carte de mon quartier contre une du sien ?
  target: |
    presti sur moi-même
    ma cible a la main vide pour le tour de magie
    elle n'a plus qu'une carte, je peux la lui échanger
    le presti sur moi-même c'est possible ?
    Ma victime n'a plus une seule carte en main, le tour de magie marche sur elle ?
    la cible du presti n'a qu'une carte, ça suffit ?
    conjurer on myself
    my target's hand is empty for the magic trick
    she has only one card, can I swap it
    can the illusionist swap with himself
    can i pull the switcheroo on someone holding nothing
    target has only one card, does the exchange still happen
    je peux faire le presti sur quelqu'un qui n'a aucune carte en main ?
    can the conjurer target a player with an empty hand
  same-card: |
    je peux rendre la même carte
    je regarde la carte prise avant de décider laquelle je donne
    qui choisit la carte rendue
    Il m'a pris une carte en main et me l'a redonnée aussitôt
    je peux lui refiler ma pire carte avec l'illusionniste
    Il a tiré ma meilleure carte et m'en a collé une pourrie, c'est ça le magicien ?
    si la carte tirée ne me plaît pas je la lui remets ?
    Clément a tiré une carte dans mon jeu et me l'a rendue aussitôt, il a le droit ?
    Maud m'a pris mon joker dans la main et m'a refilé une daube
    Puis-je restituer la carte même que je viens de tirer chez mon voisin ?
    je peux regarder ce que j'ai tiré avant de décider quoi rendre
    refourguer ma mauvaise carte à Denis grâce au tour de passe-passe
    la carte que je donne en retour vient de ma main ou de la pioche
    Houdini a le droit de me rendre mon propre joker ?
    can I give back the same card
    may I look at the card I took before deciding what to give
    who picks the card that is handed back
    He took a card from my hand and gave it straight back
    can I palm off my worst card with the wizard
    He pulled my best card and stuck me with a bad one, is that the magician?
    if I don't like the card I pulled can I put it back
    can i give back the same card i just took
    Paula handed me my own card back and smirked. Allowed?
    do i choose what i hand back or is that random too
    Norm yanked a card out of my fan and palmed me off with a dud
    can i look at the card i pulled before deciding what to return
    Must the card I return be the same colour?
    Is there any point to the magician if he can just return it?
  must-give: |
    je dois donner une carte en retour ?
    je donne d'abord ou je prends d'abord
    je peux garder la carte sans rien rendre
    l'illusionniste doit redonner quelque chose ?
    abracadabra je prends ta carte, et ensuite ?
    prestidigitatteur garder les deux cartes
    Mon petit frère fait Harry Potter, il me prend une carte et il rend rien
    le sorcier prend une et redonne une c ça ?
    après l'escamotage chacun a le même nombre de cartes qu'avant ?
    do I have to give a card in return
    do I give first or take first
    can I keep the card and return nothing
    Eli took my card and gave me nothing in return
    take first or give first
    the trickster, one for one?
    do i owe a card back after the lucky dip in his hand
    i held my cards out face down and Zeke picked one, then what does he owe me
    does hand size change after the hocus pocus
    je peux prendre une carte avec le presti sans en rendre ?
  any-hand: |
    je n'ai pas de carte en main, je peux faire le prestidigitateur
    le magicien quand on a déjà trois cartes
    j'ai aucune carte en main, je peux faire le tour de magie quand même
    je viens de poser ma dernière carte pour activer le presti, je rends forcément celle que je prends ?
    I have no cards in hand, can I still conjure
    conjurer while holding three
    I've got no cards in hand, can I still do the trick?
    my last card was the conjurer so i've nothing to trade, does it work
    le prestidigitateur marche avec trois cartes en main ?
    ma main est vide, je garde la carte prise avec le presti ?
    does the conjurer work when my own hand is empty
  unsorted: |
    une de perdue une de rendue avec le gars à la baguette
    the swapping one, who picks what
    abracadabra guy took my best one and i got a yucky one
    Houdini card, do we each pick from the other's hand?
    she drew my joker blind and fobbed me off with a yellow

thief:
  whole-article: |
    que fait le voleur
    prendre une carte posée chez un adversaire
    quel rôle permet de prendre pour soi la carte d'un autre
    voleur ou rénovateur, ça change quoi
    comment marche le vol
    celui qui embarque une carte du tableau d'un autre
    pickpocket effet
    Arsène Lupin il fait quoi
    piquer une carte dans le quartier adverse
    le bandit masqué
    vol de carte regle
    how do I steal a card
    take a card an opponent has laid
    which role lets me take someone's card for myself
    thief vs renovator
    what does the thief do
    steal rules
    the burglar, how's he work
    theif
    the masked guy
    Which character lifts a card off another person's table for me to keep?
    yoink card
  play-gained-card: |
    Bianca robbed me and laid it down right away for the win
    after a heist must i wait a go to lay the card
  discard-effect: |
    la carte que je vole déclenche son effet ?
    le butin déclenche son pouvoir quand je le prends ?
    does the card I steal trigger its effect
    does a stolen card's power go off for me when i take it
  defend: |
    on peut se défendre contre un vol
    can I block a theft
    Can I block a robbery?
  compensation: |
    Après m'être fait dépouiller, j'ai droit à une carte de remplacement ?
    do i get a replacement after being mugged
  room: |
    il faut de la place en main pour voler ?
    voleur avec la main pleine
    j'ai trois cartes, mon vol est possible ?
    faut de la place en main pour voler ?
    do I need room in my hand to steal
    thief with a full hand
    I hold three, is my steal possible
    do i need a free spot in my hand to rob
    holding three already, can the crook still grab one
  from-hand: |
    le voleur prend dans la main ou dans le quartier
    je peux voler dans la main
    le voleur peut se servir dans la pioche ou la défausse
    il essaie de me tirer une carte de la main avec son voleur
    le voleur prend dans la main ou sur la table ?
    Stéphane veut tirer dans ma main avec son voleur
    Boris pioche dans la défausse avec son voleur, c'est pas plutôt chez quelqu'un ?
    Robin des bois prend où exactement
    le malfrat se sert dans les cartes cachées ou les cartes exposées
    does the thief take from the hand or the district
    can I steal from a hand
    can the thief take from the deck or the discard
    he's trying to pull a card out of my hand with his thief
    can the robber take from someone's hand
    can i steal from the draw pile with the bandit
    can i shoplift from the discard with thief
    Is it face-up cards or held cards that the crim goes for?
    Lenny tried to pull one out of my fan with his robber
    il n'a plus rien en main, je peux quand même me servir dans son quartier ?
    je peux lui voler une carte de sa main plutôt que celle qui est posée ?
    sa main est vide, il est à l'abri du voleur ?
    could I take one of the cards he is holding instead of a laid one
    she has no cards in hand, can I still steal from her district
    mon voleur peut aller chercher dans la défausse ?
    il n'a rien posé, je lui vole une carte de sa main à la place ?
    il a le droit de me voler une carte posée alors que ma main est vide ?
  choice: |
    qui choisit la carte volée
    je peux piquer n'importe quelle carte de son quartier
    le voleur prend au hasard ?
    voler un voleur c'est possible
    je peux voler une carte posée en zone
    je peux lui reprendre la carte qu'il m'a volée
    le volé a son mot à dire ?
    je dois prendre la dernière carte qu'il a posée ou celle que je veux
    on peut chourer une carte qui fait partie d'un couple
    jpe chourer la carte ke jveu ?
    Le brigand peut-il emporter la carte de son choix ?
    je vole au hasard ou je désigne
    on peut dérober une carte posée en zone ?
    je peux voler un voleur ?
    Agnès dit que le larron ne peut prendre que la dernière carte posée
    je peux revoler la carte qu'on vient de me barboter
    le voleur peut casser un couple déjà formé chez quelqu'un
    le voleur de Jade me laisse choisir ce que je cède ?
    Mon filou peut prendre un rénovateur étalé chez Maya ?
    je me suis fait détrousser, c'est lui qui choisissait ?
    who chooses the stolen card
    can I nick any card from her district
    does the thief take at random
    can you steal a thief
    can I rob a card laid as a zone
    does the person robbed get a say
    must I take the last card he laid or whichever I like
    can you pinch a card that's part of a pair
    can i pinch a card thats part of a couple
    Must I take the last card they laid, or any?
    can i steal a thief with a thief
    Tobias offers me his worst laid card but I want the yellow
    can you rob a card laid as a zone
    does the highwayman get a card at random
    je peux lui piquer sa carte posée en zone ?
    je peux voler la carte qu'il vient de poser ?
    c'est la victime qui décide de la carte qu'elle perd ?
    can I steal the card he has just laid
    je peux voler une carte qui a déjà servi dans un couple ?
    je peux lui prendre son rôle plutôt que sa zone ?
    Léa peut voler le 12 de Tom ?
    je peux lui piquer sa verte ?
    j'ai le droit de voler sa carte la plus ancienne ?
    can I steal a card that has already been used in a couple
    can Ann take Bob's 14
    c'est celui qui se fait voler qui choisit quelle carte il donne ?
  one-card: |
    voleure combien de cartes
    le voleur rafle tout le quartier ?
    how many cards does the thief take
    how many cards does the pickpocket get
  destination: |
    la carte volée va dans ma main ou devant moi
    je dois rendre une carte quand je vole
    Il m'a chipé ma bleue et l'a mise direct dans son quartier
    mon quartier est plein, je peux voler quand même
    Elle m'a pris ma verte posée, elle en fait quoi maintenant ?
    mon butin je le mets où
    il a pris une carte devant moi pour la mettre dans son jeu
    Mehdi m'a chipé une carte posée et l'a mise direct dans son quartier
    le cambrioleur doit donner quelque chose en échange ?
    Ma cousine m'a fauché ma deuxième verte juste devant moi et l'a rangée dans son jeu
    maman elle m'a pris ma carte qui était par terre devant moi et elle la garde
    steal sur le board adverse, ça arrive en main ?
    y m'a pogné ma carte su'a table pis y l'a mise dans sa main
    mon quartier est plein mais pas ma main, le vol marche ?
    le chapardeur jette la carte ou il la garde
    ce que je dérobe, je dois le reposer moi-même plus tard ?
    elle a pris ma rouge sur la table et l'a ajoutée à son éventail, c'est légal avec son perso ?
    does the stolen card go to my hand or my board
    do I give something back when I steal
    He swiped my blue and put it straight in his district
    my district is full, can I still steal
    She took the green I had laid, what does she do with it now?
    where does my loot go
    he took a card from in front of me and put it in his hand
    Does the card I nick go into my hand or straight into my row?
    Do I have to give something back when I pinch a card?
    Kyle swiped the blue from in front of me and put it in his hand. Is that a thing?
    my district's full but my hand isn't, can i still steal
    the baddie took my red and now shes holding it
    where does the loot end up
    Is the stolen card mine for good?
    I'd two yellows down and Cass walked off with one. Can she really keep it?
    does stealing move it tableau to tableau
    stolen goods straight in the bin or do i hang on to them
    si je vole cette carte elle atterrit dans ma main ?
    la carte volée va directement dans le quartier du voleur ?
    la carte volée compte tout de suite pour ma couleur ?
    does the stolen card end up in my hand
    la carte volée se pose directement chez moi ?
    si je lui prends son 6 il arrive dans mon quartier ?
    mon quartier est plein, le vol est quand même possible ?
  unsorted: |
    comment récupérer pour moi la bleue que Léo a étalée
    carotter une carte visible
    subtiliser la troisième couleur qui me manque chez l'adversaire
    braquer le voisin, je repars avec quoi
    some mongrel flogged my green off the table and kept it
    The light-fingered gentleman: what may he help himself to?
    five finger discount from their tableau, how
    I'd like to take Pam's second blue for myself with the cat burglar, how do I go about it
    can i half-inch his red

renovator:
  whole-article: |
    comment détruire une carte adverse
    le rôle qui envoie une carte d'un autre à la défausse
    faire sauter une carte posée chez le voisin
    rénover ça veut dire quoi
    en quoi le réno diffère du voleur
    comment l'empêcher de gagner en lui virant une carte
    quel rôle sert à casser le quartier de celui qui mène
    l'ouvrier avec le marteau il sert à quoi
    renovateur sa sert a koi
    celui qui casse une carte dans le quartier des autres
    le monsieur des travaux il fait quoi
    rénover ça veut dire améliorer ma carte ?
    le bricoleur avec son marteau
    Valérie Damidot elle fait quoi dans ce jeu
    quel personnage oblige un adversaire à perdre une carte étalée sans que je la prenne
    l'architecte qui vire une carte, comment ça se résout
    j'aimerais détruire sans voler, y a un rôle pour ça ?
    la boule de démolition, ça marche comment
    how do I destroy an opponent's card
    the role that sends someone else's card to the discard
    blow up a card my neighbour laid
    what does renovating mean
    how do I stop him winning by trashing one of his cards
    which role breaks up the leader's district
    what is the builder for
    what does the renovator do
    builder card
    the demolition one
    renavator
    Which power sends somebody else's laid card to the scrap heap?
    the handyman, whats his deal
    tradie card does what
    spot removal
    rénovateur meaning
    hard hat guy
    home makeover card effect
  cards-stay: |
    le rénovateur est défaussé après usage ?
    is the renovator discarded after use
  defend: |
    on peut se protéger du démolisseur
    on peut contrer le rénovateur
    can I protect myself from the wrecker
  compensation: |
    celui qui perd sa carte au rénovateur en reçoit une autre ?
    la victime de la démolition repioche ?
    does whoever loses a card to the renovator get a new one
    does the owner draw a new one after a demolition
  from-hand: |
    le rénovateur peut viser la main ?
    le rénovateur peut taper dans la main ?
    can the renovator hit a hand
    can the renovator hit cards in hand
    can the wrecker bin something off the top of the deck
    mon rénovateur peut lui faire jeter une carte de sa main ?
    can the renovator make her discard from her hand
  choice: |
    c'est moi qui décide quelle carte il perd avec le réno
    Elle a cassé ma deuxième rouge, elle avait le droit de choisir ?
    je peux dégommer n'importe quelle carte de son quartier
    la victime choisit ce qu'elle sacrifie ?
    le réno peut enlever une zone ou seulement un rôle
    Monique veut décider elle-même de ce qu'elle sacrifie à mon rénovateur
    jpe peter nimporte kel carte posé avec le reno
    dégommer une carte posée côté zone c'est possible
    renovatteur qui choisi
    L'entrepreneur peut-il abattre une carte ancienne ou seulement la dernière ?
    un rénovateur peut en détruire un autre ?
    Mon réno peut envoyer le voleur de Tim à la casse ?
    do I decide which card he loses to the reno
    She smashed my second red, was she allowed to choose?
    can I knock out any card on his board
    does the victim choose what to sacrifice
    can the reno remove a zone or only a role
    Do I get to say which of his cards is destroyed?
    can i destroy a zone card with it
    The victim wants to choose what gets torn down
    Can the contractor get rid of an older card or only the latest?
    can a renovator take out another renovator
    je peux lui dégommer son 9 ?
    mon rénovateur peut virer son percepteur posé ?
    je peux détruire une carte qui est dans un couple ?
    c'est le propriétaire qui choisit la carte que le rénovateur enlève ?
    can I knock out her 5 with my renovator
    si je pose ma zone, je peux lui virer sa bleue avec mon rénovateur ?
    je peux enlever une rouge à Paul avec le réno ?
  one-card: |
    il démolit une carte ou tout le quartier
    le bulldozer rase tout le quartier ou une seule carte
    does it demolish one card or the whole district
    wrecking ball takes one card or the whole row
    Ros flattened two of my cards with a single builder
  destination: |
    le rénovateur garde la carte ou la jette
    le rénovateur remplace la carte enlevée ?
    rénovateur avec la main pleine ça marche
    Il a rénové ma bleue et l'a mise dans sa main !
    la carte démolie sort du jeu pour de bon ?
    je pioche quelque chose après avoir détruit
    faut de la place en main pour rénover ?
    Le maçon remplace la carte qu'il enlève par une neuve ?
    la carte rénovée va où
    Mon beau-père remet dans la pioche la carte qu'il a démolie
    faut de la place dans ma main pour rénover ?
    la carte détruite revient dans la main de son propriétaire ?
    le chantier envoie à l'écart ou hors jeu définitivement
    Oriane met dans sa main ce qu'elle a rénové chez moi
    le plâtrier vire la carte et moi j'y gagne rien ?
    après les travaux la carte atterrit face visible sur le tas des jetées ?
    where does the renovated card go
    does the renovator keep the card or bin it
    does the renovator replace the removed card
    does the renovator work with a full hand
    He renovated my blue and put it in his hand!
    is the demolished card out of the game for good
    do I draw anything after destroying
    do I need hand space to renovate
    Does the card I knock down come to me or go in the bin?
    Sasha bulldozed my green and then kept it
    is the wrecked card out of the game for good or just discarded
    does renovating mean i put a new card in its place
    My hand's full. Can I still demolish?
    does the smashed card go back in the deck
    do i gain anything from trashing their card
    Does my razed card come back to my hand?
    Does the DIY bloke move a card to another district?
    where does a condemned building go
    do i need space anywhere to use the sledgehammer
    is the reno guy destroy or steal
    la carte enlevée par le rénovateur part à la défausse ?
    je récupère en main la carte que mon rénovateur retire ?
    does the card the renovator removes go to the discard pile
  unsorted: |
    que fait le réno
    Patrick a envoyé ma jaune posée à la défausse avec son ouvrier
    le démolisseur garde la carte ?
    détruire une carte adverse
    comment faire sauter une carte de Sophie qui en a déjà deux pareilles
    removal ciblé
    le gars de la construction m'a scrappé ma rouge
    mon frère a mis ma carte à la poubelle avec son casseur
    raser une maison du voisin
    saboter le tableau d'en face avec le réno, je prends laquelle
    flinguer une carte sur la table
    Ma bleue a fini au rebut pendant le tour de Gaby, il avait un type en salopette
    Jules says the decorator lets him repaint a card another colour
    the man with the hammer broke my card
    Gail has two reds out and I've got the builder paired up. How do I knock one off?
    nuke a card from their board
    I thought the repair chap fixes my own cards, doesn't he?
    Dmitri swept my yellow onto the discards with his combo, is that what it does

snoop:
  whole-article: |
    que fait le fouineur
    comment récupérer une carte dans la défausse
    le rôle qui fait les poubelles
    quel personnage va chercher dans les cartes jetées
    fouiller les poubelles
    le fouineur il sert à quoi
    récupérer une carte dans la défausse
    celui qui fait les poubelles
    fouinneur effet
    récursion depuis le cimetière
    le curieux avec sa loupe
    le raton laveur qui fouille dans les vidanges
    le détective il trouve quoi
    ressusciter une carte jetée
    farfouiller dans le rebut, c'est quel rôle
    le senteux y fait quoi
    how do I get a card back from the discard pile
    the role that goes through the bins
    which character searches the thrown cards
    dumpster diving
    what does the snoop do
    the nosy one
    dumpster diver card
    how do i get a thrown away card back
    graveyard recursion
    sticky beak card whats it do
    snoup power
    The busybody with the magnifying glass, what's she good for?
    nosey parker effect
    ferret card
  play-gained-card: |
    je pose directement la carte récupérée avec le fouineur ?
    le fouilleur pose direct la carte trouvée ?
    Ollie fished a red from the waste and put it right on the table
  discard-effect: |
    la carte que je sors de la poubelle fait son effet tout de suite ?
    if i dig up a seer does it go off right away
  room: |
    il faut de la place en main pour fouiner
    fouineur main pleine
    faut une place libre en main pour fouiner
    do I need hand room to snoop
    snoop with a full hand
    snoop with three in hand
    do i need hand space to salvage
  any-card: |
    le fouineur prend la carte du dessus ou n'importe laquelle
    je peux fouiller toute la poubelle et choisir
    je peux reprendre avec la fouine la carte que j'ai jetée
    le fouineur tire au hasard dans l'écart ?
    Il y a un joker tout en bas des cartes jetées, mon fouineur peut l'avoir ?
    avec le fouineur je prends toute la défausse ?
    je peux récupérer ce que le rénovateur vient de détruire
    Tiphaine a repêché le joker tout au fond du tas de rebut
    seulement la carte du dessus ou n'importe laquelle quand je fouine
    Le chiffonnier prend combien de cartes ?
    je peux reprendre la carte que j'ai jetée tout à l'heure avec la fouine
    jpren au pif ou jchoisi ds la defausse
    je peux repêcher un autre fouineur
    Enzo ramasse toute la défausse avec son fouineur
    recycler pour moi une carte qu'un autre a balancée
    le glaneur a-t-il le choix parmi toutes les cartes écartées
    la carte que le voyant vient de rejeter, mon fouineur peut la prendre ?
    ce que le rénovateur a cassé peut être repêché ?
    Colette plonge dans les cartes jetées et en ressort une du milieu
    le petit fouinard il choisit vraiment ce qu'il veut ?
    does the snoop take the top discard or any
    can I dig through the whole trash and choose
    how many cards does the snoop take
    can I snoop back the card I threw away
    is the snoop's pick random
    There's a wild way down in the thrown cards, can my snoop have it?
    does the snoop take the entire discard pile
    can I rescue what the renovator just destroyed
    can i take any discard or only the top
    can i retrieve the card i binned last turn
    how many cards can the scavenger salvage
    do i pick at random from the trash or choose
    can i take one that someone else threw out
    only one card in the tip, can my snooper have it
    There's a green three down in the cast-offs that I need. Can the nosy fellow reach it?
    Wilf scooped the entire discard heap with his snooper
    le fouineur peut prendre deux cartes ?
    je peux prendre le 8 qui est au fond de la défausse avec mon fouineur ?
    how many cards can I take with the snoop
    le fouineur est limité à la carte du dessus ?
    avec le fouineur c'est forcément la dernière jetée ?
    must the snoop take the top one
  shown: |
    je dois montrer la carte prise avec le fouineur
    la carte repêchée va en main ?
    Il a ramassé un joker dans la défausse en cachette
    la carte de la fouine arrive dans mon quartier ?
    je dois montrer ce que j'ai ramassé dans l'écart ?
    Guillaume fouille et cache ce qu'il a pris
    Est-ce que tout le monde doit savoir ce que le fouineur a emporté ?
    l'éboueur met sa trouvaille en main ?
    tutor dans la discard, révélé ou pas
    do I have to show what I take with the snoop
    does the retrieved card go in my hand
    He secretly picked a joker out of the discards
    do the others get to know what I fished out
    does the snooped card land in my district
    Do I have to show what I dug out of the bin?
    Harriet went through the rubbish and hid what she took
    tutor from discard, reveal?
    skip diving for a blue, do the others get told which
    can i keep my bin pick secret
    recycler guy, to hand or to table
    la carte du fouineur va dans ma main ?
    je peux cacher la carte que je repêche ?
    elle a pris une carte de la défausse sans nous dire laquelle, elle peut ?
    can I keep secret which card I took from the discards
  elsewhere: |
    le fouineur peut chercher dans la pioche
    le fouineur espionne les mains ?
    le fouineur et une défausse vide
    le fouineur cherche dans la pioche ?
    Mamie croit que le fouineur sert à espionner les mains
    foineur prend ou
    can the snoop search the draw pile
    does the snoop spy on hands
    snoop and an empty discard
    does the snoop let me spy on a hand
    Can the rummager search the face-down stack too?
    Does the detective get to peek at people's cards? Ray says so.
    does the prying one take from a player
    la défausse est vide, mon fouineur pioche à la place ?
    the discard is empty, does my snoop draw instead
  unsorted: |
    ma rouge a été défaussée, y a un moyen de la ravoir
    le fouineur c'est pour regarder ou pour prendre
    on remélange la défausse après avoir fouiné ?
    Ma verte a été démolie, y a un perso pour aller la rechercher ?
    le fureteur doit remettre une carte à la place de celle qu'il prend ?
    le brocanteur récupère les vieilles cartes c'est ça ?
    chiner dans le tas face visible
    le fouineur mélange la défausse avant de tirer ?
    my red was discarded, any way to recover it
    is the snoop for looking or for taking
    do we shuffle the discards after snooping
    My joker got demolished. Is there a character that can rescue it?
    do i leave a card in exchange when I raid the discards
    raccoon move, take from the garbage, how
    the one who looks in the bin and keeps something
    is the spy card about looking or taking

seer:
  whole-article: |
    que fait le voyant
    comment marche la voyante
    le rôle où on pioche deux cartes et on en garde une
    tirer deux choisir une
    voyant ou fouineur, quelle différence
    la voyante fait quoi
    la boule de cristal ça permet de voir les mains des autres ?
    voyan effet
    madame Irma
    celui qui tire deux cartes et en choisit une
    scry ou loot, il fait quoi l'oracle
    la diseuse de bonne aventure prédit quoi
    le monsieur qui voit l'avenir
    c'est comme la voyante du loup-garou, je regarde la carte de quelqu'un ?
    pioche améliorée avec choix, c'est quel perso
    how does the fortune teller work
    does the seer let me see other people's cards
    the role where you draw two and keep one
    draw 2 pick 1
    seer vs snoop
    what does the seer do
    fortune teller
    psychic card effect
    does the oracle let me see other people's hands
    scry ability
    seeer
    Which character gives me a choice of two off the stack?
    tarot reader whats she do
    which one's the double draw
  play-gained-card: |
    la carte choisie au voyant se pose directement ?
    Ophélie pose directement dans son quartier la carte qu'elle a préférée des deux
    is the card chosen with the seer laid right away
  room: |
    j'ai deux cartes en main, le voyant m'en fait quatre ?
    voyant avec trois cartes en main
    j'ai deux cartes en main, le voyant me fait monter à quatre un moment, ça va ?
    faut de la place en main pour la voyance
    I hold two, does the seer take me to four
    seer with three in hand
    seer with a full hand
    holding two already, may i still look at a pair with the mystic
  keep-both: |
    le voyant garde les deux cartes ?
    la carte que je ne garde pas va à la défausse ou sur la pioche
    le voyant pioche combien
    je peux jeter les deux cartes du voyant
    Elle a remis la seconde carte sous le talon
    J'ai tiré mes deux cartes de voyante, et ensuite ?
    le voyant regarde le dessus de la pioche et la réordonne ?
    aucune des deux ne m'intéresse avec le médium
    que devient l'autre carte
    Coralie a tiré deux cartes et a gardé les deux
    piocher 2 garder 1
    celle que je garde pas je la mets où
    Le devin remet la seconde sur le talon ?
    les deux cartes de la vision sont nulles, je peux jeter les deux
    Le médium de Bruno a regardé trois cartes
    le voyant regarde le dessus du paquet et le remet en ordre ?
    jtire 2 et jen tej une c bien ca
    qui choisit laquelle des deux part au rebut
    le prophète donne l'autre carte à un adversaire ?
    mon voyant me montre un joker et une rouge, je peux vraiment en garder qu'une ?
    la cartomancienne remet la mauvaise sous le paquet ?
    Milo a glissé la carte refusée de sa vision dans le talon
    does the seer keep both cards
    does the one I don't keep go to the discard or back on the deck
    how many does the seer draw
    can I throw away both seer cards
    She put the second card back under the deck
    I've pulled my two seer cards, now what?
    does the seer look at the top of the deck and reorder it
    I want neither card from the oracle
    what happens to the other card
    draw two keep one?
    Where does the one I don't want go?
    Colette kept both cards
    Can I put the reject back on top of the deck?
    both cards are rubbish, can i bin the pair
    Can the clairvoyant rearrange the top of the pile?
    Abe looked at three and chose his favourite with the prophet
    does the kept card go to hand or district
    Gwen did her look-at-two and slid the spare under the stack
    can i give the extra card from my fortune telling to a friend
    la carte non gardée du voyant va à la défausse ?
    does the seer's other card go on the discard pile
    le voyant me sort deux bleues, je garde les deux ?
    j'ai de la place pour deux, je peux prendre les deux cartes du voyant ?
    la carte refusée du voyant retourne sur la pioche ?
    the seer drew me two good ones, can I have them both
  old-card: |
    je peux garder les deux et défausser une de ma main à la place
    je peux garder les deux et jeter une ancienne de ma main à la place ?
    can I keep both and discard one from my hand instead
    Can I keep the two new ones and throw an old one from my hand?
    avec le voyant je peux jeter une carte de ma main et garder les deux nouvelles ?
    la carte défaussée par le voyant doit être une des deux piochées ?
    must the seer's discard be one of the two I drew
    can he throw away a card he already held rather than one of the two drawn
  secret: |
    je dois montrer la carte gardée avec le voyant
    la carte rejetée par le voyant est visible ?
    les autres voient les deux cartes du voyant ?
    je dois montrer la carte conservée avec le voyant
    la carte rejetée par la voyante est visible de tous ?
    Mon grand-père réclame de voir les deux cartes de mon extralucide
    Nostradamus garde sa carte secrète ?
    avec le clairvoyant les autres savent ce que j'ai pris ?
    do I reveal the card I keep with the seer
    is the seer's rejected card face up
    do the others see both of the seer's cards
    do i have to show the card i keep from the crystal ball
    is the unwanted one of the two thrown face up
    Lydia insists I reveal what the palm reader gave me
  short-pile: |
    voyant et une seule carte dans la pioche
    le paquet s'épuise entre les deux cartes du voyant
    il ne reste qu'une carte en tout, le voyant la garde ou la jette
    le voyant doit remélanger en plein milieu ?
    il n'y a qu'une seule carte tirable en tout, mon voyant la garde ?
    la pioche se finit entre la première et la deuxième carte du voyant
    si le voyant n'a pu en tirer qu'une il doit la défausser ?
    seer with a single card in the deck
    the pile runs out between the seer's two cards
    only one card left anywhere, does the seer keep it or bin it
    does the seer reshuffle halfway
    only one card left anywhere for my seer, do i keep it
    The pile ran out after the first of my two cards, how do I get the second?
    seer found a single card and no discards, must i throw it
    voyant, pioche et défausse vides, il se passe quelque chose ?
    la pioche est vide, mon voyant remélange la défausse ?
    seer with one card in the deck and an empty discard, do I keep it
  unsorted: |
    le devin peut piocher dans la défausse
    la tireuse de cartes en pige combien
    le voyant tire dans la défausse ou dans la pioche
    vayant combien de carte
    Pourquoi Félix a eu droit à deux cartes du talon avant d'en balancer une ?
    l'astrologue il pioche double ?
    can the psychic draw from the discards
    Mystic Meg, how many does she look at?
    the future lady lets me pick from two right
    do i have to guess a colour for the soothsayer
    the medium, one stays one goes?
    does the card i toss from the vision trigger
    Do I see both before deciding, or one at a time?
    dig 2 pitch 1
    can the seer take its two from the discards
    does the visionary just peek or actually take one

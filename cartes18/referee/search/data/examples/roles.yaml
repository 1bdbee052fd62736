# Model-written and model-labelled.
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
    le gars des impôts il fait quoi
    Tout le monde a dû lâcher une carte à cause de Franck et lui n'en a tiré qu'une
    on paie avec une carte de la main ou du quartier ?
    j'ai rien en main, comment je règle la taxe
    les cartes de l'impôt vont dans la pioche ou la défausse
    Ma sœur garde pour elle toutes les cartes qu'on a versées au fisc
    faut mélanger après la collecte ?
    personne n'a pu payer, je pioche quand même ?
    percepteur je tire autant de cartes qu'on m'en a donné ?
    la taxe se paie face cachée ?
    Sylvain veut tirer au hasard dans mon jeu pour son prélèvement
    precepteur effet
    le collecteur de taxes ça marche comment
    je peux retomber sur la carte que Marie vient de payer ?
    celui qui fait remettre une carte dans le paquet à toute la zone
    Le contrôleur fiscal passe, je peux refuser de cotiser ?
    j'ai la main pleine, les autres paient quand même mon percepteur ?
    l'huissier prend combien de cartes par personne
    ma dernière carte en main doit partir aux impôts ?
    le monsieur qui ramasse les sous
    Revenu Québec débarque, je donne quoi
    je pioche avant ou après que les autres ont contribué
    Valérie pose sa contribution sur le dessus du talon et Paul la tire sans battre
    racket général puis pioche, c'est quel rôle
    le receveur des contributions, pouvez-vous m'expliquer son office ?
    l'urssaf me tombe dessus jpe filer ma pire carte ?
    insolvable face au percepteur, on saisit mes cartes posées ?
    la dîme est due plus tard si j'avais pas de quoi payer
    perceptuer il pioche cb
    Tom exige mon joker comme impôt
    le taxeur y gagne quoi au final
    percepteur sur les voisins, les deux versent une carte ?
    On me demande de rendre une carte au talon alors que ce n'est pas mon tour
    dans quel cas la perception est considérée comme faisable
    j'ai le droit de regarder ce que les contribuables ont versé avant de brasser ?
    tribut
    chacun met une carte dans le tas et on touille, et après ?
    je paie mon propre impôt puis je repioche, c'est bien ça ?
    Le fisc de Jeanne m'a coûté ma seule bleue, c'est elle qui choisissait ou moi ?
    Chez nous on paie l'impôt dans la défausse, on a tort ?
    le percepteur me prend mon joker posé ?
    quel intérêt de taxer si les cartes retournent dans le paquet
    Aïcha a les mains vides et rigole quand le fisc passe
    le shérif de Nottingham là, il ramasse comment
    tout le monde a cotisé mais Ben a oublié qu'il devait tirer une carte, c'est bien une seule ?
    le talon était vide, les cartes de la taxe forment la pioche ?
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
    taxman
    The revenue bloke's come for us. What do we hand over?
    do taxes come from my hand or my district
    I've no cards in hand, how do I pay?
    where do the paid cards go
    Fiona pocketed all the cards we paid in
    does the collector draw one or one per payer
    do we shuffle after everyone chips in
    nobody could pay, do i still get my card
    IRS card how does it work
    the one where everybody puts a card in the deck
    Could I draw back the very card I was made to give up?
    is the levy paid face down
    Howard wants to pull my payment out of my hand at random
    my hand is full, do the others still get taxed
    tax colecter effect
    Do our contributions go on the discard heap or in the stock?
    the money man took my card wheres it go
    What's in it for me when I send the bailiff round?
    how many cards does each person cough up
    Can I pay with my worst card?
    Anita says if you're skint you lose one off the table instead
    ATO card, whats the damage
    does the toll guy look at what was paid before mixing
    do i draw before or after they pay
    HMRC just turned up, explain
    can the tax be applied if the draw pile is empty to start with
    The chap with the money bag, what is he for?
    whip-round into the pack then i pull one, is that right
    do the payers get a replacement card
    we each lost a card into the pile and Sid got a new one, is that how it goes
    can i tax dodge with an empty hand
    forced tuck into deck then draw 1, details
    Does the taxman go by how many cards you've got?
    everyone in the zone is broke, is the collector pointless
    does the treasury guy keep the takings
    Moira laid her tribute face up for all to see, needn't she hide it?
    Which character makes a bunch of people each lose a card from their hand?
    only card i have is my joker, must that go to the tax office
    do i still pull a card if just one of the two paid up
    tithe card, top of the deck or shuffled in
    uncle sam wants a card, can it be a laid one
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
    presti effet
    Clément a tiré une carte dans mon jeu et me l'a rendue aussitôt, il a le droit ?
    je choisis en regardant sa main ou à l'aveugle
    l'illusionniste doit redonner quelque chose ?
    j'ai aucune carte en main, je peux faire le tour de magie quand même
    celui qui échange une carte de main avec un adversaire
    prestigitateur sa fé koi
    Maud m'a pris mon joker dans la main et m'a refilé une daube
    le type au chapeau et au lapin
    Puis-je restituer la carte même que je viens de tirer chez mon voisin ?
    le magicien peut échanger des cartes posées ?
    abracadabra je prends ta carte, et ensuite ?
    le presti sur moi-même c'est possible ?
    Alexis étale ma main sur la table pour choisir avec son escamoteur
    troc forcé comment ça se passe
    on échange les mains entières avec le magicien ?
    Ma victime n'a plus une seule carte en main, le tour de magie marche sur elle ?
    swap à l'aveugle
    je peux regarder ce que j'ai tiré avant de décider quoi rendre
    prestidigitatteur garder les deux cartes
    Mon petit frère fait Harry Potter, il me prend une carte et il rend rien
    les autres voient les cartes échangées par le prestidigitateur ?
    le rôle au nom imprononçable là, presti-machin
    Garcimore il sert à quoi
    c'est moi qui tends la carte au magicien ou il pioche dedans
    comment prendre une carte dans la main de quelqu'un
    j'ai le droit de mélanger mon jeu avant que l'illusionniste tire dedans
    refourguer ma mauvaise carte à Denis grâce au tour de passe-passe
    le sorcier prend une et redonne une c ça ?
    la cible du presti n'a qu'une carte, ça suffit ?
    Héloïse réclame « ta rouge » avec son magicien, je dois la lui donner ?
    le magicien y pige-tu dans ma main sans regarder
    la carte que je donne en retour vient de ma main ou de la pioche
    tour de prestidigitation déroulé
    après l'escamotage chacun a le même nombre de cartes qu'avant ?
    c'est le voleur ou le magicien qui va chercher dans la main ?
    Tiago m'a tiré une carte sans voir et m'en a collé une autre, c'est quel pouvoir ça
    je viens de poser ma dernière carte pour activer le presti, je rends forcément celle que je prends ?
    le mage peut fouiller ma main face visible ?
    une de perdue une de rendue avec le gars à la baguette
    Houdini a le droit de me rendre mon propre joker ?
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
    how does the conjurer work
    magician card
    Do I get to look at her hand before I take one?
    can i give back the same card i just took
    Eli took my card and gave me nothing in return
    the swapping one, who picks what
    I've got no cards in hand, can I still do the trick?
    is the swap blind
    Does the wizard trade from hands or from the table?
    take first or give first
    Paula handed me my own card back and smirked. Allowed?
    conjuror
    can the illusionist swap with himself
    My victim wants to choose which card I get
    the guy with the top hat does what
    do i choose what i hand back or is that random too
    sleight of hand power
    can i pull the switcheroo on someone holding nothing
    does the magic man swap whole hands
    prestidigitateur in english and what it does
    Norm yanked a card out of my fan and palmed me off with a dud
    can i look at the card i pulled before deciding what to return
    do the others see which cards got exchanged
    swapsies card rules
    Must the card I return be the same colour?
    forced trade ability
    Which one lets me get at the cards someone's holding?
    the trickster, one for one?
    abracadabra guy took my best one and i got a yucky one
    congerer effect
    May I give him one from my district as the exchange?
    Can I shuffle my hand before Vic picks from it?
    target has only one card, does the exchange still happen
    rabbit out of the hat fella, run me through it
    do i owe a card back after the lucky dip in his hand
    Is there any point to the magician if he can just return it?
    i held my cards out face down and Zeke picked one, then what does he owe me
    does hand size change after the hocus pocus
    Can I ask for a specific colour when I do the exchange?
    Houdini card, do we each pick from the other's hand?
    she drew my joker blind and fobbed me off with a yellow
    my last card was the conjurer so i've nothing to trade, does it work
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
    comment marche le vol
    Mehdi m'a chipé une carte posée et l'a mise direct dans son quartier
    le voleur prend dans la main ou sur la table ?
    jpe chourer la carte ke jveu ?
    le cambrioleur doit donner quelque chose en échange ?
    Ma cousine m'a fauché ma deuxième verte juste devant moi et l'a rangée dans son jeu
    celui qui embarque une carte du tableau d'un autre
    pickpocket effet
    faut de la place en main pour voler ?
    Arsène Lupin il fait quoi
    Le brigand peut-il emporter la carte de son choix ?
    piquer une carte dans le quartier adverse
    voleure combien de cartes
    Stéphane veut tirer dans ma main avec son voleur
    je vole au hasard ou je désigne
    le bandit masqué
    comment récupérer pour moi la bleue que Léo a étalée
    on peut dérober une carte posée en zone ?
    je peux voler un voleur ?
    maman elle m'a pris ma carte qui était par terre devant moi et elle la garde
    steal sur le board adverse, ça arrive en main ?
    le butin déclenche son pouvoir quand je le prends ?
    Agnès dit que le larron ne peut prendre que la dernière carte posée
    y m'a pogné ma carte su'a table pis y l'a mise dans sa main
    je peux revoler la carte qu'on vient de me barboter
    le voleur peut casser un couple déjà formé chez quelqu'un
    mon quartier est plein mais pas ma main, le vol marche ?
    carotter une carte visible
    le chapardeur jette la carte ou il la garde
    Après m'être fait dépouiller, j'ai droit à une carte de remplacement ?
    vol de carte regle
    Boris pioche dans la défausse avec son voleur, c'est pas plutôt chez quelqu'un ?
    subtiliser la troisième couleur qui me manque chez l'adversaire
    le voleur rafle tout le quartier ?
    braquer le voisin, je repars avec quoi
    le voleur de Jade me laisse choisir ce que je cède ?
    ce que je dérobe, je dois le reposer moi-même plus tard ?
    Mon filou peut prendre un rénovateur étalé chez Maya ?
    elle a pris ma rouge sur la table et l'a ajoutée à son éventail, c'est légal avec son perso ?
    je me suis fait détrousser, c'est lui qui choisissait ?
    Robin des bois prend où exactement
    le malfrat se sert dans les cartes cachées ou les cartes exposées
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
    what does the thief do
    steal rules
    Does the card I nick go into my hand or straight into my row?
    Bianca robbed me and laid it down right away for the win
    can the robber take from someone's hand
    the burglar, how's he work
    theif
    Do I have to give something back when I pinch a card?
    Kyle swiped the blue from in front of me and put it in his hand. Is that a thing?
    can i steal from the draw pile with the bandit
    do i need a free spot in my hand to rob
    Can I block a robbery?
    the masked guy
    can i pinch a card thats part of a couple
    how many cards does the pickpocket get
    Must I take the last card they laid, or any?
    my district's full but my hand isn't, can i still steal
    Which character lifts a card off another person's table for me to keep?
    some mongrel flogged my green off the table and kept it
    can i steal a thief with a thief
    do i get a replacement after being mugged
    The light-fingered gentleman: what may he help himself to?
    the baddie took my red and now shes holding it
    does a stolen card's power go off for me when i take it
    yoink card
    Tobias offers me his worst laid card but I want the yellow
    where does the loot end up
    five finger discount from their tableau, how
    holding three already, can the crook still grab one
    can you rob a card laid as a zone
    Is the stolen card mine for good?
    I'd like to take Pam's second blue for myself with the cat burglar, how do I go about it
    can i shoplift from the discard with thief
    I'd two yellows down and Cass walked off with one. Can she really keep it?
    does the highwayman get a card at random
    after a heist must i wait a go to lay the card
    Is it face-up cards or held cards that the crim goes for?
    Lenny tried to pull one out of my fan with his robber
    does stealing move it tableau to tableau
    can i half-inch his red
    stolen goods straight in the bin or do i hang on to them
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
    que fait le réno
    Patrick a envoyé ma jaune posée à la défausse avec son ouvrier
    le démolisseur garde la carte ?
    détruire une carte adverse
    renovateur sa sert a koi
    celui qui casse une carte dans le quartier des autres
    Le maçon remplace la carte qu'il enlève par une neuve ?
    la carte rénovée va où
    comment faire sauter une carte de Sophie qui en a déjà deux pareilles
    le bulldozer rase tout le quartier ou une seule carte
    le rénovateur peut taper dans la main ?
    Monique veut décider elle-même de ce qu'elle sacrifie à mon rénovateur
    removal ciblé
    le monsieur des travaux il fait quoi
    rénover ça veut dire améliorer ma carte ?
    jpe peter nimporte kel carte posé avec le reno
    Mon beau-père remet dans la pioche la carte qu'il a démolie
    le gars de la construction m'a scrappé ma rouge
    faut de la place dans ma main pour rénover ?
    la carte détruite revient dans la main de son propriétaire ?
    le bricoleur avec son marteau
    Valérie Damidot elle fait quoi dans ce jeu
    dégommer une carte posée côté zone c'est possible
    renovatteur qui choisi
    L'entrepreneur peut-il abattre une carte ancienne ou seulement la dernière ?
    mon frère a mis ma carte à la poubelle avec son casseur
    la victime de la démolition repioche ?
    quel personnage oblige un adversaire à perdre une carte étalée sans que je la prenne
    le chantier envoie à l'écart ou hors jeu définitivement
    Oriane met dans sa main ce qu'elle a rénové chez moi
    raser une maison du voisin
    on peut contrer le rénovateur
    un rénovateur peut en détruire un autre ?
    l'architecte qui vire une carte, comment ça se résout
    saboter le tableau d'en face avec le réno, je prends laquelle
    flinguer une carte sur la table
    Mon réno peut envoyer le voleur de Tim à la casse ?
    j'aimerais détruire sans voler, y a un rôle pour ça ?
    Ma bleue a fini au rebut pendant le tour de Gaby, il avait un type en salopette
    la boule de démolition, ça marche comment
    le plâtrier vire la carte et moi j'y gagne rien ?
    après les travaux la carte atterrit face visible sur le tas des jetées ?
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
    what does the renovator do
    builder card
    Does the card I knock down come to me or go in the bin?
    the demolition one
    Sasha bulldozed my green and then kept it
    can the renovator hit cards in hand
    Do I get to say which of his cards is destroyed?
    renavator
    is the wrecked card out of the game for good or just discarded
    Which power sends somebody else's laid card to the scrap heap?
    the handyman, whats his deal
    does renovating mean i put a new card in its place
    wrecking ball takes one card or the whole row
    My hand's full. Can I still demolish?
    tradie card does what
    Jules says the decorator lets him repaint a card another colour
    spot removal
    does the smashed card go back in the deck
    the man with the hammer broke my card
    Gail has two reds out and I've got the builder paired up. How do I knock one off?
    can i destroy a zone card with it
    The victim wants to choose what gets torn down
    does the owner draw a new one after a demolition
    rénovateur meaning
    nuke a card from their board
    Can the contractor get rid of an older card or only the latest?
    I thought the repair chap fixes my own cards, doesn't he?
    do i gain anything from trashing their card
    can a renovator take out another renovator
    hard hat guy
    Does my razed card come back to my hand?
    Dmitri swept my yellow onto the discards with his combo, is that what it does
    home makeover card effect
    Does the DIY bloke move a card to another district?
    Ros flattened two of my cards with a single builder
    where does a condemned building go
    can the wrecker bin something off the top of the deck
    do i need space anywhere to use the sledgehammer
    is the reno guy destroy or steal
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
    le fouineur il sert à quoi
    récupérer une carte dans la défausse
    Tiphaine a repêché le joker tout au fond du tas de rebut
    seulement la carte du dessus ou n'importe laquelle quand je fouine
    je dois montrer ce que j'ai ramassé dans l'écart ?
    celui qui fait les poubelles
    fouinneur effet
    Le chiffonnier prend combien de cartes ?
    Guillaume fouille et cache ce qu'il a pris
    je peux reprendre la carte que j'ai jetée tout à l'heure avec la fouine
    récursion depuis le cimetière
    le fouineur cherche dans la pioche ?
    le curieux avec sa loupe
    faut une place libre en main pour fouiner
    Ma verte a été démolie, y a un perso pour aller la rechercher ?
    le fouilleur pose direct la carte trouvée ?
    jpren au pif ou jchoisi ds la defausse
    le raton laveur qui fouille dans les vidanges
    Mamie croit que le fouineur sert à espionner les mains
    le détective il trouve quoi
    ressusciter une carte jetée
    le fureteur doit remettre une carte à la place de celle qu'il prend ?
    farfouiller dans le rebut, c'est quel rôle
    Est-ce que tout le monde doit savoir ce que le fouineur a emporté ?
    je peux repêcher un autre fouineur
    le brocanteur récupère les vieilles cartes c'est ça ?
    Enzo ramasse toute la défausse avec son fouineur
    chiner dans le tas face visible
    le fouineur mélange la défausse avant de tirer ?
    la carte que je sors de la poubelle fait son effet tout de suite ?
    le senteux y fait quoi
    foineur prend ou
    recycler pour moi une carte qu'un autre a balancée
    le glaneur a-t-il le choix parmi toutes les cartes écartées
    la carte que le voyant vient de rejeter, mon fouineur peut la prendre ?
    ce que le rénovateur a cassé peut être repêché ?
    Colette plonge dans les cartes jetées et en ressort une du milieu
    l'éboueur met sa trouvaille en main ?
    tutor dans la discard, révélé ou pas
    le petit fouinard il choisit vraiment ce qu'il veut ?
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
    what does the snoop do
    the nosy one
    can i take any discard or only the top
    Do I have to show what I dug out of the bin?
    Harriet went through the rubbish and hid what she took
    dumpster diver card
    how do i get a thrown away card back
    can i retrieve the card i binned last turn
    does the snoop let me spy on a hand
    graveyard recursion
    how many cards can the scavenger salvage
    snoop with three in hand
    Can the rummager search the face-down stack too?
    sticky beak card whats it do
    Ollie fished a red from the waste and put it right on the table
    snoup power
    My joker got demolished. Is there a character that can rescue it?
    do i pick at random from the trash or choose
    The busybody with the magnifying glass, what's she good for?
    do i leave a card in exchange when I raid the discards
    can i take one that someone else threw out
    raccoon move, take from the garbage, how
    nosey parker effect
    if i dig up a seer does it go off right away
    the one who looks in the bin and keeps something
    do i need hand space to salvage
    Does the detective get to peek at people's cards? Ray says so.
    tutor from discard, reveal?
    ferret card
    only one card in the tip, can my snooper have it
    skip diving for a blue, do the others get told which
    There's a green three down in the cast-offs that I need. Can the nosy fellow reach it?
    Wilf scooped the entire discard heap with his snooper
    is the spy card about looking or taking
    can i keep my bin pick secret
    recycler guy, to hand or to table
    does the prying one take from a player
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
    la voyante fait quoi
    Coralie a tiré deux cartes et a gardé les deux
    piocher 2 garder 1
    celle que je garde pas je la mets où
    la boule de cristal ça permet de voir les mains des autres ?
    je dois montrer la carte conservée avec le voyant
    Le devin remet la seconde sur le talon ?
    voyan effet
    il n'y a qu'une seule carte tirable en tout, mon voyant la garde ?
    madame Irma
    je peux garder les deux et jeter une ancienne de ma main à la place ?
    les deux cartes de la vision sont nulles, je peux jeter les deux
    celui qui tire deux cartes et en choisit une
    j'ai deux cartes en main, le voyant me fait monter à quatre un moment, ça va ?
    Le médium de Bruno a regardé trois cartes
    la pioche se finit entre la première et la deuxième carte du voyant
    scry ou loot, il fait quoi l'oracle
    la carte rejetée par la voyante est visible de tous ?
    la diseuse de bonne aventure prédit quoi
    faut de la place en main pour la voyance
    Ophélie pose directement dans son quartier la carte qu'elle a préférée des deux
    le voyant regarde le dessus du paquet et le remet en ordre ?
    jtire 2 et jen tej une c bien ca
    la tireuse de cartes en pige combien
    Mon grand-père réclame de voir les deux cartes de mon extralucide
    le monsieur qui voit l'avenir
    le voyant tire dans la défausse ou dans la pioche
    qui choisit laquelle des deux part au rebut
    c'est comme la voyante du loup-garou, je regarde la carte de quelqu'un ?
    le prophète donne l'autre carte à un adversaire ?
    vayant combien de carte
    pioche améliorée avec choix, c'est quel perso
    si le voyant n'a pu en tirer qu'une il doit la défausser ?
    Nostradamus garde sa carte secrète ?
    Pourquoi Félix a eu droit à deux cartes du talon avant d'en balancer une ?
    mon voyant me montre un joker et une rouge, je peux vraiment en garder qu'une ?
    la cartomancienne remet la mauvaise sous le paquet ?
    Milo a glissé la carte refusée de sa vision dans le talon
    l'astrologue il pioche double ?
    avec le clairvoyant les autres savent ce que j'ai pris ?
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
    what does the seer do
    fortune teller
    draw two keep one?
    Where does the one I don't want go?
    Colette kept both cards
    do i have to show the card i keep from the crystal ball
    Can I put the reject back on top of the deck?
    psychic card effect
    does the oracle let me see other people's hands
    Can I keep the two new ones and throw an old one from my hand?
    only one card left anywhere for my seer, do i keep it
    both cards are rubbish, can i bin the pair
    seer with a full hand
    Mystic Meg, how many does she look at?
    Can the clairvoyant rearrange the top of the pile?
    scry ability
    seeer
    The pile ran out after the first of my two cards, how do I get the second?
    is the unwanted one of the two thrown face up
    the future lady lets me pick from two right
    Abe looked at three and chose his favourite with the prophet
    does the kept card go to hand or district
    Which character gives me a choice of two off the stack?
    tarot reader whats she do
    do i have to guess a colour for the soothsayer
    the medium, one stays one goes?
    does the card i toss from the vision trigger
    Do I see both before deciding, or one at a time?
    dig 2 pitch 1
    Lydia insists I reveal what the palm reader gave me
    can the seer take its two from the discards
    Gwen did her look-at-two and slid the spare under the stack
    can i give the extra card from my fortune telling to a friend
    holding two already, may i still look at a pair with the mystic
    does the visionary just peek or actually take one
    seer found a single card and no discards, must i throw it
    which one's the double draw

# Model-written and model-labelled: questions by article, then by the ruling that settles them.
off-subject:
  whole-article: |
    bonjour
    salut ça va
    merci beaucoup
    quel temps fera-t-il demain
    il va pleuvoir ce week-end ?
    quelle heure est-il
    on mange quoi ce soir
    combien de grammes de farine pour six personnes
    qui a gagné la coupe du monde
    combien de joueurs dans une équipe de rugby
    c'est quoi un hors-jeu
    un carton rouge c'est combien de matchs
    qui est le premier ministre
    combien font douze fois sept
    tu es un robot ?
    comment tu t'appelles
    traduis cette phrase en anglais
    j'ai oublié mon mot de passe
    mon ordinateur est très lent
    j'ai perdu ma carte bancaire
    comment refaire ma carte d'identité
    on m'a volé mon vélo, je fais quoi
    quand faut-il déclarer ses impôts sur le revenu
    mon voisin fait du bruit la nuit
    combien coûte la rénovation d'une salle de bain
    le voyant moteur de ma voiture est allumé
    un bon restaurant dans le quartier
    de quelle couleur peindre le salon
    à quelle heure part le prochain train
    où sont mes clés
    qui veut un café
    qui fait la vaisselle
    tu peux me passer le sel
    on commande des pizzas ?
    un film à regarder en famille
    mets de la musique
    j'ai mal à la main, quel médicament prendre
    comment gagner de l'argent rapidement
    les numéros gagnants du loto
    on distribue combien de cartes au tarot
    au poker la couleur bat la suite ?
    comment sortir de prison au monopoly
    ce mot est valable au scrabble ?
    on peut finir sur un joker au uno
    règles de la bataille
    combien de cartes dans un jeu de 52
    le voleur à catane se déplace comment
    qui commence aux dames
    au rami on peut piocher dans la défausse
    que fait la sorcière au loup garou
    quel jeu offrir à un enfant de huit ans
    où acheter ce jeu
    ça coûte combien
    qui a inventé ce jeu
    il existe une extension ?
    quel papier pour imprimer
    mon imprimante ne marche pas
    apprends-moi un tour de magie avec une pièce
    mon horoscope du jour
    pourquoi le ciel est bleu
    à quelle distance est la lune
    comment dresser un chiot
    aide-moi pour mes devoirs de maths
    écris un poème
    je m'ennuie
    c'est quand les vacances
    quel est le sens de la vie
    la pharmacie est ouverte le dimanche ?
    quel jour on sort les poubelles
    c'est à gauche ou à droite pour aller à la gare
    qui joue le Joker dans Batman
    comment planter des tomates
    est-ce que je peux donner du lait à mon chat
    tu penses quoi des élections
    quelle est la hauteur de la tour Eiffel
    il reste des chips ?
    c'est quoi la meilleure série en ce moment
    comment on fait pour mieux dormir
    est-ce qu'on a le droit de se garer ici
    je dois prendre un parapluie ?
    azerty
    test
    quel âge a le président
    combien d'habitants à Lyon
    je cherche un plombier pas cher
    comment faire une mayonnaise
    ma box internet clignote en rouge
    à quelle température laver la laine
    qui a peint la Joconde
    c'est quand le prochain jour férié
    il faut un visa pour le Japon ?
    peut-on manger un yaourt périmé
    réveille-moi à sept heures
    comment changer un pneu
    quel vin avec du poisson
    mon fils a de la fièvre que faire
    comment résilier mon abonnement
    combien de kilomètres entre Paris et Marseille
    on peut prendre un couteau en avion
    qui a écrit Les Misérables
    le magasin ferme à quelle heure
    comment dit-on merci en italien
    idée de cadeau pour ma mère
    comment on compte les points au ping-pong
    quelle carte pour randonner dans les Alpes
    une voyante sérieuse près de chez moi
    un magicien pour un anniversaire
    comment payer une amende en ligne
    mon couple bat de l'aile
    effets secondaires du paracétamol
    zone bleue stationnement combien de temps
    qui commence le tour de France cette année
    bonne nuit
    n'importe quoi lol
    tu sais faire quoi
    convertir des miles en km
    comment monter un meuble
    pourquoi les feuilles deviennent jaunes
    horaires piscine
    météo lyon
    recette lasagnes
    prix essence
    résultat ligue 1
    remboursement impôts date
    taxe foncière montant
    artisan rénovation toiture
    voyant batterie tableau de bord
    carte grise en ligne
    plan du quartier latin
    fête des voisins
    alarme contre les voleurs
    jour de collecte des déchets
    coloriage à imprimer
    billet avion pas cher
    paroles de chanson
    symptômes grippe
    code promo
    programme télé ce soir
    hôtel bord de mer
    cours de la bourse
    règles du tarot à cinq
    règle du mille bornes
    valeur carte pokémon
    comment jouer de la guitare
    comment battre le boss dans zelda
    peut-on doubler par la droite
    comment mélanger du ciment
    qui gagne entre un lion et un tigre
    combien de joueurs au handball
    on peut poser du carrelage sur du parquet
    jeter des piles où
    au monopoly on peut échanger des cartes entre joueurs
    à la belote qui commence
    au président on peut passer son tour
    au skyjo on pioche dans la défausse ?
    quel temps il fera demain
    recette de la pâte à crêpes
    au tarot le petit au bout ça rapporte combien
    mon voisin fait du bruit après 22h que faire
    date limite déclaration d'impôts
    on m'a volé mon vélo, comment porter plainte
    voyant moteur allumé orange
    une fouine dans mon grenier comment la chasser
    magicien pour anniversaire enfant tarif
    meilleur quartier où habiter à Lyon
    ma carte bleue est bloquée
    renouveler sa carte grise
    il est quelle heure
    au monopoly on touche le loyer en prison ?
    quinte flush ou carré qui gagne
    combien de cartes on distribue au rami
    la sorcière du loup-garou peut se sauver elle-même ?
    à Catane le voleur bloque la production sur un 7 ?
    dans Citadelles l'assassin joue avant le voleur ?
    le joker au scrabble vaut combien de points
    règles de la pétanque
    qui a gagné le match hier
    merci bcp
    t'es un robot ?
    traduire bonne nuit en espagnol
    capitale de l'Australie
    mon wifi marche plus
    enlever une tache de vin rouge sur la nappe
    horaires de la pharmacie de garde
    cb de tps pr cuire un oeuf dur
    où acheter une pioche et une pelle
    jour de ramassage des poubelles jaunes
    thérapie de couple ça marche ?
    zone bleue stationnement durée
    vacances scolaires zone B
    priorité à droite dans un rond-point
    différence entre la gauche et la droite en politique
    appartement sans vis-à-vis à louer
    j'ai mal à la main depuis hier
    qui joue le Joker dans le dernier film
    tour de France étape du jour
    passer son permis en accéléré
    poser du carrelage sur du parquet
    poser un jour de congé sans prévenir
    quelle couleur on obtient avec du bleu et du jaune
    comment gagner au loto
    au mille bornes il faut un feu vert pour repartir ?
    skyjo colonne de trois identiques
    faut dire uno avant de poser l'avant-dernière ?
    bataille corse quand est-ce qu'on tape
    combien de terrains dans un deck Magic
    ma carte Pokémon Dracaufeu vaut combien
    la dame de pique ça fait combien de points
    aux dames on peut manger en arrière ?
    petits chevaux faut un six pour sortir ?
    comment compter les points au yams
    7 wonders on passe sa main à gauche ou à droite
    les aventuriers du rail locomotive face visible
    dixit combien de points pour le conteur
    blackjack l'as vaut 1 ou 11
    solitaire comment déplacer un roi
    jeu des sept familles bonne pioche on rejoue ?
    coinche capot annoncé
    hors-jeu au foot explication
    carton rouge combien de matchs de suspension
    c'est quoi la recette de la poutine
    y fait-tu frette dehors
    où manger les meilleures frites à Bruxelles
    mon GSM ne charge plus
    septante-cinq fois douze
    ma petite-fille ne répond pas au téléphone
    comment envoyer une photo sur WhatsApp
    j'ai pas envie de faire mes devoirs
    les dinosaures ils sont morts comment
    mon chat vomit des boules de poils
    idée cadeau pour ma belle-mère
    train Paris Nantes dimanche soir
    film à voir ce soir
    il reste des bières au frigo ?
    Kévin a encore oublié de sortir le chien
    ma sœur me doit cinquante euros depuis Noël
    horoscope balance
    tirage de tarot amour gratuit
    apprendre un tour de magie avec une pièce
    adresse du centre des finances publiques
    prime rénov conditions
    fête des voisins c'est quand
    carte du monde à imprimer
    changer la pile de ma montre
    quelle carte graphique pour jouer en 4k
    crafter une pioche en diamant minecraft
    écris-moi un mail pour mon patron
    trier une liste en python
    azertyuiop
    mdr
    conjugaison du verbe acquérir
    qui commence aux échecs les blancs ou les noirs
    au poker on peut miser après avoir checké
    cluedo fausse accusation on est éliminé ?
    aux dominos le double six se pose en travers ?
    dobble comment on joue
    exploding kittens carte désamorçage
    au bridge que signifie un sans-atout
    au crib le quinze vaut deux points ?
    whist à la couleur règles de l'abondance
    mot de passe oublié
    quand tailler les rosiers
    solde de points permis de conduire
    plan de table pour un mariage de 80 personnes
    mon fils se défausse toujours de ses responsabilités au travail
    cousin éloigné héritage droits
    tout le monde veut prendre sa place horaire
    prix du gasoil
    comment dormir plus vite
    le lave-vaisselle affiche E24
    vin blanc ou rouge avec la raclette
    Mamie a perdu ses lunettes
    plafond de ma carte de retrait
    terrasse en deck composite entretien
    hello
    hi how are you
    thanks a lot
    what's the weather tomorrow
    will it rain this weekend
    what time is it
    what's for dinner
    pancake recipe
    how long do I boil an egg
    how much rice for four people
    who won the football last night
    who won the world cup
    how many players on a basketball team
    explain the offside rule
    what is the capital of Canada
    who was the first man on the moon
    what is twelve times seven
    tell me a joke
    are you a robot
    what's your name
    translate this into Spanish
    what's the wifi password
    my phone won't charge
    my laptop is really slow
    how do I undo a git commit
    I lost my credit card
    which graphics card should I buy
    someone stole my bike what do I do
    when is my tax return due
    my neighbour's dog keeps barking
    how much does it cost to renovate a kitchen
    best restaurant in the district
    what colour should I paint the bedroom
    what time zone is London in
    when does the next train leave
    where are my keys
    who wants tea
    whose turn is it to do the dishes
    pass the salt please
    shall we order pizza
    recommend a family movie
    play some music
    my hand hurts, what should I take
    how do I get a wine stain out of the carpet
    how do I win the lottery
    how to draw a horse
    how many cards do you deal in gin rummy
    how does a knight move in chess
    is qi a valid scrabble word
    can you end on a wild in uno
    rules of go fish
    should I hit on 16 in blackjack
    how does the robber work in catan
    who goes first in checkers
    best pokemon deck
    what board game should I get for an eight year old
    where can I buy this game
    how much does it cost
    who invented this game
    is there an expansion
    what paper should I print on
    my printer is jammed
    teach me a coin trick
    what's my horoscope
    why is the sky blue
    how far away is the sun
    how do I train a puppy
    help with my maths homework
    write me a poem
    I'm bored
    what is the meaning of life
    is the pharmacy open on Sunday
    what day does the trash go out
    do I turn left or right for the station
    who played the Joker in Batman
    how old is Snoop Dogg
    how often should I water a cactus
    can cats drink milk
    how tall is Everest
    any snacks left
    how do I tie a tie
    how do I build a garden deck
    am I allowed to park here
    do I need an umbrella
    python sort a list
    qwerty
    how old is the president
    population of Brazil
    I need a cheap plumber
    how do you make mayonnaise
    my router is blinking red
    what temperature to wash wool
    who painted the Mona Lisa
    when is the next bank holiday
    do I need a visa for Japan
    can I eat yoghurt past its date
    set an alarm for seven
    how do I change a tyre
    what goes well with fish
    my son has a fever what should I do
    how do I cancel my subscription
    how many miles from Leeds to York
    can I take scissors on a plane
    who wrote Pride and Prejudice
    what time does the shop close
    how do you say thanks in Italian
    gift ideas for my mum
    how does scoring work in table tennis
    birthday card message for a colleague
    hire a magician for a party
    how do I pay a parking fine
    side effects of ibuprofen
    which wild mushrooms are safe
    my hard drive is full
    good night
    lol whatever
    what can you do
    convert pounds to kilos
    how do I assemble a bookshelf
    why do leaves turn yellow
    who is the best singer ever
    are sharks mammals
    pool opening hours
    weather london
    lasagne recipe
    petrol prices
    premier league results
    income tax deadline
    loft renovation quote
    check engine light
    green card application
    lake district walks
    noisy neighbours complaint
    burglar alarm reviews
    bin collection day
    cheap hotel rome
    song lyrics
    flu symptoms
    discount code
    what's on tv tonight
    stock market today
    rules of cribbage
    how to play the guitar
    how to beat the final boss in zelda
    can you turn right on a red light
    shuffle my playlist
    who would win, a lion or a tiger
    how many players in a cricket side
    can I lay tiles over wood
    empty the trash on a mac
    in monopoly can players trade cards
    who leads first in hearts
    can you pass your turn in chess
    what beats three of a kind in poker
    in uno can I draw instead of playing
    how long to boil an egg
    how does the knight move
    can you collect rent in jail in monopoly
    my neighbour's tree is hanging over my fence
    how much does it cost to renovate a bathroom
    hire a magician for a kids party
    snoop dogg best album
    renew my passport
    is qi a scrabble word
    where does the robber go when you roll a 7 in catan
    how many cards do you get in gin rummy
    should i split eights in blackjack
    what time zone is Perth in
    best pizza near me
    thanks mate
    who won the world cup in 2018
    offside rule explained
    how do i reset my wifi router
    what does the seer do in werewolf
    can the warlord destroy a district in citadels
    how many lands in a commander deck
    best stain for a wooden deck
    my credit card got declined
    what wine goes with salmon
    convert 5 miles to km
    Why is my left arm tingling?
    can i turn right on a red light in New York
    what's the opposite of generous
    how far away is the moon
    couples counselling cost
    target opening hours
    how do i discard old paint safely
    is wild garlic safe to eat
    what do you get mixing blue and yellow paint
    how to shuffle a playlist on spotify
    what school district am i in
    bus pass for pensioners
    how do you score fifteen twos in cribbage
    what's a stayman bid
    shooting the moon in hearts
    how do i castle queenside
    rules for huffing in draughts
    can you put a king in an empty column in solitaire
    what does the nope card do in exploding kittens
    how many trains do you start with in ticket to ride
    yahtzee bonus threshold
    who's the killer in cluedo
    who plays the joker in the dark knight
    write me a poem about autumn
    My hip has been playing up since Tuesday
    whats 17 times 23
    python list comprehension syntax
    how do i get red wine out of a carpet
    the cat keeps being sick
    can i have a biscuit
    when's the footy on this arvo
    remind me to ring the dentist
    what's my horoscope for today
    meaning of the tower tarot card
    is my charizard worth anything
    how often should i water a fern
    capital of canada
    recommend a good thriller
    what should i write in a birthday card
    my phone battery drains fast
    how do i pass my driving test
    hand luggage size limit ryanair
    speed limit in a school zone
    how do i treat piles
    cabinet reshuffle news
    black friday deals on tvs
    lottery draw results saturday
    who's leaving strictly this week
    how to check my credit score
    track my parcel location
    sd card not recognised
    what sides go with roast chicken
    is neighbours still on telly
    stamp collector fairs near leeds
    which bin goes out tonight
    how many players on a netball team
    do you have to say uno on your last card
    what beats a right bower in euchre
    how do farmers score in carcassonne
    how do epidemics work in pandemic
    sneak attack damage for a rogue in 5e
    can I use two hands in jenga
    what is a pung in mahjong
    doubling cube backgammon
    double six starts in dominoes?
    how to play go fish
    asdfghjkl
    whats for tea
    My daughter never calls any more
    how to tie a bow tie
    mortgage rates today
    translate good morning into italian
    easy coin trick to learn
    long distance relationship advice
    zone 2 heart rate training
    flat tyre how to change
    what's on at the theatre, any good plays
    two yellow cards in football means what
    how many sleeps till christmas
    is it ok to snoop on my teenager's phone
    dining table for six dimensions
    where did i leave my glasses
    how many clues can the spymaster give in codenames
    what does chapel do in dominion
    how do i beat the ender dragon
    best way to cook snags on the barbie
    graphics card for gaming under 300
    role of the prime minister
    turn off dark mode
    can dogs see colour
    do you need an exact roll to finish snakes and ladders

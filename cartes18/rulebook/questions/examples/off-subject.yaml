# Questions that no rule answers. Many borrow the game's words on purpose.
off-subject:
  fr: |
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
  en: |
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

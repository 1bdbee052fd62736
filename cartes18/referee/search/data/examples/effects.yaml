# Model-written and model-labelled: questions by article, then by the ruling that settles them.
couple:
  whole-article: |
    comment marche un combo
    quand est-ce qu'un effet se déclenche
    comment activer un pouvoir
    à quoi servent les rôles et les zones
    qu'est-ce qui fait partir un pouvoir
    comment fonctionnent les effets
    combo
    effets
    pouvoirs
    c'est quoi un couple
    quand est-ce qu'un pouvoir se déclenche
    comment activer un perso
    association rôle zone
    à quoi ça sert d'avoir un métier et un schéma côte à côte
    déclanchement des effets
    À quel moment précis le personnage entre-t-il en action ?
    ça proc quand
    comment on fait un combo
    un mariage rôle-zone ça rapporte quoi
    copule role zone expliquer
    quelle est la condition pour qu'un métier serve à quelque chose
    what is a couple
    how do combos work
    when does an effect trigger
    how do I activate a power
    what are roles and zones for
    what makes a power go off
    how do effects work
    combos
    effects
    powers
    when does a power trigger
    how do i activate my guy
    cuple rule
    what makes the special things happen
    role + zone = ?
    when do abilities proc
    what completes a pairing
  own-zone: |
    une carte seule peut utiliser son propre rôle avec sa propre zone
    la carte a un rôle et une zone dessus, ça suffit pas ?
    une carte a un rôle et une zone, elle peut s'activer toute seule ?
    Sabine lit le haut et le bas de la même carte et applique l'effet direct
    auto-couple possible
    can a single card use its own role with its own zone
    the card has a role and a zone on it, isn't that enough
    The card has both a character and a diagram. Can it set itself off?
    my builder card says neighbours on it too so can i smash next door straight away
    je pose le voleur gauche tout seul, il vole à gauche avec sa propre zone ?
    mon rénovateur vise la zone imprimée sur sa carte ?
    c'est la zone écrite sur le voleur qui compte, ou celle de l'autre carte ?
    does my thief use the zone printed on its own card
    can the collector tax the zone that is on the same card
    ma carte dit Rénovateur et Voisins, donc je casse chez un voisin en la posant ?
    le percepteur a Tout le monde écrit dessus, donc tout le monde paie direct ?
    une seule carte suffit pour faire un couple ?
    le rôle et la zone de la même carte se combinent ?
    the card says Thief and Left, so can I steal on my left with just that card
    is one card a couple on its own
  zone-alone: |
    une zone toute seule ça fait quoi
    what does a zone do alone
    une zone posée toute seule déclenche quelque chose ?
    je pose une zone dans mon quartier vide, il se passe un truc ?
    ma première carte est une zone, elle fait effet ?
    sans rôle dans mon quartier, ma zone Tout le monde touche les autres ?
    une zone a un pouvoir à elle ?
    j'ai que la zone Gauche, je peux prendre une carte à gauche ?
    does a zone do anything by itself
    I lay a zone with no role down, does something trigger
    my first card is laid as a zone, any effect
  every-turn: |
    mon voleur agit à chaque tour ?
    le combo reste en place, je le réutilise au tour suivant ?
    l'effet est permanent ou une seule fois
    Hélène relance son percepteur à tous les tours sans rien poser
    j'ai voleur et gauche depuis trois tours, je peux revoler ?
    je peux activer mon combo sans poser de carte
    mon percepteur taxe tant qu'il est sur la table ?
    Éric réutilise son percepteur à chaque tour parce qu'il est toujours sur la table
    effet permanent ou one shot
    mon combo est en place depuis deux tours, je peux le relancer ?
    trigger à l'arrivée en jeu seulement ?
    Lionel dit que tant que sa paire est là, il nous pique une carte par tour
    les pouvoirs se rechargent à chaque tour de table ?
    capacité passive ou effet à la pose
    la même paire peut servir combien de fois
    Mon percepteur et ma zone sont là depuis le début, pourquoi on ne me paie plus ?
    Firmin croit que son voleur est une rente
    does my thief act every turn
    the combo is still there, can I use it again next turn
    is the effect ongoing or a one off
    Helen fires her collector each round without laying anything
    I've had thief and left for three turns, can I steal again
    can I use my combo without laying a card
    does my collector keep taxing while it stays on the table
    Marcus robs somebody every single round with the same two cards
    do combos keep working on later turns
    one shot or ongoing
    can i reactivate a pair as my action
    etb trigger or passive
    Ned says his pair is an engine and pays out each go
    i made a pair last go can i do the power again
    Is the marriage of two cards a once-only affair?
    Suki's thief went off three rounds back and she thinks it's still armed
    We get taxed every time it comes round to Frank and I'm sick of it
    Nadia removed her third card and says the remaining two go off afresh
    is there a cooldown before my duo works again
    Are these abilities permanent like buildings in other games?
    j'ai un voleur et une zone posés depuis le tour dernier, je peux voler maintenant ?
    mon couple était déjà là, je peux m'en servir à ce tour sans rien poser ?
    my thief and zone have been down since last round, can I steal now
  couple-again: |
    une carte qu'on m'a volée et que je repose refait un couple ?
    if a stolen card comes back to my district can it pair again
    un rôle déjà utilisé se redéclenche avec une nouvelle zone
    si je recomplète le couple après un vol il remarche ?
    un rôle déjà utilisé repart si je lui ajoute une nouvelle zone ?
    je jette ma zone et j'en remets une autre, le voleur retravaille ?
    does a used role trigger again with a new zone
    if I rebuild the pair after a theft does it work again
    Somebody pinched my zone. If I lay a new one does my old thief wake up again?
    does the zone get used up after it triggers a role
    on m'a volé ma zone, si j'en repose une mon voleur refonctionne ?
    ma zone a déjà servi, elle marche encore avec un nouveau rôle ?
    mon percepteur a déjà agi, une deuxième zone le relance ?
    je reprends ma zone avec le voleur et je la repose, ça redéclenche ?
    un rôle ne sert qu'une fois par partie ?
    j'ai déjà un couple, ma troisième carte peut en refaire un ?
    my zone has been used once, does it work again with a new role
    my thief already stole, does a second zone make it steal again
    can a card be part of two couples
    if I discard my zone and lay another does the renovator fire again
    mon rénovateur en rôle a déjà cassé une carte, je pose une autre zone, il recasse ?
    voleur posé, une zone au tour d'avant et une deuxième maintenant, je revole ?
    j'ai rôle et zone, j'ajoute encore une zone, nouvel effet ?
    j'ai voleur et gauche, j'ajoute un rénovateur en rôle, il profite de gauche aussi ?
    la même zone peut servir à deux rôles l'un après l'autre ?
    un percepteur peut retaxer avec une nouvelle zone ?
    je défausse ma zone puis j'en pose une autre, mon presti repart ?
    une carte déjà en couple peut en former un autre ?
    I have a role and a zone and add a second zone, does the role go off again
    can my old collector tax again if I lay another zone
    can the same role be triggered twice in a game
  couple-order: |
    faut poser le rôle avant la zone ou l'inverse
    j'avais déjà la zone, j'ajoute le rôle, ça part ?
    les deux cartes doivent être posées à la suite ?
    zone d'abord puis rôle ça fonctionne aussi
    La zone était là d'abord, le personnage arrive ensuite, ça marche aussi ?
    c'est la deuxième carte du tandem qui lance l'action ?
    j'ai un voleur sur la table et je viens de mettre Gauche, il se passe un truc ?
    does the role have to come before the zone
    I had the zone already and add the role, does it go off
    must the two cards be played on consecutive turns
    zone first then role, does that work too
    does it matter if the role or the zone comes first
    My renovator's been sitting there for ages, I've now added a zone. Does it fire?
    Which of the two cards sets the thing in motion, the earlier or the later?
    so the first card just sits there and the second one lights the fuse?
    do the two halves have to be laid on back to back goes
    the zone went down second, does the wizard still do his spell
    Esme says you only get the power if the character is the later card
  couple-colours: |
    la couleur joue un rôle pour déclencher l'effet ?
    does colour matter for triggering a role
    un voleur rouge et une zone bleue font un couple ?
    faut que le rôle et la zone soient de la même couleur ?
    mon voleur jaune ne peut voler que du jaune ?
    le couple marche avec deux couleurs différentes ?
    do the role and the zone have to match in colour
    does a green zone pair with a red thief
    can a red renovator only destroy red cards
  couple-elsewhere: |
    mon rôle peut se combiner avec la zone d'un autre joueur
    une carte en main peut compléter le couple ?
    Charlotte veut marier son rôle avec une zone posée chez moi
    le duo se forme avec une carte restée dans ma main ?
    Mon fils active le voleur en le montrant depuis sa main
    can my role pair with another player's zone
    can a card in my hand complete the pair
    can my role pair up with a zone in someone else's district
    can i use a zone thats still in my hand to set off the role on the table
    can i reveal a role from hand to use it without laying it
    can i borrow my neighbour's arrow for my bandit
    la zone de mon voisin déclenche mon rôle ?
    quand quelqu'un pose une zone chez lui, mon voleur agit ?
    does another player's zone set off my role
  cards-stay: |
    après l'effet, les deux cartes du couple partent à la défausse ?
    mon voyant reste dans mon quartier après avoir servi ?
    le fouineur posé prend une place et compte pour la couleur ?
    une carte qui a servi compte encore pour gagner ?
    on jette le voleur une fois qu'il a volé ?
    do the couple's cards go to the discard after the effect
    does the seer stay in my district once it has been used
    does a used card still count for my colour
    is the zone spent and removed after triggering
    si ma zone est volée, mon rôle part avec ?
    quand une carte du couple est détruite, l'autre est défaussée aussi ?
    le couple reste sur la table après l'effet ?
    le voyant compte dans mes trois cartes après usage ?
    if my zone is stolen do I lose the role too
    does the snoop stay down after I use it
  effect-stands: |
    si une carte du couple est retirée l'effet continue ?
    le premier effet détruit ma zone, le second a lieu quand même ?
    on m'a enlevé la moitié de ma paire, l'effet déjà fait est annulé ?
    Mon premier effet a enlevé une carte du binôme, le suivant est annulé ?
    l'effet tient même si la carte qui l'a causé disparaît en route ?
    on m'a volé une moitié de ma paire après coup, ça annule ce que j'avais fait avec ?
    Quand je me vole ma propre zone, l'autre effet déjà déclenché reste valable ?
    les effets sont figés au moment de la pose ?
    if one card of the pair is removed does the effect still stand
    the first effect destroyed my zone card, does the second still happen
    half my pair was taken, is the effect I already did undone
    if my effect removes one half of the pair does it still finish
    First effect destroyed the card I just laid. Does the other one still stand?
    my renovator demolished itself, was the demolition still valid
    mon premier rénovateur détruit ma propre zone, le deuxième effet en attente a lieu quand même ?
    my first effect removes my own role card, does the effect that is waiting still happen
  save-effect: |
    les effets se jouent à la pose ou quand on veut
    je peux garder mon effet pour un meilleur moment
    je peux retarder mon combo et le lancer au tour d'après
    do effects happen when laid or whenever I like
    can I hold my effect for a better moment
    Do the abilities go off straight away or can I wait till later?
    an old pair of mine had nobody to hit but now Liz has laid a card, does it go off now
  alone: |
    je pose un voleur tout seul, il se passe quelque chose ?
    le rénovateur a besoin d'une zone pour agir ?
    ma première carte posée fait un effet ?
    pourquoi mon percepteur n'a rien fait quand je l'ai posé
    Il pose un magicien sans rien d'autre devant lui et veut déjà m'échanger une carte
    il me faut quoi pour que mon rénovateur serve
    mon magicien est ma seule carte posée et il n'agit pas
    voleur sans zone
    un percepteur seul taxe qui ?
    J'ai posé mon voleur tout seul et il ne se passe rien, c'est normal ?
    faut 2 carte pr faire un pouvoir ?
    Ma première carte de la partie est un rénovateur, je détruis déjà quelque chose ?
    pourquoi mon bonhomme il fait pas son pouvoir
    il manque quoi à mon prestidigitateur pour qu'il agisse
    mon percepteur dort devant moi, comment je le réveille
    ça prend-tu deux cartes pour que le pouvoir parte
    je pose un magicien dans un quartier vide, j'échange avec qui ?
    le rénovateur posé hier, enfin au tour d'avant, attend quoi pour bosser
    I lay a thief by itself, does anything happen
    does the renovator need a zone to work
    does my very first card have an effect
    why did my collector do nothing when I laid it
    He lays a magician with nothing else out and already wants to swap with me
    what do I need for my renovator to do anything
    my magician is my only card down and it isn't acting
    thief with no zone
    who does a lone collector tax
    I put down a thief and nothing happened, why?
    Hattie played a lone tax collector and wants us to cough up
    What has to be on the table before the magician does his thing?
    is one card enough to attack
    conjurer on its own, any effect
    I've a burglar lying there doing nothing. What's he waiting for?
    Trevor laid a builder, nothing else in his row, and reached straight for my card
    si je pose le voleur en rôle dans mon quartier vide, je vole tout de suite ?
    je pose un rénovateur sans zone, je détruis une carte ?
    if I lay a thief as a role with no zone down, do I steal straight away
    un rôle sans zone dans mon quartier, il ne se passe rien ?
    je pose le percepteur en premier, les autres paient ?
    mon presti tout seul peut échanger ?
    faut obligatoirement une zone pour que le rénovateur marche ?
    un rôle seul suffit pour avoir l'effet ?
    does a role work with no zone in my district
    does the conjurer need a zone first
    if I lay my collector as a role with nothing else down, do they pay straight away
  unsorted: |
    why does my person card need a where card
    do i have to tap anything to proc it
    I've got the who but not the where. Does anything happen?

sides:
  whole-article: |
    poser en rôle ou en zone ça veut dire quoi
    pourquoi la carte a deux côtés
    quel bout doit être vers le centre
    comment savoir si sa carte est un rôle ou une zone
    quel rôle va avec quelle zone
    c'est le rôle de l'ancienne carte ou de la nouvelle qui compte
    variante forward backward crossed
    jouer sans sens de pose, en croisé
    le haut ou le bas de la carte
    le texte doit être vers moi ou vers les autres
    la règle maison couples, ça change quoi
    c'est quoi le mode avant, arrière ou croisé
    chez mes cousins les deux moitiés comptent
    quelles cartes vont ensemble pour faire la paire
    dans quel sens je pose ma carte
    quel bout vers le centre de la table
    forward backward crossed c'est quoi
    variantes de couples
    Chez mes cousins on joue sans orientation, le nouveau rôle agit sur les anciennes zones
    orientation des cartes
    je prends le rôle de l'ancienne et la zone de la nouvelle ou l'inverse ?
    mode croisé
    règle maison couples
    comment savoir chez les autres quelle moitié est active
    pourquoi la lecture à deux bouts est celle par défaut
    de quel bord je mets ma carte
    le bonhomme vers moi ou vers le milieu
    cartes tête-bêche comment ça marche
    en mode forward c'est quel rôle qui agit
    jouer sans les bouts c'est possible
    Quelles sont les différentes interprétations pour apparier les cartes ?
    recto verso rôle zone ??
    en backward la carte neuve apporte le personnage ou la cible
    On se dispute : c'est le personnage de la première avec le dessin de la seconde, ou le contraire ?
    y a un haut et un bas sur ces cartes ?
    quelle variante permet quatre effets d'un coup
    which way round do I lay my card
    what does as a role or as a zone mean
    why do cards have two ends
    which end points to the middle
    how can I tell if her card is a role or a zone
    which role goes with which zone
    is it the old card's role or the new card's that counts
    forward backward crossed variants
    playing without ends
    top half or bottom half of the card
    should the text face me or the others
    what does the couples house rule change
    what is the forward setting
    at my cousins' both halves count
    which cards go together to make a pair
    which way up do i lay the card
    why does the card have two ends
    what's the crossed variant
    forward vs backward
    card orientation
    house rule for couples
    Our friends play with no ends at all, the new card's role hits the old cards' zones
    how do we tell which half of Jo's card is active
    what are the four readings of how cards pair up
    topsy turvy cards, whats that about
    We want old roles to act on whatever zone is on the new card. Which setting is that?
    why is sides the default
    can we play so both halves count in both directions
    heads or tails end toward the centre, whats the difference
    Do you lay it with the little man facing in or facing yourself?
    what does couples=backward do
  win-any-cards: |
    peut-on gagner sans jamais faire d'effet ?
    can you win without ever using an effect
    une carte posée en zone compte pour la couleur ?
    faut-il un mélange de rôles et de zones pour gagner
    mes trois vertes ne sont pas dans le même sens, c'est grave
    la couleur compte si la carte est tête en bas ?
    pour le trio de couleur faut que les trois soient tournées pareil ?
    Ma rouge sert de zone, Alban dit qu'elle ne compte plus comme rouge
    does a card laid as a zone still count for colour
    does orientation matter for winning
    my three greens aren't all the same way up, does it matter
    does the colour still count if I lay it as a zone
    Does a green put down map-first still help my greens?
    Do a role-way yellow and a zone-way yellow both count as yellow?
  same-ends: |
    deux rôles ensemble ça fait un couple ?
    j'ai posé deux zones il se passe quoi
    je peux mettre mes trois cartes côté zone
    rôle sur rôle, rien ne se passe ?
    que des zones chez moi, aucun effet ?
    que des rôles dans mon quartier
    j'ai mis deux cartes côté personnage, elles se combinent ?
    deux zones ensemble ça fait rien ?
    do two roles make a couple
    I laid two zones, what happens
    can all three of my cards be zone side up
    role on role, nothing happens?
    nothing but zones on my board, no effects?
    only roles in my district
    Two cards both laid as roles, do they pair?
    can i lay all three as zones
    zone next to zone, anything?
    deux cartes posées en zone forment un couple ?
    un voleur et un rénovateur posés en rôle se déclenchent ?
    I have a role down and lay another role, does anything fire
    do two zone cards trigger anything together
  choose-end: |
    c'est moi qui choisis le côté
    la carte volée, je peux la reposer dans l'autre sens
    Je dois dire si c'est un rôle ou une zone en la posant ?
    une carte récupérée garde son orientation ?
    côté rôle ou côté zone
    Faut-il annoncer si l'on joue la carte pour son métier ou pour son schéma ?
    je choisis librement si elle sera rôle ou zone ?
    une carte volée puis reposée peut changer de sens ?
    la première carte doit obligatoirement être mise en rôle ?
    multi-usage : je dois choisir une des deux fonctions de la carte ?
    do I get to choose the side
    can I replay a stolen card the other way up
    Do I have to say role or zone as I put it down?
    does a recovered card keep its orientation
    role end or zone end
    Do I have to say whether it's the character or the map when I put it down?
    duel use cards how do i pick
    I stole a card that was lying as a role. May I lay it the other way round?
    multi-use card, do i commit to one mode
    in crossed do i still choose an end
    can a tax collector be played as just a direction
    la carte que j'ai volée était en rôle, je peux la poser en zone ?
    un voleur peut se poser côté zone ?
    je suis obligé de poser le voyant en rôle ?
    a card stolen as a zone, can it be laid again as a role
  both-ends: |
    une carte compte à la fois comme rôle et comme zone ?
    mon voleur est posé côté zone, il peut encore voler ?
    quelle moitié de la carte est active
    ma carte a deux moitiés laquelle compte
    Mon voleur est posé en zone, son personnage sert encore à quelque chose ?
    Ma mère utilise à la fois le haut et le bas de chaque carte posée, dans les deux directions
    j'ai mis mon percepteur avec le schéma vers le centre, il compte comme percepteur ?
    is a card both a role and a zone at the same time
    my thief is lying zone end in, can it still steal
    which half of the card is active
    can one card be both a role and a zone while its on the table
    If I play it for the seating diagram, is the character on it ignored?
    cards read from both directions like a domino, which bit applies
    is the unused half dead once i've put it down
    j'ai posé le rénovateur côté zone, il détruit quand même ?
    ma carte posée en rôle peut aussi servir de zone pour la suivante ?
    la zone d'une carte posée côté rôle compte ?
    I laid my thief card as a zone, do I also steal
    can the zone half of a card laid as a role be used
  turn-card: |
    je peux retourner une carte déjà posée
    changer mon rôle en zone après coup
    Il a fait pivoter sa carte en douce
    elle tourne sa carte à chaque tour selon ce qui l'arrange
    tourner une carte ça compte comme une action ?
    Pauline fait pivoter sa carte déjà posée pour en faire une zone
    on peut retourner une carte a 180 plus tard
    tap ou flip une carte en jeu pour changer son usage
    Thierry a fait faire demi-tour à son rénovateur discrètement
    une fois orientée elle reste comme ça ?
    je regrette d'avoir choisi le bout voleur il y a trois tours, je peux la tourner ?
    can I rotate a card that's already down
    switch my role into a zone afterwards
    He quietly spun his card around
    she turns her card each round to whatever suits her
    is flipping a card an action
    Can I spin a card round after it's down?
    Arjun rotated his thief into a zone when no one was looking
    Vera turned hers about on her go and said it's a free action
    can i flip my zone to its person half
    is the facing permanent
    I wish I'd laid that one as the magician. Can I swivel it now, two rounds on?
  ends-official: |
    les deux côtés c'est dans la règle officielle ?
    les deux extrémités c'est dans la règle officielle ou vous l'avez inventé
    are two ended cards in the official rules
    is the top and bottom thing official or your invention
    the french leaflet says nothing about ends, where's that from
    poser en rôle ou en zone c'est écrit dans la vraie règle ?
    les deux côtés des cartes c'est officiel ?
    la règle d'origine parle du sens des cartes ?
    c'est vous qui avez inventé les cartes à deux bouts ?
    are the two ends part of the published rules
    is laying as role or zone official
    did the original game have two-ended cards
  card-askew: |
    Grégoire pose ses cartes de travers pour décider plus tard
    Am I allowed to lay one sideways and decide later?
    Bruno's card got knocked crooked and now he says it was a zone all along
  unsorted: |
    la carte est à l'envers
    j'ai un rôle et une zone, ma troisième carte s'associe avec quoi
    carte a l'endroit ou a l'envers sa change koi
    the card is upside down
    I have one role and one zone, what does my third card pair with
    my card is upside down does that matter

two-effects:
  two-zones: |
    un rôle avec deux zones déjà posées il agit sur chacune ?
    j'ai gauche et droite posées, mon rénovateur casse deux cartes ?
    mon magicien tombe sur deux zones, ça fait deux échanges ?
    un rôle posé à côté de deux zones agit sur chacune ?
    Mon percepteur arrive entre Gauche et Droite, les deux côtés paient l'un après l'autre ?
    Léon a démoli deux cartes avec un seul rénovateur parce qu'il avait deux zones
    one role onto two existing zones, does it act on each
    I have left and right down, does my renovator wreck two cards
    my conjurer matches up with both zones in my row, two swaps?
    does a renovator between two zones knock out two cards
    j'ai Voisins et Tout le monde posées en zones et j'ajoute un voleur, il vole deux fois ?
    deux zones identiques, mon percepteur agit deux fois ?
    avec deux zones posées je dois en choisir une seule pour mon rôle ?
    two zones down and I add a renovator, does it fire twice
    with two zones must I pick just one for my new role
    Gauche et Droite déjà posées, je mets mon voleur en rôle, je vole des deux côtés ?
    un percepteur posé sur deux zones fait payer deux fois ?
    mon nouveau rôle s'applique aux deux zones de mon quartier ?
    Left and Everyone are down as zones, does my new thief act on both
    j'ai deux zones et j'ajoute un rénovateur, il agit deux fois ?
    two zones on my board and I lay a collector, do they pay twice
    I already have two zones, does my thief steal once for each
  two-roles: |
    j'ai deux rôles et je pose une zone, les deux s'activent ?
    deux voleurs et une zone, je vole deux cartes ?
    le même effet deux fois c'est possible
    faut choisir un seul des deux effets ?
    les effets se cumulent ?
    deux percepteurs déclenchés ensemble, on paie double ?
    ma troisième carte complète deux couples
    deux rénos, deux destructions ?
    2 couples dun coup jfé les 2 ?
    j'ai deux percepteurs et je pose une zone, ça taxe deux fois ?
    Une seule carte a réveillé mes deux personnages
    Margaux dit que je dois choisir un seul des deux pouvoirs
    effets identiques cumulables ?
    doublé de rénovateurs, deux cartes détruites ?
    deux pouvoir a la fois c possible
    le même effet deux fois de suite, le deuxième saute ?
    mes deux bonhommes ils attaquent tous les deux ?
    I have two roles and lay a zone, do both fire
    two thieves and one zone, is that two cards
    can the same effect happen twice
    do I have to pick only one of the two effects
    do effects stack
    two collectors triggered together, do we pay double
    my third card completes two pairs
    two renos, two demolitions?
    My zone card pairs with both my thief and my renovator
    one card made two couples, do i get both or pick one
    same effect twice, does it stack
    A pair of tax collectors out and I add a zone. Do they pay double?
    Do duplicate abilities cancel out?
    Is there a limit of one ability per card laid, even if it links with both the others?
    Denise says I only get the better of the two
    my two robbers share one arrow, is that two thefts
    deux rénovateurs en rôle et je pose Gauche, ça fait deux cartes détruites ?
    j'ai un voleur et un percepteur en rôles, je pose une zone, les deux partent ?
    deux prestis posés et une zone, deux échanges ?
    avec deux rôles déjà là une seule zone suffit pour les deux ?
    ma zone ne déclenche que le dernier rôle posé ?
    two thieves as roles and I lay Neighbours, do I steal twice
    I have a thief and a renovator down and add Everyone, do both act
  three-effects: |
    combien d'effets une seule carte peut déclencher
    trois effets d'un coup c'est possible
    how many effects can one card set off
    can three effects go off together
    une seule carte peut déclencher trois effets ?
    on peut faire plus de deux effets dans un tour ?
    deux effets c'est le maximum pour une pose ?
    trois pouvoirs d'un coup ça existe ?
    jusqu'à combien d'effets avec une carte ?
    can one card set off three effects
    is two the most effects I can get from one play
    could four powers go off in a single turn
  effect-order: |
    deux effets en même temps
    dans quel ordre on applique les effets
    ma carte fait deux combos d'un coup
    qui choisit l'ordre des pouvoirs
    je fais le rénovateur ou le voleur en premier
    Sam dit que c'est la carte la plus ancienne qui agit d'abord
    je peux voir le résultat du premier avant de faire le second
    Ma zone réveille à la fois mon percepteur et mon magicien, je commence par lequel ?
    les deux pouvoirs sont simultanés ou l'un après l'autre
    l'ordre est imposé quand il y a plusieurs effets ?
    je veux faire le presti avant le voleur
    ordre des pouvoirs
    Ma zone complète à la fois le voleur et le rénovateur, lequel d'abord ?
    double combo
    Yann m'impose de commencer par la carte la plus ancienne
    on peut entamer un effet, faire l'autre, puis finir le premier ?
    qui décide de l'ordre de résolution
    triggers simultanés, y a une pile ?
    on résout de gauche à droite ou comme on veut
    je peux voir le résultat du premier avant de m'occuper du second
    Sébastien mélange ses deux effets, il prend ici, taxe là, et rend la carte à la fin
    je veux voler avant de lever l'impôt, j'ai le droit de choisir cet enchaînement
    priorité entre deux rôles activés ensemble
    Les victimes veulent décider dans quel ordre je fais mes deux coups
    séquencer deux capacités
    faut terminer complètement le premier pouvoir avant le deuxième ?
    ma pose fait partir deux affaires en même temps, je commence par quoi
    combo en chaîne dans quel ordre
    lequel passe avant, percepteur ou prestidigitateur, quand les deux partent
    voleur et magicien déjà posés, j'ajoute Voisins, je fais quoi en premier
    rénover puis voler ou voler puis rénover, c'est libre ?
    two effects at the same time
    what order do effects resolve in
    my card makes two combos at once
    who chooses the order of the powers
    do I do the renovator or the thief first
    can I start one effect, do the other, then finish the first
    Sam says the oldest card resolves first
    can I see how the first turns out before doing the second
    My zone wakes both my collector and my magician, which do I start with?
    are both powers simultaneous or one after the other
    is the sequence fixed when there are several effects
    I want to do the conjurer before the thief
    two combos at once which first
    do i choose the order
    Ruby says the older card has to resolve first
    can i do half of one power, then the other, then finish the first
    simultaneous triggers resolution order
    Can I swap first and demolish second or must it be left to right?
    who decides the sequence when two things go off
    is it fifo or lifo
    Both my little people got switched on together. Whom do I attend to first?
    can the victims pick which of my effects lands first
    two efects order
    do they happen at the same time or one after another
    I'd like to pay the tax first to free up room, then do the steal. Can I sequence it that way?
    can i interleave my effects
    may I see how the first one turns out before starting on the second
    Laying this map wakes up my robber and my wizard together, and Ivy wants to dictate the running order
    thief and conjurer both live off my new zone, can i rob a card then trade it away
    Must I announce the order of both up front?
    Hal stopped mid-tax to do his demolition and then came back to draw
    chain of two abilities, active player orders?
    je peux faire le rénovateur d'abord et le voleur ensuite ?
    j'ai le droit de commencer par le percepteur avant le presti ?
    c'est bien moi qui décide quel effet passe en premier ?
    faut suivre l'ordre dans lequel les cartes ont été posées ?
    may I do the steal after the tax rather than before
  same-target: |
    je peux viser deux joueurs différents avec mes deux effets
    Aline m'a attaqué deux fois avec une seule carte posée, c'est réglo ?
    can my two effects hit two different players
    Kofi hit us twice off a single card and we're not convinced
    je peux voler deux fois le même joueur avec mes deux effets ?
    mes deux effets doivent viser la même personne ?
    can both steals hit the same player
    must my two effects go on different people
  unsorted: |
    il enchaîne deux vols avec une seule carte
    Ma troisième carte se marie avec chacune des deux autres, comment procède-t-on ?
    faire d'une pierre deux coups avec une pose
    ça stack ?
    coup double, c'est prévu par la règle ?
    he chained two steals off a single card
    2 powers 1 card
    double whammy legal?
    two birds one stone, third card completes two pairs

effects-mandatory:
  decline-effect: |
    les effets sont obligatoires ?
    je suis obligé d'utiliser le pouvoir
    je peux refuser l'effet
    on peut renoncer à un combo
    j'ai pas envie de voler ma fille, je peux ne pas le faire
    effet facultatif ou pas
    poser la carte sans appliquer son effet
    l'effet me désavantage, je peux l'ignorer ?
    je veux juste la couleur, pas le pouvoir
    Max a fait un couple mais ne veut pas s'en servir
    je dois vraiment détruire une carte avec le rénovateur
    je peux zapper l'échange du presti
    obligé de prendre une carte avec le fouineur même si rien ne m'intéresse
    règle maison pour rendre les effets optionnels
    je peux passer l'effet
    on a le choix d'activer ou non
    je peux faire grâce et ne taxer personne
    forcé de faire le voyant ?
    Mon combo ferait pleurer le petit, j'ai le droit de m'abstenir ?
    elle dit que je n'ai pas le choix, je dois faire l'effet
    si ça peut marcher c'est forcément appliqué ?
    on peut dire non merci à son propre pouvoir
    je préfère ne rien voler
    j'ai deux effets, je peux en laisser tomber un
    ça m'arrange pas d'échanger, je suis tenu de le faire ?
    effects=optional ça fait quoi
    le pouvoir est automatique ou c'est si je veux
    il complète son couple puis annonce qu'il ne fait rien
    je peux refuser d'utiliser mon pouvoir
    Je n'ai pas envie de voler ma petite-fille, puis-je m'en dispenser ?
    Damien forme son couple et dit « non merci » pour l'effet
    pouvoirs facultatifs
    chui obligé de faire le combo ?
    je pose juste pour la couleur, l'effet m'intéresse pas
    may ou must
    option optional
    Le percepteur m'arrange pas du tout là, je peux faire comme s'il n'était pas là ?
    renoncer à une capacité qui pourrait marcher
    On voudrait jouer avec des effets au choix, c'est une variante prévue ?
    Mon frère me force à appliquer le rénovateur alors que je veux être gentil
    zapper l'effet volontairement
    par défaut on doit appliquer ou on peut ignorer
    Lisa épargne son amoureux en n'activant pas son voleur
    règle maison effects
    je suis-tu obligé de faire le pouvoir si ça me tente pas
    est ce que je suis forcé de fouiller si rien me plaît dans la défausse
    décliner le tour du magicien
    effet obligatoir ou pa
    ça me dessert, je peux passer l'effet ?
    faire grâce à tout le monde au lieu d'attaquer
    j'ai pas envie de piocher avec mon voyant, je peux m'abstenir
    Raphaël dit qu'un pouvoir c'est un droit, pas un devoir
    trigger forcé même s'il est mauvais pour moi ?
    je veux pas être méchante avec ma carte, je dois quand même ?
    peut-on laisser tomber un effet applicable
    mandatory ça veut dire quoi dans les réglages
    jouer pacifiste sans jamais déclencher, c'est légal ?
    Sur mes deux effets je voudrais en ignorer un exprès
    dans la variante souple on peut sauter le pouvoir ?
    La table exige que j'aille au bout de mon combo contre mon gré
    l'activation est automatique ou à ma discrétion
    le magicien risque de me coûter du temps pour rien, je peux dire que je m'en sers pas ?
    Mon rénovateur ferait pleurer le petit, je peux fermer les yeux ?
    voler me remplirait la main et je veux pas, j'ai le choix ?
    Chez Annick on laisse chacun libre d'activer ou non, c'est officiel ?
    faire exprès de pas taxer
    are effects mandatory
    do I have to use the power
    can I decline the effect
    can I skip a combo
    I don't want to rob my daughter, can I just not
    are abilities optional
    lay the card without applying its effect
    the effect hurts me, may I ignore it
    I only want the colour, not the power
    Max made a pair but refuses to use it
    must I really destroy something with the renovator
    can I opt out of the conjurer swap
    forced to take a card with the snoop even if I want none
    house rule to make effects optional
    can I pass on the effect
    is triggering a choice
    can I be nice and not tax anyone
    is the seer compulsory
    My combo would make the little one cry, may I hold back?
    she says I have no choice and must do the effect
    if it can work does it always have to be applied
    can I say no thanks to my own power
    I'd prefer not to steal anything
    I have two effects, can I drop one
    swapping doesn't suit me, am I bound to
    what does effects=optional do
    is the ability automatic or only if I want
    she completes her pair and then says she'll leave it
    are effects optional
    I don't want to rob my own daughter, can I let her off?
    may or must
    Can I lay it just for the colour and ignore what it does?
    Stu made a combo and said "nah, won't bother"
    decline trigger
    is there a house rule to make abilities voluntary
    I like my hand as it is. Am I obliged to go through with the swap?
    can i say no thanks to the seer
    forced effects?
    Must one be beastly and knock out a card when one would rather not?
    Everyone's telling me I HAVE to steal
    opt out of ability
    i dont want to be mean to my friend do i have to do the thing
    Can I waive the tax?
    manditory or not
    There's only junk in the discards, can I refuse the snoop's pick-up?
    what changes if we set effects to optional
    Imogen conveniently chooses not to apply powers that would hurt her
    can i skip an effect that works but doesn't suit me
    is mercy allowed when my pair goes off
    by default are you made to carry out the action on the card
    we'd like the kids to be able to pass on attacks, is there a switch
    do i gotta use the ability
    Can I forfeit the ability on purpose?
    is it compulsory to resolve a couple
    Lars wants to play a peaceful game and never fire his combos
    the renovation would only help my rival, can i leave it undone
    take it or leave it on powers?
    Pairing these would wreck Nan's row and she'll cry. Can I pair them and leave it be?
    Can I forgo the theft as a kindness?
    is "you may" implied on these cards
    Val refuses to do her magic trick as she might lose her joker
    can we agree that nobody's forced to use a power
    the app won't let me skip my renovator though i don't want it
    is it against the rules to just not attack
    je peux laisser tomber le vol ?
    j'ai pas envie de me fâcher, je peux ne rien prendre ?
    elle est obligée de voler ?
    je peux piocher à la place de faire mon effet ?
    does he have to steal
    can I draw instead of using my effect
    je suis forcé de ramasser une carte avec mon fouineur ?
    on peut poser le voyant en rôle sans piocher ?
    je peux ne pas faire payer mon percepteur ?
    must I take a card with my snoop

no-target:
  lay-for-nothing: |
    a-t-on le droit de poser un couple qui ne fera rien
    j'ai le droit de former un couple qui ne touchera personne ?
    may I lay a pair that will do nothing
    is it legal to make a couple that will do nothing
  save-effect: |
    aucune cible possible
    l'effet ne peut pas s'appliquer, il se passe quoi
    il n'y a personne dans la zone, l'effet est perdu ?
    je peux reporter un effet impossible à plus tard
    le combo tombe à l'eau, j'ai une compensation ?
    l'effet attend qu'une cible apparaisse ?
    mes deux effets sont inapplicables, mon tour est fini ?
    pouvoir dans le vide
    pas de victime valable, je rejoue ?
    effet perdu
    mon pouvoir ne sert à rien pour l'instant, je le mets de côté ?
    s'il n'y a rien à prendre je pioche à la place ?
    il veut utiliser maintenant l'effet qui avait raté au tour d'avant
    impossible d'appliquer mon combo
    ça ne touche personne, tant pis ?
    le vol ne peut pas se faire, il est perdu ou remis à plus tard
    l'appli a sauté mon effet
    effet impossible à appliquer
    le pouvoir tombe à l'eau, j'ai une compensation ?
    ya personne a viser
    ça fizzle ?
    pourquoi le jeu affiche skip
    Amandine veut piocher à la place de son pouvoir qui n'a pas marché
    coup dans le vide
    si ça peut pas se faire maintenant ça attend que quelqu'un pose une carte ?
    mon pouvoir il marche sur personne c'est nul
    pas de cible valide on fait quoi
    l'effet est gaspillé ou reporté quand il est irréalisable
    On doit annuler la pose si le pouvoir ne peut pas s'exécuter ?
    pouvoir sans victime
    Joël réclame un avoir pour son vol raté faute de butin
    les effets en attente sont tous bloqués, on passe au suivant ?
    Qu'advient-il d'un pouvoir qui ne trouve pas preneur ?
    capacité qui whiff
    mon attaque vise une zone sans aucune carte, tant pis pour moi ?
    effet inaplicable
    Mon pouvoir n'a rien pu faire, Ivan dit que je rejoue
    ma capacité est injouable là, je la saute et c'est tout ?
    un effet qui a foiré faute de cible revient au prochain tour ?
    no valid target
    the effect can't be applied, what happens
    there is no one in the zone, is the effect lost
    can I postpone an impossible effect until later
    the combo fizzles, do I get anything instead
    does the effect wait until a target appears
    neither of my effects is possible, is my turn over
    power whiffs
    no legal victim, do I go again
    wasted effect
    my power is no use right now, can I bank it
    if there's nothing to take do I draw instead
    he wants to use now the effect that failed last turn
    can't carry out my combo
    it hits no one, tough luck?
    the steal can't happen, is it lost or delayed
    the tracker dropped my effect
    effect has nothing to act on
    effect fizzles?
    what if the power can't do anything
    Do I get compensation when my ability whiffs?
    can i bank an effect that didn't work
    Neither of my two effects is possible. Is my go just over?
    why did the app say skip
    My thief came up dry. Can I draw a card instead?
    it didnt work cos nobody had any cards do i get another go
    dud combo
    Does an impossible effect wait around until someone lays a card?
    rain check on a power that couldn't be used?
    fired a blank, what now
    why was my effect lost
    Ahmed says if it can't be carried out I must take the card back
    zone has no one in it so where does the effect go
    what happens to the waiting effects if none can apply
    is there a penalty if I can't carry out the ability
    Swing and a miss on my combo, do I just end there?
    if one of my powers is a dead letter do i just drop it
    do i get an IOU when there's nothing to take
    combo went pfft, nobody eligible
    use it or lose it when it can't be done?
    je peux attendre que quelqu'un pose une carte pour faire mon vol ?
    can I hold on to my steal until there is something to take
    il peut garder son rénovateur pour le tour suivant ?
    does she get to save her thief for next turn
  waste-effect: |
    je prends l'effet qui ne marche pas en premier, il est définitivement fichu ?
    can i deliberately take the impossible effect first so it's lost
    je peux jouer d'abord l'effet impossible pour m'en débarrasser ?
    mon fouineur n'a rien à prendre, je peux le passer en premier puis faire le rénovateur ?
    j'ai le droit de choisir l'ordre pour qu'un effet soit perdu ?
    un effet impossible maintenant peut attendre que l'autre effet le rende possible ?
    may I order my effects so that one of them is wasted
    can I resolve the one that cannot work first to dodge it
  outside-zone: |
    je peux viser une autre zone s'il n'y a rien à prendre
    Cédric veut taper hors zone puisque dans la zone il n'y a rien à prendre
    can I aim at another zone if there's nothing to take
    Bridget's combo had nothing to hit so she wants to aim outside the zone instead
    can i redirect a wasted swap to somebody else
  distant-at-three: |
    rénovateur sur éloignés à trois, donc personne, on fait quoi
    rénovateur avec éloignés à trois, l'effet part aux oubliettes ?
    renovator on distant with three, so nobody, what then
  room: |
    main pleine, mon fouineur est gaspillé ?
    full hand so is my snoop wasted
  bare-zone: |
    personne n'a de carte à voler
    mon rénovateur vise des quartiers vides
    voleur sur un joueur qui n'a rien posé
    rien à détruire chez mes voisins
    aucun joueur visé n'a de quartier
    Je déclenche un vol mais tous les quartiers de la zone sont vides
    le premier effet a enlevé la seule carte, le second n'a plus de cible
    Mon voleur part mais personne dans la zone n'a rien posé
    Le rénovateur n'a rien à démolir, que se passe-t-il ?
    Mon cambrioleur ne trouve que des quartiers déserts
    Mon combo fait patate, y a rien à prendre nulle part
    le premier effet a pris la seule carte à portée, le deuxième n'a plus rien
    rien a voler
    voleur sur Gauche mais mon voisin n'a encore rien étalé, je fais quoi du pouvoir
    nobody has a card to steal
    my renovator points at empty districts
    thief on a player who has nothing down
    nothing to destroy on my neighbours' boards
    I trigger a steal but every district in the zone is empty
    the first effect removed the only card so the second has no target
    nobody to steal from what happens
    My renovator went off but everyone in range has an empty table
    The burglar turned up and the houses were all empty
    nothing in reach to demolish, does it carry over
    Got my thief going on the first lap but the person to my left hasn't laid a thing
    Robber's triggered, but all the districts he can reach are bare. Then what?
  target: |
    personne dans la zone n'a de cartes en main pour le presti
    le joueur de gauche n'a aucune carte, mon magicien fait quoi
    tous ceux que mon magicien peut atteindre ont la main vide
    le magicien arrive et personne n'a de carte en main, chou blanc ?
    nobody in the zone holds cards for the conjurer
    the player on my left has no cards, what does my magician do
    Everyone I could swap with is holding nothing, so what becomes of the trick?
  elsewhere: |
    fouineur mais la défausse est vide
    j'ai posé le fouineur et la défausse est vide
    fouiller une poubelle vide ça donne quoi
    snoop but the discard pile is empty
    snoop but the discard is empty, is it wasted
    I played the rummager and there's no rubbish yet. Can I use him once there is?
  unsorted: |
    no targit

target:
  outside-zone: |
    je peux viser quelqu'un hors de la zone
    cibler qqn hors de la zone
    can I aim at someone outside the zone
    can i choose somebody outside the zone
    je peux voler quelqu'un qui n'est pas dans ma zone ?
    mon voleur peut aller chez n'importe qui ?
    personne n'a rien dans la zone, je peux viser ailleurs ?
    can my renovator hit a player who isn't in the zone
    can my thief rob anybody at the table
    Paul n'est pas dans la zone mais c'est lui qui va gagner, je peux le viser quand même ?
    avec Gauche je peux voler celui de droite ?
    mon rénovateur sur Voisins peut toucher celui d'en face ?
    with Right can I rob the player on my left
  choose-target: |
    qui choisit la cible
    il y a deux joueurs dans la zone, je prends lequel
    on peut choisir exprès un joueur qui n'a rien pour ne pas faire l'effet
    je peux attaquer toujours la même personne
    c'est moi qui désigne la victime ou c'est le plus proche
    comment on décide sur qui tombe le pouvoir
    parmi les joueurs de la zone j'ai le libre choix ?
    faut viser celui qui mène
    pourquoi c'est toujours moi qu'on vise
    l'un a des cartes et l'autre non, je suis obligé de prendre celui qui en a ?
    qui je vise
    qui choisit la victime
    ya 2 joueurs ds la zone jprend lekel
    choix de la cible
    on tire au sort celui qui subit ?
    Laura vise exprès celui qui n'a rien pour ne faire de mal à personne alors qu'un autre a des cartes
    mon frère m'attaque toujours moi alors qu'il pourrait prendre papa
    Dois-je désigner la personne la plus proche parmi celles concernées ?
    les adversaires peuvent décider entre eux qui prend le coup ?
    sur qui ça tombe quand y a plusieurs possibilités
    je suis obligé de viser celui qui mène ?
    un des deux n'a rien devant lui, je suis forcé de prendre l'autre ?
    c'est moi qui décide qui mange la claque ?
    je peux viser deux fois de suite la même personne
    comment on désigne l'adversaire touché
    je dois choisir quelqu'un sur qui ça fonctionne vraiment ?
    avec éloignés à six j'ai trois candidats, qui tranche
    Prisca veut qu'on vote pour savoir qui subit mon magicien
    who picks the target
    two players are in the zone, which one do I hit
    can I deliberately choose a player with nothing so it misses
    can I keep attacking the same person
    do I name the victim or is it the nearest
    how do we decide who the power lands on
    do I have a free choice among the players in the zone
    do I have to go for the leader
    one has cards and the other doesn't, must I pick the one who has
    who do i aim at
    Two people are in range of my thief. Who decides which gets robbed?
    pick victim
    Do I have to go for whoever's leading?
    Is the victim picked at random or by me?
    Can I point it at someone with nothing so that it does no harm, when another player does have cards?
    Rory picks on me every time. Can he keep choosing the same person?
    can the table vote on who gets hit
    who cops it when there's a few to choose from
    Must it be the nearest person of those indicated?
    do i get to say who
    one of the two has an empty board, am i stuck hitting the other one
    Three of them are far away, and Otis wants to roll a die for who gets it
    is it up to the attacker who suffers
    i want to get Daddy not Mummy can i choose
  defend: |
    il me vole, je peux dire non ?
    Léa me vole une carte, je peux refuser ?
    Tom steals from me, can I refuse
    la cible peut refuser d'être visée
    la personne désignée peut refuser d'être la cible ?
    Can the person I picked refuse and point at someone else?
    je peux jouer une carte pour contrer son voleur ?
    un joueur peut refuser de se faire voler ?
    ma carte est protégée parce qu'elle fait partie d'un couple ?
    can I refuse to be robbed
  compensation: |
    quand on se fait voler une carte on en tire une autre pour compenser ?
    la victime du rénovateur a droit à une carte de remplacement ?
    il m'a détruit ma bleue, je pioche en échange ?
    après avoir payé le percepteur je reprends une carte ?
    on est dédommagé quand on perd une carte ?
    celui qu'on vole reçoit quelque chose ?
    je me suis fait prendre ma verte, j'ai droit à un tour de plus ?
    do I draw a new card when one of mine is stolen
    does the renovator's victim get a replacement
    is there any compensation for losing a card to an effect
    after paying the tax do we each draw one back
  whose-seat: |
    la zone se lit depuis ma place ou depuis celle de la victime ?
    si je vole une carte Gauche, c'est ma gauche ou celle de l'ancien propriétaire ?
    are zones counted from the player who lays the card
  one-card: |
    avec tout le monde je vole une carte à chacun ?
    voleur et voisins, je vole les deux ou un seul
    le rénovateur détruit chez tous les joueurs de la zone ?
    combien de joueurs sont touchés par un effet
    Ma zone couvre Paul et Léa, les deux y passent ?
    il veut rénover chez tout le monde d'un coup
    rénovateur sur gauche à six : les deux joueurs ou un au choix
    l'effet touche un seul joueur ou toute la zone
    Quentin vole une carte à chacun de ses deux voisins avec un seul couple
    Mon rénovateur en tout le monde casse une carte chez chacun ?
    monocible ou AoE
    combien de personnes je peux attaquer avec un effet
    trois joueurs sont dans le dessin, ils y passent tous ?
    voleur sur voisins, je prends chez les deux ou je choisis
    le pouvoir arrose tout le secteur ou une seule tête
    does the effect hit one player or the whole zone
    with everyone do I steal a card from each
    does the renovator wreck every player in the zone
    how many players does an effect affect
    My zone covers Paul and Leah, do they both get it?
    he wants to renovate everybody at once
    renovator on left with six: both players or one of my choice
    does it hit everyone in the zone or just one
    Gemma used one renovator to smash a card from each of us
    single target or aoe
    can i split the effect between two opponents
    how many people does one attack land on
    Dylan's robber has the everybody zone and he's helping himself to one from each of us
    builder with neighbours: both of them lose a card or i pick one?
    Both my neighbours have juicy cards. Can the thief have a go at each?
    does the renovator hit a whole side of the table
    je prends une carte à chacun de mes deux voisins, ça passe ?
    elle peut voler deux cartes d'un coup ?
    je peux lui prendre ses deux bleues avec un seul voleur ?
    le rénovateur enlève une carte à chaque joueur de la zone ?
    can she steal both of his cards
    do I take one from each neighbour with a single thief
    je prends le 4 et le 11 à Paul d'un coup ?
    je vole le 7 à Tom et le 13 à Léa, c'est possible ?
    avec Tout le monde je prends une carte à chacun ?
    mon rénovateur peut enlever ses deux rouges ?
    can I take both the 9 and the 10
    may I steal from Tom and from Ann with one effect
  self: |
    je peux me viser moi-même
    je peux voler ma propre carte
    le rénovateur sur mon propre quartier c'est permis
    mon effet peut se retourner contre moi
    Zoé se vole elle-même pour libérer une place
    je peux me servir du voleur pour reprendre une de mes cartes
    un rôle peut toucher celui qui le joue ?
    je peux détruire ma propre carte pour faire de la place
    je peux me cibler moi-même
    auto-vol possible pour récupérer ma carte ?
    retourner mon pouvoir contre moi
    self target autorisé
    Gilles utilise son démolisseur sur sa propre carte pour faire de la place, c'est permis ?
    Nathalie dit qu'on ne peut jamais être sa propre victime
    friendly fire sur mon propre quartier
    je peux reprendre ma propre carte posée avec un voleur tout le monde ?
    can I target myself
    can I steal my own card
    may I use the renovator on my own district
    can my effect backfire on me
    Zoe robs herself to free a slot
    can I use the thief to take back one of my own cards
    can a role hit the player who laid it
    can I wreck my own card to make room
    can i steal my own card back into my hand
    self targeting rules
    can i renovate my own district with a combo
    friendly fire?
    am i allowed to do it to me
    Wendy says you can never be your own victim
    If I'm in the zone, can my thief be turned on me?
    I'd love to use my own demolition man to clear the dud from my own row
    can i use the robber to bounce my own card and replay it
    je peux me voler la carte que je viens de poser ?
    mon rénovateur peut se détruire lui-même ?
    avec Voisins je peux viser mon propre quartier ?
    can the thief steal the zone card I have just laid
    avec Tout le monde mon voleur peut prendre chez moi ?
    j'ai le droit de me rénover moi-même avec Soi et vis-à-vis ?
    je peux utiliser mon vol sur une de mes propres cartes ?
    je peux défausser ma propre carte avec mon rénovateur et Tout le monde ?
    with Everyone can my thief take one of my own cards
  forced: |
    je suis le seul à avoir des cartes dans la zone, je dois me détruire une carte ?
    obligé de m'auto cibler ?
    seul mon quartier est atteignable, je me fais mal tout seul ?
    Je suis le seul de la zone à avoir des cartes posées, je dois vraiment démolir chez moi ?
    me piquer une carte à moi-même c'est absurde mais obligatoire s'il n'y a que moi ?
    Rénovateur et vis-à-vis, l'autre n'a rien posé, ça me retombe dessus ?
    me tirer une balle dans le pied, la règle peut m'y forcer ?
    only I have cards in the zone, must I destroy one of mine
    am I forced to self target
    only my district is in reach, do I hurt myself
    only my own cards are in reach, must I wreck one
    Nobody else has laid anything and the zone covers me. Do I really rob myself?
    i boxed myself in and the only legal victim is me
    je suis le seul à avoir des cartes posées, mon voleur m'oblige à me voler ?
    obligé de défausser ma propre carte avec le rénovateur ?
    I'm the only one with cards in the zone, do I have to renovate myself
    la zone ne couvre que moi et un quartier vide, je dois me prendre une carte ?
    les autres n'ont rien posé, mon rénovateur Tout le monde me vise forcément ?
    am I forced to steal from myself when nobody else has a card down
  who-pays: |
    quel rôle frappe tous les joueurs de la zone à la fois
    which roles affect the whole group and which just one person
    is the collector the only one that hits several players
  laid-cards: |
    le presti échange avec chaque joueur de la zone ?
    magicien avec éloignés, un seul échange ou un par joueur
    Le magicien échange avec tous ceux du schéma ou avec un seul ?
    does the conjurer swap with each player in the zone
    conjurer with distant, one swap or one per player
    Conjurer with three people in the zone, do I swap with all of them?
  unsorted: |
    sur qui s'applique l'effet
    siblage
    à quoi sert la zone, c'est pour dire qui je peux embêter ?
    who does the effect apply to
    choosing a traget
    Am I meant to name the person before I pick the card?

zoneless:
  at-once: |
    le voyant a besoin d'une zone ?
    le fouineur marche sans zone
    quels rôles n'ont pas besoin de zone
    fouineur en première carte, il agit direct ?
    faut un couple pour le voyant
    quand est-ce que le voyant se déclenche
    y a des rôles qui marchent tout seuls
    Il a utilisé son fouineur sans faire de combo
    quartier vide, mon fouineur fonctionne quand même
    quelles cartes agissent dès la pose sans paire
    Elle n'a qu'un fouineur devant elle et elle fouille déjà la défausse, c'est normal ?
    pourquoi le voyant agit sans paire et pas le voleur
    le fouineur doit attendre sa deuxième carte ?
    les exceptions à la règle du couple
    rôles autonomes
    rôles sans zone
    le fouineur a besoin d'une zone ?
    voyant effet immédiat sans couple ?
    Arnaud fouille la défausse dès sa première carte posée, sans rien à côté
    quels persos marchent tout seuls
    pk le voyant a pas besoin de combo
    lesquels s'activent sans partenaire
    exception à la règle du couple
    Mon oncle me refuse la voyante parce que mon quartier était vide
    le fouineur se déclenche quand exactement
    Pourquoi Lucas a eu son pouvoir avec une seule carte et pas moi avec mon voleur ?
    etb direct pour fouineur et voyant ?
    le médium marche-tu tout seul
    fouineur solo
    Est-il exact que deux des personnages se passent de zone ?
    j'attends d'avoir un schéma pour sortir ma boule de cristal ou c'est inutile
    cartes à effet instantané sans paire
    voyan sans zonne
    ceux qui ne visent personne ont quand même besoin d'être mariés ?
    premier tour, rien devant moi, je sors la voyante, elle marche ?
    c'est vrai que certains pouvoirs partent avec une carte unique
    pas besoin de binôme pour le devin ?
    does the seer need a zone
    does the snoop work without a zone
    which roles don't need a zone
    snoop as my first card, does it act right away
    is a pair required for the seer
    when does the seer trigger
    do any roles work on their own
    He used his snoop without making a combo
    empty district, does my snoop still go off
    which cards act as soon as they are laid, with no partner
    She only has a snoop down and she's already in the discards, is that right?
    why does the seer act without a pair when the thief doesn't
    does the snoop have to wait for a second card
    exceptions to the pair rule
    which roles act alone
    snoop without zone
    which roles work on their own
    Jade's first card of the game was the fortune teller and she used it right away
    standalone roles
    Why does his bin-diver work alone when my thief needs a partner?
    are there powers that don't need a combo
    Clive is waiting for a diagram card before using his psychic. Need he?
    when does the crystal ball lady activate
    which characters go off the moment they're laid
    no zone needed?
    Mina says the nosy one is useless until it's coupled
    the two cards that don't attack anybody, do they need a pair
    solo trigger snoop
    can the rummaging one work with an empty district
    exceptions to needing a couple
    does snop need a partner card
    My granddaughter says two of the characters need no map. Which?
    instant roles vs paired roles
    Petra dropped the bin raider on an empty table and took a discard just like that
    Dad won't let me use my fortune teller till I have an arrow card
    is it true the snoop skips the whole pairing business
    do the card-getting characters fire on entry
    le voyant posé en rôle marche direct même sans zone ?
  again: |
    je pose une zone après mon voyant, il se redéclenche ?
    le fouineur rejoue à chaque nouvelle zone
    la zone sert à quelque chose pour le fouineur
    j'ai deux zones et je pose un voyant, il marche deux fois ?
    voyant plus gauche ça fait quoi
    le voyant s'active une seule fois ?
    mon voyant est là depuis deux tours, j'ajoute voisins, je repioche deux cartes ?
    le voyant marche à tous les tours ?
    fouineur + zone = deuxième fouille ?
    fouineur avec tout le monde, chacun récupère une carte ?
    voyant avec droite, les joueurs de droite sont concernés ?
    Mon voyant est déjà là, j'ajoute une zone, je retire deux cartes ?
    fouineur + voisins ça fait quoi de plus
    Émilie relance son fouineur chaque fois qu'elle met un nouveau schéma
    Je pose le voyant à côté de deux zones, il agit deux fois ?
    la zone a une importance pour celui qui fouille les poubelles ?
    une zone arrivée après réveille le chiffonnier ?
    voyant et tout le monde, chacun pioche deux cartes ?
    le fouineur ne sert qu'une fois, à la pose ?
    Mon fouineur avec « gauche », ça concerne mon voisin ou la zone est ignorée ?
    j'ai un voyant en rôle depuis tout à l'heure, il fait couple avec ma nouvelle zone ?
    Odette a une zone Droite et pose son fouineur, elle fouille chez son voisin de droite ou la zone ne compte pas ?
    mon fouineur traîne depuis trois tours, si je lui colle une zone il repart ?
    I lay a zone after my seer, does it trigger again
    does the snoop repeat with each new zone
    does the zone matter at all for the snoop
    I have two zones and lay a seer, does it work twice
    seer plus left, what does that do
    does the seer only fire once
    my seer has been out two turns, I add neighbours, do I draw two again
    does the seer work every turn
    snoop + zone = second dig?
    snoop with everyone, does each player get a card
    seer with right, are the players on my right involved
    I added a zone next to my old snoop. Do I get another dig?
    does the seer fire again when i pair it
    seer with two zones already down, does it go twice
    do snoop and seer care about left or right
    does the snooper trigger each time a new zone arrives
    is the seer once only
    seer + everyone zone, does that do anything extra
    I laid the clairvoyant three goes ago. Can I milk it with a Neighbours card now?
    Is a zone wasted next to the oracle?
    does a seer already on the table count as half a combo
    Rafi laid a zone beside his old psychic and helped himself to two more cards
    mon fouineur posé refait effet quand j'ajoute une zone ?
    si je pose une zone, mon voyant et mon voleur partent tous les deux ?
  as-zone: |
    voyant posé côté zone, j'ai l'effet ?
    j'utilise le côté zone de mon fouineur, je récupère une carte quand même ?
    voyant posé côté zone, j'ai quand même la vision ?
    seer laid zone side, do I get the effect
    I use my snoop card as a zone, do I still fetch a card
    la carte voyant que je viens de poser en zone me fait aussi piocher deux cartes ?
    le fouineur joué côté zone me laisse prendre dans la défausse ?
    je mets le voyant en zone pour mon voleur, j'ai les deux effets ?
    I laid the seer card as a zone, do I draw two as well
    does a snoop played for its zone let me dig in the discards
    le 8 posé en zone me fait quand même piocher deux cartes ?
  unsorted: |
    le fouineur et le voyant visent qui
    la zone imprimée sur le voyant sert à quoi
    faut viser quelqu'un avec le voyant ?
    who do the snoop and the seer target
    what is the zone printed on the seer for
    who do i aim the seer at, theres no zone
    does the scavenger need anyone in range

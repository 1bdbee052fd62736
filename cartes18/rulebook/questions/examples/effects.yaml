couple:
  fr: |
    comment marche un combo
    quand est-ce qu'un effet se déclenche
    comment activer un pouvoir
    mon voleur agit à chaque tour ?
    le combo reste en place, je le réutilise au tour suivant ?
    l'effet est permanent ou une seule fois
    une carte seule peut utiliser son propre rôle avec sa propre zone
    je pose un voleur tout seul, il se passe quelque chose ?
    le rénovateur a besoin d'une zone pour agir ?
    faut poser le rôle avant la zone ou l'inverse
    ma première carte posée fait un effet ?
    mon rôle peut se combiner avec la zone d'un autre joueur
    une carte en main peut compléter le couple ?
    si une carte du couple est retirée l'effet continue ?
    Hélène relance son percepteur à tous les tours sans rien poser
    j'avais déjà la zone, j'ajoute le rôle, ça part ?
    pourquoi mon percepteur n'a rien fait quand je l'ai posé
    les deux cartes doivent être posées à la suite ?
    le premier effet détruit ma zone, le second a lieu quand même ?
    un rôle déjà utilisé se redéclenche avec une nouvelle zone
    à quoi servent les rôles et les zones
    la couleur joue un rôle pour déclencher l'effet ?
    Il pose un magicien sans rien d'autre devant lui et veut déjà m'échanger une carte
    j'ai voleur et gauche depuis trois tours, je peux revoler ?
    qu'est-ce qui fait partir un pouvoir
    il me faut quoi pour que mon rénovateur serve
    la carte a un rôle et une zone dessus, ça suffit pas ?
    je peux activer mon combo sans poser de carte
    une zone toute seule ça fait quoi
    on m'a enlevé la moitié de ma paire, l'effet déjà fait est annulé ?
    les effets se jouent à la pose ou quand on veut
    je peux garder mon effet pour un meilleur moment
    si je recomplète le couple après un vol il remarche ?
    zone d'abord puis rôle ça fonctionne aussi
    mon percepteur taxe tant qu'il est sur la table ?
    comment fonctionnent les effets
    combo
    effets
    pouvoirs
    mon magicien est ma seule carte posée et il n'agit pas
    voleur sans zone
    un percepteur seul taxe qui ?
  en: |
    what is a couple
    how do combos work
    when does an effect trigger
    how do I activate a power
    does my thief act every turn
    the combo is still there, can I use it again next turn
    is the effect ongoing or a one off
    can a single card use its own role with its own zone
    I lay a thief by itself, does anything happen
    does the renovator need a zone to work
    does the role have to come before the zone
    does my very first card have an effect
    can my role pair with another player's zone
    can a card in my hand complete the pair
    if one card of the pair is removed does the effect still stand
    Helen fires her collector each round without laying anything
    I had the zone already and add the role, does it go off
    why did my collector do nothing when I laid it
    must the two cards be played on consecutive turns
    the first effect destroyed my zone card, does the second still happen
    does a used role trigger again with a new zone
    what are roles and zones for
    does colour matter for triggering a role
    He lays a magician with nothing else out and already wants to swap with me
    I've had thief and left for three turns, can I steal again
    what makes a power go off
    what do I need for my renovator to do anything
    the card has a role and a zone on it, isn't that enough
    can I use my combo without laying a card
    what does a zone do alone
    half my pair was taken, is the effect I already did undone
    do effects happen when laid or whenever I like
    can I hold my effect for a better moment
    if I rebuild the pair after a theft does it work again
    zone first then role, does that work too
    does my collector keep taxing while it stays on the table
    how do effects work
    combos
    effects
    powers
    my magician is my only card down and it isn't acting
    thief with no zone
    who does a lone collector tax
sides:
  fr: |
    poser en rôle ou en zone ça veut dire quoi
    pourquoi la carte a deux côtés
    quel bout doit être vers le centre
    je peux retourner une carte déjà posée
    changer mon rôle en zone après coup
    Il a fait pivoter sa carte en douce
    une carte posée en zone compte pour la couleur ?
    deux rôles ensemble ça fait un couple ?
    j'ai posé deux zones il se passe quoi
    une carte compte à la fois comme rôle et comme zone ?
    c'est moi qui choisis le côté
    comment savoir si sa carte est un rôle ou une zone
    la carte est à l'envers
    quel rôle va avec quelle zone
    c'est le rôle de l'ancienne carte ou de la nouvelle qui compte
    les deux côtés c'est dans la règle officielle ?
    variante forward backward crossed
    jouer sans sens de pose, en croisé
    je peux mettre mes trois cartes côté zone
    la carte volée, je peux la reposer dans l'autre sens
    faut-il un mélange de rôles et de zones pour gagner
    le haut ou le bas de la carte
    Je dois dire si c'est un rôle ou une zone en la posant ?
    mon voleur est posé côté zone, il peut encore voler ?
    elle tourne sa carte à chaque tour selon ce qui l'arrange
    tourner une carte ça compte comme une action ?
    j'ai un rôle et une zone, ma troisième carte s'associe avec quoi
    rôle sur rôle, rien ne se passe ?
    quelle moitié de la carte est active
    le texte doit être vers moi ou vers les autres
    mes trois vertes ne sont pas dans le même sens, c'est grave
    la règle maison couples, ça change quoi
    c'est quoi le mode avant, arrière ou croisé
    chez mes cousins les deux moitiés comptent
    quelles cartes vont ensemble pour faire la paire
    que des zones chez moi, aucun effet ?
    que des rôles dans mon quartier
    une carte récupérée garde son orientation ?
  en: |
    which way round do I lay my card
    what does as a role or as a zone mean
    why do cards have two ends
    which end points to the middle
    can I rotate a card that's already down
    switch my role into a zone afterwards
    He quietly spun his card around
    does a card laid as a zone still count for colour
    do two roles make a couple
    I laid two zones, what happens
    is a card both a role and a zone at the same time
    do I get to choose the side
    how can I tell if her card is a role or a zone
    the card is upside down
    which role goes with which zone
    is it the old card's role or the new card's that counts
    are two ended cards in the official rules
    forward backward crossed variants
    playing without ends
    can all three of my cards be zone side up
    can I replay a stolen card the other way up
    does orientation matter for winning
    top half or bottom half of the card
    Do I have to say role or zone as I put it down?
    my thief is lying zone end in, can it still steal
    she turns her card each round to whatever suits her
    is flipping a card an action
    I have one role and one zone, what does my third card pair with
    role on role, nothing happens?
    which half of the card is active
    should the text face me or the others
    my three greens aren't all the same way up, does it matter
    what does the couples house rule change
    what is the forward setting
    at my cousins' both halves count
    which cards go together to make a pair
    nothing but zones on my board, no effects?
    only roles in my district
    does a recovered card keep its orientation
two-effects:
  fr: |
    deux effets en même temps
    dans quel ordre on applique les effets
    ma carte fait deux combos d'un coup
    j'ai deux rôles et je pose une zone, les deux s'activent ?
    qui choisit l'ordre des pouvoirs
    deux voleurs et une zone, je vole deux cartes ?
    le même effet deux fois c'est possible
    je fais le rénovateur ou le voleur en premier
    faut choisir un seul des deux effets ?
    un rôle avec deux zones déjà posées il agit sur chacune ?
    les effets se cumulent ?
    Sam dit que c'est la carte la plus ancienne qui agit d'abord
    deux percepteurs déclenchés ensemble, on paie double ?
    combien d'effets une seule carte peut déclencher
    je peux voir le résultat du premier avant de faire le second
    ma troisième carte complète deux couples
    Ma zone réveille à la fois mon percepteur et mon magicien, je commence par lequel ?
    j'ai gauche et droite posées, mon rénovateur casse deux cartes ?
    je peux viser deux joueurs différents avec mes deux effets
    les deux pouvoirs sont simultanés ou l'un après l'autre
    il enchaîne deux vols avec une seule carte
    l'ordre est imposé quand il y a plusieurs effets ?
    je veux faire le presti avant le voleur
    deux rénos, deux destructions ?
    trois effets d'un coup c'est possible
  en: |
    two effects at the same time
    what order do effects resolve in
    my card makes two combos at once
    I have two roles and lay a zone, do both fire
    who chooses the order of the powers
    two thieves and one zone, is that two cards
    can the same effect happen twice
    do I do the renovator or the thief first
    do I have to pick only one of the two effects
    can I start one effect, do the other, then finish the first
    one role onto two existing zones, does it act on each
    do effects stack
    Sam says the oldest card resolves first
    two collectors triggered together, do we pay double
    how many effects can one card set off
    can I see how the first turns out before doing the second
    my third card completes two pairs
    My zone wakes both my collector and my magician, which do I start with?
    I have left and right down, does my renovator wreck two cards
    can my two effects hit two different players
    are both powers simultaneous or one after the other
    he chained two steals off a single card
    is the sequence fixed when there are several effects
    I want to do the conjurer before the thief
    two renos, two demolitions?
    can three effects go off together
effects-mandatory:
  fr: |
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
  en: |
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
no-target:
  fr: |
    aucune cible possible
    personne n'a de carte à voler
    l'effet ne peut pas s'appliquer, il se passe quoi
    mon rénovateur vise des quartiers vides
    il n'y a personne dans la zone, l'effet est perdu ?
    je peux reporter un effet impossible à plus tard
    fouineur mais la défausse est vide
    voleur sur un joueur qui n'a rien posé
    personne dans la zone n'a de cartes en main pour le presti
    je peux viser une autre zone s'il n'y a rien à prendre
    le combo tombe à l'eau, j'ai une compensation ?
    a-t-on le droit de poser un couple qui ne fera rien
    l'effet attend qu'une cible apparaisse ?
    mes deux effets sont inapplicables, mon tour est fini ?
    pouvoir dans le vide
    rien à détruire chez mes voisins
    pas de victime valable, je rejoue ?
    effet perdu
    aucun joueur visé n'a de quartier
    Je déclenche un vol mais tous les quartiers de la zone sont vides
    mon pouvoir ne sert à rien pour l'instant, je le mets de côté ?
    rénovateur sur éloignés à trois, donc personne, on fait quoi
    s'il n'y a rien à prendre je pioche à la place ?
    il veut utiliser maintenant l'effet qui avait raté au tour d'avant
    le joueur de gauche n'a aucune carte, mon magicien fait quoi
    impossible d'appliquer mon combo
    le premier effet a enlevé la seule carte, le second n'a plus de cible
    ça ne touche personne, tant pis ?
    le vol ne peut pas se faire, il est perdu ou remis à plus tard
    l'appli a sauté mon effet
    main pleine, mon fouineur est gaspillé ?
  en: |
    no valid target
    nobody has a card to steal
    the effect can't be applied, what happens
    my renovator points at empty districts
    there is no one in the zone, is the effect lost
    can I postpone an impossible effect until later
    snoop but the discard pile is empty
    thief on a player who has nothing down
    nobody in the zone holds cards for the conjurer
    can I aim at another zone if there's nothing to take
    the combo fizzles, do I get anything instead
    may I lay a pair that will do nothing
    does the effect wait until a target appears
    neither of my effects is possible, is my turn over
    power whiffs
    nothing to destroy on my neighbours' boards
    no legal victim, do I go again
    wasted effect
    I trigger a steal but every district in the zone is empty
    my power is no use right now, can I bank it
    renovator on distant with three, so nobody, what then
    if there's nothing to take do I draw instead
    he wants to use now the effect that failed last turn
    the player on my left has no cards, what does my magician do
    can't carry out my combo
    the first effect removed the only card so the second has no target
    it hits no one, tough luck?
    the steal can't happen, is it lost or delayed
    the tracker dropped my effect
    full hand so is my snoop wasted
    effect has nothing to act on
target:
  fr: |
    qui choisit la cible
    je peux me viser moi-même
    je peux voler ma propre carte
    le rénovateur sur mon propre quartier c'est permis
    il y a deux joueurs dans la zone, je prends lequel
    avec tout le monde je vole une carte à chacun ?
    je suis le seul à avoir des cartes dans la zone, je dois me détruire une carte ?
    je peux viser quelqu'un hors de la zone
    on peut choisir exprès un joueur qui n'a rien pour ne pas faire l'effet
    voleur et voisins, je vole les deux ou un seul
    le rénovateur détruit chez tous les joueurs de la zone ?
    je peux attaquer toujours la même personne
    c'est moi qui désigne la victime ou c'est le plus proche
    combien de joueurs sont touchés par un effet
    mon effet peut se retourner contre moi
    Zoé se vole elle-même pour libérer une place
    obligé de m'auto cibler ?
    comment on décide sur qui tombe le pouvoir
    la cible peut refuser d'être visée
    Ma zone couvre Paul et Léa, les deux y passent ?
    je peux me servir du voleur pour reprendre une de mes cartes
    il veut rénover chez tout le monde d'un coup
    parmi les joueurs de la zone j'ai le libre choix ?
    faut viser celui qui mène
    le presti échange avec chaque joueur de la zone ?
    seul mon quartier est atteignable, je me fais mal tout seul ?
    un rôle peut toucher celui qui le joue ?
    pourquoi c'est toujours moi qu'on vise
    je peux détruire ma propre carte pour faire de la place
    l'un a des cartes et l'autre non, je suis obligé de prendre celui qui en a ?
    sur qui s'applique l'effet
    rénovateur sur gauche à six : les deux joueurs ou un au choix
    magicien avec éloignés, un seul échange ou un par joueur
  en: |
    who picks the target
    does the effect hit one player or the whole zone
    can I target myself
    can I steal my own card
    may I use the renovator on my own district
    two players are in the zone, which one do I hit
    with everyone do I steal a card from each
    only I have cards in the zone, must I destroy one of mine
    can I aim at someone outside the zone
    can I deliberately choose a player with nothing so it misses
    does the renovator wreck every player in the zone
    can I keep attacking the same person
    do I name the victim or is it the nearest
    how many players does an effect affect
    can my effect backfire on me
    Zoe robs herself to free a slot
    am I forced to self target
    how do we decide who the power lands on
    My zone covers Paul and Leah, do they both get it?
    can I use the thief to take back one of my own cards
    he wants to renovate everybody at once
    do I have a free choice among the players in the zone
    do I have to go for the leader
    does the conjurer swap with each player in the zone
    only my district is in reach, do I hurt myself
    can a role hit the player who laid it
    can I wreck my own card to make room
    one has cards and the other doesn't, must I pick the one who has
    who does the effect apply to
    renovator on left with six: both players or one of my choice
    conjurer with distant, one swap or one per player
zoneless:
  fr: |
    le voyant a besoin d'une zone ?
    le fouineur marche sans zone
    quels rôles n'ont pas besoin de zone
    fouineur en première carte, il agit direct ?
    je pose une zone après mon voyant, il se redéclenche ?
    le fouineur rejoue à chaque nouvelle zone
    voyant posé côté zone, j'ai l'effet ?
    faut un couple pour le voyant
    la zone sert à quelque chose pour le fouineur
    j'ai deux zones et je pose un voyant, il marche deux fois ?
    quand est-ce que le voyant se déclenche
    le fouineur et le voyant visent qui
    y a des rôles qui marchent tout seuls
    Il a utilisé son fouineur sans faire de combo
    voyant plus gauche ça fait quoi
    le voyant s'active une seule fois ?
    quartier vide, mon fouineur fonctionne quand même
    quelles cartes agissent dès la pose sans paire
    Elle n'a qu'un fouineur devant elle et elle fouille déjà la défausse, c'est normal ?
    mon voyant est là depuis deux tours, j'ajoute voisins, je repioche deux cartes ?
    pourquoi le voyant agit sans paire et pas le voleur
    le fouineur doit attendre sa deuxième carte ?
    la zone imprimée sur le voyant sert à quoi
    j'utilise le côté zone de mon fouineur, je récupère une carte quand même ?
    le voyant marche à tous les tours ?
    fouineur + zone = deuxième fouille ?
    les exceptions à la règle du couple
    fouineur avec tout le monde, chacun récupère une carte ?
    voyant avec droite, les joueurs de droite sont concernés ?
    rôles autonomes
  en: |
    does the seer need a zone
    does the snoop work without a zone
    which roles don't need a zone
    snoop as my first card, does it act right away
    I lay a zone after my seer, does it trigger again
    does the snoop repeat with each new zone
    seer laid zone side, do I get the effect
    is a pair required for the seer
    does the zone matter at all for the snoop
    I have two zones and lay a seer, does it work twice
    when does the seer trigger
    who do the snoop and the seer target
    do any roles work on their own
    He used his snoop without making a combo
    seer plus left, what does that do
    does the seer only fire once
    empty district, does my snoop still go off
    which cards act as soon as they are laid, with no partner
    She only has a snoop down and she's already in the discards, is that right?
    my seer has been out two turns, I add neighbours, do I draw two again
    why does the seer act without a pair when the thief doesn't
    does the snoop have to wait for a second card
    what is the zone printed on the seer for
    I use my snoop card as a zone, do I still fetch a card
    does the seer work every turn
    snoop + zone = second dig?
    exceptions to the pair rule
    snoop with everyone, does each player get a card
    seer with right, are the players on my right involved
    which roles act alone

# Model-written and model-labelled: questions by article, then by the ruling that settles them.
turn:
  whole-article: |
    comment se déroule un tour
    je comprends rien
    j'ai rien compris au jeu
    que faire ?
    I don't get it
    qu'est-ce que je fais à mon tour
    quelles sont les actions possibles
    c à moi jfais quoi
    comment on joue
    on a le choix entre quoi et quoi
    explique-moi un tour de jeu
    règles
    c'est quoi les règles
    aide
    c'est à moi je fais quoi
    c koi les choix kan c mon tour
    comment on joue en deux mots
    tour de jeu resumé
    Lorsque vient mon tour, quelles possibilités s'offrent à moi ?
    how does a turn work
    what are my options on a turn
    its my turn now what
    how do you play
    what do I get to choose between
    walk me through a turn
    rules
    what are the rules
    help
    what are my options each turn
    turn structure
    It's me now and I've no idea what I'm meant to do
    wat do i do wen its my go
    give me the basic flow of a round
    Could you remind an old lady of the three choices?
    c'est à qui de jouer ?
    c'est bien à Paul de jouer ?
    is it my turn now
  draw-and-play: |
    je viens de piocher, je peux la jouer tout de suite ?
    après avoir posé je repioche ?
    Marc a jeté une carte puis en a posé une autre dans la foulée
    piocher termine mon tour ?
    c'est une seule chose à la fois
    c'est pioche OU pose, ou bien les deux
    je peux jeter et piocher derrière
    comme au rami, on pioche puis on jette ?
    je tire la bonne couleur, je dois attendre un tour pour la mettre ?
    Antoine pioche et pose dans la foulée à chaque fois, ça me paraît louche
    cb d'action par tour
    jpeux piocher ET jouer ?
    y a des phases, genre pioche puis pose puis défausse ?
    je viens de tirer pile la bonne carte, faut vraiment attendre un tour complet pour la mettre ?
    mon frère il fait plein de trucs à son tour et moi qu'un seul
    une seule chose à la fois, vraiment ?
    je jette, je pioche, je pose, tout ça d'affilée c'est ok ?
    Gaëtan a jeté une carte et tiré une autre sans laisser jouer personne
    combien de points d'action j'ai
    how many actions per turn
    can I draw and play in the same turn
    I just drew it, may I play it straight away
    do I draw after playing
    does drawing end my turn
    is it just one thing each time
    My brother draws, lays and bins all in one turn
    is it draw OR play, or both
    can I discard and then draw
    is it like gin where you draw and then discard
    I pick up the colour I wanted, must I wait a turn to put it down
    how many actions do i get
    Josh picked up a card and slapped it straight down in the same go
    can I draw and then play
    is it one thing per go or all three
    I've just drawn. Am I finished?
    Sanjay believes each round is draw, lay, then throw, in that order
    how many things can I do before it moves on
    Connor binned one, picked one up and laid one, all before I could blink
    is picking up free or does it cost my move
    one move each and round we go?
    il vient de piocher, il peut poser maintenant ?
    je pose puis je pioche pour finir mon tour ?
    she has just drawn, may she also lay a card
  play-two: |
    on peut poser deux cartes d'un coup
    j'ai deux cartes de la bonne couleur, je les mets ensemble ?
    Ma nièce a posé deux cartes d'un coup
    can I lay two cards in one go
    I hold two of the right colour, can they go down together
    Auntie laid two cards one after the other, is that on?
    double move allowed?
    je peux poser le rôle et la zone dans le même tour ?
    can I put down a role and a zone together
  must-draw: |
    faut-il piocher au début de chaque tour avant de jouer
    do I have to draw at the start of every turn before playing
    Do you pick up at the end of every go like in other games?
    je suis obligé de poser si je peux ?
    on doit toujours avoir deux cartes en main ?
    je peux piocher plutôt que poser ma carte gagnante ?
    je peux piocher plusieurs tours de suite ?
    must I lay a card if I am able to
    do I have to keep two cards in hand
    can I draw on my first turn instead of playing
    poser est obligatoire quand on a une carte en main ?
    je peux garder mes cartes et juste piocher ?
    on est forcé de piocher quand la main n'est pas pleine ?
    j'ai le droit de défausser alors que je pourrais poser ?
    am I obliged to lay a card if I hold one
    do I have to draw before I can play
  direction: |
    sens des aiguilles d'une montre ?
    c'est à qui après moi
    on tourne vers la gauche ou la droite
    ordre du jeu
    qui joue ensuite
    le jeu va vers la droite ?
    y a une carte qui fait rejouer ou qui inverse le sens
    Léo vient de jouer, qui enchaîne
    celui qui s'est fait voler joue juste après ?
    le suivant c'est mon voisin de gauche ou de droite
    sens du jeu
    on tourne dans le sens des aiguilles d'une montre ?
    après moi c'est à qui
    Mémé fait tourner vers la droite comme au tarot
    ordre de jeu horaire ou antihoraire
    Le sens peut-il s'inverser en cours de partie ?
    la main passe au voisin de gauche ou de droite
    Victor dit que la personne qui vient d'être attaquée joue juste après
    Celui qui joue après moi c'est mon voisin de quel côté ?
    la carte Droite fait repartir le jeu dans l'autre sens ?
    which direction does play go
    is it clockwise
    who goes after me
    does the turn pass to the left or the right
    turn order
    who's next
    does play move to the right
    does anything give a bonus turn or reverse the direction
    Leo just went, who follows
    which way round the table do we go
    is the next player my left or right neighbour
    who's next after me
    which way round does play travel
    Does the order ever reverse?
    is the person on my left or my right up after me
    we've been going counter clockwise all night
    does the victim of my effect miss their go
    does play pass to the left
    le tour passe bien à gauche ?
    on joue vers la droite ?
    c'est à mon voisin de gauche de jouer après moi ?
    on joue dans le sens inverse des aiguilles ?
    do we play to the left
    is it the player on my right next
  effect-is-free: |
    l'effet compte comme une action en plus ?
    après le pouvoir je rejoue ?
    j'ai fini mon effet, c'est au suivant ou je continue
    poser et faire l'effet c'est une action ou deux
    un combo donne droit à une action bonus ?
    appliquer l'effet prend le tour d'après ?
    le pouvoir déclenché compte comme une deuxième action ?
    on rejoue après un combo ?
    Après mon vol, j'ai encore le droit de faire autre chose ou c'est au suivant ?
    l'effet je le fais maintenant ou il me coûte le tour suivant
    does the effect count as an extra action
    do I get another go after the power
    I've finished my effect, is it the next player now or do I carry on
    is playing plus its effect one action or two
    does resolving the effect take up my next turn
    is a steal a free action on top of my play
    does using a power count as a second action
    after my thief goes off do i still get a normal move
    do you get a bonus go for making a combo
    I did the seer's look-at-two. Is it Maya now or do I go on?
    after the tax is paid who plays next
    après son vol elle a encore le droit de piocher ?
    faire un couple donne un tour en plus ?
    l'effet se fait tout de suite en posant ?
    après l'effet c'est au suivant ?
    does a combo give me another go
    is my turn over once the effect is done
  play-gained-card: |
    je peux poser aussitôt la carte que je viens de voler
    la carte obtenue avec le fouineur, je la pose maintenant ou au prochain tour
    Corinne récupère une carte avec le fouineur et la pose dans le même tour
    j'ai gardé une carte grâce au voyant, je l'enchaîne maintenant ?
    can I immediately lay the card I just stole
    the card I got with the snoop, can I lay it now or next turn
    la carte que je viens de voler me ferait gagner, je la pose tout de suite ?
    je peux jouer immédiatement la carte reçue du prestidigitateur ?
    la carte piochée avec le percepteur se pose dans la foulée ?
    can I lay the card I stole in the same turn and win
    la carte que me donne le voyant complète ma couleur, je la pose de suite ?
    le fouineur me ramène la bonne carte, je gagne dans le même tour ?
    je vole sa rouge et je la pose dans la foulée pour gagner ?
    je peux rejouer tout de suite la carte récupérée ?
    can the card I keep with the seer be laid at once to win
    can I steal it and lay it on the same go
  empty-hand: |
    je peux poser ma dernière carte et rester la main vide ?
    sans cartes en main je suis éliminé ?
    j'ai plus de cartes
    je n'ai plus aucune carte, que faire
    plus de cartes en main, j'en repioche deux gratuitement ?
    may I play my last card and have an empty hand
    am I out when I have no cards
  draw-several: |
    je peux piocher deux fois de suite dans le tour
    Dermot drew twice instead of laying
  discard-takes-turn: |
    une défausse compte comme mon action
    je peux défausser deux cartes dans mon tour
    does discarding use up my action
    can I throw out more than one card per turn
  replace-card: |
    Mark threw one away and then laid another in the same turn
    Having cleared a card from my row, may I lay one straight away?
  one-place-full: |
    ma main est pleine, je suis obligé de défausser ?
    j'ai trois cartes en main, faut-il jeter ?
    avec un quartier plein on doit défausser ?
    mon quartier est complet, je dois en enlever une ?
    trois cartes posées, je suis forcé de défausser ou je peux piocher ?
    my hand is full, do I have to discard
    must I discard with a full district
    my district is full so am I forced to discard
    with three in hand must I get rid of one
  defend: |
    Samuel joue alors que ce n'est pas à lui, il dit qu'on peut interrompre
    jouer hors tour en réaction
    comment bloquer un voleur
    comment on se protège d'un effet
    how do I defend myself from the thief
    can I play out of turn to block somebody
    can i play out of turn to block someone
    can i react on somebody else's go
  unsorted: |
    économie d'actions
    quand est-ce que mon tour est fini
    je peux faire deux fois la même action de suite dans un tour
    c'est rendu à qui après mon coup
    on joue tous en même temps ou chacun son tour
    après avoir payé le percepteur de Zoé j'ai quand même mon tour normal ?
    action economy
    Kim keeps jumping in while I'm still deciding
    are there phases
    when is my go over

draw:
  whole-article: |
    piocher
    comment on pioche
    d'où est-ce qu'on prend une nouvelle carte
    comment avoir de nouvelles cartes
    ça consiste en quoi l'action de pioche
    prendre une carte au tas
    comment remplir sa main
    talon
    action pioche ça marche comment
    à quoi sert le tas face cachée au milieu
    recharger sa main
    piocer une carte
    drawing
    how does drawing work
    where do I get a new card from
    how do I get more cards
    take a card from the pile
    what does the draw action do
    deck pick up
    where do new cards come from
    pick up rules
    drawring a card
    What does piocher involve?
    how do i top up
  show-drawn: |
    la carte piochée va dans ma main ou devant moi
    la carte tirée va en main ou directement sur la table ?
    Lorsque je puise dans le talon, dois-je étaler la carte obtenue ?
    does the drawn card go to my hand or my district
    does the card I pick up go in my hand or on the table
  must-draw: |
    j'ai le droit de piocher alors que je pourrais poser
    on complète sa main automatiquement ?
    ce que je pioche je suis obligé de le poser ?
    je peux repiocher à chaque tour tant que j'ai de la place
    on complète sa main automatiquement après avoir posé ?
    pioché c obligatoire ?
    Léna dit qu'on n'a le droit de tirer que si on n'a plus de cartes
    pioche gratuite en début de tour ?
    Puis-je tirer une carte alors que je pourrais en poser une ?
    piger deux tours de suite c'est correct ?
    ma main se remplit toute seule en fin de tour ou faut le demander
    may I draw even though I could play
    do hands refill automatically
    am I forced to play what I draw
    can i grab a fresh one even though i have something playable
  empty-hand: |
    ma main est vide, j'en récupère automatiquement ?
    I've no cards left, do I get new ones automatically
  draw-discard: |
    je prends la carte du dessus du talon ?
    je peux piocher dans la défausse à la place de la pioche
    je peux choisir ma carte dans la pioche
    je peux prendre la carte qu'il vient de jeter au lieu de tirer
    on tire dessus ou dessous le paquet
    Je peux prendre celle du dessous du paquet ?
    je peux me servir dans la défausse au lieu de la pioche comme au rami, sans pouvoir ?
    Fred choisit sa carte au milieu du talon
    do I take the top card of the deck
    can I draw from the discard pile instead of the deck
    can I choose which card I take from the draw pile
    can I pick up the card he just threw instead of drawing
    do we draw from the top or the bottom
    do i take from the top of the face down pile
    As my ordinary pick-up, may I have the top discard instead, like in gin?
    Can I pull from the middle of the deck?
    Bert helps himself from the bottom of the pack
    je peux prendre la carte du dessus de la défausse comme action ?
    can I just take the top discard on my turn
  draw-several: |
    on pioche combien de cartes
    je peux piocher deux cartes
    on tire une seule carte ?
    on pioche jusqu'à avoir trois cartes ?
    j'ai plus de cartes en main, j'en reprends combien
    Lucie a tiré deux cartes du paquet pour son action
    Quand je choisis de piocher j'en prends une ou deux ?
    on en tire combien quand on pioche
    Jules en prend deux au talon à chaque fois
    Ma grand-mère tire jusqu'à tomber sur une couleur qui lui plaît
    j'ai plus rien en main, je remonte à trois d'un coup ?
    draw 1 ou draw 2
    aller à la pêche dans le paquet ça rapporte une seule carte ?
    topdeck simple, sans effet, je prends combien
    sans voyant, j'ai droit à combien de cartes du paquet
    how many cards do I draw
    can I draw two
    do you pick up just one
    do we draw back up to three
    my hand is empty, how many do I pick up
    Lucy took two off the stock for her action
    When I choose to draw is it one or two?
    how many do I pick up
    Can I take two off the stack since my hand's empty?
    Liam refills to three every time he picks up
    Maisie keeps taking cards until she finds one she can use
    topdeck one or two
    Do I get one card or fill my hand?
  discard-effect: |
    piocher un voleur ça le déclenche ?
    tirer un voleur ça déclenche quelque chose ?
    does drawing a thief set it off
    I picked up a thief from the pile. Does anything happen just from picking it up?
  take-back-late: |
    la carte tirée ne me plaît pas, je peux en prendre une autre
    celle que je viens de tirer est nulle, je peux la remettre et en prendre une autre
    I don't like what I drew, can I pull another
    i dont like the card i just drew can i put it back and take another
  unsorted: |
    je peux piocher si j'ai deux cartes
    je pige une carte pis je la mets où
    je pren une carte dan le tas c tout ?
    j'ai une carte en main et je voudrais me refaire
    on doit garder ce qu'on pioche ?
    On m'a pris ma dernière carte à l'impôt, comment je m'en procure une autre ?
    can I draw while holding two
    how do I refill my hand
    hit me, how does that work
    my hand is empty, how do i restock
    Is taking a card off the stock a legal move by itself?
    do i need a special card to take from the deck
    just wanna take a card, thats fine yeah
    one card in hand, may i go fishing in the stock for another
    is picking up blind or can i choose
    Toni took a card off the stack and put it directly in her row

reshuffle:
  pile-runs-out: |
    la pioche est vide
    y a plus de cartes à piocher
    le talon est épuisé
    on refait la pioche avec la défausse ?
    faut mélanger ou juste retourner le tas de défausse
    la partie s'arrête quand le paquet est fini ?
    les cartes jetées reviennent en jeu un jour ?
    pioche finie mais il y a des cartes dans la poubelle
    on garde la carte du dessus quand on refait le paquet
    refaire la pioche ça coûte un tour ?
    je veux piocher et il n'y a plus de tas
    combien de fois peut-on reformer le talon
    le percepteur doit piocher mais le paquet est vide, on remélange la défausse ?
    plus rien dans la pioche, il reste trois cartes défaussées
    remélanger
    On est arrivés au bout du paquet, et maintenant ?
    c'est à moi de piocher et il ne reste que la défausse
    on reprend aussi les quartiers pour refaire la pioche ?
    une seule carte dans la défausse et plus de pioche, je la prends ?
    quand la pioche est finie on joue sans piocher ?
    la poubelle redevient la pioche ?
    pu de pioche
    pioche vide
    y a plus de cartes à tirer mais la défausse est pleine
    Mathis retourne le tas de rebut sans le battre pour refaire le talon
    pu de pioche on fé koi
    la pige est finie, on rebrasse-tu les cartes jetées
    recycler la défausse
    le talon est épuisé, la partie s'arrête ?
    on laisse la carte du dessus quand on refait la pioche ?
    les cartes jetées reviennent un jour dans le paquet ?
    Le percepteur doit tirer et le talon est à sec, on rebat l'écart ?
    combien de fois peut-on reconstituer la pioche
    il reste une seule carte dans la défausse et zéro dans la pioche, on en fait une pioche ?
    le tas du milieu il est fini mais y a encore la poubelle
    Pour refaire le paquet on ramasse aussi les quartiers ?
    remelanger defause
    deck vide, on shuffle le cimetière ?
    mélanger pour refaire le talon ça me coûte mon tour ou je tire après ?
    je veux piocher mais il n'y a que le tas face visible
    Que fait-on lorsque le talon vient à manquer ?
    on refait le paquet aussi pour un voyant ou seulement pour une pioche normale
    Gaspard dit qu'une fois la pioche terminée on joue avec ce qu'on a
    nouvelle pioche comment
    on est tombés à court de cartes à tirer, y en a cinq au rebut
    on ne sait plus piocher, le paquet est vide, on reprend les jetées ?
    mon joker a été démoli, il peut revenir dans le talon quand on rebattra ?
    Suzanne tend la main vers le talon, il n'y en a plus, juste l'écart à côté
    le paquet est mort, on touille les vieilles ?
    the draw pile is empty
    deck ran out what now
    no more cards in the stock
    does the discard pile become the new deck
    do we shuffle the discards or just flip them over
    does the game end when the deck runs out
    do discarded cards ever come back
    draw pile is gone but there are cards in the trash
    do we leave the top discard when rebuilding the deck
    does reshuffling cost my turn
    I want to draw and the pile is finished
    how many times can the deck be recycled
    the collector has to draw from an empty deck, do we shuffle the discards
    nothing in the deck, three cards in the discard
    We've reached the bottom of the pack, now what?
    my turn to draw and only the discards remain
    do districts get shuffled back into the new deck too
    one card in the discard and no deck, do I take it
    once the deck is used up do we play without drawing
    does the trash turn into the draw pile
    out of cards to draw
    Nothing left to pick up but there's a heap of thrown-out cards
    recycle discard
    does the game stop when the stock's used up
    The middle stack's gone. Do the binned ones come back?
    do you leave the top discard out when you rebuild the deck
    tax collector needs to draw and the deck is bare, do we mix the bin back in
    how many times can we cycle the deck
    no more pickup cards only the used ones
    Does making a fresh pile use up my go or do I still get my card?
    The talon is exhausted; might we reuse the waste?
    only one card in the discard and none in the deck, does that one become the deck
    Phil wants to scoop up our districts too when we renew the stack
    do discarded cards ever come round again
    outta cards to draw, loads in the trash
    how do we replenish the stack
    Ava turned the throwaways over without mixing so she knows the order
    we decked out, plenty in the dump tho
    the pick up pile is all gone can we use the other pile
  reshuffle-early: |
    quand est-ce qu'on remélange la défausse
    j'ai pris la dernière carte, on rebat tout de suite ou on attend
    Paul veut remélanger alors que personne n'a besoin de piocher
    on peut rebattre la défausse avant que la pioche soit vide
    Elle remélange dès que la dernière carte est prise, ça m'enlève mon fouineur
    on remélange quand exactement
    J'ai pris la dernière du paquet, je rebats tout de suite ou on attend ?
    Aurélie s'est dépêchée de mélanger l'écart alors que personne n'avait besoin de tirer, et mon fouineur n'a plus rien
    Tonton veut remettre les défaussées dans la pioche alors qu'il en reste encore deux dedans
    la pioche peut rester vide un moment sans qu'on rebatte ?
    faut rebattre dès que c'est vide ou au moment où quelqu'un veut une carte
    I took the last card, do we shuffle right now or wait
    Paul wants to reshuffle although nobody needs to draw yet
    can we shuffle the discards back in early
    She reshuffles the moment the last card goes, which ruins my snoop
    when exactly do we remake the draw pile
    Chloe took the last card and Dan instantly mixed the discards in. Too early?
    I wanted to snoop next go but they've already turned the rubbish into a new pack though no one was drawing
    can we shuffle the dead cards back early while two remain in the stock
    draw pile empty but I'm going to lay a card, do we still need to refill it now
    does an empty deck automatically trigger a shuffle
    Do we make the new stack the minute it's gone or wait until somebody needs a card?
    Snoop wants a card from the bin but the deck's empty, has the bin already been shuffled away?
    who says when the cast-offs become the new pack
    is the refill lazy or immediate
    le talon vient de se vider, on remélange sans attendre que quelqu'un pioche ?
    la pioche est vide mais personne ne tire, la défausse reste là pour le fouineur ?
    faut refaire la pioche immédiatement après la dernière carte ?
    on attend que quelqu'un ait besoin d'une carte pour mélanger la défausse ?
    do we shuffle the discards right away even if nobody is drawing
    the deck just emptied, does the discard pile stay until someone draws
  unsorted: |
    qui rebat les cartes jetées quand le talon est mort
    reshuffle
    who shuffles the thrown cards when the stock is dead
    reshufle
    graveyard back into library when?

empty-piles:
  nothing-to-draw: |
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
    pioche et défausse vides
    plus rien au milieu de la table, ni à tirer ni à rebattre
    Je veux piocher mais toutes les cartes sont dans les mains et les quartiers
    ya plus de talon et rien a remelanger
    À six on a tout vidé, même la poubelle, on fait quoi ?
    aucune carte nulle part pour piocher je perds mon tour ?
    Romain veut prendre dans ma main puisque les deux paquets sont à sec
    deck et discard à zéro
    rien à piger pis rien à rebrasser
    les 2 tas son vide
    personne n'a jamais défaussé et le talon est fini
    Faut-il tout redistribuer lorsqu'il ne reste ni talon ni écart ?
    pénurie totale de cartes au centre
    on voudrait refaire la pioche mais y a pas de défausse
    Camille annonce qu'elle pioche dans le vide pour ne pas avoir à jouer, les deux piles sont épuisées
    je suis obligé de poser ou jeter si y a plus rien à tirer du tout ?
    le milieu est tout nu y a plus aucun tas
    on ajoute un deuxième jeu quand les 18 sont toutes chez les joueurs ?
    ni pioche ni defausse c bloqué ?
    si les deux piles sont vides on me doit une carte pour plus tard ?
    Mon oncle propose que chacun rende une carte parce qu'il n'y a plus rien au centre
    pas de cimetière, pas de bibliothèque, quelle action il me reste
    tout est sorti, zéro carte en réserve et zéro au rebut
    pioche impossible faute de cartes même après mélange
    la partie continue avec les deux paquets épuisés ?
    Agathe a tiré la toute dernière, l'écart est vide aussi, et c'est à moi
    le fouineur a emporté l'unique défaussée et le talon est déjà fini, je pioche où ?
    Tout a été distribué ou ramassé, le centre est désert et Yvonne voudrait tirer
    ya r a piocher et r a melanger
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
    no deck and no discards what do i do
    both piles empty
    All eighteen cards are in hands or on the table and I wanted to pick up
    There's literally nothing in the middle
    cant draw, nothing to shuffle either
    Six of us and the centre of the table is bare. Is the game broken?
    Stock's gone, waste's gone. Must I lay something instead?
    Rhys says with nothing anywhere to draw he can take one from my hand
    do we redeal if both stacks run dry
    no pickup pile no throwaway pile help
    Everyone's hoarding and there isn't a single card to be had
    can i choose draw and get nothing when both heaps are gone
    we went to reshuffle and there were zero discards
    Not a sausage left in either pile, what's my move?
    is it a stalemate when the deck and the bin are both used up
    library and graveyard both at 0
    Do I owe myself a card later if there was none at all to take?
    both stacks r gone lol now wot
    Should everybody put a card back so there is something to draw? Neither pile exists any more.
    bugger all to pick up and bugger all to shuffle
    what other action can i take when no card can be drawn from anywhere
    Winnie thinks she loses because she couldn't draw and there were no discards to recycle
    emty draw and emty discard
    The cupboard is completely bare, face-up heap included
    all the cards are taken mummy says i have to do something else
    not one card in the centre, face up or down, and it's my go
    if there's no stock and nothing to remake it from, do we stop
    Do we raid the districts for cards when both heaps have vanished?

play:
  whole-article: |
    poser une carte
    comment on pose
    où est-ce que je mets ma carte
    c'est quoi le quartier
    comment une carte passe de ma main à mon quartier
    comment on agrandit son quartier
    je la mets où la carte que je joue
    jouer une carte de sa main
    comment faire passer une carte de ma main à la table
    kan on pose une carte il se passe koi
    abattre une carte mode d'emploi
    la rangée devant moi se remplit comment
    playing a card
    how do I lay a card
    where do I put my card
    what is a district
    how do i put a card down
    where does my card go when I play it
    how do cards get from my hand to the table
    wat does poser mean
    what's the bit of table in front of me for
  any-colour: |
    je peux poser une couleur différente de celles que j'ai déjà
    on peut mélanger les couleurs dans son quartier
    faut-il suivre la couleur
    on est obligé de rester sur la même couleur
    Tom dit que ma verte n'a rien à faire avec mes jaunes
    il y a des conditions pour abattre une carte
    trois couleurs différentes dans mon quartier c'est autorisé
    je peux poser une carte juste pour son effet même si la couleur ne va pas
    la première carte posée fixe ma couleur ?
    J'ai commencé en jaune, j'ai le droit de mettre du vert ?
    il faut que ma carte corresponde à celle du joueur d'avant ?
    deux joueurs peuvent collectionner la même couleur
    je peux avoir deux fois le même rôle devant moi
    une bleue et une rouge ensemble c'est interdit ?
    c'est comme au uno, il faut la même couleur que la carte d'avant ?
    je suis engagé sur le bleu jusqu'à la fin ?
    je peux mettre une verte à côté de ma rouge ?
    Mon père dit qu'il faut suivre la couleur qu'on a commencée
    on peut melanger les couleur devant soi
    Faut-il fournir à la couleur du joueur précédent ?
    trois couleurs différentes dans mon étalage c'est légal ?
    je veux mettre un voleur rouge parmi mes bleues juste pour son pouvoir, c'est permis ?
    Noémie me dit que je peux pas partir sur le jaune parce qu'elle en fait déjà
    restriction de couleur à la pose
    jpose nimporte laquel ?
    j'ai que du bleu en main et du rouge devant moi, je suis coincé pour poser ?
    ma petite soeur met ses cartes devant elle sans regarder la couleur
    Jean-Pierre prétend qu'on doit monter, poser un numéro plus fort
    on peut déposer dans son village une couleur qu'on a déjà jetée
    je peux descendre mon percepteur jaune alors que j'ai commencé en vert ?
    Mon voisin de droite a joué du bleu, je suis tenu d'en mettre aussi ?
    deux voleurs dans le même quartier, j'ai le droit de mettre le deuxième ?
    Corentin croit qu'une couleur différente est interdite tant qu'on n'a pas jeté la première
    can I play a different colour from what I already have
    can I mix colours in my district
    I have a red down, may I put a blue beside it
    do I have to follow suit
    am I locked into one colour
    Tom says my green can't go with my yellows
    are there restrictions on what I may put down
    are three different colours allowed on my board
    can I play an off colour card just for its effect
    does my first card fix my colour
    I started on yellow, am I allowed to add a green?
    must my card follow the previous player's
    can two players go for the same colour
    can I have the same role twice in front of me
    is a blue with a red forbidden
    is it like uno where colours have to match
    am I committed to blue for the whole game
    Can I lay a green when I've already got a red out?
    mixed colours in my area ok?
    am I locked into the first colour I lay
    does it have to match the last card someone played
    Granny says you mustn't start a second colour until the first is cleared
    i have a blue and a yellow down, may a red go next to them
    placement restrictions
    Is it legal to have two of the same character in my patch?
    Fern says my card is illegal cos it clashes with what's there
    whack down any old card, yeah?
    off-colour card in my own spread allowed
    my blue seer doesn't match the reds i have out, can it still go down
    Is it like snap where it has to be the same as the one before?
    Must all the cards in my neighbourhood be one colour as I go?
    can i put a second colour down just to get its power
  lay-elsewhere: |
    a-t-on le droit de jouer dans le quartier d'un adversaire
    je pose devant moi ou au milieu
    je peux mettre ma carte devant quelqu'un d'autre
    je veux encombrer le quartier de mon frère avec une de mes cartes
    Tristan a glissé sa carte dans mon tableau au lieu du sien
    mettre une carte dans le quartier d'un adversaire
    offrir une carte empoisonnée en la plantant dans la rangée de mon père
    can I play into an opponent's district
    do I lay it in front of me or in the middle
    can I dump a card on someone else's board
    I want to clog my brother's district with one of my cards
    Nico plonked a junk card in my row to wreck my set
    do we all lay onto one shared pile or in front of ourselves
    can I add to an opponent's tableau
    Can I stick my tax man in Holly's district so it fills her last space?
    can i gift a bad card onto someone's board
    elle a mis sa rouge dans mon quartier pour me gêner, elle a le droit ?
    je peux remplir le quartier de Paul avec ma carte pour le bloquer ?
    on peut poser chez un adversaire ?
    he put his card in my district to block me, is that allowed
    je peux mettre une carte chez mon frère pour casser sa couleur ?
  lay-for-nothing: |
    je peux jouer une carte qui ne déclenche rien
    n'importe quelle carte peut être posée en premier ?
    je peux descendre une carte dès le premier tour
    j'ai le droit de descendre une carte dès le premier tour
    Il faut attendre d'avoir les trois pareilles pour abattre ?
    Puis-je déposer une carte qui ne déclenche rien du tout ?
    can I play a card that triggers nothing
    can any card be put down first
    can I put a card down on my very first turn
    can i put down a card that does nothing
    Do I need a pair before I can meld anything?
    can i lay on my very first go
    can i put a zone down with no role there yet
    must I wait until I hold the full set before laying any
    je peux poser une zone toute seule, sans rôle ?
    j'ai le droit de poser un voleur même s'il n'y a rien à voler ?
    je peux poser le fouineur quand la défausse est vide ?
    may I lay a thief when nobody has anything to steal
    can I lay a role with no zone down yet
    je peux poser juste pour la couleur, sans rien déclencher ?
  pick-up-laid: |
    je peux reprendre dans ma main la carte que j'ai posée au tour d'avant ?
    remonter une carte de mon quartier en main, c'est une action possible ?
    can I take one of my laid cards back into my hand as my action
    au lieu de la défausser je peux la remettre dans ma main ?
    can I pick a laid card up again instead of discarding it
  unsorted: |
    on pose depuis la main uniquement ?
    ça coûte quelque chose de poser
    les cartes jouées restent devant moi ou vont au centre
    poser ça coûte quelque chose ?
    ma carte jouée reste devant moi ou part au milieu
    on joue sur le tas central comme au huit américain ?
    construire dans son district, y a des prérequis ?
    placer une carte dans sa ville
    does it cost anything to play a card
    do played cards stay in front of me or go to the centre
    Is there any cost to building a card?

discard:
  whole-article: |
    défausser
    comment on défausse
    à quoi ça sert de défausser
    l'action défausser
    defosser
    tej une carte
    écarter une carte, ça veut dire quoi ici
    discarding
    how do I discard
    what's the point of discarding
    the discard action
    discard action
    disgard rules
    what does défausser mean
  pick-up-laid: |
    je peux reprendre en main une carte posée il y a longtemps
    La carte que je retire de devant moi, elle revient dans ma main ou elle part au rebut ?
    can I pick a card from my district back up into my hand
    Poppy wants to pick her old card back up off the table instead of binning it
  discard-from-hand: |
    je peux jeter la carte que je viens de piocher ?
    la carte piochée ne me plaît pas, je la défausse
    can I throw away the card I just drew
    can I discard a card I've drawn
    je peux défausser une carte de ma main
    on jette depuis la main ou depuis le quartier
    j'ai une carte nulle en main, comment m'en débarrasser
    Chloé a mis une carte de son jeu directement à la poubelle
    mon quartier est vide, je peux quand même défausser ?
    on peut bazarder toute sa main
    Ma main ne me plaît pas, je peux en balancer une ?
    défausser c'est prendre où et mettre où
    faut poser la carte avant de pouvoir la jeter ?
    je peux jeter une carte de ma main ?
    Baptiste se débarrasse de ce qu'il tient directement sur le tas, sans l'avoir posé
    on défausse depuis la main ou depuis le quartier
    ma main est pourrie jpe la bazarder ?
    j'ai rien posé encore, je peux quand même défausser ?
    Tata croit qu'on jette une carte de son jeu à chaque fin de tour comme au rami
    discard from hand autorisé ?
    cycler sa main en jetant
    je tiens trois cartes inutiles et Luc me dit que je ne peux pas les jeter sans les poser d'abord
    le magicien m'a refilé une horreur, je la balance direct depuis ma main ?
    can I discard from my hand
    do you throw away from the hand or from the district
    I'm holding a useless card, how do I get rid of it
    Chloe tossed a card straight from her hand
    my board is empty, can I still discard
    can I dump my whole hand
    I hate my hand, can I chuck one?
    discarding takes a card from where
    do I have to lay a card before I can throw it out
    Tariq chucked one straight from his hand onto the pile
    I'm holding rubbish, can I just dump it?
    is the throw away from the ones im holding or the ones ive put down
    Is one allowed to dispose of an unwanted card one has not yet laid?
    nothing in my district, can i still throw something away
    yeet a card from hand?
    Mum says you can only throw out what's already on the table, that sounds backwards
    Marv junks a card out of his hand every time he doesn't like it
    got three useless ones in my hand, can i muck them
    I can't pick up as I'm holding three. Can I just drop one of them on the heap?
    trash from hand or from play
    ma main est pleine, je peux en jeter une pour faire de la place ?
    elle peut défausser une carte qu'elle a en main ?
    my hand is full, may I throw one from it on the discard pile
  discard-takes-turn: |
    on peut jeter plusieurs cartes à la fois
    Hélène a écarté deux cartes de son quartier d'un seul geste
    quand je jette une carte je repioche pour compenser ?
    can I ditch several cards together
    can i scrap two of mine at once
    do I get a replacement when I turf one of mine
    défausser c'est gratuit ou ça compte comme mon tour ?
    jeter une carte de son quartier prend tout le tour ?
    je peux vider tout mon quartier d'un coup ?
    après avoir défaussé j'ai encore une action ?
    is discarding a free action
    does throwing one of my laid cards use my whole turn
    je jette une carte et j'en tire une dans le même tour ?
    défausser me donne le droit de piocher derrière ?
    si je défausse, c'est fini pour moi ce tour ?
    on peut jeter deux cartes de son quartier en un tour ?
    can I discard two of my cards in one go
    if I discard is my turn over
  discard-any: |
    je peux retirer une carte que j'ai posée
    comment changer de couleur en cours de route
    quelle carte ai-je le droit de jeter
    je peux défausser même si mon quartier n'est pas plein
    enlever une mauvaise couleur de devant moi
    faut jeter la plus ancienne ou celle que je veux
    je peux défausser la carte posée au tour précédent
    on a le droit de jeter avec une seule carte devant soi
    cette jaune ne me sert plus à rien dans mon quartier, j'en fais quoi
    enlever une carte que j'ai posée il y a trois tours
    je veux changer de couleur, comment je nettoie mon tableau
    j'ai-tu le droit de jeter une carte qui est déjà sur la table devant moi
    faut un rénovateur pour retirer ma propre carte ?
    sacrifier une carte de son board
    je dois jeter la plus ancienne ou celle que je veux
    on peut défausser même si le quartier n'est pas plein ?
    bazarder la jaune qui traîne chez moi
    Est-il permis de se défaire d'une carte déjà étalée ?
    retirer une moitié de couple de mon quartier, j'ai le droit
    Nico dit que posé c'est posé, qu'on ne peut plus jamais s'en débarrasser
    foutre en l'air ma seule carte posée c'est permis ?
    mon voleur a déjà servi, je peux l'enlever de devant moi ?
    virer mon propre percepteur de la table, ça se fait comment
    can I remove a card I laid earlier
    how do I switch to another colour
    which cards am I allowed to throw out
    can I discard when my district isn't full
    clear a wrong colour from in front of me
    can I discard the card I laid last turn
    am I allowed to discard with just one card down
    this yellow in my district is no use now, what do I do with it
    how do i get rid of a card in front of me
    I laid the wrong colour ages ago and want it gone
    Does my district need to be full before I may throw one out?
    can I ditch any of my three or only the newest
    how do i clear out my tableau
    can i bin my only card on the table
    I want to switch from collecting yellow to blue, how do I shed the yellow I've put down
    do i need a renovator to remove my own card
    getting shot of one of my laid cards
    can i cull my own board
    I'm fed up with the conjurer sitting in my row, how can I lose him
    is binning my own card a proper move
    can i tear down my own stuff for no reason
    elle peut défausser son voleur posé ?
    j'ai le droit de jeter ma zone ?
    can he discard his own renovator from his district
    il peut jeter sa carte rouge maintenant ?
    Paul peut défausser son 7 ?
    j'ai le droit de me débarrasser de mon 15 à ce tour ?
    elle peut virer le joker de son propre quartier ?
    je peux défausser une carte qui fait partie d'un couple ?
    je peux défausser avec seulement deux cartes posées ?
    can she discard her 11 this turn
    may I throw away the first card I laid
  discard-others: |
    je peux défausser la carte d'un adversaire avec mon action
    il a viré une carte de MON quartier sans aucun rôle
    action défausse sur le quartier du voisin possible ?
    can I discard an opponent's card as my action
    he removed a card from my district as his action without any role
    With my ordinary action can I toss a card from somebody else's area?
    je peux jeter la carte de mon voisin à mon tour, sans rénovateur ?
    sans couple, je peux quand même lui enlever une carte ?
    can I just bin a card from her district with no renovator
    may I take a card from his district without any effect
    il veut défausser la carte de sa sœur plutôt que la sienne, il peut ?
    je peux jeter le 5 de Paul comme action ?
    mon action défausser marche sur les cartes des autres ?
    elle a jeté une de mes cartes sans rôle ni zone, c'est permis ?
    can I discard one of Tom's cards instead of one of mine
    does the discard action work on an opponent's district
  discard-effect: |
    défausser déclenche un effet ?
    si je jette mon rénovateur il agit ?
    jeter un voyant fait piocher ?
    quand j'enlève ma zone, mon rôle refait son effet ?
    Elle jette son percepteur et réclame l'impôt
    je peux jeter un fouineur pour activer son pouvoir
    la défausse d'un voyant ou d'un voleur a un effet ?
    défausser un percepteur ça fait payer les autres ?
    Mon mari met son voyant à l'écart et veut tirer deux cartes pour ça
    y a un effet quand une carte quitte mon quartier volontairement
    je jette mon fouineur, ça me permet de fouiller ?
    Gisèle écarte son rénovateur et croit emporter une de mes cartes avec
    y a des effets de mort quand on sacrifie ?
    does discarding trigger an effect
    if I trash my own renovator does it go off
    when I take away my zone does my role fire again
    She bins her collector and demands the tax
    can I toss a snoop to use its ability
    does throwing out a seer or a thief do anything
    does throwing away a seer set it off
    any bonus for sacrificing a card
    Ed trashed his own tax collector and told us all to pay up
    leaves-play triggers?
    scrapping half of a pair, does that fire anything
    Shona tossed her laid snoop and then started digging through the pile as a parting shot
    will chucking my zone make my thief go off
    quand on me vole ma carte, son rôle se déclenche ?
    does a card that gets destroyed trigger its role
  unsorted: |
    la carte que j'enlève de mon quartier va où
    pourquoi on voudrait jeter une de ses propres cartes
    où vont les cartes dont je ne veux plus
    je veux mettre ma carte moche à la poubelle
    Mireille remet sous la pioche la carte qu'elle enlève de son quartier
    where does a card I take off my board go
    where does a card go when I remove it from my own row
    Noreen threw her unwanted table card back into the draw stack

pass:
  pass-freely: |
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
    je veux garder mon jeu tel quel ce tour-ci
    pas de carte en main, rien devant moi, rien à piocher
    on peut dire parole
    faut vraiment faire une action même si ça me dessert
    je préfère ne pas jouer ce tour
    Je suis bien comme ça, je laisse jouer le suivant
    il dit « je passe » alors qu'il a des cartes à poser
    j'ai trois cartes en main que je ne veux pas poser, je fais rien ?
    si vraiment rien n'est faisable on saute le joueur ?
    temporiser c'est autorisé
    on peut faire l'impasse sur un tour
    tout le monde peut passer à la suite ?
    on peut passer comme à la belote
    il refuse de jouer alors qu'il peut piocher
    passer son tour
    on peut ne rien faire ?
    Didier dit « parole » à chaque tour pour garder son jeu intact
    tous mes coups m'arrangent pas, je suis forcé d'agir ?
    jpasse
    dans quel cas on a le droit de passer
    Je n'ai rien en main, rien devant moi et rien à tirer, je fais quoi ?
    skipper mon tour c'est-tu permis
    ma fille boude et veut sauter son tour
    temporiser sans jouer
    aucune des trois actions n'est possible
    Puis-je m'abstenir pour cette fois ?
    Estelle passe alors qu'elle pourrait défausser une de ses cartes
    check comme au poker
    je préfère attendre de voir ce que font les autres, je peux laisser filer mon tour
    pas de coup légal
    on peut passé volontairement
    combien de fois de suite on peut dire je passe
    Papi veut laisser son tour au petit pour être gentil
    je suis complètement bloqué, on me saute ?
    rester immobile un tour pour garder mon voleur au chaud
    c'est obligé de jouer à chaque fois
    faire l'impasse sur un tour
    Walid tape sur la table et dit « suivant » avec deux cartes en main
    passe forcée
    je campe, je bouge pas, c'est légal ?
    tour blanc autorisé
    est-ce qu'on est puni si on peut vraiment rien jouer
    j'ai qu'un voleur en main et je veux pas le griller, je peux laisser passer ?
    on m'a tout pris et les deux tas sont vides, je dis juste au suivant ?
    Maurice croise les bras et dit qu'il attend une meilleure occasion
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
    I'd like to stay as I am this round
    no hand, no district and nothing to draw
    must I take an action even if it hurts me
    I'd rather not move this turn
    I'm fine as I am, let the next person go
    he says pass though he has cards he could lay
    I hold three I don't want to lay, may I just do nothing
    if someone truly can't move do we skip them
    is stalling allowed
    can I forfeit a turn
    can I stand pat or knock
    can I pass like in dominoes
    she won't move even though she could draw
    I'm happy with what I've got, may I do nothing?
    Yusuf keeps saying "check" like it's poker
    when are you allowed to miss a go
    no legal move
    every move hurts me, do i really have to make one
    stand pat?
    My hand's empty, my district's empty and there's nothing to draw
    can i sit this round out
    i dont wanna do anything this go
    Doris would like to forgo her turn while she thinks
    zugzwang, can i decline to move
    can't draw can't lay can't throw, what then
    voluntary pass legal
    Reckon I'll give this go a miss
    Callum has skipped three goes running to see what we do
    is taking an action compulsory
    pas my turn
    if i'm totally stuck does it just move on to the next person
    can I wait and hold my position
    Is there such a thing as a null move?
    Bea says she's stuck but she could still discard. Can she wave it on?
    do i have to go
    just tap the table and move on?
    can we all agree to skip our goes
    If I lay anything it'll set off my renovator and I can't draw. Could I simply not move?
    Keith says he'll stick, as in pontoon
    full hand and i hate all of them, can i just say next
    is doing nothing ever legal
    can i bide my time for a round
    je ne peux vraiment rien faire, j'ai le droit de passer ?
    il peut passer là, alors qu'il pourrait piocher ?
    can Tom pass now
  forced-discard: |
    je suis forcé de défausser ou je peux laisser mon tour
    main pleine et quartier plein, je passe ?
    la seule chose possible c'est de casser mon quartier, je dois le faire ?
    zugzwang, obligé de casser mon jeu plutôt que de rester tranquille ?
    Mon seul coup possible c'est de jeter ma belle verte, je peux plutôt rien faire ?
    am I forced to discard or can I sit this one out
    hand full and board full, do I pass
    the only thing I can do is break up my own district, do I have to
    Only thing I can do is break up my own pair of blues. Am I forced to?
    trois cartes en main et trois posées, je suis obligé d'en jeter une ?
    ma seule action possible est de défausser, je dois le faire ?
    three in hand and three down, do I have to discard
    if discarding is my only move must I take it

hand-limit:
  draw-full-hand: |
    combien de cartes max en main
    limite de main
    j'ai déjà trois cartes je peux piocher
    on peut avoir quatre cartes en main
    ma main est pleine
    je peux piocher une quatrième puis en jeter une
    on peut garder combien de cartes dans son jeu
    Il tient cinq cartes, c'est normal ?
    pourquoi je ne peux plus piocher
    3 cartes en main et je veux en tirer une autre
    y a un plafond de cartes à tenir
    je peux accumuler des cartes sans jamais poser
    taille maximale de la main
    la limite se vérifie à la fin du tour ou tout le temps
    Mon fils pioche sans arrêt, il a tout un éventail
    avec 3 cartes je peux encore en prendre une ?
    on a droit à combien de cartes dans les mains
    quatre en main ça se peut
    piocher main pleine
    combien de cartes max dans la main
    Océane tient un éventail de cinq cartes
    j'en ai déjà trois, je peux piocher et jeter ensuite ?
    main pleine
    Mon cousin accumule les cartes sans jamais poser, y a un plafond ?
    3 carte en main jpe tirer ?
    hand size
    Pourquoi on me refuse la pioche alors que le talon est bien garni ? J'ai trois cartes
    la limite de main se vérifie en fin de tour ou tout le temps
    j'ai le droit de tenir combien de cartes dans mes doigts
    Bernard pige une quatrième en disant qu'il va en poser une après
    stocker des cartes en main sans limite
    max en mian
    Combien de cartes puis-je conserver par-devers moi ?
    on dit que j'ai plus de place dans mon jeu, ça veut dire quoi
    j'ai les mains pleines, comment je fais pour repiocher
    4 en main c possible ?
    Justine dit qu'on peut monter à sept comme à Magic
    le joker compte dans le maximum de la main ?
    cap de cartes en main à six joueurs c'est pareil ?
    mon frère garde tout dans sa main et il pioche encore et encore
    trois cartes au poing, la pioche est interdite ?
    dépasser temporairement la taille de main
    je peux-tu piger avec trois cartes dins mains
    on est limité pour les cartes qu'on garde cachées ?
    j'ai deux cartes, il me reste de la place pour une ?
    j'ai un joker et deux bleues en main, pourquoi je peux plus tirer
    Mon mari thésaurise, il a la moitié du paquet entre les doigts
    faut jeter l'excédent ou on n'a juste pas le droit de prendre au-delà de trois
    à partir de combien ma main est considérée comme remplie
    max cards in hand
    hand limit
    I already have three, can I draw
    can you hold four cards
    my hand is full
    can I draw a fourth and then throw one away
    He is holding five, is that allowed?
    why can't I draw any more
    3 in hand and I want to pick up another
    can I hoard cards without ever playing
    maximum hand size
    is the limit checked at end of turn or always
    My son never stops drawing, he has a whole fan of cards
    with 3 cards can I still take one
    how many am I allowed to keep in my hand
    is there a ceiling on held cards
    four in hand, possible?
    drawing with a full hand
    hand is at three, is drawing off the table
    max hand size
    I've got three in my hand, can I pick up another?
    Zara's clutching a fan of five
    can i draw a fourth then throw one back
    hand cap
    is there a limit to hoarding
    Dad says I can't take from the pile as I've too many already
    Owen thinks you can hold as many as you like so long as you trim down at the end of the turn
    hand limt
    is four in the mitt ok
    why won't it let me draw, i only have 3
    What's the most one may keep up one's sleeve?
    i want more cards but my sister says three is the most
    Holding a full grip, is drawing off the menu?
    do you get to hold more with fewer players
    overdraw rule
    is the ceiling on held cards 2 or 3
    got a fistful already, room for one more?
    how many unplayed cards am i allowed
    does the holding limit apply all the time or only on my go
    chockers hand, can i still pick up
    Barney picks up every go and never lays, he can barely hold them all
    how big can my fan get
    do i have to lay one before i can pick up again, ive got three
    any exceptions to the three card maximum in hand
    do jokers count against what i can hold
    elle a trois cartes en main, elle peut piocher ?
    he holds three cards, can he draw now
    Paul a la main pleine, il peut encore tirer ?
    je peux piocher avec trois cartes si j'en jette une après ?
  separate-limits: |
    trois c'est le maximum en main ou en tout avec le quartier
    les cartes posées comptent dans les trois que je peux tenir ?
    is three the most in hand or in total with the district
    do the cards on the table count towards how many I can hold
    is three in hand and three on the table at once too many to hold
    je peux avoir six cartes en tout, trois en main et trois posées ?
    mon quartier est plein, je peux quand même piocher ?
    my district is full, can I still draw
    can I have six cards in all
  room: |
    un effet peut me faire dépasser trois cartes en main ?
    la limite de trois s'applique aussi aux pouvoirs
    fouineur avec déjà 3 cartes en main
    voyant alors que ma main est complète
    voler une carte quand on en tient déjà trois
    un pouvoir me donne une carte mais je n'ai plus de place
    je peux jeter pour faire de la place et recevoir la carte de l'effet
    est-ce que les pouvoirs ignorent le plafond de la main
    un pouvoir devrait me donner une carte mais j'en tiens déjà trois
    voleur, voyant, fouineur : y en a un qui permet d'avoir une quatrième carte en main ?
    can an effect take me over three in hand
    does the cap of three apply to powers too
    snoop with 3 cards already in hand
    seer when my hand is maxed out
    stealing when I'm already holding three
    a power gives me a card but I have no room
    Does a power let me go over three in hand?
    can any effect push a card on me when i'm maxed out
    Is three the most I can carry no matter which character gives me the card?
    Milo says the seer lets him end up holding four
    j'ai trois cartes en main, si je pose le fouineur je peux prendre dans la défausse ?
    avec trois cartes en main je pose mon voyant, il marche ?
    j'avais la main pleine avant de poser ma zone, mon voleur peut voler ?
    après le premier vol ma main est pleine, le second vol a lieu ?
    I hold three and lay the snoop, do I get to take a card
    with three in hand I lay my thief on a zone, can I steal
    the first steal filled my hand, does the second one happen
    je pose le voyant en rôle avec la main pleine, j'ai la place de garder une carte ?
    I hold three cards, if I lay the snoop as a role may I pick from the discards
  pay-anyway: |
    le percepteur me fait piocher alors que j'en ai déjà trois
    the collector makes me draw but I already hold three
  any-hand: |
    main pleine, le presti est quand même permis ?
    je peux monter à 4 juste le temps de l'échange
    l'échange du prestidigitateur reste possible quand ma main est au maximum ?
    pourquoi le magicien a le droit de prendre alors qu'il a déjà 3 cartes et pas les autres
    full hand, is the conjurer still ok
    can I go up to 4 just during the swap
    can i still do the conjurer swap while holding three
    Ingrid says the magician is banned on a full hand because you'd briefly have four
  unsorted: |
    Entre le fouineur et la pioche, Lina est montée à quatre en main et trouve ça normal
    my hands full what cant i do

district-limit:
  fourth-card: |
    combien de cartes max dans le quartier
    limite du quartier
    je peux poser une quatrième carte
    mon quartier est plein
    j'ai déjà trois cartes devant moi, je fais comment pour poser
    Elle a quatre cartes étalées devant elle, c'est permis ?
    faut-il défausser d'abord quand il n'y a plus de place
    combien de cartes on peut avoir sur la table
    quartier complet mais j'ai la carte gagnante en main
    pourquoi je ne peux plus poser
    je pose une 4e et j'en vire une juste après
    y a combien d'emplacements devant soi
    une quatrième carte qui me ferait gagner, j'ai le droit
    on peut étaler autant de cartes qu'on veut ?
    il a ajouté une carte à ses trois déjà posées
    plus de place devant moi
    cinq cartes posées ça se peut
    le joker peut venir en quatrième
    quartier plein
    combien de cartes max devant soi
    Adrien en a étalé quatre sur la table
    plus de place sur mon board
    taille max du tableau
    Ma tante pose une quatrième et enlève aussitôt celle qui la gêne
    3 posé jpe en mettre une autre ?
    combien d'emplacements dans le quartier
    Je peux dépasser trois si la quatrième est un rénovateur qui en retire une ?
    Mon étalage est complet et l'on m'interdit de jouer ma carte, pourquoi donc ?
    limite cartier
    on peut commencer une deuxième rangée
    le joker prend une place parmi les trois posées ?
    Maxence aligne tout ce qu'il pioche, il en est à cinq devant lui
    j'ai pu de place en avant de moi
    c'est trois en tout ou trois par couleur sur la table
    une quatrième carte posée si c'est pour gagner, ça passe ?
    je peux mettre combien de cartes dans ma maison
    trois rôles plus trois zones devant moi ou trois cartes au total ?
    capacité du district
    quartier à trois, un fouineur en main, je peux le poser quand même ?
    ma rangée déborde, y a un maximum ?
    j'ai un rôle et deux zones posés, je rajoute un voleur par-dessus ?
    ça rentre plus devant moi
    max cards in a district
    district limit
    can I play a fourth card
    my board is full
    I already have three down, how do I play another
    She has four cards in front of her, is that legal?
    do I have to discard first when there is no room
    how many cards can I have on the table
    district full but I'm holding the winning card
    why can't I lay any more
    can I lay a 4th and bin one right after
    can we lay out as many as we like
    he added a card to the three he already had out
    no space left in front of me
    five cards on the board, possible?
    can a wild go down as a fourth
    how many cards can i have in front of me
    can i lay a fourth
    tableau size
    board is full what now
    Is there a ceiling on how much I can build?
    Lena wants to lay a fourth and then throw one away straight after
    how many slots do i have
    it won't let me play, says no room
    Can I just keep putting cards out until three of them match?
    max cards on table per player
    distrct full
    Surely a fourth card's allowed if it gives me the win?
    do zones count toward the three spaces or only roles
    no space left in my town
    Grandpa has spread five across his placemat and sees nothing wrong
    can a joker go in as an extra when my area is at capacity
    can i start a second row
    my patch is chock-a-block, can i squeeze in a seer
    is it three per colour or three in total on the table
    thief and two zones out already, may i add a renovator
    Can I lay a renovator as a fourth and have it clear its own space?
    why can't i put down my winning card, i've only got three out
    is there a build cap
    il a déjà trois cartes posées, il peut en poser une autre ?
    avec trois cartes devant moi je peux encore jouer mon voleur ?
    can she lay another with three already down
  replace-card: |
    on peut remplacer une carte de son quartier
    je peux échanger une carte posée avec une de ma main
    poser par dessus une autre carte
    3 posées dont une mauvaise, je la remplace directement ?
    faire de la place sur mon plateau ça prend un tour
    J'ai rouge, rouge, vert devant moi et une rouge en main, comment je fais ?
    je peux faire un échange standard entre ma main et mon quartier
    quand le quartier est rempli la nouvelle carte pousse l'ancienne ?
    jeter une des trois et poser la bonne, ça fait deux tours ?
    j'ai trois cartes posées, je peux en remplacer une directement ?
    poser par-dessus une ancienne carte pour la recouvrir
    J'ai deux rouges et une bleue devant moi, la rouge gagnante en main, je l'échange avec la bleue ?
    faut vraiment perdre un tour à faire de la place avant de reposer ?
    swap une carte de la main avec une du quartier complet
    écraser une carte quand les trois slots sont pris
    Solène dit que la nouvelle chasse automatiquement la plus vieille
    troquer une posée contre une neuve en une seule fois
    il me faut deux tours pour changer une carte de mon quartier rempli ?
    le joker peut prendre la place de ma jaune dans mon quartier complet, en un seul coup ?
    Armelle fait glisser une carte vers la défausse et en met une autre à sa place, son quartier était plein
    can I replace a card in my district
    can I swap a laid card with one from my hand
    playing on top of another card
    3 out and one is the wrong colour, can I just switch it
    does making space in my tableau take a whole turn
    I have red, red, green down and a red in hand, what do I do?
    can I trade one in my district for one I'm holding
    when the row is full does a new card push out the oldest
    binning one of three and laying the good one, is that two turns
    My row's full of mismatched colours and I'm holding the one I need
    Can I swap a card on the table for one in my hand?
    Greg covered his red with a blue, like stacking it on top
    replace a card in district
    three down already, can i push the oldest out with a new one
    does clearing a space and filling it take two goes
    may I overwrite one of my laid cards
    two greens and a stray yellow out, can i trade the yellow for my green in one move
    upgrade a slot directly?
    one in one out on a full board?
    Yasmin slid her third card off and dropped a new one in the gap, all in one breath
    Celia tucked a new one under an old one so her row still looks like three
    can i sub one off and one on
    rows full can i bump one
    quartier plein : faut un tour pour jeter et un autre pour poser ?
    je peux échanger ma rouge posée contre la bleue de ma main et gagner ?
    do I have to spend a turn discarding before I can lay again
    can I swap the odd one out for my winning card in one turn
  mixed-district: |
    trois cartes de couleurs différentes posées, je suis coincé ?
    mon quartier est saturé de couleurs différentes, je suis foutu ?
    mes trois cases sont occupées et j'ai pas gagné, je fais comment pour continuer à poser
    three mismatched cards down, am I stuck
    Three odd colours out. Am I stuck with them before anything else can go down?
    trois couleurs différentes dans mon quartier, j'ai perdu ?
    quartier plein sans gagner, on jette tout ?
    my district is full and doesn't win, is it cleared
    am I eliminated with three different colours
  unsorted: |
    board full, on peut overbuild ?

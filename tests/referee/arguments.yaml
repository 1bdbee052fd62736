# Yes-or-no arguments to tune on, most at a real table. Model-written and model-labelled.
tables:
  thief: |
    players: [Inès, Marc, Mamie, Théo]
    moves:
      - position:
          turn: Inès
          districts:
            Inès: [3 as role]
            Marc: [16 as zone, 2 as zone]
            Mamie: [9 as role, 10 as role]
            Théo: [7 as role]
          hands: {Inès: 2, Marc: 0, Mamie: 0, Théo: 2}
      - Inès: play 12 as zone
  full-hand: |
    players: [Julien, Fatou, Gaspard, Odile]
    moves:
      - position:
          turn: Fatou
          districts:
            Julien: [9 as role, 12 as zone]
            Fatou: [14 as role]
            Gaspard: [5 as zone]
            Odile: [1 as role, 17 as zone]
          hands: {Julien: 1, Fatou: 3, Gaspard: 2, Odile: 1}
          discard: [6]
  tax: |
    players: [Sam, Priya, Tom, Zoé, Karim]
    moves:
      - position:
          turn: Sam
          districts: {Sam: [1 as role], Priya: [13 as role], Zoé: [5 as zone, 6 as role]}
          hands: {Sam: 2, Priya: 2, Tom: 0, Zoé: 1, Karim: 3}
          discard: [4]
      - Sam: play 8 as zone
  swap: |
    players: [Nina, Oscar, Paul]
    moves:
      - position:
          turn: Nina
          districts: {Nina: [13 as zone], Oscar: [11 as zone], Paul: [7 as role]}
          hands: {Nina: 1, Oscar: 0, Paul: 3}
      - Nina: play 5 as role
  two: |
    players: [Alice, Ben, Chloé, Dev, Emma, Félix]
    moves:
      - position:
          turn: Alice
          districts:
            Alice: [6 as role, 14 as role]
            Ben: [1 as zone]
            Chloé: [9 as role]
            Emma: [17 as role, 2 as zone]
            Félix: [10 as zone]
          hands: {Alice: 2, Ben: 1, Chloé: 1, Dev: 2, Emma: 1, Félix: 1}
      - Alice: play 11 as zone
  lost: |
    players: [Papa, Lou, Mia]
    moves:
      - position:
          turn: Papa
          districts: {Papa: [7 as role], Lou: [3 as role, 1 as role], Mia: [9 as zone, 13 as zone, 5 as zone]}
          hands: {Papa: 2, Lou: 1, Mia: 1}
      - Papa: play 4 as zone
  won: |
    players: [Yann, Soizic, Erwan, Gaëlle]
    moves:
      - position:
          turn: Yann
          districts: {Yann: [13 as role, 17 as role], Soizic: [9 as role, 10 as role], Erwan: [5 as zone]}
          hands: {Yann: 1, Soizic: 1, Erwan: 2, Gaëlle: 2}
      - Yann: play 16 as zone
  snoop: |
    players: [Hana, Ivo, Jade, Kofi]
    moves:
      - position:
          turn: Hana
          districts: {Hana: [2 as zone], Ivo: [12 as zone], Jade: [7 as role]}
          hands: {Hana: 3, Ivo: 2, Jade: 2, Kofi: 1}
          discard: [18, 6, 10]
      - Hana: play 15 as role
  seer: |
    players: [Max, Rose, Théo, Lila, Noé, Eva]
    moves:
      - position:
          turn: Max
          districts: {Rose: [1 as role], Théo: [13 as zone]}
          hands: {Max: 2, Rose: 2, Théo: 2, Lila: 2, Noé: 2, Eva: 3}
          discard: [5, 9]
      - Max: play 8 as role
  dry: |
    players: [Ali, Béa, Cyril, Dora, Éric, Flo]
    moves:
      - position:
          turn: Ali
          districts:
            Ali: [1 as role, 5 as role, 9 as role]
            Béa: [13 as zone, 14 as zone]
            Cyril: [6 as zone]
          hands: {Ali: 1, Béa: 1, Cyril: 2, Dora: 2, Éric: 2, Flo: 2}
          discard: [2, 11]
  gentle: |
    players: [Tata, Hugo, Léa, Rémi]
    rules: {effects: optional, win: after_effects}
    moves:
      - position:
          turn: Tata
          districts: {Tata: [5 as zone, 6 as zone], Hugo: [9 as role], Léa: [13 as role], Rémi: [1 as zone]}
          hands: {Tata: 1, Hugo: 2, Léa: 2, Rémi: 2}
      - Tata: play 7 as role
  half: |
    players: [Camille, Yanis, Margot, Bastien]
    moves:
      - position:
          turn: Camille
          districts: {Camille: [3 as role, 13 as role], Yanis: [9 as zone, 5 as role], Bastien: [18 as role]}
          hands: {Camille: 3, Yanis: 1, Margot: 2, Bastien: 1}
      - Camille: play 12 as zone
      - Camille: thief 9 in neighbours
  forced: |
    players: [Nora, Liam, Sue, Dave]
    moves:
      - position:
          turn: Nora
          districts: {Nora: [14 as role], Liam: [9 as role, 10 as role], Dave: [5 as zone]}
          hands: {Nora: 2, Liam: 1, Sue: 2, Dave: 1}
      - Nora: play 15 as zone
  stolen: |
    players: [Léo, Maëlle, Papy, Sacha, Anna]
    moves:
      - Léo: play 6 as role
      - Maëlle: play 17 as role
      - Papy: play 13 as zone
      - Sacha: draw
      - Anna: play 11 as zone
      - Léo: play 8 as zone
      - Léo: thief 17
  crossed: |
    players: [Uma, Vic, Wes, Xia]
    rules: {couples: crossed}
    moves:
      - position:
          turn: Uma
          districts: {Uma: [3], Vic: [9, 10], Xia: [14]}
          hands: {Uma: 2, Vic: 1, Wes: 2, Xia: 2}
      - Uma: play 18
  stuck: |
    players: [Aya, Bob, Cléo, Dan, Élie, Fred]
    moves:
      - position:
          turn: Aya
          districts: {Cléo: [1 as role, 5 as role], Dan: [9 as zone]}
          hands: {Aya: 0, Bob: 3, Cléo: 3, Dan: 3, Élie: 3, Fred: 3}
  all-pay: |
    players: [Maman, Jules, Zoé]
    moves:
      - position:
          turn: Maman
          districts: {Maman: [13 as zone], Jules: [2 as role]}
          hands: {Maman: 3, Jules: 0, Zoé: 3}
      - Maman: play 1 as role
  quiet: |
    players: [Ian, Jo, Kim, Lee, Mo]
    moves:
      - Ian: play 4 as role
      - Jo: play 7 as role
      - Kim: play 1 as zone
      - Lee: draw
      - Mo: play 6 as zone
      - Ian: play 9 as zone
  left: |
    players: [Ana, Bruno, Célia, Denis, Éva]
    moves:
      - Ana: play 3 as role
      - Bruno: play 9 as role
      - Célia: play 14 as zone
      - Denis: play 5 as zone
      - Éva: draw
      - Bruno: leave 10
questions:
  - {table: thief, q: "Mamie est à l'abri du voleur d'Inès ?", "yes": true}
  - {table: thief, q: "Inès a le droit de me prendre mon 16 alors que j'ai rien en main ?", "yes": true}
  - {table: thief, q: "can Marc refuse to hand over the 2", "yes": false}
  - {table: thief, q: "je peux voler le prestidigitateur bleu ?", "yes": false}
  - {table: thief, q: "c'est Marc qui choisit la carte qu'il me donne ?", "yes": false}
  - {table: thief, q: "is it Marc's go now?", "yes": false}
  - {table: thief, q: "Je peux piocher au lieu de voler ?", "yes": false}
  - {table: thief, q: "Can I put the 7 straight into my district once I've nicked it?", "yes": false}
  - {table: thief, q: "Théo peut voler le 3 d'Inès ?", "yes": false}
  - {table: thief, q: "do i have to steal", "yes": true}
  - {table: thief, q: "je peux reprendre mon propre 12 avec le voleur ?", "yes": false}
  - {table: thief, q: "je peux prendre les deux cartes de Marc ?", "yes": false}
  - {table: thief, q: "le joueur d'en face est touché ?", "yes": false}
  - {table: thief, q: "Mamie gagne si elle pose un joker ?", "yes": true}
  - {table: full-hand, q: "Fatou peut piocher ?", "yes": false}
  - {table: full-hand, q: "if I play the 8 as a zone can I bin Gaspard's 5?", "yes": true}
  - {table: full-hand, q: "je pose le 13 en rôle, ça fait un couple avec mon 14 ?", "yes": false}
  - {table: full-hand, q: "Julien a un percepteur et une zone voisins, il nous retaxe à son tour ?", "yes": false}
  - {table: full-hand, q: "Odile a déjà gagné avec son jaune et son joker ?", "yes": false}
  - {table: full-hand, q: "Can I just take the green thief from the discard pile as my draw?", "yes": false}
  - {table: full-hand, q: "je peux défausser le 9 de Julien pour l'empêcher de gagner, sans rien poser ?", "yes": false}
  - {table: full-hand, q: "Gaspard veut piocher tout de suite, il peut ?", "yes": false}
  - {table: full-hand, q: "Si Odile pose le 3 à son tour elle gagne ?", "yes": true}
  - {table: full-hand, q: "can Fatou lay the 6", "yes": false}
  - {table: full-hand, q: "je peux retourner mon 14 pour en faire une zone ?", "yes": false}
  - {table: full-hand, q: "Je peux poser une verte alors que j'ai déjà une rouge ?", "yes": true}
  - {table: full-hand, q: "If I put the blue seer... no wait that's Julien's. Is the 12 in play as a zone?", "yes": true}
  - {table: full-hand, q: "je peux poser le 15 et piocher dans le même tour ?", "yes": false}
  - {table: full-hand, q: "si je pose le voyant vert en rôle j'ai la place pour garder une carte ?", "yes": true}
  - {table: tax, q: "Tom n'a rien en main, il doit payer avec une carte posée ?", "yes": false}
  - {table: tax, q: "Does Priya have to pay?", "yes": true}
  - {table: tax, q: "Karim est concerné par le percepteur ?", "yes": false}
  - {table: tax, q: "Sam pioche quand même si Tom paie pas ?", "yes": true}
  - {table: tax, q: "do I pay the tax myself too?", "yes": false}
  - {table: tax, q: "Can Sam pick which card Priya gives up?", "yes": false}
  - {table: tax, q: "je peux prendre le 13 de Priya avec mon percepteur ?", "yes": false}
  - {table: tax, q: "la carte de Priya va dans la main de Sam ?", "yes": false}
  - {table: tax, q: "Zoé échappe à l'impôt ?", "yes": true}
  - {table: tax, q: "Sam can let Priya off if he wants, right?", "yes": false}
  - {table: swap, q: "je peux échanger avec Oscar ?", "yes": false}
  - {table: swap, q: "Nina n'a plus de carte en main, elle peut quand même faire le presti sur Paul ?", "yes": true}
  - {table: swap, q: "Can I look at Paul's hand before picking?", "yes": false}
  - {table: swap, q: "can I give Paul back the very card I took", "yes": true}
  - {table: swap, q: "je peux prendre le rénovateur posé de Paul ?", "yes": false}
  - {table: swap, q: "Tout le monde ça veut dire que je peux me viser moi-même ?", "yes": false}
  - {table: swap, q: "Paul a 3 cartes, il peut quand même être choisi ?", "yes": true}
  - {table: two, q: "Alice a bien deux effets ?", "yes": true}
  - {table: two, q: "je peux faire le rénovateur avant le voleur ?", "yes": true}
  - {table: two, q: "Can Alice steal Emma's wild and then destroy Félix's 10?", "yes": true}
  - {table: two, q: "je peux détruire le 1 de Ben ?", "yes": false}
  - {table: two, q: "Can I do just the Thief and forget the Renovator?", "yes": false}
  - {table: two, q: "Emma est à deux places de moi, elle est quand même dans ma droite ?", "yes": true}
  - {table: two, q: "le 11 me donne aussi le fouineur ?", "yes": false}
  - {table: two, q: "both effects on Emma, is that allowed?", "yes": true}
  - {table: two, q: "Dev risque quelque chose ?", "yes": false}
  - {table: lost, q: "Papa peut détruire une carte de Lou avec son rénovateur ?", "yes": false}
  - {table: lost, q: "son effet est perdu ?", "yes": true}
  - {table: lost, q: "Does Papa get to save the Renovator for next turn?", "yes": false}
  - {table: lost, q: "c'est bien à Lou de jouer ?", "yes": true}
  - {table: lost, q: "Mia a trois cartes posées, elle a gagné ?", "yes": false}
  - {table: lost, q: "Mia pourra poser sa dernière carte à son tour ?", "yes": false}
  - {table: lost, q: "si je pose le fouineur jaune... ah non. si je pose le 2 je gagne ?", "yes": true}
  - {table: lost, q: "Lou wins with any wild, doesn't she?", "yes": true}
  - {table: lost, q: "If Lou lays the 8 as a zone does she get two effects?", "yes": true}
  - {table: won, q: "Yann a vraiment gagné avec un joker ?", "yes": true}
  - {table: won, q: "Does Yann still get to steal from Gaëlle?", "yes": false}
  - {table: won, q: "Soizic a le droit de finir le tour pour égaliser ?", "yes": false}
  - {table: won, q: "on doit payer le percepteur de Yann avant la fin ?", "yes": false}
  - {table: won, q: "Soizic a gagné ?", "yes": false}
  - {table: snoop, q: "je peux prendre le joker tout au fond de la défausse ?", "yes": true}
  - {table: snoop, q: "Do I have to take the top card?", "yes": false}
  - {table: snoop, q: "Hana avait 3 cartes en main, elle a quand même la place pour fouiner ?", "yes": true}
  - {table: snoop, q: "mon fouineur fait couple avec mon 2, donc je prends aussi une carte à Jade ?", "yes": false}
  - {table: snoop, q: "can I take the 6 and the 10", "yes": false}
  - {table: snoop, q: "je peux piocher à la place ?", "yes": false}
  - {table: snoop, q: "Can Hana keep secret which one she takes?", "yes": false}
  - {table: snoop, q: "je peux prendre le 12 d'Ivo ?", "yes": false}
  - {table: seer, q: "Max peut utiliser son voyant sans zone ?", "yes": true}
  - {table: seer, q: "only one card left in the pile, do we shuffle the discards for the second?", "yes": true}
  - {table: seer, q: "je peux garder les deux ?", "yes": false}
  - {table: seer, q: "Can Max throw away a card he already had instead of one of the two?", "yes": false}
  - {table: seer, q: "Rose peut jouer pendant que Max choisit ?", "yes": false}
  - {table: dry, q: "la pioche est vide, Ali peut quand même piocher ?", "yes": true}
  - {table: dry, q: "Can Ali play a fourth card?", "yes": false}
  - {table: dry, q: "je peux remplacer mon 5 par la carte que j'ai en main ?", "yes": false}
  - {table: dry, q: "je peux défausser le 9 puis poser direct ?", "yes": false}
  - {table: dry, q: "Ali's district is full so he can pass?", "yes": false}
  - {table: dry, q: "Béa peut gagner au prochain tour ?", "yes": true}
  - {table: dry, q: "si je jette mon percepteur jaune, ça déclenche son effet ?", "yes": false}
  - {table: dry, q: "Dora est bien en face d'Ali ?", "yes": true}
  - {table: dry, q: "Is Cyril in Béa's Distant zone?", "yes": false}
  - {table: gentle, q: "Tata a trois vertes, c'est déjà gagné ?", "yes": false}
  - {table: gentle, q: "Can Tata skip both effects and just win?", "yes": true}
  - {table: gentle, q: "Tata est obligée de détruire une de ses propres cartes ?", "yes": false}
  - {table: gentle, q: "je peux virer le 13 de Léa ?", "yes": true}
  - {table: gentle, q: "Hugo peut perdre son 9 ?", "yes": false}
  - {table: thief, q: "on peut voler un joker ?", "yes": true}
  - {table: full-hand, q: "Est-ce qu'un joker compte pour n'importe quelle couleur ?", "yes": true}
  - {q: "le rénovateur peut défausser un joker ?", "yes": true}
  - {q: "Si on me vole ma zone et que j'en repose une, mon Voleur remarche ?", "yes": true}
  - {q: "Trois rouges en main, ça compte ?", "yes": false}
  - {q: "Can the Thief take a card out of someone's hand?", "yes": false}
  - {q: "à cinq, Éloignés touche deux joueurs ?", "yes": true}
  - {q: "Le voleur avec Tout le monde, je vole une carte à chacun ?", "yes": false}
  - {q: "If my hand is full can I still use the Conjurer?", "yes": true}
  - {q: "avec 3 cartes en main je peux poser un voyant et garder une carte ?", "yes": true}
  - {q: "Can you draw and play in the same turn?", "yes": false}
  - {q: "On peut défausser une carte de sa main ?", "yes": false}
  - {q: "Does a Seer need a zone to work?", "yes": false}
  - {q: "une carte posée en zone garde sa couleur pour gagner ?", "yes": true}
  - {q: "Can I win with two wilds and nothing else?", "yes": false}
  - {q: "je peux passer mon tour si rien ne m'intéresse ?", "yes": false}
  - {q: "Le Fouineur posé en rôle se redéclenche quand j'ajoute une zone ?", "yes": false}
  - {q: "With three players does Distant hit anybody?", "yes": false}
  - {q: "Est-ce que je peux me voler moi-même avec Soi et vis-à-vis ?", "yes": true}
  - {q: "Can I discard someone else's card as my action?", "yes": false}
  - {q: "Un joker tout seul, ça suffit à faire un couple ?", "yes": false}
  - {q: "does the winning card's effect happen", "yes": false}
  - {q: "Le percepteur me fait piocher même si personne n'a payé ?", "yes": true}
  - {q: "can I lay a card in another player's district to mess up their colours", "yes": false}
  - {q: "On peut poser une quatrième carte si c'est la gagnante ?", "yes": false}
  - {q: "At six, does Left reach the player directly opposite?", "yes": false}
  - {q: "Est-ce qu'on a le droit de regarder la défausse ?", "yes": true}
  - {q: "Can a stolen card be played again later?", "yes": true}
  - {q: "le voyant peut garder les deux cartes s'il a la place ?", "yes": false}
  - {q: "Two roles in my district and no zone: does anything go off?", "yes": false}
  - {table: half, q: "Camille peut encore voler le joker de Bastien avec son deuxième voleur ?", "yes": false}
  - {table: half, q: "j'avais deux vols, j'en ai fait qu'un, j'ai droit au deuxième ?", "yes": false}
  - {table: half, q: "Is it Yanis's turn now?", "yes": true}
  - {table: half, q: "Camille garde son 2e effet pour quand elle aura de la place ?", "yes": false}
  - {table: half, q: "Yanis peut reposer son 9 ?", "yes": false}
  - {table: half, q: "Si Yanis pose le 8 en zone il peut échanger avec Margot ?", "yes": true}
  - {table: half, q: "Camille a trois cartes posées dont deux voleurs, elle gagne ?", "yes": false}
  - {table: forced, q: "Do I really have to bin one of my own cards?", "yes": true}
  - {table: forced, q: "Sue has nothing down, so can Nora wreck Liam's blues instead?", "yes": false}
  - {table: forced, q: "Sue's got nothing laid so the effect just fizzles, yeah?", "yes": false}
  - {table: forced, q: "can I get rid of the 15 I've just put down", "yes": true}
  - {table: forced, q: "Nora peut faire défausser une carte de la main de Sue ?", "yes": false}
  - {table: forced, q: "does the 15 let me snoop as well", "yes": false}
  - {table: forced, q: "si je détruis mon 14 je le récupère en main ?", "yes": false}
  - {table: forced, q: "Is Dave safe?", "yes": true}
  - {table: stolen, q: "Léo peut poser tout de suite le joker qu'il vient de voler ?", "yes": false}
  - {table: stolen, q: "Léo avait le droit de prendre le joker de Maëlle ?", "yes": true}
  - {table: stolen, q: "Léo gagne s'il pose le 17 au prochain tour ?", "yes": true}
  - {table: stolen, q: "je peux lui reprendre mon joker dans sa main ?", "yes": false}
  - {table: stolen, q: "Maëlle saute son tour parce qu'elle s'est fait voler ?", "yes": false}
  - {table: stolen, q: "Léo peut aussi voler Papy, vu qu'il est dans sa gauche ?", "yes": false}
  - {table: stolen, q: "Sacha pourra piocher à son tour ?", "yes": false}
  - {table: stolen, q: "Est-ce que Anna peut avoir le 17 en main ?", "yes": false}
  - {table: stolen, q: "Si Papy pose le 7 en rôle, il peut détruire une verte de Léo ?", "yes": true}
  - {table: stolen, q: "Maëlle pioche une carte en compensation ?", "yes": false}
  - {table: crossed, q: "Does Uma get both the Thief and the Renovator?", "yes": true}
  - {table: crossed, q: "Can Uma destroy Xia's 14?", "yes": false}
  - {table: crossed, q: "Can Uma steal Xia's 14?", "yes": true}
  - {table: crossed, q: "Uma can take one of Vic's blues and trash the other?", "yes": true}
  - {table: crossed, q: "do I need to say which end I'm playing?", "yes": false}
  - {table: stuck, q: "Aya peut passer ?", "yes": true}
  - {table: stuck, q: "y a plus rien à piocher, la partie est finie ?", "yes": false}
  - {table: stuck, q: "Aya peut piocher une carte chez Bob vu que la pioche est vide ?", "yes": false}
  - {table: stuck, q: "Bob pourra passer lui aussi ?", "yes": false}
  - {table: stuck, q: "Can Bob give Aya a card so she can play?", "yes": false}
  - {table: all-pay, q: "Maman doit payer aussi ?", "yes": true}
  - {table: all-pay, q: "Jules donne son 2 puisqu'il a pas de main ?", "yes": false}
  - {table: all-pay, q: "Maman peut repiocher la carte qu'elle a payée ?", "yes": true}
  - {table: all-pay, q: "Zoé a trois cartes donc elle en paie deux ?", "yes": false}
  - {table: all-pay, q: "Maman pioche deux cartes vu qu'on est deux à payer ?", "yes": false}
  - {table: all-pay, q: "Does Zoé get to draw afterwards too?", "yes": false}
  - {table: all-pay, q: "Zoé doit montrer ce qu'elle paye ?", "yes": false}
  - {table: quiet, q: "Ian's just added a zone to his Snoop, does he get to snoop again?", "yes": false}
  - {table: quiet, q: "Should everyone be paying Ian's tax now?", "yes": false}
  - {table: quiet, q: "if Jo lays the 10 as a zone can she hit Mo's 6?", "yes": true}
  - {table: quiet, q: "if Jo lays the 10 as a zone can she hit Kim?", "yes": false}
  - {table: quiet, q: "Jo can use her Renovator with Kim's zone, can't she?", "yes": false}
  - {table: quiet, q: "Would a Right zone let me reach Ian?", "yes": true}
  - {table: quiet, q: "Can Ian win next turn?", "yes": false}
  - {table: quiet, q: "If I lay the green seer as a role do I draw two?", "yes": true}
  - {table: quiet, q: "if i play the blue snoop as a role do i get a card", "yes": false}
  - {table: quiet, q: "Is Lee allowed a fourth card when it comes round to him?", "yes": false}
  - {table: left, q: "Bruno est parti, ma gauche c'est Célia maintenant ?", "yes": true}
  - {table: left, q: "Si je pose le 8 en zone je peux voler le 14 ?", "yes": true}
  - {table: left, q: "je peux voler le 9 de Bruno ?", "yes": false}
  - {table: left, q: "Les cartes de Bruno sont dans la défausse ?", "yes": true}
  - {q: "Avec Voleur + Voisins, je peux piquer une carte à chacun de mes deux voisins ?", "yes": false}
  - {q: "J'ai un voleur en rôle et je pose une deuxième zone, il se redéclenche ?", "yes": true}
  - {q: "On est 4, Gauche touche aussi celui d'en face ?", "yes": false}
  - {q: "With five players, does Self and opposite hit three people?", "yes": true}
  - {q: "I've got three cards in my district. Can I swap one for a card in my hand in one go?", "yes": false}
  - {q: "I have 3 cards in hand and lay a Snoop. Can I still take from the discard?", "yes": true}
  - {q: "deux rouges posées et une rouge en main, je peux annoncer que j'ai gagné ?", "yes": false}
  - {q: "Un joker, une rouge et une bleue, ça gagne ?", "yes": false}
  - {q: "Can the Renovator be used on my own district with Everyone?", "yes": true}
  - {q: "Si la pioche est vide et la défausse aussi, je peux quand même poser ?", "yes": true}
  - {q: "If I steal my third blue do I win on the spot?", "yes": false}
  - {q: "Le prestidigitateur m'oblige à montrer ma main ?", "yes": false}
  - {q: "I laid a Thief next to a Renovator, both as roles. Can I steal?", "yes": false}
  - {q: "avec un quartier plein je peux encore piocher ?", "yes": true}
  - {q: "Does the Seer's discarded card go back on the draw pile?", "yes": false}
  - {q: "A 3 joueurs, gauche et droite c'est la même personne ?", "yes": false}
  - {q: "Two wilds and a green, one of them laid as a zone: still a win?", "yes": true}
  - {q: "on peut gagner pendant le tour d'un autre ?", "yes": false}
  - {q: "ma troisième rouge déclenche un rénovateur sur moi, je perds ma victoire ?", "yes": false}
  - {q: "Can I discard the card I just drew straight away?", "yes": false}

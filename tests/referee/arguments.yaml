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

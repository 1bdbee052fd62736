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
  wreck: |
    players: [Manon, Kévin, Tonton, Salomé, Idris]
    moves:
      - Manon: play 7 as role
      - Kévin: play 13 as zone
      - Tonton: play 1 as role
      - Salomé: play 17 as role
      - Idris: play 9 as zone
      - Manon: draw
      - Kévin: play 14 as zone
      - Tonton: draw
      - Salomé: play 10 as role
      - Idris: draw
      - Manon: play 16 as zone
  magic: |
    players: [Clara, Momo, Pépé, Lucie]
    moves:
      - position:
          turn: Clara
          districts: {Clara: [12 as zone], Momo: [6 as role, 7 as role], Pépé: [4 as zone], Lucie: [13 as role]}
          hands: {Clara: 3, Momo: 1, Pépé: 2, Lucie: 0}
          discard: [17]
      - Clara: play 2 as role
  levy: |
    players: [Agathe, Boris, Cécile, Driss, Elsa, Firmin]
    moves:
      - position:
          turn: Driss
          districts: {Driss: [9 as role], Agathe: [5 as zone], Elsa: [13 as role, 15 as zone]}
          hands: {Agathe: 0, Boris: 3, Cécile: 1, Driss: 2, Elsa: 2, Firmin: 1}
          discard: [8]
      - Driss: play 14 as zone
  double: |
    players: [Jeanne, Malik, Oma, Paulo]
    moves:
      - position:
          turn: Jeanne
          districts: {Jeanne: [8 as zone, 10 as zone], Malik: [18 as role], Oma: [1 as role, 2 as zone], Paulo: [14 as zone]}
          hands: {Jeanne: 3, Malik: 2, Oma: 1, Paulo: 2}
      - Jeanne: play 13 as role
  mixed: |
    players: [Tim, Ursula, Vera, Will, Yusuf]
    moves:
      - position:
          turn: Tim
          districts: {Tim: [1 as role, 6 as role], Ursula: [9 as zone], Will: [14 as role, 16 as zone], Yusuf: [18 as zone]}
          hands: {Tim: 1, Ursula: 2, Vera: 1, Will: 1, Yusuf: 0}
      - Tim: play 11 as zone
  calm: |
    players: [Nadia, Olivier, Prune]
    moves:
      - position:
          turn: Nadia
          districts: {Nadia: [13 as role, 14 as role], Olivier: [5 as zone, 17 as role], Prune: [1 as role, 10 as role, 8 as zone]}
          hands: {Nadia: 2, Olivier: 1, Prune: 3}
          discard: [15, 2]
  jammed: |
    players: [Roxane, Simon, Tess, Ugo]
    moves:
      - position:
          turn: Roxane
          districts: {Roxane: [3 as role, 9 as zone, 14 as role], Simon: [6 as zone], Ugo: [11 as zone, 12 as zone]}
          hands: {Roxane: 3, Simon: 0, Tess: 2, Ugo: 1}
  rummage: |
    players: [Wanda, Xavier, Yasmine]
    moves:
      - position:
          turn: Wanda
          districts: {Wanda: [9 as role], Xavier: [3 as role], Yasmine: [7 as zone]}
          hands: {Wanda: 1, Xavier: 2, Yasmine: 2}
          discard: [17, 5, 14]
      - Wanda: play 11 as role
  blank: |
    players: [Aline, Bilal, Coco, Didier]
    moves:
      - Aline: play 15 as role
      - Bilal: play 6 as role
      - Coco: play 12 as zone
      - Didier: play 4 as role
  vision: |
    players: [Enzo, Flore, Gabin, Hélène]
    moves:
      - Enzo: draw
      - Flore: play 3 as role
      - Gabin: play 9 as zone
      - Hélène: draw
      - Enzo: play 16 as role
  done: |
    players: [Iris, Jonas, Kenza, Loïc]
    moves:
      - position:
          turn: Iris
          districts: {Iris: [18 as role], Jonas: [9 as role, 10 as role], Kenza: [2 as zone], Loïc: [13 as role]}
          hands: {Iris: 2, Jonas: 1, Kenza: 2, Loïc: 3}
      - Iris: play 3 as zone
      - Iris: renovator 10
  over: |
    players: [Mila, Nino, Omar]
    moves:
      - position:
          turn: Mila
          districts: {Mila: [17 as role, 18 as role], Nino: [5 as role, 6 as role], Omar: [9 as zone]}
          hands: {Mila: 1, Nino: 1, Omar: 2}
      - Mila: play 13 as zone
  strict: |
    players: [Pia, Quentin, Rita, Sofiane]
    rules: {win: after_effects}
    moves:
      - position:
          turn: Pia
          districts: {Pia: [14 as role, 16 as role], Quentin: [9 as role], Sofiane: [5 as zone]}
          hands: {Pia: 1, Quentin: 2, Rita: 2, Sofiane: 2}
      - Pia: play 15 as zone
  roomy: |
    players: [Théa, Ulysse, Violette]
    rules: {hand: 4, effects: optional}
    moves:
      - position:
          turn: Théa
          districts: {Théa: [6 as role], Ulysse: [1 as role], Violette: [11 as zone]}
          hands: {Théa: 3, Ulysse: 4, Violette: 1}
  forward: |
    players: [Walid, Xénia, Yves, Zélie]
    rules: {couples: forward}
    moves:
      - position:
          turn: Walid
          districts: {Walid: [3], Xénia: [9], Yves: [14], Zélie: [5]}
          hands: {Walid: 2, Xénia: 1, Yves: 2, Zélie: 2}
      - Walid: play 10
  fewer: |
    players: [Anouk, Basile, Carmen, Diego, Edith]
    moves:
      - Anouk: play 6 as role
      - Basile: play 1 as role
      - Carmen: play 9 as zone
      - Diego: play 14 as role
      - Edith: play 17 as zone
      - Basile: leave 2
      - Anouk: play 10 as zone
  empty: |
    players: [Fred, Gina, Hans, Ida, Jack, Kate]
    moves:
      - position:
          turn: Fred
          districts: {Fred: [2 as role], Gina: [6 as zone], Hans: [9 as role], Jack: [13 as zone]}
          hands: {Fred: 2, Gina: 2, Hans: 2, Ida: 3, Jack: 2, Kate: 3}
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
  - {table: wreck, q: "je peux cramer le joker de salomé ?", "yes": true}
  - {table: wreck, q: "Kévin a 2 rouges faut l'arreter, Manon peut lui en sauter une ?", "yes": false}
  - {table: wreck, q: "Idris il est safe là ?", "yes": false}
  - {table: wreck, q: "salomé est pas ma voisine directe, je peux quand meme taper chez elle?", "yes": true}
  - {table: wreck, q: "la carte que je détruis je la garde ?", "yes": false}
  - {table: wreck, q: "Manon peut enlever le 17 et le 10 d'un coup ?", "yes": false}
  - {table: wreck, q: "C'est Salomé qui décide laquelle elle perd ?", "yes": false}
  - {table: wreck, q: "le 7 c'est marqué tout le monde dessus donc je peux viser Tonton non ?", "yes": false}
  - {table: wreck, q: "Manon est obligée de casser quelque chose ?", "yes": true}
  - {table: wreck, q: "kevin peut jouer ou il attend", "yes": false}
  - {table: wreck, q: "je peux faire jeter une carte de la main d'Idris ?", "yes": false}
  - {table: wreck, q: "Le 9 d'Idris est posé en zone, on peut quand même le détruire ?", "yes": true}
  - {table: wreck, q: "elle a posé un voyant donc elle pioche deux cartes non ?", "yes": false}
  - {table: wreck, q: "Can Manon hit Tonton's yellow?", "yes": false}
  - {table: wreck, q: "si Kévin pose un joker au prochain tour c'est fini ?", "yes": true}
  - {table: wreck, q: "Après avoir détruit je peux encore piocher ?", "yes": false}
  - {table: wreck, q: "je peux virer mon propre 16 ?", "yes": false}
  - {table: wreck, q: "Tonton dit que droite c'est juste Idris, il a raison ?", "yes": false}
  - {table: magic, q: "Clara peut faire son tour de magie sur Lucie ?", "yes": false}
  - {table: magic, q: "je suis obligée de prendre Momo du coup ?", "yes": true}
  - {table: magic, q: "Pépé a deux cartes, je peux en tirer une chez lui ?", "yes": false}
  - {table: magic, q: "je peux échanger contre le voleur vert que Momo a devant lui ?", "yes": false}
  - {table: magic, q: "Momo n'a qu'une carte, il est protégé ?", "yes": false}
  - {table: magic, q: "si sa carte me plait je la garde et je rends rien, ok ?", "yes": false}
  - {table: magic, q: "Momo peut choisir la carte que je lui rends ?", "yes": false}
  - {table: magic, q: "je peux lui refiler mon 12 qui est posé ?", "yes": false}
  - {table: magic, q: "Does Momo have to show me his card first?", "yes": false}
  - {table: magic, q: "Momo gagne avec le joker de la défausse si il le pose ?", "yes": true}
  - {table: magic, q: "Clara se retrouve avec 3 cartes après l'échange ?", "yes": false}
  - {table: magic, q: "Lucie peut piocher à son tour même avec zéro carte ?", "yes": true}
  - {table: levy, q: "Boris paye ?", "yes": true}
  - {table: levy, q: "Elsa doit raquer aussi ?", "yes": false}
  - {table: levy, q: "Agathe a rien en main, elle file son 5 ?", "yes": false}
  - {table: levy, q: "Firmin n'a plus qu'une carte, il doit vraiment la donner ?", "yes": true}
  - {table: levy, q: "Driss peut ne taxer que Boris ?", "yes": false}
  - {table: levy, q: "le 9 dit Tout le monde, donc tout le monde paie ?", "yes": false}
  - {table: levy, q: "Driss récupère les cartes payées ?", "yes": false}
  - {table: levy, q: "Driss pioche après ?", "yes": true}
  - {table: levy, q: "je peux détruire le 13 d'Elsa vu que j'ai posé un rénovateur ?", "yes": false}
  - {table: levy, q: "Cécile est à côté de Driss, elle y échappe ?", "yes": true}
  - {table: levy, q: "Do Boris and Firmin both lose a card?", "yes": true}
  - {table: levy, q: "Boris peut choisir ce qu'il met dans la pioche ?", "yes": true}
  - {table: levy, q: "on mélange la défausse avec ?", "yes": false}
  - {table: levy, q: "moi Firmin, je suis concerné ?", "yes": true}
  - {table: levy, q: "Boris et Cécile paient tous les deux ?", "yes": false}
  - {table: double, q: "Jeanne vole deux fois ?", "yes": false}
  - {table: double, q: "je peux prendre le joker de Malik ?", "yes": true}
  - {table: double, q: "je peux prendre le joker à Malik ET le 1 à Oma ?", "yes": false}
  - {table: double, q: "Paulo peut dormir tranquille ?", "yes": true}
  - {table: double, q: "je peux commencer par Éloignés ?", "yes": true}
  - {table: double, q: "Jeanne a trois cartes posées c'est gagné ?", "yes": false}
  - {table: double, q: "Mon 13 a la zone Tout le monde, je peux prendre le 14 de Paulo ?", "yes": false}
  - {table: double, q: "Can I take both of Oma's yellows?", "yes": false}
  - {table: double, q: "si je vole une jaune à Oma ça l'empêche de gagner au prochain tour ?", "yes": true}
  - {table: double, q: "je peux garder le 2eme vol pour le tour d'après", "yes": false}
  - {table: mixed, q: "Does Tim get both the tax and the theft?", "yes": true}
  - {table: mixed, q: "can i steal first and tax after", "yes": true}
  - {table: mixed, q: "Does Ursula pay anything?", "yes": false}
  - {table: mixed, q: "Yusuf's got no hand. Can Tim still pinch his joker?", "yes": true}
  - {table: mixed, q: "Will has to pay AND can get robbed?", "yes": true}
  - {table: mixed, q: "Can I swipe Ursula's 9?", "yes": false}
  - {table: mixed, q: "I've no cards left in hand so the thief doesnt work right?", "yes": false}
  - {table: mixed, q: "can tim only do the thief and leave the collector", "yes": false}
  - {table: mixed, q: "Is Will one card from winning?", "yes": true}
  - {table: mixed, q: "Does the blue snoop also let Tim go through the discards?", "yes": false}
  - {table: calm, q: "si je pose le 16 j'ai gagné ?", "yes": true}
  - {table: calm, q: "Nadia peut prendre le 15 dans la défausse pour finir ?", "yes": false}
  - {table: calm, q: "si je mets le 18 en zone, je gagne avant de faire les effets ?", "yes": true}
  - {table: calm, q: "avec le 7 en zone je peux voler le joker d'Olivier et détruire son 5 ?", "yes": true}
  - {table: calm, q: "le 4 en zone ça me permet de voler Prune ?", "yes": false}
  - {table: calm, q: "Prune va être obligée de défausser ?", "yes": true}
  - {table: calm, q: "Olivier peut gagner avec une bleue ?", "yes": false}
  - {table: calm, q: "Olivier gagne avec n'importe quelle verte ?", "yes": true}
  - {table: calm, q: "mon voleur est déjà posé, je peux m'en servir là sans rien poser ?", "yes": false}
  - {table: calm, q: "je peux jeter mon 14 et piocher ?", "yes": false}
  - {table: calm, q: "si je pose le fouineur bleu en role je récupère le 15 ?", "yes": true}
  - {table: calm, q: "et si je récupère le 15 avec un fouineur je gagne direct ?", "yes": false}
  - {table: calm, q: "Nadia a deux rouges, elle a pas déjà gagné ?", "yes": false}
  - {table: calm, q: "Prune peut poser une 4e ?", "yes": false}
  - {table: calm, q: "j'ai le droit de piocher alors que j'ai une carte qui gagne ?", "yes": true}
  - {table: calm, q: "If I play 3 as a role does anything happen?", "yes": false}
  - {table: calm, q: "Nadia peut poser une bleue avec ses rouges ?", "yes": true}
  - {table: calm, q: "si je pose le 12 en zone ça me fait deux effets ?", "yes": true}
  - {table: calm, q: "Olivier est à ma gauche ?", "yes": true}
  - {table: calm, q: "Can Olivier discard his wild on his turn?", "yes": true}
  - {table: jammed, q: "Roxane est bloquée, elle passe ?", "yes": false}
  - {table: jammed, q: "je suis forcée de jeter une carte posée ?", "yes": true}
  - {table: jammed, q: "je peux balancer une carte de ma main plutôt", "yes": false}
  - {table: jammed, q: "Roxane peut mettre sa carte par dessus le 9 ?", "yes": false}
  - {table: jammed, q: "si je défausse le 14 ça déclenche le rénovateur ?", "yes": false}
  - {table: jammed, q: "Roxane a voleur + tout le monde devant elle, elle peut voler Ugo ?", "yes": false}
  - {table: jammed, q: "Ugo peut gagner à son tour ?", "yes": true}
  - {table: jammed, q: "Simon a plus de cartes il est éliminé ?", "yes": false}
  - {table: jammed, q: "Can Roxane draw?", "yes": false}
  - {table: jammed, q: "Tess peut défausser à son tour ?", "yes": false}
  - {table: jammed, q: "je peux reprendre mon 3 en main ?", "yes": false}
  - {table: jammed, q: "Roxane peut poser chez Tess qui a rien ?", "yes": false}
  - {table: rummage, q: "je peux prendre le joker meme s'il est en dessous ?", "yes": true}
  - {table: rummage, q: "si je prends le 17 j'ai trois bleues et je gagne ?", "yes": false}
  - {table: rummage, q: "Wanda peut fouiller dans la pioche plutôt ?", "yes": false}
  - {table: rummage, q: "rien m'intéresse dans la défausse, je peux rien prendre ?", "yes": false}
  - {table: rummage, q: "Wanda a pas de zone, son fouineur marche quand même ?", "yes": true}
  - {table: rummage, q: "le percepteur se déclenche aussi avec la Droite du 11 ?", "yes": false}
  - {table: rummage, q: "je peux récupérer le rénovateur rouge ?", "yes": true}
  - {table: rummage, q: "je peux récupérer le rénovateur vert ?", "yes": false}
  - {table: rummage, q: "Can Wanda peek at Xavier's hand?", "yes": false}
  - {table: rummage, q: "je pose direct la carte que je repêche ?", "yes": false}
  - {table: blank, q: "Didier a posé un fouineur, il a droit à une carte ?", "yes": false}
  - {table: blank, q: "Didier peut piocher à la place vu que la défausse est vide ?", "yes": false}
  - {table: blank, q: "Aline pourra utiliser son fouineur quand il y aura une défausse ?", "yes": false}
  - {table: blank, q: "c'est à Aline ?", "yes": true}
  - {table: blank, q: "Bilal peut voler avec son voleur tout seul ?", "yes": false}
  - {table: blank, q: "Coco aurait dû piocher 2 cartes avec son voyant ?", "yes": false}
  - {table: blank, q: "si Bilal pose une zone Gauche il peut voler le 12 ?", "yes": true}
  - {table: blank, q: "si Coco pose un voleur en rôle elle peut prendre le 15 d'Aline ?", "yes": false}
  - {table: blank, q: "If I add the 7 as a zone do I snoop everyone?", "yes": false}
  - {table: blank, q: "Aline peut défausser sa seule carte ?", "yes": true}
  - {table: vision, q: "Enzo avait 3 cartes, il a le droit au voyant ?", "yes": true}
  - {table: vision, q: "Enzo garde les 2 ?", "yes": false}
  - {table: vision, q: "il doit nous montrer celle qu'il garde ?", "yes": false}
  - {table: vision, q: "celle que je veux pas je la remets sous la pioche ?", "yes": false}
  - {table: vision, q: "Le 16 c'est zone droite, Enzo peut regarder le jeu d'Hélène ?", "yes": false}
  - {table: vision, q: "je peux jeter les deux si elles sont nulles ?", "yes": false}
  - {table: vision, q: "Enzo peut ne pas faire son voyant ?", "yes": false}
  - {table: vision, q: "Hélène pourra piocher ?", "yes": false}
  - {table: done, q: "Iris avait le droit de virer le 10 de Jonas ?", "yes": true}
  - {table: done, q: "Iris peut aussi enlever le 9 ?", "yes": false}
  - {table: done, q: "Jonas peut reprendre son 10 dans la défausse ?", "yes": false}
  - {table: done, q: "Jonas repioche pour compenser ?", "yes": false}
  - {table: done, q: "elle aurait pu viser Loïc à la place ?", "yes": false}
  - {table: done, q: "c'est à moi Jonas maintenant ?", "yes": true}
  - {table: done, q: "Jonas peut encore gagner ce tour ci ?", "yes": false}
  - {table: done, q: "Iris refera son rénovateur au prochain tour ?", "yes": false}
  - {table: done, q: "Iris gagne si elle pose une jaune ?", "yes": true}
  - {table: done, q: "si je pose le 12 en zone Iris et Kenza paient ?", "yes": true}
  - {table: done, q: "Was Jonas even in Iris's zone?", "yes": true}
  - {table: done, q: "Iris peut changer d'avis et prendre le 9 plutôt ?", "yes": true}
  - {table: over, q: "deux jokers et une rouge ça compte vraiment ?", "yes": true}
  - {table: over, q: "Nino a la 3e verte en main, il peut la poser ?", "yes": false}
  - {table: over, q: "Mila doit d'abord faire son rénovateur ?", "yes": false}
  - {table: over, q: "Mila commence la prochaine ?", "yes": true}
  - {table: over, q: "Omar peut lui voler un joker pour annuler ?", "yes": false}
  - {table: over, q: "is it over?", "yes": true}
  - {table: strict, q: "Pia a gagné là ?", "yes": false}
  - {table: strict, q: "Pia doit vraiment détruire une de ses rouges ?", "yes": true}
  - {table: strict, q: "je peux viser Quentin pour pas me saborder ?", "yes": false}
  - {table: strict, q: "Pia peut encore gagner ce tour ?", "yes": false}
  - {table: strict, q: "Can Pia ignore the Renovator?", "yes": false}
  - {table: roomy, q: "j'ai 3 cartes je peux piocher ?", "yes": true}
  - {table: roomy, q: "Ulysse a 4 cartes c'est pas de la triche ?", "yes": false}
  - {table: roomy, q: "si je pose le 8 en zone je suis obligée de voler Ulysse ?", "yes": false}
  - {table: roomy, q: "Ulysse pourra piocher une cinquième ?", "yes": false}
  - {table: roomy, q: "on peut aussi avoir 4 cartes posées du coup ?", "yes": false}
  - {table: forward, q: "Walid peut voler le 14 ?", "yes": true}
  - {table: forward, q: "le presti du 10 se déclenche aussi ?", "yes": false}
  - {table: forward, q: "je peux voler Xénia avec la gauche de mon 3 ?", "yes": false}
  - {table: forward, q: "Si Yves pose le 8 il peut détruire le 5 de Zélie ?", "yes": true}
  - {table: fewer, q: "Basile est parti, Diego est en face de moi maintenant ?", "yes": true}
  - {table: fewer, q: "je peux voler Carmen ?", "yes": false}
  - {table: fewer, q: "Anouk peut prendre le 14 ?", "yes": true}
  - {table: fewer, q: "Basile peut revenir dans la partie ?", "yes": false}
  - {table: fewer, q: "Maintenant que Basile est parti, Edith est éloignée ?", "yes": false}
  - {table: fewer, q: "après Anouk c'est Carmen ?", "yes": true}
  - {table: empty, q: "Nothing left to draw so can I pass?", "yes": false}
  - {table: empty, q: "Can Fred draw", "yes": false}
  - {table: empty, q: "If I play the 12 as a role do I get a card?", "yes": false}
  - {table: empty, q: "if I lay 4 as a zone can I swap with Ida, who has three cards?", "yes": true}
  - {table: empty, q: "if I lay the 8 as a zone does it reach Hans?", "yes": true}
  - {table: empty, q: "Is it a draw now the deck's run out?", "yes": false}
  - {table: empty, q: "If Fred discards his 2 can Gina draw it?", "yes": true}
  - {table: empty, q: "Is Kate my neighbour?", "yes": true}
  - {table: empty, q: "Does Ida count as distant for Fred?", "yes": true}
  - {q: "le voleur il peut prendre une carte posée en zone ?", "yes": true}
  - {q: "jai pioché une carte nulle jpeux la jeter direct", "yes": false}
  - {q: "2 vertes + le joker c bon ?", "yes": true}
  - {q: "On est 6, ma zone gauche touche le 2e à ma gauche ?", "yes": true}
  - {q: "à 5 on a deux vis à vis ?", "yes": true}
  - {q: "le percepteur avec soi et vis à vis je paye aussi ?", "yes": true}
  - {q: "Le presti peut viser quelqu'un qui a 3 cartes ?", "yes": true}
  - {q: "un voyant posé en zone fait piocher ?", "yes": false}
  - {q: "mon fils a vu ma carte en se levant, je la change ?", "yes": false}
  - {q: "on peut poser une zone au premier tour ?", "yes": true}
  - {q: "si je défausse mon voleur, que je le récupère et le repose il remarche ?", "yes": true}
  - {q: "j'ai un rénovateur et je pose tout le monde, personne d'autre a de carte, je dois me détruire ?", "yes": true}
  - {q: "le fouineur peut reprendre la carte que je viens de défausser au tour d'avant ?", "yes": true}
  - {q: "Est-ce que le joker peut servir de n'importe quel rôle ?", "yes": false}
  - {q: "le joker a quand même son effet ?", "yes": true}
  - {q: "on a le droit de rien faire à son tour", "yes": false}
  - {q: "Faut dire « carte » ou annoncer quand il reste une carte à poser pour gagner ?", "yes": false}
  - {q: "J'ai voleur et percepteur en rôle, je pose une zone, les deux partent ?", "yes": true}
  - {q: "à 4 éloignés c'est que celui d'en face ?", "yes": true}
  - {q: "A trois le percepteur avec éloignés me fait quand même piocher ?", "yes": true}
  - {q: "Quand je vole une carte son effet se déclenche pour moi ?", "yes": false}
  - {q: "une carte volée en zone je peux la reposer en rôle ?", "yes": true}
  - {q: "j'ai 3 cartes en main, je pose ma zone, mon voleur marche ?", "yes": true}
  - {q: "Le rénovateur marche avec la main pleine ?", "yes": true}
  - {q: "on peut compter les cartes de la pioche ?", "yes": true}
  - {q: "Papy a joué avant son tour, on annule ?", "yes": true}
  - {q: "on s'aperçoit que Léo a 4 cartes depuis 3 tours, on recommence la partie ?", "yes": false}
  - {q: "ma copine arrive, elle peut prendre la partie en cours ?", "yes": false}
  - {q: "on peut se mettre à deux contre celui qui va gagner ?", "yes": true}
  - {q: "c'est le perdant qui commence la suivante ?", "yes": false}
  - {q: "Voisins ça m'inclut ?", "yes": false}
  - {q: "Tout le monde c'est moi aussi ?", "yes": true}
  - {q: "je peux viser un voisin qui n'a rien posé pour pas avoir à voler l'autre ?", "yes": false}
  - {q: "le voyant avec 2 cartes en main après la pose, ça fait 4 un instant, c'est permis ?", "yes": true}
  - {q: "faut que les 3 cartes soient posées dans le même sens pour gagner ?", "yes": false}
  - {q: "Un fouineur et un voleur en rôle, j'ajoute Gauche : j'ai deux effets ?", "yes": false}
  - {q: "13 14 et 17 ça gagne ?", "yes": true}
  - {q: "le 1 le 5 et le 18 ça fait une victoire ?", "yes": false}
  - {q: "Je peux défausser même si mon quartier est pas plein ?", "yes": true}
  - {q: "le percepteur peut prendre une carte de mon quartier ?", "yes": false}
  - {q: "Can I play a card on top of another to replace it?", "yes": false}
  - {q: "does the conjurer let me swap whole hands", "yes": false}
  - {q: "If the deck is empty does the Seer just fail?", "yes": false}
  - {q: "can you steal from someone who's about to win", "yes": true}
  - {q: "5 players, is the guy two to my right in Distant?", "yes": true}
  - {q: "Do wilds protect my district?", "yes": false}
  - {q: "I forgot to steal but nobody's moved yet, can I still?", "yes": true}
  - {q: "Can I discard two cards in one go?", "yes": false}
  - {q: "Do my couple's cards get discarded after the effect?", "yes": false}
  - {q: "With Left and Right both down, does a Seer fire twice?", "yes": false}
  - {q: "is the discard pile face up", "yes": true}
  - {q: "Can the collector make me give up my last card?", "yes": true}
  - {q: "I have two greens down and the thief steals me a green. Win?", "yes": false}
  - {q: "Can I lay a zone when I have no role yet?", "yes": true}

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
  a: |
    players: [Inès, Marc, Mamie, Théo]
    moves:
      - Inès: play 3 as role
      - Marc: play 9 as role
      - Mamie: play 13 as zone
      - Théo: play 5 as zone
      - Inès: play 8 as zone
  b: |
    players: [Papa, Léa, Hugo]
    moves:
      - Papa: draw
      - Léa: play 1 as zone
      - Hugo: play 14 as role
      - Papa: play 6 as role
      - Léa: play 2 as zone
      - Hugo: draw
      - Papa: draw
      - Léa: draw
      - Hugo: draw
  c: |
    players: [Karim, Sophie, Julien, Odile, Baptiste]
    moves:
      - Karim: play 7 as role
      - Sophie: play 1 as role
      - Julien: play 13 as role
      - Odile: play 17 as zone
      - Baptiste: play 12 as zone
      - Karim: draw
      - Sophie: play 3 as role
      - Julien: play 14 as role
      - Odile: draw
      - Baptiste: draw
      - Karim: play 10 as zone
  d: |
    players: [Emma, Jack, Priya, Tom, Grandad, Lucy]
    moves:
      - Emma: play 9 as role
      - Jack: play 2 as zone
      - Priya: draw
      - Tom: play 14 as role
      - Grandad: play 5 as role
      - Lucy: draw
      - Emma: draw
      - Jack: play 16 as zone
      - Priya: play 6 as role
      - Tom: draw
      - Grandad: draw
      - Lucy: play 11 as zone
      - Emma: play 3 as zone
  e: |
    players: [Camille, Nico, Yasmine, Paul]
    moves:
      - Camille: play 12 as zone
      - Nico: play 3 as role
      - Yasmine: draw
      - Paul: draw
      - Camille: draw
      - Nico: play 7 as role
      - Yasmine: play 15 as zone
      - Paul: play 9 as zone
      - Camille: play 5 as role
  f: |
    players: [Maman, Zoé, Arthur]
    moves:
      - Maman: play 9 as role
      - Zoé: play 18 as role
      - Arthur: play 6 as zone
      - Maman: draw
      - Zoé: play 1 as zone
      - Zoé: renovator 6 in neighbours
      - Arthur: play 16 as role
      - Arthur: seer 10
      - Maman: play 11 as role
  g: |
    players: [Oliver, Beth, Sam, Nana, Raj]
    moves:
      - position:
          turn: Oliver
          hands: {Oliver: 2, Beth: 2, Sam: 2, Nana: 1, Raj: 2}
          districts: {Oliver: [2 as role], Beth: [13 as role, 14 as role], Sam: [5 as zone], Nana: [9 as zone], Raj: [17 as role]}
          discard: [4, 7]
      - Oliver: play 12 as role
  h: |
    players: [Gérard, Monique, Lucas, Anaïs]
    moves:
      - Gérard: play 1 as zone
      - Monique: draw
      - Lucas: play 10 as role
      - Anaïs: play 13 as role
      - Gérard: play 4 as zone
      - Monique: play 7 as zone
      - Lucas: draw
      - Anaïs: draw
      - Gérard: draw
      - Monique: draw
      - Lucas: play 9 as role
      - Anaïs: draw
      - Gérard: play 16 as zone
      - Monique: play 15 as zone
      - Lucas: draw
      - Anaïs: play 5 as role
      - Gérard: draw
      - Monique: draw
      - Lucas: play 6 as role
      - Anaïs: discard 5
  i: |
    players: [Chloé, Antoine, Papi, Manon]
    moves:
      - Chloé: draw
      - Antoine: draw
      - Papi: play 1 as zone
      - Manon: play 9 as role
      - Chloé: play 5 as role
      - Antoine: play 13 as role
      - Papi: draw
      - Manon: draw
      - Chloé: play 6 as role
      - Antoine: play 14 as role
      - Papi: play 2 as zone
      - Manon: play 10 as role
      - Chloé: draw
      - Antoine: play 18 as zone
  j: |
    players: [Élise, Mehdi, Romain, Clara, Fred]
    moves:
      - Élise: play 6 as role
      - Mehdi: play 1 as role
      - Romain: draw
      - Clara: play 9 as zone
      - Fred: play 2 as zone
      - Élise: play 14 as role
      - Mehdi: draw
      - Romain: play 15 as zone
      - Clara: play 10 as zone
      - Fred: draw
      - Élise: draw
      - Mehdi: play 3 as role
      - Romain: draw
      - Clara: draw
      - Fred: draw
      - Élise: play 11 as zone
  k: |
    players: [Jules, Alice, Bruno, Nadia, Tonton, Margot]
    moves:
      - position:
          turn: Jules
          hands: {Jules: 0, Alice: 2, Bruno: 2, Nadia: 3, Tonton: 1, Margot: 2}
          districts: {Alice: [1 as role, 5 as role], Bruno: [9 as zone], Nadia: [13 as role], Tonton: [3 as zone, 7 as zone, 16 as zone], Margot: [12 as zone]}
  l: |
    players: [Hannah, Ben, Mum, Dave]
    moves:
      - Hannah: play 17 as role
      - Ben: play 13 as zone
      - Mum: play 2 as role
      - Dave: draw
      - Hannah: draw
      - Ben: play 16 as zone
      - Mum: play 7 as role
      - Dave: play 4 as zone
      - Hannah: play 10 as role
      - Ben: draw
      - Mum: draw
      - Dave: draw
  m: |
    players: [Louise, Victor, Samir, Agathe, Denis, Jeanne]
    moves:
      - Louise: play 13 as role
      - Victor: play 5 as role
      - Samir: play 9 as zone
      - Agathe: draw
      - Denis: play 18 as role
      - Jeanne: play 4 as zone
      - Louise: play 2 as zone
  n: |
    players: [Maxime, Pauline, Yann, Céline, Rémi, Sarah]
    moves:
      - Maxime: draw
      - Pauline: draw
      - Yann: draw
      - Céline: draw
      - Rémi: draw
      - Sarah: draw
      - Maxime: play 7 as role
      - Pauline: play 3 as zone
      - Yann: play 9 as role
      - Céline: play 13 as zone
      - Rémi: play 2 as role
      - Sarah: play 11 as zone
      - Pauline: leave 6 15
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
  - {table: a, q: "je peux piquer le 9 de Marc ?", "yes": true}
  - {table: a, q: "Mamie est dans la zone de mon voleur ou pas", "yes": false}
  - {table: a, q: "Théo est assis juste à côté de moi, donc j'ai le droit de lui voler sa verte, non ?", "yes": false}
  - {table: a, q: "je suis vraiment obligée de voler ? j'ai pas envie de me fâcher avec Marc", "yes": true}
  - {table: a, q: "la carte que je prends à Marc je la mets direct dans mon quartier?", "yes": false}
  - {table: a, q: "Can I take the card Marc is holding instead of the one in front of him?", "yes": false}
  - {table: a, q: "Marc veut déjà piocher mais c'est encore à Inès là, on est d'accord ?", "yes": true}
  - {table: a, q: "once ive done the steal its Marc's go right", "yes": true}
  - {table: a, q: "Mon 8 a un voyant dessus, est-ce que je fais aussi le voyant ?", "yes": false}
  - {table: b, q: "jpeux piocher ?", "yes": false}
  - {table: b, q: "Est-ce que Papa a le droit de défausser son voleur vert ?", "yes": true}
  - {table: b, q: "j'ai que des cartes nulles en main, je peux en jeter une", "yes": false}
  - {table: b, q: "Léa gagne si elle pose une jaune à son prochain tour ?", "yes": true}
  - {table: b, q: "Si je pose le 7 côté zone, est-ce que je pourrai voler une des jaunes de Léa ?", "yes": true}
  - {table: b, q: "et si je mets le 10 en zone ça me permet de voler Hugo ?", "yes": false}
  - {table: b, q: "Nothing I want to do here. Can I just pass?", "yes": false}
  - {table: b, q: "Hugo a la main pleine lui aussi ?", "yes": true}
  - {table: b, q: "am i allowed to put down a blue even though ive started with green", "yes": true}
  - {table: c, q: "Je peux faire sauter une rouge de Julien ?", "yes": true}
  - {table: c, q: "Sophie a deux jaunes!! je peux lui en dégommer une avec le réno ?", "yes": false}
  - {table: c, q: "Odile prétend que son joker est intouchable. Karim peut-il l'envoyer à la défausse ?", "yes": true}
  - {table: c, q: "Baptiste il compte dans mes éloignés?", "yes": false}
  - {table: c, q: "can I knock out one of Julien's AND Odile's, they're both distant", "yes": false}
  - {table: c, q: "c'est Julien qui choisit laquelle de ses deux cartes il perd ?", "yes": false}
  - {table: c, q: "si je vire le 13 je le récupère dans ma main ?", "yes": false}
  - {table: c, q: "Do I have to use the Renovator now?", "yes": true}
  - {table: c, q: "Julien et Odile sont bien les deux seuls que je peux viser ?", "yes": true}
  - {table: d, q: "Does Priya have to pay the tax?", "yes": true}
  - {table: d, q: "Jack's got nothing in his hand so does he pay with one from his district", "yes": false}
  - {table: d, q: "does tom owe a card too", "yes": false}
  - {table: d, q: "Only Priya can pay. Do I still get to draw afterwards?", "yes": true}
  - {table: d, q: "Do I have to put one of my own cards in as well?", "yes": false}
  - {table: d, q: "Priya says she gets to pick which card she hands over. Is she right?", "yes": true}
  - {table: d, q: "Lucy est à ma droite, donc elle échappe à l'impôt ?", "yes": true}
  - {table: d, q: "can I look at what Priya pays before it's shuffled in", "yes": false}
  - {table: d, q: "Could I end up drawing the very card Priya puts in?", "yes": true}
  - {table: e, q: "je peux faire l'échange avec Paul ?", "yes": true}
  - {table: e, q: "Nico a plus rien en main, je peux quand même le choisir pour le presti ?", "yes": false}
  - {table: e, q: "je préfère prendre une carte à Yasmine, c'est permis ?", "yes": false}
  - {table: e, q: "Si la carte que je tire chez Paul ne me plaît pas, ai-je le droit de la lui rendre aussitôt ?", "yes": true}
  - {table: e, q: "Paul doit me montrer son jeu pour que je choisisse ?", "yes": false}
  - {table: e, q: "Can I take Paul's card and give him nothing back?", "yes": false}
  - {table: e, q: "so Paul is my only possible target?", "yes": true}
  - {table: e, q: "nico dit que ça marche pas pcq j'ai posé la zone avant le rôle. mon prestidigitateur s'active quand même ?", "yes": true}
  - {table: e, q: "je peux refiler à Paul le 12 qui est posé devant moi en échange ?", "yes": false}
  - {table: f, q: "je peux récupérer le 6 même s'il est sous le 10 ?", "yes": true}
  - {table: f, q: "Maman peut prendre les deux cartes de la défausse ?", "yes": false}
  - {table: f, q: "Je n'ai aucune zone devant moi. Mon Fouineur fonctionne malgré tout ?", "yes": true}
  - {table: f, q: "si je prends le 10 ça me fait 3 bleues, j'ai gagné tout de suite ?", "yes": false}
  - {table: f, q: "les enfants ont le droit de voir laquelle je prends ?", "yes": true}
  - {table: f, q: "Can I snoop Zoé's wild?", "yes": false}
  - {table: f, q: "je peux piocher à la place de fouiller la défausse", "yes": false}
  - {table: f, q: "is the blue conjurer available for me to take", "yes": true}
  - {table: g, q: "Only one card left in the draw pile. Do we shuffle the discards so I get my second card for the Seer?", "yes": true}
  - {table: g, q: "can i keep both, ive got room", "yes": false}
  - {table: g, q: "Do I have to show Beth the one I keep?", "yes": false}
  - {table: g, q: "does the one I don't want go face up on the discard pile", "yes": true}
  - {table: g, q: "Beth reckons my Seer does nothing until I lay a zone. Is that true?", "yes": false}
  - {table: g, q: "Je peux renoncer au voyant ?", "yes": false}
  - {table: g, q: "Would a red or a wild win it for Beth if she lays it on her turn?", "yes": true}
  - {table: g, q: "après le voyant j'aurai bien 2 cartes en main ?", "yes": true}
  - {table: h, q: "J'ai une jaune en main, je peux la poser maintenant ?", "yes": false}
  - {table: h, q: "je remplace mon 16 par la carte de ma main, en un seul coup, ça passe ?", "yes": false}
  - {table: h, q: "Gérard peut-il encore piocher alors que son quartier est complet ?", "yes": true}
  - {table: h, q: "je peux virer ma rouge", "yes": true}
  - {table: h, q: "Lucas a trois cartes devant lui, il a gagné ?", "yes": false}
  - {table: h, q: "If I discard the 16, do I get its Seer effect?", "yes": false}
  - {table: h, q: "Monique pourra piocher quand ce sera à elle ?", "yes": false}
  - {table: h, q: "Is Lucas going to have to make room in his district before he can lay another card?", "yes": true}
  - {table: h, q: "si je défausse le 4 mon tour est fini ?", "yes": true}
  - {table: i, q: "Antoine a vraiment gagné avec 2 rouges et un joker ??", "yes": true}
  - {table: i, q: "Papi a droit à un dernier tour pour égaliser ?", "yes": false}
  - {table: i, q: "Est-ce qu'Antoine doit d'abord appliquer son Voleur et son Rénovateur avant de gagner ?", "yes": false}
  - {table: i, q: "c'est Antoine qui commence la prochaine ?", "yes": true}
  - {table: i, q: "is the game over", "yes": true}
  - {table: i, q: "Chloé has two greens down and says she's holding a third. Does she share the win?", "yes": false}
  - {table: i, q: "Manon marque des points pour ses deux bleues ?", "yes": false}
  - {table: i, q: "Antoine n'a jamais annoncé la couleur de son joker, sa victoire compte quand même ?", "yes": true}
  - {table: j, q: "j'ai bien deux effets là ?", "yes": true}
  - {table: j, q: "Je peux commencer par le rénovateur et faire le voleur après ?", "yes": true}
  - {table: j, q: "je peux voler une jaune à Mehdi", "yes": false}
  - {table: j, q: "Ai-je le droit de voler le 9 de Clara puis de lui détruire le 10 ?", "yes": true}
  - {table: j, q: "My district is full now, can I still steal Fred's 2?", "yes": true}
  - {table: j, q: "je fais le voleur et je garde le rénovateur pour le prochain tour, ok ?", "yes": false}
  - {table: j, q: "is Romain in range of my renovator", "yes": false}
  - {table: j, q: "Clara n'est pas ma voisine directe, elle est quand même dans « droite » ?", "yes": true}
  - {table: j, q: "Can Mehdi go ahead and play now?", "yes": false}
  - {table: k, q: "j'ai rien en main rien devant moi et y a plus de pioche, je passe ?", "yes": true}
  - {table: k, q: "Jules peut piocher ?", "yes": false}
  - {table: k, q: "Plus de pioche ni de défausse : la partie est nulle ?", "yes": false}
  - {table: k, q: "Nadia has three cards, can she give me one so I can play?", "yes": false}
  - {table: k, q: "Tonton aura le droit de défausser à son tour ?", "yes": true}
  - {table: k, q: "si Alice défausse juste après moi, Bruno pourra piocher ?", "yes": true}
  - {table: k, q: "am I out of the game since I have no cards at all", "yes": false}
  - {table: k, q: "Is it Alice next after Jules?", "yes": true}
  - {table: l, q: "If I lay the 9 now do I win?", "yes": true}
  - {table: l, q: "would the other wild do it for me as well", "yes": true}
  - {table: l, q: "I've got a wild down, so a red would win it for me now, wouldn't it?", "yes": false}
  - {table: l, q: "has ben already won", "yes": false}
  - {table: l, q: "Can Mum win with the next card she lays?", "yes": false}
  - {table: l, q: "Si je pose le 11 en zone, je gagne sans avoir à faire les effets ?", "yes": true}
  - {table: l, q: "can I draw, and if it's blue put it straight down this turn", "yes": false}
  - {table: l, q: "Am I allowed to discard my own wild?", "yes": true}
  - {table: l, q: "Ben says I have to declare what colour my 17 is. Do I?", "yes": false}
  - {table: m, q: "Agathe n'a rien posé, du coup je dois me voler moi-même ?? sérieux", "yes": true}
  - {table: m, q: "je peux prendre le joker de Denis ?", "yes": false}
  - {table: m, q: "Est-ce que je peux reprendre en main le 2 que je viens de poser ?", "yes": true}
  - {table: m, q: "personne à voler en face donc je laisse tomber l'effet, c'est bon ?", "yes": false}
  - {table: m, q: "c'est bien Agathe mon vis-à-vis", "yes": true}
  - {table: m, q: "Does Samir count as opposite me?", "yes": false}
  - {table: m, q: "can the thief take itself back, the 13 I mean", "yes": true}
  - {table: m, q: "Agathe a 3 cartes en main, mon voleur peut lui en prendre une ?", "yes": false}
  - {table: n, q: "La pioche est vide, je peux quand même piocher en remélangeant la défausse ?", "yes": true}
  - {table: n, q: "Pauline est partie, on a le droit de continuer sans elle ?", "yes": true}
  - {table: n, q: "c'est Yann mon voisin de gauche maintenant ?", "yes": true}
  - {table: n, q: "je peux juste prendre le 15 sur la défausse vu qu'il y a plus de pioche", "yes": false}
  - {table: n, q: "Mon frère vient d'arriver, il peut prendre la place de Pauline dans cette partie ?", "yes": false}
  - {table: n, q: "Now Pauline's gone, do we use the five-player zones?", "yes": true}
  - {table: n, q: "Si je pose le 10 en zone, mon Rénovateur pourra viser le 13 de Céline ?", "yes": true}
  - {table: n, q: "if I lay the 5 as a role does anything trigger", "yes": false}
  - {q: "on peut jouer à 2 ?", "yes": false}
  - {q: "There are seven of us tonight, can we all play in the same game?", "yes": false}
  - {q: "On commence bien avec deux cartes chacun ?", "yes": true}
  - {q: "c'est forcément le plus jeune qui commence ?", "yes": false}
  - {q: "Does play go clockwise?", "yes": true}
  - {q: "y a bien que 2 jokers dans le paquet", "yes": true}
  - {q: "J'ai deux quadricolores et une verte dans mon quartier, c'est gagné ?", "yes": true}
  - {q: "3 bleues en main ça compte comme une victoire ?", "yes": false}
  - {q: "I've got three thieves in my district, all different colours. That's a win surely?", "yes": false}
  - {q: "Mes trois jaunes sont posées, deux en rôle et une en zone. Ça gagne quand même ?", "yes": true}
  - {q: "une rouge une bleue et un joker ça suffit pour gagner?", "yes": false}
  - {q: "can you steal a wild", "yes": true}
  - {q: "Mon oncle pioche et pose dans le même tour, il dit qu'on a toujours fait comme ça. Il a le droit ?", "yes": false}
  - {q: "Can I lay two cards at once if they make a couple?", "yes": false}
  - {q: "faut piocher à la fin de chaque tour pour refaire sa main ?", "yes": false}
  - {q: "Is it OK to look through the discard pile when it's not my turn?", "yes": true}
  - {q: "Ma sœur cache ses cartes sous la table. J'ai le droit de savoir combien elle en a ?", "yes": true}
  - {q: "je peux poser une carte face cachée dans mon quartier", "yes": false}
  - {q: "can i play a card into my brother's district to block him", "yes": false}
  - {q: "Avec 3 cartes en main je suis bloqué pour piocher, c'est ça ?", "yes": true}
  - {q: "Is discarding straight from your hand a legal turn?", "yes": false}
  - {q: "Mon couple voleur + voisins est toujours sur la table, je revole à chaque tour ?", "yes": false}
  - {q: "Il y a un rôle et une zone sur la même carte, donc elle fait couple toute seule ?", "yes": false}
  - {q: "Does a couple work if the two cards are different colours?", "yes": true}
  - {q: "j'ai posé ma carte en zone il y a deux tours, je peux la retourner côté rôle ?", "yes": false}
  - {q: "J'ai deux zones dans mon quartier et je pose un Voleur en rôle, sans gagner. Il se déclenche deux fois ?", "yes": true}
  - {q: "Can my role pair up with a zone in someone else's district?", "yes": false}
  - {q: "With two effects, if my first one removes a card of my own couple, does the second still happen?", "yes": true}
  - {q: "mon voyant est déjà posé, je rajoute une zone, il se redéclenche ?", "yes": false}
  - {q: "Le Fouineur marche sans zone ?", "yes": true}
  - {q: "I laid the Snoop when the discard pile was empty. Can I save it for when there's something there?", "yes": false}
  - {q: "défausse vide, j'ai quand même le droit de poser mon fouineur ?", "yes": true}
  - {q: "Voyant : il ne reste qu'une carte dans la pioche et rien dans la défausse. Je la garde ?", "yes": true}
  - {q: "with the seer does the card you dont keep go back on top of the deck", "yes": false}
  - {q: "Percepteur sur tout le monde : je paye aussi, s'il me reste une carte en main ?", "yes": true}
  - {q: "Trois joueurs ont payé mon percepteur, donc je pioche trois cartes ?", "yes": false}
  - {q: "Nobody in the zone had a card to pay my Tax Collector. My hand's empty and there are cards in the pile, do I still draw?", "yes": true}
  - {q: "les cartes payées au percepteur vont à la défausse ?", "yes": false}
  - {q: "faut mélanger la pioche après que les gens ont payé le percepteur ?", "yes": true}
  - {q: "Je viens de poser ma dernière carte, ma main est vide. Je peux faire le Prestidigitateur quand même ?", "yes": true}
  - {q: "Conjurer with the Everyone zone, can I pick myself?", "yes": false}
  - {q: "Can the Conjurer target someone who already has 3 cards in hand?", "yes": true}
  - {q: "le presti peut échanger des cartes entre deux quartiers ?", "yes": false}
  - {q: "Avec le Voleur, c'est bien moi qui choisis la carte ?", "yes": true}
  - {q: "voleur + tout le monde = je prends une carte à chacun ?", "yes": false}
  - {q: "My first effect just filled my hand to 3. Can I still take a card with the Thief that's waiting?", "yes": false}
  - {q: "Rénovateur sur Tout le monde : je peux détruire une de mes propres cartes pour faire de la place ?", "yes": true}
  - {q: "can the renovator make someone bin a card from their hand", "yes": false}
  - {q: "À trois joueurs, la zone Éloignés touche-t-elle quelqu'un ?", "yes": false}
  - {q: "à 4, éloignés c'est juste celui d'en face ?", "yes": true}
  - {q: "Six players: is the person directly across from me in my Left zone?", "yes": false}
  - {q: "On est 5, « soi et vis-à-vis » ça prend les deux d'en face en plus de moi ?", "yes": true}
  - {q: "je fais partie de la zone voisins moi ?", "yes": false}
  - {q: "With 6 of us does Right cover two people?", "yes": true}
  - {q: "à 3 joueurs soi et vis a vis ça revient à tout le monde non", "yes": true}
  - {q: "J'ai oublié mon voleur et le suivant a déjà pioché. Je peux encore le faire ?", "yes": false}
  - {q: "I laid the wrong card, nothing hidden has been seen and the next player hasn't moved. Can I take it back?", "yes": true}
  - {q: "j'ai pioché, j'ai vu la carte, finalement je préfère poser. je peux annuler ?", "yes": false}
  - {q: "Papi a pioché alors que ce n'était pas son tour. On remélange sa carte dans la pioche ?", "yes": true}
  - {q: "Dad dropped a card from his hand and we all saw it. Does he have to discard it?", "yes": false}
  - {q: "On s'aperçoit que Lucie a 4 cartes en main depuis trois tours. On lui en retire une au hasard pour la mettre dans la pioche ?", "yes": true}
  - {q: "We just noticed someone's had four cards in their district for a while. Do we restart the game?", "yes": false}
  - {q: "erreur de donne, j'ai reçu 3 cartes, personne n'a encore joué. on redistribue ?", "yes": true}
  - {q: "Sa carte est posée de travers, on ne sait pas si c'est rôle ou zone. C'est lui qui tranche ?", "yes": true}
  - {q: "Am I allowed to lie about what's in my hand?", "yes": true}
  - {q: "mes deux cousins s'allient contre moi c'est autorisé ça ???", "yes": true}
  - {q: "Je peux montrer ma main à ma copine pour prouver que je bluffe pas ?", "yes": false}
  - {q: "can two players trade cards if they both agree", "yes": false}
  - {q: "On est 4 et Tom doit aller se coucher. Ses cartes vont à la défausse et on continue ?", "yes": true}
  - {q: "Can a game end in a tie?", "yes": false}
  - {q: "Si on joue avec la règle maison « effets facultatifs », j'ai le droit de ne pas voler ?", "yes": true}
  - {q: "We play the house rule where you only win after effects. If my own Renovator has to remove one of my three greens, do I miss out on the win?", "yes": true}
  - {q: "Dès que la dernière carte de la pioche est prise, il faut remélanger la défausse sans attendre que quelqu'un pioche ?", "yes": false}
  - {q: "on peut défausser une carte de son quartier même s'il est pas plein ?", "yes": true}
  - {q: "Is a wild only there for its colour, with no role or zone of its own?", "yes": false}
  - {q: "Je pose ma troisième rouge, elle complète un Rénovateur qui ne pourrait viser que moi. Avec les règles par défaut, je gagne quand même ?", "yes": true}
  - {q: "il faut annoncer quand on est à une carte de gagner, comme au uno ?", "yes": false}
  - {q: "I stole a card last turn. Can I lay it in my own district this turn, if I've got space?", "yes": true}
  - {q: "Je déclenche deux effets, dont un Voleur qui n'a aucune cible. Il est perdu, mais je fais quand même l'autre ?", "yes": true}
  - {q: "le perdant est obligé de mélanger et distribuer ?", "yes": false}

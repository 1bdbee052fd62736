# Yes-or-no arguments written apart from the referee. Model-written and model-labelled.
tables:
  a: |
    players: [Inès, Marc, Mamie, Théo]
    moves:
      - Inès: play 3 as role
      - Marc: play 9 as role
      - Mamie: play 5 as zone
      - Théo: play 14 as zone
      - Inès: play 8 as zone
  b: |
    players: [Papa, Léa, Hugo]
    moves:
      - position:
          turn: Léa
          hands: {Papa: 1, Léa: 3, Hugo: 0}
          districts: {Papa: [13 as role, 14 as role], Léa: [1 as role, 5 as role, 9 as role], Hugo: [11 as zone]}
          discard: [7]
  c: |
    players: [Yanis, Chloé, Baptiste, Manon, Sofiane]
    moves:
      - position:
          turn: Chloé
          hands: {Yanis: 1, Chloé: 2, Baptiste: 1, Manon: 1, Sofiane: 2}
          districts: {Yanis: [1 as zone, 2 as zone], Chloé: [7 as role], Baptiste: [13 as role], Manon: [9 as role, 17 as role], Sofiane: [16 as zone]}
      - Chloé: play 10 as zone
  d: |
    players: [Odette, Raymond, Jeannine, Lucien, Colette, Gérard]
    moves:
      - position:
          turn: Odette
          hands: {Odette: 2, Raymond: 2, Jeannine: 3, Lucien: 1, Colette: 2, Gérard: 0}
          districts: {Odette: [12 as zone], Raymond: [6 as role], Lucien: [15 as zone], Gérard: [2 as role, 3 as role]}
      - Odette: play 1 as role
  e: |
    players: [Sam, Priya, Tom, Alice]
    moves:
      - position:
          turn: Sam
          hands: {Sam: 2, Priya: 1, Tom: 2, Alice: 1}
          districts: {Sam: [6 as role, 14 as role], Priya: [2 as role, 3 as role], Tom: [11 as zone], Alice: [17 as zone, 16 as zone]}
          discard: [8]
      - Sam: play 12 as zone
  f: |
    players: [Maman, Jules, Zoé]
    moves:
      - Maman: play 9 as role
      - Jules: play 6 as role
      - Zoé: play 13 as zone
      - Maman: play 10 as role
      - Jules: play 7 as role
      - Zoé: draw
      - Maman: draw
      - Jules: draw
      - Zoé: play 16 as zone
      - Maman: play 1 as role
      - Jules: play 17 as zone
  g: |
    players: [Bernard, Simone, Michel, Yvette, André, Paulette]
    moves:
      - position:
          turn: Yvette
          hands: {Bernard: 3, Simone: 2, Michel: 3, Yvette: 0, André: 2, Paulette: 2}
          districts: {Bernard: [1 as role], Simone: [5 as zone, 10 as zone], André: [13 as role, 14 as role], Paulette: [8 as zone]}
  h: |
    players: [Dad, Ellie, Gran, Noah, Mum]
    moves:
      - position:
          turn: Ellie
          hands: {Dad: 2, Ellie: 1, Gran: 3, Noah: 1, Mum: 0}
          districts: {Dad: [4 as zone], Ellie: [2 as role], Noah: [7 as role], Mum: [9 as zone, 12 as zone]}
          discard: [15]
      - Ellie: play 16 as zone
  i: |
    players: [Nico, Camille, Fred, Aurélie]
    moves:
      - position:
          turn: Fred
          hands: {Nico: 2, Camille: 1, Fred: 3, Aurélie: 1}
          districts: {Nico: [5 as role], Camille: [13 as zone, 14 as zone], Fred: [10 as role], Aurélie: [3 as zone]}
          discard: [18, 2, 8]
      - Fred: play 11 as role
  j: |
    players: [Karim, Lucie, Paul, Emma, Bastien]
    moves:
      - position:
          turn: Emma
          hands: {Karim: 2, Lucie: 2, Paul: 3, Emma: 2, Bastien: 1}
          districts: {Karim: [1 as role], Lucie: [6 as zone], Bastien: [9 as role, 13 as role]}
          discard: [4, 5, 14]
      - Emma: play 16 as role
  k: |
    players: [Jake, Mei, Oliver, Ruth]
    moves:
      - position:
          turn: Mei
          hands: {Jake: 0, Mei: 2, Oliver: 1, Ruth: 3}
          districts: {Jake: [5 as zone, 18 as zone], Mei: [9 as role, 10 as role], Oliver: [13 as role, 14 as role, 2 as role], Ruth: [4 as zone]}
          discard: [11]
  l: |
    players: [Antoine, Margaux, Seb, Élise, Vincent, Nadia]
    moves:
      - position:
          turn: Antoine
          hands: {Antoine: 2, Margaux: 1, Seb: 2, Élise: 3, Vincent: 1, Nadia: 1}
          districts: {Antoine: [13 as role], Margaux: [7 as role, 5 as role], Seb: [11 as zone], Nadia: [18 as zone]}
      - Antoine: play 2 as zone
  m: |
    players: [Ben, Holly, Raj]
    moves:
      - Ben: play 7 as role
      - Holly: play 3 as role
      - Raj: draw
      - Ben: play 4 as zone
      - Holly: draw
  n: |
    players: [Clara, Tonton, Maxime, Lou, Papi]
    moves:
      - Clara: play 14 as role
      - Tonton: play 1 as zone
      - Maxime: play 6 as role
      - Lou: play 12 as zone
      - Papi: play 3 as role
      - Tonton: leave 10
      - Clara: play 17 as zone
questions:
  - {table: a, q: "je peux prendre le percepteur bleu de Marc ?", "yes": true}
  - {table: a, q: "Est-ce que j'ai le droit de voler la carte verte de Mamie ?", "yes": false}
  - {table: a, q: "theo il est a coté de moi donc je peux lui piquer sa rouge non", "yes": false}
  - {table: a, q: "J'ai pas envie d'embêter Marc, je suis obligée de le voler ?", "yes": true}
  - {table: a, q: "la carte que je vole je la mets direct dans mon quartier ?", "yes": false}
  - {table: a, q: "Marc dit que c'est déjà à lui de jouer, c'est vrai ?", "yes": false}
  - {table: a, q: "vu que le 8 c'est un voyant je pioche 2 cartes aussi ?", "yes": false}
  - {table: a, q: "Après mon vol, Marc n'aura plus rien devant lui, c'est bien ça ?", "yes": true}
  - {table: a, q: "je peux prendre la carte que marc a dans la main plutot", "yes": false}
  - {table: b, q: "jpeux piocher ?", "yes": false}
  - {table: b, q: "Léa veut poser une quatrième carte devant elle, elle a le droit ?", "yes": false}
  - {table: b, q: "je peux jeter mon prestidigitateur vert", "yes": true}
  - {table: b, q: "Rien ne m'arrange, est-ce que je peux passer mon tour ?", "yes": false}
  - {table: b, q: "donc la je suis forcée de défausser une carte de mon quartier??", "yes": true}
  - {table: b, q: "J'ai 3 cartes posées, j'ai gagné ?", "yes": false}
  - {table: b, q: "Papa il lui manque juste une rouge pour gagner ?", "yes": true}
  - {table: b, q: "je peux enlever le 1 et mettre une carte de ma main a la place dans le meme tour", "yes": false}
  - {table: b, q: "C'est bien Hugo qui joue après moi ?", "yes": true}
  - {table: c, q: "je peux faire sauter le joker de Manon ?", "yes": true}
  - {table: c, q: "Yanis a deux jaunes il va gagner, je peux lui en détruire une ?", "yes": false}
  - {table: c, q: "sofiane est dans ma zone la ?", "yes": true}
  - {table: c, q: "rénovateur sur le 13 de Baptiste c'est bon ?", "yes": false}
  - {table: c, q: "si je vire le 9 de manon je le récupère en main ?", "yes": false}
  - {table: c, q: "Manon veut choisir la carte qu'elle perd. C'est à moi de choisir, non ?", "yes": true}
  - {table: c, q: "jpeux en dégager une chez Manon ET une chez Sofiane", "yes": false}
  - {table: c, q: "le 16 je peux l'envoyer à la défausse même s'il est posé en zone ?", "yes": true}
  - {table: c, q: "mon 7 a marqué tout le monde dessus donc je vise qui je veux nan ?", "yes": false}
  - {table: d, q: "Bonjour, Raymond doit-il remettre une carte dans la pioche ? Merci.", "yes": true}
  - {table: d, q: "Gérard n'a plus rien en main. Doit-il payer avec une carte de son quartier ?", "yes": false}
  - {table: d, q: "Est-ce que Jeannine est concernée par mon percepteur ?", "yes": false}
  - {table: d, q: "Dois-je moi aussi verser une carte ?", "yes": false}
  - {table: d, q: "Aurai-je le droit de piocher une carte une fois l'impôt payé ?", "yes": true}
  - {table: d, q: "Raymond prétend qu'il choisit lui-même la carte qu'il donne. A-t-il raison ?", "yes": true}
  - {table: d, q: "LUCIEN DOIT IL PAYER", "yes": false}
  - {table: d, q: "Gérard fait-il bien partie de mes voisins ?", "yes": true}
  - {table: d, q: "Raymond est-il tenu de me montrer la carte qu'il remet ?", "yes": false}
  - {table: e, q: "do I get both the thief and the renovator off that one card?", "yes": true}
  - {table: e, q: "Can I do the renovator first and steal after?", "yes": true}
  - {table: e, q: "can i nick toms blue", "yes": false}
  - {table: e, q: "Am I allowed to steal Alice's wild?", "yes": true}
  - {table: e, q: "Priya says I can't hit her twice. Can I steal the 2 and then bin her 3?", "yes": true}
  - {table: e, q: "Can I use the renovator on my own 14 to make space?", "yes": false}
  - {table: e, q: "ok can I just do the steal and not bother with the renovator", "yes": false}
  - {table: e, q: "thief on Priya, renovator on Alice, legal?", "yes": true}
  - {table: e, q: "Can my thief take the 8 out of the discard?", "yes": false}
  - {table: e, q: "My district's full now. Does that stop me stealing?", "yes": false}
  - {table: f, q: "Jules a gagné ?", "yes": true}
  - {table: f, q: "Maman a eu 3 cartes posées avant lui, c'est pas elle qui gagne ?", "yes": false}
  - {table: f, q: "Zoé a deux rouges, est-ce qu'elle a droit à un dernier tour pour égaliser", "yes": false}
  - {table: f, q: "le joker de Jules compte comme une verte ?", "yes": true}
  - {table: f, q: "Est-ce que Jules doit encore faire son voleur et son rénovateur avant qu'on arrête ?", "yes": false}
  - {table: f, q: "c'est fini là ? on peut ranger ?", "yes": true}
  - {table: f, q: "si on en refait une c'est Jules qui commence ?", "yes": true}
  - {table: f, q: "Maman peut encore défausser son 1 ?", "yes": false}
  - {table: g, q: "Je n'ai aucune carte, ni en main ni devant moi. Ai-je le droit de passer ?", "yes": true}
  - {table: g, q: "Puis-je piocher ?", "yes": false}
  - {table: g, q: "Michel a trois cartes en main, puis-je lui en prendre une puisque la pioche est épuisée ?", "yes": false}
  - {table: g, q: "Il n'y a plus de pioche, la partie est-elle déclarée nulle ?", "yes": false}
  - {table: g, q: "André a-t-il bien deux cartes de la même couleur dans son quartier", "yes": true}
  - {table: g, q: "Si je passe, est-ce au tour d'André ?", "yes": true}
  - {table: g, q: "Simone est-elle à une seule carte de la victoire ?", "yes": false}
  - {table: h, q: "can I swap with Dad", "yes": true}
  - {table: h, q: "Can I use the conjurer on Mum?", "yes": false}
  - {table: h, q: "Gran's got loads of cards can i take one of hers", "yes": false}
  - {table: h, q: "I've got no cards left in my hand, does my conjurer still work?", "yes": true}
  - {table: h, q: "Do I get to look at Dad's cards before I pick one?", "yes": false}
  - {table: h, q: "so I have to give dad the same card straight back??", "yes": true}
  - {table: h, q: "Is Noah on my right for this?", "yes": false}
  - {table: h, q: "Mum counts as being in the Right zone even though she's two seats away, yes?", "yes": true}
  - {table: h, q: "can i take the yellow 4 thats in front of dad instead", "yes": false}
  - {table: i, q: "Je peux récupérer le joker dans la défausse ?", "yes": true}
  - {table: i, q: "le 2 est pas sur le dessus, je peux le prendre quand même ?", "yes": true}
  - {table: i, q: "Nico dit qu'il me faut une zone pour que le fouineur marche. Il a raison ?", "yes": false}
  - {table: i, q: "je peux fouiner le 13 de Camille ?", "yes": false}
  - {table: i, q: "Je prends le 18 et je le pose tout de suite pour gagner, ça passe ?", "yes": false}
  - {table: i, q: "j'avais 3 cartes en main avant de poser, j'ai la place pour fouiner maintenant ?", "yes": true}
  - {table: i, q: "Les autres ont le droit de savoir laquelle je prends ?", "yes": true}
  - {table: i, q: "je peux prendre le 2 et le 8", "yes": false}
  - {table: j, q: "il reste qu'une carte dans la pioche, je remélange la défausse pour tirer la deuxième ?", "yes": true}
  - {table: j, q: "je peux garder les 2 cartes vu que j'ai de la place", "yes": false}
  - {table: j, q: "Karim veut voir la carte que je garde, je dois lui montrer ?", "yes": false}
  - {table: j, q: "mon voyant marche alors que j'ai aucune zone posée ?", "yes": true}
  - {table: j, q: "celle que je garde pas je la remets sur la pioche ?", "yes": false}
  - {table: j, q: "Est-ce que j'aurai 2 cartes en main après le voyant ?", "yes": true}
  - {table: j, q: "je peux choisir direct le 14 dans la défausse au lieu de tirer", "yes": false}
  - {table: j, q: "c'est toujours à Emma de jouer là ?", "yes": true}
  - {table: k, q: "If I put down the blue seer do I win?", "yes": true}
  - {table: k, q: "I'm holding the 17. Does playing it win me the game?", "yes": true}
  - {table: k, q: "Oliver's got three cards down, has he won?", "yes": false}
  - {table: k, q: "is jake one card away from winning", "yes": true}
  - {table: k, q: "Can I draw instead of playing?", "yes": true}
  - {table: k, q: "Can I just pick up the 11 from the discard pile as my draw?", "yes": false}
  - {table: k, q: "Would Ruth be able to draw on her turn with the hand she has now?", "yes": false}
  - {table: k, q: "can i discard my 10", "yes": true}
  - {table: k, q: "If I play the 15 as a zone, is that a win?", "yes": false}
  - {table: k, q: "Oliver reckons he can lay a third red on his next turn without discarding first. As things stand, can he?", "yes": false}
  - {table: l, q: "Élise n'a rien de posé, je dois vraiment me voler moi-même ?", "yes": true}
  - {table: l, q: "Je peux voler le joker de Nadia ?", "yes": false}
  - {table: l, q: "je peux reprendre en main le 2 que je viens de poser ?", "yes": true}
  - {table: l, q: "Margaux a 2 vertes, je lui prends la 7 ok ?", "yes": false}
  - {table: l, q: "C'est bien Élise mon vis-à-vis ?", "yes": true}
  - {table: l, q: "Aucune cible intéressante, je peux renoncer à l'effet ?", "yes": false}
  - {table: l, q: "Le voleur peut se prendre lui-même, genre je remonte mon 13 ?", "yes": true}
  - {table: l, q: "Seb est presque en face, son 11 est volable ?", "yes": false}
  - {table: m, q: "can i draw another one", "yes": false}
  - {table: m, q: "Is it Raj's go?", "yes": true}
  - {table: m, q: "Do I have to play a card this turn?", "yes": true}
  - {table: m, q: "Can I throw away a card from my hand?", "yes": false}
  - {table: m, q: "Ben's renovator didn't hit anyone. Does he get to use it on his next turn instead?", "yes": false}
  - {table: m, q: "Can I lay a card as a zone when I've got no role down yet?", "yes": true}
  - {table: m, q: "is anyone in Distant for me at this table", "yes": false}
  - {table: m, q: "Holly has two cards in her hand, right?", "yes": true}
  - {table: n, q: "Maintenant que Tonton est parti, c'est Maxime qui est à ma gauche ?", "yes": true}
  - {table: n, q: "on était 5 au début donc je peux encore viser Lou avec gauche ?", "yes": false}
  - {table: n, q: "je peux défausser le voleur vert de Maxime", "yes": true}
  - {table: n, q: "Est-ce que je peux rénover le 3 de Papi ?", "yes": false}
  - {table: n, q: "On a le droit de continuer la partie sans Tonton ?", "yes": true}
  - {table: n, q: "les cartes de tonton sont bien dans la défausse ?", "yes": true}
  - {table: n, q: "mon joker déclenche aussi le percepteur ?", "yes": false}
  - {table: n, q: "Maxime peut se défendre avec son voleur pour garder sa carte ?", "yes": false}
  - {q: "On peut y jouer à deux ?", "yes": false}
  - {q: "Nous sommes sept cet après-midi au club, pouvons-nous tous jouer à la même partie ?", "yes": false}
  - {q: "c'est bien 2 cartes chacun au départ", "yes": true}
  - {q: "Ma sœur a gagné la dernière et elle dit que du coup elle commence. C'est vrai ?", "yes": true}
  - {q: "j'ai 2 bleues posées et une bleue dans la main ça compte comme gagné ?", "yes": false}
  - {q: "deux jokers + une rouge dans le quartier ça gagne ?", "yes": true}
  - {q: "Faut-il annoncer la couleur de la quadricolore au moment où on la pose ?", "yes": false}
  - {q: "un joker, une jaune et une verte devant moi, c'est gagné ?", "yes": false}
  - {q: "Mes trois rouges sont posées, deux en rôle et une en zone. Ça vaut quand même pour la victoire ?", "yes": true}
  - {q: "3 voleurs de couleurs différentes ça fait gagner ?", "yes": false}
  - {q: "on peut piocher et poser dans le meme tour", "yes": false}
  - {q: "Le jeu tourne bien dans le sens des aiguilles d'une montre ?", "yes": true}
  - {q: "plus de pioche, je veux piocher : on mélange la défausse pour en refaire une ?", "yes": true}
  - {q: "J'ai commencé avec du vert, j'ai le droit de poser une jaune à côté ?", "yes": true}
  - {q: "Quand je défausse un voyant de mon quartier, est-ce que son pouvoir se déclenche ?", "yes": false}
  - {q: "mon fils a 3 cartes en main et veut piocher puis en jeter une, il peut ?", "yes": false}
  - {q: "Mon couple voleur + gauche est toujours devant moi, je revole à chaque tour ?", "yes": false}
  - {q: "si je pose la zone d'abord et le rôle au tour d'après ça marche aussi ?", "yes": true}
  - {q: "une carte toute seule peut faire couple avec sa propre zone ?", "yes": false}
  - {q: "Faut-il que le rôle et la zone soient de la même couleur pour former un couple ?", "yes": false}
  - {q: "Je peux retourner une carte déjà posée pour la passer de rôle à zone ?", "yes": false}
  - {q: "J'ai deux zones posées et je pose un rénovateur en rôle, ça fait deux effets ?", "yes": true}
  - {q: "mon rôle peut se combiner avec une zone posée chez le voisin ?", "yes": false}
  - {q: "Percepteur sur tout le monde : celui qui l'a joué paie aussi s'il a des cartes en main ?", "yes": true}
  - {q: "personne a pu payer le percepteur, j'ai une seule carte en main et il reste de la pioche, je pioche quand même ?", "yes": true}
  - {q: "Les cartes données au percepteur vont-elles à la défausse ?", "yes": false}
  - {q: "3 joueurs ont payé mon percepteur donc je pioche 3 cartes ?", "yes": false}
  - {q: "Avec le prestidigitateur, puis-je rendre à Josette la carte que je viens de lui prendre ?", "yes": true}
  - {q: "on peut viser avec le prestidigitateur quelqu'un qui a déjà 3 cartes en main ?", "yes": true}
  - {q: "presti sur soi meme c'est possible ?", "yes": false}
  - {q: "Il m'a volé mon joker !! il a le droit ???", "yes": true}
  - {q: "Le rénovateur permet-il de faire défausser une carte de la main d'un adversaire ?", "yes": false}
  - {q: "je pose un fouineur et la défausse est vide, je peux piocher à la place ?", "yes": false}
  - {q: "J'ai posé mon voyant en rôle tout à l'heure, là j'ajoute une zone, il refait effet ?", "yes": false}
  - {q: "Avec le voyant, s'il n'y a qu'une seule carte à tirer en tout, pioche et défausse comprises, je la garde ?", "yes": true}
  - {q: "à 4 éloignés c'est juste celui d'en face ?", "yes": true}
  - {q: "À six, la personne assise pile en face de moi compte-t-elle dans la zone Droite ?", "yes": false}
  - {q: "à 5 joueurs j'ai deux vis-à-vis ?", "yes": true}
  - {q: "À 3, soi et vis-à-vis ça touche tout le monde en fait ?", "yes": true}
  - {q: "on a le droit de fouiller la défausse pour voir ce qu'il y a dedans", "yes": true}
  - {q: "Mamie cache ses cartes sous la table, on a le droit de savoir combien elle en a ?", "yes": true}
  - {q: "J'ai oublié mon voleur et le suivant a déjà pioché. Je peux le faire maintenant ?", "yes": false}
  - {q: "je viens de poser la mauvaise carte, personne a joué et aucune carte cachée a été vue, je peux la reprendre ?", "yes": true}
  - {q: "Robert a pioché alors que ce n'était pas son tour. Doit-on remélanger cette carte dans la pioche ?", "yes": true}
  - {q: "on vient de capter que Lucas a 4 cartes en main depuis 2 tours, il choisit celle qu'il rend ?", "yes": false}
  - {q: "Erreur de distribution, personne n'a encore joué : on redonne ?", "yes": true}
  - {q: "on a le droit de mentir sur ce qu'on a en main", "yes": true}
  - {q: "Je peux montrer mon jeu à mon frère pour qu'on batte papa ?", "yes": false}
  - {q: "Un copain arrive en cours de partie, on peut lui donner 2 cartes et il rentre direct ?", "yes": false}
  - {q: "Est-ce que le deuxième marque des points ?", "yes": false}
  - {q: "Il y a bien quatre cartes de chaque couleur plus deux jokers ?", "yes": true}
  - {q: "Ma troisième verte déclenche un rénovateur qui ne pourrait viser que moi. Je gagne quand même tout de suite ?", "yes": true}
  - {q: "Can six people play?", "yes": true}
  - {q: "two yellows and a wild in front of me, thats a win right", "yes": true}
  - {q: "I was holding three greens in my hand the whole time. Does that count as a win?", "yes": false}
  - {q: "Can you pass just because you don't like your options?", "yes": false}
  - {q: "Does discarding use up your whole turn?", "yes": true}
  - {q: "My district is full but the card in my hand would give me three blues. Can I play it over the odd one out?", "yes": false}
  - {q: "If a card sets off two effects, is it the person who played it who picks the order?", "yes": true}
  - {q: "I have two thieves down as roles and add Everyone as a zone, no win. With an empty hand and plenty of targets do I steal twice?", "yes": true}
  - {q: "does a thief on its own do anything without a zone", "yes": false}
  - {q: "Can the thief take a card if my hand's already got 3 in it?", "yes": false}
  - {q: "Renovator with Neighbours: do both neighbours lose a card?", "yes": false}
  - {q: "Can I renovate one of my own cards if the zone is Everyone?", "yes": true}
  - {q: "does the draw pile get shuffled after people pay the tax collector", "yes": true}
  - {q: "Could I end up drawing the very card someone just paid to my Tax Collector?", "yes": true}
  - {q: "Can you conjure someone who has no cards in hand?", "yes": false}
  - {q: "Can the snoop grab a card I discarded myself earlier?", "yes": true}
  - {q: "i played the snoop as a zone, do i still get a card from the discard", "yes": false}
  - {q: "Does the card the Seer throws away go face up?", "yes": true}
  - {q: "With 6 players does Left cover two people?", "yes": true}
  - {q: "Am I included in my own Neighbours zone?", "yes": false}
  - {q: "5 of us. is the person two seats to my left Distant?", "yes": true}
  - {q: "Are you allowed to peek at the top of the draw pile before deciding what to do?", "yes": false}
  - {q: "Is it legal for the kids to gang up on me?", "yes": true}
  - {q: "can we trade cards if we both agree", "yes": false}
  - {q: "I accidentally saw one of Dave's cards. Does he have to swap it for a new one?", "yes": false}
  - {q: "We just noticed Kim has had four cards in her district for a while. Does the newest one go back to her hand?", "yes": true}
  - {q: "There's three of us and one has to go. Can the other two finish the game?", "yes": false}
  - {q: "Card was put down sideways and we can't tell if it's a role or a zone. Does the owner get to say which?", "yes": true}

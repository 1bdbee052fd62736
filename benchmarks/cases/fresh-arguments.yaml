# Yes-or-no arguments written apart from the referee. Model-written and model-labelled.
tables:
  chantier: |
    players: [Léa, Hugo, Papi, Samira]
    moves:
      - position:
          turn: Léa
          districts:
            Léa: [7 as role]
            Hugo: [1 as role, 4 as zone]
            Papi: [10 as zone]
            Samira: [9 as zone, 17 as zone]
          hands: {Léa: 2, Hugo: 1, Papi: 3, Samira: 1}
          discard: [5]
      - Léa: play 16 as zone
  au-loin: |
    players: [Maëlle, Yanis, Colette, Bruno, Jade, Rémi]
    moves:
      - position:
          turn: Maëlle
          districts:
            Maëlle: [4 as zone]
            Yanis: [5 as zone, 8 as zone]
            Colette: [18 as role]
            Jade: [11 as zone, 12 as zone]
            Rémi: [15 as zone]
          hands: {Maëlle: 3, Yanis: 1, Colette: 1, Bruno: 2, Jade: 1, Rémi: 0}
      - Maëlle: play 13 as role
  balle-de-match: |
    players: [Margot, Étienne, Lucas]
    moves:
      - position:
          turn: Étienne
          districts:
            Margot: [1 as role, 2 as role, 14 as role]
            Étienne: [6 as role, 17 as role]
            Lucas: [9 as zone]
          hands: {Margot: 3, Étienne: 2, Lucas: 0}
          discard: [8, 13]
  no-pile: |
    players: [Grace, Owen, Mei, Raj, Holly]
    moves:
      - position:
          turn: Owen
          districts:
            Grace: [3 as role]
            Owen: [10 as zone]
            Mei: [15 as zone, 16 as zone]
            Holly: [7 as role]
          hands: {Grace: 3, Owen: 2, Mei: 2, Raj: 2, Holly: 2}
          discard: [6, 18]
  a-sec: |
    players: [Noé, Agathe, Karine, Mehdi, Tonton, Lise]
    moves:
      - position:
          turn: Mehdi
          districts:
            Noé: [1 as role, 5 as role]
            Agathe: [13 as role]
            Karine: [8 as zone, 12 as zone]
            Lise: [14 as zone]
          hands: {Noé: 3, Agathe: 2, Karine: 2, Mehdi: 0, Tonton: 3, Lise: 2}
  finie: |
    players: [Camille, Idriss, Josette, Ben]
    moves:
      - position:
          turn: Josette
          districts:
            Camille: [9 as role, 10 as role]
            Idriss: [3 as zone]
            Josette: [14 as role, 17 as role]
            Ben: [6 as role, 7 as role]
          hands: {Camille: 1, Idriss: 2, Josette: 1, Ben: 2}
          discard: [2]
      - Josette: play 13 as zone
  impots: |
    players: [Victor, Anaïs, Kenji, Solène, Momo]
    moves:
      - position:
          turn: Anaïs
          districts:
            Victor: [2 as zone]
            Anaïs: [9 as role]
            Solène: [6 as role, 8 as zone]
            Momo: [14 as role]
          hands: {Victor: 2, Anaïs: 2, Kenji: 0, Solène: 3, Momo: 1}
          discard: [11]
      - Anaïs: play 3 as zone
  double: |
    players: [Harriet, Diego, Nour, Finn, Elsa]
    moves:
      - position:
          turn: Harriet
          districts:
            Harriet: [3 as role, 14 as role]
            Diego: [5 as zone, 6 as zone]
            Nour: [17 as role, 9 as role]
            Finn: [2 as role]
            Elsa: [16 as zone]
          hands: {Harriet: 1, Diego: 1, Nour: 2, Finn: 1, Elsa: 2}
      - Harriet: play 12 as zone
  facultatif: |
    players: [Romane, Aziz, Gilles]
    rules: {effects: optional}
    moves:
      - position:
          turn: Gilles
          districts:
            Romane: [11 as zone, 12 as zone]
            Aziz: [1 as role]
            Gilles: [6 as role]
          hands: {Romane: 1, Aziz: 2, Gilles: 2}
          discard: [16]
      - Gilles: play 15 as zone
  apres-effets: |
    players: [Poppy, Arthur, Wendy, Malik]
    rules: {win: after_effects}
    moves:
      - position:
          turn: Poppy
          districts:
            Poppy: [7 as role, 8 as role]
            Arthur: [13 as role]
            Wendy: [4 as zone]
            Malik: [10 as role, 11 as zone]
          hands: {Poppy: 2, Arthur: 2, Wendy: 1, Malik: 1}
      - Poppy: play 6 as zone
  grande-main: |
    players: [Clémence, Théo, Awa, Jean-Luc]
    rules: {hand: 4}
    moves:
      - position:
          turn: Théo
          districts:
            Clémence: [18 as role, 17 as role]
            Théo: [2 as role, 9 as role, 13 as role]
            Jean-Luc: [8 as zone]
          hands: {Clémence: 1, Théo: 3, Awa: 4, Jean-Luc: 2}
          discard: [12]
  voyante: |
    players: [Suzanne, Eliott, Farid]
    moves:
      - Suzanne: draw
      - Eliott: play 14 as role
      - Farid: play 2 as zone
      - Suzanne: play 12 as role
      - Suzanne: seer 7
  tour-de-magie: |
    players: [Jake, Louison, Imogen, Pablo, Ruth, Cyril]
    moves:
      - position:
          turn: Louison
          districts:
            Jake: [13 as role]
            Louison: [11 as zone]
            Imogen: [1 as role, 3 as role]
            Cyril: [7 as zone]
          hands: {Jake: 3, Louison: 1, Imogen: 2, Pablo: 1, Ruth: 2, Cyril: 0}
          discard: [15]
      - Louison: play 5 as role
  juste-vole: |
    players: [Nadia, Pierrot, Tess, Olivier]
    moves:
      - Nadia: play 6 as role
      - Pierrot: play 18 as role
      - Tess: play 9 as role
      - Olivier: play 4 as zone
      - Nadia: play 1 as zone
      - Nadia: thief 18 in neighbours
  poubelle: |
    players: [Maud, Kofi, Bérénice, Stan, Ivy]
    moves:
      - position:
          turn: Stan
          districts:
            Maud: [5 as role]
            Kofi: [12 as zone, 10 as zone]
            Stan: [13 as role]
            Ivy: [1 as zone]
          hands: {Maud: 2, Kofi: 1, Bérénice: 3, Stan: 2, Ivy: 1}
          discard: [17, 8, 3]
      - Stan: play 15 as role
questions:
  - {table: chantier, q: "lea peut degommer le joker de samira ?", "yes": true}
  - {table: chantier, q: "Hugo a deux jaunes il va gagner, Léa a le droit de lui en virer une avec son rénovateur ?", "yes": false}
  - {table: chantier, q: "elle est obligée de le faire son rénovateur Léa ? parce que ça l'arrange pas", "yes": true}
  - {table: chantier, q: "si Léa choisit le 9 elle le garde dans sa main ?", "yes": false}
  - {table: chantier, q: "Papi dit que son 10 ne risque rien sur ce coup, il a raison ?", "yes": true}
  - {table: chantier, q: "does Samira get to pick which of her two cards goes", "yes": false}
  - {table: chantier, q: "is Samira the only one Léa can hit here?", "yes": true}
  - {table: chantier, q: "bon c'est à Hugo là, il peut piocher tout de suite ?", "yes": false}
  - {table: au-loin, q: "Maelle peut chourer une bleue a Jade", "yes": true}
  - {table: au-loin, q: "et une verte de Yanis, elle peut la voler ?", "yes": false}
  - {table: au-loin, q: "Colette râle, elle dit qu'on touche pas à son quadricolore. Maëlle a le droit de le prendre ?", "yes": true}
  - {table: au-loin, q: "Bruno a rien posé, du coup Maëlle peut lui voler une carte de sa main à la place ?", "yes": false}
  - {table: au-loin, q: "Maëlle had 3 cards before she put the thief down, has she got room to steal now?", "yes": true}
  - {table: au-loin, q: "can she nick the 15 off Remi", "yes": false}
  - {table: au-loin, q: "Bruno il est dans les éloignés de Maëlle ou pas", "yes": true}
  - {table: au-loin, q: "Maëlle prend le 18 à Colette et aussi le 11 à Jade, c'est bon ça ?", "yes": false}
  - {table: balle-de-match, q: "si etienne pose le 5 il gagne ?", "yes": true}
  - {table: balle-de-match, q: "Étienne gagne s'il met le voyant bleu ?", "yes": false}
  - {table: balle-de-match, q: "Étienne wins if he puts down the other wild, right?", "yes": true}
  - {table: balle-de-match, q: "Margot a trois cartes devant elle donc elle a gagné non ?", "yes": false}
  - {table: balle-de-match, q: "quand ce sera à Margot, si rien ne bouge, elle sera forcée de défausser ?", "yes": true}
  - {table: balle-de-match, q: "Etienne peut juste ramasser le 8 dans la defausse au lieu de piocher", "yes": false}
  - {table: balle-de-match, q: "Lucas has no cards in his hand, is he out of the game?", "yes": false}
  - {table: balle-de-match, q: "après Étienne c'est bien à Lucas ?", "yes": true}
  - {table: no-pile, q: "deck's run out, can Owen still draw?", "yes": true}
  - {table: no-pile, q: "no cards left to draw so Mei wins since she's got the most reds, yeah?", "yes": false}
  - {table: no-pile, q: "si Owen veut piocher on remélange le 6 et le 18 ?", "yes": true}
  - {table: no-pile, q: "owen doesnt fancy doing anything, can he just pass", "yes": false}
  - {table: no-pile, q: "If Owen plays the blue snoop as a role can he grab the wild from the discards?", "yes": true}
  - {table: no-pile, q: "y a plus de pioche donc Owen est obligé de poser ?", "yes": false}
  - {table: no-pile, q: "Owen peut jeter son 10", "yes": true}
  - {table: no-pile, q: "is it Grace's go", "yes": false}
  - {table: a-sec, q: "Mehdi a rien en main rien devant lui et y a plus rien à piocher, il passe ?", "yes": true}
  - {table: a-sec, q: "mehdi peut piocher ?", "yes": false}
  - {table: a-sec, q: "vu qu'il est coincé Mehdi peut défausser le 13 d'Agathe ?", "yes": false}
  - {table: a-sec, q: "Tonton's got three cards, can he give one to Mehdi so he can play?", "yes": false}
  - {table: a-sec, q: "c'est vrai qu'il ne reste aucune carte dans la pioche ?", "yes": true}
  - {table: a-sec, q: "are Karine and Tonton Mehdi's neighbours", "yes": true}
  - {table: a-sec, q: "c'est bien Noé le vis-à-vis de Mehdi ?", "yes": true}
  - {table: a-sec, q: "on est bloqués là, c'est match nul ?", "yes": false}
  - {table: finie, q: "Josette a vraiment gagné avec deux rouges et un joker ?", "yes": true}
  - {table: finie, q: "Ben a droit à un dernier tour pour égaliser ?", "yes": false}
  - {table: finie, q: "Josette doit quand même faire son rénovateur avant qu'on dise qu'elle a gagné ?", "yes": false}
  - {table: finie, q: "so is the game over", "yes": true}
  - {table: finie, q: "did Camille win?", "yes": false}
  - {table: finie, q: "c'est Josette qui commence la prochaine ?", "yes": true}
  - {table: finie, q: "Idriss dit que la victoire de Josette ne compte pas parce qu'elle n'a pas annoncé la couleur du joker. Il a raison ?", "yes": false}
  - {table: finie, q: "Josette's last card went down as a zone, does it still count as a red?", "yes": true}
  - {table: impots, q: "Solène doit raquer ? elle est pas juste à côté d'Anaïs pourtant", "yes": true}
  - {table: impots, q: "victor paye aussi ?", "yes": false}
  - {table: impots, q: "Kenji a la main vide, il doit quand même donner une carte ?", "yes": false}
  - {table: impots, q: "does Anaïs draw a card once the tax is paid", "yes": true}
  - {table: impots, q: "Solène peut payer avec le 6 qui est devant elle ?", "yes": false}
  - {table: impots, q: "c'est Solène qui choisit la carte qu'elle met dans la pioche ?", "yes": true}
  - {table: impots, q: "Momo only has one card left, does he have to cough it up?", "yes": false}
  - {table: impots, q: "Kenji est dans la zone du percepteur ?", "yes": true}
  - {table: double, q: "does Harriet get both the thief and the renovator?", "yes": true}
  - {table: double, q: "can she do the renovator first even though the thief was down before it", "yes": true}
  - {table: double, q: "Nour is one away from winning, can Harriet steal her wild?", "yes": false}
  - {table: double, q: "Harriet peut voler le 5 à Diego puis détruire le 16 d'Elsa ?", "yes": true}
  - {table: double, q: "elle a le droit de taper deux fois sur Diego ?", "yes": true}
  - {table: double, q: "the 12 is a seer so Harriet also gets to draw two, right", "yes": false}
  - {table: double, q: "le 2 de Finn peut sauter avec le renovateur ?", "yes": false}
  - {table: double, q: "can Harriet do one effect now and save the other for her next turn", "yes": false}
  - {table: facultatif, q: "Gilles a le droit de ne rien voler du tout ?", "yes": true}
  - {table: facultatif, q: "avec nos règles Gilles est forcé d'utiliser son voleur ?", "yes": false}
  - {table: facultatif, q: "il peut se voler lui meme son 15 gilles ?", "yes": true}
  - {table: facultatif, q: "can Gilles take one of Romane's blues", "yes": true}
  - {table: facultatif, q: "Aziz dit qu'il est hors de portée du voleur, c'est vrai ?", "yes": false}
  - {table: facultatif, q: "Gilles peut prendre le 16 dans la défausse vu que le 15 c'est un fouineur ?", "yes": false}
  - {table: facultatif, q: "if Gilles steals the 1 does it go straight into his district?", "yes": false}
  - {table: facultatif, q: "si Gilles renonce au voleur c'est à Romane ?", "yes": true}
  - {table: apres-effets, q: "Poppy's got three greens down, has she won already?", "yes": false}
  - {table: apres-effets, q: "does Poppy have to do the renovator before she can win", "yes": true}
  - {table: apres-effets, q: "si Poppy défausse le 4 de Wendy avec son rénovateur elle gagne ?", "yes": true}
  - {table: apres-effets, q: "can Poppy bin Malik's 10", "yes": false}
  - {table: apres-effets, q: "Poppy est obligée de casser une de ses propres vertes ?", "yes": false}
  - {table: apres-effets, q: "could she just skip the renovator and take the win?", "yes": false}
  - {table: apres-effets, q: "on joue bien avec la victoire après les effets là ?", "yes": true}
  - {table: apres-effets, q: "Arthur peut se servir de son voleur maintenant pour l'empêcher de gagner ?", "yes": false}
  - {table: grande-main, q: "theo a deja 3 cartes en main il peut piocher quand meme ?", "yes": true}
  - {table: grande-main, q: "Théo peut poser une carte ?", "yes": false}
  - {table: grande-main, q: "il peut jeter son 13 et mettre une jaune à la place dans le même tour Théo ?", "yes": false}
  - {table: grande-main, q: "Awa is holding four cards, is that too many?", "yes": false}
  - {table: grande-main, q: "Clémence a les deux jokers, à son tour elle gagne avec n'importe quelle carte si on y touche pas ?", "yes": true}
  - {table: grande-main, q: "can Theo discard his blue one", "yes": true}
  - {table: grande-main, q: "Awa pourra piocher à son tour si elle a toujours ses 4 cartes ?", "yes": false}
  - {table: grande-main, q: "Clémence a déjà gagné avec ses deux quadricolores ?", "yes": false}
  - {table: voyante, q: "Suzanne avait le droit de faire son voyant alors qu'elle a aucune zone ?", "yes": true}
  - {table: voyante, q: "Suzanne doit nous montrer la carte qu'elle a gardée ?", "yes": false}
  - {table: voyante, q: "c a eliott ?", "yes": true}
  - {table: voyante, q: "is Suzanne's hand full now", "yes": true}
  - {table: voyante, q: "le 7 est bien dans la défausse ?", "yes": true}
  - {table: voyante, q: "si Eliott pose le 10 en zone, son rénovateur touche quelqu'un ?", "yes": false}
  - {table: voyante, q: "if Eliott lays the 3 as a zone, can he get rid of Farid's yellow?", "yes": true}
  - {table: voyante, q: "Suzanne peut rejouer vu qu'elle a fait un effet ?", "yes": false}
  - {table: tour-de-magie, q: "Louison n'a plus de carte en main, le prestidigitateur marche quand même ?", "yes": true}
  - {table: tour-de-magie, q: "Jake's hand is full, can Louison still swap with him?", "yes": true}
  - {table: tour-de-magie, q: "Louison peut faire l'échange avec Cyril ?", "yes": false}
  - {table: tour-de-magie, q: "can louison use the conjurer on imogen", "yes": false}
  - {table: tour-de-magie, q: "Louison a le droit de regarder le jeu de Jake avant de tirer ?", "yes": false}
  - {table: tour-de-magie, q: "donc Louison est obligée de viser Jake ?", "yes": true}
  - {table: tour-de-magie, q: "can Louison take Jake's 13 off the table with it?", "yes": false}
  - {table: tour-de-magie, q: "Louison peut garder la carte de Jake et rien lui rendre ?", "yes": false}
  - {table: juste-vole, q: "Nadia vient de piquer le joker de Pierrot, elle avait le droit ?", "yes": true}
  - {table: juste-vole, q: "elle peut le poser tout de suite le joker Nadia ?", "yes": false}
  - {table: juste-vole, q: "could Nadia have taken Olivier's 4 instead?", "yes": true}
  - {table: juste-vole, q: "Nadia aurait pu voler le 9 de Tess ?", "yes": false}
  - {table: juste-vole, q: "Pierrot s'est fait voler mais c'est quand même à lui de jouer ?", "yes": true}
  - {table: juste-vole, q: "does Nadia get to steal again next turn with those same two cards", "yes": false}
  - {table: juste-vole, q: "le 18 est dans la main de Nadia maintenant ?", "yes": true}
  - {table: juste-vole, q: "Pierrot peut défausser là ?", "yes": false}
  - {table: poubelle, q: "Stan peut aller chercher le joker dans la défausse même s'il est pas sur le dessus ?", "yes": true}
  - {table: poubelle, q: "stan's got two reds, if he fishes out the wild does he win on the spot?", "yes": false}
  - {table: poubelle, q: "Stan peut prendre le 8 et le 3 ?", "yes": false}
  - {table: poubelle, q: "do the rest of us get to see which card Stan takes", "yes": true}
  - {table: poubelle, q: "le voleur de Stan se déclenche aussi avec le 15 ?", "yes": false}
  - {table: poubelle, q: "Stan peut fouiner le 12 de Kofi", "yes": false}
  - {table: poubelle, q: "il est obligé de récupérer une carte Stan ?", "yes": true}
  - {table: poubelle, q: "Ivy's up next once Stan has done his snoop, yes?", "yes": true}
  - {q: "on peut jouer a 6 ?", "yes": true}
  - {q: "on est que deux ce soir, ça se joue quand même avec les règles normales ?", "yes": false}
  - {q: "on commence bien avec deux cartes chacun ?", "yes": true}
  - {q: "c'est le perdant qui commence la partie d'après ?", "yes": false}
  - {q: "ça tourne dans le sens des aiguilles d'une montre ?", "yes": true}
  - {q: "je peux piocher et poser dans le meme tour", "yes": false}
  - {q: "j'ai une carte pourrie en main je peux la jeter direct à la défausse ?", "yes": false}
  - {q: "défausser ça me prend tout mon tour ?", "yes": true}
  - {q: "j'ai trois bleues dans la main, c'est gagné ?", "yes": false}
  - {q: "deux jokers plus une rouge ça gagne ?", "yes": true}
  - {q: "un joker une verte et une jaune ça passe pour gagner ?", "yes": false}
  - {q: "faut dire la couleur du quadricolore quand on le pose ?", "yes": false}
  - {q: "mon frère veut me voler mon joker, il a le droit ?", "yes": true}
  - {q: "j'ai déjà une rouge devant moi, je peux mettre une bleue à côté ?", "yes": true}
  - {q: "quartier plein, je peux en poser une quatrième si c'est celle qui me fait gagner ?", "yes": false}
  - {q: "j'ai 3 cartes en main, je pioche et j'en jette une après, ça se fait ?", "yes": false}
  - {q: "on a le droit de farfouiller dans la défausse juste pour regarder ?", "yes": true}
  - {q: "je suis obligé de dire combien j'ai de cartes en main ?", "yes": true}
  - {q: "je peux montrer mon jeu à ma copine pour qu'on s'allie ?", "yes": false}
  - {q: "on a le droit de mentir sur ce qu'on a", "yes": true}
  - {q: "j'ai pas envie de jouer ce tour-ci, je peux passer alors que je pourrais piocher ?", "yes": false}
  - {q: "le fouineur il marche tout seul sans zone ?", "yes": true}
  - {q: "un voleur posé tout seul sans aucune zone dans mon quartier, il vole quelque chose ?", "yes": false}
  - {q: "mon voyant est déjà posé, si je mets une zone il se redéclenche ?", "yes": false}
  - {q: "j'ai posé la zone d'abord et le rôle au tour suivant, ça fait un couple quand même ?", "yes": true}
  - {q: "il faut que le role et la zone soient de la meme couleur pour que ca marche ?", "yes": false}
  - {q: "je peux retourner ma carte de rôle en zone une fois qu'elle est posée depuis deux tours ?", "yes": false}
  - {q: "mon rôle peut faire couple avec la zone posée chez mon voisin ?", "yes": false}
  - {q: "quand y a deux effets c'est moi qui choisis l'ordre ?", "yes": true}
  - {q: "quand je défausse mon rénovateur ça déclenche son effet ?", "yes": false}
  - {q: "zone tout le monde avec le percepteur, je paye moi aussi ?", "yes": true}
  - {q: "le percepteur il garde pour lui toutes les cartes qu'on lui paye ?", "yes": false}
  - {q: "personne a pu payer mon percepteur, j'ai de la place et il reste de la pioche, je pioche quand même ?", "yes": true}
  - {q: "avec le presti je peux lui refiler la carte que je viens de lui prendre ?", "yes": true}
  - {q: "le voyant je peux garder les deux si j'ai la place ?", "yes": false}
  - {q: "voyant et il reste qu'une seule carte en tout, défausse vide, je la garde ?", "yes": true}
  - {q: "c'est vrai qu'à trois la zone éloignés ne vise personne ?", "yes": true}
  - {q: "à 4 celui d'en face il compte dans la gauche ?", "yes": false}
  - {q: "a cinq joueurs la zone droite ca touche deux personnes ?", "yes": true}
  - {q: "voisins ça m'inclut moi ?", "yes": false}
  - {q: "j'ai zappé mon effet et le suivant a déjà joué, c'est perdu ?", "yes": true}
  - {q: "j'ai pioché, j'ai vu la carte et elle est nulle, je peux annuler et poser à la place ?", "yes": false}
  - {q: "ma tante arrive en pleine partie, elle peut entrer tout de suite ?", "yes": false}
  - {q: "on est 5 et y en a un qui doit filer, ses cartes vont à la défausse ?", "yes": true}
  - {q: "on compte des points à la fin ?", "yes": false}
  - {q: "le 13 c'est bien le voleur rouge ?", "yes": true}
  - {q: "y a un voyant jaune dans le jeu ?", "yes": false}
  - {q: "le rénovateur avec tout le monde, si y a que moi qui ai des cartes posées, je dois en sacrifier une ?", "yes": true}
  - {q: "is three cards the most you can hold", "yes": true}
  - {q: "can seven of us play?", "yes": false}
  - {q: "are there only two wilds in the deck", "yes": true}
  - {q: "do three thieves in front of me count as a win if they're all different colours?", "yes": false}
  - {q: "two yellows and a joker on the table, that's a win isn't it", "yes": true}
  - {q: "my dad says you have to draw at the start of every turn, is he right?", "yes": false}
  - {q: "can I draw even though I've got a card I could play", "yes": true}
  - {q: "can we trade cards if we both agree", "yes": false}
  - {q: "are we allowed to gang up on whoever's winning?", "yes": true}
  - {q: "can i peek at the top of the draw pile before deciding", "yes": false}
  - {q: "when the draw pile's empty and someone needs a card do we shuffle the discards back in?", "yes": true}
  - {q: "can the thief take a card out of someone's hand", "yes": false}
  - {q: "does the renovator's card end up on the discard pile?", "yes": true}
  - {q: "thief plus everyone means I steal one from each player, right?", "yes": false}
  - {q: "can I use my renovator on my own card if the zone includes me", "yes": true}
  - {q: "does a couple keep firing every turn as long as it stays on the table?", "yes": false}
  - {q: "can one card be its own couple, it's got a role and a zone on it after all", "yes": false}
  - {q: "is it true the conjurer can't target someone with an empty hand?", "yes": true}
  - {q: "do I have to show everyone the card I pay to the tax collector", "yes": false}
  - {q: "can I lay a thief as a role when I haven't got a zone yet?", "yes": true}
  - {q: "is card 17 a wild", "yes": true}
  - {q: "with six players does Left reach three people?", "yes": false}
  - {q: "discard pile's empty so can my snoop take from the draw pile instead", "yes": false}
  - {q: "nobody in the zone has anything to steal, so the effect's just lost?", "yes": true}
  - {q: "I put a card down by mistake, nothing hidden was seen and the next player hasn't gone yet, can I take it back?", "yes": true}
  - {q: "une carte posée en zone, sa couleur compte pour gagner ?", "yes": true}
  - {q: "je peux défausser une carte de mon quartier même s'il est pas plein ?", "yes": true}
  - {q: "deux zones ensemble sans rôle ça fait un effet ?", "yes": false}
  - {q: "y a bien quatre cartes de chaque couleur ?", "yes": true}
  - {q: "avec le voleur c'est moi qui choisis la carte que je prends et pas lui ?", "yes": true}
  - {q: "celui qui se fait voler il repioche pour compenser ?", "yes": false}
  - {q: "on peut gagner sans avoir jamais déclenché un seul effet ?", "yes": true}

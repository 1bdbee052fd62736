# The words that the referee reads, under what they mean: one or more `tag` or `tag:value`.
# grammar.yaml then settles those that depend on their neighbours. Numbers, a deck's own names
# and the usual names of cards (deck/descriptions.yaml) are added.
#
# Phrases are separated by commas, and the longest wins. Case, accents, hyphens and apostrophes do
# not matter. `(a|b)` is a choice, and `+` stands for the endings of a regular verb.
#
#   skipped   changes nothing, wherever it stands
#   word:harmless   changes no fact, but may be what is asked for. A word that is not listed may be
#             a card or a verb too
#   word:rule   is harmless too, and asks for a rule rather than for cards
#   matter    changes the case in a way that the referee cannot follow: no verdict is given

endings:
  fr: (e|es|ee|ees|er|ent|ez|ant|ait|erai|erais|era|erait)
  en: (|s|ed|ing)

names: >
  Adam Adèle Agathe Aisha Alain Alex Alexandre Alexis Ali Alice Aline Amélie Amina Amir Amy Ana
  Anaïs André Andy Anna Anne Antoine Arthur Aude Aurélie Ava Axel Baptiste Bastien Béa Ben Benoît
  Bernard Beth Bill Bob Bruno Camille Carl Carla Carlos Carol Caro Céline Charles Charlie Charlotte
  Chloé Chris Claire Clara Clément Dan Dana Daniel Dave David Denis Diane Diego Dylan Eli Élise Ella
  Élodie Elsa Émile Emily Emma Enzo Éric Erin Ethan Eva Eve Fanny Farid Fatima Félix Finn Fiona Flo
  Frank Fred Gabin Gabriel Gaël Gaspard George Gérard Grace Greg Gus Hana Hannah Harry Hélène Henri
  Henry Hugo Ian Inès Iris Isa Isla Ivan Ivy Jack Jacques Jade Jake James Jamie Jane Jean Jeanne
  Jen Jess Jill Jim Jo Joe John Jon Josh Jules Julia Julie Julien Juliette Kai Karim Kate Ken Kevin
  Kim Laura Laure Léa Lee Leila Lena Léo Léon Liam Lila Lily Lina Lisa Lise Liz Loïc Lola Lou Louis
  Louise Luc Luca Lucas Lucie Lucy Luke Maël Malik Manon Marc Marco Margaux Margot Maria Marie
  Marion Mark Martin Mary Mathieu Mathilde Mathis Matt Max Maxime Maya Meg Mehdi Mia Michel Mike
  Mila Milo Mo Nadia Nathan Ned Nick Nico Nicolas Nina Noa Noah Noé Nora Nour Oliver Olivia Olivier
  Omar Oscar Owen Pablo Pam Pat Paul Paula Pauline Pete Peter Pierre Priya Quentin Rachel Raj Raphaël
  Ravi Rémi Rita Rob Robin Romain Rosa Rose Ruby Ruth Ryan Sacha Salomé Sam Sami Samir Sara Sarah
  Simon Sofia Sophie Steve Sue Sylvie Tara Ted Tess Théo Thomas Tim Tina Tom Uma Val Vic Victor
  Vincent Yanis Yann Yasmine Zack Zara Zoé

fr:
  # Cards
  colour:yellow: jne
  colour:red: rge(|s)
  colour:wild: >
    jocker(|s), quadri(|s), quadri colore(|s), multi(|s), 4 couleurs, multicouleur(|s),
    passe partout
  colour:same: >
    (de la |de |d'une |)(même|seule) couleur, couleur identique, (de |)couleurs identiques,
    pareil(le|les|s), assorti(e|es|s), identiques, la même couleur
  colour:other: >
    (d'une |d'|)autre couleur, (de |)couleur(|s) différente(|s), (toutes |)différentes,
    dépareillées, pas (de |)la même couleur
  role:collector: >
    percep(|s), percepteuse, perc, collecteur(|s), fisc, taxeur(|s), collecteur(|s) d'impôts
  role:conjurer: presti(|s), prestigitateur(|s), prestidig, illusionniste(|s)
  role:thief: cambrioleur(|s)
  role:renovator: réno(|s), rénov, démolisseur(|s)
  role:snoop: fouine
  role:seer: devin(|s)
  zone:neighbours: voisinage
  zone:distant: éloigné(|s|e|es), lointain(|s)
  zone:opposite: >
    soi (et |)(le |son |)vis (a |)vis, soi (et |)(en |)face, soi même et vis a vis, soi et visavis
  everyone: tout le monde, tt le monde, tlm, tout l'monde, tout lmonde
  dir:left: gauche, gche
  dir:right: droite, drte
  neighbour: voisin(|e)
  neighbours: voisin(s|es)
  facing: pile en face, juste en face, en face, d'en face, face à, vis (a |)vis, visavis, opposé(|e), à l'opposé, (me|lui) fait face
  card: carte(|s), crte(|s), carte(|s) à jouer
  number: numéro(|s), num, n°, no, nº, chiffre(|s)
  rolew: rôle(|s), perso(|s), personnage(|s)
  zonew: zone(|s)
  colourw: couleur(|s)
  end: côté, face, sens, bout, mode, version
  n:2: une paire de
  n:3: un (brelan|trio) de
  nth:1: premier, première, 1 (er|ère|re)
  nth:2: deuxième, second(|e), 2 (e|ème|nd|nde|ième)
  nth:3: troisième, 3 (e|ème|ième)
  nth:4: quatrième, 4 (e|ème|ième)
  nth:5: cinquième, 5 (e|ème|ième)

  # Amounts
  one: un, une, un seul, une seule, une unique
  the: le, la, l, ce, cet, cette, celle, celle ci, celle là
  thes: les, ces, celles, tous les, toutes les
  of thes: des
  of the: du
  a the: au
  a thes: aux
  both: le tout, tous (les |)(deux|2), toutes (les |)(deux|2), chacun(|e), tous, toutes, tous (les |)trois, toutes (les |)trois
  other: autre(|s), nouvelle, supplémentaire, de plus, en plus
  any: n'importe (quelle|quel|laquelle|lequel|quoi), quelconque
  some: plusieurs, quelques, plein de, pas mal de, assez de, beaucoup de, du monde, de quoi
  least: au moins
  last: dernier, dernière
  none: >
    (plus|pus|pu) (de|d'une seule) carte(|s), aucun(|e), rien, rien du tout, plus rien,
    plus aucun(|e), pas une seule, pas la moindre, que dalle, rien dotre
  empty: vide(|s), épuisé(|e|es), à sec, vidé(|e|es)
  full: plein(|e|es), complet, complète, rempli(|e), au max, au maximum, au complet, blindé(|e), saturé(|e), (plus|pas) de place
  room: de la place, une place (de |)libre
  more: >
    (et |)d'autres cartes, entre autres, et d'autres, (et |)autre chose, parmi d'autres,
    d'autres trucs
  including: dont, y compris, à savoir, c'est à dire, parmi (elles|lesquelles)
  among: parmi

  # Places
  place:hand: main(|s), mimine
  in my place:hand: dans mon jeu
  in his place:hand: dans son jeu
  place:district: quartier(|s), qartier, quart, tableau, plateau, terrain, (un|le) même quartier
  in place:district: sur (la |)table, en jeu, sur le tapis, en place
  front: devant, dvt
  place:pile: talon, paquet, (tas|pile) de pioche
  place:discard: poubelle, cimetière, (tas|pile) de défausse, rebut, cartes défaussées
  place:piles: (deux|2) (tas|piles|paquets)
  pioche: pioche
  defausse: défausse

  # People
  i: je, j, moi je, moi j
  i:anyone: on, nous, tu, vous
  i have: jai, g, j'aurai(|s), il me reste, me reste, il m'en reste, ai je
  me: moi, me, m, toi, te, moé
  my: mon, ma, mes, notre, nos, ton, ta, tes, votre, vos
  my one: la mienne, une des miennes
  he: il, elle, ils, elles, t il, t elle
  he have: il lui reste, lui reste, il lui en reste
  him: lui, eux, leur
  his: son, sa, ses, leurs
  self: (moi|lui|elle|soi|toi) même, soi
  se: se, s
  own: propre(|s)
  player: joueur(|s), joueuse(|s), jrs, jr, p, participants, personnes, gens, celui, gars, mec
  someone: >
    quelqu'un, qqn, qqun, quelquun, quelqu'un d'autre, qqn d'autre, (un |l'|mon |)adversaire,
    (un |l')autre joueur, un joueur, une joueuse
  victim: cible, victime, joueur (visé|ciblé), joueuse visée
  nobody: personne, personne d'autre, aucun (autre |)joueur
  others: les autres joueurs, tous les autres, tous les autres joueurs
  relative: >
    papa, maman, mamie, mamy, papi, papy, pépé, mémé, tonton, tata, père, mère, frère, soeur, fils,
    fille, oncle, tante, cousin(|e), copain, copine, pote, ami(|e), mari, femme, neveu, nièce,
    grand (père|mère), beau (frère|père), belle (soeur|mère), collègue, coloc, petit (frère|fils),
    petite (soeur|fille), gamin(|e), épouse, époux, compagne, compagnon, gendre, belle fille
  seats: place(|s), siège(|s), cran(|s), chaise(|s), rang(|s), position(|s)
  next: suivant(|e), prochain(|e), d'après
  previous: précédent(|e), d'avant
  weare: >
    on (|n')(est|était|sera|serait), nous (|ne )(sommes|étions|serons), on (joue|jouait|jouera) à,
    nous jouons à, (partie|table|tablée|jeu|config) (à|de|a), jouer à, (ils|elles) sont, on é,
    on et, on est rendus, tables de
  ofus: autour de la table, à table, à jouer, à la table
  order: >
    ordre, ordre (de|du) (jeu|tour|passage|table), ordre des (tours|joueurs), tour de table,
    sens (horaire|du jeu), sens des aiguilles d'une montre, dans (l'|cet )ordre, le tour passe, on tourne
  turn: tour(|s), tour de jeu
  start: (au |en |)début de (la |)partie, (au |)(tout |)premier tour, on vient de distribuer

  # Verbs
  have: ai, as, avons, avez, ont, aura, aurait, avoir, ayant, possède(|nt), contient, comporte, compte déjà
  hold: tiens, tient, tenir
  thereis: >
    il y a, y a, ya, il y avait, y avait, il reste, reste(|nt), il en reste, il y en a, y en a,
    il n'y a, il ne reste, yen a, restait
  is:past: était, étaient
  is: est, sont, suis, es, étant, sera, serait, soit, être, c'est, cest, c, ce sont, se trouve, composé de, constitué de
  a: a
  lay: >
    adjoin(s|t), coll+, arrive, claqu+, envoie, pose à côté, pos+, repos+, ajout+, rajout+,
    abat(|s|tre), align+, dépos+, descend(|s|re), plac(er|ée|ant), complèt+ avec, sors, sortir,
    étal+, enchaîne avec, sort, cas(er|ée)
  join: rejoint, rejoindre
  laid: abattu(|e|s|es), descendu(|e|s|es), mis, mise(|s)
  put: met(|s|tre|tant|trais|trai), mette
  play: jou+, jouons, rejou+
  draw: pioch(es|ee|er|ent|ez|ant|erai|erais), repioch+, tir+, pig+
  discard: >
    défauss(es|ee|er|ent|ez|ant|erai|erais), jet(te|tes|er|é|ée|ant), balanc+, bazard+, débarrass+,
    benn+
  remove: enlèv+, enlev+, retir+, vir+, dégag+, supprim+, ôter
  pass: >
    pass(er|e|es), pass(er|e|es) (mon|son|ton|le) tour, saut(er|e) (mon|son) tour, (ne |)rien faire,
    ne pas jouer
  take: prend(|s|re), pris(|e), prenne, prenant, reprend(|s|re), repris, chop+, récupèr+, récup, ramass+, recevoir
  take:keep: gard+, conserv+
  use:thief/conjurer/snoop: revol+, vol+, piqu+, chip+, chour+, fauch+, dérob+, chourav+, subtilis+
  use:renovator: détrui(re|s|t|te|ts|tes), démoli(r|s|t|e|es), cass+, (faire|fais|fait) sauter, dégomm+, ras+, rénov(er|e), explos+
  use:conjurer: échang+, troqu+, faire (l'|un |mon )échange
  use:snoop: fouill+, fouin(er|es), repêch+, (aller |)(re|)chercher
  use:collector: tax(er|e|es), faire payer, fais payer
  use: utilis+, appliqu+, profit+, servir, bénéfici+, résoudre, exécut+, effectu+
  aim: prendre (pour|comme) cible, vis(e|es|er|ent|ée|ées|ant), cibl(er|es|ent|ée|ées), attaqu+, choisi(r|s|t), désign+, s'en prendre, m'en prendre
  skip: >
    renonc+, ignor+, refus+, zapp+, ne pas (l'|les |)(appliquer|utiliser|faire|activer|déclencher),
    laisser tomber, (m'|s')en passer, (m'|s')abstenir, saut(er|e), ne pas (m'|s')en servir
  replace: remplac+
  invented:sides: retourn+, pivot+, tourner, invers+, changer de (côté|sens), changer le (côté|sens), bascul+
  invented:table-talk: donner, offrir, prêter, filer, refiler
  can: >
    autorise, peu(x|t|vent), pe, px, pouv(ons|ez|ait|ais|oir), pourr(ai|ais|a|ait), puis je,
    puisse, (le |)droit, autoris(é|ée|és), permis, possible, légal, valable, valide, interdit,
    réglo, ça passe, moyen de, permet, accepté, ok de, réglementaire, rien (ne |)m'empêche de
  must: doi(s|t|vent), devr(ais|ait), oblig(é|ée|és|atoire), forcé(|e), faut, faut il
  win: >
    donne (t il |t elle |)la partie, l'emporter, remporte la partie, termin(e|er) la partie, fini(t|r) la partie, gagn+, gagnant(e|es|s), victoire, vainqueur, remport+, l'emporte, gg, c'est (plié|fini),
    (la |)partie (est |)(finie|terminée), fin de (la |)partie, la gagne
  trigger: >
    déclench+, activ+, lanc+, enclench+, provoqu+, produi(t|sent), entraîn+, agit, agissent, redéclench+,
    fait effet, part, partent, proc
  happen: >
    que (dois je|doit il|doit elle) faire, (il |)se pass(e|era|erait),
    (qu'|k)est ce (qui|qu'il) (se passe|arrive),
    (fait|fais|fera|ferait|font|donne|donnent) (quoi|koi|kwa), que (fait|font),
    (fait|donne) (quelque chose|qqch|un truc|qqc), keskispass, résultat, conséquence(|s),
    il arrive quoi, s'passe, sert à (quoi|quelque chose), droit à quoi, que se passe t il,
    qu'est ce que ça (fait|donne), fé (quoi|koi|kwa), refait (quelque chose|un truc|effet)
  nothinghappened: rien (ne |)(s'est|c'est|se) (passé|passe|déclenché|déclenche|produit), (s'est|se) (rien passé|passe rien)
  effect: effet(|s), pouvoirs, capacité(|s), (son|le|mon) pouvoir
  couple: couple(|s), combo(|s), combinaison(|s), duo, paire
  reach: >
    touch+, attein(t|s|dre|te|ts|tes|gnent), concern+, couvr(e|ent|ir), couvert(|s), affect+,
    englob+, inclu(t|s|se|re), portée, impact+, comprend, va jusqu'(à|où),
    port(e|ent) (sur|jusqu'où), tombe sur, subi(t|ssent|r), trinque(|nt), pai(e|ent),
    pay(e|ent|er), fait partie, font partie, fais partie, dedans, attrap+, pogne, frapp+,
    tombe(|nt) dans
  makes: (fait|font|fera|ferait|forme|forment|former|crée|donne|vaut|valent), compte(|nt) (comme|pour)
  bears: port(e|ent|ant), marqué(|e|es), écrit, dessus, indiqué(|e)
  says: >
    confirm+, vérifi+, di(t|s|sent), prétend(|s), affirme, soutient, pense(|nt), croi(t|s), jure, insiste, assure,
    conteste, râle, annonce, crie, demande, maintient

  # Questions
  who: qui, ki
  which: quel(|le|s|les), kel(|le|s|les), lequel, laquelle, lesquel(s|les)
  what: quoi, koi, kwa, qu'est ce (que|qu|qui), keske, kesk, kesako, quest ce (que|qu|qui), kessé
  is what: ckoi, cquoi, c'est quoi déjà
  is who: cki, cqui
  howmany: combien, cb, cmb, cbien
  show: >
    indiquer, représente, (me|nous) donner, dire ce, parle, montre(|z|r), liste(|z|r), affiche(|r),
    décri(s|re), donne(|z) moi, rappelle(|z) moi, cite(|r), correspond(|ent), détail(|s), info(|s),
    description, cherche, énumère, existe(|nt), identifie(|r), connaître, fiche, composent
  why: pourquoi, pk, pq, pkoi, comment ça se fait
  where: où (est|se trouve|sont|est passé|est passée)

  # Links and times
  and: pis, et, plus, ainsi que, ni, accompagné(|e) (de|d'), combiné(|e) (à|avec), associé(|e) (à|avec), couplé(|e) (à|avec)
  or: ou, ou bien, soit disant
  comma: mais, car, parce (que|qu), puisque, puisqu, vu (que|qu), sachant (que|qu), tandis (que|qu), donc, du coup, sauf (que|qu), or, pourtant
  though: même (si|s), bien (que|qu), alors (que|qu), malgré
  if: >
    si, quand, qd, lorsque, lorsqu, dès (que|qu), une fois (que|qu), imaginons, supposons,
    admettons, mettons (que|qu), au cas où, si jamais
  if he: s'il, sil
  then: (puis|ensuite|après) (vient|c'est), puis enfin, puis, ensuite, et (puis|ensuite|après), et enfin, suivi(|e) de
  then:after: après
  in: dans, en, ds, dan s
  onto: sur
  of: de, d
  with: par, avec, grâce à, via
  without: sans
  at: contre
  chez: chez
  for: pour, par rapport à, du point de vue de, vu de, à partir de
  as: comme, en tant (que|qu), en guise de
  beside: à côté (de|d), en plus (de|d), près (de|d), auprès de, par dessus
  beside the: à côté du, en plus du, près du
  beside thes: à côté des, en plus des, près des
  not: pas, jamais, non plus
  not:refrain: ne pas
  notyet: pas encore
  except: sauf, à part, hormis, hors, autre(|s) que
  just: ce tour, vien(s|t) (de|d), vien(s|t) juste (de|d), maintenant, mtn, à l'instant, à présent, ce tour (ci|là), cette fois, cette fois ci, à ce tour
  earlier: >
    auparavant, avant, précédemment, d'abord, depuis longtemps,
    depuis (le début|tout à l'heure|un moment)
  since: depuis
  later: plus tard
  again: encore, à nouveau, de nouveau, toujours, (à |)chaque tour, tous les tours
  sameturn: >
    (dans le |au |le |du )même tour, dans la foulée, tout de suite, aussitôt, direct, directement,
    immédiatement, en même temps, d'un coup, à la fois, juste après, d'un seul coup, en un (seul |)tour
  twice: (deux|2) fois
  alone: (tout |toute |)seul(|e), isolé(|e)
  plain: >
    (avec |par |comme |en )(l'|mon |une |son |)action, action (normale|de base|simple), sans (aucun |)(effet|pouvoir),
    sans (couple|combo), normalement
  friends:rivals: adversaires
  friends: chums, amis, amies, potes, copains, copines, enfants
  starts: commence, démarre, débute, (joue |)en premier, ouvre le bal
  what can: >
    que (puis je|peut on|peux je|peut il|peut elle) faire, (je peux|on peut) faire quoi,
    (mes|les) (options|possibilités), coups possibles, que peut faire
  have:past: avais, avait, avaient
  instead: au lieu (de|d), à la place (de|du), plutôt (que|qu), plutôt (que|qu) (de|d), au lieu du
  none in: rien d'autre (dans|en)
  none front: rien d'autre devant
  correction: pardon, (euh |ah |enfin |oups |)non (pardon|attends|attendez|plutôt), (euh|ah|enfin) non, je (veux|voulais) dire, ou plutôt, oups, je me (trompe|suis trompé|suis trompée), correction, désolé(|e)
  nth:6: sixième, 6 (e|ème)
  count:3: en trio
  side:zone: z
  letter:role: r
  rather: non, enfin, plutôt
  faceup: face visible
  is not: (est|sont) plus du tout
  is some: n'est plus vide
  is room: n'est plus plein(|e)
  then i lay: puis je (pose|joue|mets|ajoute|rajoute)
  without me: sans me compter, sans compter moi
  earlier:ago: tout à l'heure, plus tôt
  earlier:already: déjà, dja
  ok: ok
  word:rule: règle(|s)
  something: quelque chose, qqch, qqc
  place:district colon: quartier où, quartier (composé|constitué) de
  can it use: peux le faire
  word: >
    (le|la|les|un|une) même,
    (a|ai|avait) gagné la (dernière partie|partie d'avant|partie précédente)
  which effect: quel pouvoir
  is empty: est (finie|terminée)
  in his place:district: dans le sien
  in my place:district: dans le mien
  unit: >
    an(|s), heure(|s), h, min, minute(|s), mn, euro(|s), jour(|s), mois, semaine(|s), parties,
    manches, questions
  place:district colon the: quartier (composé|constitué) du
  formerly: hier, hier soir, d'habitude, d'ordinaire, la dernière fois
  matter: >
    violet(|te), orange, noir(|e), blanc(|he), mauve, marron, gris(|e), rejoint la (partie|table),
    nous rejoint, oubli+, oubli, tromp+, erreur, annul+, trich+, quitt+, abandonn+, variante,
    règle maison, facultatif(|s), optionnel(|s), croisé(|s), antihoraire, anti horaire,
    sens inverse, à l'envers, désordre, à moins, de trop, en trop, plus de (2|3|deux|trois),
    moins de, égalité, points, est parti(|e), s'en va, perdu(|e), plus là, face cachée, uno,
    belote, tarot, poker, rami, ordre alphabétique, sont parti(s|es), à l'abri, épargn+, échapp+,
    hors (de |d'|)(portée|atteinte|zone), en dehors, exclu(|s|e|es),
    (supérieur|inférieur)(|e|s|es), au (dessus|dessous) (de|du), impair(|e|s|es), à nous deux,
    le plus (petit|grand|haut|bas), la plus (petite|grande|haute|basse), rejoints
  whole: tout (poser|jouer|défausser|jeter|prendre|voler|garder|détruire|piocher), jusqu'à (2|3|deux|trois)
  bottom: tout au fond, au fond, tout en bas, du dessous, du fond, tout en dessous
  word:harmless: >
    poche, doute, litige, souci, problème, histoire, embrouille, discussion, manque, situation,
    cas, impression, chance, besoin, hésite, aide, mémoire, gentil, obligeance, amabilité, sais,
    sait, savoir, souviens, rappelle, lis, lire, vois, voir, regard+, comprends, compris, d'accord,
    sûr(e|s), certain(|e), dispute, débat, désaccord, envie, veux pas, raison, tort, coin,
    déchiré(|e), schéma, dessin, imprim+, faux, partie, jeu, maison, reste du, soir, mélang+,
    rendre, rend, rends, ordre des effets, tache, tâché(|e), effacé(|e), illisible, table, verre,
    voisinant, voyons, voyez, valeur, route, bouge, pause, chose, cause, pense pas,
    suffi(t|sent|rait), truc, quelque, pa, revient, trouve, voit, rappeler, réimprim+, entre,
    possibles, idée, ensemble, contenu, auriez, pourriez, famille, traîne, coup, nombreux,
    aucune idée, sert à rien
  skipped: >
    aller, vas y, hop, à côté, ce coup ci, action de, à la place, pareil, là maintenant,
    s'agit(| il), merci d'avance, d'avance, ce soir, comme action, ne, n, y, t, que, qu, ke, k, ça,
    ca, sa fait que, cela, ceci, est ce (que|qu), esk, eske, est ce, es ce que, alors, bon, bah,
    ben, euh, hein, eh, hé, oh, ah, oui, ouais, nan, stp, svp, s'il (te|vous) plaît, merci,
    bonjour, bonsoir, salut, coucou, hello, slt, bjr, dis moi, dites moi, dis donc,
    petite question, question, vraiment, bien, exactement, précisément, au juste, juste, seulement,
    uniquement, simplement, aussi, également, quand même, qd même, tout de même, actuellement,
    en ce moment, pour l'instant, ici, genre, en fait, franchement, sérieux, mdr, lol, ptdr, voilà,
    finalement, bref, déjà là et, très, trop, tout, toute, totalement, complètement, entièrement,
    assis(|e|es), situé(|e), installé(|e|es|s), ou pas, ou non, ou quoi, oui ou non, n'est ce pas,
    c'est ça, c'est bien ça, pas vrai, vrai, rien d'autre, (et |)c'est tout, (et |)pas d'autre(|s),
    aucune autre carte, aucune autre, plus (que|qu), rien (que|qu), vais, va, veu(x|t),
    voudrai(s|t), aimerai(s|t), compte, décide de, souhaite, essaie de, tente de, faire,
    petit(|e|s|es), fameux, pauvre, au total, en tout, dans le (jeu|deck), du (jeu|deck),
    à la suite, qui se suivent, respectivement, cher, arbitre, selon les règles,
    d'après les règles, dans ce cas, immédiat(|e), direct(e|s), par contre, de (mon|son) côté,
    par exemple, concrètement, au final, forcément, tranquille, bel et bien, du dessus, au milieu,
    vers le (centre|milieu), max, maximum, (m|s)'apprête à, sur le point de, ou pa, ou bien sûr,
    en attendant, pour (faire|libérer) (de la|une) place, précis(|e),
    sans (avoir pioché|piocher|piocher avant|piocher d'abord), nombre impair, le coup, wesh,
    coudonc

en:
  # Cards
  colour:yellow: ylw
  colour:green: grn
  colour:blue: blu
  colour:wild: multicolo(|u)red, multi colo(|u)r(|ed), (four|4) colo(|u)r(|ed), (every|all) colo(|u)r
  colour:same: >
    (of |all |all of |in |)(the |)same colo(|u)r, (of |all )(one|a single) colo(|u)r, matching, of a (kind|colour|color),
    matching colo(|u)r(|s)
  colour:other: >
    (of |in |)(a |all |)different colo(|u)r(|s|ed), (of |)another colo(|u)r, mismatched, all different,
    mixed colo(|u)rs, off colo(|u)r, (don't|dont|do not) match
  role:collector: taxmen, tax guy, taxcollector(|s)
  role:conjurer: conj, illusionist
  role:thief: theif(|s), theives, robber(|s), burglar(|s)
  role:renovator: reno(|s)
  role:seer: psychic(|s), fortune teller(|s)
  zone:distant: distant
  zone:opposite: (self|you|me) (and |n |)(opposite|opp)
  everyone: everyone, everybody, every 1
  dir:left: left, left hand (side|one), lefthand
  dir:right: right, right hand (side|one), righthand
  dir:left neighbour: left hand neighbo(|u)r
  dir:right neighbour: right hand neighbo(|u)r
  neighbour: neighbo(|u)r
  neighbours: neighbo(|u)rs
  facing: opposite, across, across the table, facing, opp
  card: everything, anything that, card(|s), crd(|s), ones
  number: number(|s|ed), num, nr
  rolew: role(|s), character(|s)
  zonew: zone(|s)
  colourw: colo(|u)r(|s)
  end: end, side, half, (end|side) (up|in|forward|out|first|showing), way up
  oneword: one
  n:1: a single, single, a lone, lone
  n:2: a (pair|couple) of, pair of
  nth:1: first, 1 st
  nth:2: second, 2 nd
  nth:3: third, 3 rd
  nth:4: fourth, 4 th
  nth:5: fifth, 5 th

  # Amounts
  one: a, an
  the: the, this, teh, da
  that: that
  thes: these, those, all the, all of the, every, all (the |)other
  both: both, each, all, both of (them|the), all of them
  other: other, more, extra, new, additional
  one other: another, another one, one more
  any: any, whichever, whatever, any old
  some: some, several, a few, plenty, plenty of, lots of, loads of, a bunch of, enough, stuff, something, well stocked
  least: at least
  last: last, final
  none: no, nothing, none, nothing at all, not a single, out of, no more
  empty: empty, bare, exhausted, gone, (run|ran|runs) (out|dry), used up, depleted
  empty in place:hand: empty handed
  full: full, maxed, maxed out, no (room|space), at the limit
  room: room, space, a free (slot|spot|space), one free (slot|spot|space)
  more: others, among others, among other (cards|things), (and |plus )(some |)(others|other cards|other stuff|something else)
  including: including, incl, namely, one of (them|which) (is|being), among them
  among: among, amongst

  # Places
  place:hand: hand(|s)
  place:district: district(|s), board, tableau, play area, area, distr, dist, same district
  in place:district: on (the |)table, in play
  front: in front, in front of, infront, infront of
  down: down, out
  place:pile: draw (pile|deck|stack), drawpile, deck, pile, stock, stack
  place:discard: discard (pile|stack|heap), the discards, trash pile, the (trash|bin), graveyard
  place:piles: both (piles|stacks|decks), (the |)two piles, piles, either pile, draw and discard piles
  defausse: discard, discards

  # People
  i:anyone: we, you, u
  i: i, i'd, id, i'll, ill
  i is: i'm, im, i am, am i, you're
  i have: i've, ive, i've got, ive got, we've, you've
  me: me, us
  my: my, our, your, ur
  my one: mine
  he: he, she, they, he'd, she'd
  he is: hes, shes, they're, theyre
  him: him, them
  her: her
  his: his, their
  it: it
  its: its
  s: s
  self: myself, himself, herself, yourself, themselves, themself, itself
  own: own
  player: lad, man, woman, girl, lady, bloke, chap, player(|s), people, ppl, p, person, guy, persons, handed, folks
  someone: >
    someone, somebody, (someone|somebody) else, (an |my |the |)opponent, another player,
    the other player, a player, anyone, anybody
  victim: (the|my|a|his|her|valid|legal|a valid|a legal) target, victim, targeted player, target player
  nobody: nobody, no one, noone, (nobody|no one) else, no other player
  others: (everyone|everybody) else, (all |)the other players, all the others, all other players
  relative: >
    grandson, granddaughter, dad, mum, mom, mother, father, brother, sister, son, daughter, grandma, grandpa, grandad, gran, granny,
    nan, nana, uncle, aunt, auntie, cousin, friend, mate, husband, wife, nephew, niece, kid, boyfriend,
    girlfriend, partner, roommate, flatmate, buddy, bro, sis
  seats: seat(|s), place(|s), spot(|s), chair(|s), position(|s), step(|s)
  next: next, following
  previous: previous
  weare: >
    we're a, we're now, we are, we're, we were, there are now, (game|table|group|party) (of|for),
    we're playing with, we are playing with, tables of
  ofus: of us, at the table, (a|)round the table, of us playing
  order: >
    order, (turn|play|playing|seating|seat) order, order of (play|turns), clockwise, seating,
    in (that|this) order, going (a|)round, turns go, play goes, going (a|)round the table
  turn: turn(|s), round(|s)
  go: go
  start: (at the |)(start|beginning) of the game, (very |)first turn, just dealt, opening turn

  # Verbs
  have: have, has, having, got, ve, contains, containing, owns, consists of, shows, showing, down to
  hold: hold(|s|ing), held
  thereis: there (is|are|s|was|were|re), theres
  is:past: was, were
  is: is, are, am, be, being, been, re, reads, made (up |)of, it's, that's, thats
  lay: >
    in comes, next up, next comes, follow(|s) with, comes down, lay(|s|ing), add(|s|ing), placing,
    (put|puts|putting|lay|lays|laying|set|sets|slap|slaps|throw|throws) down,
    goes (in|into|down) to, drop(|s|ping), follow(|s) (up |)with, complete(|s) (it |)with,
    (start|starts|open|opens) with, stick(|s), arrives, squeeze
  join: join(s|ing)
  lay in: (goes|going) (in|into)
  laid: >
    laid, layed, played, added, placed, dropped, (laid|slapped|threw|went) down, lined up,
    goes down
  put: slap(|s), put(|s|ting)
  play: play(|s|ing)
  draw: draw(|s|ing|n), drew, pull+, take the draw action
  discard: >
    send, discard(ed|ing), (throw|throws|threw|thrown|throwing) (away|out), toss(|es|ed), dump+,
    ditch(|es|ed), chuck+, get rid of, bin, binned, trash(|ed), scrap, take the discard action,
    want(|s) rid of
  remove: remov(e|es|ed|ing), clear, take off
  pass: sit (this|my|the) (turn|go) out, sit it out, pass(|es|ed|ing), (skip|pass|miss) (my|his|her|a|the|their|your) (turn|go), do nothing, sit (this one |)out
  take: >
    take back, take(|s|n), took, taking, grab(|s|bed|bing), pick+ up, pick+, retriev(e|es|ed),
    recover+, get back, take back, pull back
  take:keep: keep(|s|ing)
  use:thief/conjurer/snoop: steal(|s|ing), stole(|n), rob(|s|bed|bing), nick+, pinch(|es|ed), swip(e|es|ed), snatch(|es|ed), nab
  use:renovator: >
    destroy+, demolish(|es|ed), wreck+, knock+ (out|off|down), renovat(e|es|ed|ing), smash(|es|ed), kill+,
    blow up, nuke, zap
  use:conjurer: swap(|s|ped|ping), trad(e|es|ing), exchang(e|es|ing), conjure, do the swap
  use:snoop: fish+, fish out, rummage, dig (out|up), dig
  use:collector: tax(|es|ed)
  use: us(e|es|ed|ing), appl(y|ies|ied|ying), resolv(e|es|ing), carry out, benefit from
  aim: target(|s|ed|ing), aim+, attack+, choos(e|es|ing), go (for|after), pick on, select
  skip: >
    skip(|s|ped|ping), declin(e|es), ignor(e|es), refus(e|es), waive, forgo, opt out, (choose|decide) not to,
    not (use|apply|do|resolve), pass on, pass up
  replace: replac(e|es|ing), swap out
  invented:sides: flip(|s|ped), rotat(e|es), spin, turn (it |)(a|)round, turn it, switch, turn (my|the|his|her)
  invented:table-talk: lend, gift, hand over
  can: >
    within (my|his|her|their) rights, good to, is (fine|ok|okay), can, could, may, allowed, legal,
    legally, permitted, able, possible, ok to, okay to, valid, illegal, forbidden, legit,
    (is|s) (that|it|this) (ok|okay|fine|alright), entitled, let(|s) me, free to, within the rules,
    nothing (stops|prevents) me(| from), is that on, accepted, acceptable
  can not: can't, cant, cannot, couldn't
  must: must, (have|has|had|got) to, gotta, forced, obliged, required, mandatory, should, need(|s) to, compulsory
  win: >
    (finish|finishes|clinch|clinches|seal|seals) (the game|it), take(|s) the game,
    win(|s|ning|ner), victory, gg, game over, (that's|thats|is that|is it|is this) (the |)game,
    (is the |the )game (is |)over, end(|s) the game, winning (card|district|one|set),
    claim(s|ing) (the game|the win)
  trigger: >
    trigger+, activat(e|es|ed|ing), fir(e|es|ed|ing), (go|goes|went|going|set|sets|setting) off, kick(|s) in,
    proc(|s), retrigger+, take(|s) effect, caus(e|es)
  happen: >
    upshot, what resolves, follows from, happen+, do i get, (does|do|would|will) (that|it|this) do, result, outcome, then what, now what, what now, do anything,
    (does|do) (he|she|they) get
  nothinghappened: nothing happen(ed|s), (didn't|didnt) anything happen, (didn't|didnt|did not) (it |)(trigger|fire|work)
  effect: effect(|s), power(|s), abilit(y|ies), fx
  couple: couple(|s), combo(|s), pair(|s|ing), combination
  reach: >
    how far, reach(|es|ed|ing|able), hit(|s|ting), affect+, cover+, includ(e|es|ed),
    (in |within |)range, (in|within) reach, touch(|es|ed), appl(y|ies) to, point(|s) (at|to),
    land(|s) on, pay(|s), catch(|es), caught, extend(|s), fall(|s) (in|under), part of, inside,
    counts for
  makes: make(|s), making, made, form(|s|ing), complet(es|ing), creat(e|es), count(|s) as, give(|s), giving, gets, get
  bears: bear(|s|ing), carr(y|ies), printed, marked, on (it|them), featur(e|es)
  says: >
    confirm(|s), check, verify, say(|s|ing), said, claim(|s|ing), think(|s), reckon(|s),
    insist(|s), swear(|s), argu(es|ing), believe(|s), shout(s|ed), ask(s|ing),
    (keep|keeps) (talking|going on) about

  # Questions
  who: who, whom, whoever
  who is: whos
  whose: whose
  which: which, wich
  what: wot, what, wat, wut
  what is: whats
  howmany: how many
  show: >
    gimme, gime, what about, show, list, tell me, tell me about, describe, give me, name,
    remind me, look up, lookup, find, detail(|s), info, identify, exist(|s), looking for, make up
  why: why, how come
  where: where (is|s|are|did), wheres

  # Links and times
  and: and, n, plus, along with, together with, as well as, nor, (paired|combined|coupled) with
  or: or
  comma: but, because, cos, cuz, so, while, whereas, given, seeing as, however
  though: even (though|if|tho), although, though, tho, despite
  if: if, when, once, suppose, supposing, assuming, imagine, what if, let's say, lets say, as soon as
  then: then (comes|it is|it's), next (is|comes), and last(|ly), then, and then, followed by, after that, afterwards, and finally
  then:after: after
  in: in, into, within
  onto: on, onto
  of: of
  from: from, off, out of (the|my|his|her), off of
  to: to, towards
  with: with, w, using, via
  without: without, w o
  at: at, against
  for: for, relative to, counting from
  as: as
  beside: next to, beside, besides, alongside, on top of, in addition to
  not: not, never, (don|doesn|didn|won|wouldn)'t, dont, doesnt, didnt, wont, neither, no longer
  is not: (isn|aren|wasn)'t, isnt, arent, wasnt
  have not: (haven|hasn)'t, havent, hasnt
  notyet: not yet
  except: except, apart from, other than, excluding, non
  just: just, now, right now, this (turn|time|go), just now, about to
  earlier: before, from (before|earlier), existing, old
  since: since
  ago: ago
  later: later, later on
  again: again, still, (every|each) (turn|round), anymore
  sameturn: >
    (in |on |)(the |)same (turn|go), (right|straight) (away|after), immediately, at once, at the same time, in one (turn|go),
    too, as well, instantly
  twice: twice
  alone: alone, (by|on) (itself|its own)
  plain: >
    as (my|an|his|her|a normal|a regular|a plain) action, (normal|regular|plain|basic|ordinary) action, with no effect,
    without (an |any |using an |using any |)(effect|effects|power|combo|couple), no effect(|s) involved, normally, for my action
  friends:rivals: opponents, rivals
  friends: friends, mates, kids
  starts: (goes|plays|is|go|play) first, starts, begins, leads, kicks off
  what can: my options, legal moves
  have:past: had
  instead: instead of, rather than
  none in: nothing else in, no other card(|s) in
  none front: nothing else in front of
  correction: >
    or no, sorry, no wait, wait no, i mean(|t), or rather, scratch that, oops, correction,
    no sorry, no actually, actually no, my mistake, whoops, no make that
  nth:6: sixth, 6 th
  count:3: trio game, threesome, three hander
  count:4: foursome, four hander
  n:6: half a dozen
  faceup: face up
  without me: not counting me, apart from me, excluding me, other than me
  earlier:ago: earlier, previously, a while ago, for (a while|ages)
  earlier:already: already
  win:past: won
  ok: ok, okay
  in the place:discard: >
    (on top|at the top|in the middle|somewhere in the middle) of the (discard|discards|discard pile)
  word:rule: rule(|s)
  place:district colon: district where
  just card: new card
  whether: whether
  is empty: (is|s) finished
  in his place:district: in (hers|theirs)
  last turn: last turn
  next turn: next turn
  place:piles is some: neither pile is empty
  unit: >
    year(|s), year(|s) old, hour(|s), o'clock, minute(|s), min(|s), quid, pounds, dollars, day(|s),
    week(|s), games, questions
  word: won (the |)last (game|time)
  formerly: yesterday, usually, last (time|night|week)
  matter: >
    purple, orange, black, white, pink, brown, grey, joined, other way (a|)round, drop out, out of turn, forg(et|ets|ot|otten), mistake(|nly), accident(|ally), undo, cheat+, quit(|s), leav(e|es|ing), variant, house rule(|s),
    optional, crossed, backward(|s), (anti|counter)(| )clockwise, upside down, unless, too many, more than,
    (less|fewer) than, tie, points, lost, lose(|s), face down, uno, poker, rummy, chess, alphabetical,
    (no particular|random|any|reverse) order, went home, used to, escap(e|es), safe, spared, immune, outside,
    out of (range|reach), exclud(ed|es), unaffected, untouched, who else, above, below, higher, lower, between, odd
  whole: whole, entire, up to (2|3|two|three)
  bottom: (at |from |)the (very |)bottom, bottom, buried
  word:harmless: >
    need(|s), want(|s), doubt, problem, disagreement, debate, situation, row, feeling, chance,
    help, query, anything, kind, bet, memory, like, make out, feel like, fancy, hate, know,
    remember, read, see, look+, sure, agree+, disagree+, argument, dispute, settle, diagram, torn,
    smudged, game, wrong, correct, mean(|s), shuffl(e|es|ed), reshuffl(e|es|ed), back, return,
    mind, table, tell, idea, seen, seem(|s), real, rest, land, band, lead, wind, fine, corner,
    hard, care, fill, match(|es), else, useless, about, ages, clue, suit, explain, unsure,
    no (idea|clue)
  skipped: >
    back out, tonight, today, use (my|his|her) turn to, to the (middle|centre|center),
    towards the (middle|centre|center), with it, (three|3) in a row, one of each, instead,
    from there, action, (and |)that's (all of us|everyone|everybody), do, does, did, will, would,
    ll, d, t, gonna, going to, wanna, want(|s) to, like to, try(|ing) to, tries to, get(|s) to,
    decide(|s) to, please, pls, plz, thanks, thx, hi, hey, hello, yo, well, um, uh, hmm, oh, yes,
    yeah, yep, lol, omg, btw, quick question, question, quick one, quick q, really, actually,
    exactly, precisely, only, simply, also, even, anyway, currently, at the moment, so far, here,
    there, basically, literally, totally, completely, entirely, officially, technically, very, yet,
    either, or not, or what, or nah, yes or no, (isn't|isnt) it,
    is (that|this|he|she) (right|correct|true), am i right, true, all right, alright,
    (and |)nothing else, (and |)(that's|thats) (it|all), no other(|s| cards), sitting, seated,
    sits, sit, sat, lying, lies, little, in total, total, in the (game|set|box), in a row,
    respectively, by the rules, in (that|this) case, directly, immediate, straight, up, over,
    for example, finally, dear, referee, ref, kindly, current, (at |from |)the (very |)top, top,
    remaining, remain(|s), by, somewhere, to (make|free up) (room|space),
    to free (up |)a (slot|spot|space), exact, spend (my|his|her) turn, without drawing(| first),
    odd number, (the|this|that) move, nothing but

# The French words that the referee reads. en.yaml explains the form.

endings: (e|es|ee|ees|er|ent|ez|ant|ait|erai|erais|era|erait)

meanings:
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
  facing: >
    pile en face, juste en face, en face, d'en face, face à, vis (a |)vis, visavis, opposé(|e),
    à l'opposé, (me|lui) fait face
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
  both: >
    le tout, tous (les |)(deux|2), toutes (les |)(deux|2), chacun(|e), tous, toutes,
    tous (les |)trois, toutes (les |)trois
  other: autre(|s), nouvelle, supplémentaire, de plus, en plus
  any: n'importe (quelle|quel|laquelle|lequel|quoi), quelconque
  some: plusieurs, quelques, plein de, pas mal de, assez de, beaucoup de, du monde, de quoi
  least: au moins
  last: dernier, dernière
  none: >
    (plus|pus|pu) (de|d'une seule) carte(|s), aucun(|e), rien, rien du tout, plus rien,
    plus aucun(|e), pas une seule, pas la moindre, que dalle, rien dotre
  empty: vide(|s), épuisé(|e|es), à sec, vidé(|e|es)
  full: >
    plein(|e|es), complet, complète, rempli(|e), au max, au maximum, au complet, blindé(|e),
    saturé(|e), (plus|pas) de place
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
  i can: jpeu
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
    sens (horaire|du jeu), sens des aiguilles d'une montre, dans (l'|cet )ordre, le tour passe,
    on tourne
  turn: tour(|s), tour de jeu
  start: (au |en |)début de (la |)partie, (au |)(tout |)premier tour, on vient de distribuer

  # Verbs
  have: >
    ai, as, avons, avez, ont, aura, aurait, avoir, ayant, possède(|nt), contient, comporte,
    compte déjà
  hold: tiens, tient, tenir
  thereis: >
    il y a, y a, ya, il y avait, y avait, il reste, reste(|nt), il en reste, il y en a, y en a,
    il n'y a, il ne reste, yen a, restait
  is:past: était, étaient
  is: >
    est, sont, suis, es, étant, sera, serait, soit, être, c'est, cest, c, ce sont, se trouve,
    composé de, constitué de
  a: a
  lay: >
    adjoin(s|t), coll+, arrive, claqu+, envoie, pos+, repos+, ajout+, rajout+,
    abat(|s|tre), align+, dépos+, descend(|s|re), plac(er|ée|ant), complèt+ avec, sors, sortir,
    étal+, enchaîne avec, sort, cas(er|ée), commence (par|avec), complèt+ par
  join: rejoint, (vient |)rejoindre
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
  take: >
    prend(|s|re), pris(|e), prenne, prenant, reprend(|s|re), repris, chop+, récupèr+, récup,
    ramass+, recevoir
  take:keep: gard+, conserv+
  use:thief/conjurer/snoop: revol+, vol+, piqu+, chip+, chour+, fauch+, dérob+, chourav+, subtilis+
  use:renovator: >
    détrui(re|s|t|te|ts|tes), démoli(r|s|t|e|es), cass+, (faire|fais|fait) sauter, dégomm+, ras+,
    rénov(er|e), explos+
  use:conjurer: échang+, troqu+, faire (l'|un |mon )échange
  use:snoop: fouill+, fouin(er|es), repêch+, (aller |)(re|)chercher
  use:collector: tax(er|e|es), faire payer, fais payer
  use: utilis+, appliqu+, profit+, servir, bénéfici+, résoudre, exécut+, effectu+
  aim: >
    prendre (pour|comme) cible, vis(e|es|er|ent|ée|ées|ant), cibl(er|es|ent|ée|ées), attaqu+,
    choisi(r|s|t), désign+, s'en prendre, m'en prendre
  skip: >
    renonc+, ignor+, refus+, zapp+, ne pas (l'|les |)(appliquer|utiliser|faire|activer|déclencher),
    laisser tomber, (m'|s')en passer, (m'|s')abstenir, saut(er|e), ne pas (m'|s')en servir
  replace: remplac+
  invented:sides: >
    retourn+, pivot+, tourner, invers+, changer de (côté|sens), changer le (côté|sens), bascul+
  invented:table-talk: donner, offrir, prêter, filer, refiler
  can: >
    autorise, peu(x|t|vent), pe, px, pouv(ons|ez|ait|ais|oir), pourr(ai|ais|a|ait), puis je,
    puisse, (le |)droit, autoris(é|ée|és), permis, possible, légal, valable, valide, interdit,
    réglo, ça passe, moyen de, permet, accepté, ok de, réglementaire, rien (ne |)m'empêche de
  must: doi(s|t|vent), devr(ais|ait), oblig(é|ée|és|atoire), forcé(|e), faut, faut il
  win: >
    donne (t il |t elle |)la partie, l'emporter, remporte la partie, termin(e|er) la partie,
    fini(t|r) la partie, gagn+, gagnant(e|es|s), victoire, vainqueur, remport+, l'emporte, gg,
    c'est (plié|fini), (la |)partie (est |)(finie|terminée), fin de (la |)partie, la gagne
  trigger: >
    déclench+, activ+, lanc+, enclench+, provoqu+, produi(t|sent), entraîn+, agit, agissent,
    redéclench+, relanc+, fait effet, part, partent, proc
  happen: >
    que (dois je|doit il|doit elle) faire, (il |)se pass(e|era|erait),
    (qu'|k)est ce (qui|qu'il) (se passe|arrive),
    (fait|fais|fera|ferait|font|donne|donnent) (quoi|koi|kwa), que (fait|font),
    (fait|donne) (quelque chose|qqch|un truc|qqc), keskispass, résultat, conséquence(|s),
    il arrive quoi, s'passe, sert à (quoi|quelque chose), droit à quoi, que se passe t il,
    qu'est ce que ça (fait|donne), fé (quoi|koi|kwa), refait (quelque chose|un truc|effet)
  nothinghappened: >
    rien (ne |)(s'est|c'est|se) (passé|passe|déclenché|déclenche|produit),
    (s'est|se) (rien passé|passe rien)
  effect: effet(|s), pouvoirs, capacité(|s), (son|le|mon) pouvoir
  couple: couple(|s), combo(|s), combinaison(|s), duo, paire
  reach: >
    touch+, attein(t|s|dre|te|ts|tes|gnent), concern+, couvr(e|ent|ir), couvert(|s), affect+,
    englob+, inclu(t|s|se|re), portée, impact+, comprend, va jusqu'(à|où),
    port(e|ent) (sur|jusqu'où), tombe sur, subi(t|ssent|r), trinque(|nt), pai(e|ent),
    pay(e|ent|er), fait partie, font partie, fais partie, dedans, attrap+, pogne, frapp+,
    tombe(|nt) dans
  makes: >
    (fait|font|fera|ferait|forme|forment|former|crée|donne|vaut|valent), compte(|nt) (comme|pour)
  bears: port(e|ent|ant), marqué(|e|es), écrit, dessus, indiqué(|e)
  says: >
    confirm+, vérifi+, di(t|s|sent), prétend(|s), affirme, soutient, pense(|nt), croi(t|s), jure,
    insiste, assure, conteste, râle, annonce, crie, demande, maintient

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
  and: >
    pis, et, plus, ainsi que, ni, accompagné(|e) (de|d'), combiné(|e) (à|avec),
    associé(|e) (à|avec), couplé(|e) (à|avec)
  or: ou, ou bien, soit disant
  comma: >
    mais, car, parce (que|qu), puisque, puisqu, vu (que|qu), sachant (que|qu), tandis (que|qu),
    donc, du coup, sauf (que|qu), or, pourtant
  though: même (si|s), bien (que|qu), alors (que|qu), malgré
  if: >
    si, quand, qd, lorsque, lorsqu, dès (que|qu), une fois (que|qu), imaginons, supposons,
    admettons, mettons (que|qu), au cas où, si jamais
  if he: s'il, sil
  then: >
    (puis|ensuite|après) (vient|c'est), puis enfin, puis, ensuite, et (puis|ensuite|après),
    et enfin, suivi(|e) de
  then:after: après
  in: dans, en, ds, dan s
  onto: sur
  of: de, d
  with: par, avec, grâce à, via
  without: sans
  at: contre, appartient à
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
  just: >
    ce tour, vien(s|t) (de|d), vien(s|t) juste (de|d), maintenant, mtn, à l'instant, à présent,
    ce tour (ci|là), cette fois, cette fois ci, à ce tour
  earlier: >
    auparavant, avant, précédemment, d'abord, depuis longtemps,
    depuis (le début|tout à l'heure|un moment)
  since: depuis
  later: plus tard
  again: encore, à nouveau, de nouveau, toujours, (à |)chaque tour, tous les tours
  sameturn: >
    (dans le |au |le |du )même tour, dans la foulée, tout de suite, aussitôt, direct, directement,
    immédiatement, en même temps, d'un coup, à la fois, juste après, d'un seul coup,
    en un (seul |)tour
  twice: (deux|2) fois
  alone: (tout |toute |)seul(|e), isolé(|e)
  plain: >
    (avec |par |comme |en )(l'|mon |une |son |)action, action (normale|de base|simple),
    sans (aucun |)(effet|pouvoir), sans (couple|combo), normalement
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
  correction: >
    pardon, (euh |ah |enfin |oups |)non (pardon|attends|attendez|plutôt), (euh|ah|enfin) non,
    je (veux|voulais) dire, ou plutôt, oups, je me (trompe|suis trompé|suis trompée), correction,
    désolé(|e)
  nth:6: sixième, 6 (e|ème)
  count:3: en trio
  side:zone: z
  letter:role: r
  rather: non, enfin, plutôt
  actually: euh
  faceup: face visible
  is not: (est|sont) plus du tout
  is some: n'est plus vide
  is room: n'est plus plein(|e)
  then i lay: puis je (pose|joue|mets|ajoute|rajoute)
  without me: sans me compter, sans compter moi
  earlier:ago: tout à l'heure, plus tôt
  earlier:already: déjà, dja
  ok: ok
  word:rule: règle(|s), veut dire, signifie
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
  want: veu(x|t), voudrai(s|t), aimerai(s|t), peut être
  did discard: (a|ont) été (défauss|jet)(é|ée|és|ées), est parti(|e) à la défausse
  did use:thief: (a|ont) été vol(é|ée|és|ées)
  did use:renovator: (a|ont) été détruit(|e|s|es)
  matter: >
    violet(|te), orange, noir(|e), blanc(|he), mauve, marron, gris(|e), rejoint la (partie|table),
    nous rejoint, oubli+, oubli, tromp+, erreur, annul+, trich+, quitt+, abandonn+, variante,
    règle maison, facultatif(|s), optionnel(|s), croisé(|s), antihoraire, anti horaire,
    sens inverse, à l'envers, désordre, à moins, de trop, en trop, plus de (2|3|deux|trois),
    moins de, égalité, points, est parti(|e), s'en va, perdu(|e), plus là, face cachée, uno,
    belote, tarot, poker, rami, ordre alphabétique, sont parti(s|es), à l'abri, épargn+, échapp+,
    hors (de |d'|)(portée|atteinte|zone), en dehors, exclu(|s|e|es),
    (supérieur|inférieur)(|e|s|es), au (dessus|dessous) (de|du), impair(|e|s|es), à nous deux,
    (sera|serait) plein(|e), (ferait|fera) (3|trois) cartes (en|dans),
    (me suis|s'est) fait (voler|piquer|taxer|prendre),
    le plus (petit|grand|haut|bas), la plus (petite|grande|haute|basse), rejoints
  whole: >
    tout (poser|jouer|défausser|jeter|prendre|voler|garder|détruire|piocher),
    jusqu'à (2|3|deux|trois)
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
    aucune idée, sert à rien, en train, tas
  skipped: >
    aller, vas y, hop, à côté, ce coup ci, action de, à la place, pareil, là maintenant,
    s'agit(| il), merci d'avance, d'avance, ce soir, comme action, ne, n, y, t, que, qu, ke, k, ça,
    ca, sa fait que, cela, ceci, est ce (que|qu), esk, eske, est ce, es ce que, alors, bon, bah,
    ben, hein, eh, hé, oh, ah, oui, ouais, nan, stp, svp, s'il (te|vous) plaît, merci,
    bonjour, bonsoir, salut, coucou, hello, slt, bjr, dis moi, dites moi, dis donc,
    petite question, question, vraiment, bien, exactement, précisément, au juste, juste, seulement,
    uniquement, simplement, aussi, également, quand même, qd même, tout de même, actuellement,
    en ce moment, pour l'instant, ici, genre, en fait, franchement, sérieux, mdr, lol, ptdr, voilà,
    finalement, bref, déjà là et, très, trop, tout, toute, totalement, complètement, entièrement,
    assis(|e|es), situé(|e), installé(|e|es|s), ou pas, ou non, ou quoi, oui ou non, n'est ce pas,
    c'est ça, c'est bien ça, pas vrai, vrai, rien d'autre, (et |)c'est tout, (et |)pas d'autre(|s),
    aucune autre carte, aucune autre, plus (que|qu), rien (que|qu), vais, va, compte, décide de,
    souhaite, essaie de, tente de, faire, petit(|e|s|es), fameux, pauvre, au total, en tout,
    dans le (jeu|deck), du (jeu|deck), à la suite, qui se suivent, respectivement, cher, arbitre,
    selon les règles, d'après les règles, dans ce cas, immédiat(|e), direct(e|s), par contre,
    de (mon|son) côté, par exemple, concrètement, au final, forcément, tranquille, bel et bien,
    du dessus, au milieu, vers le (centre|milieu), max, maximum, (m|s)'apprête à, sur le point de,
    ou pa, ou bien sûr, en attendant, pour (faire|libérer) (de la|une) place, précis(|e),
    sans (avoir pioché|piocher|piocher avant|piocher d'abord), nombre impair, le coup, wesh,
    coudonc, après la pose, rien de plus, décider de, sans dire de quel côté

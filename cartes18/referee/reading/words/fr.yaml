# The French words that the referee reads. en.yaml explains the form.

endings: (e|es|ee|ees|er|ent|ez|ant|ait|erai|erais|era|erait)

meanings:
  # Cards
  card: carte, crte
  card:plural: cartes, crtes, celles
  the card: celle
  number: numéro(|s), num, n°, no, nº, chiffre(|s)
  side:role: rôle, perso, personnage, r
  side:zone: zone, z
  sides:role: rôles, persos, personnages
  sides:zone: zones
  trait: couleur(|s)
  same: >
    (de la |de |d'une |la |)(même|seule) couleur, (de |)couleur(|s) identique(|s), pareil(le|les|s),
    assorti(e|es|s), identiques
  different: >
    (d'une |d'|)autre couleur, (de |)couleur(|s) différente(|s), (toutes |)différentes,
    dépareillées, pas (de |)la même couleur
  as: comme, en tant (que|qu), en guise de, face, côté, (du|de son|par son|sur son) côté, en mode, version
  n:1: un seul, une seule, une unique, (qu'|plus qu')(un|une), (qu'|plus qu')une seule
  n:2: une paire de
  n:3: un (brelan|trio) de
  nth:1: premier, première, 1 (er|ère|re), dernier, dernière
  nth:2: deuxième, second(|e), 2 (e|ème|nd|nde|ième)
  nth:3: troisième, 3 (e|ème|ième)
  nth:4: quatrième, 4 (e|ème|ième)
  nth:5: cinquième, 5 (e|ème|ième)
  one: un, une, n'importe (quelle|quel|laquelle|lequel)
  the n:1: la une
  the: le, la, l, ce, cet, cette
  the:plural: les, ces, tous les, toutes les
  of the:plural: des
  of the: du
  to the: au
  to the:plural: aux
  both: tous (les |)(deux|2|trois), toutes (les |)(deux|2|trois), chacun(|e), tous, toutes, tout
  other: autre(|s), nouvelle, supplémentaire, de plus, en plus
  amount:some: plusieurs, quelques, plein de, pas mal de, assez de, beaucoup de, de quoi
  amount:none: >
    (plus|pus|pu|pas) (de|d'une seule) carte(|s), aucun(|e), (plus |)rien(| du tout), plus aucun(|e),
    pas une seule, pas la moindre, que dalle, vide(|s), épuisé(|e|es|s), à sec, vidé(|e|es)
  amount:full: >
    plein(|e|es|s), complet, complète, rempli(|e), au max, au maximum, au complet, blindé(|e),
    saturé(|e), (plus|pas) de place
  alone: (tout|toute) seul(|e), (et |)rien d'autre, sans (aucune |)zone, première carte
  unsure: >
    au moins, (et |)d'autres cartes, entre autres, et d'autres, (et |)autre chose, parmi d'autres,
    peut être, presque
  including: dont, y compris, à savoir, c'est à dire

  # Places
  place:hand: main(|s), mimine
  in my place:hand: dans mon jeu
  in his place:hand: dans son jeu
  place:district: quartier(|s), tableau, plateau, terrain, (un|le) même quartier
  in place:district: sur (la |)table, en jeu, sur le tapis, en place
  in his place:district: dans le sien
  in my place:district: dans le mien
  at: devant, dvt, chez, dans celui de
  place:pile: pioche, talon, paquet, (tas|pile) de pioche, tas
  amount:none place:pile: (plus|pas) de pioche
  place:discard: défausse, poubelle, cimetière, (tas|pile) de défausse, rebut, cartes défaussées
  place:pile and place:discard: (deux|2) (tas|piles|paquets)

  # People
  me: je, j, moi je, moi j
  me:anyone: on, nous, tu, vous
  me:anyone do:draw: (on|tu) pioche(|s)
  me:anyone do:discard: (on|tu) (la |le |)défausse(|s)
  me do:pass: je passe(| mon tour)
  he do:pass: (il|elle) passe(| son tour)
  me can: jpeu(|x)
  me win: jgagne
  me need: il me (manque|faut)
  me have: jai, g, j'aurai(|s), il me reste, me reste, ai je
  me do:draw: (je|j) pioche
  me do:discard: (je|j) (la |le |me |)défausse
  me do:play: jpose, jjoue, jmets
  me:object: moi, me, m, toi, te
  my: mon, ma, mes, notre, nos, ton, ta, tes, votre, vos
  my card: la mienne, une des miennes, le mien
  he: il, elle, ils, elles, t il, t elle
  he have: il lui reste, lui reste
  he do:draw: (il|elle) pioche
  he do:discard: (il|elle) (la |le |)défausse
  he:object: lui, eux, leur
  his: son, sa, ses, leurs
  it: ça, cela, c, ç
  self: (moi|lui|elle|soi|toi) même, propre(|s)
  player: joueur(|s), joueuse(|s), jrs, jr, p, participants, personnes, gens, celui, gars, mec
  someone: >
    quelqu'un, qqn, qqun, quelquun, quelqu'un d'autre, qqn d'autre, (un |l'|mon |)adversaire,
    (un |l')autre joueur, un joueur, une joueuse, (la|ma|sa) (cible|victime)
  amount:none someone: personne, aucun (autre |)joueur
  others: les autres joueurs, tous les autres, tous les autres joueurs
  name: >
    papa, maman, mamie, mamy, papi, papy, pépé, mémé, tonton, tata, père, mère, frère, soeur, fils,
    fille, oncle, tante, cousin(|e), copain, copine, pote, ami(|e), mari, femme, neveu, nièce,
    grand (père|mère), beau (frère|père), belle (soeur|mère), collègue, coloc, petit (frère|fils),
    petite (soeur|fille), gamin(|e), épouse, époux, compagne, compagnon, gendre
  seat:left: >
    (à|sur) (ma|sa|ta|votre) gauche, sur la gauche, (voisin|voisine|joueur|joueuse|celui) (de|à) gauche,
    joueur suivant, voisin(|e) gauche
  seat:right: >
    (à|sur) (ma|sa|ta|votre) droite, sur la droite, (voisin|voisine|joueur|joueuse|celui) (de|à) droite,
    joueur précédent, voisin(|e) droite
  seat:opposite: >
    (pile |juste |d'|)en face(| de moi| de lui| d'elle), face à moi, (mon|son|ton) vis (a |)vis,
    (me|lui) fait face
  seat:neighbour: voisin(|e), à côté de moi, (mes|ses) (deux|2) voisins
  seats: place(|s), siège(|s), cran(|s), chaise(|s), rang(|s), position(|s)
  weare: >
    on (|n')(est|était|sera|serait)(| que| plus que| juste| seulement), nous (|ne )(sommes|étions|serons)(| que), on (é|et),
    on (joue|jouait|jouera) à, nous jouons à, (partie|table|tables|tablée|jeu|config) (à|de),
    jouer à, on passe à
  player:us: autour de la table, à table, à la table
  player:others: amis, amies, potes, copains, copines, adversaires, autres joueurs
  order: >
    ordre, ordre (de|du) (jeu|tour|passage|table), ordre des (tours|joueurs), tour de table,
    sens (horaire|du jeu), sens des aiguilles d'une montre, dans (l'|cet )ordre, le tour passe,
    on tourne
  turn: tour(|s), tour de jeu, qui joue, qui commence
  turn:to: de jouer, à jouer
  who turn: à qui (de jouer|le tour), (c'est|c|cest) à (qui|ki)
  next: suivant(|e), prochain(|e), d'après

  # What is so
  have: >
    ai, as, a t, a tu, avons, avez, ont, aura, aurait, avoir, ayant, possède(|nt), contient, comporte,
    (il |)y a, ya, (il |il ne |)reste(|nt), il n'y a, n'a
  have:count: en (a|ai|ont), (il |)(lui |m')en reste, (il |)en reste, (il |)y en a, yen a
  have:hand: tiens, tient, tenir
  have:past: avais, avait, avaient
  is: >
    est, sont, suis, es, étant, sera, serait, soit, être, c'est, cest, ce sont, se trouve,
    (composé|constitué) de
  is:past: était, étaient
  has-or-to: a
  laid: >
    posé(e|s|es), (ai|a|as|ont|avais|avait|déjà|de|est|rien) (déjà |)(posé|joué|mis), joué(e|s|es),
    abattu(|e|s|es), mis, mise(|s), placé(e|es), tourné(e|es)
  beside: à côté (de|d), en plus (de|d), près (de|d), auprès de, par dessus, rejoint, rejoindre
  beside the: à côté du, en plus du, près du
  beside the:plural: à côté des, en plus des, près des
  just:done: vien(s|t)(| juste) (de|d)
  just: >
    ce tour(| ci| là), maintenant, mtn, à l'instant, à présent,
    cette fois(| ci), à ce tour, tout de suite, là maintenant
  earlier: >
    auparavant, avant, précédemment, depuis, tout à l'heure, plus tôt, déjà, dja, au tour d'avant

  # What one does
  do:play: >
    pos+, repos+, ajout+, rajout+, abat(|s|tre), align+, dépos+, descend(|s|re), plac(er|ant),
    complèt+ (avec|par), sors, sortir, sort, enchaîne avec, commence (par|avec), met(|s|te|tre|tant),
    jou(e|es|er|ent|ez|ant|erai|erais|era|erait|ons), rejou+, claqu+, coll+
  me do:play the: je place (le|la)
  do:draw: pioch(es|er|ent|ez|ant|erai|erais|era), repioch+, tir+, pig+, qui pioche
  did:draw: (ai|a|as) (déjà |)pioché
  do:discard: >
    défauss(es|ee|er|ent|ez|ant|erai|erais), jet(te|tes|er|é|ée|ant), balanc+, bazard+, débarrass+,
    (mettre|met|mets|envoyer|envoie) à la (défausse|poubelle), benn+, enlèv+, retir+, vir+, dégag+, supprim+, ôter, envoy+, envoie
  do:destroy: >
    détrui(re|s|t|te|ts|tes), démoli(r|s|t|e|es), cass+, (faire|fais|fait) sauter, dégomm+, ras+,
    rénov(er|e), explos+, cram+, élimin(er|e), tu(er), pét(er), flingu+, bousill+
  do:pass: >
    pass(er|es), (pass|saut)(er|e|es) (mon|son|ton|le|leur) tour,
    (ne |)rien faire, ne pas jouer
  do:take: >
    prend(|s|re), pris(|e), prenne, prenant, reprend(|s|re), repris, chop+, récupèr+, récup, ramass+,
    recevoir, fouill+, fouin(er|es), repêch+, (aller |)(re|)chercher, rafl+, (me|se) servir dans
  do:steal: revol+, vol, vol+, piqu+, chip+, chour+, fauch+, dérob+, chourav+, subtilis+, dépouill+
  do:swap: échang+, troqu+, tour de passe passe
  do:tax: tax(er|e|es|ée|ées), faire payer
  do:pay: pai(e|es|ent), pay(e|ent|er|é|ée|ées), impôt(|s), cotis+, raqu+, casqu+
  do:use: >
    utilis+, appliqu+, profit+, servir, bénéfici+, résoudre, exécut+, effectu+,
    prendre (pour|comme) cible, vis(e|es|er|ent|ée|ées|ant), cibl(e|er|es|ent|ée|ées), attaqu+,
    choisi(r|s|t), désign+, faire (l'|mon |son )effet, (s|m)'en prendre
  do:skip: >
    renonc+, ignor+, refus+, zapp+, laisse(r|) tomber, (m'|s')en passer, (m'|s')abstenir,
    (ne |)pas (l'|les |le |)(appliquer|utiliser|faire|activer|déclencher|voler), saut(er|e),
    ne pas (m'|s')en servir, (ne |)rien (voler|prendre|détruire), épargn+
  do:same: faire (pareil|de même|la même chose)
  do:keep: gard+, conserv+
  do:replace: remplac+
  do:flip: retourn+, pivot+, tourner, changer (de|le) (côté|sens), bascul+
  do:give: donner, offrir, prêter, filer, refiler, rend(|s|re), redonn+
  passive: (me|se|te) (faire|fait|fais|font|ferait), (s'est|me suis) fait

  # What is asked
  can: >
    autorise, peu(x|t|vent), peut tu, pe, px, pouv(ons|ez|oir), pourr(ais|ait), puisse,
    (le |)droit, autoris(é|ée|és), permis, possible, légal, valable, valide, réglo, ça passe,
    moyen de, permet, accepté, ok de
  can:past: pouv(ait|ais|aient)
  can:later: pourr(ai|a|ont)
  can me: puis je
  can not: interdit, impossible, peu(x|t|vent) pas
  must: doi(s|t|vent), devr(ais|ait), oblig(é|ée|és|er|atoire), forcé(|e), faut(| il), facultatif
  win: >
    donne (t il |t elle |)la (partie|victoire), l'emport(e|er), termin(e|er) la partie,
    fini(t|r) la partie, (fait |font |ferait |)gagn+, gagnant(e|es|s), victoire, vainqueur, remport+,
    suffi(t|sent), dans la poche, partie est à moi, gg, c'est (plié|fini), (la |)partie (est |)(finie|terminée), fin de (la |)partie
  need: manque, besoin, (il |)(me|lui) faut
  trigger: >
    déclench+, activ+, lanc+, enclench+, provoqu+, produi(t|sent), entraîn+, agit, agissent,
    redéclench+, relanc+, fait effet, (il |)(se|s'est|s) pass(e|era|erait), se passe t il,
    résultat, (fait|donne|refait) (quelque chose|qqch|un truc|qqc), conséquence(|s),
    sert à quelque chose, remarche, marche, fonctionn+, s'applique(|nt)
  trigger:what: >
    (fait|fais|fera|ferait|font|donne|donnent|fé) (quoi|koi|kwa), que (fait|font), il arrive quoi,
    qu'est ce que ça (fait|donne), sert à quoi, droit à quoi, que se passe t il
  recap: >
    (qu'est ce qui|que) s'est (il |)passé, (il |)s'est passé quoi, dernier coup, qu'a (fait|joué),
    a (fait|joué) quoi
  not trigger: rien (ne |)(s'est|c'est|se) (passé|passe|déclenché|déclenche), (s'est|se) rien passé
  effect: effet(|s), pouvoirs, capacité(|s), (son|le|mon|quel|un) pouvoir, couple(|s), combo(|s), duo
  reach: >
    touch+, attein(t|s|dre|te|ts|tes|gnent), concern+, couvr(e|ent|ir), couvert(|s), affect+,
    englob+, inclu(t|s|se|re), portée, impact+, comprend, va jusqu'(à|où), tombe(|nt) (sur|dans),
    port(e|ent) (sur|jusqu'où), subi(t|ssent|r), trinque(|nt), (fait|font|fais) partie, dedans,
    attrap+, frapp+, compte comme, à l'abri, safe, en danger, protégé(|e), risque, échapp+
  who: qui, ki
  which: quel(|le|s|les), kel(|le|s|les), lequel, laquelle, lesquel(s|les)
  what: quoi, koi, kwa, qu'est ce (que|qu|qui), keske, kesk, kesako, quest ce (que|qu|qui)
  is what: ckoi, cquoi
  is who: cki, cqui
  what can: >
    que (puis je|peut on|peux je|peut il|peut elle|dois je) faire, (mes|les) (options|possibilités)
  who can win: qui (mène|est en tête|va gagner|est en train de gagner)
  can what: peu(x|t) faire quoi
  howmany: combien, cb, cmb, cbien
  how: comment
  why: pourquoi, pk, pq, pkoi, comment ça se fait
  where: où (est|se trouve|sont|est passé|est passée), (est|sont) où
  show: >
    indiquer, représente, (me|nous) donner, montre(|z|r), liste(|z|r), affiche(|r), décri(s|re),
    donne(|z) moi, rappelle(|z) moi, cite(|r), correspond(|ent), détail(|s), info(|s), description,
    cherche, énumère, lire

  # Links
  and: pis, et, plus, ainsi que, ni
  or: ou, ou bien
  stop: >
    mais, car, parce (que|qu), puisque, puisqu, vu (que|qu), sachant (que|qu), tandis (que|qu), donc,
    du coup, sauf (que|qu), or, pourtant, même (si|s), bien (que|qu), alors (que|qu), malgré
  if: >
    si, quand, qd, lorsque, lorsqu, dès (que|qu), une fois (que|qu), imaginons, supposons,
    admettons, au cas où, si jamais
  if he: s'il, sil
  then: puis, ensuite, et (puis|ensuite|après|enfin), suivi(|e) de, après, dans la foulée
  then me: puis je (pose|joue|mets|ajoute|pioche)
  in: dans, en, ds, parmi
  on: sur, contre
  of: de, d
  with: avec, grâce à, via, (combiné|associé|couplé)(|e) (à|avec)
  by: par
  for: pour, par rapport à, du point de vue de, à partir de
  not: pas, jamais, non plus, pas encore, moins (de|d)
  instead: >
    au lieu (de|d|du), à la place (de|du), plutôt (que|qu), sauf, à part, hormis, autre(|s) que, sans
  correction: >
    non, pardon, (euh |ah |enfin |oups |)non (pardon|attends|attendez|plutôt), (euh|ah|enfin) non,
    je (veux|voulais) dire, ou plutôt, oups, correction
  twice: >
    (deux|2) fois, à nouveau, de nouveau, encore, aussi, (dans le |au |le |du )même tour,
    en même temps, d'un (seul |)coup, à la fois
  face-down: face cachée
  plain: >
    utiliser (mon|son) tour pour,
    (avec |par |comme |en )(l'|mon |une |son |)action, action (normale|de base|simple),
    sans (aucun |)(effet|pouvoir), sans (couple|combo)
  unit: an(|s), heure(|s), h, min, minute(|s), euro(|s), jour(|s), mois, semaine(|s), parties, fois
  aside: >
    (a|ai|avait) gagné la (dernière partie|partie d'avant|partie précédente), qui a raison,
    (pas|plus) envie, faut (que|qu), pas obligé(|e) de (poser|piocher), (et |)c'est tout, s'agit(| il), (et |)pas d'autre(|s), aucune autre(| carte),
    aucune idée, face visible, plus (que|qu), rien (que|qu), à côté, n'est ce pas, pas vrai,
    pour (faire|libérer) (de la|une) place, à la place, quand même, qd même, tout de même,
    se, s, ne, n, y, que, qu, là et, sa fait, vers, en fait, mis à part, pas moins (de|d)
  skip: >
    t, est ce (que|qu), esk, eske, est ce, es ce que, alors, bon, bah, ben, hein, eh, oh, ah, stp,
    svp, s'il (te|vous) plaît, merci, bonjour, bonsoir, salut, coucou, petite question, question,
    vraiment, bien, exactement, précisément, au juste, actuellement, en ce moment, ici, ce soir,
    assis(|e|es), ou pas, ou non, oui ou non, arbitre

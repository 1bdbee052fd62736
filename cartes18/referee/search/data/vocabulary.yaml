# Players' words for the few ideas of the game, in French and English.
# After a change, run scripts/search_index.py.
#
# Words and phrases are separated by commas. Case, accents and punctuation do not matter, and regular
# endings are found by stemming. The longest phrase wins, and a word may stand for several concepts.

concepts:
  # Roles
  collector: >
    percepteur, percep, perceptrice, percepteurs, impôt, impôts, taxe, taxer, taxeur, fisc,
    collecteur, huissier, receveur, trésorier, racket, racketter, dîme, prélever, prélèvement,
    cotiser, perception, collector, tax collector, tax, taxes, taxed, taxman, tax man, tax guy, irs,
    levy, tribute, bailiff, taxation, imposer, imposition, gabelle, redevance, péage, rançon,
    contrôleur, collecte, collecter, trésor public, sac d'argent, banquier, hmrc, revenue, toll,
    money bag, money guy, debt collector, collection
  conjurer: >
    prestidigitateur, presti, prestidigitation, prestigitateur, prestidigitatrice, magicien,
    magicienne, magie, tour de magie, illusionniste, passe passe, tour de passe passe, escamoteur,
    sorcier, mage, conjurer, conjuror, conjure, magician, magic, wizard, illusionist, trickster,
    sleight, juggler, abracadabra, enchanteur, jongleur, baguette, chapeau, lapin, entourloupe,
    bonneteau, magique, sorcerer, warlock, wand, top hat, rabbit, hocus pocus, switcheroo,
    magic trick, houdini, merlin
  thief: >
    voleur, voleuse, voleurs, cambrioleur, bandit, brigand, pickpocket, larron, thief, theif,
    thieves, robber, burglar, rogue, crook, chapardeur, malfrat, braqueur, filou, escroc, truand,
    lupin, mugger, thug, criminal, raider, looter, stealer, outlaw
  renovator: >
    rénovateur, réno, rénov, rénovatrice, rénover, rénovation, démolisseur, destructeur, maçon,
    ouvrier, casseur, bricoleur, bulldozer, renovator, renovate, builder, wrecker, demolisher,
    destroyer, remodeler, contractor, handyman, hammer, marteau, travaux, chantier, entrepreneur,
    architecte, promoteur, pelleteuse, démolition, truelle, construction, wrecking ball, decorator,
    developer, workman, reno guy
  snoop: >
    fouineur, fouineuse, fait les poubelles, faire les poubelles, fouine, fouiner, fouilleur,
    chiffonnier, éboueur, furet, détective, snoop, snooper, snooping, scavenger, rummager, dumpster,
    ferret, nosy guy, nosey, fureteur, fureter, glaneur, curieux, brocanteur, récupérateur, loupe,
    enquêteur, nosy, nosy parker, snoopy, bin diver, dumpster diver, raccoon, magnifying glass,
    sleuth, snooped
  seer: >
    voyant, voyante, voyance, devin, médium, oracle, boule de cristal, clairvoyant, prophète, seer,
    seers, psychic, fortune teller, prophet, crystal ball, soothsayer, scry, mystic, diseuse,
    bonne aventure, cartomancien, cartomancienne, astrologue, marabout, madame irma, prédire,
    extralucide, diviner, tarot reader, gypsy, predict, foresee, visionary
  role: rôle, rôles, persos, personnage, perso, métier, role, roles, character, job, profession

  # Zones
  zone: >
    zone, zones, dessin, portée, secteur, schéma, diagramme, area, range, diagram, aoe, region,
    picture, carte des sièges, petits ronds, pastilles, pictogramme, rayon, cercles, map, dots,
    little circles, chart, scope, radius
  neighbours: >
    voisin, voisine, voisins, voisinage, adjacent, à côté, à mes côtés, de chaque côté,
    des deux côtés, gauche et droite, droite et gauche, collé, neighbour, neighbours, neighbor,
    neighbors, next to, beside, either side, each side, both sides, next door, left and right,
    chaque bord, deux bords, m'entourent, encadrent, mitoyen, juste à côté, flanking, elbow,
    beside me, neighbouring, neighboring
  distant: >
    éloigné, éloignée, éloignés, loin, lointain, non voisins, pas voisins, tous sauf,
    tout le monde sauf, distance, distant, far, faraway, far away, remote, farthest, furthest,
    non neighbours, non neighbors, non adjacent, everyone except, everyone but, all but, all except,
    everybody except, écarté, au loin, les plus loin, pas à côté, far side, far end, far off, outer,
    not next to
  left: >
    gauche, gche, left, left hand, lefthand, left side, bâbord, en aval, senestre, downstream,
    port side
  right: >
    droite, drte, côté droit, voisin droit, on my right, to my right, on the right, to the right,
    my right, your right, his right, her right, their right, right zone, zone right, right hand,
    right side, right card, tribord, en amont, main droite, starboard, upstream, righthand
  right-or-correct: right
  opposite: >
    vis à vis, visavis, en face, face à, face à face, fait face, font face, opposé, soi et,
    autre bout, opposite, across, facing, faces, self and, other side of the table, d'en face,
    diamétralement, en vis à vis, over the way, over from, face to face, straight across,
    directly across, faces me, facing me
  everyone: >
    tout le monde, tt le monde, tlm, toute la table, tous les joueurs, everyone, everybody, every1,
    all players, all the players, whole table, every player, entire table, all of us,
    tous les autres, toute la tablée, la totale, zone tous, whole group, the lot of us, table wide,
    global
  seat: >
    siège, chaise, assis, assise, asseoir, assoit, installer, canapé, cercle, rond, placement, cran,
    seat, seats, chair, sit, sitting, sat, seated, seating, circle, sofa, couch
  include: >
    inclus, inclure, inclut, compris, comprend, concerné, fait partie, fais partie, dedans, englobe,
    couvre, include, including, cover, part of, belong, exempt, exclu, exclude, épargné, spared,
    comptée, je compte, en font partie, sauf moi, à part moi, immunisé, immune, safe, à l'abri,
    apply to me, inclusive
  self: >
    moi même, soi même, lui même, elle même, toi même, soi, moi aussi, moi compris, mon propre, ma propre,
    mes propres, son propre, sa propre, ses propres, chez moi, chez soi, sur moi, auto, me voler, se voler,
    me viser, se viser, me cibler, myself, yourself, himself, herself, oneself, themselves, self, own, me too
  target: >
    cible, cibler, taper sur, tomber sur, se retourner contre, viser, vise, visé, victime, attaquer,
    toucher, touché, atteindre, atteint, affecter, acharner, target, aim, victim, attack, hit, hits,
    reach, affect, pick on, backfire, go for, land on, subir, subit, embêter, frapper, s'en prendre,
    agresser, punish, strike, against me, contre moi, gang, suffer, who gets

  # Places
  hand: >
    main, mains, mimine, mon jeu, son jeu, ton jeu, leur jeu, tenir, tiens, tient, hand, hands,
    hold, holding, held, handed, éventail, en mains, mes cartes cachées, fan, my fan, handful,
    hand size
  district: >
    quartier, quartiers, qartier, devant moi, devant lui, devant elle, devant soi, devant toi,
    devant eux, dvt moi, tableau, plateau, terrain, ville, village, rue, tapis, rangée, étalage,
    zone de pose, sur la table, sur table, en jeu, district, board, tableau, in front, play area,
    my area, his area, her area, their area, on the table, in play, row, town, city, field, quarter,
    neighbourhood, neighborhood, layout, spread, devant nous, devant vous, ma ligne, mon coin,
    mon camp, mon espace, ma collection, mon étal, patch, my side, my line, my spot, my street,
    lineup, display, my zone of play, in front of me, mat, turf, my set
  pile: >
    la pioche, de pioche, une pioche, nouvelle pioche, pioche vide, talon, paquet, le pot, sabot,
    draw pile, drawpile, draw deck, draw stack, deck, stock, pack, pickup pile, library, piochette,
    pile de pioche, tas de pioche, réserve, face down pile, draw heap, pick up pile, talon vide,
    supply, main pile
  heap: tas, pile, piles, stack, stacks, heap
  both-piles: >
    deux tas, 2 tas, deux piles, 2 piles, deux paquets, ni pioche, ni défausse, non plus, nulle part,
    both piles, two piles, both stacks, both empty, neither, both decks, nowhere
  discard-pile: >
    la défausse, de défausse, défausse vide, poubelle, cimetière, rebut, corbeille, écart, déchets,
    ordures, cartes jetées, cartes défaussées, discard pile, discards, the discard, discard stack,
    the trash, trash pile, the bin, graveyard, garbage, rubbish, waste, junk, dump pile, dead cards,
    discarded cards, pile de défausse, tas de défausse, les jetées, les défaussées, vidanges, benne,
    décharge, rebuts, throwaways, reject pile, rejects, scrap heap, junk pile, used cards,
    used pile, waste pile, discard heap, boneyard, tip
  card: carte, cartes, crte, card, cards, crd
  middle: milieu, centre, middle, center

  # Colours
  colour: couleur, couleurs, teinte, famille, coloris, colour, colours, color, colors, suit, suits
  a-colour: >
    jaune, jaunes, vert, verte, verts, vertes, bleu, bleue, bleus, bleues, rouge, rouges,
    yellow, yellows, green, greens, blue, blues, red, reds
  wild: >
    joker, jokers, jocker, quadricolore, quadri, multicolore, multi, arc en ciel, quatre couleurs,
    4 couleurs, toutes les couleurs, caméléon, bariolée, wild, wilds, wildcard, rainbow,
    multicolour, multicolor, multicoloured, multicolored, four colour, four color, 4 colour,
    4 color, four coloured, multicouleur, multicouleurs, passe partout, polychrome, universelle,
    multicolores, all colours, all colors, any colour card, every colour, four colours, four colors,
    stripy, chameleon
  trio: >
    brelan, trio, triplette, triplé, série, three of a kind, 3 of a kind, triple, triplet, set of,
    tierce, trois pareilles, trois identiques, trips, hat trick, three matching, full set
  same: même, mêmes, identique, pareil, pareille, semblable, assorti, same, identical, match, matching, alike
  different: >
    différent, différente, autre couleur, dépareillé, panacher, mixte, different, mix, mixed,
    mismatched, another colour, another color, off colour, off color, jurer avec, dépareillées,
    clash, odd one, odd colour, wrong colour, mauvaise couleur, intruse
  difference: différence, versus, vs, difference

  # Actions
  draw: >
    piocher, pioche, piochent, pioché, pioches, repiocher, tirer, tire, tirage, draw, drew, drawn,
    redraw, pick up, pickup, pull, piger, pige, puiser, puise, pêcher, overdraw, top deck, topdeck,
    draws
  play: >
    poser, pose, aligner, posé, posée, posées, reposer, abattre, déposer, étaler, descendre, placer,
    rajouter, ajouter, lay, laid, laying, put down, set down, place down, placed, placing, add,
    line up, planter, étalée, baisser, sortir une carte, mettre devant, meld, slap down, put out,
    lay out, lay down, deploy, table a card
  playing: jouer, joue, joué, jouée, jouent, play, played, plays, playing
  put: mettre, met, mets, mis, mise, remettre, put, puts, place
  discard: >
    défausser, défausse, défaussé, défaussée, jeter, jette, jeté, jetée, balancer, virer,
    débarrasser, bazarder, dégager, benner, écarter, larguer, discard, discarded, discarding, trash,
    bin, binned, throw away, throw out, throw, threw, thrown, toss, dump, ditch, chuck, get rid,
    scrap, sacrifier, se défaire, me défaire, liquider, évacuer, lâcher, rejeter, flusher,
    sacrifice, dispose, yeet, shed, drop, junked, unwanted, reject, offload
  remove: enlever, enlève, retirer, ôter, supprimer, nettoyer, remove, take off, clear, take away
  destroy: >
    détruire, détruit, démolir, casser, raser, dégommer, exploser, péter, bousiller, faire sauter,
    destroy, wreck, demolish, smash, kill, nuke, blow up, knock out, knock down, tear down, break,
    bulldoze, abattu, flinguer, niquer, zigouiller, éliminer, pulvériser, scrapper, saboter, blast,
    zap, flatten, raze, wipe out, sabotage, eliminate, blown up
  steal: >
    voler, vole, vol, volé, volée, piquer, chiper, chourer, chouraver, faucher, dérober, subtiliser,
    tirer dessus, steal, stole, stolen, rob, robbed, nick, pinch, swipe, snatch, theft, yoink, lift,
    braquer, barboter, carotter, taxé ma, pogner, rafler, dépouiller, piller, chaparder, cambrioler,
    raid, loot, mug, swiped, nab, filch, walk off with, walked off with, pocket
  take: prendre, prend, prends, pris, prise, prenne, choper, take, took, taken, grab, get, got
  retrieve: >
    récupérer, récup, sauver, ravoir, repêcher, ramasser, fouiller, farfouiller, rechercher,
    retrieve, recover, fish, rummage, dig, salvage, fetch, get back, recycle, rescue, ressusciter,
    déterrer, exhumer, fouille, récupère, ressortir, glaner, resurrect, revive, dig out, dig up,
    pull out, scavenge, reclaim, fish out
  give: donner, donne, filer, refiler, offrir, prêter, céder, refourguer, give, gave, given, gift, lend, hand over
  give-back: rendre, rend, rends, rendu, redonner, restituer, give back, give it back, hand back, return
  swap: >
    échanger, échange, troquer, troc, permuter, intervertir, swap, trade, exchange, switch, barter,
    troqué, swapsies, swapped
  replace: >
    remplacer, remplace, à la place, recouvrir, par dessus, écraser, replace, swap out, overwrite,
    on top of, substituer, remplacement, sub, substitute, bump
  pay: >
    payer, paie, paye, verser, contribuer, pay, paid, payment, contribute, owe, chip in, cough up,
    cotisation, casquer, raquer, s'acquitter, régler, fork out, fork over, surrender, give up
  keep: >
    garder, conserver, en réserve, de côté, accumuler, keep, kept, save, retain, stocker, store,
    bank, hoard, hang on to, hold on to
  shuffle: >
    mélanger, mélange, remélanger, battre, rebattre, brasser, rebrasser, touiller,
    shuffle, reshuffle, reshuffled
  rebuild: >
    refaire, refait, reformer, reconstituer, recréer, recycler, renouveler, remake, rebuild, refill,
    replenish, restock, nouveau tas, nouveau paquet, nouveau talon, fresh pile, new pile, new deck,
    fresh deck, new draw pile
  deal: >
    distribuer, distribution, distrib, donneur, la donne, servir les, deal, dealt, dealer, dealing, hand out
  pass: >
    passer, passe, passer mon tour, passe mon tour, passer son tour, passe son tour,
    sauter mon tour, sauter son tour, saute son tour, rien faire, ne rien faire, fais rien,
    fait rien, parole, pass, passing, do nothing, doing nothing, sit out, skip my turn, skip a turn,
    skip my go, skip his turn, skip her turn, skip your turn, miss a turn, miss a go, miss my go,
    miss my turn, lose my turn, knock, stand pat, croiser les bras, passe parole, je passe,
    laisser passer, ne pas jouer, skip go, skip our goes, skip turn, skipped his turn, not play,
    sit tight, sit this one out
  refuse: >
    refuser, renoncer, non merci, ignorer, zapper, sauter, abstenir, pas envie, veux pas, veut pas,
    décliner, refuse, decline, skip, ignore, waive, forgo, opt out, don't want, dont want,
    doesn't want, rather not, choose not, no thanks, épargner, pitié, contre mon gré, m'en passer,
    s'en passer, ne pas utiliser, pas faire, ne pas appliquer, laisser tomber, mercy, spare,
    be nice, gentil, not use, not to use, pass on, hold back
  choose: >
    choisir, choisit, choisis, choix, décider, désigner, sélectionner, au choix,
    choose, chose, chosen, choice, pick, picks, decide, select, nominate
  random: >
    hasard, aveugle, aveuglette, aléatoire, au pif, sans regarder, sans voir, tirage au sort,
    au sort, random, randomly, blind, blindly, without looking, les yeux fermés, à l'aveugle,
    pile ou face, coin toss, coin flip, flip a coin, lucky dip, dice
  look: >
    regarder, voir, savoir, éplucher, feuilleter, étudier, connaître, vois, voit, vu, vue,
    consulter, zieuter, mater, coup d'oeil, espionner, loucher, vérifier, look, see, saw, seen,
    sees, peek, browse, inspect, check, spy, view, study, go through, leaf through
  show: montrer, révéler, montrent, dévoiler, exhiber, show, shown, reveal, flash, expose
  hidden: >
    caché, cachée, cacher, secret, secrète, face cachée, planquer, dissimuler, privé, hidden, hide,
    face down, facedown, private, conceal, à couvert, sous la table, dos, verso, secretly,
    discrètement, under the table, closed
  open: >
    face visible, visible, public, publique, découvert, face up, faceup, open, jeu ouvert,
    cartes sur table, face découverte, à découvert, à la vue, which way up, on show, in the open
  declare: >
    annoncer, déclarer, préciser, fixer, nommer, declare, announce, call, name, commit, locked,
    attribuer, assigner, décréter, changer de couleur, change de couleur, assign, change colour,
    change color, changes colour, decide its colour
  rotate: >
    tourner, retourner, pivoter, inverser, réorienter, faire tourner, rotate, flip, spin,
    turn around, turn round, turn it, turned, reverse, de travers, dans l'autre sens,
    changer de sens, changer de côté, basculer, crooked, sideways, swivel, switch ends, turn over
  change: >
    changer, modifier, change, alter
  card-end: >
    côté, côtés, sens, bout, extrémité, moitié, orientation, orienter, à l'envers, à l'endroit,
    tête bêche, en rôle, en zone, comme rôle, comme zone, side, sides, ends, which end, role end,
    zone end, half, way up, way round, way around, upside down, point, pointing, as a role,
    as a zone, as role, as zone, other way, le haut, le bas, en haut, en bas, tournées,
    vers le centre, vers le milieu, top half, bottom half, role side, zone side, role first,
    zone first, towards the middle, facing the middle

  # Effects
  effect: >
    effet, effets, pouvoir, pouvoirs, capacité, compétence, attaque, effect, effects, power, powers,
    ability, skill, sort, sortilège, talent, habileté, spell, special, perk, abilities
  couple: >
    couple, couples, combo, combos, combinaison, combiner, paire, duo, binôme, associer, tandem,
    marier, pair, pairing, combination, combine, link, partner, apparier, accoupler, assembler,
    enchaînement, synergie, jumeler, relier, connect, pair up, paired, synergy, match up, hook up,
    chain
  trigger: >
    déclencher, déclenche, activer, active, appliquer, applique, agir, agit, résoudre, lancer,
    enclencher, trigger, activate, fire, fires, go off, goes off, went off, set off, sets off,
    kick in, proc, resolve, apply, entre en action, se produit, s'exécuter, faire effet, fait effet,
    opérer, take effect, takes effect, set in motion, pop, pops, activation
  defend: >
    défendre, protéger, parer, contrer, bloquer, empêcher, réagir, riposter, intouchable, defend,
    protect, block, counter, react, dodge, shield, untouchable
  use: utiliser, servir, sert, use, used, using
  works: marche, marcher, fonctionne, fonctionner, work, works
  again: >
    chaque tour, tous les tours, en permanence, passif, à nouveau, de nouveau, encore, réactiver,
    redéclencher, réutiliser, permanent, en continu, rejouer, une seule fois, une fois, again,
    every turn, each turn, every round, each round, retrigger, reactivate, reuse, ongoing, repeat,
    once, one time, one off, passive, one shot, continuous, extra go, extra turn, another go,
    another turn
  double: >
    deux fois, 2 fois, double, les deux, les 2, plusieurs, cumuler, simultané, twice, both, several,
    multiple, simultaneous, deux effets, deux pouvoirs, deux combos, deux couples, 2 effets,
    two effects, two powers, two combos, two pairs, 2 effects, both effects
  together: en même temps, d'un coup, à la fois, même tour, dans la foulée, enchaîner, same time, same turn, one go
  order: >
    ordre, en premier, d'abord, priorité, prioritaire, order, sequence, priority,
    l'un après l'autre, à la suite, lequel avant, plus ancien, plus ancienne, one after another,
    which first, goes first, interleave, older
  must: >
    obligé, obligée, obligatoire, obligation, forcé, forcément, dois, doit, devoir, faut, contraint,
    must, have to, has to, got to, gotta, forced, mandatory, compulsory, obliged, required,
    exige que, obliger, tenu de, imposé, forcer, make me, made to
  optional: facultatif, facultative, optionnel, optional, voluntary
  need: besoin, nécessaire, nécessite, exige, need, needs, require, necessary
  alone: >
    seul, seule, autonome, tout seul, toute seule, sans zone, pas de zone, solo, isolé, alone,
    by itself, on its own, no zone, without a zone, without zone, standalone, lone, single, itself,
    zoneless, une seule carte, carte unique, sans couple, sans combo, sans paire, indépendant,
    without a pair, without a combo, no pair, no combo, one card only, on their own, by themselves,
    unpaired
  lost: >
    perdu, perd, gâché, gaspillé, dans le vide, à l'eau, inutile, inapplicable, impossible,
    sans effet, lost, wasted, fizzle, whiff, useless, forfeit, fail, whiffed, tombe à l'eau,
    pour rien, raté, rater, foire, échoue, sert à rien, pas de cible, aucune cible, sans cible,
    no target, no targets, no valid target, nobody to, no one to, nothing to steal, rien à voler,
    dud, for nothing, misfire, pointless

  # The course of a game
  win: >
    gagner, gagne, gagné, gagnant, gagnante, victoire, vainqueur, remporter, l'emporte, vaincre,
    win, wins, won, winner, winning, victory, gg, beat, triomphe, j'ai fini, l'a emporté,
    champion de la partie, winning card, victor, takes it, go out, went out
  goal: le but, but du jeu, objectif, goal, objective, object of, aim of, point of the game
  lose: perdre, perdant, défaite, lose, loser, losing
  finish: fin, finir, fini, finie, terminer, terminé, arrêter, arrête, end, finish, game over, stop
  start: >
    commencer, commence, débuter, début, démarrer, départ, entamer, ouvrir, start, begin, beginning,
    opening, initial, kick off
  setup: mise en place, préparer, préparation, installation, setup, set up, prepare
  first: >
    premier, première, 1er, 1ère, prems, first, 1st, opener, ouvre le bal, à qui l'honneur, lead,
    leads off, starter, starting player
  age: plus jeune, plus vieux, plus âgé, cadet, aîné, doyen, youngest, oldest, eldest
  game: partie, parties, manche, revanche, game, games, rematch
  turn: tour, tours, turn, turns, my go, your go, his go, her go, round, rounds
  action: action, actions, coup, coups, move, moves
  cost: >
    coûte un tour, gratuit, gratuite, gratuitement, prend mon tour, prend un tour, compte comme,
    free, for free, free action, costs, use up, uses up, count as, counts as
  direction: >
    horaire, aiguilles, on tourne, antihoraire, sens du jeu, sens de jeu, à qui, clockwise,
    anticlockwise, counterclockwise, direction, whose turn, whose go
  next: suivant, suivante, prochain, prochaine, ensuite, puis, next, then, following
  before: avant, précédent, précédente, before, previous, earlier, prior
  after: après, plus tard, after, afterwards, later
  immediately: >
    tout de suite, immédiatement, immédiat, direct, directement, aussitôt, instantané, sur le champ, dès que,
    immediately, instantly, instant, right away, straight away, at once, as soon as, on the spot
  stay: >
    rester, demeure, toujours valable, persiste, stay, stays, stick around, persist, still stand,
    still happen
  wait: attendre, attend, patienter, wait
  player: >
    joueur, joueurs, joueuse, personnes, participants, gens, player, players, people, participants,
    person
  head-count: >
    on est, nous sommes, on sera, on n'est, jouer à, joue à, à trois, à quatre, à cinq, à six, à deux, à sept,
    à 2, à 3, à 4, à 5, à 6, à 7, à 8, of us, we are, we're
  opponent: >
    adversaire, adverse, quelqu'un, qqn, qqun, quelqun, autre joueur, les autres, un autre, chez,
    opponent, someone, somebody, another player, other player, others, else, rival
  relative: >
    papa, maman, grand mère, grand père, belle mère, beau frère, parents, enfant, gamin, père, mère,
    frère, soeur, fils, fille, mamie, papi, papy, tonton, tata, oncle, tante, cousin, cousine,
    copain, copine, pote, ami, mari, femme, neveu, nièce, dad, mum, mom, brother, sister, daughter,
    grandma, grandpa, gran, granny, nan, uncle, aunt, friend, mate, husband, wife, nephew, kid,
    boyfriend, girlfriend, niece, grandad, pépé, mamy, mummy, daddy, mommy, grandmother,
    grandfather, grandson, granddaughter, auntie, roommate, flatmate, coloc, collègue, belle soeur,
    gendre, chum, blonde, bloke, chap
  leave: >
    partir, part, parti, quitter, abandonner, abandon, s'en va, s'en aller, se barre, se casse,
    coucher, dodo, au lit, rentrer, leave, leaves, leaving, quit, quits, drop out, dropped out,
    go home, went home, bed, walk out, ragequit, bail, resign, concede, has to go, have to go,
    doit y aller, dois y aller, s'éclipser, déserter, se retirer, départ d'un joueur, sans moi,
    sans lui, sans elle, bouder, departing, forfeit the game, storm off, stormed off, bedtime,
    without me, without him, without her, gotta go, dropout
  join: >
    rejoindre, rejoint, arriver, arrivé, débarquer, incruster, retardataire, en retard,
    nouveau joueur, intégrer, join, arrive, latecomer, newcomer, late, jump in, turned up,
    showed up, new player, hop in, arrivant, nouveau venu, nouvelle venue, entrer dans la partie,
    s'ajouter, deal in, deal him in, deal her in, deal me in, walked in, wants in, sit in
  midway: >
    en cours, en pleine partie, en plein milieu, milieu de partie, milieu de la partie, mid game, midgame,
    halfway, midway, in progress, partway
  mistake: >
    erreur, tromper, mauvais, mauvaise, bêtise, corriger, rectifier, trop tard, trompé, trompée,
    gourré, planté, boulette, bourde, oups, mince, zut, pas fait exprès, sans faire exprès, mégarde,
    accident, inadvertance, faute, mistake, oops, whoops, accidentally, wrong, error, misplay,
    messed up, screwed up, blunder, fix, meant, too late, slipped up, should have, gaffe,
    maladresse, étourderie, confondu, mal joué, mal compté, lapsus, illégal, distrait, by accident,
    my bad, goof, goofed, brain fart, slip up, miscounted, misread, illegal move, mixed up
  forget: oublier, oublié, oubli, forget, forgot, forgotten, missed, overlooked
  notice: >
    rend compte, rendu compte, rends compte, aperçoit, aperçu, remarquer, découvrir, constater,
    notice, realise, realize, discover, found out, turns out, spotted
  undo: >
    annuler, reprendre, finalement, rembobiner, revenir, en arrière, changer d'avis, changé d'avis,
    raviser, regretter, recommencer, undo, take back, take it back, takeback, takebacks, backsies,
    rewind, redo, change my mind, changed my mind, roll back, cancel, do over, restart, rattraper,
    retour en arrière, reprendre mon coup, reprendre son coup, rejouer le coup, mulligan, unplay,
    go back, backtrack, reverse that
  penalty: >
    pénalité, sanction, punition, gage, penalty, punishment, fined
  talk: >
    parler, discuter, conseiller, conseil, souffler, chuchoter, prévenir, avertir, communiquer,
    négocier, talk, tell, discuss, advice, advise, coach, whisper, warn, hint, negotiate, chat,
    signal, jaser, bavarder, causer, papoter, à voix haute, commenter, parlote, diplomatie,
    dire aux autres, révéler mon jeu, out loud, table talk, diplomacy, banter, gossip, kibitz,
    shout, threaten, menacer
  bluff: >
    bluff, bluffer, mentir, ment, mensonge, baratiner, faire croire, lie, lying, lied, pretend, fib,
    bobard, pipeau, intox, feinter, menteur, raconter des salades, liar, mislead, deceive, fake
  alliance: >
    alliance, allier, équipe, liguer, pacte, promesse, promettre, complot, coalition, entraider,
    aider, arrangement, accord, ally, team, team up, gang up, pact, promise, truce, collude, bribe,
    help, cooperate, marchander, trêve, trahir, trahison, entente, complice, solidaire, kingmaking,
    betray, backstab, agreement, make a deal, teams, partners, in cahoots
  cheat: tricher, triche, tricheur, cheat, cheating, cheater
  score: >
    points, score, rapporter, comptage, champion, classement, marquer, tournoi, championnat, soirée,
    décompte, podium, scoring, ranking, tournament, league, evening, tally, leaderboard, best of,
    worth, bonus, palmarès, manches gagnées, vainqueur de la soirée, compter les points,
    deuxième place, overall winner, scorecard, keep score, series, standings
  tie: >
    égalité, ex aequo, match nul, nulle, départager, tie, tied, tiebreak, tiebreaker, stalemate,
    a tie, partie nulle, ex æquo, pat, dead heat, a draw, call it a draw, deadlock, ends in a draw
  duration: >
    durée, dure, éternise, interminable, chrono, longtemps, sans fin, tourne en rond, how long, forever,
    timer, time limit, drag, endless
  app: >
    appli, application, logiciel, programme, ordi, ordinateur, tracker, suivi, écran, saisir, saisie,
    app, program, software, computer, tool, screen, checker
  where: où est, où se trouve, se trouver, ailleurs, emplacement, localisation, where, elsewhere, location
  proof: prouver, preuve, déduire, sait, prétend, jure, prove, deduce, knows, claim, swear
  stuck: coincé, coincée, stuck, blocked, stall, stalling
  house-rule: >
    règle maison, variante, mode, croisé, réglage, option, house rule, variant, setting, crossed,
    forward, backward
  contents: >
    boîte, matériel, composition, contenu, liste, répartition, exemplaire, au total, en tout,
    dans le jeu, box, components, contents, list, breakdown, copies, in total, total, in the game,
    altogether, decklist, deck list, card list, dix huit, eighteen, de chaque couleur, par couleur,
    of each, per colour, per color, inventaire, distribution des cartes

  # Amounts
  how-many: combien, cb, cmb, cbien, nombre, nb, how many, how much, number of, size
  limit: >
    limite, maximum, max, maxi, plafond, au plus, minimum, mini, limit, cap, at most, up to,
    tops out, ceiling, upper limit, capacité maximale, jusqu'à, how big, taille
  full: plein, pleine, complet, complète, rempli, saturé, plus de place, pas de place, full, maxed, no room, no space
  room: de la place, libérer, room, space, slot
  too-many: >
    de trop, en trop, trop de, dépasser, supplémentaire, de plus, too many, extra, exceed,
    over the limit, one too many
  empty: >
    vide, vides, épuisé, épuisée, à sec, plus de carte, plus de cartes, plus de, plus rien,
    plus aucune, aucune carte, pas de carte, pas de cartes, zéro, 0, empty, run out, runs out,
    ran out, exhausted, depleted, no cards, no card, no more, nothing left, none left, zero, gone,
    out of cards, bare, dry, used up, finished off, all taken, terminée, vidée, à court, sans carte,
    sans cartes, empty handed, mains vides, holding nothing
  nothing: rien, aucun, aucune, personne, nothing, none, nobody, no one, noone
  remaining: >
    reste, restant, restent, cards left, card left, one left, is left, are left, what's left, remain, leftover,
    left over, rest
  last: dernier, dernière, last, final
  top: dessus, sommet, du haut, top, topmost
  bottom: dessous, fond, enfouie, bottom, buried, underneath
  any: n'importe, nimporte, quelconque, any, whichever, whatever
  each: >
    chacun, chacune, chaque, par joueur, par personne, each, apiece, per player, per person
  only: seulement, uniquement, juste, only, just
  already: déjà, already
  one: 1, one
  two: 2, deux, two
  second: deuxième, 2e, 2ème, second, seconde, 2nd
  three: 3, trois, three
  third: troisième, 3e, 3ème, third, 3rd
  four: 4, quatre, four
  fourth: quatrième, 4e, 4ème, fourth, 4th
  five: 5, cinq, five
  six: >
    6, six, half a dozen, demi douzaine
  seven-or-more: 7, 8, 9, 10, sept, huit, neuf, dix, seven, eight, nine, ten
  card-number: 11, 12, 13, 14, 15, 16, 17, 18, numéro, number

  # Kinds of question
  who: qui, ki, who, whom, who's, whos
  which: quel, quelle, quelles, quels, lequel, laquelle, lesquels, kel, which
  when: quand, qd, kan, quel moment, when
  why: pourquoi, pk, pq, pkoi, why
  meaning: >
    c'est quoi, c quoi, ckoi, fait quoi, sert à quoi, à quoi sert, que fait, veut dire, signifie,
    expliquer, définition, what does, mean, explain, define
  not: >
    pas, jamais, sans, non, not, no, never, without, can't, cant, cannot, don't, dont, doesn't,
    doesnt, won't, isn't, wont
  count: compte, compter, vaut, valable, count, counts, valid

  # Other games and other matters
  like: comme au, comme à, comme dans, pareil qu'au, like in, as in, like at, like with
  other-game: >
    uno, belote, zelda, loto, bingo, fléchettes, billard, puissance 4, petits chevaux, scopa,
    manille, jungle speed, aventuriers du rail, tarot, poker, rami, bridge, échecs, dames, monopoly,
    scrabble, catan, catane, cluedo, yams, loup garou, dobble, skyjo, mille bornes, 1000 bornes,
    7 familles, bataille, coinche, président, pokémon, yu gi oh, dominos, citadelles, dixit, mario,
    fortnite, minecraft, pétanque, rummikub, carcassonne, chess, checkers, rummy, blackjack,
    solitaire, hearts, spades, risk, clue, yahtzee, cribbage, jenga, werewolf, go fish,
    crazy eights, exploding kittens, magic the gathering, mtg, hearthstone, dominion, wordle,
    backgammon, mahjong, canasta, gin, wonders, ticket to ride, atout, trump, flush, quinte, roque,
    castling, roi, dame, valet, king, queen, jack, ace, pion, pawn, trèfle, carreau, hôtel, prison,
    jail, darts, snooker, lottery, ludo, euchre, whist, holdem, codenames, azul, splendor, sudoku,
    crossword, roblox, xbox, playstation, nintendo, dnd
  elsewhere: >
    météo, pluie, neige, température, degrés, micro ondes, soupe, poulet, fromage, pain, tarte,
    chocolat, sucre, farine, oeuf, beurre, riz, légumes, bière, apéro, dîner, manger, boire,
    calories, congeler, cuisine, salle de bain, toiture, devis, plombier, peinture, jardin, plante,
    arroser, lessive, aspirateur, frigo, chaudière, loyer, salaire, retraite, assurance, revenu,
    déclaration, facture, crédit, bourse, bitcoin, amende, essence, pneu, vélo, permis de conduire,
    autoroute, gare, métro, billet, voyage, plage, passeport, itinéraire, kilomètres, pays,
    habitants, océan, planète, lune, soleil, guerre, siècle, élection, ministre, école, collège,
    maths, racine carrée, conjuguer, orthographe, pharmacie, dentiste, hôpital, médicament, fièvre,
    grippe, régime, bébé, mariage, anniversaire, cadeau, noël, magasin, livraison, colis, horaires,
    lundi, mardi, mercredi, jeudi, dimanche, télé, netflix, youtube, acteur, chanteur, guitare,
    piano, roman, poème, ligue 1, psg, handball, olympiques, iphone, windows, excel, batterie,
    chargeur, cheval, oiseau, poisson, horoscope, moteur, album, pleuvoir, recette, cuisson, cuire,
    gâteau, pizza, crêpes, pâtes, restaurant, film, série télé, musique, chanson, foot, football,
    rugby, tennis, basket, coupe du monde, capitale, train, avion, bus, voiture, wifi, internet,
    téléphone, mot de passe, banque, bancaire, carte bleue, carte grise, carte vitale,
    carte d'identité, carte graphique, carte sim, euros, prix, acheter, coûte, médecin, vacances,
    traduire, blague, demain, heure, weather, rain, recipe, cook, bake, cake, dinner, movie, music,
    song, soccer, world cup, capital, flight, phone, password, credit card, debit card,
    graphics card, sim card, dollars, price, buy, doctor, holiday, translate, joke, tomorrow, chien,
    dog, cat, vin, wine, café, coffee, imprimer, imprimante, print, printer, pdf, email,
    ordinateur portable, laptop, devoirs, homework, snow, temperature, degrees, oven, soup, chicken,
    cheese, bread, pasta, chocolate, sugar, flour, egg, butter, rice, beer, tea, lunch, breakfast,
    eat, drink, freeze, kitchen, bathroom, roof, plumber, paint, garden, plant, laundry, fridge,
    boiler, rent, salary, pension, insurance, income, invoice, mortgage, loan, stock market, petrol,
    engine, tyre, bike, driving, traffic, station, airport, ticket, travel, beach, passport, miles,
    country, population, ocean, planet, moon, war, century, election, minister, school, math,
    square root, pharmacy, dentist, hospital, medicine, fever, headache, diet, baby, wedding,
    birthday, christmas, shop, delivery, parcel, monday, tuesday, wednesday, thursday, sunday, tv,
    actor, singer, lyrics, guitar, novel, poem, premier league, nba, cricket, golf, olympics,
    android, python, javascript, battery, horse, bird, spanish, german, japan, france, paris, london

  # Words that stemming would take for one of the above
  filler: >
    par, mes, jai, cest, ya, ptet, stp, svp, bon, ok, donc, alors, enfin, vraiment, normal,
    possible, permis, info, exactement, comme, suite, nos, notre, petit, tel, vis, face, soir,
    coupe, leur, parce, bonne, grand, me, ma, mon, des, de, du, le, la, les, un, une, et, est, es,
    en, on, il, elle, je, tu, se, sa, son, ses, ce, ça, que, quoi, ou, au, aux, si, mais, car, pour,
    sur, dans, avec, plus, tout, tous, très, bien, peut, peux, droit, va, vais, fois, temps, vers,
    the, an, of, to, in, is, it, its, be, do, does, can, i, my, we, us, he, she, they, and, or, but,
    if, as, at, for, so, still, with, that, this, there, are, was, has, have, what, time, times,
    other, set, mine, per, don, during, according, filled, paper, tall, chips, im, ive, id, ill, u,
    ur, pls, plz, ok, yeah, actually, really, even, against, legal, allowed, reckons, insists, info,
    exactly

# Wider concepts, so that what is learnt of one member serves the others.
families:
  a-role: [collector, conjurer, thief, renovator, snoop, seer]
  aimed-role: [collector, conjurer, thief, renovator]
  zoneless-role: [snoop, seer]
  power: [collector, conjurer, thief, renovator, snoop, seer, role, effect, couple, trigger, steal]
  a-zone: [neighbours, distant, left, right, opposite, everyone]
  robbery: [thief, steal]
  demolition: [renovator, destroy]
  laying: [play, playing, put]
  dropping: [discard, discard-pile, remove]
  stock: [pile, heap, draw]
  colouring: [colour, a-colour, trio]
  absence: [empty, nothing]
  excess: [four, fourth, too-many, full, limit]
  crowd: [three, four, five, six]
  slip: [mistake, forget, notice, undo]
  plotting: [talk, bluff, alliance]
  sight: [look, show, hidden, open]
  someone: [opponent, relative]

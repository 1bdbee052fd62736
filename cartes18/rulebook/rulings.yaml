# The arguments that tables have. After a change, run scripts/rules_pages.py; a new ruling also needs
# example questions in referee/search/data/examples/, and a game in tests/rulebook/proofs/.
#
#   rule       the article that it comes from
#   source     "game" if the published rules say so; otherwise it is our decision
#   house_rule the number that it quotes: once a table changes that, the source is no longer the game
#   needs      conditions that must all hold, or the ruling is left out: see conditions.py
#   question   as a player would ask it
#   yes, no    one sentence that stands alone; `answer` where the question is not yes or no
#
# A text is {fr, en} or a list of variants, as wording.py says. The first answer that applies is used.
#
# A ruling under `roles` describes an effect. Each role whose effect meets its `needs` gets a copy,
# such as `thief-choice`, with its name for {role}. Likewise, each zone gets those under `zones`.

# Best first. The rule sheet prints them.
most-useful:
  - draw-and-play
  - discard-from-hand
  - replace-card
  - win-in-hand
  - two-wilds
  - own-zone
  - every-turn
  - couple-again
  - decline-effect
  - renovator-forced
  - thief-destination
  - thief-from-hand
  - collector-who-pays
  - seer-as-zone
  - turn-card
  - winning-effects
  - pass-freely
  - wild-protected
  - distant-at-three
  - forgotten-effect

general:
  # Set-up and winning
  player-count:
    rule: players
    source: game
    question:
      fr: Peut-on jouer à deux, ou à sept ?
      en: Can two play, or seven?
    no:
      fr: Le jeu se joue de 3 à {most} joueurs.
      en: The game is for 3 to {most} players.
  change-seats:
    rule: players
    question:
      fr: Peut-on changer de place en cours de partie ?
      en: May we change seats during a game?
    no:
      fr: Chacun garde sa place jusqu’à la fin de la partie.
      en: Everyone keeps their seat until the game ends.
  colour-count:
    rule: deck
    source: game
    needs: [usual-colours]
    question:
      fr: Combien y a-t-il de cartes de chaque couleur ?
      en: How many cards of each colour are there?
    answer:
      fr: Le jeu compte 4 cartes de chacune des quatre couleurs, et 2 cartes {wild:quadricolores}, soit 18 en tout.
      en: There are 4 cards in each of the four colours and 2 {wild:wild} cards, 18 in all.
  twin-cards:
    rule: deck
    needs: [standard-cards]
    question:
      fr: Y a-t-il deux cartes identiques ?
      en: Are any two cards the same?
    no:
      fr: Chaque rôle et chaque zone figurent sur trois cartes, jamais deux fois ensemble ni dans la même couleur.
      en: Each role and each zone is on three cards, never twice together or in the same colour.
  starting-hand:
    rule: deal
    house_rule: deal
    source: game
    question:
      fr: Avec combien de cartes commence-t-on ?
      en: How many cards do we start with?
    answer:
      fr: Chacun commence avec {deal} {deal:carte|cartes} en main et un quartier vide ; tout le reste forme la pioche.
      en: Everyone starts with {deal} {deal:card|cards} in hand and an empty district; all the rest is the draw pile.
  bad-hand:
    rule: deal
    question:
      fr: Puis-je changer une main de départ qui ne me plaît pas ?
      en: May I change a starting hand that I dislike?
    no:
      fr: On garde ce qu’on a reçu ; seule une fausse donne se refait.
      en: You keep what you were dealt; only a wrong deal is dealt again.
  winner-starts:
    rule: first-player
    source: game
    question:
      fr: Est-ce le gagnant de la partie précédente qui commence ?
      en: Does the last game’s winner go first?
    yes:
      fr: Le dernier gagnant commence ; à la première partie, choisissez comme vous voulez.
      en: The last winner starts; for the first game, choose any way you like.
  look-at-discards:
    rule: visibility
    question:
      fr: Peut-on regarder toute la défausse ?
      en: May I look through the discard pile?
    yes:
      fr: La défausse et les quartiers sont face visible, et chacun les consulte quand il veut.
      en: The discard pile and the districts are face up, and anyone may look through them at any time.
  count-cards:
    rule: visibility
    question:
      fr: Dois-je dire combien j’ai de cartes en main ?
      en: Must I say how many cards I hold?
    yes:
      fr: Le nombre de cartes de chaque main est public, et chacun peut compter la pioche sans la regarder.
      en: The size of every hand is public, and anyone may count the draw pile without looking at it.
  peek:
    rule: visibility
    question:
      fr: Peut-on regarder la pioche, ou la main d’un autre ?
      en: May I look at the draw pile, or at someone’s hand?
    no:
      fr: La pioche et les mains sont secrètes ; seul leur nombre de cartes est public.
      en: The draw pile and the hands are secret; only their sizes are public.
  show-drawn:
    rule: visibility
    question:
      fr: Dois-je montrer la carte que je pioche ?
      en: Must I show the card that I draw?
    no:
      fr: La carte piochée va dans votre main, qui reste secrète.
      en: The card drawn goes into your hand, which stays secret.
  lay-face-down:
    rule: visibility
    question:
      fr: Puis-je poser ou défausser une carte face cachée ?
      en: May I lay or discard a card face down?
    no:
      fr: Les quartiers et la défausse restent face visible, au vu de tous.
      en: Districts and the discard pile stay face up, for all to see.
  win-in-hand:
    rule: win
    source: game
    question:
      fr: Les cartes en main comptent-elles pour gagner ?
      en: Do cards in my hand count towards a win?
    no:
      fr: Les trois cartes de même couleur doivent être posées dans votre quartier.
      en: All three cards of one colour must be laid in your district.
  win-same-role:
    rule: win
    source: game
    question:
      fr: Trois fois le même rôle, ou la même zone, fait-il gagner ?
      en: Do three of the same role, or of the same zone, win?
    no:
      fr: "Seule la couleur fait gagner : ni les rôles, ni les zones, ni les numéros."
      en: "Only colour wins: not roles, zones or numbers."
  win-full-district:
    rule: win
    source: game
    question:
      fr: Gagne-t-on avec des couleurs différentes, ou avec deux cartes ?
      en: Can I win with mixed colours, or with two cards?
    no:
      fr: Il faut trois cartes de la même couleur dans son quartier ; une carte {wild:quadricolore} en remplace une.
      en: You need three cards of one colour in your district; {wild:a wild} card may stand in for one.
  win-any-cards:
    rule: win
    question:
      - when: [sides]
        fr: Une carte compte-t-elle pour gagner, posée en rôle comme en zone ?
        en: Does a card count towards a win whether it is laid as a role or as a zone?
      - fr: Trois cartes de même couleur suffisent-elles pour gagner ?
        en: Are three cards of one colour enough to win?
    yes:
      fr: Trois cartes de même couleur dans votre quartier gagnent, quels que soient leurs rôles et leurs zones, même sans couple.
      en: Three cards of one colour in your district win, whatever their roles and zones, even with no couple.
  win-wait:
    rule: win
    question:
      fr: Faut-il annoncer sa victoire, ou laisser un dernier tour aux autres ?
      en: Must I call my win, or give the others a last turn?
    no:
      - when: [at_once]
        fr: Vous gagnez dès la troisième carte posée, sans rien annoncer, et personne ne peut plus réagir.
        en: You win as soon as the third card is laid, with nothing to call, and nobody can respond.
      - fr: Vous gagnez si vos trois cartes sont là après vos effets, sans rien annoncer, et personne ne rejoue.
        en: You win if your three cards are there after your effects, with nothing to call, and nobody plays again.
  second-place:
    rule: win
    question:
      fr: Continue-t-on pour la deuxième place ?
      en: Do we play on for second place?
    no:
      fr: La partie s’arrête à la première victoire, et n’a qu’un gagnant.
      en: The game ends with the first win, and has only one winner.
  wild-completes:
    rule: wild
    source: game
    needs: [wild]
    question:
      fr: Deux cartes de même couleur et une carte {wild:quadricolore} gagnent-elles ?
      en: Do two cards of one colour and {wild:a wild} card win?
    yes:
      fr: Une carte {wild:quadricolore} remplace n’importe quelle couleur, qu’elle soit posée en premier ou en dernier.
      en: "{wild:A wild} card counts as any colour, whether it is laid first or last."
  two-wilds:
    rule: wild
    needs: [two-wilds]
    question:
      fr: Deux cartes {wild:quadricolores} gagnent-elles avec n’importe quelle carte ?
      en: Do two {wild:wild} cards win with any other card?
    yes:
      fr: Seules, elles ne suffisent pas, mais n’importe quelle troisième carte dans le quartier fait gagner.
      en: They are not enough alone, but any third card in the district wins.
  wild-mixed:
    rule: wild
    source: game
    needs: [wild]
    question:
      fr: Une carte {wild:quadricolore} gagne-t-elle avec deux couleurs différentes ?
      en: Does {wild:a wild} card win with two different colours?
    no:
      fr: Elle ne vaut qu’une carte, et les deux autres doivent être de la même couleur.
      en: It counts as one card only, and the other two must share a colour.
  wild-declare:
    rule: wild
    needs: [wild]
    question:
      fr: Faut-il fixer la couleur d’une carte {wild:quadricolore} en la posant ?
      en: Must I fix the colour of {wild:a wild} card when I lay it?
    no:
      fr: Elle vaut n’importe quelle couleur à tout moment, quoi que vous ayez annoncé.
      en: It counts as any colour at any time, whatever you may have said.
  wild-protected:
    rule: wild
    needs: [wild]
    question:
      fr: Peut-on prendre ou défausser une carte {wild:quadricolore} ?
      en: Can {wild:a wild} card be taken or discarded?
    yes:
      fr: Une carte {wild:quadricolore} se vole, se défausse et se récupère comme toutes les autres.
      en: "{wild:A wild} card is stolen, discarded and picked up like any other."
  wild-role:
    rule: wild
    source: game
    needs: [wild]
    question:
      fr: Une carte {wild:quadricolore} remplace-t-elle aussi un rôle ou une zone ?
      en: Can {wild:a wild} card also stand for any role or zone?
    no:
      fr: Elle ne remplace qu’une couleur ; son rôle et sa zone sont ceux qu’elle porte, et agissent normalement.
      en: It stands only for a colour; its role and zone are those printed on it, and work as usual.
  winning-effects:
    rule: win-timing
    question:
      fr: Les effets de la carte gagnante ont-ils lieu ?
      en: Do the winning card’s effects happen?
    no:
      when: [at_once]
      fr: Vous gagnez dès la pose, sauf à jouer avec la règle maison où les effets passent d’abord.
      en: You win as you lay it, unless you play the house rule where effects come first.
    yes:
      fr: Ils ont lieu d’abord, et vous ne gagnez que s’il vous reste vos trois cartes.
      en: They happen first, and you win only if you still have your three cards.

  # A turn
  draw-and-play:
    rule: turn
    source: game
    question:
      fr: Puis-je piocher et poser dans le même tour ?
      en: May I draw and play in the same turn?
    no:
      fr: "Un tour, c’est une seule action : piocher, poser ou défausser."
      en: "A turn is a single action: draw, play or discard."
  play-two:
    rule: turn
    source: game
    question:
      fr: Puis-je poser deux cartes d’un coup ?
      en: May I lay two cards at once?
    no:
      fr: On pose une seule carte par tour, même pour former un couple ou pour gagner.
      en: You lay one card a turn, even to make a couple or to win.
  must-draw:
    rule: turn
    source: game
    question:
      fr: Doit-on piocher à chaque tour, ou compléter sa main ?
      en: Must I draw every turn, or refill my hand?
    no:
      fr: "Vous choisissez librement une action parmi celles qui sont possibles : piocher, poser ou défausser."
      en: "You freely choose one action among those that are possible: draw, play or discard."
  direction:
    rule: turn
    source: game
    question:
      fr: Joue-t-on dans le sens des aiguilles d’une montre ?
      en: Does play go clockwise?
    yes:
      fr: Après vous, c’est toujours à votre voisin de gauche.
      en: After you, it is always your left neighbour’s turn.
  effect-is-free:
    rule: turn
    question:
      fr: L’effet a-t-il lieu dans le même tour que la pose ?
      en: Does an effect happen in the same turn as the play?
    yes:
      fr: Il fait partie de la pose, sans coûter ni donner d’action ; c’est ensuite au joueur suivant.
      en: It is part of the play, and neither costs nor gives an action; then the next player goes.
  play-gained-card:
    rule: turn
    source: game
    question:
      fr: Puis-je poser tout de suite une carte obtenue par un effet ?
      en: May I at once lay a card that an effect gave me?
    no:
      fr: Vous avez déjà fait votre action ; la carte attend dans votre main votre prochain tour.
      en: You have had your action; the card waits in your hand until your next turn.
  empty-hand:
    rule: turn
    question:
      fr: Peut-on rester sans aucune carte en main ?
      en: May I be left with no card in my hand?
    yes:
      fr: "Une main vide ne fait ni perdre ni gagner, et ne se remplit pas toute seule : piocher prend un tour."
      en: "An empty hand neither loses nor wins, and does not refill itself: drawing takes a turn."
  draw-discard:
    rule: draw
    source: game
    question:
      fr: Puis-je piocher dans la défausse ?
      en: May I draw from the discard pile?
    no:
      fr: On pioche la carte du dessus de la pioche ; seul un effet permet de prendre dans la défausse.
      en: You draw the top card of the draw pile; only an effect can take from the discard pile.
  draw-several:
    rule: draw
    source: game
    question:
      fr: Puis-je piocher plusieurs cartes d’un coup ?
      en: May I draw several cards at once?
    no:
      fr: Piocher donne une seule carte et termine votre tour, même si votre main était vide.
      en: Drawing gives one card and ends your turn, even if your hand was empty.
  pile-runs-out:
    rule: reshuffle
    source: game
    question:
      fr: Peut-on encore piocher quand la pioche est vide ?
      en: Can I still draw when the draw pile is empty?
    yes:
      fr: Mélangez toute la défausse pour refaire la pioche, puis piochez dans le même tour.
      en: Shuffle the whole discard pile into a new draw pile, then draw in the same turn.
  reshuffle-early:
    rule: reshuffle
    question:
      fr: Refait-on la pioche dès que sa dernière carte est prise ?
      en: Do we reshuffle as soon as the last card is drawn?
    no:
      fr: La défausse reste en place jusqu’à ce que quelqu’un doive tirer une carte de la pioche vide.
      en: The discard pile stays put until someone has to draw from the empty draw pile.
  nothing-to-draw:
    rule: empty-piles
    question:
      fr: La partie s’arrête-t-elle quand pioche et défausse sont vides ?
      en: Does the game stop when both piles are empty?
    no:
      fr: "On ne peut plus piocher, mais on continue : posez ou défaussez."
      en: "Nobody can draw, but play goes on: lay a card or discard one."
  any-colour:
    rule: play
    question:
      fr: Puis-je poser une autre couleur que celles de mon quartier ?
      en: May I lay a colour that differs from those in my district?
    yes:
      fr: Toute carte peut se poser, quels que soient les couleurs, les rôles et les zones déjà là.
      en: Any card may be laid, whatever colours, roles and zones are already there.
  lay-elsewhere:
    rule: play
    source: game
    question:
      fr: Puis-je poser une carte dans le quartier d’un autre ?
      en: May I lay a card in someone else’s district?
    no:
      fr: On ne pose que dans son propre quartier.
      en: You lay cards only in your own district.
  lay-for-nothing:
    rule: play
    question:
      fr: Puis-je poser une carte qui ne déclenche rien ?
      en: May I lay a card that sets nothing off?
    yes:
      fr: Une carte se pose même sans couple ou sans cible, dès le premier tour, et sa couleur compte.
      en: A card may be laid with no couple or no target, from the first turn on, and its colour counts.
  pick-up-laid:
    rule: play
    source: game
    question:
      fr: Puis-je reprendre en main une carte de mon quartier ?
      en: May I take a card of my district back into my hand?
    no:
      fr: Une carte posée ne quitte votre quartier que défaussée, ou par un effet.
      en: A laid card leaves your district only when you discard it, or by an effect.
  discard-from-hand:
    rule: discard
    question:
      fr: Puis-je défausser une carte de ma main ?
      en: May I discard a card from my hand?
    no:
      fr: On ne défausse que depuis son quartier, même la main pleine.
      en: You discard only from your district, even with a full hand.
  discard-takes-turn:
    rule: discard
    source: game
    question:
      fr: Défausser prend-il tout le tour ?
      en: Does discarding take my whole turn?
    yes:
      fr: Défausser une carte de votre quartier, et une seule, est votre unique action du tour.
      en: Discarding one card from your district, and only one, is your single action for the turn.
  discard-any:
    rule: discard
    source: game
    question:
      fr: Puis-je défausser la carte de mon choix dans mon quartier ?
      en: May I discard any card of my district?
    yes:
      fr: À votre tour, vous pouvez défausser n’importe laquelle de vos cartes posées, que le quartier soit plein ou non.
      en: On your turn you may discard any one of your laid cards, whether or not the district is full.
  discard-others:
    rule: discard
    source: game
    question:
      fr: Puis-je utiliser mon tour pour défausser la carte d’un autre ?
      en: May I use my turn to discard someone else’s card?
    no:
      fr: On ne défausse que dans son propre quartier ; pour toucher celui d’un autre, il faut un effet.
      en: You discard only from your own district; it takes an effect to touch someone else’s.
  discard-effect:
    rule: discard
    question:
      fr: Une carte défaussée ou prise déclenche-t-elle un effet ?
      en: Does a card set off an effect when it is discarded or taken?
    no:
      fr: Seule la pose d’une carte déclenche des effets.
      en: Only laying a card sets off effects.
  pass-freely:
    rule: pass
    question:
      fr: Puis-je passer mon tour si rien ne m’arrange ?
      en: May I pass if no move suits me?
    no:
      fr: On ne passe que si l’on ne peut ni piocher, ni poser, ni défausser.
      en: You pass only if you can neither draw, nor play, nor discard.
  forced-discard:
    rule: pass
    question:
      fr: Main pleine et quartier plein, suis-je obligé de défausser ?
      en: With a full hand and a full district, must I discard?
    yes:
      fr: Défausser une carte de votre quartier est alors la seule action possible, et vous ne pouvez pas passer.
      en: Discarding from your district is then the only possible action, and you may not pass.
  one-place-full:
    rule: turn
    question:
      fr: Dois-je défausser dès que ma main ou mon quartier est plein ?
      en: Must I discard as soon as my hand is full, or my district?
    no:
      fr: Si seule votre main est pleine, vous pouvez poser ; si seul votre quartier l’est, vous pouvez piocher.
      en: With only a full hand you may lay a card, and with only a full district you may draw.
  draw-full-hand:
    rule: hand-limit
    house_rule: hand
    source: game
    question:
      fr: Puis-je piocher avec {hand} cartes en main ?
      en: May I draw with {hand} cards in my hand?
    no:
      fr: Une main ne dépasse jamais {hand} cartes, même en comptant en jeter une ensuite.
      en: A hand never holds more than {hand} cards, even if you mean to throw one away afterwards.
  separate-limits:
    rule: hand-limit
    house_rule: hand
    source: game
    question:
      fr: Puis-je avoir {hand} cartes en main et 3 dans mon quartier ?
      en: May I have {hand} cards in hand and 3 in my district?
    yes:
      fr: "Les deux limites sont séparées : {hand} cartes en main au plus, et 3 posées au plus."
      en: "The two limits are separate: at most {hand} cards in hand, and at most 3 laid."
  fourth-card:
    rule: district-limit
    source: game
    question:
      fr: Puis-je poser une quatrième carte dans mon quartier ?
      en: May I lay a fourth card in my district?
    no:
      fr: Un quartier ne dépasse jamais 3 cartes, même pour gagner ; défaussez d’abord, ce qui prend un tour.
      en: A district never holds more than 3 cards, even to win; discard first, which takes a turn.
  replace-card:
    rule: district-limit
    question:
      fr: Puis-je remplacer une carte de mon quartier en un tour ?
      en: May I replace a card of my district in one turn?
    no:
      fr: "Il faut deux tours : l’un pour défausser, l’autre pour poser."
      en: "It takes two turns: one to discard, and one to play."
  mixed-district:
    rule: district-limit
    question:
      fr: Ai-je perdu si mon quartier est plein de couleurs différentes ?
      en: Am I out if my district is full of mixed colours?
    no:
      fr: Vos cartes restent en place, et vous pouvez piocher, ou en défausser une pour faire de la place.
      en: Your cards stay where they are, and you may draw, or discard one to make room.

  # Effects
  own-zone:
    rule: couple
    question:
      fr: Le rôle d’une carte agit-il sur la zone de cette même carte ?
      en: Does a card’s role act on that same card’s zone?
    no:
      fr: "Un couple demande deux cartes de votre quartier : le rôle de l’une, la zone de l’autre."
      en: "A couple takes two cards of your district: the role of one, and the zone of the other."
  zone-alone:
    rule: couple
    source: game
    needs: [sides]
    question:
      fr: Une zone posée toute seule fait-elle quelque chose ?
      en: Does a zone laid on its own do anything?
    no:
      fr: Une zone dit seulement qui est visé ; il lui faut un rôle posé dans le même quartier.
      en: A zone only says who is in reach; it takes a role laid in the same district.
  every-turn:
    rule: couple
    question:
      fr: Un couple déjà posé agit-il de nouveau à chaque tour ?
      en: Does a couple on the table act again every turn?
    no:
      fr: Il agit une fois, quand sa deuxième carte est posée ; pour un nouvel effet, il faut poser une nouvelle carte.
      en: It acts once, when its second card is laid; a new effect takes a new card.
  couple-again:
    rule: couple
    question:
      fr: Un rôle qui a déjà servi agit-il encore si je pose une nouvelle zone ?
      en: Does a role that has been used act again if I lay a new zone?
    yes:
      - when: [sides]
        fr: "Chaque carte posée forme de nouveaux couples : un rôle à zone ressert avec une nouvelle zone, et une zone avec un nouveau rôle."
        en: "Each card laid makes new couples: a role that needs a zone works again with a new zone, and a zone with a new role."
      - when: [forward, crossed]
        fr: Un rôle à zone agit sur la zone de chaque carte que vous posez après lui.
        en: A role that needs a zone acts on the zone of each card that you lay after it.
    no:
      fr: Seul le rôle de la carte que vous posez agit, sur les zones déjà là.
      en: Only the role of the card that you lay acts, on the zones already there.
  couple-order:
    rule: couple
    needs: [sides]
    question:
      fr: Puis-je poser la zone avant le rôle ?
      en: May I lay the zone before the role?
    yes:
      fr: "L’ordre et le délai sont libres : l’effet a lieu quand la deuxième carte du couple est posée."
      en: "Either may come first, however long before: the effect happens when the couple’s second card is laid."
  couple-colours:
    rule: couple
    source: game
    question:
      fr: Les deux cartes d’un couple doivent-elles être de la même couleur ?
      en: Must the two cards of a couple share a colour?
    no:
      fr: La couleur ne sert qu’à gagner ; elle ne compte ni pour les couples ni pour les cibles.
      en: Colour is only for winning; it matters neither for couples nor for targets.
  couple-elsewhere:
    rule: couple
    source: game
    question:
      fr: Puis-je former un couple avec une carte de ma main, ou d’un autre joueur ?
      en: Can I make a couple with a card in my hand, or with another player’s?
    no:
      fr: Les deux cartes doivent être posées dans votre propre quartier.
      en: Both cards must be laid in your own district.
  cards-stay:
    rule: couple
    source: game
    question:
      fr: Défausse-t-on une carte une fois son effet appliqué ?
      en: Is a card discarded once its effect is done?
    no:
      fr: Elle reste dans votre quartier, y occupe une place, et sa couleur compte toujours.
      en: It stays in your district, takes up a place there, and its colour still counts.
  effect-stands:
    rule: couple
    question:
      fr: Mon second effet tient-il si le premier retire une carte du couple ?
      en: Does my second effect stand if the first removes a card of the couple?
    yes:
      fr: Les effets sont fixés à la pose, et demeurent même si leurs cartes s’en vont.
      en: Effects are fixed as the card is laid, and stand even if their cards go.
  same-ends:
    rule: sides
    needs: [sides]
    question:
      fr: Deux rôles, ou deux zones, forment-ils un couple ?
      en: Do two roles, or two zones, make a couple?
    no:
      fr: On a le droit de les poser, mais un couple demande une carte posée en rôle et une carte posée en zone.
      en: You may lay them, but a couple takes one card laid as a role and one laid as a zone.
  choose-end:
    rule: sides
    question:
      fr: Puis-je poser n’importe quelle carte en rôle ou en zone, au choix ?
      en: May I lay any card as a role or as a zone, as I please?
    yes:
      when: [sides]
      fr: Vous choisissez le côté à chaque pose, même pour une carte volée ou déjà posée auparavant.
      en: You choose the end each time you lay it, even for a card that was stolen or laid before.
    no:
      fr: "Avec votre règle maison, les cartes n’ont pas de sens de pose : chacune garde son rôle et sa zone."
      en: "With your house rule, cards have no ends: each keeps both its role and its zone."
  both-ends:
    rule: sides
    needs: [sides]
    question:
      fr: Le rôle d’une carte posée en zone agit-il aussi ?
      en: Does the role of a card laid as a zone act too?
    no:
      fr: "Seul le côté tourné vers le centre sert : le rôle ou la zone, jamais les deux."
      en: "Only the end turned to the middle is in use: the role or the zone, never both."
  turn-card:
    rule: sides
    needs: [sides]
    question:
      fr: Puis-je retourner une carte déjà posée, de rôle en zone ?
      en: May I turn a laid card round, from role to zone?
    no:
      fr: Elle garde son sens tant qu’elle est dans votre quartier.
      en: It stays the way it was laid for as long as it is in your district.
  ends-official:
    rule: sides
    needs: [sides]
    question:
      fr: Les deux côtés d’une carte sont-ils dans la règle publiée ?
      en: Are a card’s two ends in the published rules?
    no:
      fr: Elle ne dit pas comment deux cartes forment un couple ; les deux côtés sont notre lecture, qu’une règle maison peut changer.
      en: They do not say how two cards make a couple; the two ends are our reading, which a house rule can change.
  two-zones:
    rule: two-effects
    question:
      fr: Un rôle posé à côté de deux zones agit-il deux fois ?
      en: Does a role laid beside two zones act twice?
    yes:
      when: [sides, backward, crossed]
      fr: Un rôle à zone agit une fois sur chacune, même si elles sont identiques.
      en: A role that needs a zone acts once on each, even if they are the same.
    no:
      fr: Seuls les rôles déjà posés agissent, sur la zone de la nouvelle carte.
      en: Only the roles already laid act, on the new card’s zone.
  two-roles:
    rule: two-effects
    question:
      fr: Une zone posée à côté de deux rôles les déclenche-t-elle tous les deux ?
      en: Does a zone laid beside two roles set off both?
    yes:
      when: [sides, forward, crossed]
      fr: Chaque rôle à zone agit sur elle, même deux rôles identiques, dans l’ordre de votre choix.
      en: Each role that needs a zone acts on it, even two of a kind, in the order you choose.
    no:
      fr: Seul le rôle de la nouvelle carte agit, sur les zones déjà posées.
      en: Only the new card’s role acts, on the zones already laid.
  three-effects:
    rule: two-effects
    question:
      fr: Une carte peut-elle déclencher plus de deux effets ?
      en: Can one card set off more than two effects?
    no:
      when: [sides, backward]
      fr: Elle en déclenche deux au plus, un avec chacune des deux autres cartes du quartier.
      en: It sets off two at most, one with each of the district’s two other cards.
    yes:
      - when: [forward]
        fr: Avec votre règle maison, une carte peut en déclencher trois.
        en: With your house rule, one card can set off three.
      - fr: Avec votre règle maison, une carte peut en déclencher jusqu’à quatre.
        en: With your house rule, one card can set off as many as four.
  effect-order:
    rule: two-effects
    source: game
    question:
      fr: Puis-je choisir l’ordre de mes deux effets ?
      en: May I choose the order of my two effects?
    yes:
      fr: Celui qui pose choisit l’ordre, et termine un effet avant de commencer l’autre.
      en: Whoever lays the card chooses the order, and finishes one effect before starting the other.
  same-target:
    rule: two-effects
    question:
      fr: Mes deux effets peuvent-ils viser le même joueur ?
      en: May both my effects aim at the same player?
    yes:
      fr: "Chaque effet a sa cible, choisie dans sa zone : deux fois le même joueur, ou deux joueurs différents."
      en: "Each effect has its own target, chosen in its zone: the same player twice, or two different ones."
  decline-effect:
    rule: effects-mandatory
    question:
      fr: Puis-je renoncer à un effet ?
      en: May I decline an effect?
    no:
      when: [mandatory]
      fr: Un effet possible est obligatoire, sauf à jouer avec la règle maison des effets facultatifs.
      en: An effect that can be applied must be, unless you play the house rule of optional effects.
    yes:
      fr: Avec votre règle maison, chaque effet est facultatif.
      en: With your house rule, every effect is optional.
  save-effect:
    rule: no-target
    question:
      fr: Puis-je garder un effet pour plus tard ?
      en: May I save an effect for later?
    no:
      fr: Un effet s’applique tout de suite ; s’il ne le peut pas, il est perdu, et rien ne le remplace.
      en: An effect is applied at once; if it cannot be, it is lost, and you get nothing instead.
  waste-effect:
    rule: no-target
    question:
      fr: Puis-je commencer exprès par un effet impossible, pour le perdre ?
      en: May I take an impossible effect first, on purpose, to lose it?
    yes:
      fr: L’ordre est libre, et un effet impossible au moment où vous le jouez est perdu.
      en: The order is yours, and an effect that is impossible when you take it is lost.
  outside-zone:
    rule: target
    source: game
    question:
      fr: Puis-je viser un joueur hors de la zone ?
      en: May I aim at a player outside the zone?
    no:
      fr: Un effet n’atteint que sa zone, même s’il n’y trouve rien à prendre.
      en: An effect reaches only its zone, even if it finds nothing to take there.
  choose-target:
    rule: target
    question:
      fr: Est-ce moi qui choisis le joueur visé dans la zone ?
      en: Do I choose which player of the zone I aim at?
    yes:
      fr: Quand un effet vise un seul joueur, vous le choisissez parmi ceux de la zone sur qui il peut agir.
      en: When an effect aims at one player, you choose among those of the zone on whom it can work.
  defend:
    rule: target
    source: game
    needs: [no-manual-role]
    question:
      fr: Peut-on bloquer un effet, le refuser ou riposter ?
      en: Can an effect be blocked, refused or answered?
    no:
      fr: Aucune carte ne protège, et personne ne pose de carte hors de son tour.
      en: No card protects you, and nobody lays a card out of turn.
  compensation:
    rule: target
    source: game
    question:
      fr: Repioche-t-on quand un effet nous fait perdre une carte ?
      en: Do I draw a new card when an effect costs me one?
    no:
      fr: Il n’y a aucune compensation ; pour piocher, il faut attendre son tour.
      en: There is no compensation; to draw, you must wait for your turn.
  whose-seat:
    rule: target
    question:
      fr: Une zone se compte-t-elle depuis la place de celui qui pose ?
      en: Is a zone counted from the seat of whoever lays the card?
    yes:
      fr: Gauche et droite sont celles du joueur qui pose, quel que soit le sens de la carte sur la table.
      en: Left and right are those of the player who lays it, whichever way the card lies on the table.

  # Zones
  second-neighbour:
    rule: zone-neighbours
    source: game
    needs: [standard-neighbours]
    question:
      fr: Un joueur assis à deux places de moi est-il dans la zone {neighbours} ?
      en: Is a player two seats away in the {neighbours} zone?
    no:
      fr: Elle ne compte que les deux joueurs assis juste à côté de vous, même s’ils n’ont aucune carte.
      en: It holds only the two players right beside you, even if they have no cards.
  distant-at-three:
    rule: zone-distant
    source: game
    needs: [standard-distant]
    question:
      fr: À 3 joueurs, la zone {distant} vise-t-elle quelqu’un ?
      en: With 3 players, does the {distant} zone reach anyone?
    no:
      fr: À 3, les deux autres sont vos voisins, et la zone est vide.
      en: With 3, both the others are your neighbours, and the zone is empty.
  across-is-aside:
    rule: zone-left
    needs: [standard-left, standard-right]
    question:
      fr: Le joueur pile en face est-il dans la zone {left} ou {right} ?
      en: Is the player straight across in the {left} or the {right} zone?
    no:
      fr: À 4 ou à 6, le joueur exactement en face n’est ni à gauche ni à droite.
      en: With 4 or 6 players, the one straight across is neither left nor right.
  odd-opposite:
    rule: zone-opposite
    needs: [standard-opposite]
    question:
      fr: À 3 ou à 5 joueurs, a-t-on un vis-à-vis ?
      en: With 3 or 5 players, does anyone face me?
    yes:
      fr: Les deux joueurs d’en face comptent tous les deux ; à 3, la zone {opposite} couvre donc toute la table.
      en: Both players across the table count; so with 3, the {opposite} zone covers the whole table.

  # At the table
  take-back:
    rule: mistakes
    question:
      fr: Puis-je reprendre mon coup ?
      en: May I take back my move?
    yes:
      fr: Un coup se reprend tant qu’aucune carte cachée n’a été vue et que le joueur suivant n’a pas joué.
      en: A move may be taken back until a hidden card has been seen or the next player has acted.
  take-back-late:
    rule: mistakes
    question:
      fr: Puis-je reprendre mon coup après avoir vu la carte piochée, ou quand le suivant a joué ?
      en: May I take back my move after seeing the card drawn, or once the next player has acted?
    no:
      fr: Dès qu’une carte cachée a été vue ou que le joueur suivant a joué, le coup est définitif.
      en: Once a hidden card has been seen or the next player has acted, the move stands.
  forgotten-effect:
    rule: mistakes
    question:
      fr: Un effet oublié est-il perdu ?
      en: Is a forgotten effect lost?
    yes:
      fr: Il est perdu dès que le joueur suivant a joué ; jusque-là, on peut encore l’appliquer.
      en: It is lost once the next player has acted; until then, it can still be applied.
  card-seen:
    rule: mistakes
    question:
      fr: Remplace-t-on une carte vue par accident ?
      en: Is a card that was seen by accident replaced?
    no:
      fr: Elle reste où elle était, et la partie continue sans pénalité.
      en: It stays where it was, and play goes on with no penalty.
  out-of-turn:
    rule: mistakes
    question:
      fr: Un coup joué hors de son tour compte-t-il ?
      en: Does a move made out of turn count?
    no:
      fr: Il est repris, sans pénalité ; une carte piochée ainsi est remélangée dans la pioche.
      en: It is taken back, with no penalty; a card drawn that way is shuffled into the draw pile.
  card-askew:
    rule: mistakes
    needs: [sides]
    question:
      fr: Une carte est posée de travers. Son propriétaire décide-t-il de son sens ?
      en: A card lies askew. Does its owner say which way it goes?
    yes:
      fr: Il dit si elle est en rôle ou en zone, et on la redresse ainsi.
      en: They say whether it is a role or a zone, and it is straightened that way.
  wrong-deal:
    rule: mistakes
    question:
      fr: Redistribue-t-on après une fausse donne ?
      en: Do we deal again after a wrong deal?
    yes:
      fr: On redistribue si personne n’a encore joué ; ensuite, la partie continue.
      en: Deal again if nobody has moved yet; after that, the game goes on.
  extra-in-hand:
    rule: mistakes
    question:
      fr: J’ai une carte de trop en main. Puis-je choisir celle que je rends ?
      en: I hold one card too many. May I choose which one goes?
    no:
      fr: La carte en trop est tirée au hasard dans votre main et va dans la pioche, puis la partie continue.
      en: The extra card is picked at random from your hand and goes into the draw pile, and play goes on.
  extra-in-district:
    rule: mistakes
    question:
      fr: On découvre quatre cartes dans un quartier. Que faire ?
      en: We find four cards in a district. What now?
    answer:
      fr: La dernière posée retourne dans la main de son propriétaire, et la partie continue.
      en: The newest goes back to its owner’s hand, and play goes on.
  late-discovery:
    rule: mistakes
    question:
      fr: Revient-on en arrière pour une erreur découverte plus tard ?
      en: Do we rewind for a mistake that is found later?
    no:
      fr: Les coups joués depuis restent acquis, et la partie continue sans pénalité.
      en: The moves made since then stand, and play goes on with no penalty.
  bluff:
    rule: table-talk
    question:
      fr: Peut-on bluffer, se conseiller ou s’allier ?
      en: May we bluff, give advice or team up?
    yes:
      fr: Dites ce que vous voulez, vrai ou faux, tant que vous ne montrez, ne donnez ni n’échangez de carte.
      en: Say what you like, true or false, as long as you do not show, give or trade cards.
  show-cards:
    rule: table-talk
    question:
      fr: Puis-je montrer ma main à un autre joueur ?
      en: May I show my hand to another player?
    no:
      fr: Vous pouvez dire ce que vous avez, mais pas le montrer.
      en: You may say what you hold, but not show it.
  trade-cards:
    rule: table-talk
    question:
      fr: Peut-on se donner ou s’échanger des cartes, si l’on est d’accord ?
      en: May we give or trade cards if we both agree?
    no:
      fr: Une carte ne passe d’un joueur à l’autre que par un effet.
      en: A card goes from one player to another only by an effect.
  player-leaves:
    rule: leaving
    question:
      fr: La partie continue-t-elle si un joueur s’en va ?
      en: Does the game go on if a player leaves?
    yes:
      fr: S’il reste au moins trois joueurs, sa main et son quartier vont à la défausse, et les zones se comptent sans lui.
      en: If at least three remain, their hand and district go to the discard pile, and zones are counted without them.
  join-late:
    rule: leaving
    question:
      fr: Peut-on rejoindre une partie commencée ?
      en: May someone join a game under way?
    no:
      fr: Les nouveaux venus attendent la partie suivante.
      en: Newcomers wait for the next game.
  points:
    rule: scoring
    question:
      fr: Compte-t-on des points ?
      en: Do we score points?
    no:
      fr: Sur une soirée, on compte seulement les parties gagnées.
      en: Over an evening, count only the games that each player wins.
  tie:
    rule: scoring
    question:
      fr: Peut-il y avoir match nul ?
      en: Can a game end in a tie?
    no:
      fr: On joue, sans limite de tours, jusqu’à ce qu’un joueur gagne.
      en: Play goes on, for any number of turns, until one player wins.
  who-deals:
    rule: scoring
    question:
      fr: N’importe qui peut-il mélanger et distribuer ?
      en: May anyone shuffle and deal?
    yes:
      fr: Il n’y a pas de donneur attitré.
      en: There is no appointed dealer.

roles:
  # Any role
  alone:
    rule: couple
    source: game
    needs: [zoned]
    question:
      fr: Le {role} agit-il tout seul, sans zone ?
      en: Does the {role} act alone, with no zone?
    no:
      fr: Le {role} n’agit qu’en couple avec la zone d’une autre carte de votre quartier.
      en: The {role} acts only in a couple with the zone of another card in your district.
  at-once:
    rule: zoneless
    source: game
    needs: [zoneless]
    question:
      fr: Le {role} agit-il tout seul, sans zone ?
      en: Does the {role} act alone, with no zone?
    yes:
      - when: [sides]
        fr: Le {role} agit dès que vous le posez en rôle, même dans un quartier vide.
        en: The {role} acts as soon as you lay it as a role, even in an empty district.
      - fr: Le {role} agit dès que vous le posez, même dans un quartier vide.
        en: The {role} acts as soon as you lay it, even in an empty district.
  again:
    rule: zoneless
    needs: [zoneless]
    question:
      fr: Le {role} agit-il de nouveau avec une zone ?
      en: Does the {role} act again with a zone?
    no:
      fr: Le {role} agit une seule fois, à sa pose, quelles que soient les zones posées avant ou après.
      en: The {role} acts just once, as it is laid, whatever zones are laid before or after.
  as-zone:
    rule: zoneless
    needs: [zoneless, sides]
    question:
      fr: Le {role} agit-il si je pose sa carte en zone ?
      en: Does the {role} act if I lay its card as a zone?
    no:
      fr: Posée en zone, la carte n’est qu’une zone ; le {role} n’agit que posé en rôle.
      en: Laid as a zone, the card is only a zone; the {role} acts only when laid as a role.
  room:
    needs: [needs-room]
    question:
      fr: Le {role} demande-t-il de la place en main ?
      en: Does the {role} need room in my hand?
    yes:
      fr: La carte que vous venez de poser libère une place ; mais s’il vous en reste {hand} en main au moment de l’effet, il est perdu.
      en: The card that you have just laid frees a place; but if you hold {hand} when the effect comes, it is lost.

  # From a district
  from-hand:
    source: game
    needs: [take-district]
    question:
      fr: Le {role} peut-il prendre une carte dans une main ?
      en: Can the {role} take a card from a hand?
    no:
      fr: Le {role} ne touche qu’aux cartes posées dans un quartier de la zone, quoi que leur propriétaire ait en main.
      en: The {role} touches only cards laid in a district of the zone, whatever their owner holds.
  choice:
    needs: [take-district]
    question:
      fr: Avec le {role}, est-ce moi qui choisis la carte ?
      en: With the {role}, do I choose the card?
    yes:
      - when: [to-owner]
        fr: Vous choisissez une carte posée dans la zone, chez un joueur qui a de la place en main.
        en: You choose a card laid in the zone, from a player whose hand has room.
      - when: [sides]
        fr: Vous choisissez, et non la victime, n’importe quelle carte d’un quartier de la zone, posée en rôle ou en zone.
        en: You, not the victim, choose any card from a district of the zone, laid as a role or as a zone.
      - fr: Vous choisissez, et non la victime, n’importe quelle carte d’un quartier de la zone.
        en: You, not the victim, choose any card from a district of the zone.
  one-card:
    source: game
    needs: [take-district]
    question:
      fr: Le {role} touche-t-il plusieurs cartes, ou toute la zone ?
      en: Does the {role} hit several cards, or the whole zone?
    no:
      fr: Chaque effet du {role} retire une seule carte, à un seul joueur de la zone.
      en: Each effect of the {role} removes one card, from one player of the zone.
  destination:
    source: game
    needs: [take-district]
    question:
      - when: [to-hand]
        fr: La carte prise par le {role} va-t-elle dans mon quartier ?
        en: Does the card that the {role} takes go into my district?
      - fr: Puis-je garder la carte que retire le {role} ?
        en: May I keep the card that the {role} removes?
    no:
      - when: [to-hand]
        fr: Elle va dans votre main, sans rien donner en échange ; la poser prendra un autre tour.
        en: It goes into your hand, and you give nothing back; laying it takes another turn.
      - when: [to-discard]
        fr: Elle va à la défausse, face visible ; l’effet marche donc même la main pleine.
        en: It goes face up on the discard pile; so the effect works even with a full hand.
      - when: [to-pile]
        fr: Elle va dans la pioche, que l’on mélange.
        en: It goes into the draw pile, which is shuffled.
      - when: [to-owner]
        fr: Elle retourne dans la main de son propriétaire, qui doit avoir de la place.
        en: It goes back to its owner’s hand, which must have room.
  self:
    needs: [take-district]
    question:
      fr: Le {role} peut-il viser mon propre quartier ?
      en: Can the {role} aim at my own district?
    yes:
      fr: Si vous êtes dans la zone, et seulement alors, il peut viser vos cartes, même celle que vous venez de poser.
      en: If you are in the zone, and only then, it can aim at your cards, even the one you have just laid.
  forced:
    needs: [take-district]
    question:
      fr: Le {role} doit-il me viser si seules mes cartes sont à sa portée ?
      en: Must the {role} aim at me if only my cards are in reach?
    yes:
      when: [mandatory]
      fr: "Un effet qui peut s’appliquer est obligatoire : vous y perdez une carte de votre quartier."
      en: "An effect that can be applied must be: you lose a card from your own district."
    no:
      fr: Avec votre règle maison, vous pouvez renoncer à l’effet.
      en: With your house rule, you may skip the effect.
  bare-zone:
    needs: [take-district]
    question:
      fr: Le {role} fait-il quelque chose si personne n’a de carte posée dans la zone ?
      en: Does the {role} do anything if nobody in the zone has a card laid?
    no:
      fr: "L’effet est perdu : il ne se reporte ni sur une main, ni sur un autre joueur, ni à plus tard."
      en: "The effect is lost: it does not move on to a hand, to another player or to a later turn."

  # From every hand of the zone
  who-pays:
    source: game
    needs: [take-hands]
    question:
      fr: Le {role} fait-il payer tous les joueurs de la zone ?
      en: Does the {role} make everyone in the zone pay?
    yes:
      fr: Chaque joueur de la zone, et non un seul, met une carte de sa main dans la pioche.
      en: Every player in the zone, not just one, puts a card from their hand into the draw pile.
  pay-too:
    needs: [take-hands]
    question:
      fr: Dois-je payer mon propre {role} ?
      en: Must I pay my own {role}?
    yes:
      fr: Si vous êtes dans la zone, et seulement alors, vous payez une carte de votre main comme les autres.
      en: If you are in the zone, and only then, you pay a card from your hand like the others.
  payer-chooses:
    needs: [take-hands]
    question:
      fr: Chacun choisit-il la carte qu’il paie au {role} ?
      en: Does each player choose the card they pay to the {role}?
    yes:
      fr: Chacun choisit une carte de sa main, même sa dernière, et la paie face cachée, sans la montrer.
      en: Each chooses a card from their hand, even their last, and pays it face down, without showing it.
  pay-from-district:
    needs: [take-hands]
    question:
      fr: Paie-t-on le {role} avec une carte posée, si l’on a la main vide ?
      en: Do I pay the {role} with a laid card if my hand is empty?
    no:
      fr: On ne paie qu’avec sa main ; une main vide ne paie rien, et les quartiers ne sont jamais touchés.
      en: You pay only from your hand; an empty hand pays nothing, and districts are never touched.
  payment:
    source: game
    needs: [take-hands]
    question:
      fr: Les cartes payées au {role} vont-elles à la défausse, ou à celui qui le joue ?
      en: Do the cards paid to the {role} go to the discard pile, or to its player?
    no:
      fr: Elles vont dans la pioche, que l’on mélange aussitôt ; n’importe qui peut donc les repiocher.
      en: They go into the draw pile, which is shuffled at once; so anyone may draw them again.
  one-draw:
    source: game
    needs: [take-hands, then-draw]
    question:
      fr: Avec le {role}, pioche-t-on autant de cartes qu’il y a de payeurs ?
      en: With the {role}, do I draw a card for each payer?
    no:
      fr: Après le mélange, vous seul piochez, une seule carte, s’il vous reste de la place en main.
      en: After the shuffle you alone draw, just one card, if your hand has room.
  unpaid:
    needs: [take-hands, then-draw]
    question:
      fr: Avec le {role}, pioche-t-on même si personne n’a payé ?
      en: With the {role}, do I draw even if nobody paid?
    yes:
      fr: Même si la zone ou ses mains sont vides, vous piochez, s’il y a une carte à prendre et de la place en main.
      en: Even if the zone or its hands are empty you draw, if there is a card to take and room in your hand.
  pay-anyway:
    needs: [take-hands, then-draw]
    question:
      fr: Paie-t-on le {role} même si son joueur a la main pleine ?
      en: Is the {role} paid even if its player’s hand is full?
    yes:
      fr: La zone paie quand même ; il ne pioche simplement pas, s’il a encore {hand} cartes en main.
      en: The zone pays all the same; its player just does not draw, if they still hold {hand} cards.

  # From one hand
  blind:
    needs: [take-hand]
    question:
      fr: Avec le {role}, puis-je regarder la main visée pour choisir ?
      en: With the {role}, may I look at the target’s hand and choose?
    no:
      fr: Vous tirez une carte au hasard, sans la montrer aux autres ; son propriétaire ne choisit pas non plus.
      en: You take one card blind, and do not show it to the others; its owner does not choose either.
  laid-cards:
    source: game
    needs: [take-hand]
    question:
      fr: Le {role} peut-il toucher aux cartes posées, ou à plusieurs joueurs ?
      en: Can the {role} touch laid cards, or several players?
    no:
      fr: Le {role} prend une seule carte, dans la main d’un seul joueur de la zone.
      en: The {role} takes just one card, from the hand of just one player in the zone.
  target:
    needs: [take-hand]
    question:
      fr: Le {role} peut-il viser une main vide, ou moi-même ?
      en: Can the {role} aim at an empty hand, or at me?
    no:
      fr: Il faut un autre joueur de la zone, avec au moins une carte en main ; sinon, l’effet est perdu.
      en: It takes another player of the zone, holding at least one card; otherwise the effect is lost.
  same-card:
    source: game
    needs: [give-back]
    question:
      fr: Avec le {role}, puis-je rendre la carte que je viens de prendre ?
      en: With the {role}, may I give back the card I have just taken?
    yes:
      fr: Vous la regardez, puis vous rendez la carte de votre choix, celle-là ou une autre de votre main.
      en: You look at it, then give back the card of your choice, that one or another from your hand.
  must-give:
    source: game
    needs: [give-back]
    question:
      fr: Avec le {role}, suis-je obligé de rendre une carte ?
      en: With the {role}, must I give a card back?
    yes:
      fr: Vous prenez d’abord une carte, puis vous en rendez toujours une, au même joueur.
      en: You take a card first, then always give one back, to the same player.
  any-hand:
    needs: [give-back]
    question:
      fr: Le {role} marche-t-il si ma main est vide, ou pleine ?
      en: Does the {role} work if my hand is empty, or full?
    yes:
      fr: L’échange ne change la taille d’aucune main ; la main vide, vous rendez la carte que vous avez prise.
      en: The swap changes the size of no hand; with an empty hand, you give back the card you took.

  # From the discard pile
  any-card:
    needs: [take-discard]
    question:
      fr: Le {role} peut-il prendre n’importe quelle carte de la défausse ?
      en: Can the {role} take any card of the discard pile?
    yes:
      fr: Vous choisissez une seule carte dans toute la défausse, pas forcément celle du dessus, même une des vôtres.
      en: You choose one card from the whole discard pile, not just the top one, even one that was yours.
  shown:
    needs: [take-discard, to-hand]
    question:
      fr: Dois-je montrer la carte que prend le {role} ?
      en: Must I show the card that the {role} takes?
    yes:
      fr: Tout le monde voit laquelle vous prenez ; elle va dans votre main, pas dans votre quartier.
      en: Everyone sees which one you take; it goes into your hand, not your district.
  elsewhere:
    source: game
    needs: [take-discard, no-draw]
    question:
      fr: Le {role} peut-il fouiller la pioche, une main ou un quartier ?
      en: Can the {role} search the draw pile, a hand or a district?
    no:
      fr: Le {role} ne prend que dans la défausse ; si elle est vide, l’effet est perdu.
      en: The {role} takes only from the discard pile; if that is empty, the effect is lost.

  # From the draw pile
  keep-both:
    source: game
    needs: [among-two]
    question:
      fr: Avec le {role}, puis-je garder les deux cartes, ou en remettre une sur la pioche ?
      en: With the {role}, may I keep both cards, or put one back on the draw pile?
    no:
      fr: Des deux cartes piochées, celle de votre choix va dans votre main, et l’autre à la défausse.
      en: Of the two cards drawn, the one you choose goes into your hand, and the other to the discard pile.
  old-card:
    source: game
    needs: [among-two]
    question:
      fr: Avec le {role}, puis-je défausser plutôt une carte que j’avais déjà ?
      en: With the {role}, may I discard a card I already held instead?
    no:
      fr: Vous gardez l’une des deux cartes piochées, et défaussez l’autre.
      en: You keep one of the two cards drawn, and discard the other.
  secret:
    needs: [among-two]
    question:
      fr: Dois-je montrer la carte que je garde avec le {role} ?
      en: Must I show the card that I keep with the {role}?
    no:
      fr: La carte gardée reste secrète ; seule l’autre se voit, face visible sur la défausse.
      en: The card you keep stays secret; only the other is seen, face up on the discard pile.
  short-pile:
    needs: [among-two]
    question:
      fr: Le {role} marche-t-il s’il reste moins de deux cartes dans la pioche ?
      en: Does the {role} work with fewer than two cards in the draw pile?
    yes:
      fr: Mélangez la défausse dès que la pioche est vide ; s’il n’y a qu’une carte en tout, gardez-la, et s’il n’y en a aucune, l’effet est perdu.
      en: Reshuffle the discards when the draw pile runs out; if there is only one card in all, keep it, and if there is none, the effect is lost.

zones:
  reach:
    question:
      fr: Qui la zone {zone} vise-t-elle ?
      en: Whom does the {zone} zone reach?
    answer:
      fr: "{reach}"
      en: "{reach}"
  includes-you:
    question:
      fr: Suis-je moi-même dans ma zone {zone} ?
      en: Am I in my own {zone} zone?
    yes:
      when: [always-you]
      fr: La zone {zone} comprend celui qui la pose, et ses propres effets peuvent le toucher.
      en: The {zone} zone includes whoever lays it, and their own effects can hit them.
    no:
      when: [never-you]
      fr: La zone {zone} ne comprend jamais celui qui la pose.
      en: The {zone} zone never includes whoever lays it.

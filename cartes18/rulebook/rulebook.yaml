# The rulebook. Refusals, `rules`, `ask`, the tracker, the printed sheet and the docs all read it.
# After a change, run scripts/rules_pages.py; after one to a title or an id, scripts/search_index.py.
#
#   rule        what the game's published rules say
#   ruling      our decision where they are silent, short enough for the printed sheet
#   details     the rest of that decision, which the sheet leaves out
#   example     a case at the table
#   house_rule  the house rule that changes the article
#
# wording.py says how to write a text, its variants and its names; conditions.py lists their `when`.
# Roles and zones take their titles from the deck in use, and zones their seats.

topics:
  setup: {fr: Mise en place et victoire, en: Set-up and winning}
  turn: {fr: Le tour de jeu, en: A turn}
  effects: {fr: Les effets, en: Effects}
  roles: {fr: Les rôles, en: Roles}
  zones: {fr: Les zones, en: Zones}
  table: {fr: Autour de la table, en: At the table}

# For a role that the deck adds or changes. Its rule is the text of its card.
own-role:
  ruling:
    - when: [manual]
      fr: Les joueurs font eux-mêmes ce que dit la carte.
      en: The players do what the card says, by themselves.
    - when: [needs-room]
      fr: Il vous faut de la place en main.
      en: Your hand must have room.
    - when: [to-owner]
      fr: Le joueur visé doit avoir de la place en main.
      en: The target’s hand must have room.
  details:
    - when: [zoneless]
      fr: Ce rôle n’a pas besoin de zone.
      en: This role needs no zone.
    - fr: Ce rôle agit en couple avec une zone.
      en: This role acts in a couple with a zone.

articles:
  - id: players
    topic: setup
    title: {fr: Les joueurs, en: The players}
    rule:
      fr: Le jeu se joue de 3 à {most} joueurs.
      en: The game is for 3 to {most} players.
    ruling:
      fr: On s’assoit en cercle, et chacun garde sa place pendant la partie.
      en: Sit in a circle, and keep your seats until the game ends.

  - id: deck
    topic: setup
    title: {fr: Les cartes, en: The cards}
    rule:
      - when: [usual-colours]
        fr: "Chacune des 18 cartes porte une couleur, un rôle et une zone : 4 sont {yellow:jaunes}, 4 {green:vertes}, 4 {blue:bleues}, 4 {red:rouges} et 2 {wild:quadricolores}."
        en: "Each of the 18 cards bears a colour, a role and a zone: 4 are {yellow:yellow}, 4 {green:green}, 4 {blue:blue}, 4 {red:red} and 2 {wild:wild}."
      - fr: Chacune des {size} cartes porte une couleur, un rôle et une zone.
        en: Each of the {size} cards bears a colour, a role and a zone.
    ruling:
      - when: [standard-cards]
        fr: Le rôle et la zone de chaque carte sont notre reconstitution.
        en: The role and the zone on each card are our reconstruction.
      - fr: Ce jeu a sa propre liste de cartes.
        en: This game has a card list of its own.
    details:
      - when: [standard-cards]
        fr: Chaque rôle et chaque zone figurent sur trois cartes. Aucune paire rôle–zone ne revient, et aucune couleur n’a deux fois le même rôle ou la même zone.
        en: Each role and each zone appears on three cards. No role–zone pair comes twice, and no colour has the same role or zone twice.

  - id: deal
    topic: setup
    house_rule: deal
    title: {fr: La distribution, en: The deal}
    rule:
      fr: Chacun commence avec {deal} {deal:carte|cartes} en main.
      en: Each player starts with a hand of {deal} {deal:card|cards}.
    ruling:
      fr: Le reste, face cachée, forme la pioche.
      en: The other cards, face down, make the draw pile.
    details:
      - when: [other-deal]
        fr: "C’est votre règle maison : la règle publiée dit 2 cartes."
        en: "That is your house rule: the published rules say 2 cards."

  - id: first-player
    topic: setup
    title: {fr: Qui commence, en: Who starts}
    rule:
      fr: Qui a gagné la partie précédente commence ; sinon, choisissez comme vous voulez.
      en: Whoever won the last game starts; failing that, choose any way you like.

  - id: visibility
    topic: setup
    title: {fr: Cartes cachées et cartes visibles, en: Hidden and open cards}
    ruling:
      fr: Les mains et la pioche sont secrètes, mais pas leur nombre de cartes. Les quartiers et la défausse sont face visible.
      en: Hands and the draw pile are secret, but not their sizes. Districts and the discard pile lie face up.
    details:
      fr: Chacun peut les consulter.
      en: Anyone may look through them.

  - id: win
    topic: setup
    house_rule: win
    title: {fr: Gagner, en: Winning}
    rule:
      fr: Pour gagner, réunissez 3 cartes de la même couleur dans votre quartier.
      en: To win, get 3 cards of the same colour into your district.
    ruling:
      fr: Les cartes en main ne comptent jamais. La victoire met fin à la partie.
      en: Cards in your hand never count. A win ends the game.
    details:
      - when: [after_effects]
        fr: Mais on ne gagne qu’après les effets de la troisième carte, si les trois cartes sont encore là.
        en: But you win only after the third card’s effects, if the three cards are still there.
    example:
      fr: "Ana a deux cartes {green:vertes} dans son quartier et une troisième en main : elle n’a pas encore gagné, il lui reste à la poser."
      en: "Ana has two {green:green} cards in her district and a third in her hand: she has not won yet, and still has to play it."

  - id: wild
    topic: setup
    title:
      - when: [standard-wild]
        fr: Les quadricolores (jokers)
        en: Wild cards
      - fr: Les cartes {wild}
        en: "{wild} cards"
    rule:
      fr: Une carte {wild:quadricolore} remplace n’importe quelle couleur.
      en: "{wild:A wild} card counts as any colour."
    ruling:
      fr: On n’annonce jamais sa couleur. Deux cartes {wild:quadricolores} gagnent avec n’importe quelle troisième carte.
      en: You never name its colour. Two {wild:wild} cards win with any third card.
    details:
      fr: Une carte {wild:quadricolore} se vole et se défausse comme toute autre carte.
      en: "{wild:A wild} card can be stolen or discarded like any other."
    example:
      fr: Deux cartes {red:rouges} et une carte {wild:quadricolore} gagnent. Une carte {red:rouge}, une {blue:bleue} et une {wild:quadricolore} ne suffisent pas.
      en: Two {red:red} cards and {wild:a wild} one win. One {red:red} card, one {blue:blue} and one {wild:wild} are not enough.

  - id: win-timing
    topic: setup
    house_rule: win
    title: {fr: Le moment de la victoire, en: When a win counts}
    ruling:
      - when: [at_once]
        fr: "La victoire est immédiate : les effets de la carte gagnante n’ont pas lieu."
        en: "You win at once: the winning card’s effects do not happen."
      - when: [after_effects]
        fr: Les effets de la carte gagnante ont lieu d’abord ; vous gagnez s’il vous reste vos trois cartes.
        en: The winning card’s effects happen first; you win if you still have your three cards.
    example:
      - when: [at_once]
        fr: La troisième carte {blue:bleue} de Bob déclencherait un {renovator}. Peu importe, Bob a gagné.
        en: Bob’s third {blue:blue} card would set off {renovator:a Renovator}. No matter, Bob has won.
      - when: [mandatory]
        fr: La troisième carte {blue:bleue} de Bob déclenche un {renovator} qui ne peut atteindre que son propre quartier. Il y perd une carte, et la partie continue.
        en: Bob’s third {blue:blue} card sets off {renovator:a Renovator} that can reach only his own district. He loses a card from it, and the game goes on.
      - fr: La troisième carte {blue:bleue} de Bob déclenche un {renovator}. Il l’applique à un autre joueur ou y renonce, puis il gagne.
        en: Bob’s third {blue:blue} card sets off {renovator:a Renovator}. He uses it on another player or skips it, and then he wins.

  - id: turn
    topic: turn
    title: {fr: Une action par tour, en: One action a turn}
    rule:
      fr: "Faites une seule action : piocher, poser ou défausser. C’est ensuite au joueur à votre gauche."
      en: "Take a single action: draw, play or discard. The player on your left goes next."
    ruling:
      fr: Les effets font partie de la pose qui les déclenche.
      en: Effects are part of the play that sets them off.
    example:
      fr: Chloé pioche la carte qu’il lui fallait. Elle ne pourra la poser qu’à son prochain tour.
      en: Chloé draws the very card she needs. She cannot play it until her next turn.

  - id: draw
    topic: turn
    title: {fr: Piocher, en: Drawing}
    rule:
      fr: Prenez en main une carte de la pioche.
      en: Add one card from the draw pile to your hand.

  - id: reshuffle
    topic: turn
    title: {fr: Refaire la pioche, en: Reshuffling}
    rule:
      fr: Si la pioche est vide, mélangez d’abord la défausse pour la refaire.
      en: If the draw pile is empty, first make a new one by shuffling the discard pile.
    ruling:
      - fr: Seulement au moment où il faut piocher, y compris pour le {collector} et le {seer}.
        en: Only when a card has to be drawn, for the {collector} and the {seer} too.
      - fr: Seulement au moment où il faut piocher, y compris pour un effet.
        en: Only when a card has to be drawn, for an effect too.
    example:
      fr: Ana prend la dernière carte de la pioche. La défausse reste en place jusqu’à ce que quelqu’un ait à piocher.
      en: Ana takes the last card of the draw pile. The discard pile stays where it is until someone has to draw.

  - id: empty-piles
    topic: turn
    title: {fr: Plus rien à piocher, en: Nothing left to draw}
    ruling:
      fr: "Si la pioche et la défausse sont vides, on ne peut pas piocher : faites une autre action."
      en: "When both piles are empty you cannot draw: take a different action."

  - id: play
    topic: turn
    title: {fr: Poser, en: Playing a card}
    rule:
      fr: Posez une carte de votre main dans votre quartier, et appliquez les effets s’il y en a.
      en: Lay one card from your hand in your district, and apply the effects, if any.
    ruling:
      fr: Toute couleur peut se poser, quelles que soient celles déjà là.
      en: You may lay any colour, whatever is already there.

  - id: discard
    topic: turn
    title: {fr: Défausser, en: Discarding}
    rule:
      fr: Mettez à la défausse une carte de votre propre quartier.
      en: Put a card from your own district on the discard pile.
    ruling:
      fr: On ne défausse pas depuis sa main. Défausser ne déclenche aucun effet.
      en: You cannot discard from your hand. A discard sets off no effect.
    example:
      fr: Pour se débarrasser d’une carte de sa main, Bob la pose, puis la défausse à un autre tour.
      en: To get rid of a card in his hand, Bob plays it, then discards it on a later turn.

  - id: pass
    topic: turn
    title: {fr: Passer, en: Passing}
    ruling:
      fr: On ne passe que si aucune des trois actions n’est possible.
      en: You may pass only if you can take none of the three actions.
    example:
      fr: Chloé n’a aucune carte, ni en main ni dans son quartier, et il n’y a plus rien à piocher. Elle passe.
      en: Chloé has no card in her hand or her district, and there is nothing left to draw. She passes.

  - id: hand-limit
    topic: turn
    house_rule: hand
    title:
      - when: [standard-hand]
        fr: Trois cartes en main
        en: Three cards in hand
      - fr: "{hand} cartes en main"
        en: "{hand} cards in hand"
    rule:
      fr: Une main ne compte jamais plus de {hand} cartes.
      en: You may hold no more than {hand} cards.
    ruling:
      - fr: À {hand} cartes, vous ne pouvez ni piocher ni en recevoir une par un effet. L’échange du {conjurer} reste permis.
        en: With {hand} you can neither draw nor gain a card from an effect. The {conjurer} may still swap.
      - fr: À {hand} cartes, vous ne pouvez ni piocher ni en recevoir une par un effet.
        en: With {hand} you can neither draw nor gain a card from an effect.
    details:
      - when: [other-hand]
        fr: "C’est votre règle maison : la règle publiée dit 3 cartes."
        en: "That is your house rule: the published rules say 3 cards."

  - id: district-limit
    topic: turn
    title: {fr: Trois cartes par quartier, en: Three cards in a district}
    rule:
      fr: Un quartier ne compte jamais plus de 3 cartes.
      en: A district may have no more than 3 cards.
    ruling:
      fr: "À 3 cartes, vous ne pouvez ni en poser ni en remplacer une : défaussez d’abord, ce qui prend un tour."
      en: "With 3 you can neither play a card nor replace one: discard first, which takes a turn."
    example:
      fr: Ana a deux cartes {yellow:jaunes} et une {red:rouge} devant elle. Elle défausse la carte {red:rouge}, et ne posera sa troisième carte {yellow:jaune} qu’au tour suivant.
      en: Ana has two {yellow:yellow} cards and {red:a red} one in front of her. She discards the {red:red} one, and can play her third {yellow:yellow} card only on her next turn.

  - id: couple
    topic: effects
    house_rule: couples
    title: {fr: Le couple rôle–zone, en: The role–zone couple}
    rule:
      fr: Un rôle fait effet quand vous posez dans votre quartier la deuxième carte d’un couple rôle–zone.
      en: A role takes effect when the second card of a role–zone couple is laid in your district.
    ruling:
      fr: Chaque couple n’agit qu’une fois, à ce moment-là.
      en: Each couple acts just once, at that moment.
    details:
      fr: "Une nouvelle carte peut former un nouveau couple avec une carte qui a déjà servi. Une carte ne forme jamais un couple avec elle-même. Les effets sont fixés dès la pose : ils demeurent même si l’un d’eux retire une carte du couple."
      en: "A new card can make a new couple with one that has been used. A card never makes a couple with itself. The effects are settled as the card is laid: they stand even if one of them takes away a card of the couple."
    example:
      - when: [sides]
        fr: Ana a déjà une carte posée en rôle {thief:Voleur}. Elle en pose une en zone {left}, et vole aussitôt un joueur de cette zone.
        en: Ana has {thief:a Thief} laid as a role. She lays a card as the {left} zone, and at once robs a player in that zone.
      - when: [forward, crossed]
        fr: Ana a un {thief} dans son quartier. Elle pose une carte de zone {left}, et son {thief} vise cette zone.
        en: Ana has {thief:a Thief} in her district. She lays a card whose zone is {left}, and her {thief} aims at that zone.
      - when: [backward]
        fr: Ana a une carte de zone {left} dans son quartier. Elle pose un {thief}, qui vise cette zone.
        en: Ana has a card whose zone is {left} in her district. She lays {thief:a Thief}, which aims at that zone.

  - id: sides
    topic: effects
    house_rule: couples
    title: {fr: Ce qui forme un couple, en: What makes a couple}
    ruling:
      - when: [sides]
        fr: Une carte se pose en rôle ou en zone, ce côté vers le centre de la table, et reste ainsi. Elle forme un couple avec chaque carte de l’autre sorte déjà dans votre quartier.
        en: Lay a card as a role or as a zone, that end towards the middle of the table, and leave it so. It makes a couple with each card of the other kind already in your district.
      - when: [forward]
        fr: Les cartes n’ont pas de sens de pose. Le rôle de chaque carte déjà dans votre quartier agit sur la zone de la nouvelle.
        en: Cards have no ends. The role of each card already in your district acts on the new card’s zone.
      - when: [backward]
        fr: Les cartes n’ont pas de sens de pose. Le rôle de la nouvelle carte agit sur la zone de chaque carte déjà dans votre quartier.
        en: Cards have no ends. The new card’s role acts on the zone of each card already in your district.
      - when: [crossed]
        fr: Les cartes n’ont pas de sens de pose. Les rôles déjà dans votre quartier agissent sur la zone de la nouvelle carte, et son rôle sur chacune de leurs zones.
        en: Cards have no ends. The roles already in your district act on the new card’s zone, and its role acts on each of their zones.
    details:
      - needs: [sides, stated-couples]
        fr: Sa couleur compte dans les deux sens, et on ne la retourne pas tant qu’elle est là.
        en: Its colour counts either way, and it is not turned round while it is there.
      - when: [sides]
        fr: "Sa couleur compte dans les deux sens, et on ne la retourne pas tant qu’elle est là. La règle du jeu ne dit pas comment deux cartes forment un couple et ne parle jamais de côtés : les cartes à deux côtés sont notre lecture."
        en: "Its colour counts either way, and it is not turned round while it is there. The game’s rules do not say how two cards make a couple, and never mention ends: two-ended cards are our reading."
      - when: [table-couples]
        fr: "La règle du jeu ne dit pas comment deux cartes forment un couple : ce n’est qu’une lecture possible."
        en: "The game’s rules do not say how two cards make a couple: this is only one reading."
    example:
      - when: [sides]
        fr: Bob a une carte posée en rôle. S’il pose la suivante en rôle aussi, il n’y a pas de couple ; s’il la pose en zone, il y en a un.
        en: Bob has one card laid as a role. If he lays the next as a role too, there is no couple; if he lays it as a zone, there is one.

  - id: two-effects
    topic: effects
    house_rule: couples
    title: {fr: Deux effets à la fois, en: Two effects at once}
    rule:
      fr: Quand une carte complète deux couples, vous choisissez l’ordre des effets.
      en: If one card completes two couples, the order of the effects is up to you.
    ruling:
      fr: Terminez l’un avant de passer au suivant. Deux effets identiques ont lieu tous les deux.
      en: Finish one before you start the next. Two identical effects both happen.
    details:
      - when: [forward]
        fr: Une carte peut ici déclencher jusqu’à trois effets, toujours dans l’ordre de votre choix.
        en: Here one card can set off as many as three effects, still in the order you choose.
      - when: [crossed]
        fr: Une carte peut ici déclencher jusqu’à quatre effets, toujours dans l’ordre de votre choix.
        en: Here one card can set off as many as four effects, still in the order you choose.
    example:
      - when: [sides]
        fr: Chloé a deux rôles posés, {thief:Voleur} et {renovator:Rénovateur}. Elle pose une zone, et choisit lequel des deux agit en premier.
        en: Chloé has {thief:a Thief} and {renovator:a Renovator} laid as roles. She lays a zone, and chooses which of the two acts first.
      - when: [forward, crossed]
        fr: Chloé a un {thief} et un {renovator} dans son quartier. Elle pose une troisième carte, et tous deux agissent sur sa zone, dans l’ordre qu’elle veut.
        en: Chloé has {thief:a Thief} and {renovator:a Renovator} in her district. She lays a third card, and both act on its zone, in the order she likes.
      - when: [backward]
        fr: Chloé a deux cartes dans son quartier. Elle pose un {renovator}, qui agit sur chacune de leurs zones, dans l’ordre qu’elle veut.
        en: Chloé has two cards in her district. She lays {renovator:a Renovator}, which acts on each of their zones, in the order she likes.

  - id: effects-mandatory
    topic: effects
    house_rule: effects
    title: {fr: Renoncer à un effet, en: Skipping an effect}
    ruling:
      - when: [mandatory]
        fr: "Les effets sont obligatoires : un effet qui peut s’appliquer doit l’être."
        en: "Effects are mandatory: if one can be applied, you must apply it."
      - when: [optional]
        fr: "Les effets sont facultatifs : vous pouvez renoncer à chacun d’eux."
        en: "Effects are optional: you may skip any of them."

  - id: no-target
    topic: effects
    title: {fr: Un effet impossible, en: An effect that cannot be applied}
    ruling:
      fr: Un effet qui ne peut pas s’appliquer quand vous le jouez est perdu.
      en: An effect that cannot be applied when you take it is lost.
    details:
      fr: Vous pouvez le jouer exprès en premier. Si aucun des effets en attente ne peut s’appliquer, ils sont tous perdus et le tour se termine.
      en: You may take it first on purpose. If none of the waiting effects can be applied, all of them are lost and the turn is over.
    example:
      fr: Le {thief} de Bob vise une zone où tous les quartiers sont vides. Il ne se passe rien, et Bob ne garde pas l’effet pour plus tard.
      en: Bob’s {thief} aims at a zone where every district is empty. Nothing happens, and Bob cannot save the effect for later.

  - id: target
    topic: effects
    house_rule: effects
    title: {fr: Choisir sa cible, en: Choosing the target}
    rule:
      - when: [standard-roles]
        fr: Un effet vise un seul joueur de la zone ; le {collector} les vise tous.
        en: An effect aims at a single player in the zone; the {collector} aims at them all.
      - fr: Un effet vise un seul joueur de la zone, sauf si sa carte dit autrement.
        en: An effect aims at a single player in the zone, unless its card says otherwise.
    ruling:
      - when: [standard-roles]
        fr: Vous choisissez, parmi ceux sur qui il peut agir. Si vous êtes dans la zone, le {thief} et le {renovator} peuvent vous viser, et le {collector} vous vise.
        en: You choose among those on whom it works. If you are in the zone, the {thief} and the {renovator} may aim at you, and the {collector} does.
      - fr: Vous choisissez, parmi ceux sur qui il peut agir. Si vous êtes dans la zone, un effet peut viser votre quartier, et vous payez quand tous paient.
        en: You choose among those on whom it works. If you are in the zone, an effect may aim at your district, and you pay when all do.
    details:
      - when: [mandatory]
        fr: Si seules vos cartes sont à leur portée, le {thief} et le {renovator} doivent vous viser, car les effets sont obligatoires.
        en: If only your own cards are in reach, the {thief} and the {renovator} must aim at you, since effects are mandatory.
      - when: [optional]
        fr: Si seules vos cartes sont à portée du {thief} ou du {renovator}, vous pouvez renoncer à l’effet, car les effets sont facultatifs.
        en: If only your own cards are in reach of the {thief} or the {renovator}, you may skip the effect, since effects are optional.

  - id: zoneless
    topic: effects
    house_rule: couples
    title: {fr: Les rôles sans zone, en: Roles that need no zone}
    rule:
      - when: [standard-roles]
        fr: Le {snoop} et le {seer} n’ont pas besoin de zone.
        en: The {snoop} and the {seer} work without a zone.
      - fr: Les rôles qui ne visent aucun joueur n’ont pas besoin de zone.
        en: Roles that aim at no player work without a zone.
    ruling:
      - when: [sides]
        fr: Ils agissent une seule fois, quand on les pose en rôle, et non quand une zone est posée plus tard.
        en: They act once, when laid as a role, and not when a zone is laid later.
      - fr: Ils agissent une seule fois, quand on les pose, et non quand une autre carte est posée plus tard.
        en: They act once, when they are laid, and not when another card is laid later.
    example:
      - when: [sides]
        fr: Ana pose une carte en rôle {seer:Voyant} dans un quartier vide, et l’effet a lieu aussitôt. Posée en zone, la même carte ne lui ferait rien piocher.
        en: Ana’s {seer}, laid as a role in an empty district, acts at once. Laid as a zone there, the same card would draw her nothing.
      - fr: Le {seer} d’Ana, posé dans un quartier vide, agit aussitôt.
        en: Ana’s {seer}, laid in an empty district, acts at once.

  - id: collector
    topic: roles
    rule:
      fr: Chaque joueur de la zone met une carte dans la pioche. Mélangez-la, puis piochez une carte.
      en: Each player in the zone puts a card into the draw pile. Shuffle it, then draw one card.
    ruling:
      fr: Chacun paie, face cachée, une carte de sa main qu’il choisit ; une main vide ne paie rien.
      en: Each chooses a card from their hand and pays it face down; an empty hand pays nothing.
    details:
      fr: Vous piochez s’il vous reste de la place en main et une carte à piocher, même si personne n’a payé. L’effet peut s’appliquer dès que quelqu’un paie ou que vous pouvez piocher.
      en: You draw if your hand has room and there is a card to draw, even if nobody paid. The effect can be applied as long as someone pays or you can draw.
    example:
      fr: Le {collector} d’Ana vise Bob et Chloé. Bob paie une carte ; Chloé, la main vide, ne paie rien. Ana mélange la pioche et y prend une seule carte.
      en: Ana’s {collector} reaches Bob and Chloé. Bob pays a card; Chloé, whose hand is empty, pays nothing. Ana shuffles the draw pile and takes just one card.

  - id: conjurer
    topic: roles
    rule:
      fr: Prenez une carte dans la main du joueur visé, puis donnez-lui une des vôtres, la même si vous voulez.
      en: Take a card from the target’s hand, then give them one from yours, the same one if you like.
    ruling:
      fr: Vous la tirez au hasard, chez un autre joueur qui a au moins une carte.
      en: You take it blind, from another player who holds at least one card.
    details:
      fr: Votre propre main peut être vide.
      en: Your own hand may be empty.
    example:
      fr: Bob, la main vide, tire une carte chez Ana. Il la regarde, et doit la lui rendre puisqu’il n’en a pas d’autre.
      en: Bob, with an empty hand, takes a card from Ana. He looks at it, and must give it back since he has no other.

  - id: thief
    topic: roles
    rule:
      fr: Prenez en main une carte du quartier du joueur visé.
      en: Move a card from the target’s district into your hand.
    ruling:
      fr: Vous choisissez la carte. Il vous faut de la place en main.
      en: The choice of card is yours. Your hand must have room.

  - id: renovator
    topic: roles
    rule:
      fr: Envoyez à la défausse une carte du quartier du joueur visé.
      en: Send a card from the target’s district to the discard pile.
    ruling:
      fr: Vous choisissez la carte.
      en: The choice of card is yours.

  - id: snoop
    topic: roles
    rule:
      fr: Prenez une carte dans la défausse.
      en: Take one card out of the discard pile.
    ruling:
      fr: N’importe laquelle, au vu de tous. Elle va dans votre main, où il faut de la place.
      en: Any of them, in full view of the table. It goes into your hand, which must have room.

  - id: seer
    topic: roles
    rule:
      fr: Piochez 2 cartes, gardez-en une en main et défaussez l’autre.
      en: Draw 2 cards, put one in your hand and the other on the discard pile.
    ruling:
      fr: La carte gardée reste secrète. Il vous faut de la place en main.
      en: The card you keep stays secret. Your hand must have room.
    details:
      fr: Refaites la pioche si elle s’épuise, même entre les deux cartes. Si une seule carte peut être piochée, gardez-la.
      en: Reshuffle if the draw pile runs out, even between the two cards. If only one card can be drawn, you keep it.

  - id: zone-neighbours
    topic: zones
    rule:
      fr: Votre voisin de gauche et votre voisin de droite.
      en: The neighbour on your left and the one on your right.

  - id: zone-distant
    topic: zones
    rule:
      fr: Tous les joueurs, sauf vous et vos deux voisins.
      en: All players except you and your two neighbours.

  - id: zone-left
    topic: zones
    rule:
      fr: Les joueurs assis à votre gauche.
      en: The players who sit on your left.
    details: &exactly-opposite
      - when: [standard-seats]
        fr: Un joueur exactement en face de vous n’est ni à gauche ni à droite.
        en: A player straight across from you is neither left nor right.

  - id: zone-right
    topic: zones
    rule:
      fr: Les joueurs assis à votre droite.
      en: The players who sit on your right.
    details: *exactly-opposite

  - id: zone-opposite
    topic: zones
    rule:
      fr: Vous et le joueur d’en face.
      en: Yourself and whoever sits facing you.
    details:
      - when: [standard-seats]
        fr: À 3 ou à 5 joueurs, les deux places de l’autre côté de la table vous font face.
        en: With 3 or 5 players, both seats across the table face you.

  - id: zone-everyone
    topic: zones
    rule:
      fr: Tous les joueurs, vous compris.
      en: Every player, including you.

  - id: mistakes
    topic: table
    title: {fr: Erreurs et oublis, en: Mistakes}
    ruling:
      fr: On peut reprendre un coup tant qu’aucune carte cachée n’a été vue et que le joueur suivant n’a pas joué.
      en: You may take a move back until a hidden card has been seen or the next player has acted.
    details:
      fr: "Un effet oublié est perdu dès que le joueur suivant a joué. Une carte vue par accident reste où elle était. Un coup joué hors de son tour est repris, et une carte piochée ainsi est remélangée dans la pioche. Une carte posée de travers est redressée dans le sens que dit son propriétaire. Une fausse donne se refait si personne n’a encore joué. Une erreur découverte plus tard ne fait pas revenir en arrière : une carte de trop en main, tirée au hasard, va dans la pioche ; une carte de trop dans un quartier, la dernière posée, retourne en main."
      en: "A forgotten effect is lost once the next player has acted. A card seen by accident stays where it was. A move made out of turn is taken back, and a card drawn that way is shuffled into the draw pile. A card laid askew is turned as its owner says. A wrong deal is dealt again if nobody has moved. A mistake found later does not rewind the game: an extra card in a hand, picked at random, goes into the draw pile; an extra card in a district, the newest, goes back to the hand."

  - id: table-talk
    topic: table
    title: {fr: Parler et s’allier, en: Table talk}
    ruling:
      fr: Parlez, bluffez, alliez-vous, mais sans montrer, donner ni échanger de cartes.
      en: Talk, bluff and form alliances as you please, but never show, give or trade cards.

  - id: leaving
    topic: table
    title: {fr: Partir ou arriver, en: Leaving and joining}
    ruling:
      fr: Les cartes du joueur qui s’en va vont à la défausse, et le cercle se resserre s’il reste au moins trois joueurs.
      en: If a player leaves, their cards go to the discard pile and the circle closes up, provided three remain.
    details:
      fr: Les nouveaux venus attendent la partie suivante.
      en: Anyone who arrives waits for the next game.

  - id: scoring
    topic: table
    title: {fr: Points et égalités, en: Points and ties}
    ruling:
      fr: "Ni points ni match nul : on joue jusqu’à ce que quelqu’un gagne."
      en: "There are no points and no ties: the game goes on until someone wins."
    details:
      fr: Sur une soirée, comptez les parties gagnées. N’importe qui peut mélanger et distribuer.
      en: Over an evening, count the games each player wins. Anyone may shuffle and deal.

  - id: card-location
    topic: table
    title: {fr: Où une carte peut se trouver, en: Where a card can be}
    ruling:
      fr: Une carte ne peut pas venir d’un endroit où les coups déjà joués prouvent qu’elle n’est pas.
      en: A card cannot come from somewhere that the moves so far prove it is not.
    details:
      fr: Elle est par exemple face visible ailleurs, ou on l’a vue partir dans une autre main. Un coup qui a pu avoir lieu est toujours accepté ; quelques coups impossibles peuvent l’être aussi.
      en: It may be face up elsewhere, for instance, or have been seen going into another hand. A move that could have happened is always accepted; so may a few impossible ones be.
    example:
      fr: Toute la table a vu Bob prendre le 7 dans la défausse. Ana ne peut pas poser le 7 juste après.
      en: The whole table saw Bob take the 7 from the discard pile. Ana cannot play the 7 straight afterwards.

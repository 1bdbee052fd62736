# The words of a move, besides deck/verbs.yaml and the deck's names. Case and accents do not matter.
# A role's verbs stand for its name. A role need not have any.
roles:
  collector: [collect, collects, collected, tax, taxes, taxed, collecte, perçu,
    perçoit, perçois, percevoir, taxe, taxer]
  conjurer: [swap, swaps, swapped, exchange, exchanges, exchanged, conjure, conjures,
    échange, échanger]
  thief: [steal, steals, stole, stolen, vole, voler, pique, piquer]
  renovator: [renovate, renovates, renovated, destroy, destroys, destroyed,
    rénove, rénover, détruit, détruis, démolit, démolis]
  snoop: [snoops, snooped, retrieve, retrieves, retrieved, fouine, fouiner, fouille, récupère, récupérer]
# Understood, but not what a slip is likely to be for.
never-suggested: [drew]
sides: {role: [rôle], zone: []}

# Small words that change nothing, without their accents.
before-verb: [a, ai, au, elle, has, he, i, il, j'ai, je, la, le, she, the, une]
articles: [a, au, card, cards, carte, du, effect, effet, her, his, l'effet, la, le, mon, my, son, the, une]
before-side: [as, comme, cote, en, que, tant]
before-zone: [a, dans, en, in, la, les, "on", sur, the, vers, zone]
prepositions: [a, dans, in, "on", sur, vers]
before-player: [a, avec, chez, de, from, "on", sur, to, with]
# What may follow a verb and adds nothing to it.
complements:
  draw: [dans la pioche, de la pioche, from the pile, from the draw pile, 1 carte, 1 card, one card]
  play: [dans mon quartier, dans son quartier, in my district, in his district, in her district,
    in their district]
  discard: [de mon quartier, de son quartier, from my district, from his district, from her district,
    from their district, away]
  pass: [son tour, mon tour, his turn, her turn, their turn, my turn]
  forget: [l'effet, les effets, son effet, ses effets, mon effet, the effect, the effects, his effect,
    her effect, their effect, their effects, my effect, effet, effets, effect, effects]
  leave: [la partie, la table, le jeu, the game, the table, en montrant, showing, sans carte, sans cartes]
  win: [la partie, the game]
  apply: [dans la defausse, de la defausse, from the discard, from the discard pile]

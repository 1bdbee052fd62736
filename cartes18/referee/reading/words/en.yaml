# The English words that the referee reads, under what they mean: one or more `tag` or `tag:value`.
# Numbers and the names of colours, roles and zones come from the deck's reader of cards.
#
# Phrases are separated by commas, and the longest wins, then the first. Case, accents, hyphens and apostrophes do
# not matter. `(a|b)` is a choice, and `+` stands for the endings of a regular verb.
#
# `skip` words change no case, wherever they stand: they are the only ones that a template lets by.
# `aside` words have no use here, and are listed only to keep a shorter phrase from matching.

endings: (|s|ed|ing)

meanings:
  # Cards
  card: card, crd
  card:plural: cards, crds, ones
  number: "number(|s|ed), num, nr, #"
  side:role: role, character, r
  side:zone: zone, z
  sides:role: roles, characters
  sides:zone: zones
  trait: colo(|u)r(|s)
  same: >
    (of |all |all of |in |)(the |)same colo(|u)r, (of |all )(one|a single) colo(|u)r, matching,
    of a (kind|colour|color), matching colo(|u)r(|s)
  different: >
    (of |in |)(a |all |)different colo(|u)r(|s|ed), (of |)another colo(|u)r, mismatched,
    all different, mixed colo(|u)rs, (don't|dont|do not) match
  as: as, for its, on its, with its
  end: end, side, (end|side) (up|in|forward|out|first|showing), way up
  one: one
  card n:1: (card|number) one
  n:1: a single, single, a lone, lone, only one, just one
  n:2: a (pair|couple) of, pair of
  n:6: half a dozen
  nth:1: first, 1 st, last, final
  nth:2: second, 2 nd
  nth:3: third, 3 rd
  nth:4: fourth, 4 th
  nth:5: fifth, 5 th
  a: a, an, any, any old
  one other: another, one more
  one other card: another one
  the: the, this, teh, that
  the:plural: these, those, all the, all of the, every, all (the |)other
  both: both, each, all, both of (them|the), all of them, whole, entire
  other: other, more, extra, new, additional
  amount:some: some, several, a few, plenty, plenty of, lots of, loads of, a bunch of, enough, stuff
  amount:none: >
    no, nothing, none, nothing at all, not a single, no more, empty, bare, exhausted, gone,
    (run|ran|runs) (out|dry), used up, depleted, finished
  amount:none in place:hand: empty handed, no hand
  amount:none card:plural: out of cards
  amount:full: full, maxed, maxed out, no (room|space), at the limit
  alone: alone, (by|on) (itself|its own), (and |with |)nothing else, first card(| of the game)
  unsure: >
    at least, among others, among other (cards|things), others, something else,
    (some |)other (cards|stuff), maybe, perhaps, probably
  including: including, incl, namely, one of (them|which) (is|being), among them

  # Places
  place:hand: hand(|s)
  place:district: district(|s), board, tableau, play area, area, same district
  in place:district: on (the |)table, in play, down, out, in front, infront
  at: in front of, infront of
  place:pile: draw (pile|deck|stack), drawpile, deck, pile, stock, stack
  place:discard: >
    (the |)discard (pile|stack|heap), the discard(|s), discards, trash pile, the (trash|bin), graveyard
  in place:discard: (in|into|from) discard(|s| pile)
  place:discard is: discard (is|are|has|s|holds)
  place:district have: district holds
  place:discard amount:none: discard(|s) empty, empty discard(|s| pile)
  place:pile and place:discard: >
    both (piles|stacks|decks), (the |)two piles, piles, either pile, draw and discard piles,
    (pile|deck) and discard(|s)

  # People
  me: i, i'd, id, i'll, ill
  me:anyone: we, you, u
  he do:discard: (he|she) discards
  me is: i'm, im, i am, am i, you're
  me have: i've, ive, i've got, ive got, we've, you've
  me:object: me, us
  my: my, our, your, ur
  my card: mine
  he: he, she, they, he'd, she'd
  he is: hes, shes, they're, theyre
  he:object: him, them
  his: his, her, their
  in his place:district: in (hers|theirs)
  it: it
  s: s
  self: myself, himself, herself, yourself, themselves, themself, own
  player: player(|s), people, ppl, p, person, guy, persons, folks, girl, lad, bloke, handed
  someone: >
    someone, somebody, (someone|somebody) else, (an |my |the |)opponent, another player,
    the other player, a player, anyone, anybody, (the|my|a|his|her) target, victim
  amount:none someone: nobody, no one, noone
  others: (everyone|everybody) else, (all |)the other players, all the others, all other players
  name: >
    grandson, granddaughter, dad, mum, mom, mother, father, brother, sister, son, daughter, grandma,
    grandpa, grandad, gran, granny, nan, nana, uncle, aunt, auntie, cousin, friend, mate, husband,
    wife, nephew, niece, kid, boyfriend, girlfriend, partner, roommate, flatmate, buddy
  seat:left: >
    (on|to) (my|his|her|their|your|the) (immediate |)left, left (hand |)neighbo(|u)r,
    neighbo(|u)r (on|to) (my|his|her|the) left, (player|person) after me, next player
  seat:right: >
    (on|to) (my|his|her|their|your|the) (immediate |)right, right (hand |)neighbo(|u)r,
    neighbo(|u)r (on|to) (my|his|her|the) right, (player|person) before me, previous player
  seat:opposite: >
    across, across (the table|from me|from him|from her|the table from me), facing (me|him|her),
    opposite (me|him|her|player), 
    (player|person|guy|lad|one|sitting|sits|is) (directly |)opposite(| me)
  seat:neighbour: neighbo(|u)r, (next to|beside) me, (my|his|her) (two|2) neighbo(|u)rs
  seats: seat(|s), place(|s), spot(|s), chair(|s), position(|s)
  weare: >
    we're a, we're now, we are, we're, we were, there are now, (game|table|group|party) (of|for),
    we're playing with, we are playing with, tables of
  player:us: of us, at the table, (a|)round the table, of us playing, are playing, playing (tonight|here|in total)
  player:others: friends, mates, opponents, rivals, other players
  order: >
    order, (turn|play|playing|seating|seat) order, order of (play|turns), clockwise, seating,
    in (that|this) order, going (a|)round, turns go, play goes, going (a|)round the table
  turn: >
    turn(|s), round(|s), (my|his|her|their|whose) go, (turn|is) to (play|move),
    (goes|plays) first, starts
  s turn: s go
  next: next, following
  next turn: next go

  # What is so
  have: have, has, having, got, ve, contains, containing, owns, consists of, there (is|are|s), theres
  have:hand: hold(|s|ing), held
  is: is, are, am, be, being, been, re, made (up |)of, it's, its, that's, thats
  is:past: was, were
  have:past: had
  laid: laid, layed, played, added, placed, dropped, (laid|slapped|threw|went) down, lined up
  beside: (right |)(next to|beside), besides, alongside, on top of, in addition to, join(s|ing)
  just: just, now, right now, this (turn|time|go), just now, about to, right away, straight away
  earlier: >
    before, from (before|earlier), existing, old, since, ago, earlier, previously, already,
    for (a while|ages), last turn

  # What one does
  do:play: >
    play(|s|ing), lay(|s|ing), add(|s|ing), placing, put(|s|ting), slap(|s), drop(|s|ping),
    (put|puts|putting|lay|lays|laying|set|sets|slap|slaps|throw|throws|plays|play) down,
    follow(|s) (up |)with, complete(|s) (it |)with, (start|starts|open|opens) with, stick(|s),
    place (a|the|my|it)
  goes: (goes|going|comes) (in|into|down), arrives
  do:draw: draw(|s|ing), pull+, pick up a card
  did:draw: drew, drawn, (just|already) (drew|drawn)
  do:discard: >
    discard+, (throw|throws|threw|thrown|throwing)(| away| out), toss(|es|ed), dump+, ditch(|es|ed),
    chuck+, get rid of, bin(|s|ned), trash(|ed|es), scrap, remov(e|es|ed|ing), clear, take off, send
  do:destroy: >
    destroy+, demolish(|es|ed), wreck+, knock+ (out|off|down), renovat(e|es|ed|ing), smash(|es|ed),
    kill+, blow up, nuke, zap
  do:pass: >
    sit (this|my|the) (turn|go) out, sit it out, pass(|es|ed|ing), do nothing, sit (this one |)out,
    (skip|skips|pass|miss) (my|his|her|a|the|their|your) (turn|go)
  do:take: >
    take(|s|n), took, taking, grab(|s|bed|bing), pick+ up, pick+, retriev(e|es|ed), recover+,
    (get|take|pull) back, fish+, fish out, rummage, dig(| out| up)
  do:steal: >
    steal(|s|ing), stole(|n), rob(|s|bed|bing), nick+, pinch(|es|ed), swip(e|es|ed), snatch(|es|ed),
    nab
  do:swap: swap(|s|ped|ping), trad(e|es|ing), exchang(e|es|ing), conjure
  do:tax: tax(|es|ed|ing)
  do:pay: pay(|s|ing), paid, cough up, chip in, (get|gets|got|be) taxed
  do:use: >
    us(e|es|ed|ing), appl(y|ies|ied|ying), resolv(e|es|ing), carry out, benefit from,
    target(|s|ed|ing), aim+, attack+, choos(e|es|ing), go (for|after), pick on, select
  do:skip: >
    skip(|s|ped|ping), declin(e|es), ignor(e|es), refus(e|es), waive, forgo, opt out,
    (choose|decide) not to, not (use|apply|do|resolve|bother|steal|take), pass on, pass up, spare,
    let (him|her|them) off, leave (him|her|them|it|everyone) alone, not to (steal|use|take|apply)
  do:same: do (the same|likewise)
  do:keep: keep(|s|ing)
  do:replace: replac(e|es|ing), swap out
  do:flip: flip(|s|ped), rotat(e|es), spin, turn (it |)(a|)round, turn it, switch
  do:give: lend, gift, hand over, give(|s) (it |)back, hand (it |)back
  passive: (get|gets|got|be) (robbed|stolen|nicked|targeted|hit|taken)

  # What is asked
  can: >
    within (my|his|her|their) rights, can, may, allowed, legal, legally, permitted, able,
    possible, (ok|okay) to, valid, legit, (is|s) (that |it |this |)(ok|okay|fine|alright), entitled,
    let(|s) me, free to, within the rules, get(|s) to
  can:past: could
  can:past not: couldn't
  can not: can't, cant, cannot, illegal, forbidden
  must: >
    must, (have|has|had|got) to, gotta, forced, obliged, required, mandatory, should, need(|s) to,
    compulsory, optional
  win: >
    win(|s) (me the game|it for me|it|the game), (finish|finishes|clinch|clinches|seal|seals) (the game|it),
    take(|s) the game, win(|s|ning|ner), won, (win|wins|won|game) right, victory, gg, game over,
    (that's|thats|is that|is it|is this) (the |)game(| right), (thats|that's) it right, (is the |the )game (is |)over,
    is it over, end(|s) the game, claim(s|ing) (the game|the win)
  need: need(|s), missing, lack(|s)
  trigger: >
    trigger+, activat(e|es|ed|ing), fir(e|es|ed|ing), (go|goes|went|going|set|sets|setting) off,
    kick(|s) in, proc(|s), retrigger+, take(|s) effect, happen+, do i get, result, outcome,
    (does|do|would|will) (that|it|this) do, then what, now what, what now, do anything,
    (does|do) (he|she|they) get, bring(|s) about, fizzl(e|es|ed)
  effect: effect(|s), power(|s), abilit(y|ies), fx, couple(|s), combo(|s), pair, combination
  reach: >
    how far, reach(|es|ed|ing|able), hit(|s|ting), affect+, cover+, includ(e|es|ed),
    (in |within |)range, (in|within) reach, touch(|es|ed), appl(y|ies) to, point(|s) (at|to),
    land(|s) on, catch(|es), caught, extend(|s), part of, count(|s) as, at risk, safe, protected, in danger
  who: who, whom, whoever, whose
  who is: whos
  which: which, wich
  what: wot, what, wat, wut
  what is: whats
  what can: my options, what are my options, legal moves, what (should|must) i do
  me trigger:what: what do i do
  who can win: (who is|who's|whos) (winning|ahead|leading)
  recap: what (just |)happened, last move
  howmany: how many
  how: how
  why: why, how come
  where: where, wheres
  show: >
    gimme, what about, show, list, tell me, tell me about, describe, give me, name, remind me,
    look up, lookup, find, detail(|s), info, identify, read

  # Links
  and: and, n, plus, +, &, /, along with, together with, as well as, nor
  or: or
  stop: but, because, cos, cuz, so, while, whereas, however, even (though|if|tho), although, though
  if: if, when, once, suppose, supposing, assuming, imagine, what if, let's say, lets say, as soon as
  then: then, and then, followed by, after that, afterwards, and finally, after, (and |)also
  in: in, into, within, inside
  on: on, onto, against
  of: of
  from: from, off, out of, off of
  to: to, towards, at
  with: with, w, using, via, (paired|combined|coupled) with
  for: for, relative to, counting from
  by: by
  not: >
    not, never, (don|doesn|didn|won|wouldn)'t, dont, doesnt, didnt, wont, neither, no longer,
    (fewer|less) than
  is not: (isn|aren|wasn)'t, isnt, arent, wasnt
  have not: (haven|hasn)'t, havent, hasnt
  instead: instead of, rather than, except, apart from, other than, excluding, without
  correction: >
    or no, sorry, no wait, wait no, i mean(|t), or rather, scratch that, oops, correction, no sorry,
    no actually, actually no, whoops, no make that
  twice: twice, two times, again, at once, at the same time, too, as well, (the |)same (turn|go)
  do:discard plain: (take|use) the discard action
  do:draw plain: (take|use) the draw action
  plain: >
    (use|spend) (my|his|her) turn to,
    as (my|an|his|her|a normal|a regular|a plain) action,
    (normal|regular|plain|basic) action,
    with no effect, without (an |any |using an |using any |)(effect|effects|power|combo|couple)
  unit: year(|s), hour(|s), o'clock, minute(|s), min(|s), quid, pounds, day(|s), week(|s), games, times
  face-down: face down, facedown
  aside: >
    (no|not) (fewer|less) than,
    won (the |)last (game|time), last (time|night|week), is (that|this|he|she) (right|correct|true),
    am i right, all right, no (idea|clue), (work|figure|find|make) out, out of turn, in a row,
    three in a row, (and |)(that's|thats) (it|all), no other(|s| cards),
    face(| up), (is|are) left, left in, left over, who is right, who s right
  card aside: card left
  card:plural aside: cards left
  stop aside: ", right ?"
  skip: >
    do, does, did, will, would, ll, d, please, pls, plz, thanks, thx, hi, hey, hello, well, um, uh,
    hmm, oh, ok, okay, btw, quick question, question, really, exactly, currently, at the moment,
    here, tonight, today, or not, yes or no, referee, ref, sitting, seated, directly

# The English words that the referee reads, under what they mean: `tag`s or `tag:value`s.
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

endings: (|s|ed|ing)

meanings:
  # Cards
  colour:yellow: ylw
  colour:green: grn
  colour:blue: blu
  colour:wild: >
    multicolo(|u)red, multi colo(|u)r(|ed), (four|4) colo(|u)r(|ed), (every|all) colo(|u)r
  colour:same: >
    (of |all |all of |in |)(the |)same colo(|u)r, (of |all )(one|a single) colo(|u)r, matching,
    of a (kind|colour|color), matching colo(|u)r(|s)
  colour:other: >
    (of |in |)(a |all |)different colo(|u)r(|s|ed), (of |)another colo(|u)r, mismatched,
    all different, mixed colo(|u)rs, off colo(|u)r, (don't|dont|do not) match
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
  some: >
    some, several, a few, plenty, plenty of, lots of, loads of, a bunch of, enough, stuff,
    well stocked
  least: at least
  last: last, final
  none: no, nothing, none, nothing at all, not a single, out of, no more
  empty: empty, bare, exhausted, gone, (run|ran|runs) (out|dry), used up, depleted
  empty in place:hand: empty handed
  full: full, maxed, maxed out, no (room|space), at the limit
  room: room, space, a free (slot|spot|space), one free (slot|spot|space)
  more: >
    others, among others, among other (cards|things),
    (and |plus )(some |)(others|other cards|other stuff|something else)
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
  place:piles: >
    both (piles|stacks|decks), (the |)two piles, piles, either pile, draw and discard piles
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
  player: >
    lad, man, woman, girl, lady, bloke, chap, player(|s), people, ppl, p, person, guy, persons,
    handed, folks
  someone: >
    someone, somebody, (someone|somebody) else, (an |my |the |)opponent, another player,
    the other player, a player, anyone, anybody
  victim: >
    (the|my|a|his|her|valid|legal|a valid|a legal) target, victim, targeted player, target player
  nobody: nobody, no one, noone, (nobody|no one) else, no other player
  others: (everyone|everybody) else, (all |)the other players, all the others, all other players
  relative: >
    grandson, granddaughter, dad, mum, mom, mother, father, brother, sister, son, daughter, grandma,
    grandpa, grandad, gran, granny, nan, nana, uncle, aunt, auntie, cousin, friend, mate, husband,
    wife, nephew, niece, kid, boyfriend, girlfriend, partner, roommate, flatmate, buddy, bro, sis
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
  lay one card: (lay|play) anything
  put: slap(|s), put(|s|ting)
  play: play(|s|ing)
  draw: draw(|s|ing|n), drew, pull+, take the draw action
  discard: >
    send, discard(ed|ing), (throw|throws|threw|thrown|throwing) (away|out), toss(|es|ed), dump+,
    ditch(|es|ed), chuck+, get rid of, bin, binned, trash(|ed), scrap, take the discard action,
    want(|s) rid of
  remove: remov(e|es|ed|ing), clear, take off
  pass: >
    sit (this|my|the) (turn|go) out, sit it out, pass(|es|ed|ing),
    (skip|pass|miss) (my|his|her|a|the|their|your) (turn|go), do nothing, sit (this one |)out
  take: >
    take back, take(|s|n), took, taking, grab(|s|bed|bing), pick+ up, pick+, retriev(e|es|ed),
    recover+, get back, take back, pull back
  take:keep: keep(|s|ing)
  use:thief/conjurer/snoop: >
    steal(|s|ing), stole(|n), rob(|s|bed|bing), nick+, pinch(|es|ed), swip(e|es|ed), snatch(|es|ed),
    nab
  use:renovator: >
    destroy+, demolish(|es|ed), wreck+, knock+ (out|off|down), renovat(e|es|ed|ing), smash(|es|ed),
    kill+, blow up, nuke, zap
  use:conjurer: swap(|s|ped|ping), trad(e|es|ing), exchang(e|es|ing), conjure, do the swap
  use:snoop: fish+, fish out, rummage, dig (out|up), dig
  use:collector: tax(|es|ed)
  use: us(e|es|ed|ing), appl(y|ies|ied|ying), resolv(e|es|ing), carry out, benefit from
  aim: target(|s|ed|ing), aim+, attack+, choos(e|es|ing), go (for|after), pick on, select
  skip: >
    skip(|s|ped|ping), declin(e|es), ignor(e|es), refus(e|es), waive, forgo, opt out,
    (choose|decide) not to, not (use|apply|do|resolve), pass on, pass up
  replace: replac(e|es|ing), swap out
  invented:sides: >
    flip(|s|ped), rotat(e|es), spin, turn (it |)(a|)round, turn it, switch, turn (my|the|his|her)
  invented:table-talk: lend, gift, hand over
  can: >
    within (my|his|her|their) rights, good to, is (fine|ok|okay), can, could, may, allowed, legal,
    legally, permitted, able, possible, ok to, okay to, valid, illegal, forbidden, legit,
    (is|s) (that|it|this) (ok|okay|fine|alright), entitled, let(|s) me, free to, within the rules,
    nothing (stops|prevents) me(| from), is that on, accepted, acceptable
  can not: can't, cant, cannot, couldn't
  must: >
    must, (have|has|had|got) to, gotta, forced, obliged, required, mandatory, should, need(|s) to,
    compulsory
  win: >
    win(|s) (me the game|it for me), (finish|finishes|clinch|clinches|seal|seals) (the game|it), take(|s) the game,
    win(|s|ning|ner), victory, gg, game over, (that's|thats|is that|is it|is this) (the |)game,
    (is the |the )game (is |)over, end(|s) the game, winning (card|district|one|set),
    claim(s|ing) (the game|the win), done it
  trigger: >
    trigger+, activat(e|es|ed|ing), fir(e|es|ed|ing), (go|goes|went|going|set|sets|setting) off,
    kick(|s) in, proc(|s), retrigger+, take(|s) effect, caus(e|es)
  happen: >
    upshot, what resolves, follows from, happen+, do i get, (does|do|would|will) (that|it|this) do,
    result, outcome, then what, now what, what now, do anything, (does|do) (he|she|they) get
  nothinghappened: >
    nothing happen(ed|s), (didn't|didnt) anything happen,
    (didn't|didnt|did not) (it |)(trigger|fire|work)
  effect: effect(|s), power(|s), abilit(y|ies), fx
  couple: couple(|s), combo(|s), pair(|s|ing), combination
  reach: >
    how far, reach(|es|ed|ing|able), hit(|s|ting), affect+, cover+, includ(e|es|ed),
    (in |within |)range, (in|within) reach, touch(|es|ed), appl(y|ies) to, point(|s) (at|to),
    land(|s) on, pay(|s), catch(|es), caught, extend(|s), fall(|s) (in|under), part of, inside,
    counts for, at risk
  makes: >
    make(|s), making, made, form(|s|ing), complet(es|ing), creat(e|es), count(|s) as, give(|s),
    giving, gets, get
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
  if: >
    if, when, once, suppose, supposing, assuming, imagine, what if, let's say, lets say, as soon as
  then: >
    then (comes|it is|it's), next (is|comes), and last(|ly), then, and then, followed by,
    after that, afterwards, and finally
  then:after: after
  in: in, into, within
  onto: on, onto
  of: of
  from: from, off, out of (the|my|his|her), off of
  to: to, towards
  with: with, w, using, via
  without: without, w o
  at: at, against, belong(|s) to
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
    (in |on |)(the |)same (turn|go), (right|straight) (away|after), immediately, at once,
    at the same time, in one (turn|go), too, as well, instantly
  twice: twice
  alone: alone, (by|on) (itself|its own)
  plain: >
    as (my|an|his|her|a normal|a regular|a plain) action,
    (normal|regular|plain|basic|ordinary) action, with no effect,
    without (an |any |using an |using any |)(effect|effects|power|combo|couple),
    no effect(|s) involved, normally, for my action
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
  word:rule: rule(|s), mean(|s)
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
  word: won (the |)last (game|time), over there
  formerly: yesterday, usually, last (time|night|week)
  want: want(|s), wish(|es), maybe, perhaps, might, probably
  count:5: five hander
  count:6: six hander
  something: something
  by: by
  actually: actually
  actually:wait: wait
  leaving: leaving
  matter: >
    purple, orange, black, white, pink, brown, grey, joined, other way (a|)round, drop out,
    out of turn, forg(et|ets|ot|otten), mistake(|nly), accident(|ally), undo, cheat+, quit(|s),
    leav(e|es), variant, house rule(|s), optional, crossed, backward(|s),
    (anti|counter)(| )clockwise, upside down, unless, too many, more than, (less|fewer) than, tie,
    points, lost, lose(|s), face down, uno, poker, rummy, chess, alphabetical,
    (no particular|random|any|reverse) order, went home, used to, escap(e|es), safe, spared, immune,
    outside, out of (range|reach), exclud(ed|es), unaffected, untouched, who else, above, below,
    (will|would|ll) be full, would make (3|three) cards in,
    (got|was|been) (robbed|taxed), minus, higher, lower, between, odd
  whole: whole, entire, up to (2|3|two|three)
  bottom: (at |from |)the (very |)bottom, bottom, buried
  word:harmless: >
    need(|s), doubt, problem, disagreement, debate, situation, row, feeling, chance, help, query,
    anything, kind, bet, memory, like, make out, feel like, fancy, hate, know, remember, read, see,
    look+, sure, agree+, disagree+, argument, dispute, settle, diagram, torn, smudged, game, wrong,
    correct, shuffl(e|es|ed), reshuffl(e|es|ed), back, return, mind, table, tell, idea, seen,
    seem(|s), real, rest, land, band, lead, wind, fine, corner, hard, care, fill, match(|es), else,
    useless, about, ages, clue, suit, explain, unsure, no (idea|clue), close, closest, counted,
    forg(e|o)t (which|how many|what), any reason, missing, sorting
  skipped: >
    back out, tonight, today, use (my|his|her) turn to, to the (middle|centre|center),
    towards the (middle|centre|center), with it, (three|3) in a row, one of each, instead,
    from there, action, (and |)that's (all of us|everyone|everybody), do, does, did, will, would,
    ll, d, t, gonna, going to, wanna, want(|s) to, like to, try(|ing) to, tries to, get(|s) to,
    decide(|s) to, please, pls, plz, thanks, thx, hi, hey, hello, yo, well, um, uh, hmm, oh, yes,
    yeah, yep, lol, omg, btw, quick question, question, quick one, quick q, really,
    exactly, precisely, only, simply, also, even, anyway, currently, at the moment, so far, here,
    there, basically, literally, totally, completely, entirely, officially, technically, very, yet,
    either, or not, or what, or nah, yes or no, (isn't|isnt) it,
    is (that|this|he|she) (right|correct|true), am i right, true, all right, alright,
    (and |)nothing else, (and |)(that's|thats) (it|all), no other(|s| cards), sitting, seated,
    sits, sit, sat, lying, lies, little, in total, total, in the (game|set|box), in a row,
    respectively, by the rules, in (that|this) case, directly, immediate, straight, up, over,
    for example, finally, dear, referee, ref, kindly, current, (at |from |)the (very |)top, top,
    remaining, remain(|s), somewhere, to (make|free up) (room|space),
    to free (up |)a (slot|spot|space), exact, spend (my|his|her) turn, without drawing(| first),
    odd number, (the|this|that) move, nothing but

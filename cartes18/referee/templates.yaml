# The clauses that may give a verdict. A question gets one only if it is made, whole, of one of the
# `questions` and of at most one of each kind of statement. Any other gets facts alone.
#
# A template is a regular expression over tags, each followed by a space: those of reading/words/,
# so it serves both languages, and these for what was read:
#
#   CARD    one card of the deck      SOME    "a wild"                 KIND   "Thieves"
#   ROLE    a role by name            ZONE    a zone by name           AMOUNT "two cards", "empty"
#   PLAYER  a player of the table     NAME    any other name           THE    "the wild"
#   SEVERAL "two blues"
#
# `<name>` stands for one of the `parts`.

parts:
  cards: (CARD |SOME |SEVERAL )((comma |and )(CARD |SOME |SEVERAL ))*
  down: (in (my )?place:district |laid |at me:object )
  who: (me |PLAYER )
  now: (just )?
  a card: (CARD |SOME |ROLE |ZONE )
  take: do:steal (from )?
  seat: (the )?(player )?(my )?(seat:left |seat:right |seat:opposite )
  is: (it )?is (it )?

# Between two clauses
links: (comma |period |period:question |and |if )*

no-table:
  statements:
    players: (weare |to |with )?players (player |player:us )?
    order: NAME ((comma |and )NAME ){2,5}(in )?order
    district: ((me have |with )?<cards>(is )?<down>|me (have )?laid <cards>)
    hand: (me have )?AMOUNT in (my )?place:hand
    play: me do:play <a card>
    couple: ROLE and ZONE
  questions:
    win:
      - (me (have )?|have me |<is>(a )?)win (with (CARD |SOME ))?
    effects:
      - (what |it )?trigger
    reach:
      - ZONE (of NAME )?(comma )?(it )?(<is>|reach )who
      - who (ZONE reach |is in (my )?ZONE )
    cards:
      - (CARD |THE )(comma )?<is>(what |which AMOUNT )
      - (what|which) (card )?is (on )?(CARD |KIND )
    aim:
      - (me can |can me )<take><seat>
    action:
      - (me can |can me )(do:draw |do:pass )
  # The statements that a question needs, and those that it may have besides.
  needs: {win: [district], effects: [district, play], aim: [couple]}
  allows:
    win: [players, hand, play]
    effects: [players]
    reach: [players, order]
    aim: [players, hand]
    action: [hand]

table:
  questions:
    action:
      - (<who>can |can <who>|why can not <who>|why <who>(aside )?can not )(do:draw |do:pass )<now>
    aim:
      - (<who>can |can <who>|why can not <who>)<take>CARD <now>
    targets:
      - (<who>can do:steal who |who can <who><take>)
    laying:
      - if <who>do:play CARD
    win:
      - (CARD |SOME )win (for )?PLAYER
      - if me do:play CARD (comma )?me win
      - if PLAYER do:play CARD (comma )?he win
      - (have PLAYER |PLAYER have )win
    needs:
      - what <who>(must |need to )win
      - need what to PLAYER for win
    threats:
      - who can win (next turn |to the next turn )?
    winner:
      - who (have )?win
    turn:
      - who (is |s )?(next |turn )(is it )?
    options:
      - (what can |can what )(me )?
      - me (can what |trigger )
    where:
      - (where (is )?CARD |CARD where )
    contents:
      - what (is |s |have )in (the )?place:discard
      - PLAYER have howmany (of )?AMOUNT in place:hand
      - howmany AMOUNT PLAYER (have:hand |have in (his )?place:hand )
    reach:
      - who (CARD |ZONE )reach
      - (CARD |ZONE )reach who
    in-zone:
      - (is PLAYER |PLAYER is (he )?)in my ZONE

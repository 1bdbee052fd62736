# What a word means beside its neighbours. The tags are those of words.yaml.
#
# Each line is `before [span] after => replacement`, and the lines apply in order.
#   a|b   either      a?   may be missing      !a   anything else      CLASS   see below
#   $n    the span's token of that tag         count:$n   a new tag with that token's value

classes:
  BREAK: stop comma colon open close if though then
  DET: the thes one my his its
  FEATURE: colour role zone
  THING: colour role zone card n nth number rolew zonew other
  SUBJECT: i he name relative someone victim seat nobody others
  VERB: lay laid put play draw discard remove pass take use aim skip replace invented
  ACTS: have hold can must lay laid put play win draw discard take use aim pass says
  FEW: n:3 n:4 n:5 n:6
  WHOSE: my his her

rules:
  English words with several meanings: |
    [her] THING|place|dir|neighbour|neighbours|own|turn|go|effect|couple|facing|last|next|empty|full => his
    [her] => him
    in|of|from [him] place => his
    [whole] !place|word|unknown|stop|comma|and|if =>
    !VERB|WHOSE|can|i|he|to|of [whole] =>
    !VERB WHOSE [whole] =>
    [whole] => matter
    is [join] with => lay
    THING|side just? [join] => beside
    [join] => lay
    place [then:after lay|play|laid] BREAK => stop
    [i:anyone] me it|the? a|have => someone
    he can|a|have [i:anyone] VERB|win =>
    as|in [both] rolew|zonew and => matter
    can i|he|name? of? [not:refrain use] stop|comma|if => skip
    can [not to use] stop|comma|if => skip
    can to [not use] stop|comma|if => skip
    can i|he|name? of? [not:refrain] => matter
    can i|he|name|to [not] => matter
    can [not to] => matter
    [oneword|one of my one] => my card:one
    BREAK WHOSE? place [a:grave] FEW !player => colon
    [my one is] n|DET => i have
    card [i|he word?] stop => word
    not word DET? [order] => matter
    word not|and DET? [order] => matter
    which|what [order] BREAK|i => matter
    of [who] stop => whose
    THING|it|stop|comma [he] is in WHOSE|the|name s? place => it
    stop|comma [is] in WHOSE|the|name s? place !cards|THING|DET => it is
    [that] THING => the
    [that] is|have|bears|s|trigger|reach => who
    [have|is not he|i|it] stop =>
    stop [stop] stop =>
    [win] card => word
    [that] => it
    [its] DET|name|i|me|not|empty|full => is
    he|who|what|it [s] DET|THING|in|onto|have|hold|lay|laid|play|put|empty|full|facing|to|reach|win|can|beside => is
    name|relative|unknown [s] have|hold|lay|laid|play|put|win|can|facing|onto|to => is
    place [s] => is
    WHOSE|s|whose|next|last|previous [go] => turn
    [go] =>
    i|he|name|if|just|can [seats] DET|n|it|colour|role => lay
    [draw] and|or the? defausse|place:discard => place:pile
    in|from [the draw] => the place:pile
    [draw] is? empty => place:pile
    place:pile|place:piles|place:discard is both? [down] => empty
    can i [have] it|the => take
    stop [ok] stop:asks => can
    [ok] =>
    card|none|n|some|is [dir:left] in|onto|to =>
    card|none [dir:left] BREAK|and =>
    have [dir:left] is|in =>
    comma|win|can [dir:right] stop =>
    stop [dir:right] comma =>
    i|it|he [is dir:right] stop:asks =>
    [dir:right] beside|facing|then =>

  The piles: |
    i|he|name|me|se the? [defausse] !is|empty|colon => discard
    name|relative|he|i a [pioche] !empty => draw
    name|relative|he|i a [defausse] !empty => discard
    i|he|name the? [pioche] !is|empty|colon|thereis => draw
    have|can|just|to [pioche] !empty => draw
    have|can|just|to [defausse] !empty => discard
    the|in|of|from|empty|and|none|not|without [pioche] => place:pile
    the|in|of|from|empty|none|not|without [defausse] => place:discard
    [pioche] one|the|my|his|n:2|it|sameturn|again => draw
    [defausse] one|the|my|his|it|from|of|n:1 => discard
    [pioche] => place:pile
    [defausse] => place:discard
    !card|n|colour|role [and|not of] place:pile|place:discard => none in
    none [and] in =>
    !in|of|the [both? the? place:pile and|or|comma the? place:discard both?] !colon|n|have|with => place:piles
    !in|of|the [both? the? place:discard and|or the? place:pile both?] !colon|n|have|with => place:piles
    none card? in [the? place:pile and|or in? the? place:discard] !colon|n|have|with|is => place:piles
    none card? in [the? place:discard and|or in? the? place:pile] !colon|n|have|with|is => place:piles
    !in|of|WHOSE|the [both? WHOSE|the? place:hand and|or in? WHOSE|the? place:district] is? both? empty|full => place:own
    !in|of|WHOSE|the [both? WHOSE|the? place:district and|or in? WHOSE|the? place:hand] is? both? empty|full => place:own
    [none to|a draw] => none in place:piles
    place:piles|place:own is? [both] =>
    [front me|i|self] => in my place:district
    [front him|he] => in his place:district
    [front name] => in $name s place:district
    [front WHOSE? relative] => in $relative s place:district
    [front] WHOSE|the => in place:district of
    [front] => in place:district
    [in place:district] in WHOSE|name|relative s? place:district =>
    BREAK|THING|side|is|laid|lay|and [chez me] => in my place:district
    BREAK|and [chez name] thereis|DET|n => in $name s place:district
    [chez] => at
    n [letter] => side:role
    [letter] => word
    draw DET? card? [bottom] => matter
    [bottom] =>

  Names: |
    [WHOSE relative] name =>
    THING|laid|lay|place|is|down|me [faceup] =>
    [faceup] => word
    stop|comma [rather|none] comma? n => correction
    stop|comma [rather] comma? the|is|a|in => correction
    stop|comma [makes it] THING|DET => correction
    [rather] =>
    stop FEW [i] !VERB|have|can|is|me|it|the|in => player
    who [the] have => matter
    place:district [of] n|the => colon
    [none stop] n => number
    [WHOSE? relative] => name:$relative
    BREAK|and|says|can|for|of|a|to|at [unknown] have|hold|can|lay|play|put|laid|s|says|win|take|use|draw|discard => name:$unknown
    BREAK|and|says [unknown] a DET|n|earlier|none|not|in|lay|win|can|of => name:$unknown
    BREAK|and|says [unknown] is|just have|hold|lay|laid|play|put => name:$unknown
    BREAK|and|says [WHOSE unknown] a|have|hold|lay|play|can DET|n|VERB => name:$unknown
    stop [unknown] colon DET|n => name:$unknown
    can [unknown] VERB|again => name:$unknown
    BREAK|and [unknown] is? a|onto|to|facing|front WHOSE|of|from|me => name:$unknown
    place|turn|zonew of [unknown] => name:$unknown
    [i is name] !s => alias:$name
    [me is name] !s => alias:$name
    name|me|i|unknown [starts] comma|then|and =>
    [starts] => word

  Numbers of players: |
    [i? is? play at|with n more|other|word] BREAK => countplus:$n
    [weare n and me] => countplus:$n
    [at|with? WHOSE? n friends:rivals] => countplus:$n
    [weare n] !seats|card => count:$n
    [n player? ofus] => count:$n
    [me|i and|with n other? player|other|more] => countplus:$n
    [me and|with my? n friends] => countplus:$n
    [i have n friends] => countplus:$n
    [n more|other|friends and me|i] BREAK|play => countplus:$n
    [play at|with my? n friends] => countplus:$n
    [play? at|with n other player] => countplus:$n
    [i? is? play at n player] => countplus:$n
    !the|thes|reach|my [FEW|n:7|n:8 player] !a|to|onto => count:$n
    !the|thes|reach|my [FEW player] a|to|onto !WHOSE|dir => count:$n
    [a|at|with n:2 player] => count:2
    [player colon|is? FEW] BREAK => count:$n
    [number of player colon|is? n] => count:$n
    [a:grave|at FEW|n:2|n:7|n:8] !card|seats|colour|in|as|end|rolew => count:$n
    !SUBJECT|who|place|me|him|in [a FEW] !card|seats|colour|in|as|end|rolew|and => count:$n
    zone|dir|neighbours|everyone|facing|zonew|play|reach|who [with|for FEW] BREAK|who|play => count:$n
    stop [with|for FEW play?] comma !n|the => count:$n
    [thereis FEW] play|BREAK => count:$n
    BREAK [FEW is? play] BREAK => count:$n
    [count or|and a|at|with? n player?] !card|in|as|end|colour|rolew|zonew => $count or count:$n
    [n or] count => count:$n or
    [i|he? is? play|thereis|is? in|a|at|with|for? one? count word? play?] => $count
    [ofus|weare] => word
    [count beside|without me] => countplus:$count
    count comma|and n|oneword|someone|name player? just? [dir:left] BREAK|and => matter
    [n more] => $n other card

  Seats: |
    BREAK who is|s [a|onto|to WHOSE dir] stop => zone:$dir
    BREAK who is|s [facing of|from?] name|me => zone:opposite for
    [the? player|someone|oneword|who? who? is? n|nth|oneword seats|player? a|to|onto|of|at WHOSE|the? dir] => seat
    [the? player|someone|oneword|who? who? is? n seats dir] => seat
    [WHOSE|the? nth neighbour|player a|to|onto|of|from? WHOSE|the? dir] => seat
    [WHOSE|the? neighbour|player|someone|oneword who? is? just? a|to|onto|of|at WHOSE|the? dir] => seat
    [WHOSE|the? nth? dir neighbour|player] => seat
    [name s dir neighbour] => seat
    [a|to|onto|at WHOSE dir] !zonew => seat
    [a|to|onto the? dir] of name|me|him => seat
    [onto|to name s dir] !zonew => seat
    name|he is [a|onto|to the? dir] => seat
    [the? player|someone|oneword|neighbour who? is? just? facing] => seat
    [the facing player] => seat
    [WHOSE facing] !zonew => seat
    name|he|who|i comma|open|is? just? [facing] !zonew|reach => seat
    [facing] from|of? me|him => seat
    [the? player|someone who? is? beside me|him] => seat:neighbour
    name|he comma|open|is? [beside me|him] => seat:neighbour
    [oneword|one of WHOSE n:2? neighbours] => seat:neighbour
    [WHOSE|one neighbour] !zonew => seat:neighbour
    !zonew|with|and:plus [the neighbour] !zonew => seat:neighbour
    [both? WHOSE n:2? neighbours] have|a|is|hold|s|not|both => seat:neighbours
    [both neighbours] => seat:neighbours
    of|aim|use|from|a [WHOSE n:2? neighbours] !zonew => seat:neighbours
    [the? next player] => seat:next
    [the? player next|then me?] => seat:next
    [the? previous player] => seat:previous
    [the? player previous] => seat:previous
    [the? player? in|a|onto|at? the? seats number? n] !card|seats => seat:numbered
    [the? player|someone who? is? in|of DET zonew] !dir|zone|neighbours => seat:in-zone
    [DET? victim] => seat:in-zone
    name|he|seat|who comma|open? is? [in DET zonew] !dir|zone|neighbours|everyone|facing|of|stop:asks => inzone
    name|he|seat|who|someone comma|open? is? [reach] BREAK|and|with => inzone
    [seat of|from? me|self] !VERB|it|the|makes => seat:$seat
    [seat of|from name|him] => seat:$seat
    colour|role|zone|nth|other|last|which [oneword] !THING|side => card:one
    the [oneword] !THING|side|and|comma => card:one
    [oneword] => n:1
    the|card|number [one] !THING|of|word|unknown => n:1
    [as|for seat:in-zone] =>
    seat [s|of seat|neighbour] => matter
    [friends] => player

  Zones: |
    [self and|comma? facing] => zone:opposite
    [facing] => zone:opposite
    [dir] => zone:$dir
    [neighbour|neighbours] => zone:neighbours
    !zonew|with|and:plus [everyone] have|a|hold|s => others
    zone|zonew reach|aim [everyone] stop => word
    [everyone] => zone:everyone
    zonew colon|is|open? [both|thes] BREAK|who|reach|count => zone:everyone
    [including the? zonew|colourw|rolew is] => with
    [zonew of|a|colon|is? zone] => zone:$zone
    [zone zonew] !end => zone:$zone
    [rolew colon|is|of? role] => role:$role
    [role rolew] !end => role:$role side:role
    [colourw colon|is? colour] => $colour
    card|role [of|in] colour =>
    [colour colourw] => $colour

  Ends: |
    [in|as|onto|of|with|for? DET? end of? the? rolew] => side:role
    [in|as|onto|of|with|for? DET? end of? the? zonew] => side:zone
    [in|as|onto|with|for? DET? rolew end] => side:role
    [in|as|onto|with|for? DET? zonew end] => side:zone
    [in|as|onto|with|for? DET? zone zonew? end] => side:zone $zone
    [in|as|onto|with|for? DET? role rolew? end] => side:role $role
    [in|as|onto|of? the? end zone] => side:zone $zone
    [in|as|onto|of? the? end role] => side:role $role
    [in|as one? rolew] => side:role
    [in|as one? zonew] => side:zone
    [as|for DET rolew] => side:role
    [as|for DET zonew] => side:zone
    [open rolew close] => side:role
    [open zonew close] => side:zone
    [open side close] => $side
    [is|both one? rolew] !of => is side:role
    [is|both one? zonew] !of => is side:zone
    [is|have WHOSE rolew] !of => side:role
    is [WHOSE zonew] !of|zone => side:zone
    THING|it|lay|laid|put|play comma|open? [as DET? zone] => side:zone $zone
    THING|it|lay|laid|put|play comma|open? [as DET? role] => side:role $role
    !colour role [in] zone =>
    THING|lay|laid|put|play [in zone] => side:zone $zone
    THING|lay|laid|put|play [in role] => side:role $role
    [end] => word:harmless
    THING lay|laid [rolew] BREAK|and => side:role
    THING lay|laid [zonew] BREAK|and => side:zone
    n comma|open [one zonew] BREAK => side:zone
    n comma|open [one rolew] BREAK => side:role

  Turns: |
    [is just? WHOSE turn again] => newturn
    [just is WHOSE turn] => newturn
    [is again a me] BREAK|and => newturn
    [is not WHOSE turn] => offturn
    [is not a me] of? play? => offturn
    [without|none? of|from WHOSE? turn] stop => word
    [a|in|onto? WHOSE|the? next turn] => later
    [a|in|onto? WHOSE|the? turn next] => later
    [a|in|onto|since|from|of? WHOSE|the|one? turn previous|last|earlier] => earlier:turn
    [a|in|onto|since|from? WHOSE|the|one? previous|last|earlier turn] => earlier:turn
    [since|thereis|for n|one|some turn] => earlier:turn
    [n|one|some turn ago] => earlier:turn
    then|earlier [name s turn|go] => matter
    [turn then|earlier] my|me => matter
    [is? a|to who] the? turn|of => whoseturn
    [whose turn] => whoseturn
    [is a name|me|him|seat of play|lay] => turnof $name $me $him $seat
    [is a name|me|him] BREAK|and => turnof $name $me $him
    BREAK [a name|me of play|lay] => turnof $name $me
    [is? a|in|onto? the? turn of|a|colon name|seat] => turnof $name $seat
    [is? onto|in? name|seat s turn] => turnof $name $seat
    [is name|me who play] !THING|DET => turnof $name $me
    [name to play] => turnof $name
    and|comma [is my turn] BREAK|and => turnof me
    [is? a|onto|in|for? WHOSE|the turn of? play?] !DET|THING =>
    [name is? play] BREAK|and => turnof $name
    [turn] => word:harmless

  Verbs: |
    SUBJECT|who|place|thereis|side me|him|in|it|the? [a] !name|seat|someone|me|him => have
    [the] him VERB =>
    [the|thes] have? VERB|defausse => it
    can to|of [reach] => aim
    lay|put|play [unknown] the|my|his =>
    i him? [word|unknown] DET n|FEATURE FEATURE? in? side => lay
    [discard] DET? n|FEATURE FEATURE? side => lay
    n|card [of lay] BREAK|and => laid
    none [of lay|laid|play] => laid
    [can i? me? show|says] => show
    can [and] VERB => matter
    [instead VERB DET? THING? THING?] =>
    [pass] DET? effect => skip
    [put] it|DET|name? s? THING? THING? in WHOSE? place:hand => take
    THING|side [then:after] DET? n|FEATURE => beside
    THING|side comma? [then:after have? lay|laid|put|play] => comma earlier laid
    [it] aim => him:it
    can i|he|name|seat? again? [reach] DET|n|name|seat|him|someone|self|me|others => aim
    [one] win|effect|couple|word:harmless|place|player|turn|seats|count|empty|full =>
    and|comma [of|a] the n|role|colour =>
    [n:2|both effect|couple] => twoeffects effect
    [in] VERB|have|thereis|a =>
    lay|laid|put|play|discard [him] BREAK|side|in|down => it
    [have can] => can
    [have not|again|earlier can] => can
    [can not] => can
    [not] can|win|trigger =>
    win|trigger|makes [not] =>
    [i|he? the|it? have? notyet lay|laid|play|put|discard] => in place:hand
    [put|lay|play] it|DET? THING? THING? a|in|to|onto the? place:discard => discard
    [lay|put|play|laid it down] => $lay $put $play $laid it
    lay|put|play|laid DET? THING THING? [down] =>
    take DET? THING? THING? [down] =>
    [down] => laid
    have just|earlier|sameturn? [lay|put|play] => laid
    [have] just|earlier|sameturn? laid|win|draw|discard|take|use|remove|trigger => did
    THING|side|earlier|both|comma|open [lay|play|put] !DET|THING|it|just|sameturn|colon|side => laid
    THING|side|earlier|both|is [lay|play|put] side !DET|n => laid
    THING [lay] side => laid
    is earlier? [lay|play] side|in|BREAK => laid
    earlier [lay] colon => laid
    [play] in? order|with|BREAK => word:harmless
    place is? full comma|and WHOSE|the [place sameturn?] BREAK => $place is full
    place is? empty comma|and WHOSE|the [place sameturn?] BREAK => $place is empty
    [put|play] => lay
    laid [onto] DET|n => beside
    [trigger|lay|makes|have|use] DET|n? effect|couple => $have $use $trigger

  Amounts: |
    [have|thereis? not have? one|of|any|thes|some card] => $have $thereis none
    [and|not of card] => none
    [without card] => none
    have|thereis [not|and of?] in => none
    [none of? card] => none
    [none|without|not of? DET? zonew|zone:none] => alone
    [none rolew] => alone
    [none|without|not of? effect|couple] => plain
    [without DET? role] => plain
    card|nth|n:1 [who is one?] colour =>
    card|nth|n:1 [is one] colour =>
    [is? not empty] => some
    [is? not full] => room
    [not have? any? room] => full
    [any] BREAK|in => one card:one
    [of thes card] !of => some
    [some card] => some
    [again] some|n|one|room|thereis|in =>
    !place|is|both [empty|full] place => $empty $full in
    [one|n:1|any of|from WHOSE own? card] => $my $his $own card:one
    [one|n:1 of thes|him|it] !THING => one card:one
    [one|n:1|any of thes card] => one card:one
    [one|n:1 of thes|the|WHOSE] FEATURE => one
    [and|comma n of him is] FEATURE => including $n
    [not hold any? card] => have none in place:hand
    [have again? none laid|lay again?] BREAK|and => have none in place:district
    [have not laid word:harmless?] BREAK => have none in place:district
    [one|n:1 of name s card] => $name s card:one

  Chatter: |
    [can] word|unknown|says => word:harmless
    THING [not word:harmless] DET|THING => matter
    [not] word:harmless|says => word:harmless
    word:harmless|says [not] => word:harmless
    and|comma [none] word|unknown => word:harmless
    [is? not must] => must
    word|says [notyet] => word:harmless

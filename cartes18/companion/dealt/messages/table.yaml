your-turn: {en: "Your turn: {verbs:or}.", fr: "À vous de jouer : {verbs:or}."}
verb-draw: {en: draw, fr: piocher}
verb-play: {en: play a card, fr: poser une carte}
verb-discard: {en: discard, fr: défausser}
must-pass:
  en: You can neither draw, play nor discard, so you pass.
  fr: "Vous ne pouvez ni piocher, ni poser, ni défausser : vous passez."
bot-thinks: {en: "{name} is thinking…", fr: "{name} réfléchit…"}
waiting: {en: "It is {name}’s turn.", fr: "C’est au tour {name:de}."}
waiting-for-seat:
  en: "It is {name}’s turn, and that seat is free."
  fr: "C’est au tour {name:de}, dont la place est libre."
waiting-for-cards:
  en: "Waiting for {names} to choose a card."
  fr: "On attend {names}, qui {names:choisit|choisissent} une carte."
own-effect: {en: "{effect}.", fr: "{effect}."}
rival-effect: {en: "{name} sets off {effect}.", fr: "{name} déclenche {effect}."}
offer-pay: {en: pay, fr: payer}
offer-give: {en: give back, fr: rendre}
offer-discard: {en: discard, fr: défausser}

own-moves: {en: You can only make your own moves here., fr: "Ici, vous ne jouez que vos propres coups."}
over: {en: There is nothing more to play here., fr: Il n’y a plus rien à jouer ici.}
wait:
  en: "One moment: {names} {names:is|are} playing."
  fr: "Un instant : {names} {names:joue|jouent}."

no-such-seat: {en: There is no such seat., fr: Cette place n’existe pas.}
no-device:
  en: Open the page in a browser to take a seat.
  fr: Ouvrez la page dans un navigateur pour prendre une place.
no-seat:
  en: This screen has no seat in the game.
  fr: Cet écran n’a pas de place dans la partie.
hand-hidden: {en: Show your hand first., fr: Affichez d’abord votre main.}
seat-taken: {en: "{name}’s seat is taken.", fr: "La place {name:de} est prise."}
not-your-seat:
  en: "{name} does not play on this screen."
  fr: "{name} ne joue pas sur cet écran."

took-seat: {en: "A phone has taken {name}’s seat.", fr: "Un téléphone a pris la place {name:de}."}
seat-freed: {en: "{name}’s seat has been freed.", fr: "La place {name:de} a été libérée."}
bot-took-seat: {en: "A bot now plays for {name}.", fr: "Un robot joue maintenant pour {name}."}

no-level:
  en: "there is no level {level:quote}; choose {levels:or}."
  fr: "il n’y a pas de niveau {level:quote} ; choisissez {levels:or}."

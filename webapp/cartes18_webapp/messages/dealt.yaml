you: {en: you, fr: vous}
bot: {en: "{level} bot", fr: "robot {level}"}
hand: {en: Your hand, fr: Votre main}
empty-hand: {en: Your hand is empty., fr: Votre main est vide.}
tap-a-card:
  en: Your hand is below. Tap a card to see what it would do.
  fr: Votre main est en bas. Touchez une carte pour voir ce qu’elle ferait.
which-end: {en: Tap the end that you want to play., fr: Touchez le côté que vous voulez poser.}
tap-to-lay: {en: Tap the card to play it., fr: Touchez la carte pour la poser.}
cannot-lay: {en: It cannot be played now. Tap it to learn why., fr: Impossible de la poser maintenant. Touchez-la pour savoir pourquoi.}
lay-role: {en: Play as a role, fr: Poser en rôle}
lay-zone: {en: Play as a zone, fr: Poser en zone}
lay-whole: {en: Play it, fr: La poser}
apply: {en: Apply, fr: Appliquer}
nobody: {en: nobody, fr: personne}
discard: {en: Discard, fr: Défausser}
which-discard: {en: Tap the card to discard., fr: Touchez la carte à défausser.}
no-discard: {en: You have no card to discard just now., fr: Vous n’avez aucune carte à défausser pour l’instant.}
log: {en: All the moves, fr: Tous les coups}
recap: {en: Recap, fr: Résumé}
no-move: {en: Nobody has moved yet., fr: Personne n’a encore joué.}
pace: {en: The bots’ pace, fr: Rythme des robots}
hurry: {en: Faster, fr: Plus vite}

# The coach.
hint: {en: Hint, fr: Conseil}
seeking: {en: The coach is thinking…, fr: Le coach réfléchit…}
advised: {en: "Advised: {move}.", fr: "Coup conseillé : {move}."}
review: {en: Review of the game, fr: Analyse de la partie}
ask-review: {en: Review the game, fr: Analyser la partie}
reviewing: {en: The coach is going over your moves…, fr: Le coach repasse vos coups…}
earlier: {en: Previous moment, fr: Moment précédent}
later: {en: Next moment, fr: Moment suivant}
play-on: {en: Play on from here, fr: Rejouer d’ici}
play-on-detail: {en: Replaces this game, fr: Remplace cette partie}
earlier-review: {en: Review of the game before, fr: Analyse de la partie d’avant}
whose-review: {en: "Whose game?", fr: "La partie de qui ?"}
no-review: {en: There is no game of yours to review., fr: Vous n’avez pas de partie à analyser.}

# Seats.
seats: {en: Seats and phones, fr: Places et téléphones}
invite: {en: Invite, fr: Inviter}
your-turn: {en: "Your turn, {name}!", fr: "À vous, {name} !"}
who-are-you: {en: "Who are you? Tap your name.", fr: "Qui êtes-vous ? Touchez votre nom."}
only-public: {en: This screen shows no one’s hand., fr: Cet écran ne montre aucune main.}
i-am: {en: "I am {name}", fr: "Je suis {name}"}
hide-and-pass:
  en: "Hide your hand, then pass the phone to {name}."
  fr: "Cachez votre main, puis passez le téléphone à {name}."
pass-to: {en: "Pass the phone to {name}.", fr: "Passez le téléphone à {name}."}
look: {en: "See a hand:", fr: "Voir une main :"}
hide: {en: Hide my hand, fr: Cacher ma main}
is-free: {en: free seat, fr: place libre}
is-here: {en: on this screen, fr: sur cet écran}
is-elsewhere: {en: on another phone, fr: sur un autre téléphone}
also-here: {en: "{name} plays on this phone too", fr: "{name} joue aussi sur ce téléphone"}
also-here-detail: {en: Hands are hidden between turns, fr: Les mains sont cachées entre les tours}
phone-gone: {en: "Is {name}’s phone gone?", fr: "Le téléphone {name:de} n’est plus là ?"}
leave-seat: {en: Give up this seat, fr: Céder cette place}
replace-bot: {en: Let a person play here, fr: Laisser la place à quelqu’un}
free-seat: {en: Free the seat, fr: Libérer la place}
free-seat-detail:
  en: Any phone can then take it, with its cards. Everyone is told.
  fr: Un téléphone pourra la prendre, avec ses cartes. Tout le monde est prévenu.
to-bot: {en: Give the seat to a bot, fr: Confier la place à un robot}

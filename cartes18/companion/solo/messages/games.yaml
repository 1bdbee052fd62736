own-moves: {en: You can only make your own moves here., fr: "Ici, vous ne jouez que vos propres coups."}
over: {en: There is nothing more to play here., fr: Il n’y a plus rien à jouer ici.}
wait: {en: "One moment: {name} is playing.", fr: "Un instant : {name} joue."}
next-step: {en: "Now {order}.", fr: "Maintenant, {order}."}
off-track:
  en: The goal is out of reach from here. Finish your turn to see why, or start again.
  fr: Le but n’est plus à portée. Finissez votre tour pour voir pourquoi, ou recommencez.

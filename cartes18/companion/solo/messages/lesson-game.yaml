next-step: {en: "Now {order}.", fr: "Maintenant, {order}."}
off-track:
  en: The goal is out of reach from here. Finish your turn to see why, or start again.
  fr: Le but n’est plus à portée. Finissez votre tour pour voir pourquoi, ou recommencez.

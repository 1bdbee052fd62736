title: {en: Three easy mistakes, fr: Trois pièges à éviter}
against-you:
  en: You must do an effect, even against yourself.
  fr: Un effet est obligatoire, même contre vous.
compulsory: {en: You must do an effect., fr: Un effet est obligatoire.}
optional: {en: You may always skip an effect., fr: Vous avez le droit de refuser un effet.}
lost: {en: "If it cannot be done, too bad.", fr: "S’il est impossible, tant pis."}
two-couples: {en: Two couples at once?, fr: "Deux couples d’un coup ?"}
both-effects:
  en: You get both effects, in the order you like.
  fr: Ça fait deux effets, dans l’ordre que vous voulez.
full-hand: {en: "{hand} cards in hand?", fr: "Déjà {hand} cartes en main ?"}
no-room:
  en: "No more, not even through an effect. And never more than {district} in your district."
  fr: "Pas une de plus, même avec un effet. Et pas plus de {district} dans le quartier."

no-win:
  en: "To win takes three cards of one colour. Your district has: {colours:lower}."
  fr: "Pour gagner, il faut trois cartes de la même couleur. Dans votre quartier : {colours:lower}."
nothing: {en: nothing, fr: rien}
not-held: {en: "Card {card} is not in your hand.", fr: "Le {card} n’est pas dans votre main."}
not-laid: {en: "Card {card} is not in your district.", fr: "Le {card} n’est pas dans votre quartier."}
not-discarded:
  en: Card {card} is not in the discard pile.
  fr: Le {card} n’est pas dans la défausse.
not-empty: {en: "{name} still holds a card.", fr: "{name} a encore une carte en main."}
not-stopped:
  en: "{name} is still one card from winning."
  fr: "{name} est toujours à une carte de la victoire."
not-used: {en: "Your {role} has not acted.", fr: "Votre {role} n’a pas agi."}

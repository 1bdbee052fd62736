bot-sensible: {en: sensible, fr: avisé}
bot-random: {en: random, fr: au hasard}
bot-easy: {en: easy, fr: facile}
bot-medium: {en: medium, fr: moyen}
bot-strong: {en: strong, fr: fort}

choose-pay:
  en: Choose a card of your hand to put in the draw pile. Nobody will see it.
  fr: Choisissez une carte de votre main à mettre dans la pioche. Personne ne la verra.
choose-give:
  en: Choose the card to give back. It may be the one that you took.
  fr: Choisissez la carte à rendre. Ce peut être celle que vous venez de tirer.
choose-discard:
  en: You drew these cards. Choose the one to discard, and keep the other.
  fr: "Vous avez pioché ces cartes. Choisissez celle à défausser : vous gardez l’autre."

would-win: {en: "Wins the game!", fr: "Gagne la partie !"}
would-set-off: {en: "Sets off {effects}", fr: "Déclenche {effects}"}
would-be-lost:
  en: "Sets off {effects}, to no avail"
  fr: "Déclenche {effects}, mais dans le vide"
would-do-nothing: {en: No effect for now, fr: Aucun effet pour l’instant}
reaching: {en: "{effect} → {names:,}", fr: "{effect} → {names:,}"}

you-draw: {en: "You draw {card}.", fr: "Vous piochez le {card}."}
you-keep: {en: "You keep {card}.", fr: "Vous gardez le {card}."}
you-pay: {en: "You pay with {card}.", fr: "Vous payez avec le {card}."}
you-get: {en: "You get {card} from {name}.", fr: "Vous recevez le {card} {name:de}."}
you-lose: {en: "Your {card} goes to {name}.", fr: "Votre {card} passe chez {name}."}

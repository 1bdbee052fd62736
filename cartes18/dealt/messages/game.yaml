bad-bots:
  en: "Each of the {count} seats takes a person or one of these bots: {names:or}."
  fr: "Chacune des {count} places revient à une personne ou à l’un de ces robots : {names:or}."
choose-a-card:
  en: "{name} must first choose a card: {cards:or}."
  fr: "{name} doit d’abord choisir une carte : {cards:or}."
no-card-asked:
  en: Nobody has a card to give up now.
  fr: Personne n’a de carte à céder pour l’instant.
not-held:
  en: "{name} does not hold card {card}."
  fr: "{name} n’a pas le {card} en main."
not-on-offer:
  en: "That cannot be played here. The choice is: {moves:or}."
  fr: "Ce coup ne peut pas se jouer ici. Au choix : {moves:or}."

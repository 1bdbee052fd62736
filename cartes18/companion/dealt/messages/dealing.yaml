no-person: {en: Give at least one player’s name., fr: Donnez le prénom d’au moins une personne.}
count:
  en: A game takes {low} to {high} players, bots included.
  fr: Une partie se joue de {low} à {high}, robots compris.

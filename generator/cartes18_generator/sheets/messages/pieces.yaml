no-card:
  en: "--only: this deck has no {numbers:card|cards} {numbers}. 'cartes18 cards' lists its numbers."
  fr: "--only : ce jeu n’a pas de {numbers:carte|cartes} {numbers}. « cartes18 cards » en donne les numéros."

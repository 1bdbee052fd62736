summary: {en: Learn the game in ten minutes., fr: Apprendre le jeu en dix minutes.}
help:
  en: |-
    Learn the game in about ten minutes. Each lesson is a prepared table with one thing to do; a wrong try is explained, and can be tried again.
    Your progress is remembered. The lessons follow your deck and its house rules, and end in a real game against bots.
  fr: |-
    Apprend le jeu en une dizaine de minutes. Chaque leçon est une table préparée, avec une seule chose à faire ; un essai manqué est expliqué, et se recommence.
    Votre progression est retenue. Les leçons suivent votre jeu et ses règles maison, et finissent par une vraie partie contre des robots.

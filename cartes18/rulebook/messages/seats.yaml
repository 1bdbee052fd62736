with:
  en: "With {counts:or} players: {who}."
  fr: "À {counts:or} joueurs : {who}."
list: {en: "{groups}", fr: "{groups}"}
nobody: {en: nobody, fr: personne}
everyone: {en: "everyone, you included", fr: "tout le monde, vous compris"}
you: {en: you, fr: vous-même}
all-others: {en: all the others, fr: tous les autres}
two-across: {en: the two players across the table, fr: les deux joueurs d’en face}
three-across: {en: the three players across the table, fr: les trois joueurs d’en face}
two-left: {en: the two players on your left, fr: les deux joueurs à votre gauche}
two-right: {en: the two players on your right, fr: les deux joueurs à votre droite}
neighbours: {en: your two neighbours, fr: vos deux voisins}
left: {en: your left neighbour, fr: votre voisin de gauche}
across: {en: the player facing you, fr: le joueur d’en face}
right: {en: your right neighbour, fr: votre voisin de droite}
second-left: {en: the second player on your left, fr: le deuxième joueur à votre gauche}
second-right: {en: the second player on your right, fr: le deuxième joueur à votre droite}

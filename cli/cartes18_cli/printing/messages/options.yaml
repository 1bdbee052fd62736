length:
  en: "{word:quote} will not do: write a length from 0 to {high:g} mm, such as 3 or 1.5."
  fr: "{word:quote} ne convient pas : écrivez une longueur de 0 à {high:g} mm, par exemple 3 ou 1,5."
paper-name:
  en: no paper {word:quote}; {hint} A size such as 200x280 or 8x10in works too.
  fr: pas de papier {word:quote} ; {hint} Un format comme 200x280 ou 20x28cm convient aussi.
paper-size:
  en: "{word:quote} will not do: write a width and a height from {low} to {high} mm, such as 200x280 or 8x10in."
  fr: "{word:quote} ne convient pas : écrivez une largeur et une hauteur de {low} à {high} mm, par exemple 200x280 ou 20x28cm."
margin:
  en: "{word:quote} will not do: write a margin from 0 to {high} mm, such as 13, or 6x15 for 6 at the sides and 15 at the top and bottom."
  fr: "{word:quote} ne convient pas : écrivez une marge de 0 à {high} mm, par exemple 13, ou 6x15 pour 6 sur les côtés et 15 en haut et en bas."
offset:
  en: "{word:quote} will not do: write two numbers from -{high} to {high} mm, such as 1.5,-2. 'cartes18 calibrate' finds them."
  fr: "{word:quote} ne convient pas : écrivez deux nombres de -{high} à {high} mm, avec un point pour les décimales, par exemple 1.5,-2. « cartes18 calibrate » sert à les trouver."
numbers:
  en: "{word:quote} will not do: write the cards’ numbers, such as 3,7 or 1-4, or their names."
  fr: "{word:quote} ne convient pas : écrivez les numéros des cartes, par exemple 3,7 ou 1-4, ou leurs noms."
not-a-pdf-name:
  en: "this command writes a PDF, not a {suffix} file. Name it {pdf:quote}."
  fr: "cette commande écrit un PDF, et non un fichier {suffix}. Nommez-le {pdf:quote}."
an-image-name:
  en: "this command writes a PDF, not a {suffix} image. Name it {pdf:quote}, or get the cards as PNG images with 'cartes18 export mpc -o cards'."
  fr: "cette commande écrit un PDF, et non une image {suffix}. Nommez-le {pdf:quote}, ou obtenez les cartes en images PNG avec « cartes18 export mpc -o cartes »."

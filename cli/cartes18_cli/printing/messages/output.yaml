the-deck-file:
  en: this is the deck file, and is left as it is. Give -o another name, such as deck.pdf.
  fr: c’est le fichier de cartes, qui reste tel quel. Donnez un autre nom à -o, par exemple deck.pdf.
watch-what:
  en: --watch needs a deck file of your own. Get one with 'cartes18 cards --copy my.yaml', then add --deck my.yaml.
  fr: --watch a besoin de votre propre fichier de cartes. Créez-le avec « cartes18 cards --copy mon-jeu.yaml », puis ajoutez --deck mon-jeu.yaml.
watching:
  en: Waiting for {file} to be saved again. Ctrl+C stops.
  fr: En attente du prochain enregistrement de {file}. Ctrl+C pour arrêter.

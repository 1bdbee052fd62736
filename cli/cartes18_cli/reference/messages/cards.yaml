summary: {en: "List the cards, or get a copy to edit.", fr: "Lister les cartes, ou en obtenir une copie à modifier."}
help:
  en: |-
    List the cards and the seats of each zone. With --deck, this also checks your deck file.
    To see one card, give its number or its name: cartes18 cards "red thief"
    To change a card, get a copy with --copy, edit it, and give it to any command with --deck.
  fr: |-
    Liste les cartes et les places de chaque zone. Avec --deck, vérifie aussi votre fichier de cartes.
    Pour voir une carte, donnez son numéro ou son nom : cartes18 cards "voleur rouge"
    Pour changer une carte, demandez une copie avec --copy, modifiez-la, puis donnez-la à n’importe quelle commande avec --deck.
--copy:
  en: Write a copy of the deck file, to edit; for a spreadsheet if its name ends in .csv.
  fr: Écrire une copie du fichier de cartes, à modifier ; pour un tableur si son nom finit par .csv.
standard: {en: The standard deck., fr: Le jeu standard.}
restyled:
  en: The standard cards and seats, with your own words or looks.
  fr: Les cartes et les places du jeu standard, avec vos textes ou vos couleurs.
own:
  en: A deck of {count} cards, with the code {code}.
  fr: Un jeu de {count} cartes, de code {code}.
card: {en: "Card {number}: {colour}", fr: "Carte {number} : {colour}"}
end-role: {en: "Role: {name}", fr: "Rôle : {name}"}
end-zone: {en: "Zone: {name}", fr: "Zone : {name}"}
heading-number: {en: "No.", fr: " N°"}
heading-colour: {en: Colour, fr: Couleur}
heading-role: {en: Role, fr: Rôle}
heading-zone: {en: Zone, fr: Zone}
players: {en: "{count} players", fr: "{count} joueurs"}
nobody: {en: nobody, fr: personne}
seats-explained:
  en: Seats are counted from you (0) towards your left.
  fr: Les places se comptent depuis la vôtre (0), vers votre gauche.
rulings: {en: Arguments already settled, fr: Les litiges déjà tranchés}

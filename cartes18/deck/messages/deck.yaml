colour: {en: colour, fr: couleur}
role: {en: role, fr: rôle}
zone: {en: zone, fr: zone}
symbol: {en: symbol, fr: symbole}
empty:
  en: the deck file is empty. 'cartes18 cards --copy my.yaml' gives you one to start from.
  fr: le fichier de cartes est vide. « cartes18 cards --copy mon-jeu.yaml » en fournit un à modifier.
a-record:
  en: this is a game record, not a deck file. Open it with 'cartes18 check' or 'cartes18 track'.
  fr: c’est une partie, pas un fichier de cartes. Ouvrez-la avec « cartes18 check » ou « cartes18 track ».
size:
  en: the list has {count} {count:card|cards}, and the limit is {low} to {high}. It replaces the whole standard list, so give every card.
  fr: la liste compte {count} {count:carte|cartes}, et la limite est de {low} à {high}. Elle remplace toute la liste standard, donnez donc chaque carte.
unnumbered:
  en: this card has no number, and others have one. Number all the cards, or none.
  fr: cette carte n’a pas de numéro, alors que d’autres en ont. Numérotez toutes les cartes, ou aucune.
repeated-number:
  en: number {number} is already on line {line}. Give each card its own.
  fr: le numéro {number} figure déjà à la ligne {line}. Donnez à chaque carte le sien.
control:
  en: the character {character:quote} cannot be shown. Remove it.
  fr: le caractère {character:quote} ne peut pas s’afficher. Supprimez-le.
long-name:
  en: the name {name:quote} is over the limit of {limit} characters. Shorten it.
  fr: le nom {name:quote} dépasse la limite de {limit} caractères. Raccourcissez-le.
unquoted-ink:
  en: 'the ink is missing, because # starts a comment. Put it in quotes: "#C0392B".'
  fr: 'l’encre manque, car # ouvre un commentaire. Mettez-la entre guillemets droits : "#C0392B".'
bad-ink:
  en: '{word:quote} is not an ink. Write six hexadecimal digits in quotes, such as "#C0392B".'
  fr: '{word:quote} n’est pas une encre. Écrivez six chiffres hexadécimaux entre guillemets droits, par exemple "#C0392B".'
shared-symbol:
  en: "{colours} share the symbol {symbol:quote}. Give each colour its own."
  fr: "{colours} ont le même symbole {symbol:quote}. Donnez à chaque couleur le sien."
repeated-seat:
  en: seat {seat} is listed twice for {players} players. Keep only one.
  fr: la place {seat} figure deux fois pour {players} joueurs. N’en gardez qu’une.
no-seat:
  en: there is no seat {seat} with {players} players. Seats run from 0 (you) to {last}.
  fr: il n’y a pas de place {seat} à {players} joueurs. Les places vont de 0 (vous) à {last}.
name-taken:
  en: the name {name:quote} is taken by {owner:quote}. Choose another.
  fr: le nom {name:quote} est déjà pris par {owner:quote}. Choisissez-en un autre.
no-deck:
  en: "this is neither a deck file, with keys such as 'cards:', nor a table whose header has the columns Colour, Role and Zone."
  fr: "ce n’est ni un fichier de cartes, avec des clés comme « cartes: », ni un tableau dont l’en-tête a les colonnes Couleur, Rôle et Zone."
no-pictures:
  en: a picture cannot be used here, as its file is not at hand. Remove this key, or print with the command 'cartes18 print --deck'.
  fr: une image ne peut pas servir ici, faute d’avoir son fichier. Retirez cette clé, ou imprimez avec la commande « cartes18 print --deck ».
read-only:
  en: a deck cannot be changed. Load a deck file, or make another deck with dataclasses.replace.
  fr: un jeu de cartes ne se modifie pas. Chargez un fichier de cartes, ou créez un autre jeu avec dataclasses.replace.
no-zone:
  en: no zone {zone:quote}; choose from {zones:or}.
  fr: pas de zone {zone:quote} ; choisissez entre {zones}.
no-seats:
  en: zones have seats for {low} to {high} players, not {players}.
  fr: les zones ont des places de {low} à {high} joueurs, pas pour {players}.
setting: {en: setting, fr: réglage}
sequel: {en: step, fr: suite}
bad-id:
  en: "{key:quote} cannot be the key of a role or a zone. Use a word of at most {limit} letters and digits that starts with a letter, and give the printed one under 'name'."
  fr: "{key:quote} ne peut pas servir de clé à un rôle ou à une zone. Prenez un mot de {limit} lettres et chiffres au plus, qui commence par une lettre, et donnez sous « nom » celui à imprimer."
id-taken:
  en: "{key:quote} already means something else in this game. Choose another key, and keep this word under 'name' if you like."
  fr: "{key:quote} désigne déjà autre chose dans ce jeu. Choisissez une autre clé, quitte à garder ce mot sous « nom »."
too-many:
  en: this entry is one too many. The limit is {most}, with the {standard} standard ones; change one of those instead.
  fr: cette entrée est de trop. La limite est de {most}, en comptant les {standard} du jeu standard ; modifiez plutôt l’une d’elles.
new-entry: {en: "{key:quote} is new, and", fr: "{key:quote} est une nouvelle entrée, et"}
needs-effect:
  en: "needs an effect, such as 'effect: {{take: district, to: hand}}' or 'effect: manual'."
  fr: "il lui faut un effet, comme « effet: {{prend: quartier, vers: main}} » ou « effet: manuel »."
needs-seats:
  en: "needs its seats for {counts} players, such as 'seats: {{3: [1], 4: [1], 5: [1], 6: [1]}}'."
  fr: "il lui faut ses places à {counts} joueurs, comme « places: {{3: [1], 4: [1], 5: [1], 6: [1]}} »."
or-a-slip: {en: "Or did you mean {word:quote}?", fr: "Ou vouliez-vous dire {word:quote} ?"}
needs-text:
  en: "{name} has a manual effect, so the players have only its 'text' to go by. Write one."
  fr: "{name} a un effet manuel : les joueurs n’ont que son « texte » pour l’appliquer. Écrivez-en un."
no-effect:
  en: "an effect is written '{{take: district, to: hand}}', where 'take' is {sources:or}. For any other idea, write 'effect: manual' and a text."
  fr: "un effet s’écrit « {{prend: quartier, vers: main}} », où « prend » vaut {sources:or}. Pour toute autre idée, écrivez « effet: manuel » et un texte."
no-place:
  en: "{word:quote} is not a place for this effect; write {places:or}."
  fr: "{word:quote} n’est pas un endroit possible pour cet effet ; écrivez {places:or}."
yes-or-no:
  en: "{word:quote} is neither true nor false. Write one of the two."
  fr: "{word:quote} n’est ni oui ni non. Écrivez l’un des deux."
bad-link:
  en: "{word:quote} is not a web address of at most {limit} characters, such as https://example.org/game."
  fr: "{word:quote} n’est pas une adresse web de {limit} caractères au plus, comme https://example.org/jeu."
reworded:
  en: "this is the standard text, which no longer fits. The cards will say: {text}"
  fr: "ce texte est celui du jeu standard, et ne convient plus. Les cartes diront : {text}"
same-effect:
  en: "a new text changes what a role's cards say, not what it does. If it should do something else, change its 'effect'."
  fr: "un nouveau texte change ce que disent les cartes d’un rôle, pas ce qu’il fait. S’il doit faire autre chose, changez son « effet »."
same-seats:
  en: "a new text changes what a zone's cards say, not whom it reaches. If it should reach others, change its 'seats'."
  fr: "un nouveau texte change ce que disent les cartes d’une zone, pas qui elle vise. Si elle doit viser d’autres joueurs, changez ses « places »."
no-table:
  en: no sheet has a header with the columns Colour, Role and Zone. Put one above the cards.
  fr: aucune feuille n’a d’en-tête avec les colonnes Couleur, Rôle et Zone. Ajoutez-en un au-dessus des cartes.
unused:
  en: "{names} {names:is|are} on no card yet, and so not in the game. Give {names:it|each} to a card of the list."
  fr: "{names} {names:ne figure|ne figurent} encore sur aucune carte, et {names:reste|restent} donc hors du jeu. Complétez la liste des cartes."
unusual-colours:
  en: this deck has {found} cards ({names:,}) instead of the usual 4+4+4+4+2.
  fr: ce jeu compte {found} cartes ({names:,}) au lieu des 4+4+4+4+2 habituelles.

# What an error offers in place of a wrong value
card-example:
  en: "{{colour: red, role: thief, zone: left}}"
  fr: "{{couleur: rouge, rôle: voleur, zone: gauche}}"
cards-example: {en: "cards: [{card}]", fr: "cartes: [{card}]"}
rules-example: {en: "{{couples: sides}}", fr: "{{couples: côtés}}"}
name-example: {en: "name: {{fr: …, en: …}}", fr: "nom: {{fr: …, en: …}}"}
colour-example: {en: "red: {{name: …}}", fr: "rouge: {{nom: …}}"}
entry-example: {en: "id: {{name: …}}", fr: "id: {{nom: …}}"}
effect-example: {en: "{{take: district, to: hand}}", fr: "{{prend: quartier, vers: main}}"}
credits-example: {en: "{{author: …, age: 8}}", fr: "{{auteur: …, âge: 8}}"}
back-example: {en: "picture: back.png", fr: "image: dos.png"}

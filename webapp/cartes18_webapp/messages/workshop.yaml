title: {en: The workshop, fr: L’atelier}
entry: {en: Make your own game, fr: Créer votre jeu}
standard: {en: The standard game. Tap whatever you would change., fr: Le jeu standard. Touchez ce que vous voulez changer.}
own: {en: "{count} cards, with the code {code}", fr: "{count} cartes, code {code}"}
restyled: {en: "The {count} standard cards, your way", fr: "Les {count} cartes standard, à votre façon"}
undo: {en: Undo the last change, fr: Annuler la dernière modification}
the-rules: {en: The rules and the look, fr: Les règles et l’habillage}
roles: {en: The roles, fr: Les rôles}
zones: {en: The zones, fr: Les zones}
on-so-many: {en: "{count} {count:card|cards}", fr: "{count} {count:carte|cartes}"}
add-card: {en: Add a card, fr: Ajouter une carte}
add-role: {en: Add a role, fr: Ajouter un rôle}
add-zone: {en: Add a zone, fr: Ajouter une zone}
start-from: {en: Start from another deck, fr: Partir d’un autre jeu}
from-own: {en: Start again from the page's game, fr: Repartir du jeu de la page}
start-again: {en: Start again from the standard game, fr: Repartir du jeu standard}
start-again-detail: {en: You can undo this., fr: Vous pourrez l’annuler.}
playtest: {en: Test, fr: Tester}
play: {en: Play, fr: Jouer}
print: {en: Print, fr: Imprimer}
download: {en: Download, fr: Télécharger}
file-name: {en: my-game, fr: mon-jeu}

preview: {en: The cards as they will be printed, fr: Les cartes telles qu’elles seront imprimées}
save: {en: Keep, fr: Garder}
remove: {en: Remove, fr: Retirer}
delete: {en: Delete, fr: Supprimer}
as-standard: {en: Back to standard, fr: Rétablir}

card: {en: "Card {number}", fr: "Carte {number}"}
new-card: {en: "Card {number}, new", fr: "Carte {number}, nouvelle"}
card-colour: {en: Colour, fr: Couleur}
card-role: {en: Role, fr: Rôle}
card-zone: {en: Zone, fr: Zone}

role: {en: Change a role, fr: Modifier un rôle}
zone: {en: Change a zone, fr: Modifier une zone}
name: {en: Name, fr: Nom}
text: {en: Text on the card, fr: Texte de la carte}
text-hint: {en: "Left empty, it follows your choices.", fr: "Laissé vide, il suit vos choix."}
text-needed: {en: Write what the players must do., fr: Écrivez ce que les joueurs doivent faire.}
on-cards: {en: "On which cards?", fr: "Sur quelles cartes ?"}
on-cards-role: {en: Tap a card to give it this role instead of its own., fr: Touchez une carte pour lui donner ce rôle à la place du sien.}
on-cards-zone: {en: Tap a card to give it this zone instead of its own., fr: Touchez une carte pour lui donner cette zone à la place de la sienne.}
effect: {en: What it does, fr: Ce qu’il fait}
then-draw: {en: "…and then draw a card", fr: "… puis piochez une carte"}
manual: {en: "Another idea, which aims at a zone.", fr: "Une autre idée, qui vise une zone."}
manual-zoneless: {en: "Another idea, with no zone: it acts as it is laid.", fr: "Une autre idée, sans zone : elle agit dès la pose."}
manual-hint:
  en: The players do what your text says. In games with bots and in tests, this role does nothing.
  fr: Les joueurs font ce que dit votre texte. Avec les robots et dans les tests, ce rôle ne fait rien.
seats: {en: Whom it reaches, fr: Qui elle vise}
seats-hint: {en: Tap the seats at each table., fr: Touchez les places à chaque table.}
players: {en: "{count} players", fr: "{count} joueurs"}
you: {en: You, fr: Vous}
seat: {en: "{count} {count:seat|seats} to your left", fr: "{count} {count:place|places} à votre gauche"}

couples: {en: What makes a couple, fr: Ce qui fait un couple}
couples-hint:
  en: The published rules leave this open. Your district holds the {first} and the {second}, and you lay the {third}. What happens?
  fr: La règle publiée ne le précise pas. Votre quartier contient le {first} et le {second}, et vous posez le {third}. Que se passe-t-il ?
laid-role: {en: "The {number} as a role: {count} {count:effect|effects}", fr: "Le {number} en rôle : {count} {count:effet|effets}"}
laid-zone: {en: "The {number} as a zone: {count} {count:effect|effects}", fr: "Le {number} en zone : {count} {count:effet|effets}"}
laid-whole: {en: "The {number} sets off {count} {count:effect|effects}", fr: "Le {number} déclenche {count} {count:effet|effets}"}

rules: {en: Other rules, fr: Autres règles}
about-effects: {en: "Must an effect be applied when it can be?", fr: "Faut-il appliquer un effet quand c’est possible ?"}
about-win: {en: "When does the third card of a colour win?", fr: "Quand la troisième carte d’une couleur fait-elle gagner ?"}
about-hand: {en: "How many cards may a hand hold?", fr: "Combien de cartes peut-on avoir en main ?"}
about-deal: {en: "How many cards is each player dealt?", fr: "Combien de cartes chaque joueur reçoit-il ?"}

looks: {en: Title and colours, fr: Titre et couleurs}
game-title: {en: "Title, for the backs and the rules", fr: "Titre, pour les dos et la règle"}
colours: {en: Colours, fr: Couleurs}
colour-name: {en: "Name: {colour}", fr: "Nom : {colour}"}
colour-ink: {en: "Ink: {colour}", fr: "Encre : {colour}"}
author: {en: Author, fr: Auteur ou autrice}
age: {en: From what age, fr: À partir de quel âge}
link: {en: Web address, fr: Adresse web}

playtest-title: {en: Playtest, fr: Test du jeu}
testing: {en: Bots are playing your game., fr: Des robots jouent à votre jeu.}
so-far: {en: "{played:,} {played:game|games} of {total:,}", fr: "{played:,} {played:partie|parties} sur {total:,}"}
to-watch: {en: What to watch, fr: À surveiller}
tested:
  en: From {games:,} games between simple bots. People play otherwise, so try it at a table too.
  fr: D’après {games:,} parties entre robots simples. Des humains jouent autrement, alors essayez aussi à une vraie table.
by-colour: {en: Wins by colour, fr: Victoires par couleur}
by-seat: {en: "Wins with {count} players", fr: "Victoires à {count} joueurs"}
length: {en: "A game lasts {rounds:.1f} rounds on average.", fr: "Une partie dure {rounds:.1f} tours de table en moyenne."}
plays-first: {en: First to play, fr: 1er à jouer}
plays-later: {en: "Player {place}", fr: "{place}e à jouer"}
percent: {en: "{share}%", fr: "{share} %"}

play-title: {en: Play your game, fr: Jouer à votre jeu}
chosen:
  en: The page now follows this game, in its rules, cards, referee, lessons and printing. To go back to another, choose it when a game begins.
  fr: "La page suit maintenant ce jeu : règles, cartes, arbitre, leçons et impression. Pour revenir à un autre, choisissez-le au début d’une partie."
chosen-later:
  en: The game that is open keeps its cards. The next one will have yours, and so will the rules, the referee, the lessons and printing.
  fr: La partie ouverte garde ses cartes. La prochaine aura les vôtres, tout comme les règles, l’arbitre, les leçons et l’impression.
at-the-table: {en: New game at the table, fr: Nouvelle partie à table}
sample: {en: Download a sample spreadsheet, fr: Télécharger un modèle de tableur}
sample-detail: {en: "The list of cards, to change in Excel or LibreOffice", fr: "La liste des cartes, à modifier dans Excel ou LibreOffice"}
upload: {en: Open a deck file or a spreadsheet…, fr: Ouvrir un fichier de jeu ou un tableur…}
notes: {en: Notes on this deck, fr: Remarques sur ce jeu}

description:
  en: A card game to print and play tonight, with its rules, lessons, a scorekeeper and a referee. Nothing to install.
  fr: Un jeu de cartes à imprimer pour ce soir, avec ses règles, des leçons, un suivi de partie et un arbitre. Rien à installer.
tagline:
  en: Build your district, raid the neighbours.
  fr: Bâtissez votre quartier, pillez celui des voisins.
home: {en: Home, fr: Accueil}
pages: {en: Pages, fr: Pages}
print: {en: Print the game, fr: Imprimer le jeu}
play: {en: Play, fr: Jouer}
promise:
  en: Free, with no account and nothing to install.
  fr: Gratuit, sans compte, et rien à installer.
all-rules: {en: All the rules, fr: Toutes les règles}
all-cards: {en: "See the {count} cards", fr: "Voir les {count} cartes"}

print-detail:
  en: Print at actual size (100%), on the thickest paper that you have, and cut along the marks.
  fr: Imprimez en taille réelle (100 %), sur le papier le plus épais que vous ayez, et coupez le long des repères.
pdf-cards: {en: The game, fr: Le jeu}
pdf-cards-detail: {en: "The cards and the rules, on any printer", fr: "Les cartes et la règle, sur toute imprimante"}
pdf-double-sided: {en: With backs, fr: Avec les dos}
pdf-double-sided-detail: {en: "Double-sided, with player aids", fr: "Recto verso, avec les aides de jeu"}
pdf-low-ink: {en: Low on ink, fr: Peu d’encre}
pdf-low-ink-detail: {en: "The same, on white", fr: "Le même jeu, sur fond blanc"}
pdf-leaflet: {en: The leaflet, fr: Le dépliant}
pdf-leaflet-detail: {en: "The rules, to fold into the box", fr: "La règle, à plier dans l’étui"}
pdf-upright: {en: Upright cards, fr: Cartes à un seul sens}
pdf-upright-detail: {en: "If you read the couple another way", fr: "Si vous comprenez le couple autrement"}
pdf-box: {en: The box, fr: L’étui}
pdf-box-detail: {en: "To cut out and glue", fr: "À découper et à coller"}
print-options: {en: "Other options, or your own cards", fr: "D’autres options, ou vos propres cartes"}

on-this-device: {en: On your phone, fr: Sur votre téléphone}
learn-detail: {en: "Short lessons, one idea at a time", fr: "De courtes leçons, une idée à la fois"}
bots-detail: {en: "On your own, with hints if you wish", fr: "En solo, avec des conseils si vous voulez"}
track: {en: Follow a game, fr: Suivre une partie}
track-detail:
  en: You play with the real cards; it checks each move and keeps the score
  fr: Vous jouez avec les vraies cartes ; il vérifie chaque coup et tient le score
referee-detail: {en: "Settle a dispute, in your own words", fr: "Tranchez un désaccord, avec vos mots à vous"}

offline-loading: {en: Getting ready to work with no network…, fr: Préparation pour jouer sans réseau…}
offline-ready: {en: Ready to work with no network., fr: Prêt à fonctionner sans réseau.}
offline-partial:
  en: Ready to play with no network. Some of the ready-made PDFs still need it.
  fr: Prêt pour jouer sans réseau. Certains PDF tout faits en ont encore besoin.
home-screen:
  en: Your browser's menu can add it to the home screen.
  fr: Le menu du navigateur permet de l’ajouter à l’écran d’accueil.
take-games-along:
  en: "Safari can add it to the home screen, but it starts there without your games. Save them as one file first, then open that file in the app:"
  fr: "Safari peut l’ajouter à l’écran d’accueil, mais il y démarre sans vos parties. Gardez-les d’abord dans un fichier, à ouvrir ensuite dans l’appli :"
save-games-first: {en: take my games along, fr: emporter mes parties}
no-copy:
  en: This device has no offline copy. Without a network, leave this page open.
  fr: Cet appareil n’a pas de copie hors ligne. Sans réseau, laissez cette page ouverte.
understood: {en: OK, fr: Compris}
offline-failed:
  en: This browser has not kept a copy of the site, so it needs the network.
  fr: Ce navigateur n’a pas gardé de copie du site, qui a donc besoin du réseau.
ours-cards:
  en: The list of cards is our reconstruction of the game.
  fr: La liste des cartes est notre reconstitution du jeu.
ours-ends:
  en: The two ends of a card are our reading of the rules.
  fr: Les deux côtés des cartes sont notre lecture de la règle.
kept-here:
  en: Games are kept in this browser alone, which may erase them after a long absence. Save those that matter as files.
  fr: Les parties ne sont gardées que dans ce navigateur, qui peut les effacer après une longue absence. Enregistrez dans un fichier celles qui comptent.
licences: {en: Licences, fr: Licences}
update-ready: {en: A new version is ready., fr: Une nouvelle version est prête.}
update: {en: Update, fr: Mettre à jour}

loading: {en: Loading. Only the first visit is long., fr: Chargement. Seule la première visite est longue.}
starting: {en: Shuffling the cards…, fr: On bat les cartes…}
slow:
  en: This is taking long. If nothing moves, reload the page or try another browser.
  fr: C’est bien long. Si rien ne bouge, rechargez la page ou essayez un autre navigateur.
no-script: {en: Playing here needs JavaScript., fr: "Pour jouer ici, il faut JavaScript."}
failed: {en: The game could not start, fr: Le jeu n’a pas pu démarrer}
failed-detail:
  en: Check the connection and try again, or use an up-to-date browser. Your saved games are untouched, and the pages below still work.
  fr: Vérifiez la connexion et réessayez, ou prenez un navigateur à jour. Vos parties enregistrées sont intactes, et les pages ci-dessous fonctionnent toujours.
try-again: {en: Try again, fr: Réessayer}
ready-made: {en: The PDFs, fr: Les PDF}

storage-full:
  en: "NOT SAVED: the browser's storage is full. Play can go on."
  fr: "NON ENREGISTRÉ : la mémoire du navigateur est pleine. Le jeu peut continuer."
storage-refused:
  en: "NOT SAVED: the browser refuses to store games. Play can go on."
  fr: "NON ENREGISTRÉ : le navigateur refuse de garder les parties. Le jeu peut continuer."
save-as-file: {en: Save as a file, fr: Garder en fichier}
printing-missing:
  en: Printing is not on this device yet. Connect to the network, and try again.
  fr: L’impression n’est pas encore sur cet appareil. Connectez-vous au réseau, puis réessayez.
library-missing:
  en: What this kind of file needs is not on this device yet. Connect to the network, and try again.
  fr: Ce qu’il faut pour ce type de fichier n’est pas encore sur cet appareil. Connectez-vous au réseau, puis réessayez.
several-phones:
  en: Here the game lives on this one device, so put it in the middle of the table. Sharing a table between phones takes a computer on the same Wi-Fi.
  fr: "Ici, la partie ne vit que sur cet appareil : posez-le au milieu de la table. Pour la partager entre plusieurs téléphones, il faut un ordinateur sur le même Wi-Fi."
several-phones-how:
  en: "Install 18 Cartes on it, as the project's README explains, and run:"
  fr: "Installez-y 18 Cartes, comme l’explique le guide « Bien démarrer » du projet, puis lancez :"
several-phones-file:
  en: It shows a QR code to scan. A game saved here as a file opens there.
  fr: Un code QR s’affiche, à scanner. Une partie enregistrée ici dans un fichier s’y ouvre aussi.

new: {en: New game, fr: Nouvelle partie}
next: {en: Next game, fr: Partie suivante}
players: {en: "Who is playing?", fr: "Qui joue ?"}
players-hint: {en: In order of play., fr: Dans l’ordre du jeu.}
player: {en: "Player {number}", fr: "Joueur {number}"}
name: {en: Name, fr: Prénom}
empty-chair: {en: Empty chair, fr: Place libre}
move-up: {en: "Move player {number} up", fr: "Monter le joueur {number}"}
first: {en: "Who starts?", fr: "Qui commence ?"}
lots: {en: Draw lots, fr: Tirer au sort}
keep-score: {en: Keep the evening's score, fr: Garder le score de la soirée}
house-rules: {en: House rules, fr: Règles maison}
setting: {en: "{rule}: {setting}.", fr: "{rule} : {setting}."}
deck: {en: Deck, fr: Jeu de cartes}
start: {en: Start, fr: Commencer}
under-way: {en: Already under way…, fr: Déjà commencée…}

score: {en: Score, fr: Score}
no-score: {en: Nobody has won yet this evening., fr: Personne n’a encore gagné ce soir.}
recap: {en: This game, fr: Cette partie}
statistics: {en: Statistics, fr: Statistiques}

saved: {en: Saved games, fr: Parties enregistrées}
resume: {en: Resume, fr: Reprendre}
download: {en: Download this game, fr: Télécharger cette partie}
download-file: {en: "Download {file}", fr: "Télécharger {file}"}

how-to-play: {en: How to play, fr: Règle du jeu}
facts:
  en: "{low} to {high} players · about 10 minutes"
  fr: "{low} à {high} joueurs · environ 10 minutes"
goal: {en: The goal, fr: Le but du jeu}
make-a-couple:
  en: Pair a role with a zone to set off an effect
  fr: Associez un rôle et une zone pour déclencher un effet
a-role: {en: "a role: here, {name}", fr: "un rôle : ici, {name}"}
a-zone: {en: "a zone: here, {name}", fr: "une zone : ici, {name}"}
lay-first: {en: "You lay {what}. Nothing happens yet.", fr: "Vous posez {what}. Rien ne se passe encore."}
lay-second: {en: "On a later turn, you lay {what}.", fr: "À un tour suivant, vous posez {what}."}
at-once:
  en: That is a couple! Do what the role says, at once, and only this once.
  fr: C’est un couple ! Appliquez le rôle aussitôt, une seule fois.
read-the-zone:
  en: You are the pawn. Dark seats are in the zone, shown here for {players} players.
  fr: Vous êtes le pion. Les places foncées forment la zone, ici à {players} joueurs.
any-order:
  en: Either card may come first, and their colours need not match.
  fr: L’ordre et les couleurs des deux cartes sont libres.
lost: {en: An effect that cannot be done is lost., fr: Un effet impossible est perdu.}
example: {en: Example, fr: Exemple}
crossed:
  en: The second role also acts on the first zone.
  fr: Le second rôle agit aussi sur la première zone.
reference: {en: All the rules, fr: La règle en détail}
legend-rule:
  en: Plain text is the game’s own rule.
  fr: Le texte courant est la règle du jeu.
legend-ruling:
  en: marks our rulings, for the cases that it leaves open.
  fr: signale nos arbitrages, pour les cas qu’elle ne tranche pas.
code: {en: "Deck {code}.", fr: "Jeu {code}."}
house-rules: {en: House rules in force, fr: Règles maison en vigueur}
sentence: {en: "{text}.", fr: "{text}."}
our-ends:
  en: Two-ended cards are our reading of the rules.
  fr: Les cartes à deux côtés sont notre lecture de la règle.
our-couples:
  en: This is only one reading of the rules.
  fr: Ce n’est qu’une lecture possible de la règle.
seats:
  en: The exact seats, shown for 3, 4, 5 and 6 players, are our ruling.
  fr: Les places exactes, dessinées pour 3, 4, 5 et 6 joueurs, sont notre arbitrage.
too-small:
  en: The rule sheet needs {needed} inside the margins. Choose a larger --paper, or add --no-rule-sheet.
  fr: La règle du jeu demande {needed} entre les marges. Choisissez un papier plus grand (--paper), ou ajoutez --no-rule-sheet.

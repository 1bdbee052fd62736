nothing:
  en: Nothing stands out in {games:,} {games:game|games}. A slight fault may take more games to show.
  fr: Rien à signaler sur {games:,} {games:partie|parties}. Un défaut léger peut en demander davantage pour apparaître.
short-deck:
  en: "{players:or} players cannot play: {size} cards are too few to deal {deal} each."
  fr: "On ne peut pas jouer à {players:or} : {size} cartes ne suffisent pas pour en donner {deal} à chacun."
share-at: {en: "{share:.0f}% of games with {players} players", fr: "{share:.0f} % des parties à {players}"}
unfinished:
  en: "Some games never end: nobody has won after {turns:,} turns in {figures}. Check that enough cards share a colour, and that few roles undo a district."
  fr: "Certaines parties ne finissent pas : personne n’a gagné après {turns:,} tours dans {figures}. Vérifiez qu’assez de cartes ont la même couleur, et que peu de rôles défont un quartier."
games_with_empty_piles:
  en: "Nothing is left to draw at some point in {figures}. More cards or a smaller deal would help."
  fr: "Il n’y a plus rien à piocher, à un moment, dans {figures}. Ajoutez des cartes, ou donnez-en moins au départ."
games_with_a_pass:
  en: "Someone can do nothing but pass in {figures}. More cards would help."
  fr: "Quelqu’un ne peut que passer dans {figures}. Ajoutez des cartes."
colours:
  en: "The colours are uneven: {best} wins {high:.0f}% of games, and {worst} {low:.0f}%. Swap some of their cards' roles or zones, or even out their numbers."
  fr: "Les couleurs sont inégales : « {best} » gagne {high:.0f} % des parties, et « {worst} » {low:.0f} %. Échangez des rôles ou des zones entre leurs cartes, ou égalisez leur nombre."
seats:
  en: "With {players} players the order matters: the {best} to play wins {high:.0f}% of games and the {worst} {low:.0f}%, where {fair:.0f}% is fair. Take turns to start."
  fr: "À {players}, l’ordre compte : le {best} à jouer gagne {high:.0f} % des parties et le {worst} {low:.0f} %, au lieu de {fair:.0f} % chacun. Commencez à tour de rôle."
seat-0: {en: first, fr: premier}
seat-1: {en: second, fr: deuxième}
seat-2: {en: third, fr: troisième}
seat-3: {en: fourth, fr: quatrième}
seat-4: {en: fifth, fr: cinquième}
seat-last: {en: last, fr: dernier}
manual:
  en: "{role} has a manual effect, which does nothing between bots. Try that role at a real table."
  fr: "Le rôle {role} a un effet manuel, qui ne fait rien entre robots. Essayez-le à une vraie table."
role-idle:
  en: "{role} hardly acts: it takes effect in {share:.0f}% of games. Put it on more cards, or give it an effect that is worth a turn."
  fr: "Le rôle {role} n’agit presque pas : son effet s’applique dans {share:.0f} % des parties. Mettez-le sur plus de cartes, ou donnez-lui un effet qui vaille un tour."
role-lost:
  en: "{role} hardly acts: it takes effect in {share:.0f}% of games, and more often goes unused. Check that it has something to work on."
  fr: "Le rôle {role} n’agit presque pas : son effet s’applique dans {share:.0f} % des parties, et se perd plus souvent. Vérifiez qu’il a sur quoi agir."
empty-zone:
  en: "The {zone} zone, on {cards} {cards:card|cards}, reaches nobody with {players:or} players."
  fr: "La zone {zone}, présente sur {cards} {cards:carte|cartes}, ne vise personne à {players:or} joueurs."

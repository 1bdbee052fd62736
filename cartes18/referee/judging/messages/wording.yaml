# Cards
numbered: {en: "{number}", fr: "le {number}"}
a-card: {en: a card, fr: une carte}
some-cards: {en: "{count} {count:card|cards}", fr: "{count} {count:carte|cartes}"}
more-cards: {en: "{count} more {count:card|cards}", fr: "{count} {count:autre carte|autres cartes}"}
traits: {en: "({traits:,})", fr: "({traits:,})"}
colour-same: {en: same colour, fr: même couleur}
colour-other: {en: another colour, fr: autre couleur}
as-role: {en: as a role, fr: en rôle}
as-zone: {en: as a zone, fr: en zone}
nothing: {en: nothing, fr: rien}
others: {en: more, fr: d’autres cartes}
maybe-others: {en: maybe more, fr: peut-être d’autres cartes}
at-least: {en: "at least {count} {count:card|cards}", fr: "au moins {count} {count:carte|cartes}"}
at-most: {en: "at most {count} {count:card|cards}", fr: "au plus {count} {count:carte|cartes}"}
list: {en: "{items}", fr: "{items}"}
commas: {en: "{items:,}", fr: "{items:,}"}
all: {en: any, fr: toutes}

# People
you: {en: you, fr: vous}
the-player: {en: whoever plays, fr: la personne qui joue}
another-player: {en: another player, fr: un autre joueur}
the-rest: {en: each of the others, fr: chacun des autres}
player-left: {en: the left neighbour, fr: le voisin de gauche}
player-right: {en: the right neighbour, fr: le voisin de droite}
player-neighbour: {en: a neighbour, fr: un voisin}
player-opposite: {en: the player opposite, fr: le joueur d’en face}
player-in-zone: {en: a player in the zone, fr: un joueur de la zone}
far-left: {en: "the player {steps} seats to the left", fr: "le joueur à {steps} places sur la gauche"}
far-right: {en: "the player {steps} seats to the right", fr: "le joueur à {steps} places sur la droite"}

# The table
count: {en: "{counts:or} players.", fr: "{counts:or} joueurs."}
order: {en: "Order of play: {names:,}.", fr: "Ordre du jeu : {names:,}."}
turn-of: {en: "To play: {name}.", fr: "Qui joue : {name}."}
sits: {en: "{name}: {seat}.", fr: "{name} : {seat}."}
heap: {en: "{place}: {content}.", fr: "{place} : {content}."}
your-hand: {en: in your hand, fr: dans votre main}
your-district: {en: in your district, fr: dans votre quartier}
their-hand: {en: "{name}, in hand", fr: "{name}, en main"}
their-district: {en: "{name}, in the district", fr: "{name}, dans son quartier"}
in-pile: {en: in the draw pile, fr: dans la pioche}
in-discard: {en: in the discard pile, fr: dans la défausse}
waiting: {en: "Waiting: {effects}.", fr: "En attente : {effects}."}
none-waiting: {en: No effect is waiting., fr: Aucun effet n’est en attente.}

# What is asked
cards-asked: {en: "Cards looked for: {cards:or}.", fr: "Cartes cherchées : {cards:or}."}
cards-excluded: {en: "Leaving out: {cards}.", fr: "Sauf : {cards}."}
zone: {en: "the {zone} zone", fr: "la zone {zone}"}
zone-of: {en: "the zone on {card}", fr: "la zone que porte {card}"}
for-you: {en: "{zone}, from your seat.", fr: "{zone}, depuis votre place."}
for-them: {en: "{zone}, for {name}.", fr: "{zone}, pour {name}."}
you-lay: {en: "You lay {card}.", fr: "Vous posez {card}."}
they-lay: {en: "{name} lays {card}.", fr: "{name} pose {card}."}
you-want: {en: "You want to {deed}.", fr: "Vous voulez {deed}."}
they-want: {en: "{name} wants to {deed}.", fr: "{name} veut {deed}."}
done: {en: "Done this turn: {deed}.", fr: "Déjà fait à ce tour : {deed}."}
next-turn: {en: "{deed} on the next turn", fr: "{deed} au tour suivant"}
deed-draw: {en: draw, fr: piocher}
deed-play: {en: lay, fr: poser}
deed-discard: {en: discard, fr: défausser}
deed-pass: {en: pass, fr: passer}
deed-use: {en: apply the effect, fr: appliquer l’effet}
deed-skip: {en: skip the effect, fr: renoncer à l’effet}
for-cards: {en: "for {cards}", fr: "pour {cards}"}
from-hand: {en: from a hand, fr: d’une main}
from-district: {en: from a district, fr: d’un quartier}
from-pile: {en: from the draw pile, fr: de la pioche}
from-discard: {en: from the discard pile, fr: de la défausse}
"on": {en: "(target: {name})", fr: "(cible : {name})"}
invented-sides: {en: turn a laid card round, fr: retourner une carte posée}
invented-table-talk: {en: give a card away, fr: donner une carte}
invented-draw: {en: draw from somewhere other than the draw pile, fr: piocher ailleurs que dans la pioche}
invented-play: {en: lay a card other than from hand to own district, fr: poser une carte autrement que de sa main à son quartier}
invented-card-location: {en: lay a card that is already face up, fr: poser une carte déjà face visible}

lies-role:
  en: "{card} lies as a role in {owner}'s district: its colour and {role} count, but not its {zone} zone."
  fr: "{card} est posé en rôle chez {owner} : sa couleur et son rôle {role} comptent, mais pas sa zone {zone}."
lies-zone:
  en: "{card} lies as a zone in {owner}'s district: its colour and {zone} count, but not its {role} role."
  fr: "{card} est posé en zone chez {owner} : sa couleur et sa zone {zone} comptent, mais pas son rôle {role}."
lies-whole:
  en: "{card}, with the {zone} zone, lies in {owner}'s district."
  fr: "{card}, de zone {zone}, est posé chez {owner}."
discarded: {en: "{card} is in the discard pile.", fr: "{card} est dans la défausse."}
held:
  en: "{card} is in {owner}'s hand, as the moves prove."
  fr: "{card} est dans la main {owner:de}, comme le prouvent les coups joués."
hidden:
  en: "{card} is face down, in a hand or in the draw pile."
  fr: "{card} est face cachée, dans une main ou dans la pioche."
player:
  en: "{name} holds {count} {count:card|cards} (of {limit} at most), and has laid {cards}."
  fr: "{name} a {count} {count:carte|cartes} en main (sur {limit} au plus), et a posé {cards}."
player-bare:
  en: "{name} holds {count} {count:card|cards} (of {limit} at most), and has none laid."
  fr: "{name} a {count} {count:carte|cartes} en main (sur {limit} au plus), et aucune de posée."
piles:
  en: "The discard pile holds {cards}, and the draw pile {count} {count:card|cards}."
  fr: "La défausse contient {cards}, et la pioche {count} {count:carte|cartes}."
piles-bare:
  en: "The discard pile is empty, and the draw pile holds {count} {count:card|cards}."
  fr: "La défausse est vide, et la pioche contient {count} {count:carte|cartes}."
reaches: {en: "For {name}, the {zone} zone reaches {whom}.", fr: "Pour {name}, la zone {zone} touche : {whom}."}
includes:
  en: "{asked} is in {name}'s {zone} zone, which reaches {whom}."
  fr: "{asked} est bien dans la zone {zone} {name:de}, qui touche {whom}."
leaves-out:
  en: "{asked} is not in {name}'s {zone} zone, which reaches {whom}."
  fr: "{asked} n’est pas dans la zone {zone} {name:de} (elle touche : {whom})."
nobody: {en: nobody, fr: personne}
seated:
  en: "{name} has {left} on the left, {right} on the right, and {facing} across the table."
  fr: "{name} a {left} à sa gauche, {right} à sa droite, et {facing} en face."
has-left:
  en: "{name} has left the game for good, their cards went to the discard pile, and the circle has closed: {names} play on."
  fr: "{name} a quitté la partie pour de bon, ses cartes sont allées à la défausse, et le cercle s’est refermé : {names} continuent."
manual:
  en: "{owner} has laid {card}: “{text}” It is for the table to apply that, as the referee does not."
  fr: "{owner} a posé {card} : « {text} » C’est à la table de l’appliquer, car l’arbitre n’en tient pas compte."

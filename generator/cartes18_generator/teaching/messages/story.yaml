a-role: {en: a role, fr: un rôle}
a-zone: {en: a zone, fr: une zone}
its-role: {en: its role, fr: son rôle}
its-zone: {en: its zone, fr: sa zone}
middle: {en: middle of the table, fr: centre de la table}
won: {en: You win!, fr: "Gagné !"}

lay-first: {en: "You lay {card}.", fr: "Vous posez {card}."}
lay-one: {en: You lay a card., fr: Vous posez une carte.}
nothing-yet: {en: Nothing happens yet., fr: "Pour l’instant, il ne se passe rien."}

lay-second:
  en: "On a later turn, you lay {card}: that is a couple!"
  fr: "À un autre tour, vous posez {card} : ça fait un couple !"
lay-another-forward:
  en: "On a later turn, you lay another: its zone makes a couple with the first card’s role!"
  fr: "À un autre tour, vous en posez une autre : sa zone fait un couple avec le rôle de la première !"
lay-another-backward:
  en: "On a later turn, you lay another: its role makes a couple with the first card’s zone!"
  fr: "À un autre tour, vous en posez une autre : son rôle fait un couple avec la zone de la première !"
lay-another-crossed:
  en: "On a later turn, you lay another: each card’s role makes a couple with the other’s zone. Here is one of the two."
  fr: "À un autre tour, vous en posez une autre : le rôle de chacune fait un couple avec la zone de l’autre. Voici l’un des deux."
any-order:
  en: It works zone first too, and with two different colours.
  fr: Ça marche aussi dans l’autre ordre, et avec deux couleurs différentes.
any-colours:
  en: It works with two different colours too.
  fr: Ça marche aussi avec deux couleurs différentes.

at-once:
  en: Do what the role says, right away and only once.
  fr: Faites tout de suite ce que dit le rôle, une seule fois.
steal:
  en: "Here, take into your hand a card laid by the target."
  fr: Ici, prenez en main une carte posée par le joueur visé.

lay-it: {en: "On your next turn, lay it.", fr: "Au tour d’après, vous la posez."}
lay-a-third: {en: "Later, you lay a third card.", fr: "Plus tard, vous posez une troisième carte."}
win-at_once:
  en: "Three of a colour: you win on the spot!"
  fr: "Trois de la même couleur : c’est gagné !"
win-after_effects:
  en: Still three of a colour after its effects? You win!
  fr: "Toujours trois de la même couleur après ses effets ? C’est gagné !"

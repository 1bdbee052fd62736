# An example game: two new roles, a new zone and a house rule, with no picture and no code.
# Un exemple de jeu : deux nouveaux rôles, une nouvelle zone et une règle maison.
#
#     cartes18 simulate --deck themes/faubourg/faubourg.yaml
#     cartes18 print --deck themes/faubourg/faubourg.yaml

title: Faubourg
rules: {hand: 4}
credits: {author: Les Amis du Jeu, age: 8}

roles:
  bailiff:
    name: {fr: Huissier, en: Bailiff}
    effect: {take: district, to: owner, then: draw}
  pickpocket:
    effect: {take: hand, to: hand}

zones:
  rivals:
    name: {fr: Rivaux, en: Rivals}
    seats: {3: [1, 2], 4: [1, 2, 3], 5: [1, 2, 3, 4], 6: [1, 2, 3, 4, 5]}

cards:
  - {colour: yellow, role: collector, zone: neighbours}
  - {colour: yellow, role: pickpocket, zone: opposite}
  - {colour: yellow, role: thief, zone: left}
  - {colour: yellow, role: snoop, zone: rivals}
  - {colour: green, role: pickpocket, zone: right}
  - {colour: green, role: thief, zone: opposite}
  - {colour: green, role: bailiff, zone: everyone}
  - {colour: green, role: seer, zone: left}
  - {colour: blue, role: collector, zone: everyone}
  - {colour: blue, role: pickpocket, zone: rivals}
  - {colour: blue, role: snoop, zone: right}
  - {colour: blue, role: seer, zone: neighbours}
  - {colour: red, role: thief, zone: everyone}
  - {colour: red, role: bailiff, zone: rivals}
  - {colour: red, role: snoop, zone: opposite}
  - {colour: red, role: seer, zone: right}
  - {colour: wild, role: collector, zone: left}
  - {colour: wild, role: bailiff, zone: neighbours}

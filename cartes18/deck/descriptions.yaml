# What people call cards, besides the ids and a deck's own names. Case, accents, plurals, a feminine
# -e and a start of four letters or more ("presti") need not be listed.
colour:
  wild: [multicolore, multicolour, multicolor, wildcard, quatre couleurs, four colours, arc-en-ciel, rainbow]
role:
  collector: [perceptrice, taxman, tax man]
  conjurer: [prestidigitatrice, conjuror, magicien, magicienne, magician]
  thief: [voleuse, thieves]
  renovator: [rénovatrice]
  snoop: [fouineuse, snooper]
zone:
  opposite: [soi, self, face, en face, soi et en face]
  everyone: [tout, all]

# Words that say nothing about a card.
fillers: [
  a, an, au, avec, card, cards, carte, cartes, ce, celle, celui, cette, colour, color, couleur, d, de, des,
  du, her, his, l, la, le, les, ma, mon, my, "n", "no", number, numero, of, qui, role, sa, son, that, the,
  their, with, zone,
]
# Words that part two cards in a list.
separators: [",", ";", and, et, puis, then]
# Before a description, not the zone Everyone: "tous les rouges".
quantifiers: [all, tous]
# An article beside any other word, the number 1 alone.
articles: [one, un, une]

# What people call cards, besides the ids and a deck's own names. Case, accents, plurals and a
# feminine -e need not be listed. In a move, any start of four letters or more is read too.
colour:
  wild: [
    multicolore, multicolour, multicolor, multicoloured, multicolored, multi, wildcard, quadri, jocker,
    quatre couleurs, four colours, arc-en-ciel, rainbow,
  ]
role:
  collector: [perceptrice, percep, collecteur, taxman, taxmen, tax man, tax guy]
  conjurer: [prestidigitatrice, presti, illusionniste, conjuror, magicien, magicienne, magician]
  thief: [voleuse, thieves, robber]
  renovator: [rénovatrice, réno, rénov]
  snoop: [fouineuse, snooper]
zone:
  opposite: [soi, self, face, en face, soi et en face, soi vis-à-vis, self opposite]
  everyone: [tout, all, tlm]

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

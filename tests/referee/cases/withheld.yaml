# Questions that are easily misread. No verdict is fine, a wrong one is not.
# Model-written and model-labelled.
- {q: "I have the 13 and the 14 in my district and the 16 next door. Do I win?", want: {"yes": false}}
- {q: "I have the 13, the 14 and the 16 tucked away. Have I won?", want: {"yes": false}}
- {q: "J'ai le 13, le 14 et le 16 sous le coude, je gagne ?", want: {"yes": false}}
- {q: "J'ai posé le 13 et le 14, et le 16 au chaud, j'ai gagné ?", want: {"yes": false}}
- {q: "I have the 13 and the 14, the 16 is missing. Have I won?", want: {"yes": false}}
- {q: "j'ai le 13 et le 14, et le 16 dans le tas, je gagne ?", want: {"yes": false}}
- {q: "I have 13 and 14 down and the 16 over there, do I win?", want: {"yes": false}}
- {q: "j'ai 13 et 14 posés et le 16 à poser, je gagne si je le pose ?", want: {"yes": true}}
- {q: "We're 4 plus grandma, who does left reach?", want: {seats: [1, 2]}}
- {q: "quelle carte a la même zone que le 3 ?", want: {cards: [8, 17]}}
- {q: "I have two cards in hand, Bob three. Can he draw?", want: {"yes": false}}
- {q: "Marc a 3 cartes en main, moi aucune. Je peux poser ?", want: {"yes": false}}
- {q: "on est 5, non 6, vis-à-vis ça atteint qui ?", want: {seats: [0, 3]}}

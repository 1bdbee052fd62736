"""A game through time: the rules, what the moves prove of hidden cards, and its story."""

"""The lessons that teach the game, and what runs them."""

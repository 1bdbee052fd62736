"""Making the game agree with the real table again."""

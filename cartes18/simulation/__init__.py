"""Bots that play with really dealt cards, through the same rules as a real table."""

"""Advice on a move, with its reason, and a look back at a game."""

"""The commands that follow or replay a game."""

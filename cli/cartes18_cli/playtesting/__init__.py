"""The commands that let bots try a deck."""

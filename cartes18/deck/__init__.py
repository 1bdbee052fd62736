"""The deck, and the file that describes it."""

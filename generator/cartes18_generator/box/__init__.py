"""A tuck box for the deck."""

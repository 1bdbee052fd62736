"""The rulebook on one page."""

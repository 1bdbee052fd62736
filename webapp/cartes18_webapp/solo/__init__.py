"""Lessons and games against bots: the same page, with a companion for each phone."""

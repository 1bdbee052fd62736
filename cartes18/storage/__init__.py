"""Keeping games, scores and settings, and recovering them, on any `Storage`."""

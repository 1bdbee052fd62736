"""The engine of 18 Cartes."""

"""The two widgets that all screens are made of."""

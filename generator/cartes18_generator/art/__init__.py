"""The pictures of the game: characters, symbols and streets."""

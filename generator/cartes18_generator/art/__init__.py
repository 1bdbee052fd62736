"""The pictures of the game: symbols, emblems, streets and seat diagrams."""

"""Following a real game: all that a front end needs, apart from its screens."""

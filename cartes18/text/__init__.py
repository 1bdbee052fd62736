"""Words for players: languages, message catalogues and forgiving spelling."""

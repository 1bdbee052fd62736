"""Goes through the clauses: whose each card is, where it lies, and who does what with it."""

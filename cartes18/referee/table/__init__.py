"""Facts about a real table, from what everyone has seen."""

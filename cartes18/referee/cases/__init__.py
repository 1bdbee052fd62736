"""Facts about a case that is stated, with no real table. Each sentence states its own case."""

"""Games whose hidden cards really exist, played through the same rules as a real table."""

"""The commands that look things up: rules, zones, cards."""

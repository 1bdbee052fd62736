"""The game record: reading it, replaying it and writing it."""

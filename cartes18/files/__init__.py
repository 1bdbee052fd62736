"""Reading and writing users' files without losing or misreading anything."""

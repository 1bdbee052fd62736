"""Puts the statements of a question together as a case, for each kind of question."""

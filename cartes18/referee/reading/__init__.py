"""Reads a question as a case: words, then phrases, then statements, then what is asked."""

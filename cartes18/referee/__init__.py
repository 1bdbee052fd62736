"""Answers a question: the verdict on a case, and the rules that bear on it."""

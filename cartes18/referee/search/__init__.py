"""Finds the rules that answer a question, from weights learnt on example questions."""

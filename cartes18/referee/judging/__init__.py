"""Puts a case to the engine, in every way of filling its unknowns, and words the verdict."""

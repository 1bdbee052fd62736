"""Turns a deck into PDF and PNG files."""

"""The commands that make things to print: cards, a box, images."""

"""The cards' inks in a terminal."""

import click

from cartes18.deck.model import ColourSpec


def in_ink(text: str, colour: ColourSpec) -> str:
    """The text in a card colour's ink; in bold for the wild, which has none."""
    if colour.ink is None:
        return click.style(text, bold=True)
    red, green, blue = bytes.fromhex(colour.ink[1:])
    return click.style(text, fg=(red, green, blue))

"""Writing a move for a player to read or type."""

from cartes18.rules.moves import Move
from cartes18.rules.table import Setup
from cartes18.text.phrases import Bilingual, Catalogue, Joined, Text

say = Catalogue(__file__, "notation")


def spell(setup: Setup, move: Move) -> Text:
    """A move as one would type it in each language."""
    role, zone = move.effect or (None, None)
    parts = [
        None if role and move.verb == "apply" else say(f"verb-{move.verb}"),
        role and say("keyword", word=Bilingual(setup.deck.roles[role].name.fr, role)),
        move.card,
        *move.cards,
        move.side and say(f"as-{move.side}"),
        move.target,
        zone and say("in-zone", zone=Bilingual(setup.deck.zones[zone].name.fr, zone)),
    ]
    return Joined(tuple(part for part in parts if part is not None))

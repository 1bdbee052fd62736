"""Tables to start from, as the text of their records."""

import json
from datetime import datetime, timedelta
from itertools import count

from tests.tables import NAMES

_SECONDS = count()  # Each record is another game.
LONG_NAMES = (
    "Marie-Christine",
    "Bob",
    "Chloé",
    "Jean-Baptiste de la Fontaine-Saint-Aubin",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "Grand-père Farid",
)


def record(*moves, players=NAMES[:3], **rules):
    """Each move is `Ana: draw`, or a position's mapping."""
    entries = [
        {"position": move} if isinstance(move, dict) else dict([move.rsplit(": ", 1)])
        for move in moves
    ]
    started = (datetime(2026, 1, 1) + timedelta(seconds=next(_SECONDS))).isoformat()
    fields = {"started": started, "players": players, "rules": rules, "moves": entries}
    return json.dumps(fields, ensure_ascii=False)


def crowded(players=LONG_NAMES):
    """Six players. The second has the turn, and sets off a Thief by laying the 8 as a zone."""
    districts = (
        ["5 as role", "17 as zone"],
        ["3 as role"],
        ["9 as role", "12 as zone"],
        ["13 as role", "2 as role", "7 as zone"],
        [],
        ["1 as zone"],
    )
    position = {
        "turn": players[1],
        "districts": dict(zip(players, districts, strict=True)),
        "hands": dict(zip(players, (1, 1, 1, 0, 2, 1), strict=True)),
        "discard": [4, 15],
    }
    return record(position, players=players)

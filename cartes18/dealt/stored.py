"""A dealt game as text, to be resumed. It holds every secret: never show it to a player.

It is JSON: the set-up as a record without moves, the seed, and the decisions. Reading deals again
with `StableChance` and replays them, so the order in which the dealer uses its luck is part of the
format.
"""

import json
from typing import Any

from cartes18.dealt.game import DealtGame
from cartes18.dealt.prepared import PreparedTable
from cartes18.errors import Cartes18Error, InputError, Problem
from cartes18.record.reading import parse_record
from cartes18.rules.moves import SIDES, Laid
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "stored")

FORMAT = 1


def game_text(game: DealtGame, **more: object) -> str:
    """`more` are the caller's own keys, which `parse_game` passes over."""
    fields = {
        "format": FORMAT,
        "setup": game.setup_text,
        "bots": game.bots,
        "seed": game.seed,
        "prepared": game.prepared and vars(game.prepared),
        "decisions": [str(option) for option in game.decisions],
        "chosen_early": list(game.chosen_early.items()),
    }
    return json.dumps(fields | more, ensure_ascii=False) + "\n"


def parse_game(text: str, file: str | None = None, setup: Setup | None = None) -> DealtGame:
    """The game just as it stood, or `InputError`. A `setup` may give it back its deck's theme."""
    try:
        fields = json.loads(text)
        if fields["format"] <= FORMAT:
            return _game(fields, setup or parse_record(fields["setup"]).setup)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, Cartes18Error):
        raise InputError(Problem(say("damaged"), file)) from None
    raise InputError(Problem(say("newer"), file))


def _game(fields: Any, setup: Setup) -> DealtGame:
    prepared = fields["prepared"]
    game = DealtGame(setup, fields["bots"], fields["seed"], prepared and _prepared(prepared))
    for decision in fields["decisions"]:
        game.decide({str(option): option for option in game.view(game.seat).options}[decision])
    for seat, card in fields.get("chosen_early", ()):
        game.decide(card, seat)
    return game


def _prepared(fields: Any) -> PreparedTable:
    sides = {side: side for side in (*SIDES, None)}
    return PreparedTable(
        tuple(
            tuple(Laid(card, sides[side]) for card, side in each) for each in fields["districts"]
        ),
        tuple(map(tuple, fields["hands"])),
        tuple(fields["discard"]),
        tuple(fields["top"]),
    )

"""Reading as much of a record as is legal, and saying what stops the rest."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from cartes18.deck.model import Deck
from cartes18.errors import Cartes18Error, InputError, Problem
from cartes18.files.tree import split_lines
from cartes18.game.moment import Played
from cartes18.game.timeline import Timeline
from cartes18.record.reading import Record, parse_record, record_key
from cartes18.record.replay import replay
from cartes18.record.writing import record_text
from cartes18.storage.comments import Comments

_MOST_CUTS = 6


@dataclass(frozen=True)
class Salvage:
    """The legal part of a record; without `damage`, all of it."""

    record: Record
    timeline: Timeline
    damage: Cartes18Error | None


def salvage(text: str, file: str, deck: Deck | None, rules: Mapping[str, str]) -> Salvage:
    """`InputError` if the fault lies before the moves, so that no part of the game can be read."""
    damage: Cartes18Error | None = None
    try:
        record = parse_record(text, file, deck, rules)
    except InputError as error:
        record, damage = _readable_start(text, file, deck, rules, error), error
    replayed = replay(record)
    try:
        replayed.raise_error()
    except Cartes18Error as error:
        damage = error
    return Salvage(record, replayed.timeline, damage)


def _readable_start(
    text: str, file: str, deck: Deck | None, rules: Mapping[str, str], error: InputError
) -> Record:
    lines = whole = split_lines(text.rstrip())
    fault = error.problems[0]
    for _ in range(_MOST_CUTS):
        if not (isinstance(fault, Problem) and fault.line):
            break
        kept = min(fault.line, len(lines)) - 1
        lines, first_cut = lines[:kept], lines[kept]
        if "moves" not in map(record_key, lines):
            break
        start = "\n".join(lines)
        try:
            record = _parse_with_keys_below(start, whole[kept + 1 :], file, deck, rules)
        except InputError as earlier:
            fault = earlier.problems[0]
            continue
        # Half of a position may be readable, but it is not the table that was meant.
        if record.lines and _goes_on(lines[record.lines[-1] - 1], first_cut):
            return replace(record, entries=record.entries[:-1], lines=record.lines[:-1])
        return record
    raise error


def _parse_with_keys_below(
    start: str, below: list[str], file: str, deck: Deck | None, rules: Mapping[str, str]
) -> Record:
    """The players, the deck or the house rules may be written after the moves."""
    if keys := [index for index, line in enumerate(below) if record_key(line)]:
        with suppress(InputError):
            return parse_record("\n".join([start, *below[keys[0] :]]), file, deck, rules)
    return parse_record(start, file, deck, rules)


def _goes_on(entry: str, line: str) -> bool:
    deeper = len(line) - len(line.lstrip()) > len(entry) - len(entry.lstrip())
    return deeper and "position" in entry.lower()


def renamed(found: Salvage, players: Sequence[str]) -> str:
    """The record of the same game, with these names in the same seats."""
    setup = found.timeline.setup
    names: dict[str | None, str] = dict(zip(setup.players, players, strict=False))
    entries = [
        replace(it, move=replace(it.move, target=names.get(it.move.target)))
        if isinstance(it, Played)
        else it
        for it in found.timeline.entries
    ]
    text = record_text(replace(setup, players=tuple(players)), entries)
    return Comments(found.record).put_back(text, entries)

"""Feed every reader random and damaged input, and print what breaks it.

    python -m scripts.fuzz_readers --seconds 300 [--seed 1] [TARGET ...]

A fault is a traceback, a case that takes over five seconds, a save that is not read back, or two
spellings of one game that give different tables. A case is repeated by its target and its seed.
"""

import argparse
import contextlib
import html
import io
import itertools
import re
import signal
import sys
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from zipfile import ZipFile

import yaml

from cartes18 import Cartes18Error, Game, InputError, load_deck
from cartes18.deck.loading import parse_deck
from cartes18.deck.tables import csv_bytes
from cartes18.files.bundled import STANDARD_DECK_FILE
from cartes18.files.decoding import decode
from cartes18.files.tree import parse_tree
from cartes18.files.typed.names import read_names
from cartes18.game.moment import Entry
from cartes18.game.state import state_of
from cartes18.record.reading import parse_record
from cartes18.record.replay import replay
from cartes18.record.writing import record_text
from cartes18.rules.players import check_players
from cartes18.rules.table import Setup
from cartes18.text.language import LANGUAGES
from cartes18_cli.main import main as command_line
from scripts.fuzz_inputs import (
    ENCODINGS,
    NAMES,
    damaged,
    french_text,
    odd_name,
    random_game,
    random_words,
    respelt,
)

WORKBOOKS = Path(__file__).parents[1] / "tests/deck/libreoffice"
MEMORY_CAP = 1024**3
SLOWEST_CASE = 5  # Seconds of processor time.


def result_or_clear_error(attempt: Callable[[], object]) -> None:
    """Whatever is said, an error or a note, must be sayable in both languages."""
    try:
        texts = getattr(attempt(), "notes", ())
    except Cartes18Error as error:
        texts = error.problems
    for text, lang in itertools.product(texts, LANGUAGES):
        assert text.render(lang).encode()


def decoding(random: Random) -> None:
    text, encoding = french_text(random), random.choice([*ENCODINGS, "cp1252", "mac_roman"])
    data = text.encode(encoding)
    if encoding.startswith("utf"):  # Between the two others, chardet guesses.
        assert decode(data).text == text, (encoding, text)
    result_or_clear_error(lambda: decode(data[: random.randrange(99)] + random.randbytes(9)))


def tree(random: Random) -> None:
    text = damaged(random, "", times=30)
    result_or_clear_error(lambda: parse_tree(text))


def records(random: Random) -> None:
    text = damaged(random, respelt(random, *random_game(random, NAMES, 8)))
    result_or_clear_error(lambda: replay(parse_record(text)).record)


def decks(random: Random) -> None:
    deck = load_deck()
    theme = "title: Pirates\nroles:\n  thief:\n    name: {fr: Pirate}\n    text: |\n      Un\n"
    table = csv_bytes(deck, random.choice(LANGUAGES)).decode()
    text = damaged(random, random.choice([STANDARD_DECK_FILE.read_text("utf-8"), theme, table]))
    result_or_clear_error(lambda: parse_deck(text))


def workbooks(random: Random) -> None:
    """A workbook as LibreOffice saved it, with its XML damaged, or else its bytes."""
    data = bytearray(random.choice(sorted(WORKBOOKS.glob("*.[xo]*"))).read_bytes())
    if data.startswith(b"PK") and random.random() < 0.9:
        with ZipFile(io.BytesIO(data)) as source, ZipFile(copy := io.BytesIO(), "w") as target:
            for name in source.namelist():
                content = source.read(name)
                if re.search(r"content|sheet2|Strings", name) and random.random() < 0.7:
                    content = _with_other_values(random, content.decode()).encode()
                target.writestr(name, content)
        data = bytearray(copy.getvalue())
    else:
        for _ in range(random.randint(1, 4)):
            data[random.randrange(len(data))] = random.randrange(256)
    result_or_clear_error(lambda: parse_deck(bytes(data)))


def _with_other_values(random: Random, xml: str) -> str:
    def other(found: re.Match[str]) -> str:
        values = [
            "",
            "0",
            "-1",
            "1e999",
            "99999999",
            "A1",
            "XFD9",
            "B9:A1",
            random_words(random, 2),
        ]
        return html.escape(random.choice(values)) if random.random() < 0.003 else found[0]

    return re.sub(r'(?<==")[^"]*|(?<=>)[^<]+', other, xml)


def spellings(random: Random) -> None:
    setup, entries = random_game(random, NAMES, 14)
    text = respelt(random, setup, entries)
    encoding = random.choice(ENCODINGS)
    typed, saved = parse_record(text.encode(encoding)), parse_record(record_text(setup, entries))
    tables = [state_of(replay(record).timeline.now.table) for record in (typed, saved)]
    assert repr(tables[0]).casefold() == repr(tables[1]).casefold(), text


def names(random: Random) -> None:
    typed = [odd_name(random) for _ in range(random.randint(3, 4))]
    result_or_clear_error(lambda: read_names(random.choice([", ", "\n", " "]).join(typed)))
    try:
        players = check_players(typed)
    except InputError:
        return
    _read_back(*random_game(random, players, 10, aimed=True))


def themes(random: Random) -> None:
    words = {key: odd_name(random) for key in ("name", "text")}
    theme = {"roles": {"conjurer": words}, "zones": {"everyone": {"name": odd_name(random)}}}
    try:
        deck = parse_deck(yaml.safe_dump(theme, default_style='"'))
    except InputError:
        return
    setup, entries = random_game(random, NAMES, 6, aimed=True)
    _read_back(replace(setup, deck=deck), entries)


def _read_back(setup: Setup, entries: list[Entry]) -> None:
    """A save gives its game, also with a title or a comment typed in it."""
    text = record_text(setup, entries)
    assert parse_record(f"Jeudi\n{text}").entries == entries, text
    for comment in ("", "# oh"):
        record = parse_record(f"{text.rstrip()} {comment}".encode())
        assert (record.setup, record.entries, record.notes) == (setup, entries, ()), text
        assert "".join(record.comments.values()) == comment, text


def moves(random: Random) -> None:
    text = random_words(random, 6)
    result_or_clear_error(lambda: Game(NAMES).play(text))


def questions(random: Random) -> None:
    question = random_words(random, random.choice([4, 12, 150]))
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        status = command_line(["ask", "--lang", random.choice(LANGUAGES), "--", question])
    assert status in (0, 1, 2), question


TARGETS = {
    target.__name__: target
    for target in (
        decoding,
        tree,
        records,
        decks,
        workbooks,
        spellings,
        names,
        themes,
        moves,
        questions,
    )
}


def _too_slow(*_: object) -> None:
    raise RuntimeError(f"over {SLOWEST_CASE} seconds")


def main() -> int:
    import resource

    parser = argparse.ArgumentParser(description="Fuzz the readers.")
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--seed", type=int, default=0, help="that of the first case")
    options = parser.parse_args()
    if unknown := set(options.targets) - set(TARGETS):
        parser.error(f"no target {min(unknown)}")
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    signal.signal(signal.SIGVTALRM, _too_slow)
    faults = dict.fromkeys(options.targets or TARGETS, 0)
    end, seed = time.monotonic() + options.seconds, options.seed
    while seed == options.seed or time.monotonic() < end:
        for name in faults:
            signal.setitimer(signal.ITIMER_VIRTUAL, SLOWEST_CASE)
            try:
                TARGETS[name](Random(seed))
            except BaseException:
                faults[name] += 1
                print(f"{name}, seed {seed}\n{traceback.format_exc(-2)}", flush=True)
        seed += 1
    print(f"{seed - options.seed} cases of each target. Faults: {faults}")
    return int(any(faults.values()))


if __name__ == "__main__":
    sys.exit(main())

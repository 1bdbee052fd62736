"""The tracker in a real pseudo-terminal: its first screen, its keys, and how many a move takes."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import CARTES18, Cost, Figure, p95, python, ratio
from cartes18.record.writing import write_record
from tests.companion.games import random_game, sample_games
from tests.tables import NAMES
from tests.tracker.keys import keys_of
from tests.tracker.terminal import Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("ready")

Empty().run()
"""
FIRST_SCREEN_BUDGET = 2.3
ROUNDS = 25
TIMED_MOVES = 100
# Between two keys of a very quick typist.
PAUSE = 0.06


def figures(folder: Path) -> Iterator[Figure]:
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    # As in an installed copy, our modules are compiled once, like Textual's.
    home |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    yield from _first_screens(folder, home)
    for start in (0, 500):
        yield _key_to_screen(folder, home, start)
    moves = [keys for game in sample_games().values() for keys in keys_of(game)]
    mean = statistics.mean(map(len, moves))
    yield Figure("keys per move", mean, "keys", 2.5, f"over {len(moves)} moves")


def _first_screens(folder: Path, home: dict[str, str]) -> Iterator[Figure]:
    track = [CARTES18, "track", "--lang", "en"]
    game = random_game(1, len(NAMES), 500)
    write_record(folder / "long.yaml", game.setup, game.entries)
    starts = {
        "empty": (python(EMPTY_APP), "ready"),
        "table": ([*track, "--players", ",".join(NAMES)], "quit"),
        "set-up": ([*track, str(folder / "new.yaml")], "quit"),
        "resumed at move 500": ([*track, str(folder / "long.yaml")], "quit"),
    }
    times: dict[str, list[float]] = {name: [] for name in starts}
    for _ in range(ROUNDS + 1):
        for name, (command, last_word) in starts.items():
            start = time.perf_counter()
            with Terminal(*command, **home) as terminal:
                terminal.expect(last_word)
                times[name].append(time.perf_counter() - start)
    floor, *costs = (Cost(statistics.median(each[1:]), 0) for each in times.values())
    for name, cost in zip(list(starts)[1:], costs, strict=True):
        yield ratio(f"first screen, {name}", cost, floor, FIRST_SCREEN_BUDGET)


def _key_to_screen(folder: Path, home: dict[str, str], start: int) -> Figure:
    """From writing a key to reading its result: the digits typed, or the saved move's number."""
    game, file = random_game(1, len(NAMES), start + TIMED_MOVES), folder / f"from-{start}.yaml"
    write_record(file, game.setup, game.entries[:start])
    delays = []
    with Terminal(CARTES18, "track", "--lang", "en", file, **home) as terminal:
        terminal.expect("quit")
        for number, keys in enumerate(keys_of(game)[start:], start + 1):
            digits = ""
            for key in keys:
                digits += key if key.isdigit() else ""
                sign = f" {digits}_" if key.isdigit() else f"· move {number}"
                time.sleep(PAUSE)
                terminal.output = b""
                began = time.perf_counter()
                terminal.send([key])
                terminal.expect(" Tab " if key == "tab" else sign)
                delays.append((time.perf_counter() - began) * 1000)
    detail = f"median {statistics.median(delays):.0f} ms over {len(delays)} keys"
    name = f"key to screen from move {start}, 95th percentile"
    return Figure(name, p95(delays), "ms", 50, detail)

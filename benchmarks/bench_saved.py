"""The saved games and the statistics, after a year's games and after ten years'."""

import os
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import cycle
from pathlib import Path

import httpx

from benchmarks.measure import CARTES18, Figure, costs, p95, ratio
from cartes18.record.writing import record_text
from cartes18.storage.evening import SCORE_SUFFIX, Evening, ListedGame
from tests.companion.games import random_game
from tests.webapp.serving import serve_command, shown, visit

SIZES = (200, 2_000)
GAMES_AN_EVENING = 5
ROUNDS = 21


def home_with(folder: Path, games: int) -> dict[str, str]:
    """The environment of a user whose games folder holds that many won games."""
    saved = folder / str(games) / "cartes18" / "games"
    saved.mkdir(parents=True)
    played = cycle([random_game(seed, players=3 + seed % 4) for seed in range(24)])
    for day in range(games // GAMES_AN_EVENING):
        listed, evening = [], datetime(2016, 1, 1, 20) + timedelta(days=day)
        for number in range(GAMES_AN_EVENING):
            game, started = next(played), evening + timedelta(minutes=10 * number)
            path = saved / f"{evening:%Y-%m-%d}_20h00-{number + 1}.yaml"
            path.write_text(
                record_text(replace(game.setup, started=started), game.entries), "utf-8"
            )
            os.utime(path, (started.timestamp(),) * 2)
            listed.append(ListedGame(path, game.now.table.player))
        listed[0].path.with_suffix(SCORE_SUFFIX).write_text(
            Evening(listed, listed[-1]).text, "utf-8"
        )
    return dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(saved.parents[1]))


def seconds(call: Callable[..., httpx.Response], path: str, **options: object) -> float:
    start = time.perf_counter()
    call(path, **options).raise_for_status()
    return time.perf_counter() - start


def move(page: httpx.Client) -> float:
    """A draw, or its undoing."""
    action = (
        {"action": "Undo"}
        if shown(page, "move") != "0"
        else {"action": "Enter", "fields": {"line": "draw"}}
    )
    return seconds(page.post, "act", json={"revision": int(shown(page, "revision")), **action})


def figures(folder: Path) -> Iterator[Figure]:
    homes = [home_with(folder, games) for games in SIZES]
    with ExitStack() as stack:
        table = ("--players", "Ana,Bob,Chloé", "--port", 0)
        urls = [stack.enter_context(serve_command(*table, env=os.environ | it))[1] for it in homes]
        pages = [stack.enter_context(visit(url)) for url in urls]
        yield compared(
            "saved games, the first time", [seconds(it.get, "panels/saved") for it in pages]
        )
        pages[0].get("panels/statistics")
        alone, meanwhile = [move(pages[1]) for _ in range(2 * ROUNDS)], []
        with ThreadPoolExecutor(1) as other_phone, visit(urls[1]) as page:
            counting = other_phone.submit(seconds, page.get, "panels/statistics")
            while not counting.done():
                meanwhile.append(move(pages[1]))
                time.sleep(0.1)
        detail = f"p95 {p95(meanwhile) * 1000:.0f} ms against {p95(alone) * 1000:.0f} ms; "
        detail += f"reading {SIZES[1]:,} records for the first time takes {counting.result():.0f} s"
        yield Figure(
            "a move while the statistics are counted", p95(meanwhile) / p95(alone), "×", 3, detail
        )
        for name in ("saved", "statistics"):
            rounds = [
                [after_a_move(page, f"panels/{name}") for page in pages] for _ in range(ROUNDS)
            ]
            yield compared(
                f"the page's {name}", list(map(statistics.median, zip(*rounds, strict=True)))
            )
    commands = (["env", *map("=".join, home.items()), CARTES18, "stats"] for home in homes)
    few, many = costs(*commands, rounds=5)
    yield ratio("stats, ten times the games", many, few, 3)


def after_a_move(page: httpx.Client, path: str) -> float:
    move(page)
    return seconds(page.get, path)


def compared(name: str, times: list[float]) -> Figure:
    few, many = times
    detail = f"{many * 1000:.1f} ms against {few * 1000:.1f} ms"
    return Figure(f"{name}, ten times the games", many / few, "×", 3, detail)

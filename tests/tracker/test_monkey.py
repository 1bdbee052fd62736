"""A cat walks over the keyboard and the mouse."""

import random

import pytest

from tests.companion.games import client_on, saved
from tests.tables import NAMES
from tests.tracker.driving import tracking

NAMED = "enter enter enter escape escape tab up down left right backspace home pagedown shift+up"
KEYS = [*"112345678é  rrzzpdsuyhcmno?:eixta++==lv", *(f"<{name}>" for name in NAMED.split())]
SIZES = [(80, 24), (80, 24), (78, 22), (120, 40), (200, 60), (20, 5), (1, 1)]


@pytest.mark.parametrize("seed", range(3))
async def test_nothing_crashes_and_the_file_is_always_the_game(seed):
    chance = random.Random(seed)
    client = client_on(players=NAMES[: 3 + seed % 4], couples=chance.choice(["sides", "crossed"]))
    async with tracking(client, chance.choice(["fr", "en"])) as table:
        for _ in range(60):
            await table.keys(*chance.choices(KEYS, k=chance.randint(1, 6)))
            await table.click_at(*map(chance.randrange, table.app.size))
            if chance.random() < 0.1:
                await table.pilot.resize_terminal(*chance.choice(SIZES))
            game = client.companion.game
            assert saved(game.path).entries == game.timeline.entries

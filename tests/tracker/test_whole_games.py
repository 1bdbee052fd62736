"""Whole games, by keys and by mouse, at every table size and under every house rule."""

from pathlib import Path

import pytest

from cartes18.record.writing import write_record
from cartes18.rules.refusals import effect_name
from tests.companion.games import client_on, moves_of, random_game, sample_games, saved
from tests.tracker.driving import tracking
from tests.tracker.keys import keys_for

TABLES = [
    (3, {}),
    (4, {"couples": "forward"}),
    (5, {"couples": "backward", "win": "after_effects"}),
    (6, {"couples": "crossed"}),
    (6, {"effects": "optional"}),
]
each_table = pytest.mark.parametrize(("players", "rules"), TABLES, ids=str)


def client_for(game, moves=0):
    write_record(Path("game.yaml"), game.setup, game.entries[:moves])
    return client_on(players=None)


async def by_keys(table, moves):
    for moment, played in moves:
        keys = keys_for(moment, played.move)
        await table.keys(*(key if len(key) == 1 else f"<{key}>" for key in keys))


async def by_mouse(table, moves):
    for moment, played in moves:
        move, setup, deck = played.move, moment.table.setup, moment.table.setup.deck
        for _ in moment.table.pending:
            if f"▶ {effect_name(deck, move.effect).render('en')}" not in table.text:
                await table.click("Tab")
        if move.verb == "skip":
            await table.click("s  skip")
        elif move.target:
            await table.click(f"{setup.players.index(move.target) + 1} {move.target}")
        elif move.card is None:
            await table.click(
                {"draw": "Space", "pass": "Enter  pass"}.get(move.verb, "Enter  done")
            )
        else:
            await table.click(f"{move.card}{deck.colours[deck.by_number[move.card].colour].glyph}")
            if not move.effect:
                await table.click(f"{(move.side or move.verb)[0]}  {move.verb}")


@each_table
@pytest.mark.parametrize("enter", [by_keys, by_mouse])
async def test_a_game_is_played_to_its_win(enter, players, rules):
    game = random_game(players, players, **rules)
    async with tracking(client_for(game)) as table:
        await enter(table, moves_of(game))
        assert f"{game.now.table.player} wins with" in table.text
    assert saved().entries == game.entries


@pytest.mark.parametrize(
    "name", ["four-effects", "must-pass", "one-effect-blocked", "seer-with-one-card"]
)
async def test_rare_moves_can_be_entered_by_mouse(name):
    game = sample_games()[f"legal-{name}"]
    async with tracking(client_for(game, len(game.entries) - 8)) as table:
        await by_mouse(table, moves_of(game)[-8:])
    assert saved().entries == game.entries

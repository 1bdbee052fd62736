"""What a good scorekeeper says, and all of it readable on a small screen."""

import pytest

from cartes18.companion.actions import Enter
from cartes18.companion.client import Client
from cartes18.companion.views import LogEntry
from cartes18.deck.loading import load_deck
from cartes18_tracker.drawing.log import draw_log
from cartes18_tracker.drawing.painter import Painter
from tests.companion.games import QUICK_WIN, client_on, play, send
from tests.tables import NAMES
from tests.tracker.driving import tracking

LONG = tuple(f"{name} de la Très Longue Famille de Prov" for name in NAMES)


async def test_who_is_one_card_from_winning_is_shown_until_it_is_switched_off():
    client = client_on()
    play(client, *QUICK_WIN[:4])
    sentence = client.view().game.near_wins
    async with tracking(client) as table:
        assert "! ★❖" in next(line for line in table.lines if "1 Ana" in line)
        assert sentence in table.text
        await table.keys("+")
        await table.click("Stop saying")
        assert "! ★❖" not in table.text
        assert sentence not in table.text


async def test_a_win_has_its_recap_and_counts_in_the_statistics():
    client = client_on(players=("[b]Ana", "Bob", "Chloé"))
    play(client, *QUICK_WIN)
    recap = client.view().game.recap
    async with tracking(client) as table:
        assert recap
        assert all(sentence in table.text for sentence in recap)
        await table.keys("+")
        await table.click("Statistics")
        for words in ("1 finished game", "Yellow With 3", "[b]Ana 1 1 1 1/1", "Bob 1 0 0 0/1"):
            assert words in table.text


@pytest.mark.parametrize("size", [(80, 24), (78, 22)])
@pytest.mark.parametrize("line", ["10r", "draw", "2d", "pass", "4p", "seer 4", "leave 4"])
async def test_a_refusal_its_rule_and_its_ways_on_are_read_whole(line, size):
    client = client_on(players=LONG)
    play(client, "draw", "10r", *["draw"] * 4)
    refusal = send(Client(client.companion, "fr"), Enter, line)
    parts = [part.text for part in refusal.rule.parts if part.kind in ("rule", "ruling")]
    async with tracking(client, "fr", size) as table:
        await table.keys(f":{line}<enter>")
        for words in (*refusal.reasons, *parts, *(way.label for way in refusal.remedies)):
            assert " ".join(words.split()) in table.text


@pytest.mark.parametrize(
    ("height", "start"), [(1, "→ Six"), (2, "→ Six"), (3, "→ Six"), (4, "→ One")]
)
def test_a_log_short_of_room_never_starts_in_the_middle_of_a_sentence(height, start):
    told = ["One two three four five.", "Six seven eight nine ten."]
    entry = LogEntry(number=1, sentence="Ana draws.", consequences=told)
    rows = draw_log(Painter("en", load_deck(), True), [entry], 22, height)
    assert rows[0].plain.strip().startswith(start)
    assert len(rows) <= height
    assert rows[-1].plain.rstrip().endswith("…" if height == 1 else "ten.")


@pytest.mark.parametrize("size", [(80, 24), (78, 22)])
async def test_the_end_in_play_is_read_whole_beside_the_longest_names(size):
    async with tracking(client_on(players=LONG), "fr", size) as table:
        await table.keys("10r15z")
        assert "Prestidigitateur rôle" in table.text
        assert "Soi et vis-à-vis zone" in table.text


async def test_the_longest_english_zone_is_read_whole_with_six_at_80_columns():
    async with tracking(client_on(players=NAMES)) as table:
        await table.keys("2z15z")
        assert "2★ Self and opposite" in table.text
        assert "15♥ Self and opposite" in table.text

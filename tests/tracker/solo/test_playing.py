"""Games against bots, in a terminal."""

import random

import pytest

from cartes18.companion.dealt.actions import Deal
from cartes18.companion.dealt.master import Timing
from cartes18.companion.solo.actions import PutAway
from cartes18.dealt.bots.levels import BOTS
from cartes18.dealt.bots.simple import EasyBot
from cartes18.storage.memory import MemoryStorage
from tests.companion.solo.playing import dealt, do, offers, play_at_random, solo
from tests.companion.solo.test_games import NEVER, seed_where
from tests.tracker.solo.sitting import keys_for, playing


@pytest.mark.parametrize(
    ("lang", "bots", "rules", "size"),
    [
        ("fr", 5, {"effects": "optional"}, (80, 24)),
        ("en", 2, {"couples": "forward"}, (80, 24)),
        ("fr", 3, {}, (120, 40)),
    ],
)
async def test_a_whole_game_by_keys(lang, bots, rules, size):
    client, chance = (
        await dealt(1, ("medium",) * bots, solo(lang=lang), rules=rules),
        random.Random(1),
    )
    async with playing(client, size) as player:
        while not (game := player.game).dealt.is_over:
            assert all(f"{card.number}" in player.text for card in game.dealt.hand)
            assert player.shows(game.table.tasks[0].prompt)
            await player.play(keys_for(chance.choice(game.table.tasks[0].offers)))
            assert player.game != game
        assert player.shows(game.table.tasks[0].prompt, game.recap[0])
        await player.play("n")
        assert not player.game.dealt.is_over


async def test_the_set_up_deals_what_was_chosen_and_explains_a_bad_file():
    async with playing() as player:
        await player.click("New game")
        await player.keys(
            "<down><ctrl+u>[b]Zoé<down><right><down><right><down><down>no.yaml<enter>"
        )
        assert "no.yaml" in player.text
        assert player.game is None
        await player.play("<ctrl+u><enter>")
        assert [each.level for each in player.game.dealt.players] == ["", *["medium"] * 4]
        assert "1 [b]Zoé" in player.text


async def test_a_review_is_read_whole_and_played_on():
    storage = MemoryStorage()
    yesterday = await dealt(3, client=solo(storage))
    await play_at_random(yesterday)
    yesterday.companion.close()
    client = solo(storage, "fr", Timing(review=None, pauses=0))
    async with playing(client) as player:
        await player.click("Revoir votre dernière partie")
        await player.play("<enter>")
        review = client.review()
        for moment in review.moments:
            assert player.shows(moment.title, *moment.sentences, review.note)
            await player.keys("<right>")
        await player.click("rejouer à partir")
        assert player.game.dealt.hand == review.moments[0].hand
        await player.keys("a<right><enter>")
        assert player.game.table.board.discard == review.moments[1].board.discard
        assert player.game.dealt.hand == review.moments[1].hand


async def test_the_screen_answers_while_a_bot_thinks(monkeypatch):
    class Dreamer(EasyBot):
        def think(self, view, seconds):
            while not is_done:
                slices.append(view.seat)
                yield
            return view.options[0]

    slices, is_done = [], False
    monkeypatch.setitem(BOTS, "easy", Dreamer)
    client = solo(timing=Timing(pauses=0))
    client.send(Deal(client.view().revision, (), bots=("easy", "easy"), seed=seed_where(False)))
    async with playing(client) as player:
        await player.wait_for(lambda: slices)
        await player.keys("c", "v")  # A hint must wait, and opens no line that takes the next key.
        assert player.shows("is thinking", "pace: quick")
        await player.keys("h")
        assert player.shows("Nobody has played yet.")
        await player.keys("<escape>")
        is_done = True
        await player.play()
        assert offers(client)


async def test_each_move_of_a_bot_is_told_before_the_next():
    client = solo(timing=NEVER)
    client.send(Deal(client.view().revision, (), bots=("easy", "easy"), seed=seed_where(False)))
    async with playing(client) as player:
        assert not player.game.log
        await player.keys("<enter>")
        await player.wait_for(lambda: player.game.log)
        (entry,) = player.game.log
        assert player.shows(entry.sentence)
        await player.keys("<escape>")
        assert player.shows("Go on with your game", "1 move")


async def test_any_keys_leave_the_app_running():
    chance = random.Random(2)
    keys = [*"0123456789rzdpscunvh?: ", "<enter>", "<enter>", "<escape>", "<tab>", "<down>"]
    async with playing(await dealt(2)) as player:
        for _ in range(40):
            is_at_menu = len(player.app.screen_stack) < 3
            await player.keys("<enter>" if is_at_menu else chance.choice(keys))
        assert player.app.return_code is None


async def test_the_set_up_keeps_levels_that_were_mixed():
    client = await dealt(1, ("medium", "easy"))
    await do(client, PutAway)
    async with playing(client) as player:
        await player.click("New game")
        assert player.shows("medium, easy")
        await player.play("<enter>")
        assert [each.level for each in player.game.dealt.players] == ["", "medium", "easy"]

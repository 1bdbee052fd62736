"""A game against bots, through the client that both screens use."""

import asyncio
import json
import random
from dataclasses import asdict

import pytest

from cartes18.companion.actions import Enter, Undo
from cartes18.companion.dealt.actions import AskHint, AskReview, Deal, Hurry
from cartes18.companion.dealt.master import Timing
from cartes18.companion.solo.actions import OpenLesson, PlayFrom, PutAway
from cartes18.dealt import game as dealt_game
from cartes18.dealt.dealer import Dealer
from cartes18.deck.settings import SETTINGS
from cartes18.rules.table import PEEK, PILE
from tests.companion.solo.playing import dealt, do, offers, play_at_random, solo

NEVER = Timing(move=0.01, pauses=1e6)
RULES = [{rule: setting} for rule, settings in SETTINGS.items() for setting in settings]


def seed_where(person_starts):
    dealing = solo().companion.dealing
    games = (dealing.deal(Deal(0, (), bots=("easy", "easy"), seed=seed)) for seed in range(50))
    return next(game.seed for game in games if (game.seat == 0) == person_starts)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(RULES)), ids=str)
async def test_a_whole_game_under_each_house_rule(seed, rules):
    bots = ("medium",) * (2 + seed % 4)
    client = await dealt(seed, bots, solo(lang="fr" if seed % 2 else "en"), rules=rules)
    game = await play_at_random(client, seed)
    assert game.table.board.winner is not None
    assert game.recap
    assert not offers(client)
    assert json.dumps(asdict(client.view()))


async def test_each_end_says_what_it_would_set_off():
    client = solo()
    game = (await do(client, OpenLesson, "couple")).game
    (card,) = game.dealt.hand
    assert card.reach == ["Bob", "Dan"]
    assert [(end.line, end.outcome, end.zone) for end in card.ends] == [
        ("play 1 as role", "No effect for now", []),
        ("play 1 as zone", "Sets off Thief (Neighbours) → Bob, Dan", [1, 3]),
    ]
    assert game.table.tasks[0].prompt == "Your turn: draw, play a card or discard."


async def test_a_secret_choice_is_asked_and_told_only_to_its_player():
    client = solo()
    await do(client, OpenLesson, "conjurer")
    await do(client, Enter, "10r")
    game = (await do(client, Enter, "conjurer Dan")).game
    assert game.dealt.question == "give"
    assert "You get 9 from Dan." in game.table.tasks[0].prompt
    assert [offer.line for offer in offers(client)] == ["1", "9"]
    entry = (await do(client, Enter, "1")).game.log[-1]
    assert entry.secrets == ["You get 9 from Dan.", "Your 1 goes to Dan."]
    assert "9" not in entry.sentence


@pytest.mark.parametrize("seed", range(6))
async def test_no_other_hand_and_no_order_of_the_pile_reaches_a_view(seed):
    """Wherever the cards that the player cannot see are put, all that they are shown stays."""

    class Reshuffled(Dealer):
        def __init__(self, *args, **options):
            super().__init__(*args, **options)
            dealers.append(self)

    async def shown():
        companion.tips, companion.revision = {}, companion.revision + 1
        if companion.hosted.dealt.seat == 0:
            await do(client, AskHint)
        everything = [client.view().game, client.ask("play 5 as role")]
        refusals = [client.send(Enter(companion.revision, f"play {n} as role")) for n in unseen]
        return everything + refusals

    dealers, chance = [], random.Random(seed)
    client = solo(timing=Timing(move=0, pauses=0))
    companion = client.companion
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dealt_game, "Dealer", Reshuffled)
        await dealt(seed, ("easy",) * 3, client)
    places, changes = dealers[-1].places, 0
    for _ in range(6):
        if client.view().game.dealt.is_over:
            break
        hidden = [*places[1:PEEK], places[PILE]]
        truth = [place.copy() for place in hidden]
        unseen = [card for place in hidden for card in place]
        before = await shown()
        if client.view().game.dealt.question == "move":
            cards = chance.sample(unseen, len(unseen))
            for place in hidden:
                place[:] = [cards.pop() for _ in place]
            changes += hidden != truth
        assert await shown() == before
        for place, cards in zip(hidden, truth, strict=True):
            place[:] = cards
        await do(client, Enter, chance.choice(offers(client)).line)
    assert changes


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("play 5 as role", "Ana does not hold card 5."),
        ("Bob: draw", "your own moves"),
        ("position: {turn: Ana, hands: {Ana: 1, Bob: 1, Chloé: 1, Dan: 1}}", "your own moves"),
        ("1", "Nobody has a card to give up now."),
        ("9" * 5000, ""),
        ("forget", ""),
        ("", ""),
    ],
    ids=lambda value: value[:20],
)
async def test_a_refusal_changes_nothing(line, reason):
    client = solo()
    view = await do(client, OpenLesson, "couple")
    assert reason in client.send(Enter(view.revision, line)).reasons[0]
    assert client.view() == view


@pytest.mark.parametrize(
    "action",
    [Deal(0, (), bots=("easy",)), Deal(0, (), bots=("easy", "best")), Undo(0), AskReview(0)],
    ids=str,
)
async def test_what_cannot_be_done_is_refused(action):
    client = await dealt(1)
    view = client.view()
    refusal = client.send(type(action)(**vars(action) | {"revision": view.revision}))
    assert refusal.reasons
    assert not refusal.is_stale
    assert client.view() == view


async def test_a_double_tap_plays_once_but_a_hint_makes_nothing_stale():
    client = await dealt(seed_where(person_starts=True))
    draw = Enter(client.view().revision, "draw")
    assert (await do(client, AskHint)).game.dealt.hint.line in [
        offer.line for offer in offers(client)
    ]
    assert client.send(draw) is None
    assert client.view().game.dealt.hint is None
    assert client.send(draw).is_stale


async def test_a_bot_waits_for_its_pause_unless_hurried_or_put_away():
    client, moves = solo(timing=NEVER), asyncio.Queue()
    client.send(Deal(client.view().revision, (), bots=("easy", "easy"), seed=seed_where(False)))
    bots = asyncio.gather(client.companion.advance(), client.companion.advance())
    await asyncio.sleep(0.05)
    view = client.view()
    assert (view.game.dealt.work, view.game.log, offers(client)) == ("bot", [], [])
    assert "is playing" in client.send(Enter(view.revision, "draw")).reasons[0]
    client.send(Hurry(view.revision))
    client.companion.subscribe(lambda: moves.put_nowait(client.view().game))
    assert len((await moves.get()).log) == 1
    assert client.send(PutAway(view.revision)) is None
    await bots
    assert client.view().game is None
    assert client.view().solo.unfinished == "Against Bob and Chloé · 1 move"


async def test_the_loop_runs_while_a_bot_thinks_and_a_cancel_loses_nothing():
    client = solo(timing=Timing(move=None, pauses=0))
    client.send(Deal(client.view().revision, (), bots=("strong", "strong"), seed=seed_where(False)))
    bots = asyncio.ensure_future(client.companion.advance())
    for _ in range(2):
        await asyncio.sleep(0)
    assert not client.view().game.log
    bots.cancel()
    await client.companion.advance()
    assert client.view().game.dealt.question


async def test_each_moment_of_a_review_can_be_played_on():
    client = await dealt(3)
    game = await play_at_random(client)
    assert client.send(game.next_steps[0].action) is None
    assert client.view().game.dealt.work == "review"
    await client.companion.advance()
    review = client.review()
    assert "estimates" in review.note
    assert 1 <= len(review.moments) <= 3
    for number, moment in enumerate(review.moments):
        assert client.send(PlayFrom(client.view().revision, number)) is None
        game = client.view().game
        assert (game.dealt.hand, game.table.board.discard) == (moment.hand, moment.board.discard)
        assert game.dealt.question == "move"


async def test_the_set_up_follows_the_last_game_and_no_bot_has_the_players_name():
    client = await dealt(1, ("medium",) * 5, name="chloe", rules={"couples": "forward"})
    names = [seat.name for seat in client.view().game.table.board.seats]
    assert names == ["chloe", "Bob", "Dan", "Eve", "Farid", "Gaby"]
    deal = client.setup().start
    assert (*deal.players, deal.bots, deal.rules["couples"]) == (
        "chloe",
        ("medium",) * 5,
        "forward",
    )

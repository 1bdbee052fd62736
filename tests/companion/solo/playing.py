"""Playing alone through a client, for the tests of the solo companion and of its screens."""

import random

from cartes18.companion.actions import Enter
from cartes18.companion.dealt.actions import AskHint, Deal
from cartes18.companion.dealt.master import Timing
from cartes18.companion.solo.client import SoloClient
from cartes18.companion.solo.companion import SoloCompanion
from cartes18.storage.memory import MemoryStorage

AT_ONCE = Timing(move=0.01, review=0.05, pauses=0)


def solo(storage=None, lang="en", timing=AT_ONCE, **options):
    return SoloClient(SoloCompanion(storage or MemoryStorage(), timing=timing, **options), lang)


async def do(client, kind, *args, **fields):
    """Send an action that must be accepted, and let the bots answer."""
    assert client.send(kind(client.view().revision, *args, **fields)) is None
    await client.companion.advance()
    return client.view()


async def dealt(seed, bots=("easy", "easy"), client=None, name="", **fields):
    client = client or solo()
    await do(client, Deal, (name,), bots=bots, seed=seed, **fields)
    return client


def offers(client):
    return [offer for task in client.view().game.table.tasks for offer in task.offers]


async def play_at_random(client, seed=0, until=lambda game: False):
    chance = random.Random(seed)
    while not (game := client.view().game).dealt.is_over and not until(game):
        await do(client, Enter, chance.choice(offers(client)).line)
    return game


async def follow_hints(client):
    while not client.view().game.dealt.is_over:
        await do(client, Enter, (await do(client, AskHint)).game.dealt.hint.line)
    return client.view().game

"""Sitting at the solo screens, with Textual's Pilot."""

import asyncio
from contextlib import asynccontextmanager

from cartes18_tracker.solo.app import SoloApp
from tests.companion.solo.playing import solo
from tests.tracker.driving import Driver, driven


class Player(Driver):
    @property
    def game(self):
        return self.app.client.view().game

    async def wait_for(self, is_ready):
        async with asyncio.timeout(120):
            while not is_ready():
                await asyncio.sleep(0.01)
        await self.settle()

    async def play(self, *keys):
        """Type, then wait for the bots and the coach."""
        await self.keys(*keys)
        await self.wait_for(lambda: not self.app.client.view().game.dealt.work)

    def shows(self, *sentences):
        return all(" ".join(each.split()) in self.text for each in sentences)


@asynccontextmanager
async def playing(client=None, size=(80, 24), may_fail=False, **options):
    async with driven(SoloApp(client or solo(), **options), size, Player, may_fail) as player:
        yield player


def keys_for(offer):
    """How an offer is entered from the keyboard."""
    if offer.verb in ("play", "discard"):
        return f"{offer.card}{(offer.side or offer.verb)[0]}"
    number = offer.card or ("" if offer.seat is None else offer.seat + 1)
    return {"draw": " ", "skip": "s"}.get(offer.verb, f"{number}<enter>")

"""Bots try the workshop's deck, a slice of time at each request, as a browser has no other way."""

import asyncio
from functools import lru_cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.dealt.simulation.concerns import Concern, no_concern
from cartes18.dealt.simulation.playtest import Playtest
from cartes18.dealt.simulation.report import winning_colours
from cartes18.dealt.simulation.tally import Tally
from cartes18.dealt.thinking import Thinking
from cartes18.rules.house import house_rules
from cartes18_webapp.decks import StoredDeck
from cartes18_webapp.replies import panel
from cartes18_webapp.workshop.routes import stored_draft

_STEPS = 20  # Between two of them, the table's own requests are answered.


async def playtest(request: Request) -> Response:
    """While the games last, the panel shows their progress and asks to be drawn again."""
    version = stored_draft(request).latest
    test, thinking = _under_way(version.text, version.folder)
    for _ in range(_STEPS):
        if thinking.step():
            break
        await asyncio.sleep(0)
    else:
        return panel(request, "workshop/playtest", test=test, advice=None)
    total = Tally()
    for _, tally in test.results:
        total.add(tally)
    return panel(
        request,
        "workshop/playtest",
        test=test,
        advice=[concern.text for concern in thinking.result()] or [no_concern(total.games)],
        deck=version.deck,
        total=total,
        colours=winning_colours(total),
    )


@lru_cache(maxsize=4)
def _under_way(text: str, folder: str) -> tuple[Playtest, Thinking[list[Concern]]]:
    """The same deck always gives the same games, so every phone may share them."""
    deck = StoredDeck(text, folder).deck
    test = Playtest(deck, house_rules(deck))
    return test, Thinking(test.run())


ROUTES = [Route("/panels/playtest", playtest)]

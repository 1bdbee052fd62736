"""What all the requests to one app share, and how each finds its own part of it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol, TypeVar

from starlette.requests import Request

from cartes18.companion.base_client import BaseClient
from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.deck.model import Deck
from cartes18.text.language import Lang, language_of
from cartes18_webapp.art import ArtCache, DeckArt
from cartes18_webapp.decks import chosen_deck, remember_chosen
from cartes18_webapp.drafts import Draft
from cartes18_webapp.hints import game_draft
from cartes18_webapp.inputs import BadRequestError, number_in, within_limit
from cartes18_webapp.room import Room
from cartes18_webapp.visitors import Visitors

Result = TypeVar("Result")

# What the page adds to every address: its language, its secret, and what it plays alone.
PAGE_KEYS = ("lang", "phone", "solo")


class JobRunner(Protocol):
    """Takes a call that can be pickled, so that it may run in another process."""

    async def __call__(self, job: Callable[[], Result]) -> Result: ...


async def run_here(job: Callable[[], Result]) -> Result:
    return job()


class AppState:
    """The `table` that all phones share, and the `visitors` who play alone beside it."""

    def __init__(
        self,
        companion: Companion,
        lang: Lang,
        run_job: JobRunner,
        extra_panels: tuple[str, ...],
        site_links: Mapping[Lang, str],
        on_change: Callable[[], None] | None,
    ) -> None:
        self.companion = companion
        self.lang = lang
        self.extra_panels = extra_panels
        self.site_links = site_links
        self.has_one_device = on_change is not None
        self.table = Room(companion, partial(Client, companion))
        self.visitors = Visitors(companion, on_change or (lambda: None))
        self.art = ArtCache()
        self.run = run_job
        if companion.new_game.deck is None and (deck := chosen_deck(companion.storage)):
            companion.new_game.choose(deck, is_new=False)
        if on_change:
            companion.subscribe(on_change)

    def choose_deck(self, deck: Deck, has_file: bool = False) -> None:
        """Make it the page's deck wherever no game is open, now and after a restart.

        A deck that `has_file` on this computer is remembered as that file, by the settings.
        """
        self.companion.new_game.choose(deck)
        self.visitors.choose_deck(deck)
        remember_chosen(self.companion.storage, None if has_file else self.companion.new_game.deck)

    def end_streams(self) -> None:
        self.table.changes.end_all()
        self.visitors.close()


def state_of(request: Request) -> AppState:
    state: AppState = request.app.state.page
    return state


def lang_of(request: Request) -> Lang:
    return language_of(request.query_params.get("lang", "")) or state_of(request).lang


def room_of(request: Request) -> Room:
    """The table's, or else that of the phone if it plays alone."""
    state, place = state_of(request), request.query_params.get("solo")
    if place is None:
        return state.table
    if not (phone := phone_of(request)):
        raise BadRequestError  # With no secret, it would get the terminal's own game.
    return state.visitors.room_of(phone, place)


def client_of(request: Request) -> BaseClient:
    """The page's own game, in its language. All that have no seat in it look through one client."""
    room, phone = room_of(request), phone_of(request)
    is_seated = room.companion.hosted and room.companion.hosted.seats.of(phone)
    return room.client(lang_of(request), phone if is_seated else "")


def table_client_of(request: Request) -> Client:
    """For what a phone that plays alone cannot ask: the evening, and mending a game."""
    if not isinstance(client := client_of(request), Client):
        raise BadRequestError
    return client


def art_of(request: Request) -> DeckArt:
    return state_of(request).art.for_client(client_of(request))


def draft_of(request: Request) -> Draft:
    """The one in the address. That of the game itself rings whatever a hint advises."""
    draft, game = Draft.read(request.query_params), client_of(request).view().game
    return game_draft(game, draft.task) if game and game.dealt else draft


def card_in(request: Request, name: str) -> int:
    """The number of a card of the deck, from the query."""
    number = number_in(request.query_params, name)
    if number not in client_of(request).deck.by_number:
        raise BadRequestError
    return number


def phone_of(request: Request) -> str:
    return within_limit(request.query_params.get("phone", ""))

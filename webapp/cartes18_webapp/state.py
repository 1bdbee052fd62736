"""What all the requests to one app share."""

from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar

from starlette.requests import Request

from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.deck.model import Deck
from cartes18.rules.house import HouseRules, with_settings
from cartes18.text.language import LANGUAGES, Lang, language_of
from cartes18_webapp.art import DeckArt
from cartes18_webapp.changes import Changes, EchoFilter
from cartes18_webapp.inputs import BadRequestError, number_in

Result = TypeVar("Result")


class JobRunner(Protocol):
    """Takes a call that can be pickled, so that it may run in another process."""

    async def __call__(self, job: Callable[[], Result]) -> Result: ...


async def run_here(job: Callable[[], Result]) -> Result:
    return job()


class AppState:
    """`uploaded_decks` are the latest ones sent for printing, by id, each with its file's name."""

    def __init__(
        self,
        companion: Companion,
        lang: Lang,
        run_job: JobRunner,
        extra_panels: tuple[str, ...],
        site_links: Mapping[Lang, str],
    ) -> None:
        self.companion = companion
        self.lang = lang
        self.extra_panels = extra_panels
        self.site_links = site_links
        self.clients = {each: Client(companion, each) for each in LANGUAGES}
        self.screens: dict[Client, tuple[int, str]] = {}  # The latest, with its revision.
        self.changes = Changes(companion)
        self.echoes = EchoFilter()
        self.uploaded_decks: dict[str, tuple[str, Deck]] = {}
        self.run = run_job
        self._art: dict[Lang, DeckArt] = {}

    @property
    def rules(self) -> HouseRules:
        if game := self.companion.game:
            return game.timeline.setup.rules
        return with_settings(HouseRules(), self.companion.new_game.rules)

    def art(self, lang: Lang) -> DeckArt:
        """The cards of the open game, or of the one to come."""
        deck, rules, known = self.clients[lang].deck, self.rules, self._art.get(lang)
        if known is None or known.deck is not deck or known.rules != rules:
            known = self._art[lang] = DeckArt(deck, lang, rules)
        return known


def state_of(request: Request) -> AppState:
    state: AppState = request.app.state.page
    return state


def client_of(request: Request) -> Client:
    """The companion in the language that the page asks for."""
    state = state_of(request)
    return state.clients[language_of(request.query_params.get("lang", "")) or state.lang]


def card_in(request: Request, name: str) -> int:
    """The number of a card of the deck, from the query."""
    number = number_in(request.query_params, name)
    if number not in client_of(request).deck.by_number:
        raise BadRequestError
    return number

"""One request from a phone that plays alone, and the ways to answer it."""

from dataclasses import dataclass, replace
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from cartes18.companion.actions import Action
from cartes18.companion.solo.client import SoloClient
from cartes18.companion.solo.views import SoloGameView
from cartes18.companion.views import Refusal
from cartes18.errors import Cartes18Error, InputError
from cartes18.rules.house import HouseRules
from cartes18_webapp.art import DeckArt
from cartes18_webapp.inputs import BadRequestError, say, within_limit
from cartes18_webapp.solo.taps import Taps
from cartes18_webapp.solo.visitors import HOME, Visitor, Visitors
from cartes18_webapp.state import client_of
from cartes18_webapp.templating import render


@dataclass(frozen=True)
class Visit:
    request: Request
    visitor: Visitor
    client: SoloClient

    @classmethod
    def of(cls, request: Request) -> "Visit":
        """The page adds its `phone`'s id, and the `place` that it shows, to every address."""
        query, lang = request.query_params, client_of(request).lang
        if not (phone := within_limit(query.get("phone", ""))):
            raise BadRequestError  # With no id, it would get the terminal's own game.
        visitors: Visitors = request.app.state.visitors
        visitor = visitors.get(phone, query.get("place", HOME), lang)
        return cls(request, visitor, visitor.clients[lang])

    @property
    def game(self) -> SoloGameView:
        if game := self.client.view().game:
            return game
        raise InputError(say("no-game"))

    @property
    def art(self) -> DeckArt:
        visitors: Visitors = self.request.app.state.visitors
        game = self.visitor.companion.open
        rules = game.dealt.setup.rules if game else HouseRules()
        return visitors.art(self.client.deck, rules, self.client.lang)

    def screen(self, task: int | None = None) -> str:
        """`task` is the waiting effect that the player has turned to."""
        game, place = self.client.view().game, self.visitor.place(self.client.lang)
        if game is None:
            return self._render("solo/home", place=place, course=self.client.course())
        # A lesson ends with no winner, and then it is nobody's turn.
        board = replace(game.table.board, turn=-1) if game.is_over else game.table.board
        taps = Taps.of(game, task)
        return self._render("solo/table", place=place, game=game, shown_board=board, taps=taps)

    def panel(self, template: str, /, **values: object) -> Response:
        return HTMLResponse(self._render(template, **values))

    def carry_out(self, action: Action, close: bool = True, then: str | None = None) -> Response:
        """Unless it is refused, the page may `close` its panels, and `then` open another."""
        if refusal := self.client.send(action):
            return self.refused(refusal)
        self.visitor.set_to_work()
        return JSONResponse({"screen": self.screen(), "close": close, "show": then})

    def refused(self, refusal: Refusal) -> Response:
        """A word in passing is enough while the bots play: their next move would close a panel."""
        is_get = self.request.method == "GET"
        if not is_get and (refusal.is_stale or self.client.view().work):
            reply = {"screen": self.screen(), "toast": " ".join(refusal.reasons)}
            return JSONResponse(reply, HTTPStatus.CONFLICT)
        html = self._render("panels/refusal", refusal=refusal)
        if is_get:
            return HTMLResponse(html, HTTPStatus.UNPROCESSABLE_ENTITY)
        return JSONResponse({"panel": html}, HTTPStatus.UNPROCESSABLE_ENTITY)

    def _render(self, template: str, /, **values: object) -> str:
        values = {"view": self.client.view(), "art": self.art} | values
        return render(f"{template}.html", self.client.lang, **values)


def turned_away(request: Request, error: Cartes18Error) -> Response:
    """For a phone that can have no companion, as when another window holds its files."""
    client = client_of(request)
    html = render("solo/closed.html", client.lang, refusal=client.refusal(error))
    if request.method == "GET":
        return HTMLResponse(html, HTTPStatus.CONFLICT)
    return JSONResponse({"screen": html}, HTTPStatus.CONFLICT)

"""The referee with its board and its rulings, the rulebook and the cards."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.referee.board import Board
from cartes18_webapp.controls import Attributes, opens
from cartes18_webapp.inputs import number_in, one_of, within_limit
from cartes18_webapp.replies import panel
from cartes18_webapp.state import card_in, client_of


async def referee(request: Request) -> Response:
    client, question = client_of(request), _question(request)
    return panel(
        request,
        "reference/referee",
        question=question,
        answer=client.ask(question),
        topics=client.rulebook(),
        most_useful=client.most_useful_rulings(),
        table_board=client.table_board(),
    )


async def case(request: Request) -> Response:
    """`seat` is where tapped cards go, and `question` the one that filled the board in."""
    client = client_of(request)
    view = client.board(within_limit(request.query_params.get("code", "")))
    seat = number_in(request.query_params, "seat")
    seat = seat if seat < view.board.players else 0

    def leads_to(board: Board, next_seat: int = seat) -> Attributes:
        return opens("case", code=board.code, seat=next_seat or None)

    words = client.ask(question).words if (question := _question(request)) else []
    return panel(request, "reference/case", case=view, seat=seat, words=words, leads_to=leads_to)


async def rulings(request: Request) -> Response:
    topics = {topic.id: topic for topic in client_of(request).rulebook()}
    topic = topics[one_of(request.query_params, "topic", list(topics))]
    return panel(request, "reference/rulings", topic=topic)


async def rules(request: Request) -> Response:
    return panel(request, "reference/rules", topics=client_of(request).rulebook())


async def cards(request: Request) -> Response:
    return panel(request, "reference/cards")


async def card(request: Request) -> Response:
    number = card_in(request, "number")
    side = one_of(request.query_params, "side", (None, "role", "zone"))
    rules = client_of(request).rules_of_card(number)
    return panel(request, "reference/card", number=number, side=side, rules=rules)


def _question(request: Request) -> str:
    return within_limit(request.query_params.get("question", ""))


ROUTES = [
    Route("/panels/referee", referee),
    Route("/panels/case", case),
    Route("/panels/rulings", rulings),
    Route("/panels/rules", rules),
    Route("/panels/cards", cards),
    Route("/panels/card", card),
]

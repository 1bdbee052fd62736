"""The referee, a trial on a copy of the table, the rulebook and the cards."""

from dataclasses import replace

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18_webapp.drafts import Draft
from cartes18_webapp.inputs import within_limit
from cartes18_webapp.replies import panel
from cartes18_webapp.state import client_of


async def referee(request: Request) -> Response:
    question = within_limit(request.query_params.get("question", ""))
    answer = client_of(request).ask(question)
    return panel(request, "reference/referee", question=question, answer=answer)


async def trial(request: Request) -> Response:
    draft = replace(Draft.read(request.query_params), kind="trial")
    tried = client_of(request).trial(draft.steps)
    return panel(request, "reference/trial", draft=draft, trial=tried)


async def rules(request: Request) -> Response:
    return panel(request, "reference/rules", topics=client_of(request).rulebook())


async def cards(request: Request) -> Response:
    return panel(request, "reference/cards")


ROUTES = [
    Route("/panels/referee", referee),
    Route("/panels/trial", trial),
    Route("/panels/rules", rules),
    Route("/panels/cards", cards),
]

"""The solo app's place in the table's. Nothing of it is imported until a phone asks for it."""

from functools import cache

from starlette.routing import Mount
from starlette.types import ASGIApp, Receive, Scope, Send

from cartes18_webapp.state import AppState


def solo_mount(table: AppState) -> Mount:
    @cache
    def app() -> ASGIApp:
        from cartes18_webapp.solo.app import create_solo_app

        return create_solo_app(table)

    async def pass_on(scope: Scope, receive: Receive, send: Send) -> None:
        await app()(scope, receive, send)

    return Mount("/solo", pass_on)

"""Where a tap on a board goes: to the game, or to a mend of the history."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from starlette.datastructures import QueryParams

from cartes18.companion.actions import Edit, Mend
from cartes18.companion.base_client import BaseClient
from cartes18.companion.client import Client
from cartes18.companion.views import MendView, Refusal, TableView, Task
from cartes18.errors import InputError
from cartes18_webapp.controls import Attributes, opens, posts, url
from cartes18_webapp.inputs import BadRequestError, number_in, one_of, say

Kind = Literal["game", "mend"]


@dataclass(frozen=True)
class Draft:
    """It lives in a panel's address, so it survives a reload and costs the server nothing.

    `task` is the waiting effect that this phone has turned to.
    """

    kind: Kind = "game"
    steps: tuple[str, ...] = ()
    edit: Edit = "change"
    entry: int = 0
    task: int = 0

    @classmethod
    def read(cls, query: QueryParams) -> "Draft":
        return cls(
            one_of(query, "draft", get_args(Kind)),
            tuple(query.getlist("step")),
            one_of(query, "edit", get_args(Edit)),
            number_in(query, "entry"),
            number_in(query, "task"),
        )

    def url(self, path: str, **values: object) -> str:
        own: dict[str, object] = {"task": self.task or None}
        if self.kind != "game":
            own |= {"draft": self.kind, "step": self.steps}
        if self.kind == "mend":
            own |= {"edit": self.edit, "entry": self.entry}
        return url(path, **own | values)

    def opens(self, panel: str, **values: object) -> Attributes:
        return opens(self.url(panel, **values))

    def enters(self, line: str) -> Attributes:
        return posts(self.url("enter"), line=line)

    def turns_to(self, task: int, revision: int) -> Attributes:
        if self.kind == "game":
            return {"data-screen": url("screen", task=task, revision=revision)}
        return self.opens(self.kind, task=task)

    def after(self, line: str) -> "Draft":
        return replace(self, steps=(*self.steps, line), task=0)

    def mend(self, revision: int) -> Mend:
        return Mend(revision, self.edit, self.entry, self.steps)

    def table(self, client: BaseClient) -> TableView:
        view = client.view()
        if view.game is None:
            raise InputError(say("no-game"))
        if self.kind == "mend":
            return self._mending(client).table
        return view.game.table

    def task_on(self, table: TableView) -> Task:
        return table.tasks[min(self.task, len(table.tasks) - 1)]

    def refusal_of(self, client: BaseClient, line: str) -> Refusal | None:
        """Why a line cannot be entered. Nothing changes."""
        tried = self.after(line)
        if self.kind == "mend":
            return tried._mending(client).refusal
        return client.trial(tried.steps).refusal

    def _mending(self, client: BaseClient) -> MendView:
        if not isinstance(client, Client):
            raise BadRequestError
        return client.mending(self.mend(client.view().revision))

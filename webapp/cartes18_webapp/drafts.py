"""Where a tap on a board goes: to the game, or to a mend of the history."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from starlette.datastructures import QueryParams

from cartes18.companion.actions import Edit, Mend
from cartes18.companion.base_client import BaseClient
from cartes18.companion.client import Client
from cartes18.companion.views import Refusal, TableView, Task
from cartes18.errors import InputError
from cartes18_webapp.controls import Attributes, opens, posts, url
from cartes18_webapp.inputs import BadRequestError, number_in, one_of, say

Kind = Literal["game", "mend"]


@dataclass(frozen=True)
class Draft:
    """A choice that a phone has not finished making.

    It lives in a panel's address, so it survives a reload and costs the server nothing. `task` is
    the waiting effect that the phone has turned to, and `who` the seat that it has named to move.
    """

    kind: Kind = "game"
    steps: tuple[str, ...] = ()
    edit: Edit = "change"
    entry: int = 0
    task: int = 0
    who: int | None = None

    @classmethod
    def read(cls, query: QueryParams) -> "Draft":
        return cls(
            one_of(query, "draft", get_args(Kind)),
            tuple(query.getlist("step")),
            one_of(query, "edit", get_args(Edit)),
            number_in(query, "entry"),
            number_in(query, "task"),
            number_in(query, "who") if "who" in query else None,
        )

    @classmethod
    def of(cls, mend: Mend) -> "Draft":
        return cls("mend", mend.steps, mend.edit, mend.number)

    def by(self, seat: int | None) -> "Draft":
        return replace(self, who=seat)

    def url(self, path: str, **values: object) -> str:
        own: dict[str, object] = {"task": self.task or None, "who": self.who}
        if self.kind == "mend":
            own |= {"draft": self.kind, "step": self.steps, "edit": self.edit, "entry": self.entry}
        return url(path, **own | values)

    def opens(self, panel: str, **values: object) -> Attributes:
        return opens(self.url(panel, **values))

    def enters(self, line: str) -> Attributes:
        return posts(self.url("enter"), line=line)

    def turns_to(self, task: int, revision: int) -> Attributes:
        if self.kind == "game":
            return {"data-screen": url("screen", task=task, revision=revision)}
        return self.opens(self.kind, task=task)

    def mend(self, revision: int) -> Mend:
        is_mend = self.kind == "mend"
        return Mend(revision, self.edit, self.entry, self.steps) if is_mend else Mend(revision)

    def table(self, client: BaseClient) -> TableView:
        view = client.view()
        if view.game is None:
            raise InputError(say("no-game"))
        if view.game.dealt or not isinstance(client, Client):
            return view.game.table
        if self.who is not None:
            return client.table_of(self.who, self.mend(view.revision))
        if self.kind == "game":
            return view.game.table
        if isinstance(mending := client.mending(self.mend(view.revision)), Refusal):
            raise BadRequestError
        return mending.table

    def task_on(self, table: TableView) -> Task:
        return table.tasks[min(self.task, len(table.tasks) - 1)]

    def refusal_of(self, client: BaseClient, line: str) -> Refusal | None:
        """Why a line cannot be entered. Nothing changes."""
        if self.kind == "game" or not isinstance(client, Client):
            return client.why_refused(line)
        view = client.mending(self.mend(client.view().revision).then(line))
        return view if isinstance(view, Refusal) else None

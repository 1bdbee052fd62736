"""Every error that the product raises on purpose. Each can be told in French or in English."""

from dataclasses import dataclass

from cartes18.text.language import Lang, language_of
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable

say = Catalogue(__file__, "errors")


@dataclass(frozen=True)
class Problem(Text):
    """A cause and its cure, with its file, line, entry of `moves` and cell if they are known."""

    cause: Text
    file: str | None = None
    line: int | None = None
    entry: int | None = None
    cell: str | None = None

    def render(self, lang: Lang) -> str:
        place: list[object] = [printable(self.file)] if self.file else []
        if self.line:
            place.append(say("cell" if self.cell else "line", line=self.line, cell=self.cell))
        return (say("located", place=place, cause=self.cause) if place else self.cause).render(lang)


def as_note(text: Text) -> Text:
    return say("note", text=text)


class Cartes18Error(Exception):
    """The base of our errors. `str(error)` is its message in English."""

    notes: tuple[Text, ...] = ()  # What was guessed in the file at fault, which may be the cause.

    def __init__(self, *problems: Text) -> None:
        super().__init__(*problems)
        self.problems = problems

    def message(self, lang: str = "en") -> str:
        """The cause and the cure, one line for each problem. `lang` is such as "fr" or "en_GB"."""
        if (language := language_of(str(lang))) is None:
            raise InputError(say("no-language", lang=str(lang)))
        return "\n".join(problem.render(language) for problem in self.problems)

    @property
    def report(self) -> list[Text]:
        """What a screen shows: the problems, then the notes."""
        return [*self.problems, *map(as_note, self.notes)]

    def __str__(self) -> str:
        return self.message()


class InputError(Cartes18Error):
    """A file, a name or an option that cannot be used."""


class UnreadableMoveError(InputError):
    """Text that is not a move, or names a card or a player that is not in the game."""


class AmbiguousMoveError(InputError):
    """A move that could mean several; `choices` spells them out."""

    def __init__(self, problem: Text, choices: tuple[str, ...] = ()) -> None:
        super().__init__(problem)
        self.choices = choices


class AmbiguousCardError(AmbiguousMoveError, UnreadableMoveError):
    """Words that fit several cards."""


class IllegalMoveError(Cartes18Error):
    """A move or a position that the rules forbid; `rule` is the id of the rule that decides."""

    def __init__(self, rule: str, reason: Text) -> None:
        super().__init__(reason)
        self.args = (rule, reason)
        self.rule = rule
        self.reason = reason

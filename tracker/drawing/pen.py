"""Writing words, buttons and refusals in the user's language."""

from collections.abc import Mapping
from dataclasses import dataclass

from rich.style import Style
from rich.text import Text as Line

from cartes18.errors import Cartes18Error, IllegalMoveError, Problem
from cartes18.rules.table import Setup
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import palette
from tracker.drawing.lines import clickable, joined, styled, wrapped

say = Catalogue(__file__, "keys")

_SYMBOLS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "backspace": "⌫"}


@dataclass(frozen=True)
class Pen:
    lang: Lang
    has_colour: bool

    def write(self, text: Text, style: Style = palette.PLAIN) -> Line:
        return styled(text.render(self.lang), style)

    def paragraph(
        self, text: Text, width: int, style: Style = palette.PLAIN, mark: str = ""
    ) -> list[Line]:
        return wrapped(self.write(text, style), width, styled(f"{mark} ", style) if mark else None)

    def button(self, key: str, label: Text, style: Style = palette.KEY) -> Line:
        """A key's cap and what it does. A click is that key."""
        return clickable(joined(styled(f" {self._cap(key)} ", style), " ", self.write(label)), key)

    def shortcut(self, key: str, label: Text) -> Line:
        """Like a button, but quieter: for the foot of the screen."""
        cap = styled(self._cap(key), palette.GOOD)
        return clickable(joined(cap, " ", self.write(label)), key)

    def shortcuts(self, labels: Mapping[str, Text]) -> list[Line]:
        return [self.shortcut(key, label) for key, label in labels.items()]

    def refusal(self, error: Cartes18Error, width: int, setup: Setup | None = None) -> list[Line]:
        """Why something is refused; and, given the game, the rule that decides."""
        lines = []
        for problem in error.problems:
            words = problem.render(self.lang)
            may_start_with_name = isinstance(error, IllegalMoveError) or (
                isinstance(problem, Problem) and problem.file
            )
            words = words if may_start_with_name else words[:1].upper() + words[1:]
            lines += wrapped(styled(words, palette.ALERT), width, styled("✗ ", palette.ALERT))
        if setup and isinstance(error, IllegalMoveError):
            lines += self._rule(setup, error.rule, width)
        return lines

    def _rule(self, setup: Setup, rule: str, width: int) -> list[Line]:
        from cartes18.rulebook.book import Rulebook  # The first screen does without it.

        entry = Rulebook(setup.deck, setup.rules)[rule]
        text = self.write(entry.title, palette.STRONG).append(f" [{rule}]", palette.QUIET)
        for part in entry.parts:
            if part.kind in ("rule", "ruling"):
                label = self.write(say("label", label=part.label), palette.GOOD)
                text = joined(text, " ", label, " ", self.write(part.text))
        return [clickable(line, "?") for line in wrapped(text, width, Line("  "))]

    def _cap(self, key: str) -> str:
        name = "space" if key == " " else key
        if len(name) == 1 or name in _SYMBOLS:
            return _SYMBOLS.get(name, name)
        return say(f"key-{name}").render(self.lang)

"""Writing words, buttons and refusals in the user's language."""

from dataclasses import dataclass

from rich.style import Style
from rich.text import Text as Line

from cartes18.companion.views import Refusal
from cartes18.deck.model import Deck
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import clickable, joined, styled, wrapped

say = Catalogue(__file__, "keys")

# A sentence of ours, or one that a view has already put into the language.
Words = Text | str

_SYMBOLS = {"up": "↑", "down": "↓", "left": "←", "right": "→", "colon": ":", "question_mark": "?"}
_SYMBOLS |= {"plus": "+", "equals_sign": "=", "asterisk": "*", "f1": "F1"}


@dataclass(frozen=True)
class Painter:
    """Writes styled lines for one screen: in its language, and for its deck."""

    lang: Lang
    deck: Deck
    has_colour: bool

    def plain(self, words: Words) -> str:
        return words if isinstance(words, str) else words.render(self.lang)

    def write(self, words: Words, style: Style = palette.PLAIN) -> Line:
        return styled(self.plain(words), style)

    def paragraph(
        self, words: Words, width: int, style: Style = palette.PLAIN, mark: str = ""
    ) -> list[Line]:
        """No line at all for no words."""
        opening = styled(f"{mark} ", style) if mark else None
        return wrapped(self.write(words, style), width, opening) if words else []

    def button(self, key: str, label: Words, action: str, style: Style = palette.KEY) -> Line:
        cap = styled(f" {self._cap(key)} ", style)
        return clickable(joined(cap, " ", self.write(label)), action)

    def shortcut(self, key: str, label: Words) -> Line:
        """Like a button, but quieter: for the foot of the screen."""
        return joined(styled(self._cap(key), palette.GOOD), " ", self.write(label))

    def refusal(self, refusal: Refusal | None, width: int) -> list[Line]:
        """Why something is refused, and the rule that decides."""
        reasons = refusal.reasons if refusal else []
        lines = [row for each in reasons for row in self.paragraph(each, width, palette.ALERT, "✗")]
        if refusal and (rule := refusal.rule):
            text = styled(rule.title, palette.STRONG).append(
                f" {rule.reference}".rstrip(), palette.QUIET
            )
            for part in rule.parts:
                if part.kind in ("rule", "ruling"):
                    label = self.write(say("label", label=part.label), palette.GOOD)
                    text = joined(text, " ", label, " ", part.text)
            lines += [clickable(line, "rules") for line in wrapped(text, width, Line("  "))]
        return lines

    def _cap(self, key: str) -> str:
        return self.plain(say(f"key-{key}")) if f"key-{key}" in say else _SYMBOLS.get(key, key)

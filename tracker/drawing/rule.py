"""An entry of the rulebook, and the verdict on a move that is only tried."""

from rich.style import Style
from rich.text import Text as Line

from cartes18.game.preview import Preview
from cartes18.rulebook.article import Article, PartKind
from cartes18.text.phrases import Catalogue
from tracker.drawing import palette
from tracker.drawing.lines import joined, styled, wrapped
from tracker.drawing.pen import Pen

say = Catalogue(__file__, "choices")

_LABELS: dict[PartKind, Style] = {
    "rule": palette.GOOD_TAB,
    "ruling": palette.ZONE_TAB,
    "seats": palette.ZONE_TAB,
    "house-rule": palette.TURN_TAB,
    "example": palette.KEY,
}


def draw_rule(pen: Pen, entry: Article, width: int) -> list[Line]:
    title = pen.write(entry.title, palette.STRONG).append(f"  [{entry.id}]", palette.QUIET)
    lines = wrapped(title, width)
    for part in entry.parts:
        label = styled(f" {part.label.render(pen.lang)} ", _LABELS[part.kind])
        lines += [Line(), label, *pen.paragraph(part.text, width)]
    return lines


def draw_verdict(pen: Pen, verdict: Preview, width: int) -> list[Line]:
    word = pen.write(say("legal" if verdict.legal else "illegal")).plain
    label = styled(f" {word} ", palette.GOOD_TAB if verdict.legal else palette.ALERT_TAB)
    lines = [joined(label, " ", pen.write(say("not-recorded"), palette.QUIET))]
    for sentence in verdict.sentences:
        lines += pen.paragraph(sentence, width)
    return lines

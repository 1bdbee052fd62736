"""A rule of the rulebook, and the answer to a question or to a move that is only tried."""

from rich.text import Text as Line

from cartes18.companion.referee_views import AnswerView
from cartes18.companion.views import Outcome, RuleView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.cards import band
from cartes18_tracker.drawing.lines import flowed, joined, styled, wrapped
from cartes18_tracker.drawing.painter import Painter

say = Catalogue(__file__, "choices")

_CARD_WIDTH = 36
_LABELS = {"rule": palette.GOOD_TAB, "house-rule": palette.TURN_TAB, "example": palette.KEY}


def draw_rule(painter: Painter, rule: RuleView, width: int) -> list[Line]:
    title = styled(rule.title, palette.STRONG).append(f"  {rule.reference}", palette.QUIET)
    lines = wrapped(title, width)
    for part in rule.parts:
        label = styled(f" {part.label} ", _LABELS.get(part.kind, palette.ZONE_TAB))
        lines += [Line(), label, *painter.paragraph(part.text, width)]
    return lines


def draw_outcome(painter: Painter, outcome: Outcome, width: int) -> list[Line]:
    word = painter.plain(say("legal" if outcome.legal else "illegal"))
    label = styled(f" {word} ", palette.GOOD_TAB if outcome.legal else palette.ALERT_TAB)
    title = joined(label, " ", painter.write(say("not-recorded"), palette.QUIET))
    return [title, *(row for each in outcome.sentences for row in painter.paragraph(each, width))]


def draw_answer(painter: Painter, answer: AnswerView, width: int) -> list[Line]:
    """What goes above the rules: a move's outcome, the referee's verdict, or a remark."""
    if answer.outcome:
        lines = draw_outcome(painter, answer.outcome, width)
    elif verdict := answer.verdict:
        understood = say("understood", facts=verdict.understood)
        lines = painter.paragraph(understood, width, palette.QUIET)
        lines += flowed((band(painter, card, _CARD_WIDTH) for card in verdict.cards), width, gap=1)
        lines += painter.paragraph(verdict.text, width, palette.STRONG, "▶")
    else:
        lines = painter.paragraph(answer.remark, width, palette.STRONG)
    return lines + [Line()] * bool(lines)

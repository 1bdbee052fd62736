"""Rules, rulings, and the answer to a question or to a move that is only tried."""

from collections.abc import Iterable, Sequence

from rich.text import Text as Line

from cartes18.companion.referee_views import AnswerView, FactView, Word
from cartes18.companion.ruling_views import RulingView
from cartes18.companion.views import Outcome, RuleView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.cards import band
from cartes18_tracker.drawing.lines import flowed, joined, styled, wrapped
from cartes18_tracker.drawing.painter import Painter

say = Catalogue(__file__, "answers")

_CARD_WIDTH = 24
_LABELS = {"rule": palette.GOOD_TAB, "house-rule": palette.TURN_TAB, "example": palette.KEY}
_MARKS = {True: "✓", False: "✗", None: "▶"}


def draw_answer(painter: Painter, answer: AnswerView, width: int) -> list[Line]:
    """The most useful sentence first. Of the rules, only one that is itself the answer."""
    first_rulings = answer.rulings[: answer.rulings_first]
    first_rules = answer.rules[: answer.leads_with_rule]
    return spaced(
        _outcome(painter, answer.outcome, width) if answer.outcome else [],
        painter.paragraph(answer.remark, width, palette.STRONG),
        *(draw_rule(painter, rule, width) for rule in first_rules),
        draw_rulings(painter, first_rulings, width),
        _facts(painter, answer, width),
        draw_rulings(painter, answer.rulings[len(first_rulings) :], width),
    )


def draw_rule(painter: Painter, rule: RuleView, width: int) -> list[Line]:
    parts = (
        [
            styled(f" {part.label} ", _LABELS.get(part.kind, palette.ZONE_TAB)),
            *painter.paragraph(part.text, width),
        ]
        for part in rule.parts
    )
    title = painter.paragraph(rule.title, width, palette.STRONG)
    return spaced(title, *parts, draw_rulings(painter, rule.rulings, width))


def draw_rulings(painter: Painter, rulings: Iterable[RulingView], width: int) -> list[Line]:
    return spaced(*(_ruling(painter, ruling, width) for ruling in rulings))


def draw_unused(painter: Painter, words: Sequence[Word], width: int) -> list[Line]:
    """The words of a question that its case leaves out, if any."""
    unused = [word.text.strip() for word in words if word.is_unused]
    return painter.paragraph(say("unused", words=unused), width, palette.QUIET) if unused else []


def spaced(*blocks: list[Line]) -> list[Line]:
    """With an empty line between one and the next."""
    return [line for block in blocks if block for line in (Line(), *block)][1:]


def _ruling(painter: Painter, ruling: RulingView, width: int) -> list[Line]:
    verdict = f"{ruling.verdict}. " if ruling.verdict else ""
    answer = joined(
        styled(verdict, palette.GOOD if ruling.yes else palette.ALERT),
        ruling.text,
        styled(f" ({ruling.source})", palette.QUIET),
    )
    return painter.paragraph(ruling.question, width, palette.STRONG) + wrapped(answer, width)


def _outcome(painter: Painter, outcome: Outcome, width: int) -> list[Line]:
    word = painter.plain(say("legal" if outcome.legal else "illegal"))
    label = styled(f" {word} ", palette.GOOD_TAB if outcome.legal else palette.ALERT_TAB)
    title = joined(label, " ", painter.write(say("not-recorded"), palette.QUIET))
    return [title, *(row for each in outcome.sentences for row in painter.paragraph(each, width))]


def _facts(painter: Painter, answer: AnswerView, width: int) -> list[Line]:
    """Only an answer to the person's own question has a tick or a cross."""
    facts = [answer.verdict, *answer.facts] if answer.verdict else answer.facts
    if not facts:
        return []
    first, mark = facts[0], _MARKS[answer.verdict.yes if answer.verdict else None]
    lines = painter.paragraph(first.text, width, palette.STRONG, mark)
    lines += _drawing(painter, first, width)
    lines += (row for fact in facts[1:] for row in painter.paragraph(fact.text, width, mark="·"))
    return lines + draw_unused(painter, answer.words, width)


def _drawing(painter: Painter, fact: FactView, width: int) -> list[Line]:
    items = [band(painter, card, _CARD_WIDTH) for card in fact.cards]
    items += (styled(f" {name} ", palette.ZONE_TAB) for name in fact.reached.values() if name)
    return flowed(items, width, gap=1)

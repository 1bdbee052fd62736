"""The words round a solo game: the log, a lesson's text, a hint, and how it ended."""

import sys
from collections.abc import Sequence
from dataclasses import replace

from rich.style import Style
from rich.text import Text as Line

from cartes18.companion.dealt_views import DealtView, LessonView
from cartes18.companion.views import GameView, LogEntry, Remedy
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import banner, joined, styled, wrapped
from cartes18_tracker.drawing.log import draw_log
from cartes18_tracker.drawing.painter import Painter, Words

say = Catalogue(__file__, "story")


def log(painter: Painter, entries: Sequence[LogEntry], width: int, height: int) -> list[Line]:
    """What only the player saw goes on the line of its move."""
    told = [
        replace(entry, sentence=" ".join([entry.sentence, *entry.secrets])) for entry in entries
    ]
    last = draw_log(painter, told[-1:], width, sys.maxsize)
    if len(last) >= height:  # Its beginning says who did what.
        return last[: max(0, height)]
    # The tracker's log keeps a row to spare, which the hand needs here.
    return draw_log(painter, told, width, height + 1)


def save_warning(painter: Painter, game: GameView, width: int) -> list[Line]:
    return banner(painter.paragraph(game.warning, width - 2), width, palette.ALERT_TAB)


def lesson_intro(painter: Painter, lesson: LessonView | None, width: int) -> list[Line]:
    return painter.paragraph(lesson.intro, width) if lesson else []


def lesson_task(painter: Painter, lesson: LessonView | None, width: int) -> list[Line]:
    return painter.paragraph(lesson.task, width, palette.TURN, "→") if lesson else []


def advice(painter: Painter, dealt: DealtView, follow: Line | None, width: int) -> list[Line]:
    """The hint, if one was asked for, ending in the button that takes it."""
    hint = dealt.hint
    if hint is None:
        waiting = say("coach-thinks") if dealt.work == "hint" else ""
        return painter.paragraph(waiting, width, palette.GOOD, "»")
    words = joined(styled(hint.reason, palette.GOOD), " " * bool(hint.estimate), hint.estimate)
    lines = wrapped(words, width, styled("» ", palette.GOOD))
    if follow is None:
        return lines
    if lines[-1].cell_len + 2 + follow.cell_len <= width:
        return [*lines[:-1], joined(lines[-1], "  ", follow)]
    return [*lines, joined("  ", follow)]


def ending(painter: Painter, game: GameView, width: int, height: int) -> tuple[Line, list[Line]]:
    """A verdict in a few words, and what explains it. The oldest effects of a recap give way."""
    assert game.dealt
    if lesson := game.dealt.lesson:
        verdict = painter.write(say(f"lesson-{lesson.state}"))
        return verdict, painter.paragraph(" ".join(lesson.feedback), width)
    verdict = Line(game.table.tasks[0].prompt)
    if game.table.board.winner == game.dealt.seat:
        verdict = joined(painter.write(say("well-done")), " ", verdict)
    told = [painter.paragraph(each, width, mark="•") for each in game.recap]
    while len(told) > 1 and sum(map(len, told)) > height:
        del told[1]
    return verdict, [row for rows in told for row in rows]


def verdict_style(game: GameView) -> Style:
    if game.dealt and (lesson := game.dealt.lesson):
        return palette.GOOD_TAB if lesson.state == "solved" else palette.ZONE_TAB
    return palette.TURN_TAB


def step_label(step: Remedy) -> Words:
    return say("step", label=step.label, detail=step.detail) if step.detail else step.label

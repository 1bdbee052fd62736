"""Players' names where there is little room."""

from collections.abc import Sequence

from rich.text import Text as Line

from cartes18.companion.views import Score
from cartes18.text.phrases import Catalogue, Text
from cartes18_tracker.drawing.lines import cropped

say = Catalogue(__file__, "table")


def score_line(score: Sequence[Score], name_width: int) -> Text:
    names = [each.name for each in score]
    return say("score", wins=[f"{short_name(s.name, names, name_width)} {s.wins}" for s in score])


def short_name(name: str, names: Sequence[str], width: int) -> str:
    """Cut at its end; or, if another would then look the same, in the part that they share."""
    short = _cut(name, width)
    twins = [other for other in names if other != name and _cut(other, width) == short]
    if short == name or not twins:
        return short
    ends = (end for end in range(len(name) + 1) for twin in twins if twin.startswith(name[:end]))
    shared = name[: max(ends)]
    head = _cut(shared, width // 2)
    word = shared.rfind(" ") + 1
    start = word if len(shared) - word < width // 4 else len(shared)
    return _cut(head + name[start:], width)


def _cut(text: str, width: int) -> str:
    return cropped(Line(text), width).plain

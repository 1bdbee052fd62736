"""How fast `cartes18 ask` answers, and how often it is right."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import CARTES18, Figure, costs, python, ratio
from tests.referee.search.accuracy import QUESTION_FILES, TARGETS, outcomes, per_cent

# With a typo, which makes the search load its fuzzy matcher: the slow case.
QUESTION = "est-ce que le prestidigitatuer peut prendre une carte dans mon quartier ?"


def figures(folder: Path) -> Iterator[Figure]:
    ask, floor = costs([CARTES18, "ask", QUESTION], python("import yaml, click"))
    yield ratio("ask, whole process", ask, floor, 2.5)
    for path in QUESTION_FILES:
        for name, successes in outcomes(path).items():
            detail = f"{sum(successes)} of {len(successes)} questions"
            value = per_cent(successes)
            yield Figure(f"{path.stem}, {name}", value, "%", TARGETS[name], detail, at_least=True)

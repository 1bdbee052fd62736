"""How fast `cartes18 ask` answers, and how often it is right."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import CARTES18, Figure, costs, python, ratio
from tests.referee.scoring import read_cases, score
from tests.referee.search.accuracy import QUESTION_FILES, TARGETS, outcomes, per_cent

# With a typo, and read as a case too.
QUESTION = "est-ce que le prestidigitatuer peut prendre une carte dans mon quartier ?"
LONG_QUESTION = (
    "we argued a long while about whatever happens nowadays, nobody remembers precisely, " * 12
)[:920] + ". I have two cards down and lay another card, what happens and who does it hit?"
HELD_OUT = Path(__file__).with_name("cases") / "held-out.yaml"


def figures(folder: Path) -> Iterator[Figure]:
    commands = ([CARTES18, "ask", question] for question in (QUESTION, LONG_QUESTION))
    ask, long, floor = costs(*commands, python("import yaml, click"))
    yield ratio("ask, whole process", ask, floor, 2.5)
    yield ratio("ask, 1,000 characters of unknowns", long, floor, 2.5)
    # Totals only: these cases must stay unread.
    scores = Counter(map(score, read_cases(HELD_OUT)))
    for name, target in (("right", 85), ("wrong", 1)):
        share, detail = 100 * scores[name] / scores.total(), f"{scores[name]} of {scores.total()}"
        yield Figure(f"held-out cases, {name}", share, "%", target, detail, name == "right")
    for path in QUESTION_FILES:
        for name, successes in outcomes(path).items():
            detail = f"{sum(successes)} of {len(successes)} questions"
            value = per_cent(successes)
            yield Figure(f"{path.stem}, {name}", value, "%", TARGETS[name], detail, at_least=True)

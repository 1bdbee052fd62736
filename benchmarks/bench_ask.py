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
ROUNDS = 31  # The floor is so short that a few rounds would measure the noise.
HELD_OUT = sorted(Path(__file__).with_name("cases").glob("held-out*.yaml"))


def figures(folder: Path) -> Iterator[Figure]:
    commands = ([CARTES18, "ask", question] for question in (QUESTION, LONG_QUESTION))
    ask, long, floor = costs(*commands, python("import yaml, click"), rounds=ROUNDS)
    yield ratio("ask, whole process", ask, floor, 2.5)
    yield ratio("ask, 1,000 characters of unknowns", long, floor, 2.5)
    # Totals only: these cases must stay unread.
    by_set = {path.stem: Counter(map(score, read_cases(path))) for path in HELD_OUT}
    for cases, scores in (*by_set.items(), ("both sets", sum(by_set.values(), Counter()))):
        for name, target in (("right", 85), ("wrong", 1)):
            count, total = scores[name], scores.total()
            share, detail = 100 * count / total, f"{count} of {total} cases"
            yield Figure(f"{cases}, {name}", share, "%", target, detail, name == "right")
    for path in QUESTION_FILES:
        for name, successes in outcomes(path).items():
            detail = f"{sum(successes)} of {len(successes)} questions"
            value = per_cent(successes)
            yield Figure(f"{path.stem}, {name}", value, "%", TARGETS[name], detail, at_least=True)

"""How often the search finds the right article, and the right ruling, for an everyday question.

Tune on development.yaml only: the questions of held-out.yaml must stay unread.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.measure import Figure
from cartes18.referee.search.ranking import find_rulings, search
from cartes18.rulebook.book import Rulebook
from cartes18.text.phrases import read_own_yaml

QUESTION_FILES = sorted(Path(__file__).with_name("cases").glob("search/*.yaml"))


def figures(folder: Path) -> Iterator[Figure]:
    for path in QUESTION_FILES:
        for name, target, successes in _outcomes(read_own_yaml(path)):
            if count := len(successes):
                share, detail = 100 * sum(successes) / count, f"{sum(successes)} of {count}"
                yield Figure(f"{path.stem}, {name}", share, "%", target, detail, at_least=True)


def _outcomes(cases: list[Any]) -> Iterator[tuple[str, int, list[bool]]]:
    """A case lists the `ids` of its articles, none if it is off the subject, or its `rulings`."""
    book = Rulebook()
    articles = [(search(case["q"]), set(case["ids"])) for case in cases if "ids" in case]
    on_subject = [(found, right) for found, right in articles if right]
    yield "right article first", 70, [bool(right & set(found[:1])) for found, right in on_subject]
    yield "right article in three", 90, [bool(right & set(found)) for found, right in on_subject]
    yield "off-subject declined", 80, [not found for found, right in articles if not right]

    firsts = [(find_rulings(case["q"], book)[:1], case) for case in cases]
    settled = [(found, case["rulings"]) for found, case in firsts if "rulings" in case]
    yield "right ruling first", 85, [any(m.ruling.id in ids for m in f) for f, ids in settled]
    close = [(m.ruling, case) for found, case in firsts for m in found if m.is_close]
    fitting = [bool({r.rule, r.role} & set(case["ids"])) for r, case in close if "ids" in case]
    yield "a close ruling comes from the right article", 85, fitting

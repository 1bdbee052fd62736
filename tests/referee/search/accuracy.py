"""How well the search does on the files of questions/, which its index never learns from."""

from collections.abc import Callable
from pathlib import Path
from statistics import mean

from cartes18.referee.search.ranking import search
from cartes18.text.phrases import read_own_yaml

QUESTION_FILES = sorted(Path(__file__).with_name("questions").glob("*.yaml"))
TARGETS = {"right first": 70, "right among three": 90, "off-subject declined": 80}


def outcomes(path: Path, find: Callable[[str], list[str]] = search) -> dict[str, list[bool]]:
    """For each target, whether each question that it concerns was a success."""
    cases = [(find(case["q"]), set(case["ids"])) for case in read_own_yaml(path)]
    first = [not right.isdisjoint(found[:1]) for found, right in cases if right]
    among = [not right.isdisjoint(found) for found, right in cases if right]
    declined = [not found for found, right in cases if not right]
    return dict(zip(TARGETS, (first, among, declined), strict=True))


def per_cent(successes: list[bool]) -> float:
    return 100 * mean(successes)

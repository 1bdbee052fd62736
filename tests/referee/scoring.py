"""How the referee does on a file of cases: what its verdict, or else its first fact, says."""

from pathlib import Path
from typing import Any, Literal

import yaml

from cartes18.referee.answer import Answer

Score = Literal["right", "wrong verdict", "other"]


def read_cases(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def score(found: Answer, want: dict[str, Any]) -> Score:
    """A case that lacks a fact is right with a sentence that leaves its key open.

    A first fact about another case than the one wanted is true all the same, and so not wrong.
    """
    if not found.facts:
        return "other"
    given = (found.verdict or found.facts[0]).to_json("en")
    wanted = {want["unknown"]: None} if "unknown" in want else want
    differing = [key for key in wanted if _plain(given[key]) != _plain(wanted[key])]
    if not differing:
        return "right"
    is_contrary = any(given[key] is not None for key in differing)
    return "wrong verdict" if found.verdict and is_contrary else "other"


def _plain(value: Any) -> Any:
    return sorted(str(item).casefold() for item in value) if isinstance(value, list) else value

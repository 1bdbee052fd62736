"""How the referee does on a file of cases: each is decided rightly, wrongly or not at all."""

from pathlib import Path
from typing import Any, Literal

import yaml

from cartes18.deck.loading import load_deck
from cartes18.referee.answer import answer
from cartes18.rules.house import HouseRules

Score = Literal["right", "wrong", "undecided"]
KEYS = ("yes", "cards", "effects", "seats", "players")


def read_cases(path: Path) -> list[dict[str, Any]]:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def score(case: dict[str, Any]) -> Score:
    """A case that lacks a fact is right only with a verdict that leaves its key open."""
    verdict = answer(case["q"], load_deck(), HouseRules()).verdict
    if verdict is None:
        return "undecided"
    given, want = verdict.to_json("en"), case["want"]
    if "unknown" in want:
        return "right" if given[want["unknown"]] is None else "wrong"
    if any(given[key] is not None and _plain(given[key]) != _plain(want[key]) for key in want):
        return "wrong"
    return "undecided" if any(given[key] is None for key in want) else "right"


def _plain(value: Any) -> Any:
    return sorted(str(item).casefold() for item in value) if isinstance(value, list) else value

"""What the game's own words mean, for questions such as "c'est quoi un quartier ?"."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cartes18.deck.model import Deck
from cartes18.rulebook.wording import Wording
from cartes18.rules.house import HouseRules
from cartes18.text.phrases import Text, read_own_yaml
from cartes18.text.spelling import fold

GLOSSARY_FILE = Path(__file__).with_name("glossary.yaml")

_LONGEST_QUESTION = 120


class Definition(NamedTuple):
    """`rules` are the ids of the articles that say more."""

    text: Text
    rules: Sequence[str]


def find_definition(question: str, deck: Deck, rules: HouseRules) -> Definition | None:
    """The definition of a word, if the question asks for it and for nothing else."""
    if len(question) > _LONGEST_QUESTION:
        return None
    glossary, words = _glossary(), re.findall(r"[^\W_]+", fold(question))
    asking, fillers = glossary["asking"].split(), glossary["fillers"].split()
    term = " ".join(word.removesuffix("s") for word in words if word not in (*asking, *fillers))
    for item in glossary["words"]:
        is_asked = set(words) & set(asking) or (len(words) == 1 and "alone" in item)
        if is_asked and term in item["terms"] and item.get("when", rules.couples) == rules.couples:
            return Definition(Wording.of(deck, rules).fill(item), item["rules"])
    return None


@cache
def _glossary() -> Any:
    return read_own_yaml(GLOSSARY_FILE)

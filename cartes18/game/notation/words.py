"""The words of a move, and ways to take them off the list of what was typed."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from cartes18.deck.model import Role
from cartes18.deck.words import MOVE_VERBS
from cartes18.rules.moves import Side
from cartes18.text.phrases import read_own_yaml
from cartes18.text.spelling import fold
from cartes18.text.vocabulary import Vocabulary

Meaning = TypeVar("Meaning")

WORDS = read_own_yaml(Path(__file__).with_name("words.yaml"))
VERBS: Vocabulary[str] = Vocabulary(MOVE_VERBS)
ROLE_VERBS: Vocabulary[Role] = Vocabulary(WORDS["roles"])
SIDE_WORDS: Vocabulary[Side] = Vocabulary(WORDS["sides"])


def split_start(
    words: list[str], find: Callable[[str], Meaning | None]
) -> tuple[Meaning | None, list[str]]:
    """What the longest start of the words means, and the words after it."""
    for end in range(len(words), 0, -1):
        # A dash after a role belongs to a player's name.
        if any(map(str.isalnum, words[end - 1])) and (
            found := find(" ".join(words[:end]).rstrip(".,;"))
        ):
            return found, words[end:]
    return None, words


def without(words: list[str], kind: str, *, leading: bool = False) -> list[str]:
    """The words but the small ones of a list of words.yaml: all of those, or those in front."""
    kept = [index for index, word in enumerate(words) if fold(word).rstrip(".") not in WORDS[kind]]
    return words[kept[0] :] if leading and kept else [words[index] for index in kept]


def without_complement(words: list[str], verb: str) -> list[str]:
    folded = [fold(word).rstrip(".") for word in words]
    for complement in map(str.split, WORDS["complements"].get(verb, ())):
        if folded[-len(complement) :] == complement:
            return words[: -len(complement)]
        if folded[: len(complement)] == complement:
            return words[len(complement) :]
    return words

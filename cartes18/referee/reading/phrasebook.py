"""The phrases that the referee knows in each language, from the lists of `words/`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from cartes18.text.language import LANGUAGES, Lang
from cartes18.text.phrases import read_own_yaml
from cartes18.text.spelling import fold

Words = tuple[str, ...]

# A word, a number, or a sign that parts or joins them.
WORD = re.compile(r"[^\W\d_]+|\d+|[.!?;:,()+&/=#\n]")

_CHOICE = re.compile(r"\(([^()]*)\)")


def key_of(word: str) -> str:
    return fold(word).replace("œ", "oe") or word


def words_of(text: str) -> Words:
    return tuple(WORD.findall(key_of(text)))


def languages_of(words: Sequence[str]) -> list[Lang]:
    """People mix languages, so both are read; but the one that has most of the words is first."""
    words = [word for word in words if word.isalpha()]
    return sorted(LANGUAGES, key=lambda lang: -sum(word in vocabulary(lang) for word in words))


@cache
def phrases(lang: Lang) -> dict[Words, str]:
    """The tags that each phrase stands for, such as "me have"."""
    data = read_own_yaml(Path(__file__).with_name("words") / f"{lang}.yaml")
    found: dict[Words, str] = {}
    for tags, listed in data["meanings"].items():
        patterns = re.sub(r"(?<=\w)\+", data["endings"], key_of(listed))
        for pattern in re.split(r"(?<=\S), ", patterns):
            for phrase in _expand(pattern):
                found.setdefault(tuple(WORD.findall(phrase)), tags)
    return found


@cache
def vocabulary(lang: Lang) -> dict[str, None]:
    """Every word of a language's phrases, in the order of the lists."""
    return dict.fromkeys(word for phrase in phrases(lang) for word in phrase)


def _expand(pattern: str) -> Iterator[str]:
    """Each way to take the choices of "(a|b) c"."""
    if choice := _CHOICE.search(pattern):
        for option in choice[1].split("|"):
            yield from _expand(pattern[: choice.start()] + option + pattern[choice.end() :])
    else:
        yield pattern

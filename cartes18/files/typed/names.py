"""Reading a list of players as people type or paste it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cartes18 import limits
from cartes18.files.tree import split_lines
from cartes18.files.typed import marks
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "typed")

_QUOTED = rf"(?<!\w)(?:{marks.STRAIGHT_QUOTED}|{marks.CURLY_QUOTED})(?!\w)"
_AND = r"(?i:(?<!\S)(?:et|and|&|puis|then)\s)"
_OTHER_SEPARATORS = rf"[\t/|+•，、]|\s[-–—]\s|\s(?=\d[.)]\s)|{_AND}"
_FULL_STOP = r"(?<=\w{3})\.$|(?<=\w)\s?[!…]$"  # Of a list that is a sentence; not that of `Léa B.`
_ENCLOSED = rf"\(\w[^()]*\)|\[.*\]\.?|{marks.CURLY_QUOTED}"
_LONGEST = 1000  # Far more than a full table takes.

IsUsed = Callable[[str], bool]


class TypedNames(NamedTuple):
    """Names that are not checked yet, with a note if reading them took a guess."""

    names: tuple[str, ...]
    notes: tuple[Text, ...] = ()


def read_names(text: str, is_used: IsUsed = lambda name: False) -> TypedNames:
    """The names in a list such as `Ana, Bob, Chloé et Dan`, or in one with a name on each line.

    `is_used` tells whether the game spells a name out, which shows that it was meant so.
    """
    text = text.strip().rstrip(",")
    if "," in text and re.fullmatch(_ENCLOSED, text, re.DOTALL):
        text = text.removesuffix(".")[1:-1]
    lines = [_split(line.strip().rstrip(","), ",") for line in split_lines(text) if line.strip()]
    is_column = len(lines) > 1 and len(lines[-1]) == 1 and "," not in text
    return tidy_names([name for line in lines for name in line], is_column, is_used)


def tidy_names(typed: Sequence[str], is_column: bool, is_used: IsUsed) -> TypedNames:
    """The names without their marks and quotes, and the last one split at its `et`."""
    counts = limits.PLAYER_COUNTS
    if not typed or len(typed) > counts[-1] or len("".join(typed)) > _LONGEST:
        return TypedNames(tuple(map(_unquoted, typed)))

    def split(name: str, separator: str) -> list[str]:
        return [name] if is_used(name) else list(filter(None, _split(name, separator))) or [name]

    names = [part for name in typed for part in split(name, r";(?=\s*\w)|,$")]
    last = split(names[-1], rf"{_AND}(?!.*{_AND}(?!.*['\"»”]$))")
    is_sentence = not is_column or len(names) < counts[0] or any(map(is_used, last))
    if is_sentence and len(names) + len(last) - 1 <= counts[-1]:
        names[-1:] = last
    if len(names) < counts[0]:  # Too few for a game, so something else may separate them.
        parts = [part for name in names for part in _split(name, _OTHER_SEPARATORS) if part]
        names = parts if len(parts) in counts else names
    shorter = re.sub(_FULL_STOP, "", names[-1])
    if not is_used(names[-1]) and (names != list(typed) or is_used(shorter)):
        names[-1] = shorter
    # Numbers go if most names have a mark: a lone `2.Pac` stays.
    most_have_one = sum(bare_name(name) != name for name in names) > len(names) / 2
    for seat, name in enumerate(names):
        if (most_have_one or not re.match(r"\d|-\w", name)) and not is_used(name):
            names[seat] = bare_name(name)
    read = tuple(map(_unquoted, names))
    is_guess = read != tuple(map(_unquoted, typed))
    return TypedNames(read, (say("names", count=len(read), names=read),) if is_guess else ())


def bare_name(text: str) -> str:
    """One name without the bullet, the number or the typographic quotes that came with it."""
    seen = text.strip(marks.INVISIBLE)
    name = re.sub(rf"^(?:(?:{marks.LIST_MARK})\s*){{1,3}}", "", seen)
    name = marks.without_curly_quotes(name.rstrip(f"{marks.BULLETS} ") if name != seen else name)
    return name if name and name != seen else text


def _split(text: str, separator: str) -> list[str]:
    """Split at the separators that stand outside quotes."""
    pattern = f"({separator})" if len(text) > _LONGEST else f"{_QUOTED}|({separator})"
    cuts = [found.span() for found in re.finditer(pattern, text) if found[1] is not None]
    ends = [0, *(end for cut in cuts for end in cut), len(text)]
    return [text[start:end].strip() for start, end in zip(ends[::2], ends[1::2], strict=True)]


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if re.fullmatch(marks.STRAIGHT_QUOTED, text) else text

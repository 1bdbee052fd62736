"""What the heading of a spreadsheet's column says that it holds."""

import re
from typing import NamedTuple

from cartes18.text.spelling import fold

_NUMBER = r"(?:#|n|no|nr|num|numero|number)"
_COPIES = r"(?:quant\w*|qt[ey]?s?|qnty|copies|exempl(?:aires?)?|amount|amt)"
_COUNT = rf"(?:{_COPIES}|counts?|cnt|copie|copy|nombres?|nbr?e?s?|ex|x|combien|how many|times|fois)"
_STEMS = {
    "colour": r"colou?rs?|couleurs?|coul",
    "role": r"roles?",
    "zone": r"zones?",
    "count": rf"(?:{_NUMBER} )?{_COUNT}(?: {_COUNT})*",
    "number": rf"{_NUMBER}s?",
}
# Among other words: `Zone d’effet` and `Qty needed`, but neither `Word count` nor `Amount of gold`.
_LOOSE_STEMS = {
    **{key: rf"\b(?:{_STEMS[key]})\b" for key in ("colour", "role", "zone")},
    "count": rf"^(?:{_COUNT} )?{_COPIES}\b(?! of)",
}
_MANY_CARDS = r"\b(?:of|de|des|d) (?=cards|cartes)|\b(?:in (?:the )?deck|to print|a imprimer)\b"
_FILLERS = r"\b(?:cards?|cartes?|the|la|le|du|of|des?|d|in|dans|per|par|deck|jeu|paquet|total)\b"


class Heading(NamedTuple):
    """A key of a card. `is_plain` if the heading says no more, and so wins over one that does."""

    key: str
    is_plain: bool


def read_heading(text: str) -> Heading | None:
    """None for a column that is no part of a card."""
    if len(text) > 80 or re.search(r"[{}]|:\s*\w", text):  # A sentence, or a line of YAML.
        return None
    name, *remark = re.split(r"(?<=.)[(\[]", fold(text.replace("×", "x")), maxsplit=1)
    words = " ".join(re.findall(r"[a-z0-9]+|#", name))
    bare = " ".join(re.sub(_FILLERS, "", re.sub(_MANY_CARDS, "", words)).split())
    for key, stem in _STEMS.items():
        if re.fullmatch(stem, bare):
            is_count = (
                key == "number" and re.search(_MANY_CARDS, words) and bare not in ("numero", "n")
            )
            return Heading("count" if is_count else key, is_plain=not remark)
    linked = re.sub(r"\b(?:des?|d)\b", "of", words)
    keys = [key for key, stem in _LOOSE_STEMS.items() if re.search(stem, linked)]
    return Heading(keys[0], is_plain=False) if len(keys) == 1 else None

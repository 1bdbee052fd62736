"""Numbers written in words."""

from functools import cache
from pathlib import Path
from typing import Any

from cartes18.text.language import Lang
from cartes18.text.phrases import read_own_yaml


def number_spellings(number: int, lang: Lang) -> list[str]:
    """The ways to write a number below 1,000, with spaces for hyphens."""
    names = _data()["numbers"][lang]
    hundreds, rest = divmod(number, 100)
    if hundreds:
        starts = [f"{names[str(hundreds)]} {names['100']}", *[names["100"]] * (hundreds == 1)]
    elif str(number) in names:
        return [names[str(number)], *_data()["other-ones"][lang] * (number == 1)]
    else:
        tens = max(tens for tens in range(10, number, 10) if str(tens) in names)
        starts, rest = [names[str(tens)]], number - tens
    # "Vingt et un" is one number, but "dix et sept" are two.
    has_and = hundreds if lang == "en" else rest in (1, 11)
    links = ["", _data()["and"][lang]] if has_and else [""]
    ends = [f"{link} {end}" for link in links for end in number_spellings(rest, lang)]
    return [f"{start} {end}" for start in starts for end in ends] if rest else starts


@cache
def _data() -> Any:
    return read_own_yaml(Path(__file__).with_name("numbers.yaml"))

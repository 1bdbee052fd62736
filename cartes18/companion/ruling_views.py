"""Rulings as a screen shows them."""

from dataclasses import dataclass

from cartes18.rulebook.ruling import Ruling
from cartes18.text.language import Lang


@dataclass(frozen=True)
class RulingView:
    """A ruling in one language. `verdict` is the word for `yes`, and `source` says whose it is."""

    id: str
    question: str
    yes: bool | None
    verdict: str
    text: str
    source: str
    is_official: bool


def ruling_view(ruling: Ruling, lang: Lang) -> RulingView:
    return RulingView(
        id=ruling.id,
        question=ruling.question.render(lang),
        yes=ruling.yes,
        verdict=ruling.verdict.render(lang) if ruling.verdict else "",
        text=ruling.text.render(lang),
        source=ruling.source.render(lang),
        is_official=ruling.is_official,
    )

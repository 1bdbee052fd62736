"""From the answers to a few plain questions to the PDF that `cartes18 print` would make."""

from collections.abc import Mapping
from dataclasses import dataclass

from starlette.datastructures import QueryParams

from cartes18.deck.model import Deck
from cartes18.rules.house import HouseRules
from cartes18.text.language import LANGUAGES, Lang
from cartes18_generator.cards.style import Style
from cartes18_generator.sheets.paper import PAPERS, Margin, usual_paper
from cartes18_generator.sheets.plan import SHOP_BLEED, Layout, SheetOptions
from cartes18_webapp.inputs import one_of

# Each question's answers, the usual one first.
QUESTIONS = {
    "language": LANGUAGES,
    "paper": tuple(PAPERS),
    "backs": ("none", "printed"),
    "printer": ("one-side", "long", "short", "shop"),
    "ink": ("full", "low"),
    "margins": ("usual", "wide"),
    "aids": ("no", "yes"),
}
_WIDE_ENDS = 17.0  # What some inkjets and duplexers cannot reach.


@dataclass(frozen=True)
class PrintOrder:
    """A game to print, and the answer to each of `QUESTIONS`."""

    deck: Deck
    rules: HouseRules
    answers: dict[str, str]
    site_links: Mapping[Lang, str]

    @property
    def lang(self) -> Lang:
        """That of the PDF, which need not be the page's."""
        return next(lang for lang in LANGUAGES if lang == self.answers["language"])

    @property
    def style(self) -> Style:
        low_ink = self.answers["ink"] == "low"
        return Style(self.deck, self.lang, self.rules, low_ink, self.site_links.get(self.lang))

    @property
    def layout(self) -> Layout:
        printer = self.answers["printer"]
        if printer == "shop":
            return "single"
        if printer != "one-side":
            return "duplex"
        return "fronts" if self.answers["backs"] == "none" else "fold"

    @property
    def options(self) -> SheetOptions:
        answers = self.answers
        return SheetOptions(
            self.layout,
            PAPERS[answers["paper"]],
            Margin(ends=_WIDE_ENDS) if answers["margins"] == "wide" else Margin(),
            SHOP_BLEED if self.layout == "single" else 0,
            "short" if answers["printer"] == "short" else "long",
            plain_backs=answers["backs"] == "none",
        )


def read_answers(query: QueryParams, page_lang: Lang) -> dict[str, str]:
    answers = {name: one_of(query, name, choices) for name, choices in QUESTIONS.items()}
    if "language" not in query:
        answers["language"] = page_lang
    if "paper" not in query:
        answers["paper"] = next(name for name, paper in PAPERS.items() if paper == usual_paper())
    return answers


def make_pdf(order: PrintOrder) -> bytes:
    from cartes18_generator.kit import deck_pdf  # Brings ReportLab, which nothing else here needs.

    return deck_pdf(order.style, order.options, aids=int(order.answers["aids"] == "yes"))

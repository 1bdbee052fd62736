"""From the answers to a few plain questions to the PDF that `cartes18 print` would make."""

from dataclasses import dataclass

from starlette.datastructures import QueryParams

from cartes18.deck.model import Deck
from cartes18.rules.house import HouseRules
from cartes18.text.language import Lang
from cartes18_generator.cards.style import Style
from cartes18_generator.sheets.paper import PAPERS, Margin, usual_paper
from cartes18_generator.sheets.plan import Layout, SheetOptions
from cartes18_webapp.inputs import one_of

# Each question's answers, the usual one first.
QUESTIONS = {
    "paper": tuple(PAPERS),
    "backs": ("none", "printed"),
    "printer": ("one-side", "long", "short", "shop"),
    "ink": ("full", "low"),
    "margins": ("usual", "wide"),
    "aids": ("no", "yes"),
}
_SHOP_BLEED = 3.0
_WIDE_ENDS = 17.0  # What some inkjets and duplexers cannot reach.


@dataclass(frozen=True)
class PrintOrder:
    deck: Deck
    lang: Lang
    rules: HouseRules
    answers: dict[str, str]

    @property
    def style(self) -> Style:
        return Style(self.deck, self.lang, self.rules, self.answers["ink"] == "low")

    @property
    def layout(self) -> Layout:
        printer = self.answers["printer"]
        if printer == "shop":
            return "single"
        if self.answers["backs"] == "none":
            return "fronts"
        return "fold" if printer == "one-side" else "duplex"

    @property
    def options(self) -> SheetOptions:
        answers = self.answers
        return SheetOptions(
            self.layout,
            PAPERS[answers["paper"]],
            Margin(ends=_WIDE_ENDS) if answers["margins"] == "wide" else Margin(),
            _SHOP_BLEED if self.layout == "single" else 0,
            "short" if answers["printer"] == "short" else "long",
        )


def read_answers(query: QueryParams) -> dict[str, str]:
    answers = {name: one_of(query, name, choices) for name, choices in QUESTIONS.items()}
    if "paper" not in query:
        answers["paper"] = next(name for name, paper in PAPERS.items() if paper == usual_paper())
    return answers


def make_pdf(order: PrintOrder) -> bytes:
    from cartes18_generator.kit import make_kit  # Brings ReportLab, which nothing else here needs.
    from cartes18_generator.sheets.pieces import choose_pieces

    style, aids = order.style, int(order.answers["aids"] == "yes")
    pieces = choose_pieces(style, aids=aids, backs=order.layout != "fronts")
    return make_kit(style, pieces, order.options, order.layout != "single").pdf

"""Writes docs/rules.md and docs/regles.md from the rulebook: `python scripts/rules_pages.py`."""

from collections.abc import Iterator
from pathlib import Path

from cartes18.deck.settings import SETTINGS
from cartes18.rulebook.article import PARTS_EXPLAINED, Article, Part
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.ruling import Ruling
from cartes18.rules.house import with_settings
from cartes18.text.language import Lang
from cartes18.text.phrases import Bilingual
from cartes18.text.spelling import tie_punctuation

DOCS = Path(__file__).parents[1] / "docs"
PAGES: dict[Lang, Path] = {"en": DOCS / "rules.md", "fr": DOCS / "regles.md"}

_NOTICE = "<!-- Written by scripts/rules_pages.py. Edit the files of cartes18/rulebook/. -->"
_TITLE = Bilingual("Les règles de 18 Cartes", "The rules of 18 Cartes")
_SCOPE = Bilingual(
    "Cette page suppose le jeu standard et les réglages par défaut. `cartes18 rules` donne le même "
    "texte pour vos cartes et vos règles maison. [In English](rules.md).",
    "This page assumes the standard deck and the default settings. `cartes18 rules` gives the same "
    "text for your own deck and house rules. [En français](regles.md).",
)
_COLON = Bilingual("\xa0:", ":")
_SETTINGS_HEADING = Bilingual("| Réglage | Arbitrage |", "| Setting | Ruling |")


def page(lang: Lang) -> str:
    return tie_punctuation("\n\n".join(_blocks(Rulebook(), lang))) + "\n"


def _blocks(book: Rulebook, lang: Lang) -> Iterator[str]:
    yield from (f"# {_TITLE.render(lang)}", _NOTICE)
    yield from (PARTS_EXPLAINED.render(lang), _SCOPE.render(lang))
    for topic in book.topics:
        yield f"## {topic.title.render(lang)}"
        for article in topic.articles:
            yield f"### {article.title.render(lang)} (`{article.id}`)"
            yield from (_part(part, lang) for part in article.parts)
            yield from _other_settings(book, article, lang)
            if rulings := book.filed_under(article.id):
                yield "\n".join(_ruling(ruling, lang) for ruling in rulings)


def _part(part: Part, lang: Lang) -> str:
    label = f"**{part.label.render(lang)}{_COLON.render(lang)}**"
    lines = part.text.render(lang).split("\n")
    if part.kind == "seats":
        return "\n".join([label, "", *(f"- {line}" for line in lines)])
    return " ".join([label, *lines])


def _ruling(ruling: Ruling, lang: Lang) -> str:
    question, answer, source = (
        text.render(lang) for text in (ruling.question, ruling.answer, ruling.source)
    )
    return f"- **{question}** {answer} *({source})*"


def _other_settings(book: Rulebook, article: Article, lang: Lang) -> Iterator[str]:
    """A reader cannot switch a page, so a house rule's own article spells out each setting."""
    if article.rule or not article.setting:
        return
    rule = article.setting.rule
    rows = [_SETTINGS_HEADING.render(lang), "| --- | --- |"]
    for value in SETTINGS[rule]:
        ruling = Rulebook(book.deck, with_settings(book.rules, {rule: value}))[article.id].ruling
        assert ruling
        rows.append(f"| `--rule {rule}={value}` | {ruling.render(lang)} |")
    yield "\n".join(rows)


if __name__ == "__main__":
    for language, path in PAGES.items():
        path.write_text(page(language), encoding="utf-8", newline="\n")

"""Articles of the rulebook, laid out for a terminal."""

from collections.abc import Collection, Iterable

import click

from cartes18.rulebook.article import Article, Part, PartKind
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.ruling import Ruling
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import NO_BREAK
from cartes18_cli.parsing.context import Context
from cartes18_cli.terminal import layout

say = Catalogue(__file__, "articles")

_INDENT = "  "
_LABEL_COLOURS: dict[PartKind, str] = {
    "rule": "green",
    "ruling": "cyan",
    "seats": "cyan",
    "house-rule": "magenta",
}


def format_article(
    context: Context, article: Article, *, without: Collection[PartKind] = ()
) -> str:
    """The title and the id, then each part under its label."""
    heading = (
        f"{click.style(context.words(article.title), bold=True)}  {article.reference}".rstrip()
    )
    parts = (_format_part(context, part) for part in article.parts if part.kind not in without)
    return "\n".join([heading, *parts])


def format_rulings(context: Context, rulings: Iterable[Ruling]) -> str:
    """Each question, then its answer and whose decision that is."""
    lines = []
    for ruling in rulings:
        question = layout.wrap(context.words(ruling.question), _INDENT)
        answer = say("answer", answer=ruling.answer, source=ruling.source)
        lines += [click.style(question, bold=True), layout.wrap(context.words(answer), _INDENT * 2)]
    return "\n".join(lines)


def format_topics(context: Context, book: Rulebook) -> str:
    """Each topic, with the titles and the ids of its articles."""
    lines = []
    for topic in book.topics:
        articles = (
            f"{context.words(each.title)} {each.reference}".rstrip() for each in topic.articles
        )
        unbreakable = (article.replace(" ", NO_BREAK) for article in articles)
        listed = layout.wrap(", ".join(unbreakable), _INDENT)
        lines += [click.style(context.words(topic.title), bold=True), listed]
    return "\n".join(lines)


def _format_part(context: Context, part: Part) -> str:
    label = context.words(say("label", label=part.label))
    lines = context.words(part.text).split("\n")
    if part.kind == "seats":
        lines.insert(0, "")  # They read as a table when they all start in one column.
    first, *others = lines
    paragraphs = [layout.wrap(f"{label} {first}", _INDENT * 2, first=_INDENT)]
    paragraphs += (layout.wrap(line, _INDENT * 2) for line in others)
    styled = click.style(label, fg=_LABEL_COLOURS.get(part.kind), bold=True)
    return "\n".join(paragraphs).replace(label, styled, 1)

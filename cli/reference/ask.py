"""`cartes18 ask`: the rules that answer a question."""

import click

from cartes18.referee.search.ranking import search
from cartes18.rulebook.article import Article
from cartes18.rulebook.book import Rulebook
from cartes18.text.phrases import Catalogue
from cli.parsing.command import DONE, REFUSED, command, json_option
from cli.parsing.context import Context
from cli.reference.entries import format_entry, format_topics
from cli.terminal import streams

say = Catalogue(__file__, "ask")


@command(say)
@click.argument("words", metavar="QUESTION", nargs=-1, required=True)
@json_option
def run(context: Context, words: tuple[str, ...], as_json: bool) -> int:
    ids = search(" ".join(words))
    book = Rulebook(context.load_deck(), context.rules)
    answers = [book[id_] for id_ in ids]
    if as_json:
        streams.show_json({"answers": [_json(context, entry) for entry in answers]})
    elif answers:
        _show_answers(context, *answers)
    else:
        context.show(say("no-answer"))
        streams.show(f"\n{format_topics(context, book)}\n")
        context.show(say("how-to-read"))
    return DONE if answers else REFUSED


def _show_answers(context: Context, best: Article, *others: Article) -> None:
    streams.show(format_entry(context, best))
    if others:
        streams.show(f"\n── {context.words(say('see-also'))} ──")
    for entry in others:
        streams.show(f"\n{format_entry(context, entry, without=('example', 'house-rule'))}")


def _json(context: Context, entry: Article) -> dict[str, str | None]:
    parts = {"rule": entry.rule, "ruling": entry.whole_ruling}
    texts = {name: context.words(text) if text else None for name, text in parts.items()}
    return {"id": entry.id, **texts}

"""`cartes18 ask`: the verdict on a case, and the rules that answer a question."""

from typing import TYPE_CHECKING

import click

from cartes18.errors import Problem
from cartes18.referee.answer import Answer, answer
from cartes18.rulebook.article import Article
from cartes18.rulebook.book import Rulebook
from cartes18.text.phrases import Catalogue, Text
from cartes18_cli.parsing.command import DONE, REFUSED, command, json_option
from cartes18_cli.parsing.context import Context
from cartes18_cli.reference.articles import format_article, format_topics
from cartes18_cli.reference.players import CountOrNames
from cartes18_cli.terminal import layout, streams

if TYPE_CHECKING:
    from cartes18.game.moment import Moment

say = Catalogue(__file__, "ask")


@command(say)
@click.argument("words", metavar="QUESTION", nargs=-1, required=True)
@click.option("--players", type=CountOrNames())
@click.option("--game", metavar="FILE")
@json_option
def run(
    context: Context,
    words: tuple[str, ...],
    players: int | tuple[str, ...] | None,
    game: str | None,
    as_json: bool,
) -> int:
    moment = None if game is None else _last_moment(context, game, players)
    if moment:
        book = Rulebook(moment.table.setup.deck, moment.table.setup.rules)
    else:
        book = Rulebook(context.load_deck(), context.rules)
    result = answer(" ".join(words), book.deck, book.rules, players, moment)
    articles = [book[id_] for id_ in result.rules]
    if as_json:
        streams.show_json(
            _json(context, result, [book[id_] for id_ in result.searched] or articles)
        )
    elif articles:
        _show_opening(context, result)
        _show_articles(context, articles, is_brief=result.verdict is not None)
    else:
        context.show(say("no-answer"))
        streams.show(f"\n{format_topics(context, book)}\n")
        context.show(say("how-to-read"))
    return DONE if articles else REFUSED


def _last_moment(context: Context, file: str, players: object) -> "Moment":
    """A record with an illegal move is taken up to that move, which is often the one in dispute."""
    from cartes18.record.reading import read_record
    from cartes18.record.replay import replay

    deck = context.load_deck() if context.deck_file is not None else None
    record = read_record(file, deck, context.rules)
    result = replay(record)
    for note in (*record.notes, *record.overrides(deck, context.settings)):
        context.note(note)
    if players not in (None, record.setup.players, len(record.setup.players)):
        context.note(Problem(say("own-players"), file))
    if result.error:
        context.note(Problem(say("stops", cause=result.error.problems[0]), file, result.line))
    return result.timeline.now


def _show_opening(context: Context, result: Answer) -> None:
    if verdict := result.verdict:
        understood = context.words(say("understood", case=verdict.understood))
        streams.show(click.style(layout.wrap(understood), dim=True))
        streams.show(click.style(layout.wrap(context.words(verdict.text)), bold=True) + "\n")
    elif opening := result.note or result.definition:
        streams.show(layout.wrap(context.words(opening)) + "\n")


def _show_articles(context: Context, articles: list[Article], is_brief: bool) -> None:
    """Under a verdict, the other articles are only named."""
    best, *others = articles
    streams.show(format_article(context, best, without=("example", "seats") if is_brief else ()))
    if others and is_brief:
        names = [f"{context.words(each.title)} {each.reference}".strip() for each in others]
        streams.show("\n" + layout.wrap(context.words(say("also", names=names))))
    elif others:
        streams.show(f"\n── {context.words(say('see-also'))} ──")
        for each in others:
            streams.show(f"\n{format_article(context, each, without=('example', 'house-rule'))}")


def _json(context: Context, result: Answer, articles: list[Article]) -> dict[str, object]:
    def words(text: Text | None) -> str | None:
        return context.words(text) if text else None

    answers = [
        {"id": each.id, "rule": words(each.rule), "ruling": words(each.whole_ruling)}
        for each in articles
    ]
    extras = {"note": words(result.note), "definition": words(result.definition)}
    verdict = result.verdict.to_json(context.lang) if result.verdict else None
    return {"answers": answers, "verdict": verdict} | {k: v for k, v in extras.items() if v}

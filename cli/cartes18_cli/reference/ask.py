"""`cartes18 ask`: what is true of a case, and the rulings and rules that bear on a question."""

from dataclasses import replace

import click

from cartes18.errors import InputError, Problem
from cartes18.game.moment import Moment
from cartes18.referee.answer import Answer, answer
from cartes18.referee.fact import Fact
from cartes18.referee.flags import Flags, answer_flags
from cartes18.rulebook.article import Article
from cartes18.rulebook.book import Rulebook
from cartes18.rules.house import house_rules
from cartes18.text.phrases import Catalogue, Text
from cartes18_cli.parsing.command import DONE, REFUSED, command, json_option
from cartes18_cli.parsing.context import Context
from cartes18_cli.reference.articles import format_article, format_rulings, format_topics
from cartes18_cli.reference.players import CountOrNames
from cartes18_cli.terminal import layout, streams

say = Catalogue(__file__, "ask")


@command(say)
@click.argument("words", metavar="[QUESTION]", nargs=-1)
@click.option("--players", type=CountOrNames())
@click.option("--game", metavar="FILE")
@click.option("--district", metavar="CARDS")
@click.option("--hand", metavar="N")
@click.option("--play", metavar="CARD")
@json_option
def run(
    context: Context,
    words: tuple[str, ...],
    players: int | tuple[str, ...] | None,
    game: str | None,
    as_json: bool,
    **stated: str | None,
) -> int:
    flags = Flags(**stated)
    if not words and flags == Flags():
        raise InputError(say("missing-question"))
    moment = None if game is None else _last_moment(context, game, players)
    if moment:
        book = Rulebook(moment.table.setup.deck, moment.table.setup.rules)
    else:
        deck = context.load_deck()
        book = Rulebook(deck, house_rules(deck, context.settings))
    result = answer(" ".join(words), book, players, moment) if words else Answer()
    if flags != Flags():
        judged = answer_flags(flags, book, players, moment)
        result = replace(judged, rulings=result.rulings, searched=result.searched)
    if as_json:
        streams.show_json(_json(context, result, book))
    elif result.rules:
        streams.show("\n\n".join(filter(None, _paragraphs(context, result, book))))
    else:
        context.show(say("no-answer"))
        streams.show(f"\n{format_topics(context, book)}\n")
        context.show(say("how-to-read"))
    return DONE if result.rules else REFUSED


def _last_moment(context: Context, file: str, players: object) -> Moment:
    """A record with an illegal move is taken up to that move, which is often the one in dispute."""
    # Loaded for every question, the record's readers would take `ask` past its budget.
    from cartes18.record.reading import read_record
    from cartes18.record.replay import replay

    deck = context.load_deck() if context.deck_file is not None else None
    record = read_record(file, deck, context.settings)
    result = replay(record)
    for note in (*record.notes, *record.overrides(deck, context.settings)):
        context.note(note)
    if players not in (None, record.setup.players, len(record.setup.players)):
        context.note(Problem(say("own-players"), file))
    if result.error:
        context.note(Problem(say("stops", cause=result.error.problems[0]), file, result.line))
    return result.timeline.now


def _paragraphs(context: Context, result: Answer, book: Rulebook) -> list[str]:
    """The most useful first. An article is given in full only where nothing shorter answers."""

    def sentence(fact: Fact) -> str:
        return layout.wrap(context.words(fact.text))

    facts = list(map(sentence, result.facts))
    if result.verdict:
        facts[0] = click.style(sentence(result.verdict.fact), bold=True)
    first = result.rulings[:1] if result.rulings_first else []
    rulings = format_rulings(context, result.rulings[len(first) :])
    best, *others = articles = [book[id_] for id_ in result.rules]
    if result.leads_with_rule:
        definition = layout.wrap(context.words(result.definition)) if result.definition else ""
        return [definition, format_article(context, best), rulings, _titles(context, others)]
    return [format_rulings(context, first), "\n".join(facts), rulings, _titles(context, articles)]


def _titles(context: Context, articles: list[Article]) -> str:
    names = [f"{context.words(each.title)} {each.reference}".strip() for each in articles]
    return layout.wrap(context.words(say("also", names=names))) if names else ""


def _json(context: Context, result: Answer, book: Rulebook) -> dict[str, object]:
    def words(text: Text | None) -> str | None:
        return context.words(text) if text else None

    answers = [
        {"id": each.id, "rule": words(each.rule), "ruling": words(each.whole_ruling)}
        for each in (book[id_] for id_ in result.searched or result.rules)
    ]
    rulings = [
        {
            "id": each.id,
            "question": words(each.question),
            "yes": each.yes,
            "text": words(each.text),
            "rule": each.rule,
        }
        for each in result.rulings
    ]
    return {
        "answers": answers,
        "verdict": result.verdict.to_json(context.lang) if result.verdict else None,
        "facts": [fact.to_json(context.lang) for fact in result.facts],
        "rulings": rulings,
    } | ({"definition": words(result.definition)} if result.definition else {})

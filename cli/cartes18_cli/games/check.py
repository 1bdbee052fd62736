"""`cartes18 check`: is every move of these records legal?"""

from itertools import pairwise

import click

from cartes18.deck.model import Deck
from cartes18.errors import AmbiguousMoveError, IllegalMoveError, InputError
from cartes18.files.tree import split_lines
from cartes18.game.story import tell
from cartes18.record.check_json import replay_json, unusable_json
from cartes18.record.reading import read_record
from cartes18.record.replay import Replay, replay
from cartes18.rulebook.book import Rulebook
from cartes18.text.phrases import Catalogue, Joined
from cartes18.text.spelling import printable
from cartes18_cli.games.table import format_table
from cartes18_cli.parsing.command import DONE, REFUSED, UNUSABLE, command, json_option
from cartes18_cli.parsing.context import Context
from cartes18_cli.reference.articles import format_article
from cartes18_cli.terminal import layout, streams

say = Catalogue(__file__, "check")

_LONGEST_EXCERPT = 200


@command(say)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--replay", "tell_moves", is_flag=True)
@json_option
def run(context: Context, files: tuple[str, ...], tell_moves: bool, as_json: bool) -> int:
    deck = context.load_deck() if context.deck_file is not None else None
    status = DONE
    for index, file in enumerate(files):
        try:
            result = _judge(context, file, deck)
        except InputError as error:
            streams.warn(context.words(Joined(error.report, "\n")))
            if as_json:
                streams.show_json(unusable_json(file, error, context.lang))
            status = UNUSABLE
            continue
        if as_json:
            streams.show_json(replay_json(result, context.lang))
        else:
            _report(context, result, tell_moves, after_another=index > 0)
        status = max(status, REFUSED if result.error else DONE)
    return status


def _judge(context: Context, file: str, deck: Deck | None) -> Replay:
    record = read_record(file, deck, context.settings)
    result = replay(record)
    if isinstance(result.error, AmbiguousMoveError):
        result.raise_error()
    for note in (*record.notes, *record.overrides(deck, context.settings)):
        context.note(note)
    if record.setup.deck is not deck:
        context.note_unusual_colours(record.setup.deck, file)
    return result


def _report(context: Context, result: Replay, tell_moves: bool, after_another: bool) -> None:
    file, now = printable(result.record.file or ""), result.timeline.now
    sections = [_story(context, result)] if tell_moves and now.number else []
    if isinstance(result.error, IllegalMoveError):
        verdict = say("illegal", file=file, move=result.entry, line=result.line)
        setup = result.record.setup
        sections += [
            f"{click.style(context.words(verdict), fg='red', bold=True)}\n{_excerpt(result)}",
            layout.wrap(context.words(result.error.reason)),
            format_article(context, Rulebook(setup.deck, setup.rules)[result.error.rule]),
            context.words(say("table-before")),
        ]
    else:
        verdict = say("legal", file=file, count=now.number)
        sections.append(click.style(context.words(verdict), fg="green", bold=True))
    sections.append(format_table(context, now.table))
    streams.show("\n" * after_another + "\n\n".join(sections))


def _story(context: Context, result: Replay) -> str:
    return "\n".join(
        layout.wrap(context.words(Joined(tell(before, after))), " " * 7, f"{after.number:>5}  ")
        for before, after in pairwise(result.timeline.moments)
    )


def _excerpt(result: Replay) -> str:
    line = split_lines(result.record.text)[result.line - 1].expandtabs().strip()
    return f"{result.line:>5} | {printable(line[:_LONGEST_EXCERPT])}"

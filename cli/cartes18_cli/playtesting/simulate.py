"""`cartes18 simulate`: let bots play, to see what a deck and its house rules do to the game."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from threading import current_thread, main_thread

import click

from cartes18.dealt.bots.levels import BOTS
from cartes18.dealt.simulation.concerns import Concern, find_concerns
from cartes18.dealt.simulation.differences import Difference, find_differences
from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.report import report_json
from cartes18.dealt.simulation.runner import run_experiments, usable_cores
from cartes18.dealt.simulation.tally import Tally
from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.errors import InputError
from cartes18.files.disk import make_folder
from cartes18.rules.house import HouseRules, house_rules, parse_settings, player_counts
from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.command import command, json_option
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.values import OneOf, Parsed, Several, Whole, blaming
from cartes18_cli.playtesting.conclusions import format_cards, format_concerns, format_conclusion
from cartes18_cli.playtesting.results import LETTERS, format_heading, format_results
from cartes18_cli.terminal import streams
from cartes18_cli.terminal.progress import progress_bar

say = Catalogue(__file__, "simulate")

_Variant = tuple[Deck, HouseRules]


class PlayerCounts(Parsed):
    """Such as `4`, `4,6` or `3-5`."""

    def parse(self, text: str) -> tuple[int, ...]:
        counts = Whole(PLAYER_COUNTS[0], PLAYER_COUNTS[-1])
        return tuple(count for item in text.split(",") for count in counts.parse_range(item))


@command(say)
@click.option("--players", type=PlayerCounts(), metavar="N")
@click.option("--games", type=Whole(1, 10**9), default=1000)
@click.option("--seed", type=Whole(0, 10**18 - 1), default=1)
@click.option("--bots", type=Several(OneOf(BOTS)), metavar="BOT,…", default=("sensible",))
@click.option("--versus-deck", metavar="FILE")
@click.option("--versus-rule", metavar="RULE=SETTING", multiple=True)
@click.option("--save", metavar="DIR")
@click.option("--save-count", type=Whole(1, 10**9), default=20)
@click.option("--cores", type=Whole(1, 1024))
@json_option
def run(
    context: Context,
    players: tuple[int, ...] | None,
    games: int,
    seed: int,
    bots: tuple[str, ...],
    versus_deck: str | None,
    versus_rule: tuple[str, ...],
    save: str | None,
    save_count: int,
    cores: int | None,
    as_json: bool,
) -> None:
    variants = _variants(context, versus_deck, versus_rule)
    possible = [n for n in PLAYER_COUNTS if all(n in player_counts(*each) for each in variants)]
    tables = [
        [Experiment(deck, rules, _seated(bots, count), seed) for deck, rules in variants]
        for count in dict.fromkeys(players or possible)
    ]
    if save is not None:
        make_folder(save)
        tables = [_saving(experiments, Path(save), save_count) for experiments in tables]
    experiments = [experiment for experiments in tables for experiment in experiments]
    label = context.words(say("playing"))
    with _one_interrupt(), progress_bar(label, games * len(experiments)) as advance:
        tallies = iter(run_experiments(experiments, games, cores or usable_cores(), advance))
    results = [[next(tallies) for _ in compared] for compared in tables]
    differences: list[list[Difference]] = [[] for _ in tables]
    if variants[1:]:
        differences = find_differences(
            [(compared[0], a, b) for compared, (a, b) in zip(tables, results, strict=True)]
        )
    concerns = [
        find_concerns(list(zip(*side, strict=True)))
        for side in zip(zip(*tables, strict=True), zip(*results, strict=True), strict=True)
    ]
    if as_json:
        for compared, tallies_there, found in zip(tables, results, differences, strict=True):
            streams.show_json(_json_line(context, compared, tallies_there, found, concerns))
    else:
        advice = format_concerns(context, concerns, games * len(tables))
        streams.show("\n\n".join([advice, *_sections(context, tables, results, differences)]))
    if save is not None:
        context.note(say("saved", count=min(games, save_count) * len(experiments), folder=save))


@contextmanager
def _one_interrupt() -> Iterator[None]:
    """The first Ctrl+C stops the work. Another could only cut short the tidying up."""

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        raise KeyboardInterrupt

    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler and current_thread() is main_thread():
        signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is interrupt:
            signal.signal(signal.SIGINT, before)


def _json_line(
    context: Context,
    compared: list[Experiment],
    tallies: list[Tally],
    differences: list[Difference],
    concerns: list[list[Concern]],
) -> dict[str, object]:
    line, *others = (
        report_json(*side, context.lang) for side in zip(compared, tallies, concerns, strict=True)
    )
    line["differences"] = [
        {"measure": each.measure, "first": each.first, "second": each.second}
        for each in differences
    ]
    return line | {"versus": others[0]} if others else line


def _sections(
    context: Context,
    tables: list[list[Experiment]],
    results: list[list[Tally]],
    differences: list[list[Difference]],
) -> Iterator[str]:
    sides, games = tables[0], results[0][0].games
    yield format_heading(context, sides, games)
    for compared, tallies in zip(tables, results, strict=True):
        yield format_results(context, compared, tallies)
    for index, side in enumerate(sides):
        total, letter = Tally(), LETTERS[index] if sides[1:] else ""
        for tallies in results:
            total.add(tallies[index])
        yield format_cards(context, letter, side.deck, total, side.rules.cards_have_ends)
    if sides[1:]:
        found = [(each[0], there) for each, there in zip(tables, differences, strict=True)]
        yield format_conclusion(context, found, games)


def _variants(context: Context, deck_file: str | None, rules: tuple[str, ...]) -> list[_Variant]:
    deck = other_deck = context.load_deck()
    first = deck, house_rules(deck, context.settings)
    if deck_file is None and not rules:
        return [first]
    if deck_file is not None:
        other_deck = load_deck(deck_file)
        context.note_unusual_colours(other_deck, deck_file)
    with blaming("--versus-rule"):
        return [
            first,
            (other_deck, house_rules(other_deck, context.settings, parse_settings(rules))),
        ]


def _seated(bots: tuple[str, ...], players: int) -> tuple[str, ...]:
    """The last bot named fills the seats that remain."""
    if len(bots) > players:
        raise InputError(say("too-many-bots", bots=len(bots), players=players))
    return bots + bots[-1:] * (players - len(bots))


def _saving(experiments: list[Experiment], folder: Path, count: int) -> list[Experiment]:
    return [
        replace(t, save_as=folder / f"{len(t.bots)}p-seed{t.seed}{mark}", saved_games=count)
        for t, mark in zip(experiments, ("", "-versus"), strict=False)
    ]

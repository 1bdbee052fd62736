"""`cartes18 simulate`: let bots play, to see what a deck and its house rules do to the game."""

from dataclasses import replace
from pathlib import Path

import click

from cartes18.dealt.simulation.experiment import BOTS, Experiment
from cartes18.dealt.simulation.report import report_json
from cartes18.dealt.simulation.runner import run_experiments, usable_cores
from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.errors import InputError
from cartes18.files.disk import make_folder
from cartes18.rules.house import HouseRules, parse_settings, with_settings
from cartes18.text.phrases import Catalogue
from cli.parsing.command import command, json_option
from cli.parsing.context import Context
from cli.parsing.values import OneOf, Parsed, Several, Whole, blaming
from cli.playtesting.results import format_heading, format_results
from cli.terminal import streams
from cli.terminal.progress import progress_bar

say = Catalogue(__file__, "simulate")

_Variant = tuple[Deck, HouseRules]


class PlayerCounts(Parsed):
    """Such as `4`, `4,6` or `3-5`."""

    def parse(self, text: str) -> tuple[int, ...]:
        counts = Whole(PLAYER_COUNTS[0], PLAYER_COUNTS[-1])
        return tuple(count for item in text.split(",") for count in counts.parse_range(item))


@command(say)
@click.option("--players", type=PlayerCounts(), metavar="N", default=tuple(PLAYER_COUNTS))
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
    players: tuple[int, ...],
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
    tables = [
        [Experiment(deck, rules, _seated(bots, count), seed) for deck, rules in variants]
        for count in dict.fromkeys(players)
    ]
    if save is not None:
        make_folder(save)
        tables = [_saving(trials, Path(save), save_count) for trials in tables]
    trials = [trial for trials in tables for trial in trials]
    with progress_bar(context.words(say("playing")), games * len(trials)) as advance:
        tallies = iter(run_experiments(trials, games, cores or usable_cores(), advance))
    if not as_json:
        streams.show(format_heading(context, tables[0], games))
    for compared in tables:
        results = [next(tallies) for _ in compared]
        if as_json:
            first, *others = map(report_json, compared, results)
            streams.show_json(first | {"versus": others[0]} if others else first)
        else:
            streams.show("\n" + format_results(context, compared[0], results))
    if save is not None:
        context.note(say("saved", count=min(games, save_count) * len(trials), folder=save))


def _variants(context: Context, deck_file: str | None, rules: tuple[str, ...]) -> list[_Variant]:
    deck = other_deck = context.load_deck()
    if deck_file is None and not rules:
        return [(deck, context.rules)]
    if deck_file is not None:
        other_deck = load_deck(deck_file)
        context.note_unusual_colours(other_deck, deck_file)
    with blaming("--versus-rule"):
        other_rules = with_settings(context.rules, parse_settings(rules))
    return [(deck, context.rules), (other_deck, other_rules)]


def _seated(bots: tuple[str, ...], players: int) -> tuple[str, ...]:
    """The last bot named fills the seats that remain."""
    if len(bots) > players:
        raise InputError(say("too-many-bots", bots=len(bots), players=players))
    return bots + bots[-1:] * (players - len(bots))


def _saving(trials: list[Experiment], folder: Path, count: int) -> list[Experiment]:
    return [
        replace(t, save_as=folder / f"{len(t.bots)}p-seed{t.seed}{mark}", saved_games=count)
        for t, mark in zip(trials, ("", "-versus"), strict=False)
    ]

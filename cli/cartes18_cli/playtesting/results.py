"""The figures of a simulation as tables with bars, one column for each variant compared."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import click

from cartes18.dealt.simulation.experiment import MOST_TURNS, Experiment
from cartes18.dealt.simulation.report import winning_colours
from cartes18.dealt.simulation.tally import Tally, confidence_interval
from cartes18.dealt.wording import bot_name
from cartes18.deck.model import Colour, ColourSpec, Role
from cartes18.rules.house import HouseRules, describe_rule, describe_setting
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18_cli.parsing.context import Context
from cartes18_cli.terminal import layout

say = Catalogue(__file__, "results")

LETTERS = "AB"
_LABEL_WIDTH, _FIGURE_WIDTH, _LONGEST_BAR = 31, 16, 24


class _Bar(NamedTuple):
    """One line of a bar chart."""

    label: Text
    value: int
    figure: Text | str
    colour: ColourSpec | None = None

    def draw(self, width: int, most: int) -> Text:
        whole, half = divmod(round(2 * width * self.value / most), 2)
        bar = ("█" * whole + "▌" * half).ljust(width)
        return Joined([layout.in_ink(bar, self.colour) if self.colour else bar, self.figure])


def format_heading(context: Context, experiments: Sequence[Experiment], games: int) -> str:
    """What was played, and how to read the tables."""
    bots = [bot_name(name) for name in dict.fromkeys(experiments[0].bots)]
    paragraphs: list[Text] = [say("heading", games=games, bots=bots, seed=experiments[0].seed)]
    for letter, experiment in zip(LETTERS, experiments, strict=False):
        variant = _variant(experiment)
        paragraphs.append(
            say("side", letter=letter, variant=variant) if experiments[1:] else variant
        )
    paragraphs.append(say("legend"))
    return "\n".join(layout.wrap(context.words(paragraph)) for paragraph in paragraphs)


def format_results(
    context: Context, compared: Sequence[Experiment], tallies: Sequence[Tally]
) -> str:
    """One number of players."""
    experiment = compared[0]
    names = {role: each.deck.roles[role].name for each in compared for role in each.deck.used_roles}
    title = context.words(say("players", count=len(experiment.bots)))
    letters = [click.style(letter, bold=True) for letter in LETTERS] if tallies[1:] else [""]
    rows: list[Sequence[Text | str]] = [[click.style(f"── {title} ──", bold=True), *letters]]
    for figures in zip(*map(_figures, tallies), strict=True):
        rows.append([figures[0][0], *(figure for _, figure in figures)])
    room = (layout.width() - _LABEL_WIDTH) // len(tallies) - _FIGURE_WIDTH
    bar_width = max(4, min(room, _LONGEST_BAR))
    charts = [_charts(experiment, tally, winning_colours(*tallies), names) for tally in tallies]
    for key in charts[0]:
        rows.append([click.style(context.words(say(key)), bold=True), *[""] * len(tallies)])
        most = max((bar.value for chart in charts for bar in chart[key]), default=0) or 1
        for bars in zip(*(chart[key] for chart in charts), strict=True):
            drawn = (bar.draw(bar_width, most) for bar in bars)
            rows.append([f"  {context.words(bars[0].label)}", *drawn])
    return context.table(rows)


def _variant(experiment: Experiment) -> Text:
    deck = (
        say("own-deck", code=experiment.deck.code) if experiment.deck.code else say("standard-deck")
    )
    changed = [
        say("setting", rule=describe_rule(rule), setting=describe_setting(setting))
        for rule, setting in experiment.rules.settings.items()
        if setting != HouseRules().settings[rule]
    ]
    return say("variant", deck=deck, rules=changed or say("usual-rules"))


def _figures(tally: Tally) -> list[tuple[Text, Text]]:
    """The lines above the charts: a label and a figure."""

    def games(count: int) -> Text:
        return say("games", count=count, share=100 * count / tally.games)

    low, median, high = (tally.turns_at(fraction) for fraction in (0.1, 0.5, 0.9))
    return [
        (say("length"), say("turns", median=median, low=low, high=high)),
        (say("unfinished", turns=MOST_TURNS), games(tally.unfinished)),
        (say("reshuffles"), say("per-game", rate=tally.total("reshuffles") / tally.games)),
        (say("empty-piles"), games(tally.games_with_empty_piles)),
        (say("passes"), games(tally.games_with_a_pass)),
    ]


def _charts(
    experiment: Experiment, tally: Tally, colours: Sequence[Colour], roles: Mapping[Role, Text]
) -> dict[str, list[_Bar]]:
    """The bars of each chart, under the key of its title."""
    charts: dict[str, list[_Bar]] = {"wins-by-seat": [], "wins-by-colour": []}
    for seat in range(len(experiment.bots)):
        player = say("seat", seat=seat + 1) if seat else say("first-seat")
        charts["wins-by-seat"].append(_wins(player, tally.wins_by_seat[seat], tally))
    for colour in colours:
        spec = experiment.deck.colours[colour]
        label = Joined([layout.in_ink(spec.glyph, spec), spec.name])
        charts["wins-by-colour"].append(_wins(label, tally.wins_by_colour[colour], tally, spec))
    if len(bots := dict.fromkeys(experiment.bots)) > 1:
        charts["wins-by-bot"] = [_wins(bot_name(b), tally.wins_by_bot[b], tally) for b in bots]
    charts["effects"] = []
    for role, name in roles.items():
        applied, unused = (tally.total(f"effects_{how}", role) for how in ("applied", "unused"))
        figure = say("effect", applied=applied / tally.games, unused=unused / tally.games)
        charts["effects"].append(_Bar(name, applied, figure))
    return charts


def _wins(label: Text, wins: int, tally: Tally, colour: ColourSpec | None = None) -> _Bar:
    if not tally.finished:
        return _Bar(label, wins, "–", colour)
    low, high = confidence_interval(wins, tally.finished)
    share = wins / tally.finished
    margin = max(share - low, high - share)
    return _Bar(label, wins, say("share", share=100 * share, margin=100 * margin), colour)

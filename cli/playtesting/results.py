"""The figures of a simulation as tables with bars, one column for each variant compared."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import click

from cartes18.dealt.simulation.experiment import MOST_TURNS, Experiment
from cartes18.dealt.simulation.report import winning_colours
from cartes18.dealt.simulation.tally import Tally, confidence_interval
from cartes18.deck.model import ColourSpec, Role
from cartes18.rules.house import HouseRules, describe_rule, describe_setting
from cartes18.text.phrases import Catalogue, Text
from cli.parsing.context import Context
from cli.terminal import layout
from cli.terminal.colours import in_ink

say = Catalogue(__file__, "results")
Key = TypeVar("Key")

_LETTERS = "AB"
_LABEL_WIDTH, _FIGURE_WIDTH, _LONGEST_BAR = 31, 16, 24


def format_heading(context: Context, trials: Sequence[Experiment], games: int) -> str:
    """What was played, and how to read the tables."""
    bots = [say(f"bot-{name}") for name in dict.fromkeys(trials[0].bots)]
    paragraphs: list[Text] = [say("heading", games=games, bots=bots, seed=trials[0].seed)]
    for letter, trial in zip(_LETTERS, trials, strict=False):
        variant = _variant(trial)
        paragraphs.append(say("side", letter=letter, variant=variant) if trials[1:] else variant)
    paragraphs.append(say("legend"))
    return "\n".join(layout.wrap(context.words(paragraph)) for paragraph in paragraphs)


def format_results(context: Context, compared: Sequence[tuple[Experiment, Tally]]) -> str:
    """One number of players."""
    trial, tallies = compared[0][0], [tally for _, tally in compared]
    return layout.columns(list(_Rows(context, trial, tallies).all()))


def _variant(trial: Experiment) -> Text:
    deck = say("own-deck", code=trial.deck.code) if trial.deck.code else say("standard-deck")
    changed = [
        say("setting", rule=describe_rule(rule), setting=describe_setting(setting))
        for rule, setting in vars(trial.rules).items()
        if setting != getattr(HouseRules(), rule)
    ]
    return say("variant", deck=deck, rules=changed or say("usual-rules"))


class _Rows:
    def __init__(self, context: Context, trial: Experiment, tallies: list[Tally]) -> None:
        self._words, self._trial, self._tallies = context.words, trial, tallies
        room = (layout.width() - _LABEL_WIDTH) // len(tallies) - _FIGURE_WIDTH
        self._bar_width = max(4, min(room, _LONGEST_BAR))

    def all(self) -> Iterator[list[str]]:
        players = len(self._trial.bots)
        title = self._words(say("players", count=players))
        letters = _LETTERS if len(self._tallies) > 1 else [""]
        yield [cell and click.style(cell, bold=True) for cell in (f"── {title} ──", *letters)]
        yield self._row(say("length"), _length)
        yield self._row(say("unfinished", turns=MOST_TURNS), lambda t: _games(t.unfinished, t))
        yield self._row(say("reshuffles"), lambda t: _per_game(t.reshuffles, t))
        yield self._row(say("empty-piles"), lambda t: _games(t.games_with_empty_piles, t))
        yield self._row(say("passes"), lambda t: _games(t.games_with_a_pass, t))
        yield from self._wins()
        yield from self._effects()

    def _wins(self) -> Iterator[list[str]]:
        tallies, trial = self._tallies, self._trial
        seats = [
            (say("seat", seat=seat + 1) if seat else say("first-seat"), None, seat)
            for seat in range(len(trial.bots))
        ]
        yield from self._shares(say("wins-by-seat"), seats, [t.wins_by_seat for t in tallies])
        looks = trial.deck.colours
        colours = [(looks[id_].name, looks[id_], id_) for id_ in winning_colours(*tallies)]
        yield from self._shares(say("wins-by-colour"), colours, [t.wins_by_colour for t in tallies])
        if len(set(trial.bots)) > 1:
            bots = [(say(f"bot-{bot}"), None, bot) for bot in dict.fromkeys(trial.bots)]
            yield from self._shares(say("wins-by-bot"), bots, [t.wins_by_bot for t in tallies])

    def _shares(
        self,
        title: Text,
        rows: Sequence[tuple[Text, ColourSpec | None, Key]],
        wins: Sequence[Counter[Key]],
    ) -> Iterator[list[str]]:
        yield self._title(title)
        most = max((count for each in wins for count in each.values()), default=0)
        for label, look, key in rows:
            cells = []
            for tally, counts in zip(self._tallies, wins, strict=True):
                bar, share = self._bar(counts[key], most), self._share(counts[key], tally)
                cells.append(f"{in_ink(bar, look) if look else bar} {share}")
            symbol = f"{in_ink(look.glyph, look)} " if look else ""
            yield [f"  {symbol}{self._words(label)}", *cells]

    def _effects(self) -> Iterator[list[str]]:
        yield self._title(say("effects"))
        roles = self._trial.deck.roles
        most = max(tally.effects_applied[role] for tally in self._tallies for role in roles)
        for role in roles:
            cells = (self._effect(role, most, tally) for tally in self._tallies)
            yield [f"  {self._words(self._trial.deck.roles[role].name)}", *cells]

    def _effect(self, role: Role, most: int, tally: Tally) -> str:
        applied, unused = tally.effects_applied[role], tally.effects_unused[role]
        figures = say("effect", applied=applied / tally.games, unused=unused / tally.games)
        return f"{self._bar(applied, most)} {self._words(figures)}"

    def _title(self, title: Text) -> list[str]:
        return [click.style(self._words(title), bold=True), *[""] * len(self._tallies)]

    def _row(self, label: Text, figure: Callable[[Tally], Text]) -> list[str]:
        return [self._words(label), *(self._words(figure(tally)) for tally in self._tallies)]

    def _share(self, count: int, tally: Tally) -> str:
        if not tally.finished:
            return "–"
        low, high = confidence_interval(count, tally.finished)
        share = count / tally.finished
        margin = max(share - low, high - share)
        return self._words(say("share", share=100 * share, margin=100 * margin))

    def _bar(self, count: int, most: int) -> str:
        whole, half = divmod(round(2 * self._bar_width * count / (most or 1)), 2)
        return ("█" * whole + "▌" * half).ljust(self._bar_width)


def _length(tally: Tally) -> Text:
    low, median, high = (tally.turns_at(fraction) for fraction in (0.1, 0.5, 0.9))
    return say("turns", median=median, low=low, high=high)


def _games(count: int, tally: Tally) -> Text:
    return say("games", count=count, share=100 * count / tally.games)


def _per_game(count: int, tally: Tally) -> Text:
    return say("per-game", rate=count / tally.games)

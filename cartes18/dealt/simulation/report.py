"""The figures of an experiment, in the shape of `simulate --json`."""

from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.tally import Tally, confidence_interval
from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAIN_COLOURS, WILD, Colour


def winning_colours(*tallies: Tally) -> tuple[Colour, ...]:
    """The four colours, and wild if a district of nothing but wilds has won."""
    wilds_won = any(tally.wins_by_colour[WILD] for tally in tallies)
    return (*PLAIN_COLOURS, WILD) if wilds_won else PLAIN_COLOURS


def report_json(experiment: Experiment, tally: Tally) -> dict[str, object]:
    seats = [tally.wins_by_seat[seat] for seat in range(len(experiment.bots))]
    colours = {colour: tally.wins_by_colour[colour] for colour in winning_colours(tally)}
    return {
        "players": len(experiment.bots),
        "games": tally.games,
        "unfinished": tally.unfinished,
        "median_turns": tally.turns_at(0.5),
        "turns_percentiles": {"10": tally.turns_at(0.1), "90": tally.turns_at(0.9)},
        "wins_by_seat": seats,
        "wins_by_colour": colours,
        "wins_by_bot": {bot: tally.wins_by_bot[bot] for bot in experiment.bots},
        "intervals": {
            "wins_by_seat": [_interval(wins, tally) for wins in seats],
            "wins_by_colour": {colour: _interval(wins, tally) for colour, wins in colours.items()},
        },
        "effects_applied": {role: tally.effects_applied[role] for role in load_deck().roles},
        "effects_unused": {role: tally.effects_unused[role] for role in load_deck().roles},
        "moves": tally.moves,
        "reshuffles": tally.reshuffles,
        "games_with_empty_piles": tally.games_with_empty_piles,
        "games_with_a_pass": tally.games_with_a_pass,
        "seed": experiment.seed,
        "bots": experiment.bots,
        "rules": vars(experiment.rules),
        "deck_code": experiment.deck.code,
    }


def _interval(wins: int, tally: Tally) -> list[float]:
    return [round(bound, 4) for bound in confidence_interval(wins, tally.finished)]

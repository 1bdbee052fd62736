"""The figures of an experiment, in the shape of `simulate --json`."""

from collections.abc import Iterable

from cartes18.dealt.simulation.concerns import Concern
from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.tally import Tally, confidence_interval
from cartes18.deck.model import PLAIN_COLOURS, WILD, Colour
from cartes18.rules.moves import SIDES
from cartes18.text.language import Lang


def winning_colours(*tallies: Tally) -> tuple[Colour, ...]:
    """The four colours, and wild if a district of nothing but wilds has won."""
    wilds_won = any(tally.wins_by_colour[WILD] for tally in tallies)
    return (*PLAIN_COLOURS, WILD) if wilds_won else PLAIN_COLOURS


def report_json(
    experiment: Experiment, tally: Tally, concerns: Iterable[Concern], lang: Lang
) -> dict[str, object]:
    seats = [tally.wins_by_seat[seat] for seat in range(len(experiment.bots))]
    colours = {colour: tally.wins_by_colour[colour] for colour in winning_colours(tally)}
    return {
        "players": len(experiment.bots),
        "games": tally.games,
        "advice": [
            {"kind": each.kind, "key": each.key, "text": each.text.render(lang)}
            for each in concerns
            if len(experiment.bots) in each.players
        ],
        "unfinished": tally.unfinished,
        "median_turns": tally.turns_at(0.5),
        "mean_turns": round(tally.mean_turns, 4),
        "turns_percentiles": {"10": tally.turns_at(0.1), "90": tally.turns_at(0.9)},
        "wins_by_seat": seats,
        "wins_by_colour": colours,
        "wins_by_bot": {bot: tally.wins_by_bot[bot] for bot in experiment.bots},
        "intervals": {
            "wins_by_seat": [_interval(wins, tally) for wins in seats],
            "wins_by_colour": {colour: _interval(wins, tally) for colour, wins in colours.items()},
        },
        "effects_applied": {
            role: tally.total("effects_applied", role) for role in experiment.deck.roles
        },
        "effects_unused": {
            role: tally.total("effects_unused", role) for role in experiment.deck.roles
        },
        "moves": tally.moves,
        "reshuffles": tally.total("reshuffles"),
        "games_with_empty_piles": tally.games_with_empty_piles,
        "games_with_a_pass": tally.games_with_a_pass,
        "seed": experiment.seed,
        "bots": experiment.bots,
        "rules": vars(experiment.rules),
        "deck_code": experiment.deck.code,
        "cards": [card_figures(tally, card.number) for card in experiment.deck.cards],
    }


def card_figures(tally: Tally, card: int) -> dict[str, int]:
    return {
        "number": card,
        "laid": sum(tally.cards_laid[card, side] for side in (*SIDES, None)),
        "as_role": tally.cards_laid[card, "role"],
        "as_zone": tally.cards_laid[card, "zone"],
        "set_off": tally.cards_setting_off[card],
        "wins": tally.cards_winning[card],
    }


def _interval(wins: int, tally: Tally) -> list[float]:
    return [round(bound, 4) for bound in confidence_interval(wins, tally.finished)]

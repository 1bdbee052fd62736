"""What to watch and what a comparison shows, in words, and the table of figures for each card."""

from collections.abc import Sequence

import click

from cartes18.dealt.simulation.concerns import Concern, no_concern
from cartes18.dealt.simulation.differences import Difference
from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.report import card_figures
from cartes18.dealt.simulation.tally import Tally
from cartes18.dealt.wording import bot_name
from cartes18.deck.model import Deck
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18_cli.parsing.context import Context
from cartes18_cli.playtesting.results import LETTERS
from cartes18_cli.terminal import layout

say = Catalogue(__file__, "conclusions")


def format_concerns(context: Context, sides: Sequence[list[Concern]], games: int) -> str:
    """What to watch in the deck, or in each of the two that are compared."""
    lines = []
    for letter, concerns in zip(LETTERS, sides, strict=False):
        title = say("side-concerns", side=letter) if sides[1:] else say("concerns")
        lines.append(click.style(f"── {context.words(title)} ──", bold=True))
        texts = [concern.text for concern in concerns] or [no_concern(games)]
        lines += (layout.wrap(context.words(text), "    ", "  - ") for text in texts)
    return "\n".join(lines)


def format_conclusion(
    context: Context, tables: Sequence[tuple[Experiment, list[Difference]]], games: int
) -> str:
    """What differs by more than luck with each number of players, or that nothing does."""
    lines = [click.style(f"── {context.words(say('title'))} ──", bold=True)]
    if not any(differences for _, differences in tables):
        return "\n".join([*lines, layout.wrap(context.words(say("nothing", games=games)))])
    for experiment, differences in tables:
        key = "differs" if differences else "same"
        lines.append(layout.wrap(context.words(say(key, players=len(experiment.bots)))))
        for difference in differences:
            sentence = context.words(_sentence(experiment.deck, difference))
            lines.append(layout.wrap(sentence, "    ", "  - "))
    return "\n".join(lines)


def _sentence(deck: Deck, difference: Difference) -> Text:
    name, key, first, second = difference
    subjects: dict[object, Text] = {colour: spec.name for colour, spec in deck.colours.items()}
    subjects.update((role, spec.name) for role, spec in deck.roles.items())
    subject: object = subjects.get(key)
    if name == "wins_by_bot":
        subject = bot_name(str(key))
    elif isinstance(key, int):
        subject = key + 1
    if name.startswith(("wins", "games", "unfinished")):
        values = say("shares", first=100 * first, second=100 * second)
    else:
        unit = {"median_turns": "turns", "mean_turns": "mean-turns"}.get(name, "rates")
        values = say(unit, first=first, second=second)
    way = say("more" if second > first else "less")
    return say(f"measure-{name}", subject=subject, way=way, values=values)


def format_cards(context: Context, side: str, deck: Deck, tally: Tally, has_ends: bool) -> str:
    """Each card's figures for 100 games. `side` is the letter of a compared deck, or empty."""
    columns = ["as_role", "as_zone"] if has_ends else ["laid"]
    columns += ["set_off", "wins"]
    rows: list[Sequence[Text | str]] = [["", "", *(say(f"column-{key}") for key in columns)]]
    for card in deck.cards:
        colour, figures = deck.colours[card.colour], card_figures(tally, card.number)
        label = Joined([f"{card.number:3}", layout.in_ink(colour.glyph, colour)])
        ends = Joined([deck.roles[card.role].name, deck.zones[card.zone].name], ", ")
        rates = (f"{100 * figures[key] / tally.games:5.0f}" for key in columns)
        rows.append([label, ends, *rates])
    title = context.words(say("side-cards", side=side) if side else say("cards"))
    legend = layout.wrap(context.words(say("cards-legend")))
    return "\n".join([click.style(f"── {title} ──", bold=True), legend, context.table(rows)])

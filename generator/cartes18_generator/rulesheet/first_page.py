"""The page for someone who has never played: the goal, the table, a short game, three traps."""

from cartes18_generator.drawing.flow import Column
from cartes18_generator.teaching import sections, story, traps
from cartes18_generator.teaching.blocks import Blocks
from cartes18_generator.teaching.examples import Couple
from cartes18_generator.teaching.table import table_picture

_GOAL_CARDS = 64  # The width of the three.


def first_page(blocks: Blocks, couple: Couple | None) -> Column:
    """As one wide column."""
    strip = [blocks.side_by_side(story.steps(couple), story.SHARES, 2)] if couple else []
    return [
        blocks.side_by_side([_goal, _winning_cards], (53, 47)),
        blocks.side_by_side([_set_up_and_turn, _table], (53, 47)),
        *sections.how_to_lay(blocks),
        *strip,
        blocks.text(*sections.how_to_aim(blocks)),
        blocks.heading(traps.TITLE, 0),
        blocks.side_by_side(traps.TRAPS, (1, 1, 1), 3),
    ]


def _goal(blocks: Blocks) -> Column:
    return sections.goal_words(blocks, emphasis=1.25)


def _winning_cards(blocks: Blocks) -> Column:
    return [sections.goal_picture(blocks, _GOAL_CARDS)]


def _set_up_and_turn(blocks: Blocks) -> Column:
    return sections.set_up(blocks) + sections.turn(blocks)


def _table(blocks: Blocks) -> Column:
    return [table_picture(blocks)]

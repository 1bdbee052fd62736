"""What a new player needs to know, one subject at a time."""

from functools import partial

from cartes18.deck.model import WILD
from cartes18.rules.table import CARDS_TO_WIN
from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.drawing.flow import Block, Column
from cartes18_generator.drawing.fonts import BOLD, SMALLEST, TITLE, text_width
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.typesetting import Span
from cartes18_generator.teaching import props, story, traps
from cartes18_generator.teaching.blocks import Blocks
from cartes18_generator.teaching.examples import choose_couple, winning_cards
from cartes18_generator.teaching.table import table_picture
from cartes18_generator.teaching.zone_grid import zone_grid, zone_row

say = Catalogue(__file__, "teaching")

_WIDEST_CAPTION = 1.3  # Of a card's width. Any wider would run into the next.


def goal_words(blocks: Blocks, emphasis: float = 1) -> Column:
    style, large = blocks.style, blocks.resized(emphasis)
    has_wilds = any(card.colour == WILD for card in style.deck.cards)
    wild = say("wild", name=style.deck.colours[WILD].name) if has_wilds else None
    return [
        blocks.heading(say("goal"), 0),
        large.text(large.span(say("to-win", count=CARDS_TO_WIN), BOLD)),
        blocks.text(blocks.span(say("district")), blocks.span(wild)),
    ]


def goal_picture(blocks: Blocks, widest: float) -> Block:
    """A district that wins, with the colour of each card under it."""
    style, cards = blocks.style, winning_cards(blocks.style)
    won = "= " + style.words(story.WON)
    size, small = 1.2 * blocks.size, max(SMALLEST, 0.8 * blocks.size)
    aside = text_width(won, TITLE, size) + 1
    pitch = min(widest, blocks.width - aside) / len(cards)
    left = (blocks.width - aside - pitch * len(cards)) / 2
    scale = 0.94 * pitch / WIDTH
    height = scale * HEIGHT

    def draw(pen: Pen) -> None:
        for place, card in enumerate(cards):
            x = left + (place + 0.5) * pitch
            props.draw_card(
                pen, style, card, "zone" if place == 1 else "role", (x, height / 2), scale
            )
            name = style.words(style.deck.colours[card.colour].name)
            if text_width(name, BOLD, small) < _WIDEST_CAPTION * pitch:
                pen.label((x, height + 2), name, BOLD, small, style.text_ink)
        x = blocks.width - left - aside / 2 + 0.5
        props.draw_crown(pen, style, (x + 1, height / 2 - 1.6 * blocks.em), 2.8 * blocks.em)
        pen.label((x, height / 2 + blocks.em / 2), won, TITLE, size, style.text_ink)

    return Block(height + 3.6, draw, blocks.em / 2)


def set_up(blocks: Blocks) -> Column:
    deal = say("deal", count=blocks.style.rules.deal)
    return [
        blocks.heading(say("set-up"), 1),
        blocks.text(blocks.span(deal), blocks.span(say("first-player"))),
    ]


def turn(blocks: Blocks) -> Column:
    return [
        blocks.heading(say("turn"), 2),
        blocks.text(blocks.span(say("one-action"), BOLD)),
        *(_action(blocks, action) for action in props.ACTIONS),
    ]


def how_to_lay(blocks: Blocks) -> Column:
    """What the two halves of a card are, and whose reading that is."""
    style = blocks.style
    if style.rules.cards_have_ends:
        spans = [blocks.span(say("two-ends")), blocks.line(say("either-end"), BOLD)]
        reading = say("our-ends")
    else:
        spans = [blocks.span(say("no-ends")), blocks.line(say(f"couples-{style.rules.couples}"))]
        reading = say("our-couples")
    if "stated-couples" not in style.conditions:
        spans.append(blocks.our_ruling(reading))
    return [blocks.heading(say("couple"), 3), blocks.text(*spans)]


def how_to_aim(blocks: Blocks) -> list[Span]:
    style = blocks.style
    specs = [style.deck.roles[role] for role in style.roles]
    zoneless = [spec.name for spec in specs if not spec.effect.needs_zone]
    key = "zoneless-ends" if style.rules.cards_have_ends else "zoneless"
    sentences: list[Text] = [say("read-the-zone")] if len(zoneless) < len(specs) else []
    sentences += [say(key, roles=zoneless)] if zoneless else []
    return [blocks.span(sentence) for sentence in sentences]


def roles(blocks: Blocks) -> Column:
    specs = blocks.style.deck.roles
    rows = (blocks.role_row(r, 4.2, blocks.span(specs[r].text)) for r in blocks.style.roles)
    return [blocks.heading(say("roles"), 1), *rows]


def zones(blocks: Blocks) -> Column:
    return [blocks.heading(say("zones"), 2), *zone_grid(blocks), blocks.key()]


def zones_in_words(blocks: Blocks) -> Column:
    deck = blocks.style.deck
    specs = ((zone, deck.zones[zone]) for zone in deck.used_zones)
    rows = (
        zone_row(blocks, zone, blocks.run_in(spec.name), blocks.span(spec.text))
        for zone, spec in specs
    )
    return [blocks.heading(say("zones"), 2), *rows]


def goal_and_set_up(blocks: Blocks) -> Column:
    return [*goal_words(blocks), goal_picture(blocks, 5 * blocks.size), *set_up(blocks)]


def turn_at_the_table(blocks: Blocks) -> Column:
    return [*turn(blocks), table_picture(blocks)]


def couple(blocks: Blocks) -> Column:
    """In one narrow column, with one picture."""
    cards = choose_couple(blocks.style)
    picture = [story.couple_picture(blocks, cards, 3.5 * blocks.size)] if cards else []
    ends = blocks.style.rules.cards_have_ends
    rule = blocks.span(say("couple-sides") if ends else None)
    return [*how_to_lay(blocks), *picture, blocks.text(rule, blocks.span(story.AT_ONCE, BOLD))]


def effects(blocks: Blocks) -> Column:
    aiming = blocks.text(*how_to_aim(blocks))
    mistakes = (block for trap in traps.TRAPS for block in trap(blocks))
    return [blocks.heading(say("effects"), 0), aiming, *mistakes]


# The whole game for a narrow column, each on a page the size of a card.
LESSONS = (goal_and_set_up, turn_at_the_table, couple, effects)


def _action(blocks: Blocks, action: str) -> Block:
    letter = partial(
        props.draw_action_letter, style=blocks.style, action=action, centre=(0, 0), size=blocks.size
    )
    verb, rest = say(f"action-{action}"), say(f"what-{action}")
    return blocks.row(letter, 1.8 * blocks.em, blocks.span(verb, BOLD), blocks.span(rest))

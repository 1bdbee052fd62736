"""What the second page says: the roles, the zones, and the rulings that end most arguments."""

from cartes18.deck.model import Role
from cartes18.rulebook.article import Setting
from cartes18.text.phrases import Catalogue
from cartes18_generator.drawing.flow import Block, Column, stacked
from cartes18_generator.drawing.fonts import BOLD
from cartes18_generator.drawing.typesetting import Span
from cartes18_generator.teaching.blocks import Blocks
from cartes18_generator.teaching.zone_grid import zone_grid

say = Catalogue(__file__, "rulesheet")


def reference_page(blocks: Blocks) -> Column:
    """As one wide column."""
    return [
        blocks.side_by_side([_roles, _zones], (1, 1)),
        blocks.heading(say("questions"), 3),
        blocks.in_columns(_rulings, 3),
        _house_rules(blocks),
    ]


def reference_sections(blocks: Blocks) -> list[Column]:
    """The same for a narrow column, which may run over several pages."""
    questions = [blocks.heading(say("questions"), 3), *_rulings(blocks), _house_rules(blocks)]
    return [_roles(blocks), _zones(blocks), questions]


def legend(blocks: Blocks) -> list[Span]:
    code = blocks.style.deck.code
    spans = [blocks.span(say("legend-rule")), blocks.our_ruling(say("legend-ruling"))]
    return [*spans, blocks.span(say("code", code=code), BOLD)] if code else spans


def _roles(blocks: Blocks) -> Column:
    return [blocks.heading(say("roles"), 1), *(_role(blocks, role) for role in blocks.style.roles)]


def _role(blocks: Blocks, role: Role) -> Block:
    """What its cards say, then how we settle the rest."""
    style = blocks.style
    ruling = style.book[role].ruling
    spans = blocks.span(style.deck.roles[role].text), blocks.our_ruling(ruling)
    return blocks.role_row(role, blocks.size * (0.5 if style.low_ink else 0.72), *spans)


def _zones(blocks: Blocks) -> Column:
    style = blocks.style
    heads, first, *others = zone_grid(blocks, with_texts=True)
    column = [blocks.heading(say("zones"), 2), stacked([heads, first]), *others, blocks.key()]
    if all(f"standard-{zone}" in style.conditions for zone in style.deck.used_zones):
        column.append(blocks.text(blocks.our_ruling(say("seats"))))
    return column


def _rulings(blocks: Blocks) -> Column:
    return [blocks.ruling(ruling) for ruling in blocks.style.book.most_useful]


def _house_rules(blocks: Blocks) -> Block:
    settings = (Setting(*setting).summary for setting in blocks.style.rules.settings.items())
    sentences = (blocks.span(say("sentence", text=text)) for text in settings)
    block = blocks.text(blocks.run_in(say("house-rules")), *sentences)
    return block._replace(space_above=blocks.em)

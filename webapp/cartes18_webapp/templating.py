"""The templates, with one environment for each language. Needs no request, nor any game."""

import re
from functools import cache, partial
from math import cos, sin, tau
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cartes18 import limits
from cartes18.companion.dealt.dealing import level_choices
from cartes18.rules.moves import DRAW
from cartes18.text.language import LANGUAGES, Lang
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import NO_BREAK, TIED_SPACE
from cartes18_webapp.aim import aim_at
from cartes18_webapp.controls import follows, opens, posts, sends, url
from cartes18_webapp.drafts import Draft

STATIC_FOLDER = Path(__file__).with_name("static")
TEMPLATES_FOLDER = Path(__file__).with_name("templates")

_TIED_OUTSIDE_TAGS = re.compile(f"{TIED_SPACE}(?=[^<>]*<)")
_LONG_WORD = re.compile(r"^\w{9,}|\w{11,}")  # After a space, a line can already break.
_SHORT_COMPOUND = re.compile(r"(?<= )[\w-]{3,9}(?![\w-])")
_SYLLABLE = re.compile("[b-df-hj-np-tv-xz][aeiouyéèêàâîôû]")


def render(template: str, lang: Lang, /, **values: object) -> str:
    return typeset(environment(lang).get_template(template).render(values))


def typeset(html: str) -> str:
    """No line starts with a French "!". Attributes, which the page may send back, are spared."""
    return _TIED_OUTSIDE_TAGS.sub(NO_BREAK, html)


def translate(lang: Lang, key: str, /, **values: object) -> str:
    """`table.draw` is the sentence `draw` of `messages/table.yaml`. Templates call this `t`."""
    name, _, sentence = key.partition(".")
    return _catalogue(name)(sentence, **values).render(lang)


@cache
def _catalogue(name: str) -> Catalogue:
    return Catalogue(__file__, name)


@cache
def environment(lang: Lang) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES_FOLDER),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.filters["sentence"] = lambda text: text[:1].upper() + text[1:]
    jinja.filters["breakable"] = _breakable
    jinja.globals.update(
        DRAW_LINE=str(DRAW),
        GAME=Draft(),
        LANGUAGES=LANGUAGES,
        aim_at=aim_at,
        chairs=_chairs,
        follows=follows,
        lang=lang,
        level_choices=partial(level_choices, lang),
        limits=limits,
        opens=opens,
        posts=posts,
        sends=sends,
        t=partial(translate, lang),
        translate=translate,
        url=url,
    )
    return jinja


@cache
def _chairs(count: int, radius: float) -> list[tuple[float, float]]:
    """Points round the origin, clockwise from the bottom."""
    angles = (tau * seat / count for seat in range(count))
    return [(round(-radius * sin(angle), 1), round(radius * cos(angle), 1)) for angle in angles]


def _breakable(name: str) -> str:
    """A soft hyphen near the middle of each long word: few browsers would break it themselves.

    A short compound such as "vis-à-vis" goes to the next line whole.
    """

    def with_hyphen(match: re.Match[str]) -> str:
        word, middle = match[0], len(match[0]) // 2
        starts = [syllable.start() for syllable in _SYLLABLE.finditer(word, 3)]
        cut = min(starts, key=lambda start: abs(start - middle), default=middle)
        return f"{word[:cut]}\N{SOFT HYPHEN}{word[cut:]}"

    name = _SHORT_COMPOUND.sub(lambda word: word[0].replace("-", "-\N{WORD JOINER}"), name)
    return _LONG_WORD.sub(with_hyphen, name)

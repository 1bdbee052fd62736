"""Whether a question is plain enough for a verdict: every clause must match a template whole."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from cartes18.deck.model import Deck
from cartes18.referee.reading.mentions import Item, Mention
from cartes18.text.phrases import read_own_yaml

_PLAIN_WORDS = {"a", "one", "the", "number", "card", "quantity", "amount", "as", "in", "side"}
_PLAIN_WORDS |= {"numbered", "colour", "role", "zone", "sides"}


def question_kind(items: Sequence[Item], deck: Deck, players: Sequence[str] | None) -> str | None:
    """The kind of question, such as "win". `players` are those of the real table, if any."""
    cards = [item.card.cards(deck) for item in items if isinstance(item, Mention)]
    named = [each[0] for each in cards if len(each) == 1]
    if len(set(named)) < len(named):
        return None
    symbols = "".join(f"{_symbol(item, deck, players or ())} " for item in items)
    templates = _templates()["no-table" if players is None else "table"]
    for kinds in _readings(symbols, templates, ()):
        questions = [kind for kind in kinds if kind in templates["questions"]]
        if len(questions) == 1:
            needed = {*questions, *templates.get("needs", {}).get(questions[0], ())}
            if (
                needed
                <= set(kinds)
                <= {*needed, *templates.get("allows", {}).get(questions[0], ())}
            ):
                return questions[0]
    return None


def _readings(symbols: str, templates: Any, kinds: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Each way to cut the symbols into clauses of different kinds."""
    if re.fullmatch(_templates()["links"], symbols):
        yield kinds
    statements = {kind: [each] for kind, each in templates.get("statements", {}).items()}
    for kind, patterns in (statements | templates["questions"]).items():
        for pattern in patterns if kind not in kinds else ():
            if match := _compiled(pattern).match(symbols):
                yield from _readings(symbols[match.end() :], templates, (*kinds, kind))


def _symbol(item: Item, deck: Deck, players: Sequence[str]) -> str:
    if isinstance(item, Mention):
        if item.is_blank and [token.tag for token in item.tokens] == ["card", "detailed"]:
            return "card"  # "Which cards are…"
        is_plain = all(token.tag in _PLAIN_WORDS and not token.is_guess for token in item.tokens)
        return _cards_symbol(item, deck) if is_plain else "?"
    if item.is_guess:
        return "?"
    if item.tag == "name":
        return "PLAYER" if item.value in players else "NAME"
    has_value = item.value and item.tag not in ("players", "the", "turn", "trigger")
    return f"{item.tag}:{item.value}" if has_value else item.tag


def _cards_symbol(mention: Mention, deck: Deck) -> str:
    fields = [trait.field for trait in mention.card.traits]
    if not fields:
        return "AMOUNT" if mention.is_blank else "?"
    if mention.count == "some":
        return "KIND"
    if mention.count == 1 and len(mention.card.cards(deck)) == 1:
        return "CARD"
    if mention.count == 1 and fields in (["role"], ["zone"]):
        return fields[0].upper()
    if mention.count == 1 and mention.is_definite:
        return "THE"
    return "SOME" if mention.count == 1 else "SEVERAL" if mention.count in (2, 3) else "?"


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    parts = _templates()["parts"]
    whole = re.sub("<([a-z ]+)>", lambda name: parts[name[1]], pattern)
    space = "" if whole.endswith((")", "?", "*")) else " "  # YAML drops a last space.
    return re.compile(f"{_templates()['links']}(?:{whole}{space})")


@cache
def _templates() -> Any:
    return read_own_yaml(Path(__file__).with_name("templates.yaml"))

"""Settling what a word means from its neighbours, by the rules of data/grammar.yaml."""

from collections.abc import Iterator, Sequence
from functools import cache

from cartes18.referee.reading.phrasebook import DATA_FOLDER
from cartes18.referee.reading.tokens import Token
from cartes18.text.phrases import read_own_yaml

GRAMMAR_FILE = DATA_FOLDER / "grammar.yaml"
STOP = Token("stop")


class _Element:
    """One of some `tag`s or `tag:value`s; or, if `is_negated`, any other token."""

    def __init__(self, written: str) -> None:
        classes = _grammar()[0]
        names = [classes.get(name, name) for name in written.strip("!?").split("|")]
        self.names = frozenset(" ".join(names).split())
        self.tags = {name.partition(":")[0] for name in self.names}
        self.is_optional, self.is_negated = written.endswith("?"), written.startswith("!")

    def accepts(self, token: Token) -> bool:
        is_named = token.tag in self.tags and (
            token.tag in self.names or f"{token.tag}:{token.value}" in self.names
        )
        return is_named != self.is_negated


_element = cache(_Element)


def rewrite(tokens: list[Token]) -> list[Token]:
    """The tokens after each rule in turn, between two stops."""
    tokens = [STOP, *tokens, STOP]
    present = {token.tag for token in tokens}
    for rule in _grammar()[1]:
        span = rule[rule.index("[") + 1 : rule.index("]")].split()
        if _may_match(span, present) and _apply(rule, tokens):
            present = {token.tag for token in tokens}
    return tokens


def _may_match(span: list[str], present: set[str]) -> bool:
    """A quick test, so that most rules are never parsed."""
    for written in span:
        is_one_tag = written.isalpha() and written.islower()
        if written[-1] != "?" and present.isdisjoint(
            (written,) if is_one_tag else _element(written).tags
        ):
            return False
    return True


def _apply(rule: str, tokens: list[Token]) -> bool:
    """Replace each match of one rule in place, and say whether there was any."""
    pattern, _, replacement = rule.partition("=>")
    before, span, after = (
        list(map(_element, part.split())) for part in pattern.replace("]", "[").split("[")
    )
    before.reverse()
    first_tags: set[str] = set()
    for element in span:
        first_tags |= element.tags
        if not element.is_optional:
            break
    shift, done, has_matched = 0, 1, False
    for start in [at for at, token in enumerate(tokens[:-1]) if token.tag in first_tags]:
        start += shift
        if start < done or not _matches(before, tokens, start - 1, -1):
            continue
        ends = (end for end in _ends(span, tokens, start, 1) if start < end < len(tokens))
        end = next((end for end in ends if _matches(after, tokens, end, 1)), None)
        if end is not None:
            new = _replacement(replacement.split(), tokens[start:end])
            tokens[start:end] = new
            shift, done, has_matched = shift + len(new) - (end - start), start + len(new), True
    return has_matched


def _matches(elements: Sequence[_Element], tokens: list[Token], start: int, step: int) -> bool:
    return not elements or next(_ends(elements, tokens, start, step), None) is not None


def _ends(elements: Sequence[_Element], tokens: list[Token], at: int, step: int) -> Iterator[int]:
    """Where a match from `at` can end, the longest first."""
    if not elements:
        yield at
        return
    if 0 <= at < len(tokens) and elements[0].accepts(tokens[at]):
        yield from _ends(elements[1:], tokens, at + step, step)
    if elements[0].is_optional:
        yield from _ends(elements[1:], tokens, at, step)


def _replacement(names: list[str], span: list[Token]) -> list[Token]:
    parts = tuple(part for token in span for part in token.parts or (token,))
    text = " ".join(dict.fromkeys(token.text for token in span))
    tokens = []
    for tag, _, value in (name.partition(":") for name in names):
        if tag.startswith("$"):
            tokens += [token for token in span if token.tag == tag[1:]][:1]
        elif value.startswith("$"):
            source = next(token for token in span if token.tag == value[1:])
            tokens.append(Token(tag, source.value, text, parts))
        else:
            tokens.append(Token(tag, value, text, parts))
    return tokens


@cache
def _grammar() -> tuple[dict[str, str], list[str]]:
    data = read_own_yaml(GRAMMAR_FILE)
    lines = [line for section in data["rules"].values() for line in section.splitlines()]
    return data["classes"], [line for line in lines if line and not line.startswith("#")]

"""Joining tokens into mentions of cards: "two blues", "the red thief as a role", "empty"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from typing import Literal, cast

from cartes18.deck.descriptions import Description, Field, Trait
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.referee.reading.tokens import UNKNOWN, Token
from cartes18.rules.moves import SIDES, Side
from cartes18.rules.table import DISTRICT_LIMIT

Count = int | Literal["some", "full"]

_NOTHING = Token("")
_TRAITS = ("numbered", "colour", "role", "zone")
_ARTICLES = ("a", "one", "the", "both", "other", "number")
_POSSESSIVES = ("my", "his", "self", "name", "s")
_AFTER_A_NOUN = {"", "in", "laid", "period", "comma", "and", "to", "from", "at", "aside", "of"}
_SIDES = ("side", "sides")
_LARGEST_HEAP = 5  # A larger bare number is a card.
# What may stand between "two blues" and the cards that they are.
_BEFORE_DETAILS = {"comma", "colon", "is", "it", "including", "laid", "in", "at", "my", "his"}
_BEFORE_DETAILS |= {"place", "me", "earlier", "just", "both", "aside", "of", "self", "as"}


@dataclass(eq=False)
class Mention:
    """Some cards that a question speaks of. `nth` is 3 in "a third blue"."""

    tokens: list[Token] = field(default_factory=list)
    card: Description = field(default_factory=Description)
    count: Count = 1
    side: Side | None = None
    nth: int = 0
    colours: str = ""  # "same" or "different".
    tag = "cards"
    value = ""

    @property
    def is_blank(self) -> bool:
        return not (self.card.traits or self.side or self.colours)

    @property
    def is_definite(self) -> bool:
        return any(token.tag in ("the", "numbered") for token in self.tokens)

    def has(self, *tags: str) -> bool:
        return any(token.tag in tags for token in self.tokens)


Item = Token | Mention


def find_mentions(tokens: Sequence[Token], deck: Deck) -> list[Item]:
    """The tokens, with a `Mention` in place of those that speak of cards."""
    tokens = list(_with_numbers([token for token in tokens if token.tag != "skip"]))
    items: list[Item] = []
    for at, token in enumerate(tokens):
        following = tokens[at + 1] if tokens[at + 1 :] else _NOTHING
        if token.tag in _SIDES and _is_asked_for(items, token, following):
            items.append(replace(token, tag="trait"))
            continue
        if token.tag in _SIDES and _take_side(items, token, tokens[at + 1 :]):
            continue
        if _take_end_name(items, token, deck):
            continue
        if token.tag in ("same", "different") and (last := _last_mention(items)):
            last.colours = token.tag
            last.tokens.append(token)
        elif not _is_about_cards(token, following):
            items.append(token)
        elif not (mention := _open_mention(items)) or not _extend(mention, token, deck):
            items.append(_new_mention(items, token, following, deck))
    return _with_details(_with_parts(items), deck)


def _with_numbers(tokens: list[Token]) -> Iterator[Token]:
    """A number counts players, seats or cards, or it is printed on a card."""
    before = earlier = _NOTHING
    for at, token in enumerate(tokens):
        if token.tag == "n":
            after = [*tokens[at + 1 : at + 6], *[_NOTHING] * 3]
            tag = _number_tag(token, earlier, before, after)
            with_me = int(token.value) + (tag == "players" and after[0].value == "others")
            token = replace(token, tag=tag, value=str(with_me))
        yield token
        if token.tag != "comma" or before.tag != "players":
            before, earlier = token, before


def _number_tag(token: Token, earlier: Token, before: Token, after: list[Token]) -> str:
    number, first = int(token.value), after[0]
    is_listed = before.tag in ("and", "comma", "or") and earlier.tag == "numbered"
    counted = {"player": "players", "seats": "steps", "unit": UNKNOWN, "turn": UNKNOWN}
    if before.tag == "reach" and first.tag == "player":
        return UNKNOWN  # "Does it hit three people?"
    if first.tag in counted or (first.tag == "effect" and first.is_plural):
        return counted.get(first.tag, UNKNOWN)
    is_plural = first.is_plural and first.tag in ("colour", "role", "sides", "other")
    is_plural = is_plural or (before.tag, before.value) == ("the", "plural")
    if (is_plural or first.tag in ("card", "same", "different")) and before.tag != "number":
        return "quantity"
    if token.is_spelt and before.tag in ("my", "his") and first.tag in (UNKNOWN, "name"):
        return UNKNOWN  # "My two cousins".
    if before.tag in ("the", "my", "his", "s", "number", "card"):
        return "numbered"
    if first.tag in ("colour", "role") and number <= DISTRICT_LIMIT:
        return "quantity"
    links = dropwhile(lambda each: each.tag in ("as", "in", "a", "laid", "place"), after)
    has_side = next(links, _NOTHING).tag in _SIDES
    is_after_at = before.tag in ("to", "for") and number in PLAYER_COUNTS and not has_side
    is_amended = before.tag in ("or", "correction") and earlier.tag == "players"
    is_playing = first.value == "play" and after[1].tag in ("period", "comma")  # "Six playing."
    if before.tag == "weare" or is_after_at or is_amended or is_playing:
        return "players"
    if before.value == "count" or "pile" in (
        before.value,
        earlier.value,
        after[1].value,
        after[2].value,
    ):
        return "quantity"  # The draw pile's cards are never named.
    is_placed = first.tag in ("in", "laid", "at", "aside", "other") or before.tag == "place"
    is_had = before.tag == "have" and (before.value == "hand" or first.tag in ("", "period"))
    is_had |= token.is_spelt and number <= DISTRICT_LIMIT
    is_list = first.tag in ("and", "comma") and after[1].tag == "n" and after[2].tag != "in"
    is_list |= is_listed or first.tag == "n" or before.tag == "numbered"
    is_size = number <= _LARGEST_HEAP or earlier.value == "discard"
    if number == 0 or ((is_placed or is_had) and is_size and not (has_side or is_list)):
        return "quantity"
    return "numbered"


def _is_about_cards(token: Token, following: Token) -> bool:
    if token.tag == "one":  # Alone, as in "and one in hand"; else it is an article.
        return following.tag in _AFTER_A_NOUN
    if token.tag == "nth":
        return following.tag not in ("effect", "turn", "player", "unit", "seat")
    if token.tag == "amount":
        return following.tag not in ("someone", "effect", "trigger")
    return token.tag in (*_TRAITS, *_SIDES, "card", "quantity")


def _last_mention(items: list[Item]) -> Mention | None:
    """The latest of this sentence."""
    for item in reversed(items):
        if isinstance(item, Mention) or item.tag == "period":
            return item if isinstance(item, Mention) else None
    return None


def _open_mention(items: list[Item]) -> Mention | None:
    """The mention that a word may continue: "red | thief", "two other | cards"."""
    for item in reversed(items):
        if isinstance(item, Mention):
            return item
        if item.tag not in ("number", "other"):
            return None
    return None


def _extend(mention: Mention, token: Token, deck: Deck) -> bool:
    """Add a word to a mention, unless it starts another."""
    if token.tag in _TRAITS:
        trait = _trait(token)
        card = mention.card.adding(trait)
        if card is None or card == mention.card or (mention.count == "full"):
            return False
        if card.number is not None and mention.card.traits and not card.cards(deck):
            return False
        if token.tag == "numbered" and (mention.count != 1 or mention.side or mention.nth):
            return False
        mention.card = card
    elif token.tag in _SIDES:
        if mention.card.traits or mention.side:
            return token.value in ("role", "zone") and mention.card.number is None
        mention.side = cast("Side", token.value)
    elif token.tag not in ("card", "one"):
        return False
    if token.is_plural and token.tag in ("card", "colour", "role", "sides"):
        is_counted = mention.has("quantity", "amount")
        mention.count = mention.count if is_counted else "some"
    mention.tokens.append(token)
    return True


def _trait(token: Token) -> Trait:
    if token.tag == "numbered":
        return Trait("number", int(token.value))
    return Trait(cast("Field", token.tag), token.value)


def _new_mention(items: list[Item], token: Token, following: Token, deck: Deck) -> Mention:
    """It takes the articles that stand before it."""
    mention = Mention()
    while items and isinstance(last := items[-1], Token) and last.tag in _ARTICLES:
        mention.tokens.insert(0, last)
        items.pop()
    if token.tag == "quantity":
        mention.count = int(token.value)
    elif token.tag == "amount":
        mention.count = 0 if token.value == "none" else cast("Count", token.value)
    elif token.tag == "nth":
        mention.nth = int(token.value)
    if not _extend(mention, token, deck):
        mention.tokens.append(token)
    if mention.has("both") and mention.count == "some" and mention.card.colour:
        pair = mention.card.cards(deck)  # "Both wilds".
        mention.count = len(pair) if len(pair) == 2 else "some"
    return mention


def _is_asked_for(items: list[Item], token: Token, following: Token) -> bool:
    """As "role" is in "what role?" and in "the role of the 9"."""
    before = [item.tag for item in items if item.tag not in ("as", "and")][-1:]
    is_role_of = (
        token.value == "role" and before == ["the"] and following.tag in ("of", "on", "and")
    )
    return before in (["what"], ["which"], ["trait"]) or is_role_of


def _take_side(items: list[Item], token: Token, after: Sequence[Token]) -> bool:
    """Give "as a role" to the cards before it. False if the word is a noun: "I lay a zone"."""
    last, following = _last_mention(items), after[0].tag if after else ""
    if last is None:
        return False
    between = [item.tag for item in items[items.index(last) + 1 :]]
    links = [tag for tag in between if tag not in (*_ARTICLES, "my", "his", "twice", "it", "then")]
    is_stated = following == "end" or (bool(links) and links[-1] in ("as", "in", "for", "laid"))
    is_implied = (
        (not between or (bool(links) and links[-1] in ("is", "comma", "colon", "s")))
        and not last.is_blank
        and following not in (token.value, "of", "is", "it", "colon")
        and not (between and following == "numbered")
    )
    is_free = last.side is None or "correction" in between
    if not (is_free and (is_stated or is_implied)) or last.count == 0:
        return False
    for mention in _listed_with(items, last, token.value):
        mention.side = cast("Side", token.value)
    last.tokens.append(token)
    while isinstance(item := items[-1], Token) and item.tag in ("as", "in", "for", "a", "one"):
        last.tokens.append(item)
        items.pop()
    return True


def _take_end_name(items: list[Item], token: Token, deck: Deck) -> bool:
    """ "The 10 on its Distant end" is the 10 as a zone."""
    before = [item.tag for item in items if item.tag != "a"][-1:]
    last = _last_mention(items) if token.tag in SIDES and before == ["as"] else None
    card = last.card.adding(_trait(token)) if last else None
    if not (last and card and card.cards(deck)):
        return False
    last.card, last.side = card, cast("Side", token.tag)
    last.tokens.append(token)
    return True


def _listed_with(items: list[Item], last: Mention, side: str) -> Iterator[Mention]:
    """A mention, and those before it that have no end yet: "3 and 13 as roles"."""
    yield last
    for item in reversed(items[: items.index(last)]):
        if isinstance(item, Mention) and item.side is None and item.card.traits:
            if side == "zone" and item.card.role:
                return  # "The red Thief and the 8 as a zone".
            yield item
        elif item.tag not in ("and", "of", "my", "his"):
            return


def _with_parts(items: list[Item]) -> list[Item]:
    """ "One of my cards" is one card."""
    for at, item in enumerate(items):
        rest = dropwhile(lambda each: each.tag in _POSSESSIVES, items[at + 2 :])
        whole = next(rest, None)
        if (
            isinstance(item, Mention)
            and item.is_blank
            and isinstance(whole, Mention)
            and items[at + 1].tag == "of"
        ):
            whole.count = item.count
            items[at] = items[at + 1] = Token("aside")
    return items


def _with_details(items: list[Item], deck: Deck) -> list[Item]:
    """A mention gives way to those that detail it: "two zones, the 8 and the 14"."""
    for at, vague in reversed(list(enumerate(items))):
        if (
            not isinstance(vague, Mention)
            or vague.card.number is not None
            or vague.count in (0, "full")
        ):
            continue
        details = list(_details(vague, items[at + 1 :], deck))
        for detail in details:
            detail.card = detail.card.adding(*vague.card.traits) or detail.card
            detail.side = detail.side or vague.side
        counts = [detail.count for detail in details]
        if counts == ["some"] and vague.count != "some":  # "Three cards, all red".
            vague.card, vague.side = details[0].card, details[0].side
            vague.tokens += details[0].tokens
            items.remove(details[0])
        elif details:
            named = sum(count for count in counts if isinstance(count, int))
            vague.count = max(0, vague.count - named) if isinstance(vague.count, int) else 0
            vague.tokens.append(Token("detailed"))
    return items


def _details(vague: Mention, following: list[Item], deck: Deck) -> Iterator[Mention]:
    room = vague.count if isinstance(vague.count, int) else _LARGEST_HEAP
    is_first = True
    for at, item in enumerate(following):
        if not isinstance(item, Mention):
            if item.tag not in (_BEFORE_DETAILS if is_first else ("and", "comma", "my", "his")):
                return
            continue
        card = vague.card.adding(*item.card.traits)
        card = card if card and card.cards(deck) else None
        size = item.count if isinstance(item.count, int) else 1
        says_more = card not in (None, vague.card) or (card and item.side and not vague.side)
        is_elsewhere = [each.tag for each in following[at + 1 : at + 3]] == ["in", "place"]
        is_elsewhere |= [each.tag for each in following[at + 1 : at + 2]] == ["or"]
        is_like = vague.is_blank or vague.count != 1 or not vague.card.traits or item.card.number
        if not (says_more and is_like and 0 < size <= room) or is_elsewhere:
            return
        yield item
        room, is_first = room - size, False

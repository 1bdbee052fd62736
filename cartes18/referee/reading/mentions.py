"""Gathering the words that speak of cards: "le 12", "two blues", "Bob's red thief", "nothing"."""

from cartes18.deck.model import Deck
from cartes18.referee.case import Description
from cartes18.referee.reading.tokens import Token

FEATURES = ("colour", "role", "zone")
AMOUNTS = ("none", "empty", "full", "room", "some", "more")

_ENDS = {"rolew": "role", "zonew": "zone"}
_DEFINITE = ("the", "thes", "both", "my", "his", "its")
_BEFORE_THE_NOUN = (*_DEFINITE, "one", "any", "least", "own", "last")
_OWNERS = ("name", "seat", "someone")
_HOLDERS = ("have", "hold", "thereis", "place", "draw")
_LARGEST_COUNT = 4


class Mention:
    """Cards that the question speaks of. A `count` of None is a plural without a number."""

    def __init__(self) -> None:
        self.card = Description()
        self.count: int | None = 1
        self.amount: str | None = None
        self.nth: int | None = None
        self.owner: Token | None = None
        self.tags: list[str] = []
        self.text = ""

    @property
    def is_definite(self) -> bool:
        return self.owner is not None or any(tag in _DEFINITE for tag in self.tags)

    def note(self, **traits: object) -> None:
        self.card = self.card._replace(**traits)  # type: ignore[arg-type]


def gather(tokens: list[Token], deck: Deck) -> list[Token]:
    """The tokens, with each mention as one of tag `cards`, and each end as a `Description`."""
    gathered: list[Token] = []
    start = 0
    while start < len(tokens):
        token, end = tokens[start], start + 1
        if token.tag == "side":
            card, after = Description(side=token.value), tokens[end]
            if after.tag == token.value and (after.text in token.text or not after.parts):
                card, end = card._replace(**{after.tag: after.value}), end + 1
            token = token._replace(value=card)
        elif mention := _Phrase(tokens, start, deck).read():
            token, end = Token("cards", mention, mention.text), start + len(mention.tags)
        gathered.append(token)
        start = end
    return gathered


def _is_plural(token: Token) -> bool:
    return (
        token.tag != "zone" and token.value != "one" and token.text.lower().endswith(("s", "ones"))
    )


class _Phrase:
    """Reads one mention, word by word, for as long as the words can be about the same card."""

    def __init__(self, tokens: list[Token], start: int, deck: Deck) -> None:
        self._tokens, self._start, self._deck = tokens, start, deck
        self._at = start
        self._mention = Mention()
        self._figure: Token | None = None  # A number before the noun: a count, or the card's own.
        self._nouns: list[Token] = []

    def read(self) -> Mention | None:
        mention, first = self._mention, self._tokens[self._start]
        if first.tag in (*AMOUNTS, "it") and not self._counts_none(first):
            mention.amount = None if first.tag == "it" else first.tag
            mention.tags, mention.text = [first.tag], first.text
            return mention
        if first.tag in _OWNERS and self._peek(1).tag == "s":
            mention.owner, self._at = first, self._at + 2
        while self._take(self._tokens[self._at]):
            self._at += 1
        span = self._tokens[self._start : self._at]
        mention.tags = [token.tag for token in span]
        mention.text = " ".join(dict.fromkeys(token.text for token in span))
        if not self._names_a_card():
            return None
        self._settle_figure()
        return mention

    def _peek(self, ahead: int) -> Token:
        return self._tokens[max(0, min(self._at + ahead, len(self._tokens) - 1))]

    def _counts_none(self, token: Token) -> bool:
        return token.tag == "none" and self._peek(1).tag in ("colour", "role")

    def _names_a_card(self) -> bool:
        mention, tags = self._mention, set(self._mention.tags)
        if self._nouns or self._figure or mention.card.number is not None:
            return True
        return "one" in tags or (bool(tags & {"nth", "other", "last"}) and mention.is_definite)

    def _take(self, token: Token) -> bool:
        mention = self._mention
        has_head = bool(self._nouns or self._figure or mention.card.number is not None)
        if token.tag in ("my", "his") and not has_head:
            mention.owner = token
        if token.tag in _BEFORE_THE_NOUN or self._counts_none(token):
            return not has_head and not (token.tag == "one" and self._peek(-1).tag == "one")
        if token.tag == "nth" and not self._nouns:
            mention.nth = int(token.value)
            return True
        if token.tag == "other":
            return self._peek(1).tag != "player"
        if token.tag == "number":
            return self._peek(1).tag == "n" and mention.card.number is None
        if token.tag == "n":
            return self._take_number(token)
        return self._take_noun(token)

    def _take_number(self, token: Token) -> bool:
        mention, before, number = self._mention, self._peek(-1), int(token.value)
        if before.tag == "number" and self._at > self._start:
            mention.note(number=number)
            return True
        if self._figure or mention.card.number is not None:
            return False
        if not self._nouns:
            self._figure = token
            return True
        if any(map(_is_plural, self._nouns)):
            return False
        counts_next = self._peek(1).tag in ("card", "colour", "role") and number <= _LARGEST_COUNT
        is_named = before.tag in ("card", *_ENDS) and "one" not in mention.tags
        if is_named or (not counts_next and self._fits(mention.card._replace(number=number))):
            mention.note(number=number)
        return mention.card.number is not None

    def _take_noun(self, token: Token) -> bool:
        if token.tag in FEATURES:
            is_taken = self._take_feature(token)
        elif token.tag in _ENDS:
            is_taken = self._take_end(token)
        else:
            is_taken = token.tag == "card" and not any(noun.tag == "card" for noun in self._nouns)
        if is_taken:
            self._nouns.append(token)
        return is_taken

    def _take_feature(self, token: Token) -> bool:
        card = self._mention.card
        if getattr(card, token.tag) or (
            card.side not in (None, token.tag) and token.tag != "colour"
        ):
            return False
        number = card.number
        if number is None and self._figure and self._is_surely_a_number():
            number = int(self._figure.value)
        described = card._replace(**{token.tag: token.value, "number": number})
        is_misfit = number is not None and not self._fits(described)
        if is_misfit and (
            token.tag != "colour" or (not self._mention.tags and not self._has_article())
        ):
            return False
        self._mention.note(**{token.tag: token.value})
        is_labelled = any(part.tag in _ENDS for part in token.parts)
        if is_labelled and not (card.role or card.zone):
            self._mention.note(side=token.tag)
        elif card.role or card.zone:
            self._mention.note(side=None if token.tag != "colour" else card.side)
        return True

    def _take_end(self, token: Token) -> bool:
        """In "two zones" and "16 role", but not in "the zone of the 12"."""
        has_head = self._nouns or self._figure or self._mention.card.number is not None
        before = self._tokens[self._start - 1].tag
        is_counted = _is_plural(token) or self._peek(-1).tag in ("one", "nth", "other")
        is_header = self._peek(1).tag in ("n", "colour") or self._peek(1).tag == "colon"
        is_card = has_head or is_counted or is_header or before in ("lay", "laid")
        if self._mention.card.side or not is_card or before == "which":
            return False
        self._mention.note(side=_ENDS[token.tag])
        return True

    def _fits(self, card: Description) -> bool:
        return bool(card.numbers(self._deck))

    def _has_article(self) -> bool:
        return any(token.tag in ("the", "one") for token in self._tokens[self._start : self._at])

    def _is_surely_a_number(self) -> bool:
        assert self._figure
        is_listed = self._tokens[self._start - 1].tag == "n" and not _is_plural(self._peek(0))
        return int(self._figure.value) > _LARGEST_COUNT + 1 or is_listed

    def _settle_figure(self) -> None:
        mention, figure = self._mention, self._figure
        is_plural = any(map(_is_plural, self._nouns)) or "both" in mention.tags
        if "none" in mention.tags:
            mention.count = 0
        elif figure is None:
            if is_plural and mention.card.number is None:
                mention.count = 2 if "both" in mention.tags and "thes" not in mention.tags else None
        elif is_plural or self._is_count(figure):
            mention.count = int(figure.value)
        else:
            mention.note(number=int(figure.value))

    def _is_count(self, figure: Token) -> bool:
        """Whether the 3 of "3 rouge" or "3 en main" says how many."""
        mention, number = self._mention, int(figure.value)
        is_one_card = self._has_article() or (mention.owner and mention.owner.text[-1] != "s")
        if "card" in mention.tags and not (is_one_card and mention.tags[-1] == "card"):
            return True
        if is_one_card and not (mention.nth or "other" in mention.tags):
            return False
        if number == 0 or "other" in mention.tags or "least" in mention.tags:
            return True
        if not self._nouns:
            return self._is_bare_count(figure)
        if mention.card.is_blank:
            return not figure.text.isdigit() and number == 1
        is_named = number > 1 and self._fits(mention.card._replace(number=number))
        return number <= _LARGEST_COUNT and not (
            is_named and (mention.card.role or mention.card.zone)
        )

    def _is_bare_count(self, figure: Token) -> bool:
        before = self._neighbour(self._start - 1, -1, ("colon", "is", "earlier", "again", "just"))
        after = self._neighbour(self._at, 1, ("in", "a", "onto", "my", "his", "the", "earlier"))
        places = {token.value for token in (before, after) if token.tag == "place"}
        if self._is_in_a_list() or after.tag == "side":
            return False
        if places & {"pile", "piles", "discard"} and before.tag not in ("take", "use"):
            return True
        if int(figure.value) > _LARGEST_COUNT:
            return False
        if before.tag in ("lay", "laid", "discard", "take", "use", "remove"):
            return not figure.text.isdigit()
        is_held = before.tag in _HOLDERS or after.tag in ("place", "laid")
        return (
            is_held
            or "thes" in self._mention.tags
            or (figure.value == "1" and not figure.text.isdigit())
        )

    def _is_in_a_list(self) -> bool:
        """As in "1, 3 and 4", where 3 is a card like its neighbours."""
        links = ("comma", "and", "or", "the")
        if self._neighbour(self._start - 1, -1, links).tag == "n":
            return True
        at = self._at
        while self._peek(at - self._at).tag in links:
            at += 1
        after = [self._peek(at - self._at + ahead) for ahead in range(2)]
        return (
            after[0].tag == "n"
            and after[1].tag != "card"
            and not _is_plural(after[1]._replace(text=after[1].text * (after[1].tag in FEATURES)))
        )

    def _neighbour(self, at: int, step: int, skipped: tuple[str, ...]) -> Token:
        while self._tokens[at].tag in skipped:
            at += step
        return self._tokens[at]

"""Gathering the words that speak of cards: "le 12", "two blues", "Bob's red thief", "nothing"."""

from typing import Any

from cartes18.deck.model import Deck
from cartes18.referee.case import Description
from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.reading.tokens import Token, tags

_FEATURES = tags("colour role zone")
_AMOUNTS = tags("none empty full room some more")
_ENDS = {"rolew": "role", "zonew": "zone"}
_DEFINITE = tags("the thes both my his its")
_DETERMINERS = _DEFINITE | tags("one any least own last")
_TAKING = tags("lay laid discard take use remove")
_LARGEST_COUNT = 4


class Mention:
    """Cards that the question speaks of. A `count` of None is a plural without a number.

    `amount` stands for a word such as "empty", and `nth` for the 3 of "a third".
    """

    def __init__(self, card: Description | None = None, count: int | None = 1) -> None:
        self.card, self.count = card or Description(), count
        self.amount: str | None = None
        self.nth: int | None = None
        self.owner: Token | None = None
        self.tags: list[str] = []
        self.text = ""

    @property
    def is_definite(self) -> bool:
        return self.owner is not None or not _DEFINITE.isdisjoint(self.tags)

    @property
    def is_pronoun(self) -> bool:
        return self.tags == ["it"]

    @property
    def is_bare_word(self) -> bool:
        """Whether it is only a number in letters, which may count anything."""
        return self.tags == ["n"] and not self.text.isdigit()

    def describe(self, **traits: Any) -> None:
        self.card = self.card._replace(**traits)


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
    return token.tag != "zone" and token.value != "one" and token.text.lower().endswith("s")


class _Phrase(Cursor):
    """Reads one mention, word by word, for as long as the words can be about the same card."""

    def __init__(self, tokens: list[Token], start: int, deck: Deck) -> None:
        super().__init__(tokens, start)
        self._start, self._deck = Cursor(tokens, start), deck
        self._mention = Mention()
        self._figure: Token | None = None  # A number before the noun: a count, or the card's own.
        self._nouns: list[Token] = []

    def read(self) -> Mention | None:
        mention, first = self._mention, self.token()
        if first.tag == "it" or (first.tag in _AMOUNTS and not self._counts_none()):
            mention.amount = None if first.tag == "it" else first.tag
            mention.tags, mention.text = [first.tag], first.text
            return mention
        if first.tag in ("name", "seat", "someone") and self.tag(1) == "s":
            mention.owner, mention.tags, self.at = first, [first.tag, "s"], self.at + 2
        while self._take(self.token()):
            mention.tags.append(self.tag())
            self.at += 1
        is_elliptic = mention.is_definite and tags("nth other last").intersection(mention.tags)
        if not (self._has_head or "one" in mention.tags or is_elliptic):
            return None
        span = self.tokens[self._start.at : self.at]
        mention.text = " ".join(dict.fromkeys(token.text for token in span))
        self._settle_figure()
        return mention

    @property
    def _has_head(self) -> bool:
        return bool(self._nouns or self._figure or self._mention.card.number is not None)

    @property
    def _has_article(self) -> bool:
        return "the" in self._mention.tags or "one" in self._mention.tags

    def _counts_none(self) -> bool:
        return self.tag() == "none" and self.tag(1) in ("colour", "role")

    def _fits(self, **traits: Any) -> bool:
        return bool(self._mention.card._replace(**traits).numbers(self._deck))

    def _take(self, token: Token) -> bool:
        mention = self._mention
        if token.tag in ("my", "his") and not self._has_head:
            mention.owner = token
        if token.tag in _DETERMINERS or self._counts_none():
            return not self._has_head and token.tag not in mention.tags
        if token.tag == "nth" and not self._nouns:
            mention.nth = int(token.value)
            return True
        if token.tag == "other":
            return self.tag(1) != "player"
        if token.tag == "number":
            is_a_choice = self.tag(2) == "or"
            return self.tag(1) == "n" and mention.card.number is None and not is_a_choice
        return self._take_number(token) if token.tag == "n" else self._take_noun(token)

    def _take_number(self, token: Token) -> bool:
        mention, number = self._mention, int(token.value)
        if mention.tags[-1:] == ["number"]:
            mention.describe(number=number)
            return True
        if not self._has_head:
            self._figure = token
            return True
        if self._figure or mention.card.number is not None or any(map(_is_plural, self._nouns)):
            return False
        counts_next = self.tag(1) in ("card", "colour", "role") and number <= _LARGEST_COUNT
        is_labelled = self.tag(-1) in ("card", *_ENDS) and "one" not in mention.tags
        if is_labelled or (not counts_next and self._fits(number=number)):
            mention.describe(number=number)
        return mention.card.number is not None

    def _take_noun(self, token: Token) -> bool:
        if token.tag in _FEATURES:
            is_taken = self._take_feature(token)
        elif token.tag in _ENDS:
            is_taken = self._take_end(token)
        else:
            is_taken = token.tag == "card" and "card" not in self._mention.tags
        if is_taken:
            self._nouns.append(token)
        return is_taken

    def _take_feature(self, token: Token) -> bool:
        card, is_colour = self._mention.card, token.tag == "colour"
        if getattr(card, token.tag) or (card.side not in (None, token.tag) and not is_colour):
            return False
        number = self._sure_number()
        is_misfit = number is not None and not self._fits(number=number, **{token.tag: token.value})
        if is_misfit and not (is_colour and self._has_article):
            return False
        self._mention.describe(**{token.tag: token.value})
        if not is_colour:  # "Zone Gauche" tells the end in play, but "Voleur zone Gauche" does not.
            is_labelled = any(part.tag in _ENDS for part in token.parts)
            is_second = card.role or card.zone
            self._mention.describe(
                side=None if is_second else token.tag if is_labelled else card.side
            )
        return True

    def _sure_number(self) -> int | None:
        """The card's own number so far, where it cannot be a count."""
        if self._figure is None:
            return self._mention.card.number
        is_listed = self._start.tag(-1) == "n" and not _is_plural(self.token())
        number = int(self._figure.value)
        return number if number > _LARGEST_COUNT + 1 or is_listed else None

    def _take_end(self, token: Token) -> bool:
        """In "two zones" and "16 role", but not in "the zone of the 12"."""
        before = self._start.tag(-1)
        is_counted = _is_plural(token) or self.tag(-1) in ("one", "nth", "other")
        is_heading = self.tag(1) in ("n", "colour", "colon")
        is_card = self._has_head or is_counted or is_heading or before in ("lay", "laid")
        if self._mention.card.side or not is_card or before == "which":
            return False
        self._mention.describe(side=_ENDS[token.tag])
        return True

    def _settle_figure(self) -> None:
        mention, figure = self._mention, self._figure
        is_plural = any(map(_is_plural, self._nouns)) or "both" in mention.tags
        is_plural |= "thes" in mention.tags and bool(mention.card.role) and not figure
        if "none" in mention.tags:
            mention.count = 0
        elif figure and (is_plural or self._is_count(figure)):
            mention.count = int(figure.value)
        elif figure:
            mention.describe(number=int(figure.value))
        elif is_plural and mention.card.number is None and "one" not in mention.tags:
            mention.count = 2 if "both" in mention.tags and "thes" not in mention.tags else None

    def _is_count(self, figure: Token) -> bool:
        """Whether the 3 of "3 rouge" or "3 en main" says how many."""
        mention, number = self._mention, int(figure.value)
        is_one_card = self._has_article or (mention.owner and mention.owner.text[-1] != "s")
        if "card" in mention.tags and not (is_one_card and mention.tags[-1] == "card"):
            return True
        if "other" in mention.tags or "least" in mention.tags:
            return number <= _LARGEST_COUNT or "least" in mention.tags
        if is_one_card and not mention.nth:
            return False
        if not self._nouns:
            return number == 0 or self._is_bare_count(figure)
        if mention.card.is_blank:
            return not figure.text.isdigit() and number == 1
        is_named = number > 1 and self._fits(number=number)
        is_by_colour = not mention.card.role and not mention.card.zone
        return number <= _LARGEST_COUNT and (is_by_colour or not is_named)

    def _is_bare_count(self, figure: Token) -> bool:
        last = Cursor(self.tokens, self.at - 1)
        before = self._start.before(tags("colon is earlier again just"))
        holder = self._start.before(tags("colon is earlier again just have in"))
        after = last.after(tags("in a onto my his the earlier"))
        if self._is_in_a_list(last) or last.after(("earlier", "laid")).tag == "side":
            return False
        end = last.after(tags("in my his the place earlier laid"))
        if end.tag == "side" and figure.text.isdigit() and not end.text.endswith("s"):
            return False  # "3 in my district as a role."
        places = {token.value for token in (holder, after) if token.tag == "place"}
        if places & tags("pile piles discard") and before.tag not in _TAKING:
            return True
        if int(figure.value) > _LARGEST_COUNT:
            return False
        if before.tag in _TAKING:
            return not figure.text.isdigit()
        is_held = before.tag in tags("have hold thereis place draw") or after.tag in (
            "place",
            "laid",
        )
        return is_held or "thes" in self._mention.tags or figure.text.lower() == "one"

    def _is_in_a_list(self, last: Cursor) -> bool:
        """As in "1, 3 and 4", where 3 is a card like its neighbours."""
        links = tags("comma and or the")
        following = Cursor(self.tokens, last.at + 1)
        while following.tag() in links:
            following.at += 1
        noun = following.token(1)
        is_a_count = noun.tag == "card" or (noun.tag in _FEATURES and _is_plural(noun))
        return self._start.before(links).tag == "n" or (following.tag() == "n" and not is_a_count)

"""Finding the articles and the rulings that answer a question, asked in a player's own words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cartes18 import limits
from cartes18.deck.loading import load_deck, original_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.referee.search.index import OFF_SUBJECT, WHOLE_ARTICLE, load_index
from cartes18.referee.search.lexicon import split
from cartes18.referee.search.names import standard_role_like, with_standard_names
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.conditions import is_standard_role
from cartes18.rulebook.ruling import Ruling
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "search")

MAX_ANSWERS = 3

# An article that trails the best by more than this would only be in the reader's way,
_MAX_ARTICLE_GAP = 1.6
# and so would a ruling.
_MAX_RULING_GAP = 0.6
# In a near tie, a rule that may not fit helps more than no answer.
_OFF_SUBJECT_MARGIN = 0.1
# A ruling's score takes this share of its article's,
_ARTICLE_SHARE = 0.2
# and loses this much when the question names only other roles, or other zones.
_WRONG_SUBJECT = 0.6
_CLOSE_SCORE = -0.2
_LOWEST_SCORE = -0.75
# A role or a zone is named by the concept of its id; these two by their verbs as well.
_CONCEPTS = {"thief": "ROBBERY", "renovator": "DEMOLITION"}


class Match(NamedTuple):
    """A ruling that may settle a question. One that `is_close` most likely does."""

    ruling: Ruling
    score: float
    is_close: bool


@dataclass(frozen=True)
class _Reading:
    """A question's features, the deck's roles and zones that it names, and each article's score."""

    features: set[str]
    roles: list[str]
    zones: list[str]
    articles: Mapping[str, float]


def check_length(question: str) -> None:
    if len(question) > limits.QUESTION_LENGTH:
        raise InputError(say("too-long", limit=limits.QUESTION_LENGTH))


def search(question: str, deck: Deck | None = None) -> list[str]:
    """The ids of at most three articles, best first; none when no rule fits.

    The question may be in French or English, misspelt or half typed, or be an article's id.
    """
    check_length(question)
    deck, standard = deck or load_deck(), original_deck()
    id_ = "-".join(split(question))
    if id_ in load_index().articles.labels and id_ != OFF_SUBJECT:
        return [id_]
    reading = _read(question, deck)
    # What a deck adds has no examples, and is found by its name.
    own = [role for role in reading.roles if not is_standard_role(deck, role)]
    own += [f"zone-{zone}" for zone in reading.zones if zone not in standard.zones]
    scores = reading.articles
    best = max(scores.values(), default=0)
    ranked = sorted(scores, key=lambda each: -scores[each])
    near = [each for each in ranked if best - scores[each] <= _MAX_ARTICLE_GAP]
    return list(dict.fromkeys([*own, *near]))[:MAX_ANSWERS]


def find_rulings(question: str, book: Rulebook) -> list[Match]:
    """At most three rulings, best first; none when the question is off the subject."""
    check_length(question)
    reading = _read(question, book.deck)
    if not reading.articles:
        return []
    by_key = load_index().rulings.scores(reading.features)
    scores = {
        id_: by_key[ruling.key] + _support(ruling, reading) for id_, ruling in book.rulings.items()
    }
    # Of the copies of one ruling, only that for the likeliest role or zone is shown.
    copies: dict[str, str] = {}
    for id_ in sorted(scores, key=lambda each: -scores[each]):
        copies.setdefault(book.rulings[id_].key, id_)
    best = max(scores.values())
    whole_article = by_key[WHOLE_ARTICLE] + _ARTICLE_SHARE * max(reading.articles.values())
    return [
        Match(book.rulings[id_], scores[id_], scores[id_] >= max(_CLOSE_SCORE, whole_article))
        for id_ in list(copies.values())[:MAX_ANSWERS]
        if scores[id_] >= max(_LOWEST_SCORE, best - _MAX_RULING_GAP)
    ]


def _read(question: str, deck: Deck) -> _Reading:
    index = load_index()
    question, named = with_standard_names(question, deck)
    words = index.lexicon.read(question)
    features = index.lexicon.features(words)
    # A concept such as THIEF names that role, unless it stands in for one of the deck's own.
    stand_ins = {standard_role_like(deck, id_) for id_ in named if id_ in deck.roles}
    named += [
        id_
        for id_ in (*deck.roles, *deck.zones)
        if _CONCEPTS.get(id_, id_.upper()) in features and id_ not in stand_ins
    ]
    roles = [id_ for id_ in named if id_ in deck.roles]
    zones = [id_ for id_ in named if id_ in deck.zones]
    scores = index.articles.scores(features)
    off_subject = scores.pop(OFF_SUBJECT) - _OFF_SUBJECT_MARGIN
    if off_subject > max(scores.values()) or not any(map(index.lexicon.knows, words)):
        return _Reading(features, roles, zones, {})
    return _Reading(features, roles, zones, _for_deck(scores, deck, roles))


def _for_deck(scores: dict[str, float], deck: Deck, named: list[str]) -> dict[str, float]:
    """Each role gets the score of the standard role that is most like it."""
    likes = {role: standard_role_like(deck, role) for role in deck.roles}
    taken = {likes[role] for role in named}
    by_role = {
        role: scores[like]
        for role, like in likes.items()
        if like and (role in named or like not in taken)
    }
    return {id_: score for id_, score in scores.items() if id_ not in deck.roles} | by_role


def _support(ruling: Ruling, reading: _Reading) -> float:
    """What a question's articles and names add to the score of a ruling."""
    scores = [reading.articles.get(id_, -1) for id_ in (ruling.rule, ruling.role) if id_]
    support = _ARTICLE_SHARE * max(scores)
    for subject, named in ((ruling.role, reading.roles), (ruling.zone, reading.zones)):
        if subject and named and subject not in named:
            support -= _WRONG_SUBJECT
    if ruling.zone and reading.roles and not reading.zones:
        support -= _WRONG_SUBJECT
    # Between copies that have one rule, the role's own article decides.
    return support + scores[-1] / 100

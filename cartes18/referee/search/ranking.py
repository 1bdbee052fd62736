"""Finding the articles that answer a question, asked in a player's own words."""

from functools import cache

from cartes18 import limits
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.referee.search.index import INDEX_FILE, OFF_SUBJECT, Index
from cartes18.referee.search.lexicon import split, stem
from cartes18.rulebook.wording import specs_by_id
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "search")

MAX_ANSWERS = 3

# An article that trails the best by more than this would only be in the reader's way.
_MAX_SCORE_GAP = 1.6
# In a near tie, a rule that may not fit helps more than no answer.
_OFF_SUBJECT_MARGIN = 0.1


@cache
def load_index() -> Index:
    return Index.parse(INDEX_FILE.read_bytes())


def check_length(question: str) -> None:
    if len(question) > limits.QUESTION_LENGTH:
        raise InputError(say("too-long", limit=limits.QUESTION_LENGTH))


def search(question: str, deck: Deck | None = None) -> list[str]:
    """The ids of at most three articles, best first; none when no rule fits.

    The question may be in French or English, misspelt or half typed, or be an article's id.
    """
    check_length(question)
    index, deck = load_index(), deck or load_deck()
    found = rank(index, _with_standard_names(question, deck))
    return [*_new_roles(index, question, deck), *found][:MAX_ANSWERS]


def _with_standard_names(question: str, deck: Deck) -> str:
    """The question with a theme's names put back to those that the search has learnt."""
    standard = specs_by_id(load_deck())
    names = {
        tuple(map(stem, split(spec.name.render(lang)))): standard[id_].name.render(lang).lower()
        for id_, spec in specs_by_id(deck).items()
        for lang in LANGUAGES
        if id_ in standard and spec.name.render(lang) != standard[id_].name.render(lang)
    }
    names.pop((), None)
    if not names:
        return question
    words, result = split(question), []
    while words:
        fitting = (name for name in names if tuple(map(stem, words[: len(name)])) == name)
        name = max(fitting, key=len, default=())
        result.append(names.get(name, words[0]))
        words = words[len(name) or 1 :]
    return " ".join(result)


def _new_roles(index: Index, question: str, deck: Deck) -> list[str]:
    """A role that has no example questions is found by its name."""
    stems = set(map(stem, split(question)))
    return [
        role
        for role, spec in deck.roles.items()
        if role not in index.ids
        and any(stems >= set(map(stem, split(name))) for name in (role, spec.name.fr, spec.name.en))
    ]


def rank(index: Index, question: str) -> list[str]:
    """Like `search`, with any index."""
    id_ = "-".join(split(question))
    if id_ in index.ids and id_ != OFF_SUBJECT:
        return [id_]
    words = index.lexicon.read(question)
    if not any(map(index.lexicon.knows, words)):
        return []
    scores = index.scores(index.lexicon.features(words))
    off_subject = scores.pop(OFF_SUBJECT)
    best = max(scores.values())
    if off_subject > best + _OFF_SUBJECT_MARGIN:
        return []
    ranked = sorted(scores, key=lambda id_: -scores[id_])[:MAX_ANSWERS]
    return [id_ for id_ in ranked if best - scores[id_] <= _MAX_SCORE_GAP]

"""Finding the articles that answer a question, asked in a player's own words."""

from functools import cache

from cartes18 import limits
from cartes18.deck.loading import load_deck
from cartes18.errors import InputError
from cartes18.referee.search.index import OFF_SUBJECT, Index
from cartes18.referee.search.lexicon import split, stem
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "search")

MAX_ANSWERS = 3

# An article that trails the best by more than this would only be in the reader's way.
_MAX_SCORE_GAP = 1.6
# In a near tie, a rule that may not fit helps more than no answer.
_OFF_SUBJECT_MARGIN = 0.1
_index = cache(Index.load)


def search(question: str) -> list[str]:
    """The ids of at most three articles, best first; none when no rule fits.

    The question may be in French or English, misspelt or half typed, or be an article's id.
    """
    if len(question) > limits.QUESTION_LENGTH:
        raise InputError(say("too-long", limit=limits.QUESTION_LENGTH))
    index = _index()
    return [*_new_roles(index, question), *rank(index, question)][:MAX_ANSWERS]


def _new_roles(index: Index, question: str) -> list[str]:
    """A role that has no example questions is found by its name."""
    stems = set(map(stem, split(question)))
    return [
        role
        for role, look in load_deck().roles.items()
        if role not in index.ids
        and any(stems >= set(map(stem, split(name))) for name in (role, look.name.fr, look.name.en))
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

"""Finding the entries that answer a question, asked in a player's own words."""

from functools import cache

from cartes18 import limits
from cartes18.errors import InputError
from cartes18.rulebook.index import OFF_SUBJECT, Index
from cartes18.rulebook.lexicon import split
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "search")

MOST_ANSWERS = 3

# An entry that trails the best by more than this would only be in the reader's way.
_WIDEST_GAP = 1.6
# In a near tie, a rule that may not fit helps more than no answer.
_BENEFIT_OF_THE_DOUBT = 0.1
_index = cache(Index.load)


def search(question: str) -> list[str]:
    """The ids of at most three entries, best first; none when no rule fits.

    The question may be in French or English, misspelt or half typed, or be an entry's id.
    """
    if len(question) > limits.QUESTION_LENGTH:
        raise InputError(say("too-long", limit=limits.QUESTION_LENGTH))
    return rank(_index(), question)


def rank(index: Index, question: str) -> list[str]:
    """Like `search`, with any index."""
    id_ = "-".join(split(question))
    if id_ in index.ids and id_ != OFF_SUBJECT:
        return [id_]
    words = index.lexicon.read(question)
    if not any(map(index.lexicon.knows, words)):
        return []
    scores = index.scores(index.lexicon.clues(words))
    off_subject = scores.pop(OFF_SUBJECT)
    best = max(scores.values())
    if off_subject > best + _BENEFIT_OF_THE_DOUBT:
        return []
    ranked = sorted(scores, key=lambda id_: -scores[id_])[:MOST_ANSWERS]
    return [id_ for id_ in ranked if best - scores[id_] <= _WIDEST_GAP]

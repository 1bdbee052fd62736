"""Finding the entries that answer a question."""

import re

from cartes18 import limits
from cartes18.errors import InputError
from cartes18.rulebook.book import Rulebook
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold

say = Catalogue(__file__, "search")

MOST_ANSWERS = 3


def search(question: str) -> list[str]:
    """The ids of at most three entries, best first; none when no rule fits."""
    if len(question) > limits.QUESTION_LENGTH:
        raise InputError(say("too-long", limit=limits.QUESTION_LENGTH))
    words = re.findall(r"\w{4,}", fold(question))
    scores = {}
    for entry in Rulebook():
        title = fold(" ".join([entry.id, *map(entry.title.render, LANGUAGES)]))
        text = fold(" ".join(part.text.render(lang) for part in entry.parts for lang in LANGUAGES))
        scores[entry.id] = sum(3 * (word in title) + (word in text) for word in words)
    return [id_ for id_ in sorted(scores, key=lambda id_: -scores[id_]) if scores[id_]][
        :MOST_ANSWERS
    ]

"""A closed set of ids, and the words that people may write for them."""

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

from cartes18.text.phrases import Bilingual, Catalogue, Text, read_own_yaml
from cartes18.text.spelling import fold_keyword, nearest

say = Catalogue(__file__, "vocabulary")
Id = TypeVar("Id", bound=str)


class Vocabulary(Generic[Id]):
    """Finds an id from any of its spellings, whatever the case and the accents."""

    def __init__(self, spellings: Mapping[Id, Iterable[str]], names: Iterable[Text] = ()) -> None:
        """`names` are what a hint offers; by default the ids, in French where that is read too."""
        self._names = list(names)
        self.ids = list(spellings)
        self._meanings = {word: id_ for id_, words in spellings.items() for word in words}
        # Ids come last, so that no name that a user gives to one thing hides another's id.
        self._meanings |= {id_: id_ for id_ in self.ids}
        self._folded = {fold_keyword(word): id_ for word, id_ in self._meanings.items()}
        self._folded |= {fold_keyword(id_): id_ for id_ in self.ids}

    def find(self, word: str) -> Id | None:
        return self._folded.get(fold_keyword(word))

    @property
    def spellings(self) -> list[str]:
        return [spelling.lower() for spelling in self._meanings]

    def hint(self, word: str, names: Iterable[Text] = ()) -> Text:
        """What to write instead of an unknown word."""
        choices = list(names) or self._names or [self._name(id_) for id_ in self.ids]
        return suggest(word, self.spellings, choices)

    def _name(self, id_: Id) -> Text:
        return Bilingual(in_french(id_) if self.find(in_french(id_)) == id_ else id_, id_)


def in_french(word: str) -> str:
    """How a file that is written in French spells a key or a word."""
    return _french_words().get(word, word)


@cache
def _french_words() -> dict[str, str]:
    return dict(read_own_yaml(Path(__file__).with_name("french.yaml")))


def suggest(word: str, spellings: Iterable[str], choices: Iterable[object] | None = None) -> Text:
    """The nearest spelling as a question; failing that, the choices (by default the spellings)."""
    known = list(spellings)
    if match := nearest(word, known):
        return say("did-you-mean", word=match)
    return say("choose-from", choices=known if choices is None else list(choices))

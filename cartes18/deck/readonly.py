"""A dictionary that cannot change, as a deck is shared by every game of a process."""

from typing import Any, NoReturn, TypeVar

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "deck")
Key = TypeVar("Key")
Value = TypeVar("Value")


class ReadOnlyDict(dict[Key, Value]):
    """Unlike `MappingProxyType`, it can be pickled, copied and written as JSON."""

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise InputError(say("read-only"))

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)  # A copy is shared with nobody, so its owner may change it.

"""Remembering what depends on a game's set-up alone."""

from collections.abc import Callable
from functools import cache, partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

from cartes18.rules.table import Setup

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
OfSetup = Callable[Concatenate[Setup, Arguments], Result]

_MOST_SETUPS = 8


def cached_by_setup(function: OfSetup[Arguments, Result]) -> OfSetup[Arguments, Result]:
    """Like `cache`, for a few set-ups. It goes by their identity: a deck is slow to hash."""
    caches: dict[int, Callable[..., Result]] = {}

    @wraps(function)
    def cached(setup: Setup, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        if id(setup) not in caches:
            if len(caches) == _MOST_SETUPS:
                del caches[next(iter(caches))]
            # This keeps the set-up alive, so that no other gets its id.
            caches[id(setup)] = cache(partial(function, setup))
        return caches[id(setup)](*args, **kwargs)

    return cached

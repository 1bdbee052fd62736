"""Telling, across games, which names are one person's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from cartes18.text.spelling import fold, name_key


def people(tables: Iterable[Sequence[str]]) -> dict[str, str]:
    """For each name at these tables, oldest first, how that person's name was last spelled.

    Case never counts. A name with no accents is the one accented name that it fits, unless the two
    have sat at one table.
    """
    tables = list(tables)
    keys = {name: name_key(name) for name in set().union(*tables)}
    accented = defaultdict(set)
    for name, key in keys.items():
        if key != fold(name):
            accented[fold(name)].add(key)
    for table in tables:
        for name in table:
            if not accented.get(keys[name], set()).isdisjoint(map(keys.get, table)):
                del accented[keys[name]]
    for name, key in keys.items():
        if len(accented.get(key, ())) == 1:
            (keys[name],) = accented[key]
    spellings = {keys[name]: name for table in tables for name in table}
    return {name: spellings[key] for name, key in keys.items()}

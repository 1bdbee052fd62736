"""Bounding what dealt games leave in their folder."""

import re
from collections import defaultdict
from pathlib import Path

from cartes18.storage.protocol import Storage


def keep_newest(storage: Storage, stems: re.Pattern[str], count: int) -> None:
    """Files go together if their names agree up to the first dot. Delete all but `count` sets."""
    sets = defaultdict[str, dict[Path, float]](dict)
    for file, written in storage.listing(storage.solo_folder, (".json", ".yaml")).items():
        if stems.fullmatch(stem := Path(file).name.partition(".")[0]):
            sets[stem][Path(file)] = written
    newest_first = sorted(sets.values(), key=lambda files: -max(files.values()))
    for files in newest_first[count:]:
        for path in files:
            storage.delete(path)

"""Writing YAML that any reader takes as it was meant, and that a person can edit."""

import math
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import yaml

from cartes18.text.phrases import Bilingual

_TAG = "tag:yaml.org,2002:"


class OneLine(dict[Any, Any]):
    """A mapping to write in braces, with all that it holds."""


class _Dumper(yaml.SafeDumper):
    """Uses no anchors, indents its lists, and writes no text over several lines."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(OneLine, lambda d, keys: d.represent_mapping(f"{_TAG}map", keys, True))
_Dumper.add_representer(tuple, lambda d, items: d.represent_sequence(f"{_TAG}seq", items, True))
_Dumper.add_representer(Bilingual, lambda d, text: d.represent_data(OneLine(vars(text))))
_Dumper.add_representer(
    datetime, lambda d, time: d.represent_scalar(f"{_TAG}timestamp", time.isoformat("T", "seconds"))
)
_Dumper.add_representer(
    str, lambda d, text: d.represent_scalar(f"{_TAG}str", text, '"' if "\n" in text else None)
)
_Dumper.add_multi_representer(dict, lambda d, keys: d.represent_dict(keys))


def yaml_text(document: Mapping[str, object]) -> str:
    """A `dict` or a `list` has a line for each item; a `OneLine` or a `tuple` has one for all."""
    return yaml.dump(
        dict(document), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=math.inf
    )

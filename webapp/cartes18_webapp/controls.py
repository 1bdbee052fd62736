"""The attributes that tell `static/js/controls.js` what a button does."""

import json
from dataclasses import asdict
from urllib.parse import urlencode

from cartes18.companion.actions import Action
from cartes18.companion.views import Remedy

Attributes = dict[str, str]


def url(path: str, /, **values: object) -> str:
    """Always relative. A list repeats its key, and None is left out."""
    query = urlencode({key: each for key, each in values.items() if each is not None}, doseq=True)
    return f"{path}?{query}" if query else path


def opens(panel: str, /, **values: object) -> Attributes:
    """Show `panels/PANEL`: on top, or in place of the panel of that name if one is open."""
    return {"data-open": url(panel, **values)}


def posts(path: str, /, **body: object) -> Attributes:
    """Post JSON, to which the page adds the revision that it shows and its own id."""
    return {"data-post": path, "data-body": json.dumps(body, ensure_ascii=False)}


def describe(action: Action | str, /, **fields: object) -> dict[str, object]:
    """An action without its revision, as JSON: a ready one, or one named by its class."""
    if isinstance(action, Action):
        own = {name: value for name, value in asdict(action).items() if name != "revision"}
        action, fields = type(action).__name__, own | fields
    return {"action": action, "fields": fields}


def sends(action: Action | str, /, **fields: object) -> Attributes:
    return posts("act", **describe(action, **fields))


def follows(remedy: Remedy) -> Attributes:
    return sends(remedy.action)

"""Passing over the lines of prose that stand above a file's first key."""

import re

from cartes18.errors import InputError, Problem
from cartes18.files.reader import Reader
from cartes18.files.typed.layout import key_of
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold, nearest
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "typed")

_LABELS = """
    title titre partie game match manche revanche rematch soiree litige dispute subject sujet objet
    date lieu place lundi mardi mercredi jeudi vendredi samedi dimanche monday tuesday wednesday
    thursday friday saturday sunday
""".split()  # noqa: SIM905
_ONE_WORD_KEYS = ("format", "rules", "title", "back")  # Any word after these may be their value.
_LONGEST_TITLE = 5  # In lines.


def set_title_aside(lines: list[str], keys: Vocabulary[str], reader: Reader) -> None:
    """Turn the lines of prose above the first key into comments."""
    title: list[int] = []
    for index, line in enumerate(lines):
        text = line.strip()
        if not text or text.startswith(("#", "%")) or text == "---":
            continue
        if key_of(line, keys):
            break
        if len(title) == _LONGEST_TITLE or not _may_be_title(text, keys):
            if re.match(r"\w+:", text):  # An unknown key, which is reported at its own line.
                break
            return
        title.append(index)
    else:
        return
    for index in title:
        text = lines[index].strip()
        if _may_be_key(text, keys, lines[title[-1] + 1 :], is_last=index == title[-1]):
            raise InputError(Problem(say("key-or-title", text=text), reader.file, index + 1))
        reader.note(index + 1, say("title", text=text))
        lines[index] = f"# {text}"


def _may_be_title(text: str, keys: Vocabulary[str]) -> bool:
    """A misspelt key is no title: it must be reported, not passed over."""
    if re.match(r"[{?&!]|-(?:--)? [^-]*$", text):
        return False
    label, *rest = re.split(r"(?<!\d):|:(?!\d)", text, maxsplit=1)
    if not rest:
        return True
    words = label.split()
    if words and fold(words[0]) in _LABELS:
        is_prose = True
    else:
        is_like_a_key = any(map(keys.find, words)) or nearest(label, keys.spellings)
        is_prose = len(words) > 2 or (len(words) == 2 and not is_like_a_key)
    return is_prose and not re.search(r"[\[{]", rest[0])


def _may_be_key(text: str, keys: Vocabulary[str], below: list[str], is_last: bool) -> bool:
    """Whether a line could be a key without its colon: `first Bob`, but not `First game`."""
    first, *others = text.split()
    if not (key := keys.find(first)):
        return False
    if not others:
        following = next((line for line in below if line.strip()), "")
        return not (is_last and following[:1].strip() and key_of(following, keys))
    if re.search(r",.*,|[\[{=]", text):
        return True
    if key == "first":
        return fold(others[-1]).rstrip(".") in re.findall(r"[\w'-]+", fold(" ".join(below[:20])))
    return len(others) == 1 and (key in _ONE_WORD_KEYS or bool(re.search(r"\.\w", text)))

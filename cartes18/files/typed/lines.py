"""The lines of a typed file, with plain margins and without their title. Each keeps its number."""

import re
from collections.abc import Container

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.files.reader import Reader
from cartes18.files.tree import with_plain_line_ends
from cartes18.files.typed.marks import INVISIBLE
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold, nearest
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "typed")

_KEY = re.compile(r"""\s*["'“]?([^:#"'“”]{1,40})["'”]?\s?:""")
_LONGEST_TITLE = 5  # In lines.
# Before a colon, these open a title. Any other word alone there is a key, known or not.
_TITLE_LABELS = """
    title titre partie game match manche revanche rematch soiree litige dispute subject sujet objet
    date lieu place lundi mardi mercredi jeudi vendredi samedi dimanche monday tuesday wednesday
    thursday friday saturday sunday
""".split()  # noqa: SIM905


def typed_lines(
    text: str, keys: Vocabulary[str], reader: Reader, in_titles: Container[str] = ()
) -> list[str]:
    """The lines of a file that has these keys at its top. The words of some may be `in_titles`."""
    if text.startswith("{\\rtf"):  # What TextEdit saves unless it is told otherwise.
        raise InputError(Problem(say("rich-text"), reader.file))
    text = re.sub(r"(?m)^```\w* *$", "", with_plain_line_ends(text).rstrip("\x1a"))  # From a chat.
    if not re.search(r"(?m)^[^>\n]", text):  # From a mail.
        text = re.sub("(?m)^>+ ?", "", text)
    text = re.sub(r"(?m)^(\w+\s?:)[\t\xa0\u202f]", r"\1 ", text)
    # A tab stands for one step of the file's own indentation.
    step = min(map(len, re.findall(r"(?m)^ {1,8}(?=[^\s#])", text)), default=0)
    if len(lines := text.split("\n")) > limits.VALUES:
        raise InputError(Problem(say("too-many-lines", limit=limits.VALUES), reader.file))
    for index, line in enumerate(lines):
        words = line.lstrip(f" \t\xa0\u202f{INVISIBLE}")
        margin = line[: len(line) - len(words)].strip(INVISIBLE)
        lines[index] = " " * len(margin.expandtabs(step or 2)) + words
        if step and "\t" in margin:
            reader.doubts[index + 1] = say("tab")
    _set_title_aside(lines, keys, in_titles, reader)
    return lines


def key_of(line: str, keys: Vocabulary[str]) -> str | None:
    """The id of the key that a line starts with, if it is one of these."""
    found = _KEY.match(line)
    return keys.find(found[1]) if found and not found[1].startswith("-") else None


def _set_title_aside(
    lines: list[str], keys: Vocabulary[str], in_titles: Container[str], reader: Reader
) -> None:
    """Turn the lines of prose above the first key into comments."""
    start = next((index for index, line in enumerate(lines) if key_of(line, keys)), 0)
    above = {n: line.strip() for n, line in enumerate(lines[:start], 1) if line.strip()}
    title = [(n, text) for n, text in above.items() if text[0] not in "#%" and text != "---"]
    for number, text in title[:_LONGEST_TITLE]:
        words = re.findall(r"\w+", text.partition(":")[0])
        is_title = any(keys.find(it) in in_titles for it in words) and not re.search("[{=]", text)
        if not (is_title or _is_prose(text, keys)):
            break
        if not (is_title and words[1:]) and _may_be_key(text, keys, lines[start:]):
            raise InputError(Problem(say("key-or-title", text=text), reader.file, number))
        reader.note(number, say("title", text=text))
        lines[number - 1] = f"# {text}"


def _is_prose(text: str, keys: Vocabulary[str]) -> bool:
    """A misspelt key is no title: it must be reported, not passed over."""
    if re.match(r"[{?&!]|-(?:--)? [^-]*$|[^:]*:.*[\[{]", text[:200]):
        return False
    label, *value = re.split(r"(?<!\d):|:(?!\d)", text, maxsplit=1)
    words = fold(label).split()
    if not value or len(words) > 2 or (words and words[0] in _TITLE_LABELS):
        return True
    return len(words) == 2 and not (any(map(keys.find, words)) or nearest(label, keys.spellings))


def _may_be_key(text: str, keys: Vocabulary[str], below: list[str]) -> bool:
    """Whether a line could be a key without its colon: `first Bob`, but not `First game`."""
    first, *others = text.split()
    if not (key := keys.find(first)) or not others:
        return bool(key) and below[0].startswith(" ")
    if key == "first":
        return fold(others[-1]).rstrip(".") in re.findall(r"[\w'-]+", fold(" ".join(below[:20])))
    takes_a_word = key in ("format", "rules", "title", "back")
    return (takes_a_word and len(others) == 1) or bool(re.search(r",.*,|[\[{=]|\.[a-z]", text))

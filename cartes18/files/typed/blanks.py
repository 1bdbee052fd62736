"""Word processors and French keyboards put other blanks where YAML wants plain spaces."""

import re

_ODD = "\t\xa0\u2009\u202f"
_TO_SPACES = str.maketrans(dict.fromkeys(_ODD, " "))
_QUOTED = r"""(?<!\w)(?:"[^"]*"|'[^']*')"""


def with_plain_blanks(text: str) -> str:
    """The text with spaces in its margins and after its keys. Blanks inside a value stay."""
    if not any(blank in text for blank in _ODD):
        return text
    # A tab stands for one step of the file's own indentation.
    indents = re.findall("(?m)^ {1,8}(?=[^ \t\n#])", text)
    step = min(map(len, indents), default=2)
    odd_margin = f"(?m)^(?=[ -]*[{_ODD}])[ {_ODD}]*(?:-[ {_ODD}]+)?"
    text = re.sub(odd_margin, lambda margin: margin[0].expandtabs(step).translate(_TO_SPACES), text)
    text = re.sub(f"(?m)^([^\"'\n:#]*:)[{_ODD}]", r"\1 ", text)
    key_in_braces = re.compile(rf"{_QUOTED}|([{{,]\s*\w+\s?:)[{_ODD}]")
    return re.sub(r"{.*", lambda braces: key_in_braces.sub(_with_space, braces[0]), text)


def stray_tabs(text: str) -> list[int]:
    """The lines indented with a tab where others have spaces, so that their depth is a guess."""
    if "\t" not in text or not re.search(r"(?m)^ +[^\s#]", text):
        return []
    return [n for n, line in enumerate(text.split("\n"), 1) if line.lstrip(" ").startswith("\t")]


def _with_space(found: re.Match[str]) -> str:
    return f"{found[1]} " if found[1] else found[0]

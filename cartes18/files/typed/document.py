"""One pass over typed lines, which makes them the YAML that was meant; then PyYAML."""

import json
import re

from cartes18.errors import InputError
from cartes18.files.reader import Reader
from cartes18.files.tree import ListNode, MapNode, Node, Scalar, parse_tree
from cartes18.files.typed import marks
from cartes18.files.typed.marks import indent_of, split_comment, without_curly_quotes
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "typed")

_LANGUAGE = "(?i:fr|en|fran[çc]ais|anglais|french|english)"
_TEXT_KEY = f"(?i:name|nom|texte?|title|titre|picture|image|author|auteur|link|lien|{_LANGUAGE})"
_OTHER_KEY = "(?i:effect|effet|zone|seats|places|ink|encre|symbole?|[âa]ge)"
_KEY_INSIDE = re.compile(
    rf"""\n["']?(?:{_TEXT_KEY}|{_OTHER_KEY})["']?\s?:\s|\n{_LANGUAGE}\s?:"""
    r"|(?:^|\s)(?:fr|en):|^(?:fr|en) : "
)
_QUOTED_PATH = re.compile(r'(?i)\b(?:picture|image)\s?:\s*"[^"]*"')
_FOLDER_MARK = re.compile(r"\\\\|\\(?!u[0-9A-Fa-f]{4}|x[0-9A-F]{2})")  # Not an escaped accent.
_TEXT_LINE = re.compile(rf"( *(?:- +)?)({_TEXT_KEY})\s?:( +&\w+(?!\S)|)(.*)")
_BULLET = re.compile(rf"( *)((?:{marks.LIST_MARK})\s*)(?=\S)")
_QUOTED = rf"(?:{marks.STRAIGHT_QUOTED})(?=\s*(?:[,:\]}}#]|$))"
_TOKEN = re.compile(
    rf"(?<!\w){_QUOTED}"
    rf"|(?<![^\s:\[{{,])(?P<curly>{marks.CURLY_QUOTED})(?=\s*(?:[,\]}}#]|$))"
    r"|(?P<card>(?i:number|num[ée]ro)\s?:\s?#(?=\d))"
    r"|(?P<ink>(?<=:\s)#[0-9A-Fa-f]{3,6}(?=\s*[,}]))"
    r"|(?<![^ \t])#.*"
    r"|(?P<colon>(?<!\d):(?![ /\\]|$)\s?|:(?![ \d]|$)\s?)"
    r"|(?P<bracket>[\[\]{}])"
)
_TEXT_IN_BRACES = re.compile(
    rf"(?<!\w){_QUOTED}|(?P<key>(?:^|[{{,])\s*{_TEXT_KEY}\s?:)\s*+(?![{{#]\D|{_QUOTED})"
    rf"(?P<text>(?:{marks.CURLY_QUOTED})(?=\s*[,}}])|[^,{{}}]+)"
    r"(?P<more>,(?=\s*+[^\s,:{}#][^,:{}]*(?:[,}]|$)))?"
)


def may_be_misread(text: str) -> bool:
    """Whether valid YAML may mean something else: `Take card #1`, `“Burglar”`, `fr:Voleur`."""
    return bool(re.search(rf"(?m)\s#\d|(?:^|[:,\[{{-]) *[“„”«‹‘]|^ *{_LANGUAGE}\s?:[^ \r\n]", text))


def parse_lines(lines: list[str], reader: Reader, first_line: int = 1) -> Node:
    """The tree of some `typed_lines`. Each guess is noted, and errors quote what was typed."""
    # Between double quotes, YAML would read a tab in `art\thief.png`.
    mended = [_QUOTED_PATH.sub(lambda path: _FOLDER_MARK.sub("/", path[0]), it) for it in lines]
    depth = index = 0
    while index < len(mended):
        line = mended[index]
        if not depth and (end := _mend_text(mended, index, index + first_line, reader)):
            index = end
            continue
        if line.strip()[:1] not in ("", "#") and len(line) <= marks.LONGEST_LINE:
            mended[index], depth = _mend_line(line, index + first_line, depth, reader)
        index += 1
    reader.finish()
    return parse_tree("\n".join(mended), reader.file, "\n".join(lines), first_line)


def _mend_text(lines: list[str], index: int, number: int, reader: Reader) -> int | None:
    """If a name or a text starts here, quote it where YAML would misread it, and give its end."""
    if not (found := _TEXT_LINE.match(lines[index])):
        return None
    margin, key, anchor, first = found.groups()
    end = index + 1
    while end < len(lines) and (not lines[end].strip() or indent_of(lines[end]) > len(margin)):
        end += 1
    parts = [split_comment(part, keep_numbers=True)[0].strip() for part in lines[index:end]]
    parts[0] = parts[0].partition(":")[2].removeprefix(anchor).strip()
    text, has_key = "\n".join(parts).strip(), _KEY_INSIDE.search("\n".join(parts).rstrip())
    if re.match(r"$|\{|&\S", text) or (re.match(r"#|$", parts[0]) and has_key):
        return None  # Its languages follow.
    lines[index] = f"{margin}{key}:{anchor} {first.strip()}"
    is_cut = re.search(r"(?:^|\s)#\d", text) and not re.match(rf"[|>]|{_QUOTED}", text)
    is_curly = without_curly_quotes(text) != text
    if is_cut or is_curly or not (_is_one_value(lines[index:end]) or has_key):
        quoted = _quoted(" ".join(filter(None, parts)), number, reader)
        lines[index:end] = [f"{margin}{key}:{anchor} {quoted}", *[""] * (end - index - 1)]
    return end


def _is_one_value(lines: list[str]) -> bool:
    """Whether YAML reads a key and one text in these lines, or a key and an alias."""
    try:
        node = parse_tree("\n".join(lines))
    except InputError:
        return bool(re.search(r":\s\*\w+\s*(?:#|$)|:\s[|>][-+]?$", lines[0]))
    node = node.items[0] if isinstance(node, ListNode) else node
    return isinstance(node, MapNode) and isinstance(node.pairs[0][1], Scalar)


def _mend_line(line: str, number: int, depth: int, reader: Reader) -> tuple[str, int]:
    """The line with a plain dash, spaces and quotes, and how many brackets it leaves open."""

    def mend_token(found: re.Match[str]) -> str:
        nonlocal depth
        if found["bracket"]:
            depth = max(depth + (1 if found[0] in "[{" else -1), 0)
        elif found["curly"]:
            return _quoted(found[0], number, reader)
        elif found["card"]:
            reader.note(number, say("hash"))
            return f"{found[0][:-1].rstrip()} "
        elif found["ink"]:  # As a comment it would hide the brace, and the missing quotes with it.
            return '""'
        return ": " if found["colon"] else found[0]

    if not depth and (bullet := _BULLET.match(line)) and not re.match(r" *(?:- |---)", line):
        # The dash takes the room of the mark, so that the keys below stay in line.
        line = bullet[1] + "- ".ljust(len(bullet[2])) + line[bullet.end() :]
    if depth or "{" in line:
        words, comment = split_comment(line, keep_numbers=True)
        words = _TEXT_IN_BRACES.sub(lambda text: _mend_text_in_braces(text, number, reader), words)
        line = f"{words} {comment}".rstrip()
    line = _TOKEN.sub(mend_token, line)
    return line, depth


def _mend_text_in_braces(found: re.Match[str], number: int, reader: Reader) -> str:
    if not (text := (found["text"] or "").strip()):
        return found[0]
    if found["more"] and not re.fullmatch(marks.CURLY_QUOTED, text):
        reader.report(Scalar(number, text), say("comma", text=f"{text},"))
    is_plain = not re.search(r"""^[-"'!%@`|>]|^[*&].*[\s*]|:\s|[\[\]?]|(?:^|\s)#\d""", text)
    if (is_plain and ":" not in text) or _KEY_INSIDE.search(text) or re.search(r"\s#\D", text):
        return found[0]
    # A link needs no quotes in YAML, but its colon would be taken for that of a key.
    is_valid = is_plain and without_curly_quotes(text) == text
    quoted = json.dumps(text, ensure_ascii=False) if is_valid else _quoted(text, number, reader)
    return f"{found['key']} {quoted}{found['more'] or ''}"


def _quoted(text: str, number: int, reader: Reader) -> str:
    bare = without_curly_quotes(text)
    reader.note(number, say("whole-text", text=text) if bare == text else say("quotes"))
    return json.dumps(bare, ensure_ascii=False)

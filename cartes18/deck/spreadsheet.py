"""Finding the list of cards in a spreadsheet: its sheet, its header, its columns and its rows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, islice

from cartes18 import limits
from cartes18.deck.cards import REQUIRED_KEYS
from cartes18.deck.headings import Heading, read_heading
from cartes18.deck.model import COLOURS
from cartes18.errors import InputError, Problem
from cartes18.files.reader import Reader
from cartes18.files.sheets import Sheet, column_name
from cartes18.files.tree import ListNode, MapNode, Node, Scalar
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18.text.spelling import fold, whole_number

say = Catalogue(__file__, "spreadsheet")

_LAST_HEADER_ROW = 100
_MOST_LINES_NAMED = 12
_TOTAL = re.compile(r"(?i)\b(?:totale?s?|totaux|somme|sum)\b")


@dataclass(frozen=True)
class CardTable:
    """A sheet, the line of its header, and the headings there that name a key, by their columns."""

    sheet: Sheet
    line: int
    headings: dict[int, Heading]
    other_sheets: Sequence[str] = ()

    @cached_property
    def rows(self) -> dict[int, dict[int, str]]:
        """The rows under the header."""
        return {line: row for line, row in self.sheet.rows.items() if line > self.line}

    @cached_property
    def keys(self) -> set[str]:
        return {heading.key for heading in self.headings.values()}

    @property
    def is_in_french(self) -> bool:
        return "couleur" in " ".join(self.sheet.rows[self.line].values()).lower()

    @cached_property
    def likelihood(self) -> tuple[int, bool, int]:
        """A title, a legend or a summary may name the same keys, but has few whole rows."""
        columns = [at for at, heading in self.headings.items() if heading.key in REQUIRED_KEYS]
        whole = sum(sum(at in row for at in columns) >= 3 for row in self.rows.values())
        enough = limits.DECK_SIZES[0]
        size = enough if whole and "count" in self.keys else min(whole, enough)
        return len(self.keys & {*REQUIRED_KEYS}), not self.sheet.is_hidden, size


def find_table(sheets: Iterable[Sheet], reader: Reader) -> CardTable | None:
    """The likeliest list of cards; None if no header names two of colour, role and zone."""
    sheets = list(sheets)
    tables = [table for sheet in sheets if (table := _table_of(sheet))]
    if not tables:
        return None
    best = max(tables, key=lambda table: table.likelihood)
    if best.sheet.damage:
        raise InputError(best.sheet.damage)
    rivals = [table for table in tables if table.likelihood == best.likelihood]
    if best.sheet.name is not None and any(table.rows != best.rows for table in rivals):
        names = [say("quoted", text=table.sheet.name) for table in rivals]
        raise InputError(Problem(say("several-sheets", sheets=names), reader.file))
    others = [it for it in sheets if it is not best.sheet and it.rows and not it.is_hidden]
    return replace(best, other_sheets=[it.name for it in others if it.name])


def _table_of(sheet: Sheet) -> CardTable | None:
    tables = (
        CardTable(sheet, line, {at: key for at, text in row.items() if (key := read_heading(text))})
        for line, row in islice(sheet.rows.items(), _LAST_HEADER_ROW)
        if not re.match(r"# (?!of|de)\w", row.get(0, ""))  # A comment of a deck file.
    )
    headed = [table for table in tables if len(table.keys & {*REQUIRED_KEYS}) > 1]
    return max(headed, key=_header_rank, default=None)


def _header_rank(table: CardTable) -> tuple[int, int]:
    plain = {heading.key for heading in table.headings.values() if heading.is_plain}
    return len(table.keys & {*REQUIRED_KEYS}), len(plain)


class TableReader:
    """Reads a table as the `cards` of a deck file, and reports what only a table can get wrong."""

    def __init__(self, table: CardTable, reader: Reader) -> None:
        self._table = table
        self._sheet = table.sheet
        self._reader = reader
        self._columns: dict[str, int] = {}
        self._choose_columns(REQUIRED_KEYS, self._table.headings)
        if missing := [say(f"column-{key}") for key in REQUIRED_KEYS if key not in self._columns]:
            reader.report(Scalar(table.line, ""), say("missing-columns", columns=missing))
        reader.finish()
        self._lines = [line for line in table.rows if self._is_card(line)]
        self._choose_columns(("number", "count"), filter(self._is_about_cards, table.headings))
        reader.finish()

    def cards(self) -> ListNode:
        if len(self._lines) > (most := limits.DECK_SIZES[-1]):
            cause = say("too-many-cards", limit=most)
            raise InputError(Problem(cause, self._reader.file, self._lines[most]))
        self._check_empty_cells()
        self._check_numbers()
        self._check_counts()
        self._check_beside()
        return ListNode(self._table.line, [self._card(line) for line in self._lines])

    def notes(self, cards: int) -> Iterator[Text]:
        """How many cards were read and which columns were not used; then the rows passed over."""
        name, header = self._sheet.name, self._sheet.rows[self._table.line]
        read = (
            say("read", count=cards) if name is None else say("read-sheet", count=cards, sheet=name)
        )
        filled = {at for line in self._lines for at in self._sheet.rows[line]}
        unused = [
            say("quoted", text=header[at]) if at in header else column_name(at)
            for at in sorted({*header, *filled} - {*self._columns.values()})
        ]
        others = [say("other-columns", columns=unused)] if unused else []
        if sheets := [say("quoted", text=each) for each in self._table.other_sheets]:
            others.append(say("other-sheets", sheets=sheets))
        yield Problem(Joined([read, *others]), self._reader.file)
        if passed := [line for line in self._table.rows if self._is_passed_over(line)]:
            text = " ".join(self._sheet.rows[passed[0]].values())
            cause = (
                say("no-cards", lines=_some(passed)) if passed[1:] else say("no-card", text=text)
            )
            yield Problem(cause, self._reader.file, passed[0])

    def _choose_columns(self, keys: Iterable[str], among: Iterable[int]) -> None:
        """The cards' own columns come before a summary's, and plain headings before wordy ones."""
        headings = {at: self._table.headings[at] for at in among}
        for key in keys:
            columns = [at for at, heading in headings.items() if heading.key == key]
            ranks = {at: (at in self._block, headings[at].is_plain) for at in columns}
            top = max(ranks.values(), default=None)
            best = [at for at in columns if ranks[at] == top]
            if len(best) > 1:
                cell = self._sheet.cell(self._table.line, best[1])
                self._reader.report(cell, say("repeated-column", heading=cell.text))
            if best:
                self._columns[key] = best[0]

    @cached_property
    def _block(self) -> list[int]:
        """Of the columns between empty ones, those that name the most of a card."""
        rows = (self._sheet.rows[self._table.line], *self._table.rows.values())
        filled = sorted({at for row in rows for at in row})
        runs = groupby(enumerate(filled), lambda place: place[1] - place[0])
        keys = {at: heading.key for at, heading in self._table.headings.items()}
        blocks = ([at for _, at in run] for _, run in runs)
        return max(blocks, key=lambda block: len({*map(keys.get, block)} & {*REQUIRED_KEYS}))

    def _is_about_cards(self, column: int) -> bool:
        """Not if it is a summary's, which has labels before its figures, or only a total."""
        filled, rows = self._filled(column), self._sheet.rows
        if filled == self._lines:
            return True
        has_labels = column - 1 not in self._columns.values()
        labels = [rows[line].get(column - 1, "") for line in filled if has_labels]
        if column not in self._block:
            counts = [whole_number(rows[line][column]) for line in filled]
            is_total = not counts[1:] and not any(n and n < limits.DECK_SIZES[0] for n in counts)
            return not (is_total or 2 * sum(map(bool, labels)) > len(filled))
        # Among the cards' own columns, what comes before a count may as well be a remark.
        names = {fold(text) for line in self._lines for text in self._texts(line).values()}
        named = {label for label in map(fold, labels) if names & {label, label.rstrip("s :")}}
        is_summary = len(filled) > 2 and 2 * len(named) > len(filled)
        return bool(filled) and not (is_summary and filled == self._lines[: len(filled)])

    def _filled(self, column: int) -> list[int]:
        return [line for line in self._lines if column in self._sheet.rows[line]]

    def _texts(self, line: int) -> dict[str, str]:
        row = self._sheet.rows[line]
        return {key: row[self._columns[key]] for key in REQUIRED_KEYS if self._columns[key] in row}

    def _is_card(self, line: int) -> bool:
        texts = self._texts(line)
        is_total = len(texts) < 3 or texts["zone"].isdigit()
        if self._is_header(line) or (is_total and _TOTAL.search(" ".join(texts.values()))):
            return False
        return (
            any(re.search(r"[^\W\d]", texts.get(key, "")) for key in ("role", "zone"))
            or len(texts) == 3
        )

    def _is_header(self, line: int) -> bool:
        """The header again, at the top of another page, or that of a summary below the cards."""
        headings = [read_heading(text) for text in self._texts(line).values()]
        return len(headings) > 1 and all(heading and heading.is_plain for heading in headings)

    def _is_passed_over(self, line: int) -> bool:
        is_beside = self._sheet.rows[line].keys().isdisjoint(self._block)
        return not (is_beside or self._is_card(line) or self._is_header(line))

    def _check_empty_cells(self) -> None:
        """One message for each column: merged cells leave all but their first row empty."""
        for key in REQUIRED_KEYS:
            empty = [line for line in self._lines if key not in self._texts(line)]
            if empty:
                cause = say("empty-cells", column=say(f"column-{key}"), lines=_some(empty))
                cell = self._sheet.cell(empty[0], self._columns[key])
                self._reader.report(
                    cell, cause if empty[1:] else say("empty-cell", column=say(f"column-{key}"))
                )

    def _check_numbers(self) -> None:
        """One message for numbers that clash throughout, as their column means something else."""
        if (column := self._columns.get("number")) is None:
            return
        taken: list[int] = []
        for line in self._lines:
            card = {key: whole_number(cell.text) for key, cell in self._cells(line).items()}
            if (first := card.get("number")) is not None:
                copies = 1 if card.get("count") is None else card["count"] or 0
                taken += range(first, first + min(copies, limits.DECK_SIZES[-1]))
        if len(taken) - len(set(taken)) > 1:
            heading = self._sheet.cell(self._table.line, column)
            key = "numbers-overlap" if "count" in self._columns else "numbers-repeat"
            self._reader.report(heading, say(key, heading=heading.text))
            # Read on without it, so that the other mistakes are told at the same time.
            self._columns.setdefault("count", self._columns.pop("number"))

    def _check_counts(self) -> None:
        """Counts that go 1, 2, 3… are the cards' numbers, under a heading such as `Nombre`."""
        counts = [self._cells(line).get("count") for line in self._lines]
        is_run = all(cell and cell.text == str(at) for at, cell in enumerate(counts, 1))
        if is_run and len(counts) >= limits.DECK_SIZES[0]:
            heading = self._sheet.cell(self._table.line, self._columns["count"])
            self._reader.report(heading, say("counts-run", heading=heading.text))

    def _check_beside(self) -> None:
        """A second list beside the first. A legend has at most a whole row for each colour."""
        headings = self._table.headings.items()
        beside = {it.key: at for at, it in headings if it.is_plain and at not in self._block}
        columns = [beside.get(key) for key in REQUIRED_KEYS]
        whole = sum(all(at in row for at in columns) for row in self._table.rows.values())
        if whole > len(COLOURS):
            heading = self._sheet.cell(self._table.line, beside[REQUIRED_KEYS[0]])
            self._reader.report(heading, say("two-lists"))

    def _cells(self, line: int) -> dict[str, Scalar]:
        cells = {key: self._sheet.cell(line, at) for key, at in self._columns.items()}
        if count := cells.get("count"):  # `x2` and `2×`
            cells["count"] = replace(count, text=count.text.strip("xX× ") or count.text)
        return {key: cell for key, cell in cells.items() if cell.text}

    def _card(self, line: int) -> Node:
        return MapNode(line, [(Scalar(line, key), cell) for key, cell in self._cells(line).items()])


def _some(lines: list[int]) -> list[object]:
    more = len(lines) - _MOST_LINES_NAMED
    return [*lines[:_MOST_LINES_NAMED], *([say("more", count=more)] if more > 0 else [])]

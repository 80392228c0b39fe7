"""Which line names the columns, and which column a name means."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from derive.core.errors import DataError

# The comma comes last, because it is also a decimal mark.
_SEPARATORS = "\t;|,"
_TALLEST_HEADING = 10
_SPACED_CELL = re.compile(r'"(?:[^"]|"")*+"(?!\S)|\S+')


class Header(NamedTuple):
    """`line`, on which it ends, counts from 1. The separator of a file with a single column is empty.

    A space stands for any run of blanks.
    """

    line: int
    separator: str
    cells: list[str]


def find_header(lines: Sequence[str], names: Sequence[str], source: str) -> Header:
    """The first line that holds all of the names. What stands above it is a title."""
    wanted = {_folded(name) for name in names}
    header = _holding(wanted, lines) if wanted else None
    if header is None:
        header = _first_full_line(lines, source)
        spaced = _spaced(wanted, lines) or (None if header.separator else _spaced(set(), lines))
        if spaced and (wanted or not header.separator):
            header = spaced
    if not wanted and all(map(_is_number, header.cells)):
        return _above(header, source)
    return header._replace(cells=["", *header.cells]) if _has_row_names(header, lines) else header


def _above(row: Header, source: str) -> Header:
    """For a file of numbers alone, the header that it might have had."""
    if len(row.cells) > 1 and [cell.strip() for cell in row.cells] == list(map(str, range(len(row.cells)))):
        raise DataError(f"{source}, line {row.line} may be a header or a row: put a line of names at the top")
    return Header(row.line - 1, row.separator, [str(place + 1) for place in range(len(row.cells))])


def with_tabs(text: str) -> str:
    """Lines whose cells are parted by runs of blanks, with one tab for each run."""
    if '"' not in text:
        return "\n".join("\t".join(line.split()) for line in text.split("\n"))
    return "\n".join("\t".join(_SPACED_CELL.findall(line)) for line in text.split("\n"))


def _holding(wanted: set[str], lines: Sequence[str]) -> Header | None:
    found = None
    for start in _filled(lines):
        headers = (_row(lines, start, separator) for separator in _SEPARATORS)
        fitting = [header for header in headers if wanted <= set(map(_folded, header.cells))]
        best = max(fitting, key=lambda header: len(header.cells), default=None)
        if found:  # a name alone on its line is a title if a wider header follows it
            return best if best and _width(best) > 1 else found
        if best and _width(best) > 1:
            return best
        found = best and (best if len(best.cells) > 1 else best._replace(separator=""))
    return found


def _spaced(wanted: set[str], lines: Sequence[str]) -> Header | None:
    """Any title has spaces, so a header parted by them must have a row of its width below, with a number."""
    for start, following in pairwise(_filled(lines)):
        header, row = _row(lines, start, " "), _row(lines, following, " ")
        is_as_wide = len(header.cells) > 1 and len(row.cells) - len(header.cells) in (0, 1)
        if is_as_wide and wanted <= set(map(_folded, header.cells)) and any(map(_is_number, row.cells)):
            return header
    return None


def _has_row_names(header: Header, lines: Sequence[str]) -> bool:
    """R's write.table starts each row with its name, and has no heading for that column.

    Between commas the extra cell may be half of a number, so there the name must be in quotes.
    """
    starts = [start for start in _filled(lines) if start >= header.line and header.separator]
    rows = [_row(lines, start, header.separator).cells for start in starts]
    if not rows or any(len(row) != len(header.cells) + 1 for row in rows) or not any(row[-1] for row in rows):
        return False
    names = [row[0] for row in rows]
    if all(lines[start].startswith('"') for start in starts):
        return len(set(names)) == len(names)
    is_counted = all(name.isdecimal() for name in names) and names == sorted(names, key=lambda x: (len(x), x))
    is_named = not any(map(_is_number, names))
    return header.separator != "," and len(set(names)) == len(names) and (is_counted or is_named)


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+.,\deE]*\d", cell.strip()))


def position(name: str, header: Sequence[str], source: str) -> int:
    """Letter case and spacing matter only where they tell two columns apart."""
    found = [place for place, cell in enumerate(header) if cell.strip() == name] or [
        place for place, cell in enumerate(header) if _folded(cell) == _folded(name)
    ]
    if len(found) > 1:
        raise DataError(f"{source} has {len(found)} columns named {name!r}: rename all but one")
    if not found:
        raise DataError(f"{source} has no column {name!r}: {_on_offer(header)}")
    return found[0]


def _on_offer(header: Sequence[str]) -> str:
    cells = [cell.strip() for cell in header if cell.strip()]
    if cells and all(map(_is_number, cells)):
        return "it starts with numbers, and needs a line of column names above them"
    shown = ", ".join(repr(cell[:40]) for cell in cells[:12])
    return f"its columns are {shown}, ..." if len(cells) > 12 else f"its columns are {shown}"


def _first_full_line(lines: Sequence[str], source: str) -> Header:
    """Without names to go by, the header is the first line that is as wide as most."""
    if not (filled := _filled(lines)):
        raise DataError(f"{source} is empty")
    for separator in _SEPARATORS:
        rows = [_row(lines, start, separator) for start in filled]
        usual = Counter(len(row.cells) for row in reversed(rows)).most_common(1)[0][0]
        for row in rows:
            if _width(row) > 1 and len(row.cells) >= usual > 1:
                return row
    return Header(filled[0] + 1, "", [lines[filled[0]].strip()])


def _filled(lines: Sequence[str]) -> list[int]:
    return [start for start, line in enumerate(lines) if line.strip(f' \n"{_SEPARATORS}')]


def _row(lines: Sequence[str], start: int, separator: str) -> Header:
    """A spreadsheet saves a wrapped heading as a quoted cell of several lines."""
    if separator == " ":
        cells = next(csv.reader([with_tabs(lines[start][: csv.field_size_limit()])], delimiter="\t"))
        return Header(start + 1, separator, cells)
    text = "".join(lines[start : start + _TALLEST_HEADING])[: csv.field_size_limit()]
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    cells = next(reader)
    return Header(start + reader.line_num, separator, cells)


def _width(row: Header) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _folded(name: str) -> str:
    return re.sub(r"[\s_\ufeff\u200b]+", "", unicodedata.normalize("NFKC", name).casefold())

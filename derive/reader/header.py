"""Which line names the columns, and which column a name means."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from derive.core.errors import DataError

# The comma comes last, because it is also a decimal mark.
_SEPARATORS = "\t;|,"
_TALLEST_HEADING = 10


class Header(NamedTuple):
    """`line`, on which it ends, counts from 1. The separator of a file with a single column is empty."""

    line: int
    separator: str
    cells: list[str]


def find_header(lines: Sequence[str], names: Sequence[str], source: str) -> Header:
    """The first line that holds all of the names. What stands above it is a title."""
    wanted = {_folded(name) for name in names}
    found = None
    for start in _filled(lines) if names else ():
        headers = (_row(lines, start, separator) for separator in _SEPARATORS)
        fitting = [header for header in headers if wanted <= set(map(_folded, header.cells))]
        best = max(fitting, key=lambda header: len(header.cells), default=None)
        if found:  # a name alone on its line is a title if a wider header follows it
            return best if best and _width(best) > 1 else found
        if best and _width(best) > 1:
            return best
        found = best and (best if len(best.cells) > 1 else best._replace(separator=""))
    return found or _first_full_line(lines, source)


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
    if cells and all(re.fullmatch(r"[-+.,\deE]*\d", cell) for cell in cells):
        return "it starts with numbers, and needs a line of column names above them"
    if len(cells) == 1 and " " in cells[0]:
        return f"its header is {cells[0][:60]!r}, and only commas, semicolons, tabs and bars part columns"
    return f"its columns are {', '.join(repr(cell[:40]) for cell in cells[:12])}{', ...' * (len(cells) > 12)}"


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
    text = "".join(lines[start : start + _TALLEST_HEADING])[: csv.field_size_limit()]
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    cells = next(reader)
    return Header(start + reader.line_num, separator, cells)


def _width(row: Header) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _folded(name: str) -> str:
    return re.sub(r"[\s_\ufeff\u200b]+", "", unicodedata.normalize("NFKC", name).casefold())

"""Which line names the columns, and which column a name means."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from derive.core.errors import DataError

# The comma comes last, because it is also a decimal mark.
_SEPARATORS = "\t;|,"


class Header(NamedTuple):
    """`line` counts from 1. The separator of a file with a single column is empty."""

    line: int
    separator: str
    cells: list[str]


def find_header(lines: Sequence[str], names: Sequence[str], source: str) -> Header:
    """The first line that holds all of the names. What stands above it is a title."""
    wanted = {_folded(name) for name in names}
    for number, line in enumerate(lines if names else (), 1):
        headers = [Header(number, separator, _cells(line, separator)) for separator in _SEPARATORS]
        if fitting := [header for header in headers if wanted <= set(map(_folded, header.cells))]:
            best = max(fitting, key=lambda header: len(header.cells))
            return best if len(best.cells) > 1 else best._replace(separator="")
    return _first_full_line(lines, source)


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
    filled = {number: line for number, line in enumerate(lines, 1) if line.strip(f' \n"{_SEPARATORS}')}
    if not filled:
        raise DataError(f"{source} is empty")
    for separator in _SEPARATORS:
        rows = {number: _cells(line, separator) for number, line in filled.items()}
        width = Counter(len(cells) for cells in reversed(rows.values())).most_common(1)[0][0]
        for number, cells in rows.items():
            if sum(bool(cell.strip()) for cell in cells) > 1 and len(cells) >= width > 1:
                return Header(number, separator, cells)
    return Header(min(filled), "", [filled[min(filled)].strip()])


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[: csv.field_size_limit()]], delimiter=separator, skipinitialspace=True), [])


def _folded(name: str) -> str:
    return re.sub(r"[\s_\ufeff\u200b]+", "", unicodedata.normalize("NFKC", name).casefold())

"""From text cells to exact decimals."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import partial
from typing import NamedTuple

import numpy as np
import polars as pl

from derive.core.errors import DataError
from derive.core.limits import DATA_PLACES
from derive.fitting.decimals import Decimals
from derive.reader import Block, Spelling
from derive.system.threads import in_threads

_DECIMAL_DIGITS = 38


class Rows(NamedTuple):
    """The rows that have every value, their lines, and the lines of the others."""

    columns: list[Decimals]
    lines: np.ndarray
    missing: np.ndarray


def complete_rows(blocks: Iterable[Block], spelling: Spelling) -> Iterator[Rows]:
    return in_threads(partial(_complete, block, spelling := spelling.after(block)) for block in blocks)


def _complete(block: Block, spelling: Spelling) -> Rows:
    if block.names[-1] in block.names[:-1]:
        raise DataError(f"column {block.names[-1]!r} is on both sides of the formula")
    columns, present = zip(*(_exact(block, k, spelling) for k in range(len(block.names))), strict=True)
    complete = np.logical_and.reduce(present)
    kept = slice(None) if complete.all() else complete
    return Rows(
        [column[kept] for column in columns], block.lines[kept].astype(np.uint32), block.lines[~complete]
    )


def _exact(block: Block, column: int, spelling: Spelling) -> tuple[Decimals, np.ndarray]:
    """A column with 0 for each missing value, and where it has a value."""
    cells = spelling.unchecked(block.columns[column])
    numbers = _within_128_bits(cells)
    if numbers is None:
        cells = spelling.plain(block, column)
        numbers = _within_128_bits(cells)
    if numbers is None:
        numbers = _of_any_size(cells, block, column)
    return numbers, cells.is_not_null().to_numpy()


def _within_128_bits(cells: pl.Series) -> Decimals | None:
    """None unless every cell is a plain number that fits. The cast rounds, so it is given places enough."""
    scale = _most_places(cells)
    if scale > _DECIMAL_DIGITS:
        return None
    units = cells.cast(pl.Decimal(_DECIMAL_DIGITS, scale), strict=False).to_physical()
    return Decimals.of_series(units.fill_null(0), scale) if units.null_count() == cells.null_count() else None


def _most_places(cells: pl.Series) -> int:
    """How many places after the point it takes to write every number without an exponent."""
    length = cells.str.len_bytes().cast(pl.Int64)
    point = cells.str.find(".", literal=True)
    together = cells.str.join("").item()  # one search of it all is much the quickest
    if "e" not in together and "E" not in together:
        return _largest(length - point - 1)
    letter = cells.str.find("e", literal=True)
    if "E" in together:
        letter = letter.fill_null(cells.str.find("E", literal=True))
    places = (letter.cast(pl.Int64).fill_null(length) - point - 1).fill_null(0)
    scientific = letter.is_not_null()
    exponents = cells.filter(scientific).str.slice(letter.drop_nulls() + 1).cast(pl.Int16, strict=False)
    shifted = places.filter(scientific) - exponents
    return max(_largest(places.filter(~scientific)), _largest(shifted.fill_null(DATA_PLACES.most)))


def _largest(counts: pl.Series) -> int:
    return max(int(counts.max() or 0), 0)  # type: ignore[arg-type]


def _of_any_size(cells: pl.Series, block: Block, column: int) -> Decimals:
    too_long = f"has digits more than {DATA_PLACES.most} places from the point, which is past the limit"
    if len(huge := cells.str.contains("[eE][-+]?0*[1-9][0-9]{3}").arg_true()):
        raise block.refusal(column, huge[0], too_long)
    numbers = [Decimal(cell or 0) for cell in cells]
    places = [-int(number.as_tuple().exponent) for number in numbers]
    for row, number in enumerate(numbers):
        if max(places[row], number.adjusted()) > DATA_PLACES.most:
            raise block.refusal(column, row, too_long)
    scale = max(0, *places)
    unit = 10**scale
    ratios = (number.as_integer_ratio() for number in numbers)
    return Decimals.of_integers([top * unit // bottom for top, bottom in ratios], scale)

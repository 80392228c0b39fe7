"""A data frame as blocks of cells. A float becomes the shortest decimal that stands for it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import polars as pl

from derive.core.errors import DataError
from derive.reader.block import Block
from derive.reader.header import position

_SOURCE = "the data frame"
_BLOCK_ROWS = 2**16


def frame_blocks(frame: Any, names: Sequence[str], mark: str) -> Iterator[Block]:
    """`frame` is a pandas or Polars frame, or a mapping of names to columns.

    Its numbers are written with the decimal `mark` of its text, or 1.125 would be read back as 1125.
    """
    if isinstance(frame, pl.LazyFrame):
        frame = frame.collect()
    if not isinstance(frame, Mapping) and not hasattr(frame, "columns"):
        raise DataError(f"data must be a path, a data frame or a dict of columns, not {type(frame).__name__}")
    labels = list(frame if isinstance(frame, Mapping) else frame.columns)
    chosen = [labels[position(name, [str(label) for label in labels], _SOURCE)] for name in names]
    columns = [_series(frame[label], label, mark) for label in chosen]
    for label, column in zip(chosen, columns, strict=True):
        if len(column) != len(columns[0]):
            raise DataError(
                f"column {label!r} has {len(column)} rows, but {chosen[0]!r} has {len(columns[0])}"
            )
    indexes = [frame[label].index for label in chosen if hasattr(frame[label], "iloc")]
    if not all(index.equals(indexes[0]) for index in indexes):
        raise DataError("the columns have different indexes: align them in one data frame first")
    for start in range(0, len(columns[0]), _BLOCK_ROWS):
        cells = tuple(_cells(column.slice(start, _BLOCK_ROWS), mark) for column in columns)
        yield Block(_SOURCE, tuple(map(str, chosen)), cells, start + 1 + np.arange(len(cells[0])))


def _cells(column: pl.Series, mark: str) -> pl.Series:
    cells = column.cast(pl.String)
    return cells if mark == "." or column.dtype == pl.String else cells.str.replace(".", mark, literal=True)


def _series(column: Any, label: Any, mark: str) -> pl.Series:
    if isinstance(column, pl.Series) and (column.dtype.is_numeric() or column.dtype == pl.String):
        return column
    # NumPy would round the whole numbers of a list or a nullable column that also holds other things.
    is_plain = isinstance(getattr(column, "dtype", None), np.dtype)
    values = np.asanyarray(column, dtype=None if is_plain else object)
    if values.ndim != 1:
        raise DataError(f"column {label!r} is not one sequence of numbers")
    if values.dtype.kind in "iuf" and values.itemsize <= 8 and not np.ma.is_masked(values):
        return pl.Series(np.asarray(values, dtype=values.dtype.newbyteorder("=")))
    return pl.Series([_text(value, mark) for value in values], dtype=pl.String)


def _text(value: Any, mark: str) -> str | None:
    if value is np.ma.masked:
        return None
    if isinstance(value, str):
        return str(value)
    return str(int(value) if isinstance(value, bool | np.bool_) else value).replace(".", mark)

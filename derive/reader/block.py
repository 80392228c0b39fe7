"""Rows of text cells that know where they came from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from derive.core.errors import DataError


@dataclass(frozen=True)
class Block:
    """One series of text for each name, null where a cell is empty, and each row's line in the file.

    In a data frame, which has no `separator`, `lines` counts the rows from 1.
    """

    source: str
    names: tuple[str, ...]
    columns: tuple[pl.Series, ...]
    lines: np.ndarray
    separator: str | None = None

    @classmethod
    def joined(cls, blocks: Sequence[Block]) -> Block:
        columns = zip(*(block.columns for block in blocks), strict=True)
        lines = np.concatenate([block.lines for block in blocks])
        return replace(blocks[0], columns=tuple(pl.concat(parts) for parts in columns), lines=lines)

    def where(self, kept: pl.Series) -> Block:
        columns = tuple(column.filter(kept) for column in self.columns)
        return replace(self, columns=columns, lines=self.lines[kept.to_numpy()])

    def refuse_any(self, column: int, is_bad: pl.Series, problem: str) -> None:
        """Raises the `refusal` of the first cell that is bad, if one is."""
        if (row := first_true(is_bad)) is not None:
            raise self.refusal(column, row, problem)

    def refusal(self, column: int, row: int, problem: str) -> DataError:
        """An error that names a cell and quotes it; `problem` goes on from there."""
        cell = self.columns[column][row] or ""
        place = f"{'row' if self.separator is None else 'line'} {self.lines[row]}"
        shown = cell if len(cell) <= 40 else f"{cell[:37]}..."
        return DataError(f"{self.source}, {place}, column {self.names[column]!r}: {shown!r} {problem}")


def first_true(flags: pl.Series) -> int | None:
    places = flags.arg_true()
    return places[0] if len(places) else None

"""A spreadsheet's row of totals or means, which would pass for an observation.

Its label may be in any language, so the row is known by its numbers. Small whole numbers agree by chance, as
3 is 1 + 2, so they need a label beside them.
"""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from derive.core.errors import DataError
from derive.reader.block import Block
from derive.reader.numbers import as_floats

_FOOTER_ROWS = 5
_FEWEST_SUMMED = 3
_TELLING_DIGITS = 4
_OUTLIER = 10
_ROUNDING = 1e-12
_TENTHS = 10.0 ** -np.arange(11)
_KNOWN_LABEL = re.compile(r"\s*((grand |sub)?totals?|sum|mean|average):?\s*", re.IGNORECASE)


class _Column:
    """For each row: its number, whether that is a sum or a mean, and in how many digits.

    A row is set against those above it, and the first row against those below.
    """

    def __init__(self, cells: pl.Series) -> None:
        self.values = as_floats(cells)
        filled = np.isfinite(self.values)
        known = self.values if filled.all() else np.where(filled, self.values, 0)
        places = _places(known)
        # A sheet adds its numbers unrounded, and shows a mean to more places than the data.
        unit = _median_unit(places[filled]) if places.any() else 0
        is_finer = places > np.maximum.accumulate(np.append(places[0], places[:-1]))
        counts, sums = np.cumsum(filled, dtype=np.int32) - filled, np.cumsum(known)
        sums -= known
        counts[0], sums[0] = filled[1:].sum(), known[1:].sum()
        # Most rows are far from both, and need no closer look.
        greatest = known.max()
        rounding = _ROUNDING * max(greatest, -known.min())
        is_near = _is_within(sums / counts, known, rounding) | is_finer
        rows = np.flatnonzero(is_near | _is_within(sums.copy(), known, unit * len(known) ** 0.5 + rounding))
        self.is_sum, self.is_mean = np.zeros((2, len(known)), bool)
        self.digits = np.zeros(len(known), np.int8)

        values, counts, sums, is_finer = (x[rows] for x in (self.values, counts, sums, is_finer))
        units, slack, rounding = (
            _TENTHS[places[rows]],
            unit * np.sqrt(counts + 1) / 2,
            _ROUNDING * abs(values),
        )
        gap = np.where(is_finer, units / 2, 0) + rounding
        enough = (counts >= _FEWEST_SUMMED) & (values != 0)
        is_sum = enough & (abs(values - sums) <= slack + rounding)
        is_mean = enough & (abs(values - sums / counts) <= gap) & (values < greatest)
        digits = np.floor(np.log10(abs(values) / np.maximum(units, 2 * slack * is_sum))) + 1
        self.is_sum[rows], self.is_mean[rows] = is_sum, is_mean
        self.digits[rows] = np.clip(np.where(is_sum | (is_mean & is_finer), digits, is_mean), -20, 20)


def _is_within(scratch: np.ndarray, values: np.ndarray, distance: float) -> np.ndarray:
    """It overwrites the first array, since making a long one takes more time than the arithmetic."""
    scratch -= values
    return np.abs(scratch, out=scratch) <= distance


def _places(values: np.ndarray) -> np.ndarray:
    """How many decimal places each number needs."""
    places = np.zeros(len(values), np.int8)
    for count in range(10):
        if not (is_longer := np.round(values, count) != values).any():
            break
        places += is_longer
    return places


def _median_unit(places: np.ndarray) -> float:
    return _TENTHS[np.searchsorted(np.cumsum(np.bincount(places)), len(places) / 2)]


def refuse_summary_row(block: Block, others: Sequence[pl.Series]) -> None:
    """`others` are the file's columns that were not asked for."""
    with np.errstate(all="ignore"):
        asked = []
        for cells in block.columns:
            asked.append(column := _Column(cells))
            if not (column.is_sum | column.is_mean | np.isnan(column.values)).any():
                return
        empty = np.isnan([column.values for column in asked])
        agrees = np.array([column.is_sum | column.is_mean for column in asked])
        if not len(rows := np.flatnonzero((agrees | empty).all(axis=0) & agrees.any(axis=0))):
            return
        columns = [*asked, *map(_Column, others)]
    footer = np.flatnonzero(~empty.all(axis=0))[-1]
    for row in rows.tolist():
        label = _label(row, [*block.columns, *others], columns)
        if _is_summary(row, [x for x in columns if np.isfinite(x.values[row])], footer - row, bool(label)):
            kind = "totals" if any(column.is_sum[row] for column in columns) else "means"
            raise DataError(
                f"{block.source}, line {block.lines[row]}: {label or 'this row'} is no observation, since it "
                f"holds the {kind} of the others: remove that row, or move it to second place if it is one"
            )


def _is_summary(row: int, columns: list[_Column], rows_below: int, has_label: bool) -> bool:
    sums = sum(column.is_sum[row] for column in columns)
    means = sum(column.is_mean[row] for column in columns)
    digits = sum(int(column.digits[row]) for column in columns)
    if 2 * (sums + means) <= len(columns):
        return False
    if rows_below == 0 and has_label and (sums or digits > 1):
        return True
    if row == 0 or rows_below < _FOOTER_ROWS:
        return digits >= _TELLING_DIGITS and bool(sums or has_label)
    # A subtotal. Among many rows of either sign, one is the sum so far by chance.
    is_rising = all(np.nanmin(column.values[: row + 1]) >= 0 for column in columns)
    return has_label and is_rising and sums > 1 and digits >= _TELLING_DIGITS


def _label(row: int, texts: Sequence[pl.Series], columns: Sequence[_Column]) -> str:
    """A word that no other row has in its column."""
    for cells, column in zip(texts, columns, strict=True):
        if np.isnan(column.values[row]) and (cells[row] or "").strip() and (cells == cells[row]).sum() == 1:
            return repr(cells[row][:40])
    return ""


def ends_in_an_outlier(block: Block) -> bool:
    """A total of very many rows dwarfs those near it, if there are any."""
    for cells in block.columns:
        sizes = np.nan_to_num(np.abs(as_floats(cells.tail(100 * _FOOTER_ROWS))))
        if sizes[-_FOOTER_ROWS:].max() > _OUTLIER * sizes[:-_FOOTER_ROWS].max(initial=0):
            return True
    return False


def refuse_labelled_total(table: pl.DataFrame, block: Block, places: Sequence[int]) -> None:
    """For a total that its numbers do not show, such as that of rows which were since deleted."""
    if 0 in places:
        return
    labels = table.select(pl.coalesce(pl.all())).to_series()
    for row in labels.is_not_null().arg_true().tail(_FOOTER_ROWS):
        if _KNOWN_LABEL.fullmatch(labels[row]) and (labels == labels[row]).sum() == 1:
            problem = f"{labels[row]!r} is no observation: remove that row"
            raise DataError(f"{block.source}, line {block.lines[row]}: {problem}")

"""Numbers as people write them, respelt as plain decimal text."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import polars as pl

from derive.core.errors import DataError
from derive.reader.block import Block, first_true

_MISSING = ("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", ".", "-", "--", "–", "—", "?")
_OTHER = {".": ",", ",": "."}
_SPACES = " \u00a0\u202f\u2009'’"
_PLAIN_SIGNS = dict(zip("−－＋．０１２３４５６７８９", "--+.0123456789", strict=True))
_MARK_NAMES = {".": "point", ",": "comma"}
_AMBIGUOUS = "may be thousands or a decimal fraction: give the decimal mark, --decimal . or --decimal ,"
_NO_NUMBER = "is not a number: correct it, or empty the cell"
_TEXT_COLUMN = "is not a number, and a text column (a factor) is not supported: code it as columns of 0 and 1"


def _number(mark: str) -> str:
    """A pattern for numbers with this decimal mark, whose thousands may be set apart."""
    grouped = f"[1-9][0-9]{{0,2}}([{_OTHER[mark]}{_SPACES}][0-9]{{3}})+"
    return f"^[-+]?(([0-9]+|{grouped})([{mark}][0-9]*)?|[{mark}][0-9]+)([eE][-+]?[0-9]+)?$"


def _ambiguous(mark: str) -> str:
    return f"^[-+]?[1-9][0-9]{{0,2}}[{mark}][0-9]{{3}}$"


def _trimmed(cells: pl.Series) -> pl.Series:
    return cells.str.strip_chars().str.replace_many(_PLAIN_SIGNS)


@dataclass(frozen=True)
class Spelling:
    """How one file writes numbers: with the `decimal` mark given, or else the one `seen` in it."""

    decimal: str | None = None
    seen: str | None = None

    def __post_init__(self) -> None:
        if self.decimal not in (None, *_OTHER):
            raise DataError(f"the decimal mark is '.' or ',', not {self.decimal!r}")

    @property
    def mark(self) -> str:
        return self.decimal or self.seen or "."

    def after(self, block: Block) -> Spelling:
        """The first telling cell settles the mark for the whole file."""
        return self if self.decimal or self.seen else Spelling(seen=_settled_mark(block))

    def unchecked(self, cells: pl.Series) -> pl.Series:
        """A quick `plain` for cells already seen, which is right if each comes out as a plain number."""
        if self.mark == ".":
            return cells
        return cells.str.replace(".", "?", literal=True).str.replace(",", ".", literal=True)

    def plain(self, block: Block, column: int, strict: bool = True) -> pl.Series:
        """A column as text such as -1234.50 or 1e-5, null where a value is missing.

        A cell that is no number is refused or, if not `strict`, left as it is.
        """
        mark = self.after(block).mark
        cells = _trimmed(block.columns[column])
        is_number = cells.str.contains(_number(mark))
        is_missing = cells.str.to_lowercase().is_in(_MISSING)
        is_ambiguous = cells.str.contains(_ambiguous(_OTHER[mark]))
        if is_ambiguous.any() and not self.decimal and not _sets_thousands_apart(block, mark):
            block.refuse_any(column, is_ambiguous, _AMBIGUOUS)
        has_other_mark = ~is_number & cells.str.contains(_number(_OTHER[mark]))
        block.refuse_any(column, has_other_mark, f"does not fit the file's decimal {_MARK_NAMES[mark]}")
        if strict:
            block.refuse_any(
                column, ~is_number & ~is_missing, _NO_NUMBER if is_number.any() else _TEXT_COLUMN
            )
        plain = _respelt(cells, mark)
        return pl.select(pl.when(is_number).then(plain).when(~is_missing).then(cells)).to_series()


def _sets_thousands_apart(block: Block, mark: str) -> bool:
    """Whether a cell such as 1,204.25 or 1,204,000 shows what the comma in 1,702 is."""
    pattern = f"[0-9][{_OTHER[mark]}][0-9]{{3}}[.,]"
    return any(cells.str.contains(pattern).any() for cells in block.columns)


def as_floats(cells: pl.Series) -> np.ndarray:
    """A lenient reading, by the decimal mark that fits more cells. What is no number is NaN."""
    numbers = cells.cast(pl.Float64, strict=False)
    if numbers.null_count() > cells.null_count():
        cells = _trimmed(cells)
        mark = max(".,", key=lambda mark: cells.str.contains(_number(mark)).sum())
        numbers = _respelt(cells, mark).cast(pl.Float64, strict=False)
    values = numbers.to_numpy()
    return np.where(np.isfinite(values), values, np.nan)


def _respelt(cells: pl.Series, mark: str) -> pl.Series:
    return cells.str.replace_all(f"[{_OTHER[mark]}{_SPACES}]", "").str.replace(mark, ".", literal=True)


def _settled_mark(block: Block) -> str | None:
    """The mark that the block shows, or None if it has no number with one."""
    doubtful = None
    for column, cells in enumerate(block.columns):
        for part in (cells.head(100), cells):  # a glance is nearly always enough
            marked = part.str.contains("[.,]").arg_true()
            numbers = _trimmed(part.gather(marked))
            point, comma = (numbers.str.contains(_number(mark)) for mark in ".,")
            if (place := first_true(point != comma)) is not None:
                return "." if point[place] else ","
            if not doubtful and (place := first_true(point)) is not None:
                doubtful = column, marked[place]
    # Where nothing hints at a decimal comma, not even the separator, 1.234 has its usual meaning.
    if doubtful and block.separator not in (None, "", ","):
        raise block.refusal(*doubtful, _AMBIGUOUS)
    return "." if doubtful else None

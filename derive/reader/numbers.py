"""Numbers as people write them, respelt as plain decimal text."""

from __future__ import annotations

from dataclasses import dataclass

import polars as pl

from derive.core.errors import DataError
from derive.reader.block import Block

_MISSING = ("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", ".", "-", "--", "–", "—", "?")
_OTHER = {".": ",", ",": "."}
_SPACES = " \u00a0\u202f\u2009'’"
_MARK_NAMES = {".": "point", ",": "comma"}


def _number(mark: str) -> str:
    """A pattern for numbers with this decimal mark, whose thousands may be set apart."""
    grouped = f"[1-9][0-9]{{0,2}}([{_OTHER[mark]}{_SPACES}][0-9]{{3}})+"
    return f"^[-+]?(([0-9]+|{grouped})([{mark}][0-9]*)?|[{mark}][0-9]+)([eE][-+]?[0-9]+)?$"


def _ambiguous(mark: str) -> str:
    return f"^[-+]?[1-9][0-9]{{0,2}}[{mark}][0-9]{{3}}$"


def _trimmed(cells: pl.Series) -> pl.Series:
    return cells.str.strip_chars().str.replace_all("−", "-", literal=True)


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
        if not self.decimal:
            for row in cells.str.contains(_ambiguous(_OTHER[mark])).arg_true().head(1):
                raise _ambiguity(block, column, row)
        for row in (~is_number & cells.str.contains(_number(_OTHER[mark]))).arg_true().head(1):
            raise block.refusal(column, row, f"does not fit the file's decimal {_MARK_NAMES[mark]}")
        for row in (~is_number & ~is_missing).arg_true().head(1) if strict else ():
            raise block.refusal(column, row, "is not a number: correct it, or empty the cell")
        plain = cells.str.replace_all(f"[{_OTHER[mark]}{_SPACES}]", "").str.replace(mark, ".", literal=True)
        return pl.select(pl.when(is_number).then(plain).when(~is_missing).then(cells)).to_series()


def _settled_mark(block: Block) -> str | None:
    """The mark that the block shows, or None if it has no number with one."""
    doubtful = None
    for column, cells in enumerate(block.columns):
        for part in (cells.head(100), cells):  # a glance is nearly always enough
            marked = part.str.contains("[.,]").arg_true()
            numbers = _trimmed(part.gather(marked))
            point, comma = (numbers.str.contains(_number(mark)) for mark in ".,")
            for place in (point != comma).arg_true().head(1):
                return "." if point[place] else ","
            for place in point.arg_true().head(1):
                doubtful = doubtful or (column, marked[place])
    # Where nothing hints at a decimal comma, not even the separator, 1.234 has its usual meaning.
    if doubtful and block.separator not in (None, "", ","):
        raise _ambiguity(block, *doubtful)
    return "." if doubtful else None


def _ambiguity(block: Block, column: int, row: int) -> DataError:
    problem = "may be thousands or a decimal fraction: give the decimal mark, --decimal . or --decimal ,"
    return block.refusal(column, row, problem)

"""The chapter's four tables as printed, their settings, and the slips behind the wrong cells. No results."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Book:
    """A table or a figure. `printed` maps a row's label to its cells, and `weight` is None for a slope."""

    title: str
    estimators: Sequence[str]
    at: Mapping[str, str] = field(default_factory=dict)
    nu: Sequence[str] = ()
    alpha: Sequence[str] = ()
    weight: str | None = None
    quantity: str = "efficiency"
    delta2: Sequence[str] = ()
    shows_delta: bool = False
    printed: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Slip:
    """Which cells it covers, and what it does to them: see slips.toml."""

    name: str
    says: str
    tables: Sequence[str]
    columns: Sequence[str]
    rows: str = ""
    adds_to_mse: str = "0"
    weight: str | None = None
    factor: str = "1"
    copies: str | None = None
    grid: Mapping[str, int] | None = None


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / name).read_text(encoding="utf-8"))


_BOOK = _read("book.toml")
TABLES = {name: Book(**entry) for name, entry in _BOOK["table"].items()}
FIGURES = TABLES | {name: Book(**entry) for name, entry in _BOOK["figure"].items()}
SLIPS = {name: Slip(name, **entry) for name, entry in _read("slips.toml").items()}


def slip_at(table: str, row: str, column: str) -> Slip | None:
    covering = (
        s for s in SLIPS.values() if table in s.tables and column in s.columns and row.startswith(s.rows)
    )
    return next(covering, None)

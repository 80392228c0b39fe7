"""The complete rows of a data set, as exact numbers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from typing import Any

import numpy as np

from derive.core.limits import DESIGN_WORK
from derive.fitting.conversion import Rows, complete_rows
from derive.fitting.decimals import Decimals
from derive.fitting.formula import Formula
from derive.reader import Spelling, read_blocks
from derive.reader.forks import fork_safe
from derive.system.progress import tracked

_LIMBS_AT_ONCE = 2**18


@dataclass(frozen=True)
class Observations:
    """`parts` holds the formula's columns in stretches of rows, which a message calls by `unit`."""

    formula: Formula
    parts: list[Rows]
    unit: str

    @staticmethod
    @fork_safe
    def read(data: Any, formula: Formula, decimal: str | None, encoding: str | None) -> Observations:
        blocks = tracked(read_blocks(data, formula.columns, decimal, encoding), "Reading")
        unit = "line" if isinstance(data, str | PathLike) else "row"
        return Observations(formula, list(complete_rows(blocks, Spelling(decimal))), unit)

    def __len__(self) -> int:
        return sum(len(part.lines) for part in self.parts)

    @property
    def lines(self) -> np.ndarray:
        return np.concatenate([part.lines for part in self.parts], dtype=np.int64)

    @property
    def missing(self) -> list[int]:
        return [line for part in self.parts for line in part.missing.tolist()]

    def designs(self) -> Iterator[list[Decimals]]:
        """The design's columns and then the response, for so many rows at a time as fit the cache."""
        terms = self.formula.terms
        for rows in self.parts:
            part = dict(zip(self.formula.columns, rows.columns, strict=True))
            response = part[self.formula.response]
            width = response.width + sum(part[term.column].width * term.power for term in terms)
            DESIGN_WORK.check(len(terms) * width * 5)
            step = max(_LIMBS_AT_ONCE // width, 16 * width)
            for start in range(0, len(response), step):
                yield self._design({name: column[start : start + step] for name, column in part.items()})

    def _design(self, columns: dict[str, Decimals]) -> list[Decimals]:
        powers = {name: [column] for name, column in columns.items()}
        for name, power in self.formula.terms:
            while len(powers[name]) < power:
                powers[name].append(powers[name][-1] * columns[name])
        response = columns[self.formula.response]
        intercept = [Decimals.ones(len(response))] if self.formula.has_intercept else []
        return [*intercept, *(powers[name][power - 1] for name, power in self.formula.terms), response]

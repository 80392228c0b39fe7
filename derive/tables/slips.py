"""The chapter's printed numbers, made again by committing its slips."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import numpy as np
from mpmath import mpf
from sympy import Rational, sqrt

from derive.api.competitors import Contender
from derive.catalogue.tables import Slip, slip_at
from derive.evaluation import to_digits
from derive.notation import parse
from derive.optima.formula import Formula, Given, formula
from derive.optima.limits import fraction
from derive.tables.cells import SPARE_DIGITS, Cell
from derive.tables.guarantees import guarantee_headings
from derive.tables.request import Request


def committed(table: str, request: Request, cells: list[Cell], digits: int) -> list[Cell]:
    """The cells with each slip applied wherever it reaches, whether or not it shows in three decimals."""
    read = _at_the_minimum if request.quantity == "guarantee" else _along_delta
    values = {(cell.row, cell.column): cell.value for cell in cells} | dict(read(table, request, digits))
    for row, column in values:
        if (slip := slip_at(table, row, column)) and slip.copies:
            values[row, column] = values[row.replace(slip.rows, slip.copies), column]
    return [replace(cell, value=values[cell.row, cell.column]) for cell in cells]


Values = Iterator[tuple[tuple[str, str], mpf]]


def _along_delta(table: str, request: Request, digits: int) -> Values:
    for column in request.columns():
        for row in request.rows([]):
            if (slip := slip_at(table, row.label, column.label)) and column.contender:
                efficiency, given = _slipped(column.contender, slip, digits)
                yield (row.label, column.label), efficiency.value(row.value, given, digits)


def _at_the_minimum(table: str, request: Request, digits: int) -> Values:
    _, least, where = (heading.text for heading in guarantee_headings(request))
    for row, contender in request.by_level().items():
        if (slip := slip_at(table, row, where)) and slip.grid:
            efficiency, given = _slipped(contender, slip, digits)
            step = Rational(slip.grid["stop"], slip.grid["points"] - 1)
            rough = efficiency.floats(np.sqrt(float(step) * np.arange(slip.grid["points"])), given)
            place = step * int(rough.round(slip.grid["decimals"]).argmin())
            yield (row, least), efficiency.value(sqrt(place), given, digits)
            yield (row, where), to_digits(place, digits)


def _slipped(contender: Contender, slip: Slip, digits: int) -> tuple[Formula, Given]:
    """The efficiency that the slip gives, and the values of its constants."""
    if slip.weight is not None:
        contender = replace(contender, weight=_parsed(slip.weight))
    relative, point = contender.with_symbols()
    efficiency = _parsed(slip.factor) * contender.efficiency_at(relative + _parsed(slip.adds_to_mse))
    given = tuple(fraction(value, digits + SPARE_DIGITS) for value in point.values())
    return formula(efficiency, (contender.distance, *point)), given


_parsed = cache(parse)

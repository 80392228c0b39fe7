"""Sequences, vectors and matrices as a user gives them: lists, arrays, text such as "1, 0.5", or a file."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from os import PathLike, fspath
from os.path import isfile
from typing import Any

import numpy as np
from sympy import Expr, Integer, Rational

from derive.core.errors import DataError, EvaluationError, NotationError
from derive.core.limits import ARRAY_CELLS
from derive.core.nodes import Element
from derive.core.setting import Name, Setting
from derive.setting.reading import read
from derive.setting.values import is_several, read_number

_DECIMAL = re.compile(r"[-+]?(\d{1,99}\.?\d{0,99}|\.\d{1,99})([eE][-+]?\d{1,3})?")
_NEXT_ROW, _NEXT_CELL = re.compile(r";|\]\s*,\s*\["), re.compile(r",(?![^(]*\))")


def array_named(name: Any, value: Any, setting: Setting) -> Name | None:
    """The sequence or array that a value is for. Where mu and mu_i are both declared, a list is for mu_i."""
    with suppress(NotationError):
        variable = read(name, setting).formula
        if isinstance(variable, Element) and not all(index.is_Symbol for index in variable.indices):
            return None
        name = getattr(variable, "name", name)
    spelled = dict(setting.aliases).get(str(name), str(name))
    found = [x for x in setting.names if x.name == spelled]
    arrays = [x for x in found if x.indices or x.shape]
    return arrays[0] if arrays and (len(found) == len(arrays) or is_several(value)) else None


def read_array(name: Name, value: Any) -> tuple[np.ndarray, list[Any]]:
    """The entries, and the length along each index. Rows of unlike lengths give a list, and are filled up."""
    rank = len(name.indices) or 2
    cells = _cells(value)
    if isinstance(cells, list) and rank == 2 == len(name.indices) and all(isinstance(x, list) for x in cells):
        lengths = [len(row) for row in cells]
        if len(set(lengths)) > 1 and all(lengths):
            filled = [row + row[-1:] * (max(lengths) - len(row)) for row in cells]
            return read_array(name, filled)[0], [len(cells), lengths]
    array = cells if isinstance(cells, np.ndarray) else np.array(cells, object)
    if rank == 1 or (name.shape and name.shape[1] == 1):
        array = array.reshape(-1) if array.size in (1, *array.shape) else array
    if name.shape and array.ndim < 2:
        array = array.reshape(-1, 1)
    if array.ndim != rank or not array.size or any(isinstance(x, list) for x in array.flat[:1]):
        wanted = "one list of numbers" if rank == 1 else "rows of numbers, all of one length"
        raise DataError(f"{name.name} must be {wanted}")
    ARRAY_CELLS.check(array.size)
    if array.dtype == object:
        array = np.frompyfunc(lambda cell: _entry(name, cell), 1, 1)(array)
    elif not np.isfinite(array).all():
        raise DataError(f"each entry of {name.name} must be a finite number")
    return array, list(array.shape)


def _cells(value: Any) -> Any:
    if isinstance(value, PathLike) or (isinstance(value, str) and _is_file(value)):
        from derive.reader import read_grid  # it loads Polars

        return read_grid(fspath(value))
    if isinstance(value, str):
        rows = [_NEXT_CELL.split(row.strip(" []")) for row in _NEXT_ROW.split(value.strip(" ;"))]
        return rows if len(rows) > 1 or value.strip().startswith("[[") else rows[0]
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    if isinstance(value, np.ndarray) and value.dtype.kind in "iuf" and not np.ma.is_masked(value):
        return np.array(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if not isinstance(value, Iterable):
        return value
    return [x if isinstance(x, str) else _as_lists(_cells(x)) for x in value]


def _as_lists(cells: Any) -> Any:
    return cells.tolist() if isinstance(cells, np.ndarray) else cells


def _is_file(text: str) -> bool:
    """What names no file but ends as one does is still taken for one, so that the message says so."""
    return bool(re.search(r"\.(csv|tsv|txt|dat|xlsx?)$", text, re.I)) or (
        isfile(text) and not _DECIMAL.match(text)
    )


def _entry(name: Name, cell: Any) -> Expr:
    if isinstance(cell, list):
        raise DataError(f"{name.name} must be rows of numbers, all of one length")
    if isinstance(cell, bool):
        return Integer(cell)
    if _DECIMAL.fullmatch(text := str(cell).strip()):
        return Rational(Fraction(text))
    if (number := read_number(f"each entry of {name.name}", cell)).is_infinite:
        raise EvaluationError(f"each entry of {name.name} must be a finite number")
    return number

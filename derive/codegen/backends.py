"""A formula as a Python function. This is where the layers above come in."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from sympy import Expr, Integral, Sum, Symbol

from derive.codegen.function import compiled
from derive.codegen.languages import blocks, language, scalar
from derive.codegen.module import Module, Routine
from derive.core.scope import Scope


def in_floats(formula: Expr, arguments: Sequence[Symbol], scope: Scope | None = None) -> Callable[..., Any]:
    """A NumPy function for scans and random draws, whose findings do not rest on each value's digits."""
    return as_function(
        Routine("formula", formula, tuple(arguments), scope or Scope(), guarded=False), "numpy"
    )


def as_function(entry: Routine, backend: str) -> Callable[..., Any]:
    return _integrated(entry, backend) if entry.formula.has(Integral) else _standalone(entry, backend)


@lru_cache(maxsize=64)
def _integrated(entry: Routine, backend: str) -> Callable[..., Any]:
    from derive.codegen.integrated import Integrated  # most formulas need none of what it loads

    return Integrated(entry, backend, _standalone)


def _standalone(entry: Routine, backend: str) -> Callable[..., Any]:
    module = Module(entry.name, (entry,))
    # Python's own floats are quickest for one value, unless there are long loops that an array could share.
    slow = entry.formula.has(Integral, Sum) or (backend == "numba" and entry.loops)
    return compiled(
        entry.name,
        (blocks.LANGUAGE if backend == "numpy" else language(backend)).source(module),
        "" if slow else scalar.LANGUAGE.source(module),
    )

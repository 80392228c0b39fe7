"""An equation between matrices, and the same one times a matrix whose inverse opens or closes a side."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from sympy import Add, Expr, Mul

from derive.algebra.matrices.explicit import IDENTITY, ROWS, SCALAR, ShapeError
from derive.algebra.matrices.forms import Form, zero
from derive.algebra.matrices.numbers import released
from derive.algebra.matrices.reading import Reader
from derive.algebra.matrices.shapes import shape_of, shaped
from derive.core.setting import Setting, Shape
from derive.core.steps import Sentence, enumerated


class Goal(NamedTuple):
    """An equation as it is written and multiplied out. `opening` says why it is as good as the claim."""

    opening: Sentence
    written: tuple[Expr, Expr]
    forms: tuple[Form, Form]


def goal(left: Expr, right: Expr, setting: Setting) -> Goal:
    shape = shape_of(Add(left, right, evaluate=False), setting)
    return Goal(Sentence(""), (left, right), (read(left, shape, setting), read(right, shape, setting)))


def read(side: Expr, shape: Shape, setting: Setting) -> Form:
    """0 and I take the shape."""
    return zero(shape) + released(Reader(setting).read(shaped(side, setting).sized(shape[ROWS]).expr))


def cleared(claim: Goal, setting: Setting) -> Iterator[Goal]:
    shape = claim.forms[0].shape
    factors = [_numbers_and_arrays(side, setting) for side in claim.written]
    firsts, lasts = ([x[k].base for _, x in factors if x and _is_hard_inverse(x[k])] for k in (0, -1))
    for before, after in product([*firsts, None], [None, *lasts]):
        if shape == SCALAR or before == after:  # none, or one inverse that is a whole side
            continue
        places = (("left", before), ("right", after))
        where = enumerated([Sentence(f"on the {place} by {{}}", x) for place, x in places if x is not None])
        left, right = (Mul(*numbers, *_between(before, x, after), evaluate=False) for numbers, x in factors)
        with suppress(ShapeError):
            forms = read(left, shape, setting), read(right, shape, setting)
            yield Goal(
                Sentence("It is enough to prove the identity below after multiplying it {}.", where),
                (left, right),
                forms,
            )


def _numbers_and_arrays(side: Expr, setting: Setting) -> tuple[list[Expr], list[Expr]]:
    factors = Mul.make_args(side)
    numbers = [x for x in factors if shape_of(x, setting) == SCALAR]
    return numbers, [x for x in factors if x not in numbers and x != IDENTITY]


def _is_hard_inverse(factor: Expr) -> bool:
    return bool(factor.is_Pow and factor.exp == -1 and not factor.base.is_Symbol)


def _between(before: Expr | None, factors: list[Expr], after: Expr | None) -> list[Expr]:
    if before is not None:
        factors = factors[1:] if factors and factors[0].args == (before, -1) else [before, *factors]
    if after is not None:
        factors = factors[:-1] if factors and factors[-1].args == (after, -1) else [*factors, after]
    return factors or [IDENTITY]

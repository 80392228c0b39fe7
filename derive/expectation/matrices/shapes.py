"""Checking that matrices conform, and making explicit what the notation leaves to be inferred.

In a shaped formula every 1×1 part commutes, each I has its size, each unknown vector has its length, and
products of arrays are `Product`s.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from sympy import Add, Basic, Expr, Mul, Pow, S, Symbol, Tuple, ordered

from derive.algebra.matrices.forms import COLUMNS, ROWS, SCALAR, Shape
from derive.core.arrays import Entry, I_n, I_p, Scalar, Unit
from derive.core.errors import DeriveError, Unsupported
from derive.core.limits import CASES
from derive.core.nodes import (
    MSE,
    ArgMin,
    Bias,
    Claim,
    Covariance,
    Element,
    Expectation,
    Norm,
    REff,
    Total,
    Trace,
    Transposed,
    Variance,
)
from derive.core.vocabulary import n, p
from derive.expectation.matrices.names import (
    IDENTITY,
    SHAPES,
    Departure,
    Product,
    Unknown,
    array_of,
)
from derive.expectation.matrices.variables import with_own_variables
from derive.grammar.arithmetic import multiply
from derive.render.text import text


class ShapeError(DeriveError):
    """Matrices do not conform."""


# The shape of a multiple of I that nothing has sized yet. Its `Shaped.expr` is the multiplier alone.
UNSIZED: Shape = (S.Zero, S.Zero)


_NAMED = {*SHAPES, IDENTITY}


class Shaped(NamedTuple):
    expr: Basic
    shape: Shape

    def sized(self, size: Expr) -> Shaped:
        if self.shape != UNSIZED:
            return self
        return Shaped(self.expr * {n: I_n, p: I_p}.get(size, S.One), (size, size))


@lru_cache(maxsize=2_000)
def shaped(formula: Basic) -> Shaped:
    return _with_unknowns(formula, {})


def plain(formula: Basic) -> Basic:
    """A shaped formula as it is written."""
    if not formula.has(Product, Unknown):
        return formula
    parts = [plain(arg) for arg in formula.args]
    return (
        parts[0]
        if isinstance(formula, Unknown)
        else (multiply if isinstance(formula, Product) else formula.func)(*parts)
    )


def _with_unknowns(formula: Basic, known: Mapping[Basic, Expr], minimised: tuple[Symbol, ...] = ()) -> Shaped:
    """An unknown is a p-vector if that conforms, or else an n-vector, or else a scalar."""
    unknowns = list(minimised) or list(ordered(set(_unknowns(formula))))
    CASES.check(3 ** len(unknowns))
    failures = []
    for sizes in product(*((S.One,) if x.is_commutative else (p, n, S.One) for x in unknowns)):
        inference = _Inference({**known, **dict(zip(unknowns, sizes, strict=True))})
        try:
            if not minimised:
                return inference.of(formula)
            variables = [inference.of(variable) for variable in minimised]
            shape = variables[0].shape if len(variables) == 1 else SCALAR
            return Shaped(ArgMin(inference.scalar(formula), *(v.expr for v in variables)), shape)
        except ShapeError as failure:
            failures.append((inference.progress, failure))
    raise max(failures, key=lambda failure: failure[0])[1]


def _unknowns(formula: Basic) -> Iterator[Symbol]:
    if type(formula) is Symbol and not formula.is_commutative and formula not in _NAMED:
        yield formula
    bound = formula.args[1:] if isinstance(formula, ArgMin) else ()
    yield from (unknown for arg in formula.args for unknown in _unknowns(arg) if unknown not in bound)


def _described(part: Basic, shape: Shape) -> str:
    if shape in (SCALAR, UNSIZED):
        return f"{text(part)} is {'a scalar' if shape == SCALAR else 'square'}"
    return f"{text(part)} is {shape[ROWS]}×{shape[COLUMNS]}"


class _Inference:
    def __init__(self, sizes: Mapping[Basic, Expr]) -> None:
        self.sizes = sizes
        self.progress = 0  # of several failed readings, the one that got furthest is the one meant

    def of(self, part: Basic) -> Shaped:
        result = self._of(part)
        self.progress += 1
        return result

    def _of(self, part: Basic) -> Shaped:
        match part:
            case Symbol():
                return self._symbol(part)
            case Add():
                terms, shape = self._alike(part.args, "cannot add")
                return Shaped(Add(*terms), shape)
            case Mul():
                return self._product(part)
            case Pow():
                return self._power(part)
            case Scalar():
                return self.of(part.args[0])
            case Transposed():
                inner, (rows, columns) = self.of(part.args[0])
                unchanged = inner.is_commutative or inner == 0
                return Shaped(inner if unchanged else Transposed(inner), (columns, rows))
            case Trace() | Norm() | Entry() | Element():
                return Shaped(self._number(part), SCALAR)
            case Unit():
                return Shaped(part, (n, S.One))
            case Total():
                inner, shape = self.of(part.args[0])
                return Shaped(Total(inner, part.args[1]), shape)
            case Expectation() | Variance() | Covariance() | Bias() | MSE() | REff():
                return self._moment(part)
            case ArgMin():
                objective, *variables = with_own_variables(part).args
                return _with_unknowns(objective, self.sizes, tuple(variables))
            case Claim():
                return self._claim(part)
            case Tuple():
                return Shaped(Tuple(*(self.of(arg).sized(p).expr for arg in part)), SCALAR)
        return Shaped(part.func(*map(self.scalar, part.args)) if part.args else part, SCALAR)

    def scalar(self, part: Basic) -> Basic:
        expr, shape = self.of(part)
        if shape != SCALAR:
            raise ShapeError(f"{_described(part, shape)}, where a scalar is needed")
        return expr

    def _symbol(self, symbol: Symbol) -> Shaped:
        if symbol in self.sizes:
            size = self.sizes[symbol]
            return Shaped(Symbol(symbol.name) if size == 1 else Unknown(symbol, size), (size, S.One))
        if symbol == IDENTITY:
            return Shaped(S.One, UNSIZED)
        return Shaped(symbol, (n, n) if isinstance(symbol, Departure) else SHAPES.get(symbol, SCALAR))

    def _alike(self, parts: tuple[Basic, ...], complaint: str) -> tuple[list[Basic], Shape]:
        """Parts that must have one shape. 0 takes any, and I any square one."""
        found = [(part, self.of(part)) for part in parts]
        telling = sorted(
            (pair for pair in found if pair[1].expr != 0), key=lambda pair: pair[1].shape == UNSIZED
        )
        first, (_, shape) = (telling or found)[0]
        for part, other in telling:
            if other.sized(shape[ROWS]).shape != shape:
                raise ShapeError(
                    f"{complaint}: {_described(first, shape)} but {_described(part, other.shape)}"
                )
        return [other.sized(shape[ROWS]).expr for _, other in found], shape

    def _claim(self, claim: Claim) -> Shaped:
        if any(
            isinstance(side, Tuple) or (isinstance(side, ArgMin) and len(side.args) > 2)
            for side in claim.sides
        ):
            return Shaped(Claim([self.of(side).expr for side in claim.sides], claim.args[1]), SCALAR)
        sides, shape = self._alike(claim.sides, "the sides do not conform")
        return Shaped(Claim(sides, claim.args[1]), shape)

    def _product(self, whole: Mul) -> Shaped:
        """A run of factors that comes to 1×1 is a scalar, wherever it stands."""
        scalars: list[Basic] = []
        runs: list[tuple[list[Basic], Shape]] = []
        empty = SCALAR
        for part in (part for factor in whole.args for part in self._repeated(factor)):
            expr, shape = self.of(part)
            if shape in (SCALAR, UNSIZED):
                scalars.append(expr)
                empty = UNSIZED if shape == UNSIZED else empty
                continue
            if runs and runs[-1][1][COLUMNS] == shape[ROWS] != 1:
                factors, (rows, _) = runs.pop()
                runs.append(([*factors, expr], (rows, shape[COLUMNS])))
            elif not runs or shape[ROWS] == 1:
                runs.append(([expr], shape))
            else:
                left = _described(plain(Product(*runs[-1][0])), runs[-1][1])
                raise ShapeError(f"cannot multiply: {left} but {_described(part, shape)}")
            if runs[-1][1] == SCALAR:
                scalars.append(Scalar(Product(*runs.pop()[0])))
        if not runs:
            return Shaped(Mul(*scalars), empty)
        # What is left is one array, or a column times a row.
        if len(runs) > 2 or (len(runs) == 2 and runs[0][1][COLUMNS] != 1):
            left, right = (_described(plain(Product(*factors)), shape) for factors, shape in runs[-2:])
            raise ShapeError(f"cannot multiply: {left} but {right}")
        arrays = [factor for factors, _ in runs for factor in factors]
        word = arrays[0] if len(arrays) == 1 else Product(*arrays)
        return Shaped(Mul(*scalars, word), (runs[0][1][ROWS], runs[-1][1][COLUMNS]))

    def _repeated(self, factor: Expr) -> list[Expr]:
        """SymPy makes e'*e^2 of (e'*e)*e."""
        base, exponent = factor.as_base_exp()
        if exponent == 2 and not base.is_commutative and len(set(self.of(base).shape)) == 2:
            return [base, base]
        return [factor]

    def _power(self, power: Pow) -> Shaped:
        (base, shape), exponent = self.of(power.base), self.scalar(power.exp)
        if shape[ROWS] != shape[COLUMNS]:
            raise ShapeError(f"{text(power)} needs a square matrix, but {_described(power.base, shape)}")
        if shape not in (SCALAR, UNSIZED) and not exponent.is_Integer:
            raise Unsupported(f"{text(power)}: a matrix has whole powers only")
        if base == 0 and exponent.is_negative:
            raise Unsupported(f"{text(power.base)} is 0 and has no inverse")
        return Shaped(base**exponent, shape)

    def _number(self, whole: Basic) -> Basic:
        part = array_of(whole) if isinstance(whole, Element) else whole.args[0]
        (inner, shape), indices = self.of(part), whole.args[1:]
        if inner == 0:
            return inner
        if isinstance(whole, Trace) and shape == UNSIZED:
            raise ShapeError(f"the size of I in {text(whole)} cannot be inferred: write I_n or I_p")
        if isinstance(whole, Trace) and part.is_Symbol and shape == SCALAR:
            raise ShapeError(f"{text(part)} in {text(whole)} is a number: the only matrices are X, H and I")
        if isinstance(whole, Trace) and shape[ROWS] == shape[COLUMNS]:
            return inner if shape == SCALAR else Trace(inner)
        if isinstance(whole, Norm) and 1 in shape:
            return Norm(inner)
        inner, shape = Shaped(inner, shape).sized(n)
        if indices and shape == (n, n if len(indices) == 2 else 1) and len(indices) < 3:
            return Entry(inner, *indices)
        raise ShapeError(f"{text(whole)} has no meaning: {_described(part, shape)}")

    def _moment(self, moment: Basic) -> Shaped:
        arguments = moment.args
        if isinstance(moment, Expectation):
            inner, shape = self.of(arguments[0])
            return Shaped(Expectation(inner, *map(self.scalar, arguments[1:])), shape)
        found = [self.of(argument) for argument in arguments]
        for argument, (_, shape) in zip(arguments, found, strict=True):
            if shape[COLUMNS] != 1:
                raise ShapeError(
                    f"{text(moment)} needs a scalar or a column, but {_described(argument, shape)}"
                )
        if isinstance(moment, Bias | MSE | REff):
            parts, shape = self._alike(arguments, "the estimator and its target do not conform")
            return Shaped(moment.func(*parts), shape if isinstance(moment, Bias) else SCALAR)
        last = found[-1] if isinstance(moment, Covariance) else found[0]
        return Shaped(moment.func(*(part.expr for part in found)), (found[0].shape[ROWS], last.shape[ROWS]))

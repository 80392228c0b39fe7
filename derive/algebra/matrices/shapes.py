"""Checking that matrices conform, and making explicit what the notation leaves to be inferred.

In a shaped formula every 1×1 part commutes, each I has its size, each undeclared vector has its length, and
products of arrays are `Product`s.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from sympy import Add, Basic, Expr, Mul, Pow, S, Symbol, Tuple, ordered
from sympy.core.relational import Relational

from derive.algebra.matrices.explicit import (
    COLUMNS,
    IDENTITY,
    ROWS,
    SCALAR,
    UNSIZED,
    Identity,
    Product,
    Shaped,
    ShapeError,
    Unknown,
    described,
    laid_out,
    multiplied,
)
from derive.core.arrays import Blocks, Determinant, Entry, Ones, Rank, Scalar, Unit
from derive.core.calculus import MLE, Differentiated, Information
from derive.core.errors import Unsupported
from derive.core.limits import CASES
from derive.core.nodes import (
    MSE,
    SIZE,
    ArgMin,
    Bias,
    Claim,
    Covariance,
    Element,
    Expectation,
    Given,
    Law,
    Norm,
    Operator,
    REff,
    Statement,
    Total,
    Trace,
    Transposed,
    Variance,
)
from derive.core.printed import as_text
from derive.core.setting import Setting, Shape


def shape_of(formula: Basic, setting: Setting) -> Shape:
    """(1, 1) for a scalar, and `UNSIZED` for a multiple of I alone. Raises if parts do not conform."""
    return shaped(formula, setting).shape


@lru_cache(maxsize=4_000)
def shaped(formula: Basic, setting: Setting) -> Shaped:
    return _with_unknowns(formula, setting, {})


def sizes_in(setting: Setting) -> list[Expr]:
    """The sizes of the declared arrays, those of columns first."""
    shapes = [name.shape for name in setting.names if name.shape]
    return list(
        dict.fromkeys(shape[side] for side in (COLUMNS, ROWS) for shape in shapes if shape[side] != 1)
    )


def array_of(element: Element, setting: Setting) -> Symbol | None:
    """The vector or matrix that an element is an entry of. A member of a sequence has none."""
    name = setting.about(element)
    return name.symbol if name and name.shape else None


def _with_unknowns(
    formula: Basic, setting: Setting, known: Mapping[Basic, Expr], minimised: Sequence[Symbol] = ()
) -> Shaped:
    """An undeclared vector has the first of the setting's sizes that conforms, or else is a scalar.

    A row or a column of blocks that are all 0 is one entry wide if that conforms, and else sized likewise.
    """
    unknowns = [x for x in minimised or ordered(set(_arrays(formula))) if not _shape_named(x, setting)]
    unknowns = [x for x in unknowns if not x.is_commutative]
    padded = list(ordered(x for x in formula.atoms(Blocks) if x not in known and _is_padded(x)))
    sizes = sizes_in(setting) if unknowns or padded else []
    CASES.check((len(sizes) + 1) ** len(unknowns + padded))
    failures = []
    for choice in product(*[[*sizes, S.One]] * len(unknowns), *[[S.One, *sizes]] * len(padded)):
        inference = _Inference(setting, {**known, **dict(zip(unknowns + padded, choice, strict=True))})
        try:
            if not minimised:
                return inference.of(formula)
            variables = [inference.of(variable) for variable in minimised]
            shape = variables[0].shape if len(variables) == 1 else SCALAR
            return Shaped(ArgMin(inference.scalar(formula), *(x.expr for x in variables)), shape)
        except ShapeError as failure:
            failures.append((inference.progress, failure))
    raise max(failures, key=lambda failure: failure[0])[1]


def _is_padded(blocks: Blocks) -> bool:
    lines = (*blocks.args, *zip(*blocks.args, strict=False))
    return any(all(block == 0 for block in line) for line in lines)


def _arrays(formula: Basic) -> Iterator[Symbol]:
    if formula.is_Symbol and not formula.is_commutative:
        yield formula
    bound = formula.args[1:] if isinstance(formula, ArgMin) else ()
    yield from (array for arg in formula.args for array in _arrays(arg) if array not in bound)


def _shape_named(symbol: Symbol, setting: Setting) -> Shape | None:
    if (name := setting.declared(symbol.name)) and name.shape:
        return name.shape
    if symbol.name.startswith("I_"):
        size = S(int(label)) if (label := symbol.name[2:]).isdigit() else Symbol(label)
        return size, size
    return UNSIZED if symbol == IDENTITY else None


class _Inference:
    def __init__(self, setting: Setting, sizes: Mapping[Basic, Expr]) -> None:
        self.setting, self.sizes = setting, sizes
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
            case Mul() | Product():
                return multiplied([(x, self.of(x)) for factor in part.args for x in self._repeated(factor)])
            case Pow():
                return self._power(part)
            case Scalar():
                return self.of(part.args[0])
            case Transposed():
                inner, (rows, columns) = self.of(part.args[0])
                return Shaped(inner if inner.is_commutative else Transposed(inner), (columns, rows))
            case Element() if (array := array_of(part, self.setting)) is not None:
                return self._number(Entry(array, *part.indices), part)
            case Trace() | Determinant() | Rank() | Norm() | Entry():
                return self._number(part, part)
            case Unit():
                return Shaped(part, (part.args[1] if len(part.args) > 1 else SIZE, S.One))
            case Ones():
                return Shaped(S.One if part.args[0] == 1 else part, (part.args[0], S.One))
            case Blocks():
                return laid_out(
                    [[(block, self.of(block)) for block in row] for row in part.args],
                    self.sizes.get(part, S.One),
                )
            case Total():
                inner, shape = self.of(part.term)
                return Shaped(Total(inner, *part.args[1:]), shape)
            case Differentiated():
                return self._derivative(part)
            case ArgMin():
                return _with_unknowns(part.args[0], self.setting, self.sizes, part.args[1:])
            case Operator():
                return self._moment(part)
            case Claim():
                return self._claim(part)
            case Relational():
                sides, shape = self._alike(part.args, "the sides do not conform")
                return Shaped(part.func(*sides, evaluate=False) if shape == SCALAR else part, SCALAR)
            case Tuple() | Given() | Law() | Statement():
                return Shaped(part.func(*(self.of(arg).sized(SIZE).expr for arg in part.args)), SCALAR)
        return Shaped(part.func(*map(self.scalar, part.args)) if part.args else part, SCALAR)

    def scalar(self, part: Basic) -> Basic:
        expr, shape = self.of(part)
        if shape != SCALAR:
            length = f": for its length, write norm({as_text(part)})" if shape[COLUMNS] == 1 else ""
            raise ShapeError(f"{described(part, shape)}, where a scalar is needed{length}")
        return expr

    def _symbol(self, symbol: Symbol) -> Shaped:
        if symbol in self.sizes:
            size = self.sizes[symbol]
            return Shaped(Symbol(symbol.name) if size == 1 else Unknown(symbol, size), (size, S.One))
        shape = None if symbol.is_commutative else _shape_named(symbol, self.setting)
        if shape is None:
            return Shaped(symbol, SCALAR)
        if shape == UNSIZED:
            return Shaped(S.One, shape)
        array = symbol if self.setting.declared(symbol.name) else Identity(shape[ROWS])
        return Shaped(Scalar(array) if shape == SCALAR else array, shape)

    def _alike(self, parts: Sequence[Basic], complaint: str) -> tuple[list[Basic], Shape]:
        """Parts that must have one shape. 0 takes any, and I any square one."""
        found = [(part, self.of(part)) for part in parts]
        telling = sorted((x for x in found if x[1].expr != 0), key=lambda x: x[1].shape == UNSIZED)
        first, (_, shape) = (telling or found)[0]
        for part, other in telling:
            if other.sized(shape[ROWS]).shape != shape:
                raise ShapeError(f"{complaint}: {described(first, shape)} but {described(part, other.shape)}")
        return [other.sized(shape[ROWS]).expr for _, other in found], shape

    def _claim(self, claim: Claim) -> Shaped:
        if any(isinstance(x, Tuple) or (isinstance(x, ArgMin) and len(x.args) > 2) for x in claim.sides):
            return Shaped(Claim([self.of(side).expr for side in claim.sides], claim.args[1]), SCALAR)
        sides, shape = self._alike(claim.sides, "the sides do not conform")
        return Shaped(Claim(sides, claim.args[1]), shape)

    def _repeated(self, factor: Expr) -> list[Expr]:
        """SymPy makes e'*e^2 of (e'*e)*e."""
        base, exponent = factor.as_base_exp()
        if exponent == 2 and not base.is_commutative and len(set(self.of(base).shape)) == 2:
            return [base, base]
        return [factor]

    def _power(self, power: Pow) -> Shaped:
        (base, shape), exponent = self.of(power.base), self.scalar(power.exp)
        if shape[ROWS] != shape[COLUMNS]:
            raise ShapeError(f"{as_text(power)} needs a square matrix, but {described(power.base, shape)}")
        if shape not in (SCALAR, UNSIZED) and not exponent.is_Integer:
            raise Unsupported(f"{as_text(power)}: a matrix has whole powers only")
        if base == 0 and exponent.is_negative:
            raise Unsupported(f"{as_text(power.base)} is 0 and has no inverse")
        return Shaped(Pow(base, exponent, evaluate=base.is_commutative), shape)

    def _number(self, number: Basic, written: Basic) -> Shaped:
        part, *indices = number.args
        inner, shape = self.of(part)
        if inner == 0:
            return Shaped(inner, SCALAR)
        if shape == UNSIZED and not indices:
            named = " or ".join(f"I_{size}" for size in ordered(sizes_in(self.setting)) if size.is_Atom)
            raise ShapeError(
                f"the size of I in {as_text(written)} cannot be inferred: write {named or 'I_n'}"
            )
        is_undeclared = part.is_Symbol and part.is_commutative and not self.setting.declared(part.name)
        if is_undeclared and not isinstance(number, Norm):
            remedy = f"declare its shape, as in {as_text(part)} in R^(n x n)"
            raise ShapeError(f"{as_text(part)} in {as_text(written)} is a number: {remedy}")
        inner, shape = Shaped(inner, shape).sized(SIZE)
        if isinstance(number, Trace | Determinant) and shape == SCALAR:
            return Shaped(inner, SCALAR)
        if isinstance(number, Trace | Determinant):
            conforms = shape[ROWS] == shape[COLUMNS]
        elif isinstance(number, Entry):
            conforms = len(indices) == 2 or len(indices) == sum(size != 1 for size in shape)
        else:
            conforms = isinstance(number, Rank) or 1 in shape
        if not conforms:
            raise ShapeError(f"{as_text(written)} has no meaning: {described(part, shape)}")
        return Shaped(number.func(inner, *indices), SCALAR)

    def _derivative(self, derivative: Differentiated) -> Shaped:
        """By a vector: of a scalar a column, and of a column a matrix. By a matrix: of a scalar its like."""
        function, variable, *order = derivative.args
        (inner, shape), by = self.of(function), self.of(variable).shape
        for _ in range(order[0] if order and by != SCALAR else 1):
            if shape == SCALAR:
                shape = by
            elif shape[COLUMNS] == by[COLUMNS] == 1:
                shape = shape[ROWS], by[ROWS]
            elif by != SCALAR:
                why = f"{described(function, shape)} and {described(variable, by)}"
                raise ShapeError(f"{as_text(derivative)} has no meaning: {why}")
        return Shaped(Differentiated(inner, variable, *order), shape)

    def _moment(self, moment: Operator) -> Shaped:
        conditions = [x for x in moment.args if not isinstance(x, Expr)]
        arguments = [x for x in moment.args if isinstance(x, Expr)]
        found = [self.of(argument) for argument in arguments]
        whole = moment.func(*(x.expr for x in found), *map(self.scalar, conditions))
        if isinstance(moment, Expectation | MLE):
            return Shaped(whole, found[0].shape)
        if isinstance(moment, Information):
            return Shaped(whole, (sum(x.shape[ROWS] for x in found),) * 2)
        for argument, (_, shape) in zip(arguments, found, strict=True):
            if shape[COLUMNS] != 1:
                raise ShapeError(
                    f"{as_text(moment)} needs a scalar or a column, but {described(argument, shape)}"
                )
        if isinstance(moment, Variance | Covariance):
            return Shaped(whole, (found[0].shape[ROWS], found[-1].shape[ROWS]))
        if moment.is_commutative and not isinstance(moment, MSE | REff):
            return Shaped(whole, SCALAR)
        parts, shape = self._alike(arguments, "the estimator and its target do not conform")
        if not isinstance(moment, Bias):
            shape = SCALAR if moment.is_commutative else (shape[ROWS], shape[ROWS])
        return Shaped(moment.func(*parts), shape)

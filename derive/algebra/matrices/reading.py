"""A formula without operators as a form, with every defined name written out."""

from __future__ import annotations

from functools import lru_cache, reduce
from operator import add, mul
from typing import NamedTuple

from sympy import Add, Basic, Eq, Expr, Mul, Ne, Pow, S, Symbol, Tuple, sqrt

from derive.algebra.matrices.explicit import (
    COLUMNS,
    ROWS,
    SCALAR,
    Array,
    Identity,
    Product,
    ShapeError,
    Unknown,
    Zeros,
    plain,
)
from derive.algebra.matrices.forms import Form, Held, constant, held, identity, of_word, zero
from derive.algebra.matrices.inverses import Singular, inverse
from derive.algebra.matrices.letters import (
    SEMIDEFINITE,
    Letter,
    Named,
    Vertex,
    embedding,
    named,
    ones,
    vertex,
)
from derive.algebra.matrices.shapes import array_of, shape_of, shaped
from derive.algebra.matrices.weights import as_diagonal, with_weights
from derive.core.arrays import Blocks, Determinant, Entry, Ones, Rank, Scalar, Unit
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import (
    SIZE,
    Covariance,
    Element,
    Expectation,
    Norm,
    Operator,
    Total,
    Trace,
    Transposed,
    Variance,
)
from derive.core.printed import as_text
from derive.core.setting import Setting

# The scalars that are made of arrays.
ARRAY_SCALARS = (Scalar, Trace, Norm, Entry, Total, Determinant, Rank)
_AFTER_THE_NAMES = 900


def form_of(formula: Basic, setting: Setting) -> Form:
    """A multiple of I alone is taken as n×n."""
    return Reader(setting).form_of(formula)


def outside(part: Basic, why: str) -> Unsupported:
    return Unsupported(f"{as_text(plain(part))} is outside the matrix algebra: {why}")


@lru_cache(maxsize=20_000)
def is_plain_number(part: Basic, setting: Setting) -> bool:
    """Whether it holds no array, nothing random and no defined name."""
    if isinstance(part, Element) and array_of(part, setting) is not None:
        return False
    if isinstance(part, Symbol | Element):
        return bool(part.is_commutative) and setting.meaning(part) is None and setting.draw(part) is None
    is_plain = not isinstance(part, (*ARRAY_SCALARS, Operator, Ones, Unit, Blocks, Array))
    return is_plain and all(is_plain_number(arg, setting) for arg in part.args)


def letter_of(symbol: Symbol, setting: Setting) -> Letter:
    """Of a declared array, or of a random number."""
    name = setting.about(symbol)
    assert name is not None
    return named(name.symbol, name.shape or SCALAR, setting.names.index(name), name.properties)


def moment_letter(moment: Operator, setting: Setting) -> Letter:
    """The mean or a covariance of variables of which nothing is known."""
    letters = [letter_of(variable, setting) for variable in moment.args]
    first, last = letters[0], letters[-1]
    if isinstance(moment, Expectation):
        return named(moment, (first.rows, first.columns), _AFTER_THE_NAMES, first.properties)
    if first == last:
        own = (Variance if first.rows == 1 else Covariance)(moment.args[0])
        return named(own, (first.rows, first.rows), _AFTER_THE_NAMES, frozenset({SEMIDEFINITE}))
    if first > last:
        return moment_letter(Covariance(*moment.args[::-1]), setting).T
    return named(moment, (first.rows, last.rows), _AFTER_THE_NAMES)


def is_index(index: Basic) -> bool:
    return index.is_Symbol or (index.is_Integer and index > 0)


def squared_length(vector: Form) -> Form:
    return vector * vector.T if vector.shape[ROWS] == 1 else vector.T * vector


class Reader(NamedTuple):
    """`variables` are those of an argmin or a gradient: they stand for themselves, whatever they name."""

    setting: Setting
    variables: frozenset[Basic] = frozenset()

    def form_of(self, formula: Basic) -> Form:
        expr, shape = shaped(formula, self.setting).sized(SIZE)
        return zero(shape) + self.read(expr)

    def variable(self, part: Basic) -> Named:
        symbol = plain(part)
        shape = (part.args[1], S.One) if isinstance(part, Unknown) else shape_of(part, self.setting)
        return named(symbol, shape, _AFTER_THE_NAMES + 1)

    @lru_cache(maxsize=10_000)  # noqa: B019 (a reader is a small value)
    def read(self, part: Basic) -> Form:
        """Of a shaped formula."""
        if isinstance(part, Unknown) or (part in self.variables and not part.is_commutative):
            return of_word(self.variable(part))
        if part in self.variables or (is_plain_number(part, self.setting) and not part.has(ind)):
            return constant(part)
        match part:
            case Symbol() | Element():
                return self._name(part)
            case Add():
                return reduce(add, map(self.read, part.args))
            case Mul() | Product():
                return reduce(mul, map(self.read, part.args))
            case Pow():
                return self._power(part)
            case Scalar():
                return self.read(part.args[0])
            case Transposed():
                return self.read(part.args[0]).T
            case Trace():
                return self.read(part.args[0]).trace()
            case Determinant() | Rank():
                return constant(Held(self.read(part.args[0]), type(part)))
            case Identity():
                return identity(part.args[0])
            case Zeros():
                return zero(part.args)
            case Ones():
                return of_word(ones(part.args[0]))
            case Unit():
                return of_word(self._vertex(shape_of(part, self.setting)[ROWS], part.args[0]))
            case Entry():
                return self._entry(self.read(part.args[0]), part.args[1:])
            case Blocks():
                return _laid_out([[self.read(block) for block in row] for row in part.args])
            case Total():
                return self._total(part)
            case Expectation() | Variance() | Covariance() if all(map(self._is_draw, part.args)):
                return of_word(moment_letter(part, self.setting))
            case ind() if self._compares_indices(test := part.args[0]):
                size = self.setting.upper(next(side for side in test.args if side.is_Symbol))
                same = of_word(self._vertex(size, test.lhs).T, self._vertex(size, test.rhs))
                return same if isinstance(test, Eq) else constant(S.One) - same
        if not part.is_commutative or isinstance(part, Operator):
            raise outside(part, "it is not worked out")
        return constant(self._inside(part))

    def _is_draw(self, part: Basic) -> bool:
        return part.is_Symbol and self.setting.draw(part) is not None

    def _compares_indices(self, test: Basic) -> bool:
        is_simple = isinstance(test, Eq | Ne) and all(map(is_index, test.args))
        return is_simple and is_plain_number(test, self.setting)

    def _name(self, name: Symbol | Element) -> Form:
        if (meaning := self.setting.meaning(name)) is not None:
            return self.form_of(meaning)
        if isinstance(name, Element):
            raise outside(name, "give the sample a shape, to make it a vector")
        return of_word(letter_of(name, self.setting))

    def _vertex(self, size: Expr, index: Basic) -> Vertex:
        if not is_index(index) or not is_plain_number(index, self.setting):
            raise outside(index, f"an index is a name or a whole number from 1 to {as_text(size)}")
        return vertex(size, index)

    def _entry(self, array: Form, indices: tuple[Basic, ...]) -> Form:
        rows, columns = array.shape
        if rows != 1:
            array = of_word(self._vertex(rows, indices[0]).T) * array
        return array if columns == 1 else array * of_word(self._vertex(columns, indices[-1]))

    def _power(self, whole: Pow) -> Form:
        base, exponent = whole.args
        meaning = None if base in self.variables else self.setting.meaning(base)
        if meaning is not None and base.is_commutative:  # so that the square of a root is a polynomial
            return self.read(shaped(meaning, self.setting).expr ** exponent)
        if exponent.is_Integer and exponent > 0:
            if exponent.is_even and isinstance(base, Norm):
                return squared_length(self.read(base.args[0])) ** (int(exponent) // 2)
            return self.read(base) ** int(exponent)
        if base.is_commutative and exponent.is_Integer and (found := as_diagonal(self.read(base))):
            matrix, index = found
            return of_word(index.T) * inverse(matrix) ** int(-exponent) * of_word(index)
        if base.is_commutative:
            return constant(self._inside(whole))
        try:
            return inverse(self.read(base)) ** int(-exponent)
        except Singular:
            raise Singular(f"{as_text(plain(base))} is singular and has no inverse") from None

    def _total(self, total: Total) -> Form:
        summand, index = self.read(total.term), vertex(total.upper, total.index)
        for letter in summand.letters:
            if isinstance(letter, Vertex) and letter.label == total.index and letter != index:
                ends = f"1..{as_text(total.upper)}, but what it indexes has {as_text(letter.rows)} entries"
                raise ShapeError(f"in {as_text(plain(total))}, {as_text(total.index)} runs over {ends}")
        weighted = with_weights(summand, index)
        if weighted is None:
            raise outside(total, "a sum takes polynomials in entries, times a function of one of them")
        return weighted.total(index)

    def _inside(self, part: Basic) -> Basic:
        """A function that is no polynomial stays in the coefficient, and holds the numbers in it."""
        if part in self.variables or is_plain_number(part, self.setting):
            return part
        if isinstance(part, Norm):
            return sqrt(held(squared_length(self.read(part.args[0]))))
        if isinstance(part, (*ARRAY_SCALARS, Symbol, Element, Operator)):
            return held(self.read(part))
        if not isinstance(part, Tuple) and any(arg.is_commutative is False for arg in part.args):
            raise outside(part, "it is no function of numbers")
        value = part.func(*map(self._inside, part.args))
        if value in (S.ComplexInfinity, S.NaN):
            raise Unsupported(f"{as_text(plain(part))} has no value: it divides by 0")
        return value


def _laid_out(grid: list[list[Form]]) -> Form:
    heights = tuple(row[0].shape[ROWS] for row in grid)
    widths = tuple(block.shape[COLUMNS] for block in grid[0])

    def placed(block: Form, i: int, j: int) -> Form:
        block = block if len(heights) == 1 else of_word(embedding(heights, i)) * block
        return block if len(widths) == 1 else block * of_word(embedding(widths, j).T)

    return reduce(add, (placed(block, i, j) for i, row in enumerate(grid) for j, block in enumerate(row)))

"""Values for the names of a setting: numbers, and also sequences, vectors and matrices."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from sympy import And, Basic, Eq, Expr, ImmutableMatrix, Pow, S, Symbol, Tuple

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.signs.points import condition_at
from derive.core.arrays import Scalar
from derive.core.errors import EvaluationError
from derive.core.nodes import Element, Norm, Operator, OrderStatistic, OverIndex
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Name, Role
from derive.core.steps import Sentence, Step, enumerated
from derive.evaluation.cancellation import substituted
from derive.setting.scopes import with_decimals

if TYPE_CHECKING:
    import numpy as np

    from derive.setting.exact_arrays import Exactly

_MOST_SHOWN = 8


@dataclass(frozen=True)
class Point:
    """`numbers` include the sizes that follow from the arrays.

    The arrays are put into the conditions of `scope`. `typed` has the numbers as they were given.
    """

    scope: Scope
    numbers: dict[Symbol, Expr]
    arrays: dict[Name, np.ndarray] = field(default_factory=dict)
    typed: tuple[Any, ...] = field(default=(), compare=False)

    def for_printing(self, scope: Scope) -> Scope:
        return with_decimals(scope, *self.typed)

    def missing(self, formula: Basic) -> set[Name]:
        """The sequences and arrays that the formula needs, and that have no values."""
        return self.arrays_in(formula) - self.arrays.keys()

    def written_out(self, formula: Basic) -> Basic:
        """The formula on the arrays: a scalar in the other symbols, or a matrix.

        Numbers are put in only inside sums and matrices, so that the rest is still evaluated with care.
        """
        setting = self.scope.setting
        if not formula.is_commutative and shape_of(formula, setting) != (1, 1):
            return ImmutableMatrix(self.exactly.function(formula)({})[..., 0].tolist())
        if not self._is_written_out(formula):
            return formula
        from derive.setting.on_arrays import needs_arrays, outermost

        inverted = (x.base for x in formula.atoms(Pow) if not x.is_commutative and x.exp.is_negative)
        if any(x.is_commutative and self.is_open(x) for base in inverted for x in base.free_symbols):
            from derive.setting.on_spectrum import on_spectrum

            if (found := on_spectrum(formula, Scope(setting=setting), self.written_out)) is not None:
                return found
        whole = formula if formula.is_commutative else Scalar(formula)
        parts = outermost(whole, lambda x: needs_arrays(x) or (x.is_Symbol and self._is_settled(x)))
        return whole.xreplace({part: self.exactly.function(part)({}).item() for part in parts})

    def put_in(self, formula: Basic) -> Basic:
        """With every value that is given. Where one array is missing, all stay as names."""
        found = formula if self.missing(formula) or not self.arrays else self.written_out(formula)
        if any(self.numbers[name].is_infinite for name in found.free_symbols & self.numbers.keys()):
            raise EvaluationError("a limit at infinity needs a value for every parameter, and `evaluate`")
        if (found := substituted(found, self.numbers)).has(S.NaN, S.ComplexInfinity):
            raise EvaluationError("the formula is undefined at these values")
        return found

    def step(self, left: Basic, right: Basic) -> Step:
        values = [Eq(name, value, evaluate=False) for name, value in self.numbers.items()]
        reason = Sentence("At {},", enumerated(values)) if values else Sentence("On the given arrays,")
        return Step(reason, left, right, when=And(*values))

    def is_open(self, name: Symbol) -> bool:
        return name not in self.numbers and not self._is_settled(name)

    def settles(self, formula: Basic) -> bool:
        """Whether the formula has a value here. A threshold that alpha sets may still need a value for nu."""
        if self.missing(formula) or formula.has(Operator):
            return False
        names = [x for x in formula.free_symbols if x.is_commutative]
        return not any(self.is_open(x) or self.numbers.get(x, S.Zero).free_symbols for x in names)

    def in_its_case(self, formula: Basic) -> Basic:
        """Of a result by cases, the one that holds here."""
        if not formula.is_Piecewise:
            return formula
        for value, condition in formula.args:
            holds = condition_at(condition, self.numbers)
            if holds is not S.false:
                return value if holds is S.true else formula
        return formula

    def require_use(self, formulas: Iterable[Basic], subject: str) -> None:
        """A value for a name that neither the formulas nor the laws have is a slip of the pen."""
        setting, names = self.scope.setting, Tuple(*formulas).free_symbols
        known = {*names, *setting.counts, *setting.law_parameters}
        known |= {head for head, body in setting.definitions if not setting.is_random(body)}
        known.update(*(body.free_symbols for _, body in setting.definitions))
        if strangers := self.numbers.keys() - known:
            stranger = min(map(str, strangers))
            offered = ", ".join(sorted(x.name for x in names if not setting.is_random(x))) or "none"
            raise EvaluationError(f"{stranger} is not a parameter of {subject}, which has: {offered}")

    def shown(self, write: Callable[[Expr], str] = as_text) -> dict[str, str]:
        """Each value in a few characters."""
        shown = {name.name: write(value) for name, value in self.numbers.items()}
        for name, array in self.arrays.items():
            if array.size > len(array):
                shown[name.name] = f"({' by '.join(map(str, array.shape))} values)"
            elif array.size > _MOST_SHOWN:
                shown[name.name] = f"({array.size:,} values)"
            else:
                shown[name.name] = f"[{', '.join(map(write, self.exactly.converted(array).flat))}]"
        return shown

    def by_length(self, formula: Basic) -> Basic:
        """A vector that has no value as its named length, for a formula that is a multiple of it."""
        lengths = {
            body.args[0]: head
            for head, body in self.scope.setting.definitions
            if isinstance(body, Norm) and body.args[0].is_Symbol and self.missing(body.args[0])
        }
        return formula.xreplace(lengths)

    def under(self, scope: Scope, bits: int | None = None) -> Point:
        """The same values, and what has been worked out on them. With `bits`, each inverse is rounded."""
        from derive.setting.rounded_arrays import Rounded

        point = replace(self, scope=scope)
        vars(point)["exactly"] = self.exactly if bits is None else Rounded(self.exactly, bits)
        return point

    @cached_property
    def exactly(self) -> Exactly:
        from derive.setting.exact_arrays import Exactly  # it loads NumPy

        return Exactly(self.scope.setting, self.numbers, self.arrays)

    def _is_written_out(self, formula: Basic) -> bool:
        has_arrays = formula.has(Element, OverIndex, OrderStatistic)
        return has_arrays or any(not x.is_commutative or self._is_settled(x) for x in formula.free_symbols)

    def _is_settled(self, name: Symbol) -> bool:
        """Whether it is a defined name whose value follows from those given."""
        meaning = None if name in self.numbers else self.scope.setting.meaning(name)
        if meaning is None or self.missing(meaning):
            return False
        others = (x for x in meaning.free_symbols if x not in self.numbers)
        return bool(self.arrays_in(meaning)) or all(map(self._is_settled, others))

    def arrays_in(self, formula: Basic) -> set[Name]:
        setting = self.scope.setting
        found: set[Name] = set()
        for variable in formula.atoms(Symbol, Element, OrderStatistic) - self.numbers.keys():
            name = setting.about(variable)
            if name and name.role is Role.DEFINED:
                bodies = (body for head, body in setting.definitions if setting.about(head) == name)
                found.update(*map(self.arrays_in, bodies))
            elif name and (name.indices or name.shape):
                found.add(name)
        return found

"""The one lowering: a formula, rewritten so that floats keep its digits."""

from collections.abc import Sequence

from sympy import (
    Abs,
    Add,
    Basic,
    Expr,
    Integral,
    Max,
    Min,
    Mul,
    Piecewise,
    S,
    Sum,
    Symbol,
    Tuple,
    floor,
    log,
    oo,
    ordered,
    polygamma,
)
from sympy.core.relational import Relational

from derive.codegen import distributions
from derive.codegen.elementary import logarithm
from derive.codegen.integrals import lower_integral, lower_series
from derive.codegen.locations import location_in, locations
from derive.codegen.nodes import Call, call, case, damped
from derive.codegen.overflow import by_logarithms
from derive.codegen.polynomials import is_indeterminate, with_limit
from derive.codegen.tails import SPLIT, Tails, is_arithmetic
from derive.codegen.terms import Shape, terms
from derive.core.functions import ind
from derive.core.noncentral import Distribution
from derive.core.scope import Scope

Cases = Sequence[tuple[Expr, Basic]]


class Lowering:
    def __init__(self, scope: Scope, arguments: Sequence[Symbol], exact: bool) -> None:
        """A part without symbols is left to be found to full accuracy as a constant, unless `exact`."""
        self.scope, self.arguments, self.exact = scope, arguments, exact
        self.locations = locations(scope.setting)
        self.known: dict[Basic, Basic] = {}

    def __call__(self, expr: Basic) -> Basic:
        if expr not in self.known:
            self.known[expr] = (
                self._lowered(expr) if expr.args and (self.exact or expr.free_symbols) else expr
            )
        return self.known[expr]

    def _lowered(self, expr: Basic) -> Basic:
        if cases := expr.args if isinstance(expr, Piecewise) else _shared_cases(expr):
            return self._cases(cases)
        if isinstance(expr, Relational) and not _is_steady(*expr.args):
            return call(type(expr).__name__, self(expr.lhs - expr.rhs), 0)
        if isinstance(expr, Integral):
            return lower_integral(expr, self.scope, self)
        if isinstance(expr, Sum):
            return lower_series(expr, self.scope, self)
        if isinstance(expr, polygamma) and expr.args[0] in (0, 1):
            return call("trigamma" if expr.args[0] else "digamma", self(expr.args[1]))
        gate = Mul(*filter(_is_gate, expr.args)) if expr.is_Mul else S.One
        if gate not in (S.One, expr):
            return damped(self(gate), self(expr / gate))
        if expr.is_Mul and (product := by_logarithms(expr, self)) is not None:
            return product
        if isinstance(expr, log) and not self.exact:
            return logarithm(expr.args[0], self)
        return self._split(expr)

    def _split(self, expr: Basic) -> Basic:
        variable = location_in(expr, expr.atoms(*SPLIT), self.locations, self.arguments)
        if variable and (expr.is_Add or expr.is_Mul or isinstance(expr, SPLIT)):
            found = terms(expr, variable)
            if set(found) != {Shape()}:
                return Tails(self, self.scope, self.exact).value(found, variable)
        if isinstance(expr, Distribution):
            return self(distributions.as_kernel(expr))
        return self._arithmetic(expr, variable)

    def _cases(self, cases: Cases) -> Expr:
        value = S.NaN
        for formula, condition in reversed(cases):
            value = case(self(condition), self(formula), value)
        return value

    def _arithmetic(self, expr: Basic, variable: Symbol | None) -> Basic:
        args = [self(arg) for arg in expr.args]
        if not is_arithmetic(expr):
            return expr.func(*args) if isinstance(expr, Call) else call(type(expr).__name__, *args)
        plain = expr.func(*args, evaluate=False)
        if variable not in self.locations:
            return plain
        if is_indeterminate(expr, variable):
            return with_limit(expr, plain, variable, self)
        growing = [arg for arg in args if arg.has_free(variable)]
        steady = [arg for arg in args if not arg.has_free(variable)]
        if expr.is_Mul and any(
            arg.free_symbols and not (arg.is_Pow and arg.exp.is_negative) for arg in steady
        ):
            return damped(Mul(*steady), Mul(*growing)) if expr.is_polynomial(variable) else plain
        return plain


def _shared_cases(expr: Basic) -> Cases:
    """A sum such as an MSE less a squared bias, case by case, so that its terms can cancel exactly."""
    factors = (factor for term in expr.args for factor in Mul.make_args(term)) if expr.is_Add else ()
    parts = list(ordered({part for part in factors if isinstance(part, Piecewise) and part.has(*SPLIT)}))
    splits = {part: [condition for _, condition in part.args] for part in parts}
    if not parts or len(set(map(tuple, splits.values()))) > 2:  # the cases would multiply
        return ()
    alike = [part for part in parts if splits[part] == splits[parts[0]]]
    return [
        (expr.xreplace({part: part.args[index].expr for part in alike}), condition)
        for index, condition in enumerate(splits[parts[0]])
    ]


def _is_gate(factor: Expr) -> bool:
    """Such as 1 - ind(x < 0). Where it is 0 the other factors need have no value."""
    return factor.has(ind) and all(
        term.is_number or isinstance(term.as_coeff_Mul()[1], ind) for term in Add.make_args(factor)
    )


def _is_steady(left: Basic, right: Basic) -> bool:
    """Whether rounding can only misjudge sides that a change in an argument's last digit would swap.

    That is not so of exp(x) > 1, whose sides must be subtracted with care.
    """
    if not (isinstance(left, Expr) and isinstance(right, Expr)) or Tuple(left, right).has(oo, -oo, floor):
        return True
    return not left.free_symbols & right.free_symbols and any(map(_follows_arguments, (left, right)))


def _follows_arguments(expr: Expr) -> bool:
    if expr.is_Mul or isinstance(expr, Abs | Max | Min) or (expr.is_Pow and expr.exp.is_Number):
        return bool(expr.free_symbols) and all(x.is_number or _follows_arguments(x) for x in expr.args)
    return expr.is_Symbol or (expr.is_Add and all(map(_follows_arguments, expr.args)))

"""The normal cdf and density, and the indicator of a condition."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from sympy import (
    AccumBounds,
    Basic,
    Dummy,
    Expr,
    Function,
    Limit,
    Piecewise,
    PoleError,
    S,
    Symbol,
    erfc,
    exp,
    pi,
    sqrt,
    tanh,
)
from sympy.core.relational import Relational

from derive.core.printed import Printed

NOT_FINITE = (S.NaN, S.ComplexInfinity, S.Infinity, S.NegativeInfinity)
_ERFC_REACH = 1e150  # mpmath overflows beyond it


def _unless_hopeless(handler: Callable[[Expr], bool | None], function: Expr) -> bool | None:
    """To learn whether tanh(g) is real or finite, SymPy multiplies out the imaginary part of g.

    With functions of plain symbols in g that takes minutes, at each sum that holds it, and says nothing.
    """
    argument = function.args[0]
    if argument.free_symbols and argument.has(Function) and not argument.is_extended_real:
        return None
    return handler(function)


for _fact in ("real", "finite"):
    tanh._prop_handler[_fact] = partial(_unless_hopeless, tanh._prop_handler[_fact])


class _Spelled(Printed, Function):
    """A function that SymPy's code printers see in SymPy's own terms. To mpmath, phi is the golden ratio."""

    nargs = 1

    def spelled(self) -> Expr:
        raise NotImplementedError

    def _pythoncode(self, printer: Any) -> str:
        return f"({printer._print(self.spelled())})"

    _mpmathcode = _numpycode = _lambdacode = _ccode = _cxxcode = _pythoncode


class _Normal(_Spelled):
    """Limits and series are those of the spelled-out function."""

    def _eval_is_positive(self) -> bool | None:
        return self.args[0].is_real or None

    def _eval_rewrite_as_tractable(self, x: Expr, **hints: Any) -> Expr:
        return self.func(x, evaluate=False).spelled().rewrite("tractable", **hints)

    def _eval_as_leading_term(self, x: Symbol, logx: Expr | None, cdir: int) -> Expr:
        end = self.args[0].limit(x, 0, "-" if cdir == -1 else "+")
        value = self.func(end)
        if value.is_zero or value.has(AccumBounds, Limit, *NOT_FINITE):
            raise PoleError(f"{self} falls faster than any power")  # `limit` then turns to the tractable form
        return value


class Phi(_Normal):
    """The standard normal cdf."""

    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        return {S.Zero: S.Half, S.Infinity: S.One, S.NegativeInfinity: S.Zero}.get(x)

    def spelled(self) -> Expr:
        return erfc(-self.args[0] / sqrt(2), evaluate=False) / 2  # evaluated, it is 2 - erfc, which cancels

    def fdiff(self, argindex: int = 1) -> Expr:
        return phi(self.args[0])

    def _eval_rewrite_as_erfc(self, x: Expr, **hints: object) -> Expr:
        return erfc(-x / sqrt(2)) / 2

    _eval_rewrite_as_erf = _eval_rewrite_as_erfc

    def _eval_evalf(self, prec: int) -> Expr | None:
        if not self.args[0].is_number or abs(self.args[0].evalf(2)) > _ERFC_REACH:
            return None
        return self.rewrite(erfc)._eval_evalf(prec)

    def _numpycode(self, printer: Any) -> str:
        return f"{printer._module_format('scipy.special.ndtr')}({printer._print(self.args[0])})"


class phi(_Normal):
    """The standard normal density."""

    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        if x is S.Zero:
            return 1 / sqrt(2 * pi)
        return S.Zero if x in (S.Infinity, S.NegativeInfinity) else None

    def spelled(self) -> Expr:
        return self._eval_rewrite_as_exp(self.args[0])

    def fdiff(self, argindex: int = 1) -> Expr:
        return -self.args[0] * self

    def _eval_rewrite_as_exp(self, x: Expr, **hints: object) -> Expr:
        return exp(-(x**2) / 2) / sqrt(2 * pi)

    def _eval_evalf(self, prec: int) -> Expr | None:
        return self.rewrite(exp)._eval_evalf(prec) if self.args[0].is_number else None


class ind(_Spelled):
    """1 where the condition holds and 0 elsewhere. As with Piecewise, a derivative passes over the jump."""

    is_commutative = True
    is_nonnegative = True

    @classmethod
    def eval(cls, condition: Basic) -> Expr | None:
        return {S.true: S.One, S.false: S.Zero}.get(condition)

    @classmethod
    def _should_evalf(cls, arg: Basic) -> int:
        return -1

    def spelled(self) -> Expr:
        return Piecewise((1, self.args[0]), (0, True))

    def _eval_rewrite_as_Piecewise(self, condition: Basic, **hints: object) -> Expr:
        return Piecewise((1, condition), (0, True))

    def _eval_is_meromorphic(self, x: Symbol, a: Expr) -> None:
        return None

    def _eval_derivative(self, x: Symbol) -> Expr:
        return S.Zero

    def _eval_as_leading_term(self, x: Symbol, logx: Expr | None, cdir: int) -> Expr:
        step = Dummy(positive=True)
        return self._eventually(x, -step if cdir == -1 else step, step)

    def _eval_nseries(self, x: Symbol, n: int, logx: Expr | None, cdir: int = 0) -> Expr:
        return self._eval_as_leading_term(x, logx, cdir)

    def _eval_rewrite_as_tractable(
        self, condition: Basic, limitvar: Symbol | None = None, **hints: Any
    ) -> Expr:
        step = Dummy(positive=True)
        return self if limitvar is None else self._eventually(limitvar, 1 / step, step)

    def _eventually(self, x: Symbol, path: Expr, step: Symbol) -> Expr:
        """The value on the path of x, once the step is small enough."""

        def settled(relation: Relational) -> Basic:
            gap = (relation.lhs - relation.rhs).subs(x, path)
            return relation.func(gap.as_leading_term(step).as_independent(step, as_Add=False)[0], 0)

        return ind(self.args[0].replace(lambda part: part.is_Relational and part.has(x), settled))

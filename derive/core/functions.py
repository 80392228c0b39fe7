"""The normal cdf and density, and the indicator of a condition."""

from __future__ import annotations

from sympy import Basic, Expr, Function, S, erfc, exp, pi, sqrt

from derive.core.printed import Printed

NOT_FINITE = (S.NaN, S.ComplexInfinity, S.Infinity, S.NegativeInfinity)
_ERFC_REACH = 1e150  # mpmath overflows beyond it


class Phi(Printed, Function):
    """The standard normal cdf."""

    nargs = 1

    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        return {S.Zero: S.Half, S.Infinity: S.One, S.NegativeInfinity: S.Zero}.get(x)

    def fdiff(self, argindex: int = 1) -> Expr:
        return phi(self.args[0])

    def _eval_rewrite_as_erfc(self, x: Expr, **hints: object) -> Expr:
        return erfc(-x / sqrt(2)) / 2

    def _eval_evalf(self, prec: int) -> Expr | None:
        if not self.args[0].is_number or abs(self.args[0].evalf(2)) > _ERFC_REACH:
            return None
        return self.rewrite(erfc)._eval_evalf(prec)

    def _eval_is_positive(self) -> bool | None:
        return self.args[0].is_real or None


class phi(Printed, Function):
    """The standard normal density."""

    nargs = 1

    @classmethod
    def eval(cls, x: Expr) -> Expr | None:
        if x is S.Zero:
            return 1 / sqrt(2 * pi)
        return S.Zero if x in (S.Infinity, S.NegativeInfinity) else None

    def fdiff(self, argindex: int = 1) -> Expr:
        return -self.args[0] * self

    def _eval_rewrite_as_exp(self, x: Expr, **hints: object) -> Expr:
        return exp(-(x**2) / 2) / sqrt(2 * pi)

    def _eval_evalf(self, prec: int) -> Expr | None:
        return self.rewrite(exp)._eval_evalf(prec) if self.args[0].is_number else None

    def _eval_is_positive(self) -> bool | None:
        return self.args[0].is_real or None


class ind(Printed, Function):
    """1 where the condition holds and 0 elsewhere."""

    nargs = 1
    is_commutative = True
    is_nonnegative = True

    @classmethod
    def eval(cls, condition: Basic) -> Expr | None:
        return {S.true: S.One, S.false: S.Zero}.get(condition)

    @classmethod
    def _should_evalf(cls, arg: Basic) -> int:
        return -1

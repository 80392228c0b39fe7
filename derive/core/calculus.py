"""The inert parts of a formula that calculus and likelihood bring."""

from __future__ import annotations

from sympy import Basic, Expr, Product, S, Sum, Symbol

from derive.core.integral import Evaluated
from derive.core.nodes import Operator, ScalarNode
from derive.core.printed import Printed


class Differentiated(Operator):
    """Differentiated(f, x), or Differentiated(f, x, order). x may be a power of a name, as sigma^2 is."""

    @property
    def order(self) -> int:
        return int(self.args[2]) if len(self.args) > 2 else 1


class LimitOf(Operator, ScalarNode):
    """LimitOf(f, x, a), from each side that the assumptions allow. A last 1 or -1 is from above or below."""

    @property
    def side(self) -> Expr:
        return self.args[3] if len(self.args) > 3 else S.Zero

    @property
    def free_symbols(self) -> set[Symbol]:
        return (self.args[0].free_symbols - {self.args[1]}) | self.args[2].free_symbols


class Density(Operator, ScalarNode):
    """Density(T, x): that of the statistic T at x, or its mass if it is discrete."""


class MLE(Operator):
    """MLE(theta), jointly with the other parameters. theta may be any function of them."""


class MoM(Operator, ScalarNode):
    """MoM(theta): its estimate by the method of moments, likewise."""


class Information(Operator):
    """Information(theta): its own entry of the Fisher information of all the declared data.

    For a vector, or for several parameters, it is their block.
    """

    def _eval_is_commutative(self) -> bool:
        return len(self.args) == 1 and self.args[0].is_commutative


class CRLB(Operator, ScalarNode):
    """CRLB(g): the least variance of an unbiased estimator of g, a function of the parameters."""


class Series(Printed, Evaluated, Sum):
    """Series(f, (k, a, b)). Like a `Quadrature`, it has a value as it stands. It is 0 if b < a."""

    def doit(self, **hints: Basic) -> Expr:
        return self


class RangeProduct(Printed, Evaluated, Product):
    """RangeProduct(f, (k, a, b)). It is 1 if b < a."""

    def doit(self, **hints: Basic) -> Expr:
        return self

"""A formula as it is printed, on a language's own special functions, and where that loses digits."""

from sympy import Add, Basic, Expr, Integral, Pow, Sum, erf, gamma, ordered, tanh

from derive.codegen.lowering import Lowering
from derive.codegen.module import Routine
from derive.codegen.nodes import call
from derive.codegen.overflow import in_gammas
from derive.core.functions import Phi, phi
from derive.core.noncentral import Distribution, Tail
from derive.render.text import text


class PlainLowering(Lowering):
    """`natives` names the functions that the language has. Any other still goes to our kernels."""

    def __init__(self, entry: Routine, natives: frozenset[str]) -> None:
        super().__init__(entry.checked_scope, entry.arguments, exact=False)
        self.natives, self.locations = natives, []

    def _lowered(self, expr: Basic) -> Basic:
        name = type(expr).__name__
        if name in self.natives:
            return call(f"plain_{name}", *map(self, expr.args))
        if expr.is_Add or expr.is_Mul or expr.is_Pow:
            return expr.func(*map(self, expr.args), evaluate=False)
        return super()._lowered(expr)


def as_printed(entry: Routine, natives: frozenset[str]) -> Basic:
    return PlainLowering(entry, natives)(in_gammas(entry.formula))


def weaknesses(formula: Expr) -> list[str]:
    """A sentence on where the plain formula goes wrong in floats, unless it has nothing to lose."""
    places = []
    if any(_has_both_signs(total) for total in formula.atoms(Add)):
        places.append("where it is far smaller than its terms")
        if formula.has(Phi, Tail, erf, tanh):
            places.append("where a cdf is near 1")
        powers = ordered(formula.atoms(Pow))
        divisors = {text(x.base): None for x in powers if x.exp.is_negative and _may_vanish(x.base)}
        places += [f"as {divisor} nears 0" for divisor in divisors]
    if formula.has(gamma):
        places.append("where a Gamma function overflows")
    if formula.has(Distribution, Integral, Sum):
        places.append("as far as its distributions, integrals or sums do")
    if not places:
        return []
    limit = " It may be NaN at infinity." if formula.has(Phi, phi, Distribution) else ""
    return [f"As printed, it loses digits {'; '.join(places)}.{limit}"]


def _has_both_signs(total: Expr) -> bool:
    return any(term.could_extract_minus_sign() or not term.is_polynomial() for term in total.args)


def _may_vanish(base: Expr) -> bool:
    return bool(base.free_symbols) and (base.is_Symbol or (base.is_polynomial() and _has_both_signs(base)))

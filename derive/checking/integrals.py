"""Integrals that a claim writes out, done as expectations over a standard normal variable."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from sympy import Basic, Expr, Integral, Lt, S, exp, powsimp

from derive.algebra.scalars.normal_form import normal_form
from derive.core.errors import DeriveError
from derive.core.functions import ind, phi
from derive.core.nodes import Expectation, Node
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import Delta, Z, s
from derive.expectation.working import work_out


def closed_integrals(formula: Basic, scope: Scope) -> Iterator[Step]:
    """A step for each integral that comes out closed."""
    normal = replace(scope, model="normal")
    for integral in sorted(formula.atoms(Integral), key=str):
        if len(integral.limits) == 1 and not integral.has(Node) and not integral.free_symbols & {Z, s}:
            with suppress(DeriveError):
                steps = work_out(Expectation(_over_the_density(integral)), normal)
                if not answer(steps).has(Integral):
                    reason = Sentence("Write the integral as a mean over the standard normal {}.", Z - Delta)
                    yield Step(reason, integral, normal_form(answer(steps), normal), substeps=tuple(steps))


def _over_the_density(integral: Integral) -> Expr:
    ((variable, *ends),) = integral.limits
    u = Z - Delta
    low, high = (S(int(end is S.NegativeInfinity)) if end.is_infinite else ind(Lt(end, u)) for end in ends)
    ratio = (integral.function / phi(variable)).replace(phi, lambda x: phi(x).rewrite(exp))
    return (low - high) * powsimp(ratio).xreplace({variable: u})

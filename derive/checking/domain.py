"""Where a claim has a value.

That a denominator is not 0 goes without saying, and becomes a side condition. That a root or a logarithm is
real does not: log(x^2) = 2*log(x) is no identity, so a proof needs that to follow from the assumptions.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sympy import Basic, Ge, Gt, Ne
from sympy.core.relational import Relational

from derive.algebra.signs.rules import SIGNS_OF_RELATION
from derive.checking.proofs import signs_of
from derive.core.errors import NeedsAssumption, NotationError, Unsupported
from derive.core.nodes import Node
from derive.core.noncentral import FUNCTIONS
from derive.core.scope import Scope
from derive.expectation.working import worked_out
from derive.grammar.reading import Part
from derive.render.ordering import Role, role
from derive.render.text import text

_GUARDING = {"Piecewise", "integral", "argmin"}
_AVERAGING = {"E", "Var", "Cov", "P", "Bias", "MSE", "REff", "sum"}


class Domain(NamedTuple):
    """The conditions that the assumptions leave open: those `granted`, and those `wanting`."""

    granted: tuple[Relational, ...]
    wanting: tuple[Relational, ...]

    @property
    def conditions(self) -> tuple[Relational, ...]:
        return self.granted + self.wanting

    def narrowing(self, scope: Scope) -> Scope:
        """The scope with the conditions on parameters. Those on the data would change the model."""
        return scope.assuming(*filter(is_on_parameters, self.conditions))


def domain_of(parts: Iterable[Part], scope: Scope) -> Domain:
    needed = dict.fromkeys(
        condition
        for part in parts
        if not part.within & _GUARDING
        for condition in _needs(part)
        if not part.within & _AVERAGING or is_on_parameters(condition)
    )
    unsettled = [condition for condition in needed if not _follows(condition, scope)]
    granted = tuple(condition for condition in unsettled if isinstance(condition, Ne))
    return Domain(granted, tuple(condition for condition in unsettled if condition not in granted))


def _needs(part: Part) -> Iterator[Relational]:
    first = part.arguments[0]
    if part.function == "power" and first.is_commutative:
        exponent = part.arguments[1]
        if not exponent.is_Integer:
            yield (Ge if exponent.is_positive else Gt)(first, 0, evaluate=False)
        elif exponent < 0:
            yield Ne(first, 0, evaluate=False)
    elif part.function == "inv" and first.is_commutative:
        yield Ne(first, 0, evaluate=False)
    elif part.function in ("sqrt", "log") and first.is_commutative:
        yield (Ge if part.function == "sqrt" else Gt)(first, 0, evaluate=False)
    elif part.function in FUNCTIONS:
        for name, argument in zip(FUNCTIONS[part.function].parameters, part.arguments, strict=True):
            if name.startswith("df") or name in ("alpha", "p", "power"):
                yield Gt(argument, 0, evaluate=False)
            if name in ("alpha", "p", "power"):
                yield Gt(1 - argument, 0, evaluate=False)
            if name == "nc" and not part.function.startswith("nct"):
                yield Ge(argument, 0, evaluate=False)
        if part.function == "ncx2_inverse_moment":
            yield Gt(part.arguments[1] - 2 * first, 0, evaluate=False)


def _follows(condition: Relational, scope: Scope) -> bool:
    try:
        possible = signs_of(worked_out(condition.lhs, scope), scope)
    except (NeedsAssumption, Unsupported):
        return False
    allowed = SIGNS_OF_RELATION[condition.rel_op]
    if not possible & allowed:
        raise NotationError(f"the claim has no value, since it needs {text(condition)}")
    return possible <= allowed


def is_on_parameters(condition: Basic) -> bool:
    return not condition.has(Node) and all(role(symbol) < Role.DATA for symbol in condition.free_symbols)

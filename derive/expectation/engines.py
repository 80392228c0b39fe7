"""What an engine is, and which of them take a formula.

An engine is a module `<name>/engine.py` with the functions of `Engine`. A formula reaches it in the author's
names, and it answers in them. If it raises Unsupported, the next engine that takes the formula is asked,
as it is when a polynomial is past a limit. Any other error is final.
"""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import Protocol, TypeVar, cast

from sympy import Basic, Expr

from derive.algebra.signs.rules import Sign, sign_of
from derive.core.errors import DeriveError, LimitExceeded, NeedsAssumption, Unsupported
from derive.core.nodes import Operator
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Step

# In the order in which they are asked. Each is loaded only if those before it give no answer.
ENGINES = ("calculus", "standard", "moments", "matrices", "reduction", "priors", "laws")
POLYNOMIAL = ("moments", "matrices")

Answer = TypeVar("Answer")


class Engine(Protocol):
    def takes(self, formula: Basic, scope: Scope) -> bool:
        """A quick look at the laws and shapes in an operator, or in a formula without operators."""

    def work_out(self, operator: Operator, scope: Scope) -> list[Step]:
        """Steps that end at the value of an operator that holds no other.

        It is an Expectation, Variance, Covariance or Probability, with or without a condition, or an ArgMin.
        """

    def simplify(self, formula: Basic, scope: Scope) -> list[Step]:
        """Steps that end at the normal form of a formula without operators: 0 if it is shown to vanish."""

    def signs(self, formula: Expr, scope: Scope) -> Sign:
        """The signs that a formula without operators can take, by what only this engine knows."""


def engines_for(formula: Basic, scope: Scope, names: Sequence[str] = ENGINES) -> Iterator[Engine]:
    for name in names:
        engine = cast(Engine, import_module(f"derive.expectation.{name}.engine"))
        if engine.takes(formula, scope):
            yield engine


def first_answer(
    formula: Basic, scope: Scope, ask: Callable[[Engine], Answer], names: Sequence[str] = ENGINES
) -> Answer:
    refusals: dict[str, DeriveError] = {}
    for name in names:
        for engine in engines_for(formula, scope, [name]):
            try:
                return ask(engine)
            except (Unsupported, LimitExceeded) as refusal:
                if isinstance(refusal, LimitExceeded) and name not in POLYNOMIAL:
                    raise
                refusals[name] = refusal
            except NeedsAssumption:
                if not any(isinstance(refusal, LimitExceeded) for refusal in refusals.values()):
                    raise
    # A limit says more than a lack of rules, and "no polynomial" says least.
    ranked = sorted(refusals, key=lambda name: (isinstance(refusals[name], Unsupported), name in POLYNOMIAL))
    if ranked:
        raise refusals[ranked[0]]
    raise Unsupported(f"there is no rule for {as_text(formula)} under these declarations")


def possible_signs(formula: Expr, scope: Scope) -> Sign:
    """By the assumptions, and by what the engines know."""
    possible = sign_of(formula, scope)
    if len(possible) <= 1:
        return possible
    for engine in engines_for(formula, scope):
        possible &= engine.signs(formula, scope)
        if len(possible) <= 1:
            break
    return possible

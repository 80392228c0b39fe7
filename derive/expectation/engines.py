"""What an engine is, and which of them take a formula.

An engine is a module `<name>/engine.py` with the functions of `Engine`. A formula reaches it in the author's
names, and it answers in them. If it raises Unsupported, the next engine that takes the formula is asked, and
the last refusal is the one that the user sees. Any other error is final.
"""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Protocol, TypeVar, cast

from sympy import Basic, Expr

from derive.algebra.signs.rules import Sign
from derive.core.errors import Unsupported
from derive.core.nodes import Operator
from derive.core.scope import Scope
from derive.core.steps import Step
from derive.render.text import text

# In the order in which they are asked. Each is loaded only if those before it give no answer.
ENGINES = ("calculus", "standard", "samples", "matrices", "moments")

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


def engines_for(formula: Basic, scope: Scope) -> Iterator[Engine]:
    for name in ENGINES:
        engine = cast(Engine, import_module(f"derive.expectation.{name}.engine"))
        if engine.takes(formula, scope):
            yield engine


def first_answer(formula: Basic, scope: Scope, ask: Callable[[Engine], Answer]) -> Answer:
    refusal = None
    for engine in engines_for(formula, scope):
        try:
            return ask(engine)
        except Unsupported as error:
            refusal = error
    raise refusal or Unsupported(f"there is no rule for {text(formula)} under these declarations")

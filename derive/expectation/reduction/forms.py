"""Linear and quadratic forms in random data, whether the data are samples or vectors.

A statistic here is shaped, so that each of its 1×1 parts commutes. Moments and normal forms come from the
polynomial engines.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, wraps
from typing import Any, TypeVar

from sympy import Basic, Dummy, Expr, Mul, Symbol, Tuple

from derive.algebra.matrices.explicit import Product, plain
from derive.algebra.scalars.normal_form import normal_form
from derive.core.errors import Unsupported
from derive.core.nodes import (
    Node,
    Operator,
    OverIndex,
    Transposed,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, answer, folded
from derive.core.vocabulary import unused
from derive.expectation.degrees import unfolded
from derive.expectation.engines import POLYNOMIAL, engines_for, first_answer

Fact = TypeVar("Fact")


def remembered(find: Callable[..., Fact]) -> Callable[..., Fact]:
    """Cache a fact about some forms in a scope, without what is assumed of an estimator's constants alone."""
    cached = lru_cache(maxsize=1024)(find)

    @wraps(find)
    def recall(*arguments: Any) -> Fact:
        *forms, scope = arguments
        symbols = _symbols_of(scope.setting).union(*(form.free_symbols for form in forms))
        bearing = (
            c
            for c in scope.conditions
            if c.free_symbols & symbols or c.has(Node) or not all(x.is_commutative for x in c.free_symbols)
        )
        linked = scope.about(*bearing).conditions
        kept = tuple(c for c in scope.conditions if c in linked or not c.free_symbols)
        return cached(*forms, replace(scope, conditions=kept, level=None))

    return recall


@lru_cache(maxsize=64)
def _symbols_of(setting: Setting) -> set[Symbol]:
    laws = (draw.law for draw in setting.draws if draw.law is not None)
    sizes = (size for name in setting.names for size in name.shape or ())
    return Tuple(*laws, *sizes, *setting.definitions, *setting.ranges).atoms(Symbol)


def fact(operator: Operator, scope: Scope, reason: str = "") -> Step:
    """A mean or a covariance of polynomials, as one step with its proof below."""
    return folded(Sentence(reason), _moment_steps(plain(operator), scope))


@remembered
def _moment_steps(operator: Operator, scope: Scope) -> list[Step]:
    names = (*POLYNOMIAL, "standard") if operator.is_commutative else POLYNOMIAL
    steps = first_answer(operator, scope, lambda engine: engine.work_out(operator, scope), names)
    if answer(steps).has(Operator):
        raise Unsupported(f"the declarations do not settle {as_text(operator)}")
    return steps


def moment(operator: Operator, scope: Scope) -> Expr:
    return unfolded(fact(operator, scope).right, scope.setting)


@remembered
def reduced(formula: Expr, scope: Scope) -> Expr:
    """The normal form."""
    if formula.is_Number:
        return formula
    written = plain(formula)
    if written.is_commutative and not any(engines_for(written, scope, POLYNOMIAL)):
        return normal_form(scope.setting.expand(written), scope)
    scope = replace(scope, answer_only=True)
    steps = first_answer(written, scope, lambda engine: engine.simplify(written, scope), POLYNOMIAL)
    return unfolded(answer(steps), scope.setting)


def transposed(array: Expr) -> Expr:
    if array.is_commutative:
        return array
    return array.args[0] if isinstance(array, Transposed) else Transposed(array)


def times(*factors: Expr) -> Expr:
    """A product of shaped parts in this order, in which SymPy must not gather equal factors."""
    arrays = [factor for factor in factors if not factor.is_commutative]
    number = Mul(*(factor for factor in factors if factor.is_commutative))
    return number * (Product(*arrays) if len(arrays) > 1 else Mul(*arrays))


def fresh_index(total: OverIndex, taken: Basic, setting: Setting) -> Symbol:
    clashing = [index for index, end in setting.ranges if end != total.upper]
    letter = unused("ijklgh", *taken.free_symbols, *clashing, *(name.symbol for name in setting.names))
    # Any other letter could be taken for a parameter, which need not be a whole number.
    return letter if letter in dict(setting.ranges) else Dummy(letter.name, dummy_index=0)

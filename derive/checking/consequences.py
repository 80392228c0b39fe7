"""The moments and probabilities that a law or an independence implies, each as a link to be checked."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from sympy import And, Basic, Contains, Dummy, Expr, Mul, Rational, S, Symbol

from derive.checking.links import Link
from derive.core.arrays import Entry
from derive.core.errors import DeriveError, Unsupported
from derive.core.nodes import (
    Covariance,
    Distributed,
    Element,
    Expectation,
    Independent,
    Law,
    Node,
    Norm,
    Operator,
    Probability,
    Sample,
    Variance,
)
from derive.core.noncentral import ncf_cdf, nct_cdf, ncx2_cdf
from derive.core.scope import Scope
from derive.core.setting import Draw, Name, Role, Setting
from derive.core.vocabulary import unused
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.pieces import member_of
from derive.expectation.working import worked_out
from derive.laws import WRITTEN_OUT, conditions_of, parameters_of
from derive.render.text import text
from derive.setting.targets import in_own_names

_POINTS = (S.One, Rational(1, 3), S(3), S.Zero)
_CDFS = {Law.CHI_SQUARE: ncx2_cdf, "t": nct_cdf, "F": ncf_cdf}


def first_two_moments(statistic: Expr, law: Law, given: list[Basic], scope: Scope) -> Iterator[Link]:
    yield Link(Expectation(statistic, *given), "=", law.parameters[0], scope)
    is_trace = scope.setting.variance_is_trace and not statistic.is_commutative
    yield Link(
        Covariance(statistic) if is_trace and not given else Variance(statistic, *given),
        "=",
        law.parameters[1],
        scope,
    )


def consequences_of_law(claim: Distributed, scope: Scope) -> Iterator[Link]:
    """Moments tell most about a polynomial, and probabilities about anything else."""
    statistic, law, *given = claim.args
    setting = scope.setting
    if law.family in (Law.NORMAL, Law.MOMENTS):
        yield from first_two_moments(statistic, law, given, scope)
    if law.family == Law.MOMENTS:
        return
    if not statistic.is_commutative:
        entry = Entry(statistic - law.parameters[0], 1)
        yield Link(Expectation(entry**3, *given), "=", S.Zero, scope)
        yield Link(Expectation(entry**4, *given), "=", 3 * Variance(entry, *given) ** 2, scope)
        return
    x = unused("TUVW", claim, *scope.conditions, *(name.symbol for name in setting.names))
    moments = [] if law.family == Law.NORMAL else [Expectation(x), Variance(x)]
    probabilities = [Probability(x <= point) for point in _POINTS]
    if degree(unfolded(in_own_names(statistic, scope), setting), setting) is None:
        operators = [*probabilities, *moments]
    else:
        operators = [*moments, Expectation(x**3), Expectation(x**4), *probabilities]
    for operator in operators:
        with suppress(DeriveError):
            value = _under(law, x, operator, scope)
            yield Link(operator.func(operator.args[0].xreplace({x: statistic}), *given), "=", value, scope)


def _under(law: Law, x: Symbol, operator: Operator, scope: Scope) -> Expr:
    """The operator's value if x has the law, whose parameters are numbers here whatever they are made of."""
    if law.family in _CDFS and isinstance(operator, Probability):
        return _CDFS[law.family](operator.args[0].rhs, *parameters_of(law))
    setting = scope.setting
    compound = (
        []
        if law.family in WRITTEN_OUT
        else [p for p in law.parameters if p.has(Node) or setting.expand(p) != p or setting.is_random(p)]
    )
    letters = {parameter: Dummy() for parameter in compound}
    simple = Law(law.family, *(letters.get(parameter, parameter) for parameter in law.parameters))
    numbers = (name for name in setting.names if name.role in (Role.COUNT, Role.PARAMETER))
    alone = Setting(names=(*numbers, Name(x.name, Role.RANDOM)), draws=(Draw(x, simple),))
    conditions = (*scope.conditions, *conditions_of(simple))
    kept = (
        c
        for c in conditions
        if not c.has(Node, Contains)
        and not setting.is_random(c)
        and all(x.is_commutative for x in c.free_symbols)
    )
    value = worked_out(operator, Scope(setting=alone).assuming(*kept))
    if value.has(Operator):
        raise Unsupported(f"the law does not settle {text(operator)}")
    return value.xreplace({letter: parameter for parameter, letter in letters.items()})


def consequences_of_independence(claim: Independent, scope: Scope) -> Iterator[Link]:
    statistics = [_first_member(x, scope.setting) if isinstance(x, Sample) else x for x in claim.args]
    squares = {x: x**2 if x.is_commutative else Norm(x) ** 2 for x in statistics}
    pairs = list(combinations(statistics, 2))
    for a, b in pairs:
        yield Link(Covariance(a, b), "=", S.Zero, scope)
    for a, b in pairs:
        for left, right in ((a, squares[b]), (squares[a], b), (squares[a], squares[b])):
            yield Link(Covariance(left, right), "=", S.Zero, scope)
    numbers = [x if x.is_commutative else Entry(x, 1) for x in statistics]
    if len(numbers) > 2:
        yield Link(Expectation(Mul(*numbers)), "=", Mul(*map(Expectation, numbers)), scope)
    for point in _POINTS[:2]:
        events = [x <= point for x in numbers]
        yield Link(Probability(And(*events)), "=", Mul(*map(Probability, events)), scope)


def _first_member(sample: Sample, setting: Setting) -> Expr:
    return Element(sample.name, *[S.One for _ in member_of(sample, setting).indices])

"""Operators on a function of one linear statistic and one independent sum of squares."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from sympy import Add, Basic, Expr, Piecewise, S, Tuple, factor_terms, ordered
from sympy.core.relational import Relational

from derive.algebra.polynomials.expansion import collect_terms, is_arithmetic
from derive.algebra.polynomials.tidy import brief, tidy
from derive.algebra.signs.rules import sign_of
from derive.core.errors import Unsupported
from derive.core.functions import Phi, phi
from derive.core.nodes import MSE, MSEM, Bias, Node, Operator
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, opened
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.coordinates import Coordinates
from derive.expectation.reduction.separation import separated
from derive.expectation.standard.letters import Letters
from derive.expectation.standard.moments import moment_steps
from derive.expectation.standard.translation import translated

_MOST_PIVOTS = 3


def one_statistic_steps(operator: Operator, scope: Scope) -> list[Step]:
    if isinstance(operator, MSEM):
        raise Unsupported(f"{as_text(operator)} is a matrix")
    statistics = unfolded(Tuple(*operator.args), scope.setting)
    pivots = _pivots(statistics, scope)[:_MOST_PIVOTS]
    for pivot in pivots[:-1]:
        with suppress(Unsupported):
            return _steps(operator, statistics, pivot, scope)
    return _steps(operator, statistics, pivots[-1] if pivots else None, scope)


def _steps(
    operator: Operator, statistics: Tuple, pivot: tuple[Expr, Expr] | None, scope: Scope
) -> list[Step]:
    written = operator.args
    if isinstance(operator, Bias | MSE) and scope.setting.is_random(statistics[1]):
        written, statistics = (written[0] - written[1], S.Zero), Tuple(statistics[0] - statistics[1], 0)
    letters = Letters(operator, scope)
    coordinates = Coordinates(letters)
    if pivot:
        coordinates.set_pivot(*pivot)
    forms = [letters.named(coordinates.rewritten(statistic)) for statistic in statistics]
    coordinates.steps += [
        Step(Sentence("In these terms,"), statistic, form)
        for statistic, form in zip(written, forms, strict=True)
        if scope.setting.is_random(statistic) and isinstance(form, Expr) and statistic != form
    ]
    reason, outer = separated(operator.func(*forms), coordinates)
    standard = Sentence("It remains to take a mean in the standardised variables.")
    inner = {
        part: opened(standard, translated(moment_steps, part, letters))
        for part in ordered(outer.atoms(Operator))
    }
    value = letters.restored(combined(outer, {part: step.right for part, step in inner.items()}))
    # A threshold that holds the mean, or one standard form within another, leaves terms that cancel.
    value = value.replace(lambda x: isinstance(x, Phi | phi), lambda x: x.func(brief(x.args[0])))
    return [
        *coordinates.steps,
        *([] if outer == operator else [Step(reason, operator, outer)]),
        *inner.values(),
        Step(Sentence("In the original notation,"), operator, brief(value)),
    ]


def combined(outer: Expr, values: dict[Basic, Expr]) -> Expr:
    """`outer` with the values of its parts put in, and any cases of theirs at the top."""
    for part, value in values.items():
        if isinstance(value, Piecewise):
            rows = ((combined(outer, values | {part: formula}), when) for formula, when in value.args)
            return Piecewise(*rows, evaluate=False)
    return outer.xreplace(values)


def _pivots(statistics: Tuple, scope: Scope) -> list[tuple[Expr, Expr]]:
    """Linear statistics, each with a centre. The deepest inside functions come first, then the commonest."""
    centres: dict[Expr, list[Expr]] = {}
    depths: dict[Expr, int] = {}
    for depth, part in sorted(_linear_parts(statistics, scope.setting), key=lambda found: -found[0]):
        statistic, centre = _centred(part, scope)
        centres.setdefault(statistic, []).append(centre)
        depths.setdefault(statistic, depth)
    in_order = sorted(centres.items(), key=lambda pair: (-depths[pair[0]], -len(pair[1])))
    # Centring where the formula does keeps a two-sided test symmetric in Z.
    return [(x, scope.toward if scope.toward in own else own[0]) for x, own in in_order]


def _linear_parts(formula: Basic, setting: Setting, depth: int = 0) -> Iterator[tuple[int, Expr]]:
    if isinstance(formula, Relational):
        formula = formula.lhs - formula.rhs
    parts = Add.make_args(formula) if isinstance(formula, Expr) else ()
    linear = [part for part in parts if degree(part, setting) in (0, 1)]
    if setting.is_random(Add(*linear)) and formula.is_commutative:
        yield depth, Add(*linear)
    for part in parts or (formula,):
        if part not in linear and not isinstance(part, Node):
            is_curved = isinstance(part, Expr) and not is_arithmetic(part)
            for arg in part.args:
                yield from _linear_parts(arg, setting, depth + is_curved)


def _centred(linear: Expr, scope: Scope) -> tuple[Expr, Expr]:
    """The statistic that the form is a multiple of, and the value of it at which the form is 0."""
    setting = scope.setting
    terms = collect_terms(linear, setting.is_random)
    level = terms.pop(S.One, S.Zero)
    if len(terms) == 1:
        ((statistic, slope),) = terms.items()
    else:
        statistic = Add(*(c * x for x, c in terms.items()))
        slope, statistic = factor_terms(statistic).as_independent(*terms, as_Add=False)
        if statistic.could_extract_minus_sign():
            slope, statistic = -slope, -statistic
    return statistic, tidy(-level / slope) if level != 0 and 0 not in sign_of(slope, scope) else S.Zero

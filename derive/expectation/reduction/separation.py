"""An operator in Z, s and independent normal variables, in terms of operators in Z and s alone."""

from __future__ import annotations

from math import comb

from sympy import (
    Add,
    And,
    Derivative,
    Expr,
    Function,
    Mul,
    Pow,
    S,
    Symbol,
    Tuple,
    degree,
    factorial2,
    ordered,
)
from sympy.core.relational import Relational

from derive.algebra.matrices.explicit import plain
from derive.algebra.pieces.cutting import pieces, singular_parts
from derive.algebra.polynomials.expansion import atoms_of, collect_terms
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.rules import sign_of
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import MSE, Bias, Covariance, Expectation, Operator, Probability, Variance
from derive.core.steps import Sentence, Step, answer
from derive.expectation.reduction.coordinates import Coordinates, Normal, unscaled
from derive.expectation.standard.letters import Letters
from derive.expectation.standard.moments import moment_steps
from derive.expectation.standard.translation import translated
from derive.expectation.standard.variables import Delta, Z, s


def separated(operator: Operator, coordinates: Coordinates) -> tuple[Sentence, Expr]:
    """Why, and what the operator comes to."""
    first = operator.args[0]
    companions = [normal for normal in coordinates.normals[1:] if operator.has(normal.written)]
    is_moment = isinstance(operator, Bias | MSE | Expectation | Variance)
    if not companions:
        if is_moment:
            return Sentence("In these terms, with any constants taken outside,"), _rescaled(
                operator, first, S.Zero, S.Zero, coordinates
            )
        return Sentence("In these terms,"), operator
    letters = [normal.written for normal in companions]
    reason = Sentence(
        "Since {} is independent of the rest, average over it first.",
        letters[0] if len(letters) == 1 else Tuple(*letters),
    )
    if is_moment and len(companions) == 1:
        (companion,) = companions
        fixed, varying = first.as_independent(companion.written, as_Add=True)
        weight = tidy(varying / companion.written)
        if not weight.has(companion.written, *coordinates.variables):
            mean, variance = weight * plain(companion.mean), weight**2 * plain(companion.variance)
            return reason, _rescaled(operator, fixed, mean, variance, coordinates)

    def mean_of(statistic: Expr) -> Expr:
        for companion in companions:
            _require_mean(statistic, companion.written, coordinates)
            statistic = averaged(statistic, companion, coordinates)
        return Expectation(statistic)

    match operator:
        case Probability():
            return reason, mean_of(ind(first))
        case Bias() | MSE():
            return reason, mean_of((first - operator.args[1]) ** (2 if isinstance(operator, MSE) else 1))
        case Variance() | Covariance():
            second = operator.args[-1]
            return reason, mean_of(first * second) - mean_of(first) * mean_of(second)
    return reason, mean_of(first)


def _require_mean(statistic: Expr, w: Symbol, coordinates: Coordinates) -> None:
    """A moment of w that is 0 must not hide that its coefficient has no mean."""
    others = dict.fromkeys((normal.written for normal in coordinates.normals[1:]), S.Pi)
    for power, coefficient in collect_terms(statistic, lambda atom: atom == w).items():
        if power != 1 and not _grows_like_a_power(coefficient, coordinates):
            translated(moment_steps, Expectation(coefficient.xreplace(others)), coordinates.letters)


def averaged(statistic: Expr, companion: Normal, coordinates: Coordinates) -> Expr:
    """The mean given the other variables."""
    w = companion.written
    if any(atom.has(w) and atom != w for atom in atoms_of(statistic)):
        return _averaged_in_pieces(statistic, companion, coordinates)
    terms = collect_terms(statistic, lambda atom: atom == w)
    return Add(*(c * _moment(companion, int(degree(power, w))) for power, c in terms.items()))


def _moment(normal: Normal, order: int) -> Expr:
    mean, variance = plain(normal.mean), plain(normal.variance)
    evens = range(0, order + 1, 2)
    return Add(
        *(comb(order, k) * factorial2(k - 1) * variance ** (k // 2) * mean ** (order - k) for k in evens)
    )


def _grows_like_a_power(statistic: Expr, coordinates: Coordinates) -> bool:
    """Whether it is a piecewise polynomial, which has all its moments."""
    variables = [*coordinates.variables, *(normal.written for normal in coordinates.normals[1:])]
    bare = statistic.xreplace(dict.fromkeys(statistic.atoms(ind), S.Pi))
    if any(singular_parts(bare, x) for x in variables) or any(x.exp.has(*variables) for x in bare.atoms(Pow)):
        return False
    return all(isinstance(f, KINKS) for f in bare.atoms(Function) if f.has(*variables))


def _averaged_in_pieces(statistic: Expr, companion: Normal, coordinates: Coordinates) -> Expr:
    """The companion is standardised in its turn, and the other variables are held fixed as parameters."""
    outer = coordinates.letters
    if len(coordinates.normals) > 2 or not _grows_like_a_power(statistic, coordinates):
        raise Unsupported(
            "beyond polynomials, moments are within reach for a function of one linear statistic, or for a "
            "piecewise polynomial in two"
        )
    held = [outer.shown[s] > 0] if s in outer.shown else []
    z = outer.shown[Z]
    if tests := [
        x for x in ordered(statistic.atoms(Relational)) if x.has(z) and not x.has(companion.written)
    ]:
        # Each outcome of the tests on Z alone is averaged by itself, which spares many cases.
        marker = Add(*(2**k * ind(test) for k, test in enumerate(tests)))
        codes = {f for case in pieces(marker, z, outer.scope.assuming(*held)) for f in case.formulas}
        outcomes = (
            {test: S(bool(code >> k & 1)) for k, test in enumerate(tests)} for code in sorted(map(int, codes))
        )
        return Add(
            *(
                ind(And(*(test if holds else ~test for test, holds in outcome.items())))
                * averaged(statistic.xreplace(outcome), companion, coordinates)
                for outcome in outcomes
            )
        )
    inner = Letters(Tuple(statistic, *outer.shown.values()), outer.scope.assuming(*held))
    error = inner.standard_deviation(
        plain(companion.variance), "what one statistic leaves of the other's variance"
    )
    u = inner.cast(Z, companion.written / error)
    inner.cast(Delta, plain(companion.mean) / error)
    mean = Expectation(unscaled(statistic.xreplace({companion.written: error * u}), [u], inner.scope))
    steps = translated(moment_steps, mean, inner)
    outer.scope = outer.scope.assuming(*(c for c in inner.scope.conditions if c not in held))
    naming = inner.naming(Sentence("Standardise {} too.", companion.written), Z, Delta)
    reason = Sentence("First average over {}, with the other variables held fixed.", u)
    coordinates.steps += [*naming, Step(reason, substeps=tuple(steps))]
    return inner.restored(answer(steps))


def _rescaled(operator: Operator, rule: Expr, mean: Expr, variance: Expr, coordinates: Coordinates) -> Expr:
    """The operator on a rule in Z and s plus an independent term of this mean and variance."""
    offset, scale, core = _peeled(rule, coordinates.variables)
    if isinstance(operator, Expectation):
        return tidy(mean + offset) + scale * Expectation(core)
    if isinstance(operator, Variance):
        return variance + scale**2 * Variance(core)
    letters = coordinates.letters
    gap, delta = operator.args[1] - mean - offset, letters.shown.get(Delta, S.Zero)
    shift = letters.restored(delta)
    unit = _unit(gap, shift, coordinates)
    # The unit may be 0, as it is for the intercept at Xbar = 0, so it must cancel if it is to be divided by.
    vanishing = Mul(*(factor for factor in Mul.make_args(unit) if 0 in sign_of(factor, letters.scope)))
    ratios = Tuple(tidy(shift - gap / unit), tidy(scale / unit)) if unit != 0 else None
    if ratios is None or ratios.free_symbols & vanishing.free_symbols:
        unit, standard = S.One, operator.func(scale * core, tidy(gap))
    else:
        scaled = shortest([ratios[1] * core, Add(*(ratios[1] * term for term in Add.make_args(core)))])
        standard = operator.func(ratios[0] + scaled, delta)
    return unit * standard if isinstance(operator, Bias) else variance + unit**2 * standard


def _unit(target: Expr, shift: Expr, coordinates: Coordinates) -> Expr:
    """How far the target moves when Delta moves by 1."""
    if not coordinates.normals:
        return S.Zero
    for x in ordered(coordinates.normals[0].mean.free_symbols & target.free_symbols):
        if not x.is_commutative:
            continue
        speed = tidy(shift.diff(x))
        if not speed.has(x, Derivative) and 0 not in sign_of(speed, coordinates.scope):
            unit = tidy(target.diff(x) / speed)
            return S.Zero if unit.has(Derivative) else unit
    return S.Zero


def _peeled(rule: Expr, variables: list[Symbol]) -> tuple[Expr, Expr, Expr]:
    """The rule as offset + scale * core, with the core left as it was written."""
    if not rule.has(*variables):
        return rule, S.One, S.Zero
    offset, varying = rule.as_independent(*variables, as_Add=True)
    scale, core = varying.as_independent(*variables, as_Add=False)
    if scale == 1:
        return offset, S.One, varying
    inner_offset, inner_scale, core = _peeled(core, variables)
    return offset + scale * inner_offset, scale * inner_scale, core

"""The steps of an expectation over one observation Z ~ N(Delta, 1)."""

from dataclasses import replace
from functools import cache

from sympy import Add, Expr, S, Symbol

from derive.algebra.pieces.cutting import LINE, Case, cut
from derive.algebra.polynomials.tidy import tidy
from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature
from derive.core.nodes import Claim
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import Delta, Z, s, unused
from derive.expectation.standard.chi_square import chi_square_steps
from derive.expectation.standard.existence import Density, require_integrable
from derive.expectation.standard.joint_existence import require_mean_over_s
from derive.expectation.standard.radial import powers_of
from derive.expectation.standard.truncated import (
    Weight,
    centred_integral,
    closed_terms,
    integrate,
    integrate_piece,
)

_MOST_PIECES_SHOWN = 3


def over_z(rule: Expr, centre: Expr, power: int, left: Expr, scope: Scope) -> list[Step]:
    """Inside `by_cases`: from `left` to the mean of (rule - centre)^power over Z."""
    answer_only, scope = scope.answer_only, replace(scope, answer_only=False)
    shape = cut(rule, Z, scope, LINE)
    if centre.has(Z):
        rule, centre, shape = rule - centre, S.Zero, cut(rule - centre, Z, scope)
    case = Case((), shape.ends, tuple((f - centre) ** power for f in shape.formulas))
    for low, high, f in case.intervals():
        require_integrable(f, Z, (low, high), Density(shift=Delta), scope, s)
    if rule.has(s) or centre.has(s):
        require_mean_over_s(case, Z, S.Zero, scope)
    names = (rule, centre, left, *scope.conditions)
    wants_chi_square = scope.form == "chi2" or any(end.has(s) for end in case.ends)
    if wants_chi_square and (halves := _even_and_odd(case)):
        steps = _by_chi_square(*halves, left, unused("xyv", *names), scope)
    else:
        u = unused("uvw", *names)
        value = integrate(case, u, scope)
        steps = (
            [Step(Sentence(""), left, value)] if answer_only else _by_recurrence(case, left, value, u, scope)
        )
    if answer_only or len(set(shape.formulas)) == 1:
        return steps
    reason = Sentence("Cut the line where the rule changes; the breakpoints have probability 0.")
    return [Step(reason, rule, shape.as_piecewise(Z)), *steps]


def _by_recurrence(case: Case, left: Expr, value: Expr, u: Symbol, scope: Scope) -> list[Step]:
    if not any(f.has(Z) for f in case.formulas) and not case.breakpoints:
        return [Step(Sentence("Nothing here depends on {}.", Z), left, value)]
    parts = [(low, high, f, centred_integral(f, low, high, u)) for low, high, f in case.intervals() if f != 0]
    centred = Claim([u, Z - Delta], ["="])
    reason = Sentence("Write the mean as an integral over {}, which is standard normal.", centred)
    steps = [Step(reason, left, Add(*(part[-1] for part in parts), evaluate=False))]
    closed = _piece_steps(parts if case.breakpoints else [], u, scope)
    if not closed and value.has(Quadrature):
        return [replace(steps[0], right=value)]
    groups = [closed_terms(f, not case.breakpoints, scope) or {} for f in case.formulas]
    if any(weight != Weight() for group in groups for weight in group):
        steps.append(Step(Sentence("Completing the square absorbs each exponential factor.")))
    degree = max((max(polynomial) for group in groups for polynomial in group.values()), default=0)
    steps += _moment_steps(degree, u, unused("txy", left, value, u) if case.breakpoints else S.Infinity)
    last = "Add the pieces and collect terms." if case.breakpoints else "Expand and collect terms."
    if value.has(Quadrature):
        last = "Add the pieces; those without a closed form stay integrals."
    return [*steps, *closed, Step(Sentence(last), left, value)]


def _piece_steps(parts: list[tuple[Expr, Expr, Expr, Expr]], u: Symbol, scope: Scope) -> list[Step]:
    steps: list[Step] = []
    for low, high, f, integral in parts:
        if (value := integrate_piece(low, high, f, scope)) is not None:
            inner = "next" if steps else "inner"
            place = "lowest" if low.is_infinite else "highest" if high.is_infinite else inner
            steps.append(Step(Sentence(f"Integrate over the {place} piece."), integral, value))
    if len(steps) <= _MOST_PIECES_SHOWN:
        return steps
    reason = Sentence("Integrate over every piece; for example, over the last but one.")
    return [replace(steps[-2], reason=reason, substeps=(*steps[:-2], steps[-1]))]


@cache
def _moment_steps(degree: int, u: Symbol, t: Expr) -> list[Step]:
    moments = [Phi(t), -phi(t)]
    for k in range(2, degree + 1):
        moments.append(tidy((k - 1) * moments[k - 2] - (0 if t.is_infinite else t ** (k - 1) * phi(t))))
    reason = Sentence("Integrating by parts lowers a power of {} by two.", u)
    steps = [
        Step(reason, Quadrature(u**k * phi(u), (u, -S.Infinity, t)), moments[k]) for k in range(1, degree + 1)
    ]
    if not steps:
        return []
    first = replace(steps[0], reason=Sentence("The derivative of {} is {}.", phi(u), -u * phi(u)))
    return [first, *([replace(steps[-1], substeps=tuple(steps[1:-1]))] if degree > 1 else [])]


def _even_and_odd(case: Case) -> tuple[Case, Case] | None:
    """On Z > 0, the a and b of a(Z^2) + Z b(Z^2), if the function has that form with whole powers."""
    count = len(case.formulas)
    mirrored = zip(case.breakpoints, reversed(case.breakpoints), strict=True)
    if count % 2 == 0 or case.formulas != case.formulas[::-1] or any(tidy(a + b) != 0 for a, b in mirrored):
        return None
    sums = [powers for f in case.formulas[count // 2 :] if (powers := powers_of(f, Z)) is not None]
    if len(sums) <= count // 2 or not all(k.is_Integer for powers in sums for k in powers):
        return None
    ends = (S.Zero, *case.ends[count // 2 + 1 :])
    even, odd = (
        Case(
            (),
            ends,
            tuple(
                Add(*(c * Z ** (k - parity) for k, c in powers.items() if k % 2 == parity)) for powers in sums
            ),
        )
        for parity in (0, 1)
    )
    return even, odd


def _by_chi_square(even: Case, odd: Case, left: Expr, x: Symbol, scope: Scope) -> list[Step]:
    reason = Sentence(
        "An even term is a function of {}, which is chi-square with one degree of freedom; "
        "a further factor {} adds two degrees of freedom and a factor {}.",
        *(Z**2, Z, Delta),
    )
    return chi_square_steps(reason, [(S.One, even, S.One), (Delta, odd, S(3))], Z, left, x, scope, S.One)

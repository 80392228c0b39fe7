"""The steps of an expectation over one observation Z ~ N(Delta, 1)."""

from dataclasses import replace

from sympy import Add, Expr, S, Tuple

from derive.algebra.pieces.cutting import LINE, Case, cut
from derive.algebra.polynomials.tidy import tidy
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, earlier
from derive.core.vocabulary import unused
from derive.expectation.standard.chi_square import chi_square_steps
from derive.expectation.standard.existence import Density, require_integrable
from derive.expectation.standard.joint_existence import require_mean_over_s
from derive.expectation.standard.lemmas import of_the_square
from derive.expectation.standard.line_steps import cut_steps, recurrence_steps
from derive.expectation.standard.radial import powers_of
from derive.expectation.standard.truncated import integrate
from derive.expectation.standard.variables import Delta, Z, s


def over_z(rule: Expr, centre: Expr, power: int, left: Expr, scope: Scope) -> list[Step]:
    """Inside `by_cases`: from `left` to the mean of (rule - centre)^power over Z."""
    answer_only, scope = scope.answer_only, replace(scope, answer_only=False)
    shape = cut(rule, Z, scope, LINE, partly=True)
    if centre.has(Z):
        rule, centre, shape = rule - centre, S.Zero, cut(rule - centre, Z, scope, partly=True)
    case = Case((), shape.ends, tuple((f - centre) ** power for f in shape.formulas))
    for low, high, f in case.intervals():
        require_integrable(f, Z, (low, high), Density(shift=Delta), scope, s)
    if rule.has(s) or centre.has(s):
        require_mean_over_s(case, Z, S.Zero, scope)
    names = Tuple(rule, centre, left, *scope.conditions)
    # Chi-square terms have a closed mean over s only where their ends are multiples of s.
    moving = [tidy(end / s) for end in case.ends if end.has(s)]
    wants_chi_square = scope.form == "chi2" or (moving and not any(end.has(s) for end in moving))
    if wants_chi_square and (halves := _even_and_odd(case)):
        steps = _by_chi_square(*halves, left, names, replace(scope, answer_only=answer_only))
    else:
        u = unused("uvw", names)
        value = integrate(case, u, scope)
        steps = (
            [Step(Sentence(""), left, value)]
            if answer_only
            else recurrence_steps(case, left, value, u, scope)
        )
    return steps if answer_only else [*cut_steps(rule, shape), *steps]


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


def _by_chi_square(even: Case, odd: Case, left: Expr, names: Tuple, scope: Scope) -> list[Step]:
    x, parts = unused("xyv", names), [(S.One, even, S.One), (Delta, odd, S(3))]
    steps = chi_square_steps(parts, Z, left, x, scope, S.One)
    if scope.answer_only:
        return steps
    tilts = [(Z**k, [(factor, df)]) for k, (factor, half, df) in enumerate(parts) if any(half.formulas)]
    lemma = of_the_square(Z**2, S.One, tilts, x, names)
    how = (
        "Apply {} to the parts that are even and odd in {}."
        if len(lemma) > 1
        else "Apply {} to this function of {}."
    )
    return [*lemma, replace(steps[0], reason=Sentence(how, earlier(*lemma), Z)), *steps[1:]]

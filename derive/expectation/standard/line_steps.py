"""The working of a mean over Z ~ N(Delta, 1), which only a reader needs: `truncated` has the value."""

from functools import cache

from sympy import Add, Expr, Max, Min, Piecewise, S, Symbol, sign, sqrt

from derive.algebra.pieces.cutting import Case
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature
from derive.core.nodes import Claim, Expectation
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, earlier, enumerated, joined, substitution, together
from derive.core.vocabulary import unused
from derive.expectation.standard.truncated import Weight, centred_integral, closed_terms, integrate_piece
from derive.expectation.standard.variables import Delta, Z


def cut_steps(rule: Expr, shape: Case) -> list[Step]:
    """A rule that was typed in cases is not written out again."""
    if len(set(shape.formulas)) == 1:
        return []
    if rule.has(Piecewise) or not rule.has(Max, Min, sign):
        reason = "The rule changes form where {} is {}, which happens with probability 0."
        return [Step(Sentence(reason, Z, enumerated(shape.breakpoints, "or")))]
    return [
        Step(Sentence("Apart from its breakpoints, which have probability 0,"), rule, shape.as_piecewise(Z))
    ]


def recurrence_steps(case: Case, left: Expr, value: Expr, u: Symbol, scope: Scope) -> list[Step]:
    """From `left`, the mean of the function in `case`, to its value."""
    if not case.breakpoints and not case.formulas[0].has(Z):
        return [Step(Sentence("Nothing here depends on {}, so", Z), left, value)]
    if not case.breakpoints and (terms := polynomial_in(case.formulas[0].xreplace({Z: Delta + u}), u)):
        return _by_central_moments(terms, left, value)
    opening, pieces = _as_integrals(case, left, u, scope)
    values = [(integral, integrate_piece(*piece, scope)) for integral, piece in pieces if case.breakpoints]
    closed = [Step(Sentence(""), *pair) for pair in values if pair[1] is not None]
    if not closed and value.has(Quadrature):
        return [opening, Step(Sentence("No closed form is known, so the answer is"), left, value)]
    lemmas = _lemmas(case, u, (left, value, u, *scope.conditions), scope)
    if not closed:
        return [
            opening,
            *lemmas,
            Step(
                Sentence("Expanding {} and applying {} gives", earlier(opening), earlier(*lemmas)),
                left,
                value,
            ),
        ]
    how = Sentence("Expand each integrand in powers of {} and apply {}.", u, earlier(*lemmas))
    closed = together(how if lemmas else Sentence("By the definition of the distribution function,"), closed)
    last = substitution(closed, opening)
    if value.has(Quadrature):
        last = joined(Sentence("No closed form is known for the other integrals."), last)
    return [opening, *lemmas, *closed, Step(last, left, value)]


def _by_central_moments(terms: list[Expr], left: Expr, value: Expr) -> list[Step]:
    moments = [
        Step(Sentence(""), Expectation((Z - Delta) ** k), _whole_moment(k)) for k in range(1, len(terms))
    ]
    used = [(tidy(c), step) for c, step in zip(terms[1:], moments, strict=True) if tidy(c) != 0]
    expanded = Add(tidy(terms[0]), *(c * step.left for c, step in used))
    opening = Step(Sentence("Expand in powers of {}.", Z - Delta), left, expanded)
    known = together(Sentence("As {} is standard normal,", Z - Delta), [step for _, step in used])
    return [opening, *known, Step(substitution(known, opening), left, value)] if used else [opening]


def _whole_moment(k: int) -> Expr:
    return S.One if k == 0 else S.Zero if k == 1 else (k - 1) * _whole_moment(k - 2)


def _as_integrals(
    case: Case, left: Expr, u: Symbol, scope: Scope
) -> tuple[Step, list[tuple[Expr, tuple[Expr, Expr, Expr]]]]:
    """The mean as a sum of integrals, and those that must be worked out, each with its piece."""
    parity = _parity(case, scope)
    intervals = case.intervals()[len(case.formulas) // 2 if parity else 0 :]
    pieces = [(centred_integral(f, low, high, u), (low, high, f)) for low, high, f in intervals if f != 0]
    terms, has_images = [], False
    for integral, (low, high, _) in pieces:
        terms.append(integral)
        if parity and (high.is_infinite or tidy(low + high) != 0):  # the middle piece is its own image
            terms.append(parity * integral.xreplace({Delta: -Delta}))
            has_images = True
    centred = Claim([u, Z - Delta], ["="])
    reason = Sentence("Integrate over {}, which is standard normal.", centred)
    if has_images:
        symmetry = (
            "By symmetry, the integral over a piece below 0 is {}that over its mirror image, with {} for {}."
        )
        reason = joined(reason, Sentence(symmetry, "" if parity == 1 else "minus ", -Delta, Delta))
    return Step(reason, left, Add(*terms)), pieces


def _parity(case: Case, scope: Scope) -> int:
    """1 or -1 if the function is even or odd in Z and Delta together, and else 0."""
    if not case.breakpoints or any(x.has(Delta) for x in (*case.breakpoints, *scope.conditions)):
        return 0
    if any(tidy(a + b) != 0 for a, b in zip(case.breakpoints, reversed(case.breakpoints), strict=True)):
        return 0
    images = [f.xreplace({Z: -Z, Delta: -Delta}) for f in reversed(case.formulas)]
    pairs = list(zip(case.formulas, images, strict=True))[: (len(images) + 1) // 2]
    return next((k for k in (1, -1) if all(tidy(f - k * image) == 0 for f, image in pairs)), 0)


def _lemmas(case: Case, u: Symbol, in_use: tuple[Expr, ...], scope: Scope) -> list[Step]:
    """What turns each closed piece into truncated moments, and those moments."""
    groups = [closed_terms(f, not case.breakpoints, scope) or {} for f in case.formulas]
    weights = dict.fromkeys(weight._replace(gate=None) for group in groups for weight in group)
    squares = [_completed_square(weight, u) for weight in weights if weight != Weight()]
    steps = together(Sentence("Completing the square absorbs an exponential factor."), squares)
    if any(weight.gate is not None for group in groups for weight in group):
        a = unused("abc", *in_use)
        b = unused("bcd", *in_use, a)
        gate = Quadrature(Phi(a + b * u) * phi(u), (u, -S.Infinity, S.Infinity))
        reason = Sentence(
            "A difference of independent normal variables is normal, so for any {} and {},", a, b
        )
        steps.append(Step(reason, gate, Phi(a / sqrt(1 + b**2))))
    degree = max((max(polynomial) for group in groups for polynomial in group.values()), default=0)
    return steps + _truncated_moments(degree, u, unused("txy", *in_use) if case.breakpoints else S.Infinity)


def _completed_square(weight: Weight, u: Symbol) -> Step:
    if weight.precision == 0:
        right = weight._replace(linear=weight.rate, square=S.Zero).at(Delta + u) * phi(Delta)
    else:
        right = weight.mass * phi(sqrt(weight.precision) * (u + tidy(Delta - weight.mean)))
    return Step(Sentence(""), weight.at(Delta + u) * phi(u), right)


@cache
def _truncated_moments(degree: int, u: Symbol, t: Expr) -> list[Step]:
    moments = [Phi(t), -phi(t)]
    for k in range(2, degree + 1):
        moments.append(tidy((k - 1) * moments[k - 2] - (0 if t.is_infinite else t ** (k - 1) * phi(t))))
    integrals = (Quadrature(u**k * phi(u), (u, -S.Infinity, t)) for k in range(degree + 1))
    steps = [Step(Sentence(""), *pair, when=S.true) for pair in zip(integrals, moments, strict=False)][1:]
    reason = Sentence("Since {} has the derivative {}, integration by parts gives", phi(u), -u * phi(u))
    return together(reason if t.is_infinite else Sentence("{}, for any {},", reason, t), steps)

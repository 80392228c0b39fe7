"""Sums over a range of whole numbers, finite or not."""

from functools import lru_cache, partial

from sympy import (
    Add,
    Expr,
    Mul,
    Pow,
    S,
    Symbol,
    binomial,
    factorial,
    gamma,
    polygamma,
)

from derive.algebra.calculus.asymptotics import Approach
from derive.algebra.calculus.convergence import Divergence, divergence, in_every_case
from derive.algebra.calculus.kernels import Found
from derive.algebra.calculus.limits import limit_at
from derive.algebra.calculus.multiplying import is_counting
from derive.algebra.calculus.products import is_positive, merged
from derive.algebra.calculus.ranges import including_ends, singular_parts
from derive.algebra.calculus.series_kernels import MOST_TERMS, closed_series, read_series
from derive.algebra.calculus.terms import elementary, line, linear_parts, read_term
from derive.algebra.calculus.whole_pieces import FEW_TERMS, count_of, whole_pieces
from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.polynomials.partial_fractions import partial_fractions
from derive.algebra.scalars.whole import counted_to, is_whole, with_whole
from derive.algebra.signs.cases import KINKS, is_ordered, strict_sign
from derive.algebra.signs.rules import NONNEGATIVE, NONPOSITIVE, NONZERO, sign_of
from derive.algebra.signs.spans import Span, domain
from derive.core.calculus import Series
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import NOT_FINITE
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step


@lru_cache(maxsize=1024)
def add_up(term: Expr, span: Span, scope: Scope) -> Step:
    """The sum in closed form, or as it stands if it converges and no rule closes it.

    Raises Divergent if it does not converge absolutely throughout the scope.

    >>> from sympy import oo
    >>> from sympy.abc import k, x
    >>> add_up(k**2 * x**k / gamma(k + 1), Span(k, S.Zero, oo), Scope()).value
    x*(x + 1)*exp(x)
    """
    whole, scope = Series(term, span), whole_range(span, scope)
    if span.low.is_infinite:
        raise Unsupported(f"{as_text(whole)} has no first term: write it as two sums")
    return in_every_case(whole, partial(_in_case, whole, term, span), scope)


def whole_range(span: Span, scope: Scope) -> Scope:
    """The index is whole, and so is a name that the range ends at."""
    scope = with_whole(scope, *(name for end in span for name in counted_to(end)))
    if not all(end.is_infinite or is_whole(end, scope) for end in span[1:]):
        raise Unsupported(f"the ends {as_text(span.low)} and {as_text(span.high)} are not known to be whole")
    return domain(span.variable, scope)[1]


def _in_case(whole: Expr, term: Expr, span: Span, scope: Scope) -> Step | Divergence:
    if not is_ordered(span.low - 1, span.high, scope):
        return Step(Sentence("The sum has no terms."), whole, S.Zero)
    steps = []
    for piece, formula in whole_pieces(term, span, scope):
        step = _piece(formula, piece, scope)
        if isinstance(step, Divergence):
            return step
        steps.append(step)
    value = merged(Add(*(step.value for step in steps)), scope)
    if len(steps) == 1:
        return Step(steps[0].reason, whole, value)
    reason = "Cut the range where the formula changes." if steps else "Every term is 0."
    return Step(Sentence(reason), whole, value, substeps=tuple(steps))


def _piece(formula: Expr, span: Span, scope: Scope) -> Step | Divergence:
    k, low, high = span
    left, count = Series(formula, span), count_of(span)
    inside = including_ends(span, scope)
    if count > FEW_TERMS and not formula.has(*KINKS):
        formula = elementary(formula, inside)
        if _has_every_term(formula, k, inside) and (found := _closed(formula, span, scope, inside)):
            return Step(found[0], left, merged(found[1], scope))
    if count <= MOST_TERMS:
        terms = [_term_at(formula, k, low + step) for step in range(count)]
        return Step(Sentence("Write the terms out."), left, merged(Add(*terms), scope))
    if not _has_every_term(formula, k, inside):
        for place in (low, low + 1, high)[: 2 if high.is_infinite else 3]:
            _term_at(formula, k, place)
        raise Unsupported(f"cannot show that each term of {as_text(left)} has a value")
    if high.is_infinite and (failure := _divergence(formula, k, scope)):
        return failure
    return Step(
        Sentence("No rule gives this sum a closed form."),
        left,
        Series(_with_binomials(left.function, k), span),
    )


def _with_binomials(term: Expr, k: Symbol) -> Expr:
    """Otherwise a binomial law of 1000 trials would write out the factorial of 1000."""
    below = [
        x.base.args[0] for x in Mul.make_args(term) if x.is_Pow and x.exp == -1 and isinstance(x.base, gamma)
    ]
    for other in below:
        if k + 1 in below and not (n := other + k - 1).has(k):
            return term * gamma(k + 1) * gamma(other) / gamma(n + 1) * binomial(n, k)
    return term


def _term_at(formula: Expr, k: Symbol, place: Expr) -> Expr:
    try:
        term = formula.xreplace({k: place})
    except TypeError:  # SymPy compared a number that is not real
        term = S.NaN
    if term.has(*NOT_FINITE, S.ImaginaryUnit):
        raise UndefinedMoment(f"{as_text(formula)} has no value at {k} = {as_text(place)}")
    return term


def _has_every_term(formula: Expr, k: Symbol, inside: Scope) -> bool:
    """Below the line, a gamma function may have a pole: the term is then 0."""
    ones = {p: S.One for p in formula.atoms(Pow) if isinstance(p.base, gamma) and is_counting(-p.exp)}
    roots = {
        p: p.base
        for p in formula.atoms(Pow)
        if is_positive(p.exp, inside) and sign_of(p.base, inside) <= NONNEGATIVE
    }
    return all(
        is_positive(part, inside) if must_be_positive else sign_of(part, inside) <= NONZERO
        for part, must_be_positive in singular_parts(formula.xreplace(ones | roots), k, inside)
    )


def _closed(formula: Expr, span: Span, scope: Scope, inside: Scope) -> Found:
    k = span.variable
    if formula.is_rational_function(k) and not formula.is_polynomial(k):
        found = _of_a_ratio(formula, span, scope, inside)
        if found or span.high.is_infinite:
            return found
        return _of_a_ratio(formula.xreplace({k: span.low + span.high - k}), span, scope, inside)
    if (series := read_series(formula, k, inside)) and (found := closed_series(series, span, scope)):
        return found
    parts = linear_parts(formula, k)
    sums = [found[1] for part in parts if len(parts) > 1 and (found := _closed(part, span, scope, inside))]
    if len(sums) < len(parts):
        return None
    return Sentence("Sum term by term."), Add(*map(Mul, parts.values(), sums))


def _of_a_ratio(ratio: Expr, span: Span, scope: Scope, inside: Scope) -> Found:
    """Each partial fraction is a difference of a polygamma function."""
    k, low, high = span
    fractions, before = partial_fractions(ratio, k), S.Zero
    for fraction in Add.make_args(fractions):
        term = read_term(fraction, k, inside)
        ((base, exponent), *others) = term.powers.items() or [(k, S.Zero)]
        if not term.powers:
            before += term.constant * k
        elif (
            others or exponent > 0 or not (inner := line(base, k)) or not is_positive(base / inner[1], inside)
        ):
            return None
        else:
            m = -exponent - 1
            before += (
                term.constant
                * inner[1] ** exponent
                * (-1) ** m
                / factorial(m)
                * polygamma(m, base / inner[1])
            )
    last = limit_at(before, k, high, -1, scope) if high.is_infinite else before.xreplace({k: high + 1})
    if last.has(*NOT_FINITE) or as_fraction(fractions - ratio):
        return None
    return Sentence(
        "Each partial fraction telescopes, through the digamma function."
    ), last - before.xreplace({k: low})


def _divergence(formula: Expr, k: Symbol, scope: Scope) -> Divergence | None:
    """A base that may be negative counts by its size. Terms that fall to 0 may still add up, in order."""
    signed = [
        p for p in formula.atoms(Pow) if p.exp.has(k) and not p.base.has(k) and not is_positive(p.base, scope)
    ]
    sizes = {p: (strict_sign(p.base, scope) * p.base) ** p.exp for p in signed}
    if any(size.is_Pow and size.base == 0 for size in sizes.values()):
        return None
    if any(any(part.has(p) for p in signed) for part in formula.atoms(Add)):
        raise Unsupported(f"cannot tell whether the sum of {as_text(formula)} converges")
    size = formula.xreplace(sizes)
    found = divergence(size, Approach(k, S.Infinity, -1), scope, "the terms are")
    is_alternating = any(sign_of(p.base, scope) <= NONPOSITIVE for p in signed)
    if found and is_alternating and limit_at(size, k, S.Infinity, -1, scope) == 0:
        raise Unsupported(f"the sum of {as_text(formula)} does not converge absolutely")
    return found

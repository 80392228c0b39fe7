"""Antiderivatives of one term: of a power, by parts, by partial fractions, and of a density."""

from sympy import Add, Expr, Mul, S, atan, binomial, cos, exp, log, sin, sqrt

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.kernels import Found, completed_square
from derive.algebra.calculus.multiplying import is_counting
from derive.algebra.calculus.products import is_positive, merged
from derive.algebra.calculus.terms import Term, line, read_term
from derive.algebra.polynomials.fractions import as_fraction, polynomial_in
from derive.algebra.polynomials.partial_fractions import partial_fractions
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import has_sign
from derive.algebra.signs.rules import NEGATIVE, ZERO, sign_of
from derive.algebra.signs.spans import Span
from derive.core.functions import Phi, phi
from derive.core.noncentral import ncf_pdf, nct_pdf, ncx2_pdf
from derive.core.scope import Scope
from derive.core.steps import Sentence


def antiderivative(term: Term, span: Span, scope: Scope) -> Found:
    """Inside `by_cases`: of a term with the constant 1, on a range where it is smooth."""
    for rule in (_of_a_power, _of_an_exponential, _of_a_bell, _of_a_density, _of_a_ratio):
        if found := rule(term, span, scope):
            return found
    return None


def _of_a_power(term: Term, span: Span, scope: Scope) -> Found:
    x = span.variable
    ((base, exponent), *others) = term.powers.items() or [(x, S.Zero)]
    if term.growth != 0 or others or not (inner := line(base, x)) or has_sign(inner[1], ZERO, scope):
        return None
    reason = Sentence("Integrate the power.")
    if has_sign(exponent + 1, ZERO, scope):
        return reason, log(-base if sign_of(base, span.within(scope)) == NEGATIVE else base) / inner[1]
    return reason, base ** (exponent + 1) / ((exponent + 1) * inner[1])


def _of_an_exponential(term: Term, span: Span, scope: Scope) -> Found:
    """x^m exp(a x), perhaps times a wave. Each round of integration by parts lowers m."""
    x, order = span.variable, term.power_of(span.variable)
    growth = line(term.growth, x) if term.growth != 0 else (S.Zero, S.Zero)
    ((wave, exponent), *others) = term.without(x).items() or [(cos(0), S.One)]
    inner = line(wave.args[0], x) if isinstance(wave, sin | cos) else None
    if not growth or others or exponent != 1 or not (order == 0 or is_counting(order)):
        return None
    if wave != 1 and not inner:
        return None
    a, b, angle = growth[1], inner[1] if inner else S.Zero, wave.args[0] if inner else S.Zero
    if has_sign(a**2 + b**2 if inner else a, ZERO, scope):
        return Sentence("Integrate the power."), wave * x ** (order + 1) / (order + 1)
    total, power = S.Zero, x**order
    of_cos, of_sin = (S.Zero, S.One) if isinstance(wave, sin) else (S.One, S.Zero)
    while power != 0:
        of_cos, of_sin = (tidy(c / (a**2 + b**2)) for c in (a * of_cos - b * of_sin, b * of_cos + a * of_sin))
        total += power * (of_cos * cos(angle) + of_sin * sin(angle))
        power = -derivative(power, x)
    return Sentence("Integrate by parts." if order else "Integrate directly."), total * exp(term.growth)


def _of_a_bell(term: Term, span: Span, scope: Scope) -> Found:
    x, order = span.variable, term.power_of(span.variable)
    if term.without(x) or not (order == 0 or is_counting(order)):
        return None
    square = completed_square(term.growth, x, scope)
    if square is None:
        return None
    centre, width, area = square
    z = (x - centre) / width
    moments = [Phi(z), -phi(z)]
    for k in range(2, order + 1):
        moments.append((k - 1) * moments[k - 2] - z ** (k - 1) * phi(z))
    total = Add(
        *(binomial(order, k) * centre ** (order - k) * width**k * moments[k] for k in range(order + 1))
    )
    return Sentence("Complete the square, and take {} as the variable.", z), area * total


def _of_a_density(term: Term, span: Span, scope: Scope) -> Found:
    density = term.formula
    if not isinstance(density, ncx2_pdf | ncf_pdf | nct_pdf) or density.args[0] != span.variable:
        return None
    if any(parameter.has(span.variable) for parameter in density.args[1:]):
        return None
    return Sentence("A density integrates to its cdf."), density.relative("cdf")(*density.args)


def _of_a_ratio(term: Term, span: Span, scope: Scope) -> Found:
    """SymPy finds the partial fractions. They are added up again, as a check."""
    x, ratio = span.variable, term.formula
    if term.growth != 0 or not all(e.is_Integer for e in term.powers.values()):
        return None
    if not all(polynomial_in(base, x) for base in term.powers):
        return None
    is_simple = len(term.powers) == 1 and min(term.powers.values()) < 0
    fractions = ratio if is_simple else partial_fractions(ratio, x)
    if as_fraction(fractions - ratio):
        return None
    parts = [_of_a_fraction(part, span, scope) for part in Add.make_args(fractions)]
    return None if None in parts else (Sentence("Integrate the partial fractions."), Add(*parts))


def _of_a_fraction(fraction: Expr, span: Span, scope: Scope) -> Expr | None:
    x = span.variable
    term = read_term(fraction, x, scope)
    if found := _of_a_power(term._replace(constant=S.One), span, scope):
        return term.constant * found[1]
    below = [(base, -exponent) for base, exponent in term.powers.items() if exponent < 0]
    if len(below) != 1:
        return None
    ((quadratic, order),) = below
    top = polynomial_in(Mul(*(base**e for base, e in term.powers.items() if e > 0)), x) or []
    terms = polynomial_in(quadratic, x) or []
    if len(terms) != 3 or not 0 < len(top) <= 2:
        return None
    centre = tidy(-terms[1] / (2 * terms[2]))
    square = tidy(terms[0] / terms[2] - centre**2)
    if not is_positive(square, scope):
        return None
    u, width, slope = x - centre, merged(sqrt(square), scope), [*top, S.Zero][1]
    monic, even = u**2 + square, atan(u / width) / width
    for m in range(1, order):
        even = (u / monic**m + (2 * m - 1) * even) / (2 * m * square)
    odd = log(monic) / 2 if order == 1 else monic ** (1 - order) / (2 - 2 * order)
    return term.constant / terms[2] ** order * ((top[0] + slope * centre) * even + slope * odd)

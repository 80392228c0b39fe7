"""The Gamma, Beta and Gaussian integrals. A power of a logarithm is a derivative in an exponent.

Each rule takes a term with the constant 1, on a range where it is smooth, and gives its reason and the value.
"""

from sympy import Add, Dummy, Expr, S, Symbol, cos, exp, factorial, gamma, log, pi, rf, sin, sqrt

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.limits import limit_at
from derive.algebra.calculus.multiplying import is_counting
from derive.algebra.calculus.products import is_positive, merged, raised
from derive.algebra.calculus.terms import Term, by_power, line
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import strict_sign
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, sign_of
from derive.algebra.signs.spans import Span
from derive.core.functions import Phi
from derive.core.noncentral import ncf_cdf, ncx2_cdf
from derive.core.scope import Scope
from derive.core.steps import Sentence

Found = tuple[Sentence, Expr] | None

_BY_EXPONENT = " The logarithm comes from differentiating in the exponent."
_MOST_TERMS = 30


def gamma_integral(term: Term, span: Span, scope: Scope) -> Found:
    """x^p exp(-b x^k), over all x > 0 or a part of it."""
    x, inside = span.variable, span.within(scope)
    logs = term.power_of(log(x))
    if term.growth == 0 or term.without(x, log(x)) or not _is_count(logs) or not is_positive(x, inside):
        return None
    growth = by_power(term.growth, x, inside) or {}
    if len(growth) != 1:
        return None
    ((k, rate),), p = growth.items(), Dummy() if logs else term.power_of(x)
    rate, shape = tidy(-rate), tidy((term.power_of(x) + 1) / k)
    if not (is_positive(rate, scope) and is_positive(shape, scope)):
        return None
    direction = strict_sign(k, scope)
    whole = gamma((p + 1) / k) / (direction * k * raised(rate, (p + 1) / k, scope))
    whole = _differentiated(whole, {p: (term.power_of(x), logs)}) if logs else whole
    u = rate * x**k
    if (span.low, span.high) == (0, S.Infinity):
        words = "With {} as the variable, this is a Gamma integral."
        return Sentence(words + _BY_EXPONENT if logs else words, u), whole
    if logs:
        return None
    low, high = (gamma_share(end, shape) for end in mapped_ends(u, span, scope))
    reason = Sentence("With {} as the variable, this is an incomplete Gamma integral.", u)
    return reason, direction * whole * (high - low)


def reciprocal_integral(term: Term, span: Span, scope: Scope) -> Found:
    """x^(m - 1/2) exp(-a x - b/x) over x > 0. Each power of x is a derivative in a or in b."""
    x, order = span.variable, term.power_of(span.variable) + S.Half
    if span.ends != (0, S.Infinity) or term.without(x) or not order.is_Integer or term.growth == 0:
        return None
    growth = by_power(term.growth, x, span.within(scope)) or {}
    if set(growth) != {1, -1} or not all(is_positive(-rate, scope) for rate in growth.values()):
        return None
    a, b = Dummy(), Dummy()
    whole = (-1) ** order * sqrt(pi) * exp(-2 * sqrt(a) * sqrt(b)) / sqrt(a)
    value = _differentiated(whole, {a: (-growth[1], max(order, 0)), b: (-growth[-1], max(-order, 0))})
    u = sqrt(-growth[1] * x) - sqrt(-growth[-1] / x)
    return Sentence("With {} as the variable, this is a Gaussian integral.", u), value


def gamma_share(u: Expr, shape: Expr) -> Expr:
    if is_counting(shape) and shape <= _MOST_TERMS and not u.is_infinite:
        return 1 - exp(-u) * Add(*(u**j / factorial(j) for j in range(shape)))
    return ncx2_cdf(2 * u, 2 * shape, 0)


def beta_integral(term: Term, span: Span, scope: Scope, partly: bool = False) -> Found:
    """x^p (a + b x^k)^q, over all x > 0 where the bracket is positive, or `partly`."""
    x, inside = span.variable, span.within(scope)
    others = {base.args[0] if isinstance(base, log) else base for base in term.without(x, log(x))}
    if term.growth != 0 or len(others) != 1 or not is_positive(x, inside):
        return None
    (bracket,) = others
    parts = by_power(bracket, x, inside) or {}
    logs = term.power_of(log(x)), term.power_of(log(bracket))
    if len(parts) != 2 or 0 not in parts or not all(map(_is_count, logs)):
        return None
    a = parts.pop(S.Zero)
    ((k, b),) = parts.items()
    p, q, side = Dummy(), Dummy(), 1
    exponents = {p: term.power_of(x), q: term.power_of(bracket)}
    if exponents[q].is_Integer and not logs[1] and sign_of(bracket, inside) == NEGATIVE:
        a, b, side = -a, -b, S.NegativeOne ** exponents[q]
    power = p
    if strict_sign(a, scope) < 0:
        a, b, k, power = b, a, -k, p + k * q
    turn, first = strict_sign(b, scope), (power + 1) / k
    if not is_positive(a, scope) or not turn:
        return None
    w = turn * b / a * x**k
    u, second = (w, q + 1) if turn < 0 else (w / (1 + w), -q - first)
    shapes = [tidy(shape.xreplace(exponents)) for shape in (first, second)]
    if not all(is_positive(shape, scope) for shape in shapes):
        return None
    direction = strict_sign(k, scope)
    whole = (
        raised(a, q, scope)
        * raised(turn * b / a, -first, scope)
        * gamma(first)
        * gamma(second)
        / gamma(first + second)
    )
    whole = side * _differentiated(whole, {p: (exponents[p], logs[0]), q: (exponents[q], logs[1])}) / k
    ends = mapped_ends(u, span, scope)
    if set(ends) == {0, 1}:
        how = _BY_EXPONENT if any(logs) else ""
        if u == x:
            return Sentence("This is a Beta integral." + how), direction * whole
        return Sentence("With {} as the variable, this is a Beta integral." + how, u), direction * whole
    if any(logs) or not partly or not all(sign_of(1 - end, scope) <= NONNEGATIVE for end in ends):
        return None
    # The share below an end divides by its distance from 1, so where that may be 0 the share above is taken.
    low, high = (
        1 - beta_share(tidy(1 - end), *shapes[::-1])
        if 0 in sign_of(1 - end, scope) and 0 not in sign_of(end, scope)
        else beta_share(end, *shapes)
        for end in ends
    )
    return Sentence("With {} as the variable, this is an incomplete Beta integral.", u), whole * (high - low)


def incomplete_beta_integral(term: Term, span: Span, scope: Scope) -> Found:
    return beta_integral(term, span, scope, partly=True)


def beta_share(u: Expr, a: Expr, b: Expr) -> Expr:
    if u in (0, 1):
        return u
    if is_counting(b) and b <= _MOST_TERMS:
        return u**a * Add(*(rf(a, j) * (1 - u) ** j / factorial(j) for j in range(b)))
    if is_counting(a) and a <= _MOST_TERMS:
        return 1 - beta_share(1 - u, b, a)
    return ncf_cdf(tidy(b * u / (a * (1 - u))), 2 * a, 2 * b, 0)


def completed_square(growth: Expr, x: Symbol, scope: Scope) -> tuple[Expr, Expr, Expr] | None:
    """The centre, the width and the area of exp(growth), if that is a bell."""
    terms = polynomial_in(growth, x) or []
    if len(terms) != 3 or not is_positive(-terms[2], scope):
        return None
    variance = tidy(-1 / (2 * terms[2]))
    centre, width = tidy(terms[1] * variance), merged(raised(variance, S.Half, scope), scope)
    return centre, width, sqrt(2 * pi) * width * exp(terms[0] + centre**2 / (2 * variance))


def gaussian_integral(term: Term, span: Span, scope: Scope) -> Found:
    """A bell over the whole line, times a power of x and perhaps a wave, or times one normal cdf."""
    x, order = span.variable, term.power_of(span.variable)
    others = term.without(x)
    if (span.low, span.high) != (-S.Infinity, S.Infinity) or not _is_count(order) or len(others) > 1:
        return None
    square = completed_square(term.growth, x, scope)
    if square is None:
        return None
    (centre, width, area), t = square, Dummy()
    reason = Sentence("Complete the square: this is a Gaussian integral, with centre {}.", centre)
    if not others:
        moments = [S.Zero, S.One]
        for k in range(order):
            moments.append(centre * moments[-1] + k * width**2 * moments[-2])
        return reason, area * moments[-1]
    ((factor, exponent),) = others.items()
    if exponent != 1 or not isinstance(factor, Phi | sin | cos) or not (inner := line(factor.args[0], x)):
        return None
    intercept, slope = inner
    if isinstance(factor, Phi):
        value = Phi(merged((intercept + slope * centre) / sqrt(1 + slope**2 * width**2), scope))
        return None if order else (reason, area * value)
    wave = factor.func(intercept - order * pi / 2 + t * centre) * exp(-(t**2) * width**2 / 2)
    return reason, area * _differentiated(wave, {t: (slope, order)})


def _is_count(exponent: Expr) -> bool:
    return exponent == 0 or is_counting(exponent)


def _differentiated(value: Expr, orders: dict[Symbol, tuple[Expr, Expr]]) -> Expr:
    """`orders` gives each stand-in its value, and how often to differentiate in it first."""
    for name, (_, order) in orders.items():
        for _ in range(order):
            value = derivative(value, name)
    return value.xreplace({name: at for name, (at, _) in orders.items()})


def mapped_ends(u: Expr, span: Span, scope: Scope) -> list[Expr]:
    x, low, high = span
    return [merged(limit_at(u, x, end, side, scope), scope) for end, side in ((low, 1), (high, -1))]

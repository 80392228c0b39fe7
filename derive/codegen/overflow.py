"""Products whose factors overflow long before their value does: of Gamma functions, and of exponentials."""

from itertools import permutations

from sympy import (
    Add,
    And,
    Eq,
    Expr,
    Mul,
    Ne,
    Not,
    Or,
    S,
    Symbol,
    beta,
    binomial,
    exp,
    expand_log,
    expand_mul,
    factorial,
    floor,
    gamma,
    harmonic,
    log,
    lowergamma,
    pi,
    polygamma,
    rf,
    sift,
    sqrt,
    uppergamma,
)

from derive.codegen.nodes import call, choose
from derive.codegen.polynomials import Lower, cancelled, factored
from derive.core.functions import ind, phi
from derive.core.noncentral import ncx2_cdf, ncx2_sf

# Below this a Gamma function is more accurate than its logarithm, and far from overflowing.
_LARGE = 30


def _binomial(n: Expr, k: Expr) -> Expr:
    """It is 0 where only a Gamma below the line has a pole."""
    if k.is_Integer and k <= _LARGE:
        return Mul(*(n - j for j in range(k))) / factorial(k) if k >= 0 else S.Zero
    whole = Eq(k, floor(k), evaluate=False)
    inside = Or(Not(whole), And(k >= 0, Or(k <= n, n < 0, Ne(n, floor(n), evaluate=False))))
    return ind(inside) * gamma(n + 1) / (gamma(k + 1) * gamma(n - k + 1))


_IN_GAMMAS = {
    binomial: _binomial,
    factorial: lambda n: gamma(n + 1),
    beta: lambda a, b: gamma(a) * gamma(b) / gamma(a + b),
    rf: lambda a, k: gamma(a + k) / gamma(a),
    harmonic: lambda n: polygamma(0, n + 1) + S.EulerGamma,
    lowergamma: lambda a, x: gamma(a) * ncx2_cdf(2 * x, 2 * a, 0),
    uppergamma: lambda a, x: gamma(a) * ncx2_sf(2 * x, 2 * a, 0),
}


def _gammas(product: Expr) -> list[tuple[Expr, int]]:
    powers = (factor.as_base_exp() for factor in Mul.make_args(product))
    return [
        (base.args[0], int(power))
        for base, power in powers
        if isinstance(base, gamma) and power.is_Integer and base.free_symbols
    ]


def in_gammas(expr: Expr) -> Expr:
    if not expr.has(*_IN_GAMMAS):
        return expr
    for function, rewrite in _IN_GAMMAS.items():
        expr = expr.replace(function, rewrite)
    return expr


def with_ratios(expr: Expr) -> Expr:
    """Large factors above and below the line, divided before they are worked out."""
    expr = in_gammas(expr)
    if not expr.has(gamma, exp, phi):
        return expr
    return expr.replace(lambda part: part.is_Mul, lambda product: _inverted(_paired(product)))


def exponentials(expr: Expr) -> list[tuple[Expr, Expr]]:
    """The c and t of each term c exp(t), with phi as an exponential."""
    found = []
    for term in Add.make_args(expr):
        factors = Mul.make_args(term.replace(phi, lambda t: exp(-(t**2) / 2) / sqrt(2 * pi)))
        growths, others = sift(factors, lambda factor: isinstance(factor, exp), binary=True)
        found.append((Mul(*others), Add(*(growth.args[0] for growth in growths))))
    return found


def over_exp(terms: list[tuple[Expr, Expr]], exponent: Expr) -> Expr:
    """The sum of such terms, each divided by exp(exponent)."""
    return Add(*(c * exp(factored(t - exponent)) for c, t in terms))


def _inverted(product: Expr) -> Expr:
    """exp(x)/(a + exp(x)) as 1/(a exp(-x) + 1), which is never inf/inf or 0/0. A sum above goes by terms."""
    factors = Mul.make_args(product)
    for growth, divisor in permutations(factors, 2):
        base, power = divisor.as_base_exp()
        if not (base.is_Add and power.is_Integer and power < 0 and growth.has(exp, phi)):
            continue
        top, root = (growth.base, 1) if growth.is_Pow and growth.exp == -power else (growth, -power)
        above, below = exponentials(top), exponentials(base)
        shares = [{cancelled(e / t) for _, t in below if t != 0} for _, e in above]
        if any(c.could_extract_minus_sign() for c, _ in below):  # then more would give inf - inf
            alike = len(above) == 1 and root in shares[0]
        else:
            alike = all(any(share.is_Number for share in row) for row in shares)
        if alike and any(e != 0 for _, e in above):
            ratio = Add(*(a / over_exp(below, e / root) ** root for a, e in above))
            return Mul(*(x for x in factors if x not in (growth, divisor))) * ratio ** (-power / root)
    return product


def _is_small(distance: Expr) -> bool:
    return distance.is_Number and abs(distance) <= _LARGE


def _paired(product: Expr) -> Expr:
    """Each Gamma above the line with one below it that is a fixed distance away."""
    above = [a for a, power in _gammas(product) for _ in range(power)]
    below = [a for a, power in _gammas(product) for _ in range(-power)]
    for top in above:
        if near := [a for a in below if _is_small(expand_mul(top - a))]:
            bottom = min(near, key=lambda a: abs(expand_mul(top - a)))
            below.remove(bottom)
            product *= gamma(bottom) / gamma(top) * call("gamma_ratio", bottom, expand_mul(top - bottom))
    return product


def by_logarithms(product: Expr, lower: Lower) -> Expr | None:
    """Gammas and powers, as in a binomial probability, as one exponential where they are large."""
    gammas = _gammas(product)
    powers = [
        x for x in product.args if x.as_base_exp()[1].free_symbols and not x.as_base_exp()[0].is_negative
    ]
    if not gammas or len(gammas) + len(powers) < 2:
        return None
    number = abs(product.as_coeff_Mul()[0])
    large = Mul(number, *(gamma(a) ** power for a, power in gammas))
    pairs = [power.as_base_exp() for power in powers]
    exponent = Add(
        log(number, evaluate=number == 1),
        *(power * call("lgamma", lower(a)) for a, power in gammas),
        *(lower(y * log(base)) for base, y in pairs),
    )
    positive = [a for a, _ in gammas] + [base for base, _ in pairs if base.free_symbols]
    usable = call(
        "and",
        call("greater", call("Max", *(lower(a) for a, _ in gammas)), _LARGE if 1e-99 < number < 1e99 else 0),
        call("greater", call("Min", *map(lower, positive)), 0),
    )
    plain = Mul(*map(lower, (*powers, *Mul.make_args(large))), evaluate=False)
    rest = Mul(*(x for x in product.args if x not in powers)) / large
    return choose(usable, call("exponential", exponent), plain) * lower(rest)


def with_one_exponent(density: Expr, x: Symbol) -> Expr:
    """A density like c^a x^a exp(-c x)/Gamma(a) as one exponential, with Gamma by Stirling's formula."""
    if not _gammas(density):
        return density
    logs, rest = [], S.One
    for factor in Mul.make_args(density):
        base, power = factor.as_base_exp()
        if isinstance(base, gamma) and base.free_symbols:
            (a,) = base.args
            logs.append(power * ((a - S.Half) * log(a) - a + log(2 * pi) / 2 + call("stirling_error", a)))
        elif power.free_symbols:
            logs.append(power * log(base))
        else:
            rest *= factor
    return rest * exp(_about_its_peak(expand_mul(expand_log(Add(*logs), force=True)), x), evaluate=False)


def _about_its_peak(exponent: Expr, x: Symbol) -> Expr:
    """k log x - a x^2 cancels at its peak when k is large, and the deviance kernel does not."""
    count, rate = exponent.coeff(log(x)).as_coeff_Add()[1] / 2, -exponent.coeff(x, 2)
    if count == 0 or count != rate:
        return exponent
    mean = rate * x**2
    return expand_mul(exponent - 2 * count * log(x) + mean - count) - call(
        "deviance", count, mean, count - mean
    )

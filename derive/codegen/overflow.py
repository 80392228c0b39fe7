"""Products whose factors overflow long before their value does: of Gamma functions, and of exponentials."""

from itertools import permutations

from sympy import Add, Expr, Mul, S, Symbol, exp, expand_log, expand_mul, gamma, log, pi, sift, sqrt

from derive.codegen.nodes import call
from derive.codegen.polynomials import cancelled, factored
from derive.core.functions import phi


def _gammas(product: Expr) -> list[tuple[Expr, int]]:
    powers = (factor.as_base_exp() for factor in Mul.make_args(product))
    return [
        (base.args[0], int(power))
        for base, power in powers
        if isinstance(base, gamma) and power.is_Integer and base.free_symbols
    ]


def with_ratios(expr: Expr) -> Expr:
    """Large factors above and below the line, divided before they are worked out."""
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


def _paired(product: Expr) -> Expr:
    """Each Gamma above the line with one below it."""
    above = [a for a, power in _gammas(product) for _ in range(power)]
    below = [a for a, power in _gammas(product) for _ in range(-power)]
    for top in above:
        if below:
            bottom = min(below, key=lambda a: len(expand_mul(top - a).free_symbols))
            below.remove(bottom)
            product *= gamma(bottom) / gamma(top) * call("gamma_ratio", bottom, expand_mul(top - bottom))
    return product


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

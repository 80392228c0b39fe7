"""Products whose factors overflow long before their value does: of Gamma functions, and of exponentials."""

from itertools import permutations

from sympy import Add, Expr, Mul, S, Symbol, exp, expand_log, expand_mul, gamma, log, pi, powsimp

from derive.codegen.nodes import call


def _gammas(product: Expr) -> list[tuple[Expr, int]]:
    powers = (factor.as_base_exp() for factor in Mul.make_args(product))
    return [
        (base.args[0], int(power))
        for base, power in powers
        if isinstance(base, gamma) and power.is_Integer and base.free_symbols
    ]


def with_ratios(expr: Expr) -> Expr:
    """Large factors above and below the line, divided before they are worked out."""
    if not expr.has(gamma, exp):
        return expr
    return expr.replace(lambda part: part.is_Mul, lambda product: _inverted(_paired(product)))


def _inverted(product: Expr) -> Expr:
    """exp(x)/(a + exp(x)) as 1/(a exp(-x) + 1), which is never inf/inf."""
    for growth, divisor in permutations(Mul.make_args(product), 2):
        base, power = divisor.as_base_exp()
        if isinstance(growth, exp) and base.is_Add and power.is_Integer and power < 0:
            for odds in base.atoms(exp):
                if expand_mul(growth.args[0] + power * odds.args[0]) == 0:
                    return product / growth / divisor * Add(*(powsimp(t / odds) for t in base.args)) ** power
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

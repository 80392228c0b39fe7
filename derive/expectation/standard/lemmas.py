"""The general facts behind a mean in noncentral terms, stated in letters that a problem leaves free."""

from collections.abc import Iterable
from functools import lru_cache

from sympy import And, Basic, Expr, Function, S, Symbol, Tuple

from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature
from derive.core.nodes import Expectation
from derive.core.noncentral import ncx2_cdf, ncx2_inverse_moment_above, ncx2_pdf
from derive.core.scope import Scope
from derive.core.steps import Applied, Sentence, Step, enumerated, together
from derive.core.vocabulary import unused
from derive.expectation.standard.scale import mean_over_s, power_mean
from derive.expectation.standard.variables import Delta, nu, s

# What multiplies a function of the squared length, and each term of the mean with its degrees of freedom.
Tilt = tuple[Expr, list[tuple[Expr, Expr]]]


def of_the_square(
    square: Expr, df: Expr, tilts: Iterable[Tilt], x: Symbol, in_use: Basic, nc: Expr = Delta**2
) -> list[Step]:
    """The mean of a factor times any function of `square`, as integrals against chi-square densities."""
    f = unused("fqw", in_use, x)

    def integral(degrees: Expr) -> Expr:
        return Quadrature(Applied(f, x) * ncx2_pdf(x, degrees, nc), (x, 0, S.Infinity))

    steps = [
        Step(
            Sentence(""),
            Expectation(Applied(f, square) * factor),
            sum(c * integral(d) for c, d in terms),
            when=S.true,
        )
        for factor, terms in tilts
    ]
    reason = Sentence(
        "The law of {} is noncentral χ² with {} {} of freedom and noncentrality {}, a Poisson mixture of"
        " central laws. So for any function {} for which the means exist,",
        *(square, df, "degree" if df == 1 else "degrees", nc, f),
    )
    return together(reason, steps)


def of_a_power(x: Symbol, in_use: Basic) -> Step:
    d = unused("dmq", in_use, x)
    densities = [ncx2_pdf(x, d + more, Delta**2) for more in (0, 2, 4)]
    reason = Sentence("By the Poisson mixture, for any {} and {},", x > 0, d > 0)
    return Step(reason, x * densities[0], d * densities[1] + Delta**2 * densities[2], when=And(x > 0, d > 0))


def of_the_scale(products: Iterable[Expr], in_use: Basic) -> list[Step]:
    """The mean over s of each kind of term among the products."""
    every = Tuple(*products)
    kinds = frozenset(type(call) for call in every.atoms(Function) if call.has(s))
    has_powers = any(x.as_base_exp()[0] == s for product in every for x in product.as_ordered_factors())
    letters: list[Symbol] = []
    for choices in ("kjl", "abw", "bwv", "dmq", "rjq"):
        letters.append(unused(choices, in_use, *letters))
    return _of_the_scale(kinds, has_powers, tuple(letters))


@lru_cache(maxsize=32)
def _of_the_scale(kinds: frozenset[type], has_powers: bool, letters: tuple[Symbol, ...]) -> list[Step]:
    power, a, b, d, r = letters
    k, steps, tilt = power if has_powers else S.Zero, [], Sentence("")
    if has_powers:
        reason = Sentence("As {} is χ² with {} degrees of freedom, for {},", nu * s**2, nu, nu + k > 0)
        steps.append(Step(reason, Expectation(s**k), power_mean(k), when=nu + k > 0))
        tilt = Sentence(", and a factor {} adds {} to the degrees of freedom", s**k, k)
    to_t = Sentence("A normal variable over an independent {} is noncentral t", s)
    to_f = Sentence("A noncentral χ² variable over an independent {} is a scaled noncentral F", s**2)
    for_t = Sentence("{}{}. So for any {} and {},", to_t, tilt, a, b)
    free = [a > 0, d > 0, Sentence("any {}", r)][: 3 if ncx2_inverse_moment_above in kinds else 2]
    for_f = Sentence("{}{}. So for {},", to_f, tilt, enumerated(free))
    forms = [
        (for_t, Phi(a * s - b), S.true),
        (for_t, phi(a * s - b), nu + k > 1),
        (for_f, ncx2_cdf(a * s**2, d, Delta**2), And(a > 0, d > 0)),
        (for_f, ncx2_inverse_moment_above(a * s**2, r, d, Delta**2), And(a > 0, d > 0, nu + k > 2 * r)),
    ]
    for reason, form, needed in (each for each in forms if type(each[1]) in kinds):
        when = And(needed, nu + k > 0) if has_powers and not needed.has(k) else needed
        mean = mean_over_s(k, form, Scope().assuming(s > 0, nu > 0, nu + k > 0, when), _moment)
        steps.append(Step(reason, Expectation(s**k * form), mean, when=when))
    return steps


def _moment(k: Expr) -> Expr:
    return Expectation(s**k) if k != 0 else S.One

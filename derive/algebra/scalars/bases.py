"""Special functions in terms of a few that no relation ties together.

Some recurrences divide by a noncentrality or a threshold. An identity found with them holds where that is
not zero, and by continuity where it is.
"""

from collections.abc import Callable
from functools import partial

from sympy import (
    Add,
    Basic,
    Dummy,
    Expr,
    Function,
    Mul,
    Pow,
    S,
    beta,
    binomial,
    cos,
    erf,
    erfc,
    exp,
    expand_trig,
    floor,
    gamma,
    log,
    pi,
    polygamma,
    sin,
    sqrt,
    tan,
    tanh,
)

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.roots import root
from derive.algebra.signs.rules import NEGATIVE, NONPOSITIVE, POSITIVE, sign_of
from derive.core import noncentral as nc
from derive.core.functions import Phi, phi
from derive.core.scope import Scope

_MOST_SHIFT = 40
# Functions that are short for others, wherever they have a value.
DEFINITIONS: dict[type, Callable[..., Expr]] = {
    phi: lambda x: exp(-(x**2) / 2) / sqrt(2 * pi),
    erf: lambda x: 2 * Phi(sqrt(2) * x) - 1,
    erfc: lambda x: 2 * Phi(-sqrt(2) * x),
    tanh: lambda x: 1 - 2 / (exp(2 * x) + 1),
    beta: lambda a, b: gamma(a) * gamma(b) / gamma(a + b),
    nc.ncx2_sf: lambda *args: 1 - nc.ncx2_cdf(*args),
    nc.ncf_sf: lambda *args: 1 - nc.ncf_cdf(*args),
    nc.nct_sf: lambda *args: 1 - nc.nct_cdf(*args),
}


def canonical(expr: Expr) -> Expr:
    return as_fraction(expr).as_expr()


def is_backward(expr: Expr) -> bool:
    """True for exactly one of x and -x."""
    fraction = as_fraction(expr)
    return bool(fraction) and fraction.numer.LC < 0


def in_basis(expr: Basic, scope: Scope) -> Basic:
    """The expression with each special function rewritten, from the inside out."""

    done: dict[Basic, Basic] = {}

    def visit(part: Basic) -> Basic:
        if part not in done:
            done[part] = part  # a rule that gives its own input back has nothing more to do
            if part.is_Add or part.is_Mul or part.is_Pow or isinstance(part, Function):
                done[part] = rewrite(part)
        return done[part]

    def rewrite(part: Expr) -> Expr:
        args = [visit(arg) for arg in part.args]
        if part.is_Function and all(isinstance(arg, Expr) for arg in args):
            args = [canonical(arg) for arg in args]
        if tuple(args) != part.args:
            built = part.func(*args)
            return built if part.is_Add or part.is_Mul else visit(built)
        if type(part) in DEFINITIONS:
            return visit(DEFINITIONS[type(part)](*args))
        rule = _RULES.get(type(part))
        rewritten = rule(*args, scope) if rule else None
        return part if rewritten is None else visit(rewritten)

    return visit(expr)


def _shift(df: Expr, stride: int) -> int:
    """How many strides df lies above its base: n + 5 is two of 2 above n + 1, and 4 is one above 2."""
    constant = df.as_coeff_Add()[0]
    steps = int(-floor(-constant / stride) - 1 if df.is_Rational else floor(constant / stride))
    return steps if abs(steps) <= _MOST_SHIFT else 0


def _lowers(df: Expr, scope: Scope) -> bool:
    return _shift(df, 2) > 0 and sign_of(df - 2, scope) == POSITIVE


def _power(base: Expr, exponent: Expr, scope: Scope) -> Expr | None:
    if exponent.is_Rational:
        return None if base.is_Atom or exponent.is_Integer else root(base, exponent, scope)
    constant, rest = exponent.expand().as_coeff_Add()
    if sign_of(base, scope) == POSITIVE:
        return base**constant * exp(rest * log(base))
    if base == 0:
        return S.Zero if sign_of(exponent, scope) == POSITIVE else None
    if not is_whole(exponent, scope):
        return canonical(base) ** exponent.expand()
    # Whole powers obey the same laws whatever the sign of the base.
    number, powers = factors(base)
    parts = [(abs(number), 1), (S.NegativeOne, int(number.is_negative)), *powers]
    return base**constant * Mul(
        *(
            (factor**name) ** (k * times % 2 if factor == -1 else k * times)
            for name, times in rest.as_coefficients_dict().items()
            for factor, k in parts
        )
    )


def _log(x: Expr, scope: Scope) -> Expr | None:
    if isinstance(x, exp):
        return x.args[0]
    if x.is_Pow and sign_of(x.base, scope) == POSITIVE:
        return x.exp * log(x.base)
    number, powers = factors(x)
    signs = [sign_of(factor, scope) for factor, _ in powers]
    if (
        not all(signs_of_one in (POSITIVE, NEGATIVE) for signs_of_one in signs)
        or sign_of(x, scope) != POSITIVE
    ):
        return None
    primes = abs(number).factors(limit=10**4).items()
    parts = [(min(sign) * factor, k) for (factor, k), sign in zip(powers, signs, strict=True)]
    return sum((k * log(factor) for factor, k in [*primes, *parts]), S.Zero)


def stepped_gamma(order: tuple[Expr, ...], x: Expr, steps: int) -> Expr:
    """Gamma(x + steps) in terms of Gamma(x), or the same for the polygamma function of this order."""
    passed, side = [x + step for step in range(min(steps, 0), max(steps, 0))], 1 if steps > 0 else -1
    if not order:
        return gamma(x) * Mul(*(place**side for place in passed))
    (m,) = order
    return polygamma(m, x) + side * (-1) ** m * gamma(m + 1) * Add(*(place ** (-m - 1) for place in passed))


def _gamma(x: Expr, scope: Scope) -> Expr | None:
    """By the recurrence and the duplication formula, the constant in x comes to lie in [0, 1/2)."""
    x = x.expand()
    if steps := _shift(x, 1):
        side = 1 if steps > 0 else -1
        return stepped_gamma((), x - side, side)
    if S.Half <= x.as_coeff_Add()[0] < 1:
        return 2 ** (2 - 2 * x) * sqrt(pi) * gamma(2 * x - 1) / gamma(x - S.Half)
    return None


def _polygamma(m: Expr, x: Expr, scope: Scope) -> Expr | None:
    """The derivatives of the same two formulas."""
    x = x.expand()
    if steps := _shift(x, 1):
        side = 1 if steps > 0 else -1
        return stepped_gamma((m,), x - side, side)
    if S.Half <= x.as_coeff_Add()[0] < 1:
        return 2 ** (m + 1) * polygamma(m, 2 * x - 1) - polygamma(m, x - S.Half) - (log(4) if m == 0 else 0)
    return None


def _binomial(n: Expr, k: Expr, scope: Scope) -> Expr | None:
    """At a negative whole n, the gamma functions have poles."""
    if k.is_Integer and 0 <= k <= _MOST_SHIFT:
        return Mul(*(n - step for step in range(k))) / gamma(k + 1)
    if sign_of(n + 1, scope) == POSITIVE:
        return gamma(n + 1) / (gamma(k + 1) * gamma(n - k + 1))
    if sign_of(n, scope) == NEGATIVE and is_whole(k, scope) and sign_of(k + 1, scope) == POSITIVE:
        return (-1) ** k * gamma(k - n) / (gamma(k + 1) * gamma(-n))
    return None


def _wave(function: type, x: Expr, scope: Scope) -> Expr | None:
    """The addition formulas leave single angles, whose sine and cosine are ratios in one tangent."""
    call = function(x.expand())
    if any(term.as_coeff_Mul()[0].p > _MOST_SHIFT for term in Add.make_args(x.expand())):
        return None
    if (expanded := expand_trig(call)) != function(x):
        return expanded
    slope = tan(x / 2, evaluate=False)
    return (2 * slope if function is sin else 1 - slope**2) / (1 + slope**2)


def _chi_square_cdf(x: Expr, df: Expr, square: Expr, scope: Scope) -> Expr | None:
    if sign_of(x, scope) <= NONPOSITIVE:
        return S.Zero
    if sign_of(x, scope) != POSITIVE:
        return None
    if df == 1:
        centre = _signless_root(square, scope)
        return Phi(sqrt(x) - centre) - Phi(-sqrt(x) - centre)
    if df == 2 and square == 0:
        return 1 - exp(-x / 2)
    return nc.ncx2_cdf(x, df - 2, square) - 2 * nc.ncx2_pdf(x, df, square) if _lowers(df, scope) else None


def _signless_root(square: Expr, scope: Scope) -> Expr:
    """A root of either sign, for formulas that are even in it."""
    number, powers = factors(square)
    halves = Mul(*(factor ** (k // 2) for factor, k in powers))
    return halves * sqrt(number * Mul(*(factor ** (k % 2) for factor, k in powers)))


def _chi_square_pdf(x: Expr, df: Expr, square: Expr, scope: Scope) -> Expr | None:
    if sign_of(x, scope) != POSITIVE:
        return None
    if square == 0:
        return x ** (df / 2 - 1) * exp(-x / 2) / (2 ** (df / 2) * gamma(df / 2))
    if df in (1, 3):
        centre = _signless_root(square, scope)
        near, far = phi(sqrt(x) - centre), phi(sqrt(x) + centre)
        return (near + far) / (2 * sqrt(x)) if df == 1 else (near - far) / (2 * centre)
    if not _lowers(df - 2, scope):
        return None
    return (x * nc.ncx2_pdf(x, df - 4, square) - (df - 4) * nc.ncx2_pdf(x, df - 2, square)) / square


def _inverse_moment(r: Expr, df: Expr, square: Expr, scope: Scope) -> Expr | None:
    moment = nc.ncx2_inverse_moment
    if square == 0:
        return gamma(df / 2 - r) / (2**r * gamma(df / 2))
    if (r, df) == (1, 4):
        return (1 - exp(-square / 2)) / square
    if r.is_Rational and -_MOST_SHIFT < r <= -1:
        return df * moment(r + 1, df + 2, square) + square * moment(r + 1, df + 4, square)
    if r.is_Integer and 1 < r < _MOST_SHIFT and sign_of(df - 2 * r, scope) == POSITIVE:
        return (moment(r - 1, df - 2, square) - moment(r - 1, df, square)) / (2 * (r - 1))
    if r.is_Rational and r > 0 and _shift(df, 2) < 0 and sign_of(df - 2 * r, scope) == POSITIVE:
        return (moment(r - 1, df, square) - square * moment(r, df + 2, square)) / (df - 2 * r)
    if r.is_Rational and r > 0 and _lowers(df, scope) and sign_of(df - 2 - 2 * r, scope) == POSITIVE:
        return (moment(r - 1, df - 2, square) - (df - 2 - 2 * r) * moment(r, df - 2, square)) / square
    return None


def _inverse_moment_above(x: Expr, r: Expr, df: Expr, square: Expr, scope: Scope) -> Expr | None:
    if square == 0 or sign_of(x, scope) != POSITIVE or not (r.is_Rational and r > 0 and _lowers(df, scope)):
        return None
    before, same = (nc.ncx2_inverse_moment_above(x, order, df - 2, square) for order in (r - 1, r))
    return (before - (df - 2 - 2 * r) * same - 2 * x ** (1 - r) * nc.ncx2_pdf(x, df - 2, square)) / square


def _mean_chi(df: Expr) -> Expr:
    return sqrt(2) * gamma((df + 1) / 2) / gamma(df / 2)


def _t_cdf(x: Expr, df: Expr, centre: Expr, scope: Scope) -> Expr | None:
    if is_backward(x):
        return 1 - nc.nct_cdf(-x, df, -centre)
    if not _lowers(df, scope):
        return None
    lower = x * sqrt((df - 2) / df)
    return nc.nct_cdf(lower, df - 2, centre) + x / sqrt(df) * _mean_phi(x / sqrt(df), df - 1, centre) * (
        _mean_chi(df - 2) / (df - 2)
    )


def _mean_phi(slope: Expr, df: Expr, centre: Expr) -> Expr:
    """E phi(slope chi_df - centre) for df > 1, which is a t density with one degree of freedom less."""
    return sqrt(df - 1) / _mean_chi(df - 1) * nc.nct_pdf(slope * sqrt(df - 1), df - 1, centre)


def _t_pdf(x: Expr, df: Expr, centre: Expr, scope: Scope) -> Expr | None:
    if is_backward(x):
        return nc.nct_pdf(-x, df, -centre)
    if not _lowers(df, scope):
        return None
    slope = x / sqrt(df)
    before, last = (_mean_phi(slope, df - back, centre) for back in (1, 0))
    return (
        _mean_chi(df)
        / sqrt(df)
        * (before + slope * centre * _mean_chi(df - 1) * last / (df - 1))
        / (1 + slope**2)
    )


def _f_cdf(x: Expr, df1: Expr, df2: Expr, square: Expr, scope: Scope) -> Expr | None:
    """One degree of freedom is a two-sided t, and each two more are a derivative in the noncentrality."""
    if sign_of(x, scope) != POSITIVE or df1 not in (1, 3, 5, 7) or (square == 0 and df1 != 1):
        return None
    centre, reach = Dummy(), sqrt(df1 * x)
    cdf = nc.nct_cdf(reach, df2, centre) - nc.nct_cdf(-reach, df2, centre)
    for _ in range(df1 // 2):
        cdf += cdf.diff(centre) / centre
    return cdf.xreplace({centre: _signless_root(square, scope)})


_RULES: dict[type, Callable[..., Expr | None]] = {
    Phi: lambda x, scope: 1 - Phi(-x) if is_backward(x) else None,
    Pow: _power,
    log: _log,
    gamma: _gamma,
    polygamma: _polygamma,
    binomial: _binomial,
    sin: partial(_wave, sin),
    cos: partial(_wave, cos),
    nc.ncx2_cdf: _chi_square_cdf,
    nc.ncx2_pdf: _chi_square_pdf,
    nc.ncx2_inverse_moment: _inverse_moment,
    nc.ncx2_inverse_moment_above: _inverse_moment_above,
    nc.nct_cdf: _t_cdf,
    nc.nct_pdf: _t_pdf,
    nc.ncf_cdf: _f_cdf,
}

"""Under a normal prior the data are normal, and so is the parameter given the data."""

from dataclasses import replace

from sympy import Add, Dummy, Expr, Mul, S, Symbol, factorial, factorial2, sqrt

from derive.algebra.calculus.terms import line
from derive.algebra.matrices.explicit import IDENTITY
from derive.algebra.matrices.shapes import shape_of
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import brief, tidy
from derive.algebra.scalars.bases import in_basis
from derive.core.arrays import Scalar
from derive.core.nodes import Expectation, Given, Law, Norm, Transposed
from derive.core.noncentral import ncx2_inverse_moment
from derive.core.scope import Scope
from derive.core.setting import Draw, Name, Role
from derive.core.steps import Sentence, Step, answer
from derive.expectation.laws.sources import fresh
from derive.expectation.priors.holding import given, mean_given
from derive.laws import with_student_densities
from derive.setting.targets import with_priors_held


def by_the_posterior(function: Expr, priors: tuple[Draw, ...], scope: Scope) -> list[Step] | None:
    """Steps that end at the mean given the other parameters. None unless a normal prior can be used."""
    setting = scope.setting
    data, *others = (draw for draw in setting.draws_in(function) if draw.given and draw not in priors)
    normal = [draw for draw in priors if draw.law and draw.law.family == Law.NORMAL]
    if others or data.indices or not normal or any(normal[-1] in setting.ancestors(x) for x in priors):
        return None
    prior, function = normal[-1], setting.expand(function)
    (centre, spread), (mean, noise) = (mean_and_variance(setting.expand(x.law)) for x in (prior, data))
    z, x = data.variable, prior.variable
    shift, slope = (line(mean, x) if x.is_commutative else (S.Zero, S.One) if mean == x else None) or (x, x)
    if not (spread * noise).is_commutative or (slope * noise).has(x):
        return None
    middle, variance = shift + slope * centre, tidy(noise + slope**2 * spread)
    estimate = centre + tidy(slope * spread / variance) * (z - middle)
    doubt = tidy(spread * noise / variance)
    size = None if x.is_commutative else shape_of(x, setting)[0]
    loss = (
        _over_a_vector(function, x, estimate, size * doubt) if size else _over(function, x, estimate, doubt)
    )
    if loss is None:
        return None
    upper = tuple(draw for draw in priors if draw != prior)
    u = Symbol(fresh("UVW", scope, function).name, commutative=z.is_commutative)
    origin, offset = (middle, S.Zero) if size else (S.Zero, middle / sqrt(variance))
    held = _standardised(scope, data, Draw(u, Law(Law.NORMAL, offset, IDENTITY if size else S.One)))
    steps = mean_given(loss.xreplace({z: origin + sqrt(variance) * u}), held)
    posterior = Sentence(
        "Given {}, {} is normal with the mean {} and the variance {}, so",
        Given(z, *(draw.variable for draw in upper)),
        x,
        estimate,
        doubt * IDENTITY if size else doubt,
    )
    naming = Sentence("Over the prior, {} is normal too. Give it the variance 1:", z)
    written = [
        Step(posterior, Expectation(function), Expectation(loss)),
        Step(naming, u, (z - origin) / sqrt(variance), ":="),
        *steps,
        Step(Sentence("Hence"), Expectation(function), _with_central_terms_written(answer(steps), held)),
    ]
    return given(written, upper)


def _with_central_terms_written(value: Expr, scope: Scope) -> Expr:
    value = with_student_densities(value)
    moments = (f for f in value.atoms(ncx2_inverse_moment) if f.args[-1] == 0)
    return brief(value.xreplace({f: tidy(in_basis(f, scope)) for f in moments}))


def mean_and_variance(law: Law) -> tuple[Expr, Expr]:
    """A multiple of the identity stands for its factor."""
    mean, variance = law.parameters
    return mean, variance.xreplace({IDENTITY: S.One})


def _over(function: Expr, x: Symbol, mean: Expr, variance: Expr) -> Expr | None:
    """Of a polynomial in a normal x, by Taylor's formula."""
    if (terms := polynomial_in(function, x)) is None:
        return None
    plain, names = _in_letters(function, x)
    even = range(2, len(terms), 2)
    corrections = (plain.diff(x, k) * variance ** (k // 2) * factorial2(k - 1) / factorial(k) for k in even)
    return Add(plain, *corrections).xreplace(names).xreplace({x: mean})


def _in_letters(function: Expr, x: Symbol) -> tuple[Expr, dict[Expr, Expr]]:
    """With a letter for each part that does not hold x, so that its kinks are not differentiated."""
    names: dict[Expr, Expr] = {}

    def visit(part: Expr) -> Expr:
        if not part.has(x):
            return part if part.is_Atom else names.setdefault(part, Dummy())
        return part.func(*map(visit, part.args)) if part.args else part

    return visit(function), {letter: part for part, letter in names.items()}


def _over_a_vector(function: Expr, x: Symbol, mean: Expr, total_variance: Expr) -> Expr | None:
    """Of a sum of multiples of squared distances from x."""
    terms = []
    for term in Add.make_args(function):
        factor, square = term.as_independent(x, as_Add=False)
        if square == 1:
            terms.append(term)
            continue
        error = _under_the_square(square)
        if error is None or (own := error.as_independent(x, as_Add=True)[1]) not in (x, -x):
            return None
        terms.append(factor * (Norm(error - own + own.xreplace({x: mean})) ** 2 + total_variance))
    return Add(*terms)


def _under_the_square(square: Expr) -> Expr | None:
    if square.is_Pow and square.exp == 2 and isinstance(square.base, Norm):
        return square.base.args[0]
    factors = Mul.make_args(square.args[0] if isinstance(square, Scalar) else square)
    return factors[1] if len(factors) == 2 and factors[0] == Transposed(factors[1]) else None


def _standardised(scope: Scope, data: Draw, unit: Draw) -> Scope:
    """The parameters are held fixed, and the data make way for a multiple of them that has the variance 1."""
    held = with_priors_held(S.Zero, scope)
    setting, old = held.setting, held.setting.declared(data.name, 0)
    groups = (tuple(unit.name if name == data.name else name for name in x) for x in setting.independent)
    setting = replace(
        setting,
        names=(*setting.names, Name(unit.name, Role.RANDOM, shape=old.shape if old else None)),
        draws=tuple(unit if draw.name == data.name else draw for draw in setting.draws),
        independent=tuple(groups),
    )
    return replace(held, setting=setting)

"""Many means: Z ~ N_p(theta, I) under total squared loss, with Delta the length of theta."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from sympy import Basic, Dummy, Expr, S, Symbol, Tuple, factorial
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.cutting import HALF_LINE, Case, cut
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import KINKS
from derive.core.errors import Unsupported
from derive.core.nodes import Norm
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import Delta, nu, p, s, unused
from derive.expectation.standard.averaging import average
from derive.expectation.standard.chi_square import Part, chi_square_steps
from derive.expectation.standard.existence import Density, require_integrable
from derive.expectation.standard.joint_existence import require_mean_over_s
from derive.expectation.standard.model import StandardModel
from derive.expectation.standard.vectors import (
    Vector,
    Z,
    as_scalar,
    as_vector,
    in_names,
    is_vector,
    length,
    overlap,
    theta,
)


class Means(StandardModel):
    name = "means"
    default_target = theta
    observation = Z

    def setting(self, formulas: Sequence[Basic]) -> Sentence:
        law = "{} holds {} independent normals with means {} and variance 1, and {} is the length of {}."
        if not any(formula.has(s) for formula in formulas):
            return Sentence(law, Z, p, theta, Delta, theta)
        law += " Independently, {} is chi-square with {} degrees of freedom."
        return Sentence(law, Z, p, theta, Delta, theta, nu * s**2, nu)

    def side_conditions(self, formulas: Sequence[Basic]) -> tuple[Boolean, ...]:
        return (p >= 1, Delta >= 0, *super().side_conditions(formulas))

    def mean(self, asked: Expr, rule: Expr, centre: Expr, scope: Scope) -> list[Step]:
        if not (is_vector(rule) or is_vector(centre)):
            return list(_mean(asked, as_scalar(rule - centre), scope))
        vector = _difference(rule, centre)
        factor = unused("BCD", asked, *scope.conditions)
        steps = _mean(factor, vector.along_z * _ALONG + vector.along_theta, scope, asked)
        lead = Step(Sentence("By symmetry the mean is {} for a number {}.", factor * theta, factor))
        return [lead, *steps, Step(Sentence("Multiply by {}.", theta), asked, answer(steps) * theta)]

    def mean_square(self, asked: Expr, rule: Expr, centre: Expr, scope: Scope) -> list[Step]:
        if not (is_vector(rule) or is_vector(centre)):
            return list(_mean(asked, as_scalar(rule - centre) ** 2, scope))
        error = _difference(rule, centre)
        return list(_mean(asked, error.dot(error), scope))

    def product(self, left: Expr, right: Expr) -> Expr:
        if not (is_vector(left) or is_vector(right)):
            return left * right
        if (left * right).has(Z):
            return Norm(left) ** 2
        return as_vector(left).dot(as_vector(right))

    def centre_of(self, rule: Expr, scope: Scope) -> Expr:
        return theta if is_vector(rule) else S.Zero

    def simplify(self, formula: Basic, scope: Scope) -> list[Step]:
        inside = scope.assuming(length > 0, s > 0)

        def reduced(part: Basic) -> Basic:
            if isinstance(part, Tuple):
                return Tuple(*map(reduced, part))
            if is_vector(part):
                return Vector(*(normal_form(x, inside) for x in as_vector(part))).formula()
            return in_names(normal_form(as_scalar(part), inside))

        return [
            Step(Sentence("Collect the coefficients of each special function."), formula, reduced(formula))
        ]


# Stands for Z in a mean that is a vector, where it becomes theta and adds two degrees of freedom.
_ALONG = Dummy("z")


def _difference(rule: Expr, centre: Expr) -> Vector:
    return Vector(*(a - b for a, b in zip(as_vector(rule), as_vector(centre), strict=True)))


@lru_cache(maxsize=256)
def _mean(left: Expr, f: Expr, scope: Scope, asked: Expr | None = None) -> list[Step]:
    return average(left, partial(_over_z, f), scope, asked)


def _over_z(f: Expr, left: Expr, scope: Scope) -> list[Step]:
    if any(kink.has(overlap) for kink in f.atoms(*KINKS)):
        raise _not_spherical()
    r = Symbol("norm(Z)")  # as an error message should call it
    case = cut(f.xreplace({length: r}), r, scope.assuming(r > 0), HALF_LINE)
    parts: list[Part] = []
    for (count, vector), formulas in _by_direction(case).items():
        piece = Case((), case.ends, tuple(formulas))
        for low, high, formula in piece.intervals():
            require_integrable(formula, r, (low, high), Density(p - 1 + count + vector, Delta), scope, s)
        if f.has(s):
            require_mean_over_s(piece, r, p - 1 + count + vector, scope)
        parts += [(factor, piece, df) for factor, df in _tilts(count, vector)]
    reason = Sentence(
        "{} is chi-square with {} degrees of freedom, and a factor {} adds two more and becomes {}.",
        *(Norm(Z) ** 2, p, Z, theta),
    )
    return chi_square_steps(reason, parts, r, left, unused("xyv", f, left, *scope.conditions), scope, p)


def _by_direction(case: Case) -> dict[tuple[int, int], list[Expr]]:
    """The functions of the length that multiply (theta'Z)^count, and Z too if `vector` is 1."""
    found: dict[tuple[int, int], list[Expr]] = {}
    for index, formula in enumerate(case.formulas):
        for vector, part in enumerate(polynomial_in(formula, _ALONG) or ()):
            terms = polynomial_in(part, overlap)
            if terms is None or (len(terms) > 1 and formula.has(_ALONG)):
                raise _not_spherical()
            for count, term in enumerate(terms):
                found.setdefault((count, vector), [S.Zero] * len(case.formulas))[index] = tidy(term)
    return dict(sorted(found.items()))


def _tilts(count: int, vector: int) -> Iterator[tuple[Expr, Expr]]:
    """E[f (theta'Z)^count] is the sum of each factor times E f at these degrees of freedom."""
    for pairs in range(count // 2 + 1):
        ways = factorial(count) / (factorial(pairs) * factorial(count - 2 * pairs) * 2**pairs)
        yield ways * Delta ** (2 * (count - pairs)), p + 2 * (count - pairs + vector)


def _not_spherical() -> Unsupported:
    return Unsupported(
        "in the means model a rule is h(norm(Z), s)*Z: it may not depend on the direction of Z"
    )


MODEL = Means()

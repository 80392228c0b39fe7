"""Many means: Z ~ N_p(theta, I) under total squared loss, with Delta the length of theta."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from sympy import Add, Dummy, Expr, S, Symbol, Tuple, factorial

from derive.algebra.pieces.cutting import HALF_LINE, Case, cut
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.rules import ZERO, sign_of
from derive.core.arrays import Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import Expectation, Given, Norm, Transposed
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, earlier
from derive.core.vocabulary import unused
from derive.expectation.standard.averaging import average
from derive.expectation.standard.chi_square import Part, chi_square_steps
from derive.expectation.standard.existence import Density, require_integrable
from derive.expectation.standard.joint_existence import require_mean_over_s
from derive.expectation.standard.lemmas import of_the_square
from derive.expectation.standard.radial import RADIUS
from derive.expectation.standard.variables import Delta, p, s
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

MEAN = theta


def moment(asked: Expr, rule: Expr, centre: Expr, power: int, scope: Scope) -> list[Step]:
    """Steps from `asked` to the mean of rule - centre, or of its squared length."""
    if not (is_vector(rule) or is_vector(centre)):
        return _mean(asked, (rule - centre) ** power, as_scalar(rule - centre) ** power, scope)
    error = _difference(rule, centre)
    if power == 2:
        return _mean(asked, Norm(rule - centre) ** 2, error.dot(error), scope)
    # By symmetry the mean is a multiple of theta, and the work is done on that multiple.
    steps = _mean(asked, rule - centre, error.along_z * _ALONG + error.along_theta, scope)
    means = (asked, Expectation(rule - centre, Given(s)))
    return [replace(step, right=step.value * theta) if step.left in means else step for step in steps]


def product(left: Expr, right: Expr) -> Expr:
    """The inner product."""
    if not (is_vector(left) or is_vector(right)):
        return left * right
    if (left * right).has(Z):
        return Norm(left) ** 2
    return as_vector(left).dot(as_vector(right))


def follows_the_mean(rule: Expr, scope: Scope) -> bool:
    return is_vector(rule)


def reduced(formula: Expr, scope: Scope) -> Expr:
    """The normal form."""
    scope = scope.assuming(length > 0)
    if sign_of(Delta, scope) == ZERO:
        formula = formula.xreplace({theta: S.Zero, Delta: S.Zero})
    if is_vector(formula):
        return Vector(*(normal_form(x, scope) for x in as_vector(formula))).formula()
    return in_names(normal_form(as_scalar(formula), scope))


# Stands for Z in a mean that is a vector, where it becomes theta and adds two degrees of freedom.
_ALONG = Dummy("z")
_OVERLAP = Scalar(Transposed(theta) * Z)


def _difference(rule: Expr, centre: Expr) -> Vector:
    return Vector(*(a - b for a, b in zip(as_vector(rule), as_vector(centre), strict=True)))


@lru_cache(maxsize=256)
def _mean(left: Expr, written: Expr, f: Expr, scope: Scope) -> list[Step]:
    """`f` is the function that is `written`, in the coordinates of `vectors`."""
    return average(left, partial(_over_z, written, f), scope, written)


def _over_z(written: Expr, f: Expr, left: Expr, scope: Scope) -> list[Step]:
    if any(kink.has(overlap) for kink in f.atoms(*KINKS)):
        raise _not_spherical()
    r = Symbol(f"norm({Z})")  # as an error message should call it
    case = cut(f.xreplace({length: r}), r, scope.assuming(r > 0), HALF_LINE, partly=True)
    parts: list[Part] = []
    directions = _by_direction(case)
    for (count, vector), formulas in directions.items():
        piece = Case((), case.ends, tuple(formulas))
        _require_mean(piece, r, count + vector, scope)
        parts += [(factor, piece, df) for factor, df in _tilts(count, vector)]
    names = Tuple(f, left, *scope.conditions)
    x = unused("xyv", names)
    steps = chi_square_steps(parts, r, left, x, scope, p)
    if scope.answer_only:
        return steps
    tilts = [
        (_OVERLAP**count * Z**vector, [(c * theta**vector, df) for c, df in _tilts(count, vector)])
        for (count, vector), formulas in directions.items()
        if any(formulas)
    ]
    lemma = of_the_square(Norm(Z) ** 2, p, tilts, x, names)
    reason = Sentence("Apply {} term by term.", earlier(*lemma))
    return [*_expansion(written, case, r), *lemma, replace(steps[0], reason=reason), *steps[1:]]


def _expansion(written: Expr, case: Case, r: Symbol) -> list[Step]:
    """A squared length, in terms of the length of Z and its product with theta."""
    if not any(f.has(overlap) for f in case.formulas):
        return []
    in_powers = (
        Add(*(tidy(c) * overlap**k for k, c in enumerate(polynomial_in(f, overlap) or ())))
        for f in case.formulas
    )
    named = Case((), case.ends, tuple(f.xreplace({r: Norm(Z), overlap: _OVERLAP}) for f in in_powers))
    return [Step(Sentence("Multiply out."), written, named.as_piecewise(Norm(Z)))]


def mean_with_more_freedom(asked: Tuple, scope: Scope, added: int, order: int) -> list[Step]:
    """For a name and a function of RADIUS and s: its mean, where RADIUS^2 has p + added degrees of freedom.

    It stands for the mean of the function times `order` coordinates of Z, which must exist.
    """
    name, f = asked

    def over_z(left: Expr, case: Scope) -> list[Step]:
        pieces = cut(f, RADIUS, case.assuming(RADIUS > 0), HALF_LINE)
        _require_mean(pieces, RADIUS, order, case)
        x = unused("xyv", f, left, *case.conditions)
        first, *later = chi_square_steps([(S.One, pieces, p + added)], RADIUS, left, x, case, p + added)
        reason = Sentence(
            "Integrate against the noncentral χ² density with {} degrees of freedom.", p + added
        )
        return [replace(first, reason=reason), *later]

    return average(name, over_z, scope, f * RADIUS**order)


def _require_mean(case: Case, r: Symbol, order: int, scope: Scope) -> None:
    """Of the function times r^order."""
    for low, high, formula in case.intervals():
        require_integrable(formula, r, (low, high), Density(p - 1 + order, Delta), scope, s)
    if Tuple(*case.ends, *case.formulas).has(s):
        require_mean_over_s(case, r, p - 1 + order, scope)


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
        f"a rule for a normal vector is h(norm({Z}))*{Z}: it may not depend on the direction of {Z}"
    )

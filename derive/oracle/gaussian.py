"""The mean of an explicit function of a few normal errors, as an integral in one normal variable and s."""

from __future__ import annotations

from collections.abc import Sequence

from sympy import Add, Basic, Dummy, Expr, GramSchmidt, Matrix, Rational, S, Symbol, ordered, sqrt
from sympy.core.relational import Relational

from derive.algebra.polynomials.expansion import atoms_of
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.roots import split_roots
from derive.core.errors import Unsupported
from derive.core.nodes import Expectation
from derive.core.scope import Scope
from derive.core.vocabulary import Delta, Z, nu, s
from derive.expectation.samples.coordinates import substituted
from derive.oracle.error_laws import NORMAL
from derive.oracle.normal_instances import LinePoint

_POSITIVE_SCALE = Scope(conditions=(s > 0,))


def normal_mean(
    statistic: Expr, errors: Sequence[Symbol], sigma: Expr, columns: Sequence[Sequence[Expr]] | None
) -> Expr:
    """With `columns`, the statistic sees the residuals from them only through their length."""
    statistic = statistic.replace(lambda x: isinstance(x, Relational), lambda x: x.func(x.lhs - x.rhs, 0))
    variances = dict.fromkeys(errors, sigma**2)
    if columns:
        statistic, variances = _along_columns(statistic, errors, sigma, columns)
    statistic = _with_one_direction_as_z(statistic, variances)
    if any(atom.has(*variances) and atom not in variances for atom in atoms_of(statistic)):
        raise Unsupported("the mean under normal errors is an integral in too many dimensions")
    statistic = statistic.xreplace({variable: sqrt(v) * variable for variable, v in variances.items()})
    mean = Expectation(NORMAL.expect(statistic, list(variances)))
    return LinePoint({Delta: S.Zero, nu: S(len(errors) - len(variances) or 1)}, Scope()).value(mean)


def _along_columns(
    statistic: Expr, errors: Sequence[Symbol], sigma: Expr, columns: Sequence[Sequence[Expr]]
) -> tuple[Expr, dict[Symbol, Expr]]:
    """The errors as independent normal multiples of orthogonal columns, plus a residual of length s."""
    fitted = GramSchmidt([Matrix(column) for column in columns])
    residual = Matrix.hstack(*fitted).T.nullspace()[0]
    multiples = [Dummy() for _ in fitted]
    length = sigma * s * sqrt((len(errors) - len(fitted)) / residual.dot(residual))
    vector = sum((m * column for m, column in zip(multiples, fitted, strict=True)), length * residual)
    statistic = split_roots(substituted(statistic, dict(zip(errors, vector, strict=True))), _POSITIVE_SCALE)
    return statistic, {m: sigma**2 / column.dot(column) for m, column in zip(multiples, fitted, strict=True)}


def _with_one_direction_as_z(statistic: Expr, variances: dict[Symbol, Expr]) -> Expr:
    """Swap the component along which the innermost function varies for an independent copy, made from Z."""
    curved = [atom for atom in ordered(atoms_of(statistic)) if atom.has(*variances) and atom not in variances]
    if not curved:
        return statistic
    inner = _innermost(curved[0], list(variances))
    somewhere = {variable: Rational(7 + k * k, 11) for k, variable in enumerate([*variances, s])}
    slopes = [tidy(inner.diff(variable).xreplace(somewhere)) for variable in variances]
    if not any(slopes):
        return statistic
    weights = dict(
        zip(variances, (tidy(slope / next(filter(None, slopes))) for slope in slopes), strict=True)
    )
    spread = Add(*(weights[x] ** 2 * variance for x, variance in variances.items()))
    change = (sqrt(spread) * Z - Add(*(weight * x for x, weight in weights.items()))) / spread
    return substituted(
        statistic, {x: x + weights[x] * variance * change for x, variance in variances.items()}
    )


def _innermost(formula: Basic, variables: list[Symbol]) -> Expr:
    if isinstance(formula, Expr) and formula.is_rational_function(*variables):
        return formula
    parts = (arg for arg in formula.args if arg.has(*variables))
    return _innermost(
        min(parts, key=lambda arg: isinstance(arg, Expr) and bool(arg.is_rational_function(*variables))),
        variables,
    )

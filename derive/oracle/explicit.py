"""One concrete regression. Formulas are valued with explicit matrices, not by the symbolic algebra."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add, mul

from sympy import (
    Add,
    Basic,
    Derivative,
    Dummy,
    Eq,
    Expr,
    ImmutableMatrix,
    Integer,
    Mul,
    Ne,
    Pow,
    S,
    Symbol,
    Tuple,
    sqrt,
)
from sympy.logic.boolalg import BooleanFunction

from derive.algebra.minima.minimise import minimise
from derive.algebra.pieces.cutting import Case
from derive.algebra.polynomials.expansion import collect_terms
from derive.algebra.scalars.logarithms import where_logarithms_exist
from derive.core.arrays import Entry, I_n, I_p, Scalar, Unit
from derive.core.errors import Unsupported
from derive.core.nodes import (
    MSE,
    ArgMin,
    Bias,
    Covariance,
    Expectation,
    Norm,
    Probability,
    REff,
    Total,
    Trace,
    Transposed,
    Variance,
)
from derive.core.scope import Scope
from derive.core.steps import answer
from derive.core.vocabulary import n, nu, p, s
from derive.expectation.matrices.names import (
    RSS,
    Departure,
    H,
    Product,
    Unknown,
    X,
    b,
    beta,
    e,
    eps,
    names_in,
    y,
    yhat,
)
from derive.expectation.matrices.risks import estimator_and_target, least_squares
from derive.expectation.matrices.shapes import plain, shaped
from derive.expectation.standard.scale import scale_integral
from derive.oracle.definitions import Value, as_matrix, by_definition
from derive.oracle.error_laws import ErrorLaw
from derive.oracle.instance import Instance
from derive.render.text import text

Names = Mapping[Basic, Value]

_SPREAD = Dummy("s", positive=True)  # s/sigma


@dataclass(frozen=True, eq=False)
class Regression(Instance):
    design: ImmutableMatrix
    coefficients: ImmutableMatrix
    law: ErrorLaw
    point: Mapping[Symbol, Expr]
    conditions: tuple[Basic, ...] = ()  # those that may bound the variable of an argmin
    variant: int = 0
    square: Expr = n  # the size of an I that stands alone

    @property
    def values(self) -> dict[str, Basic]:
        arrays = {x.name: self._sampled[x] for x in (X, beta, eps, y)}
        return {symbol.name: value for symbol, value in self.point.items()} | arrays | self.law.values

    def value(self, formula: Basic) -> Basic:
        if isinstance(formula, BooleanFunction):
            return formula.func(*map(self.value, formula.args))
        if isinstance(formula, Eq | Ne):
            difference = as_matrix(self.value(formula.lhs - formula.rhs))
            return S(all(x.expand() == 0 for x in difference) == isinstance(formula, Eq))
        value = self._of(
            shaped(formula).sized(self.square).expr, {**self._sampled, **self.law.moments_of(formula)}
        )
        if value.has(S.NaN, S.ComplexInfinity):
            raise Unsupported(f"{text(formula)} has no value here")
        return value

    def has_equal_leverages(self) -> bool:
        return len(set(self._fixed[H].diagonal())) == 1

    @cached_property
    def _solver(self) -> ImmutableMatrix:
        return (self.design.T * self.design).inv() * self.design.T

    @cached_property
    def _fixed(self) -> Names:
        rows, columns = self.design.shape
        identities = {I_n: ImmutableMatrix.eye(rows), I_p: ImmutableMatrix.eye(columns)}
        return {
            **self.point,
            **identities,
            X: self.design,
            beta: self.coefficients,
            H: self.design * self._solver,
        }

    @cached_property
    def _sampled(self) -> Names:
        errors = self.law.sample(self.design.rows, self.variant)
        # Equal errors beside a column of ones give a perfect fit, where strict inequalities fail.
        return self._fitted(ImmutableMatrix(errors[:1] * len(errors) if self.variant % 12 == 11 else errors))

    @cached_property
    def _unsampled(self) -> Names:
        return self._fitted(ImmutableMatrix([Dummy(f"eps{k}") for k in range(self.design.rows)]))

    def _fitted(self, errors: ImmutableMatrix) -> Names:
        responses = self.design * self.coefficients + errors
        fit = self._solver * responses
        residuals = responses - self.design * fit
        squares = Add(*(residual**2 for residual in residuals))
        spread = sqrt(squares / (self.design.rows - self.design.cols))
        random = {eps: errors, y: responses, b: fit, yhat: responses - residuals, e: residuals}
        return {**self._fixed, **random, RSS: squares, s: spread}

    def _of(self, part: Basic, names: Names) -> Value:
        if part in names:
            return names[part]
        match part:
            case Departure():
                return self._departure()
            case Unknown():
                size, start = int(names[part.args[1]]), ord(part.args[0].name[0]) + self.variant
                return ImmutableMatrix([(start + k * k) % 5 - 2 for k in range(size)])
            case Total():
                indices = (Integer(k + 1) for k in range(self.design.rows))
                return reduce(add, (self._of(part.args[0], {**names, part.args[1]: k}) for k in indices))
            case Expectation() | Variance() | Covariance() | Probability() | Bias() | MSE() | REff():
                return self._averaged(part, names)
            case Derivative():
                moving = {variable: Dummy() for variable in part.variables}
                slope = self._of(part.expr, {**names, **moving}).diff(*(moving[x] for x in part.variables))
                return slope.xreplace({dummy: names.get(x, x) for x, dummy in moving.items()})
            case ArgMin():
                return self._argmin(part, names)
        return self._applied(part, [self._of(arg, names) for arg in part.args]) if part.args else part

    def _applied(self, part: Basic, values: list[Value]) -> Value:
        first = values[0]
        match part:
            case Add():
                return reduce(add, [value for value in values if value != 0] or values)
            case Mul() | Product():
                return reduce(mul, values)
            case Pow() if first.is_Matrix and values[1] < 0 and first.det() == 0:
                raise Unsupported(f"{text(plain(part.base))} is singular here")
            case Pow():
                return first ** values[1]
            case Scalar() | Trace():
                return as_matrix(first).trace()
            case Transposed():
                return as_matrix(first).T
            case Norm():
                return sqrt(Add(*(entry**2 for entry in as_matrix(first))))
            case Unit():
                return self._fixed[I_n][:, self._place(first)]
            case Entry():
                return first[self._place(values[1]), self._place(values[2]) if values[2:] else 0]
        return part.func(*values)

    def _place(self, index: Expr) -> int:
        if not (index.is_Integer and 1 <= index <= self.design.rows):
            raise Unsupported(f"there is no observation {index} here")
        return int(index) - 1

    def _departure(self) -> ImmutableMatrix:
        """Symmetric, with DX = 0 and trace 0."""
        maker = self._fixed[I_n] - self._fixed[H]
        some = maker * ImmutableMatrix(*maker.shape, lambda i, j: (i * j + i + j + self.variant) % 4) * maker
        return some - maker * some.trace() / maker.trace()

    def _averaged(self, moment: Basic, names: Names) -> Value:
        """Normal errors cannot be enumerated. If need be, s is then a variable of its own beside b."""
        names = {**names, **{x: self._unsampled[x] for x in (eps, y, b, yhat, e, RSS, s)}}
        try:
            return self._moment(moment, names)
        except Unsupported:
            if self.law.support or not names_in(moment).isdisjoint((eps, y, e)):
                raise
        spread = self.law.sigma * _SPREAD
        return self._moment(moment, {**names, s: spread, RSS: (self.point[n] - self.point[p]) * spread**2})

    def _over_spread(self, value: Expr) -> Expr:
        """Each power of s as an integral against its density."""
        if not value.has(_SPREAD):
            return value
        freedom, means = self.point[n] - self.point[p], []
        for part, coefficient in collect_terms(value, lambda atom: atom.has(_SPREAD)).items():
            rest, order = part.as_coeff_exponent(_SPREAD)
            if rest.has(_SPREAD) or order <= -freedom:
                raise Unsupported("this function of s has no mean that can be found here")
            mean = (
                scale_integral(Case((), (S.Zero, S.Infinity), (s**order,)), Symbol("u")) if order else S.One
            )
            means.append(coefficient * rest * mean.xreplace({nu: freedom}))
        return Add(*means)

    def _mean(self, value: Expr) -> Expr:
        return self._over_spread(self.law.expect(value, list(self._unsampled[eps])))

    def _moment(self, moment: Basic, names: Names) -> Value:
        if not isinstance(moment, Bias | MSE | REff):
            return by_definition(type(moment), [self._of(arg, names) for arg in moment.args], self._mean)
        estimator, target = estimator_and_target(plain(moment))
        if isinstance(moment, REff):
            least, own = (self._moment(MSE(g, target), names) for g in (least_squares(target), estimator))
            return least / own
        error = self._of(shaped(estimator - target).expr, names)
        return by_definition(type(moment), [error, S.Zero], self._mean)

    def _argmin(self, argmin: ArgMin, names: Names) -> Value:
        """Over the entries of the vectors, as so many real variables."""
        objective, *variables = argmin.args
        free = {
            x: ImmutableMatrix([Dummy(f"t{k}") for k in range(names[x.args[1]])])
            if isinstance(x, Unknown)
            else x
            for x in variables
        }
        entries = [entry for value in free.values() for entry in as_matrix(value)]
        function = self._of(objective, {**names, **free})
        fixed = {x: value for x, value in self.point.items() if x not in entries}
        bounds = tuple(c.xreplace(fixed) for c in self.conditions if c.has(*entries))
        scope = where_logarithms_exist(objective, entries, Scope(conditions=(*bounds, n > 0)))
        best = answer(minimise(function, entries, scope))
        found = dict(zip(entries, best if len(entries) > 1 else [best], strict=True))
        values = [value.xreplace(found) for value in free.values()]
        return Tuple(*values) if len(values) > 1 else values[0]

"""The one lowering: a formula, rewritten so that floats keep its digits.

Each cdf is split into 0 or 1 and a small tail. The formula with the whole numbers alone is cancelled exactly,
region by region, and the tails are added to that. Nothing is ever found as 1 - (nearly 1), nor as inf * 0.
"""

from collections import defaultdict
from collections.abc import Sequence

from sympy import (
    Abs,
    Add,
    Basic,
    Expr,
    Integral,
    Max,
    Min,
    Mul,
    Piecewise,
    S,
    Sum,
    Symbol,
    Tuple,
    erf,
    erfc,
    exp,
    floor,
    log,
    oo,
    ordered,
    pi,
    polygamma,
    sqrt,
    tanh,
)
from sympy.core.relational import Relational

from derive.codegen import distributions
from derive.codegen.elementary import logarithm, with_expm1
from derive.codegen.integrals import lower_integral, lower_series
from derive.codegen.locations import location_in, locations
from derive.codegen.nodes import Call, call, case, choose, damped
from derive.codegen.overflow import by_logarithms
from derive.codegen.polynomials import arranged, is_indeterminate, with_limit
from derive.codegen.regions import Regions
from derive.codegen.terms import CDFS, SMALL, Bounded, Shape, Terms, cdfs, logistic, skeleton, terms
from derive.core.functions import Phi, ind, phi
from derive.core.noncentral import Distribution, Tail
from derive.core.scope import Scope

Cases = Sequence[tuple[Expr, Basic]]

_SPLIT = (Phi, phi, erf, erfc, tanh, exp, Tail, *SMALL, *distributions.MOMENTS)


class Lowering:
    def __init__(self, scope: Scope, arguments: Sequence[Symbol], exact: bool) -> None:
        """A part without symbols is left to be found to full accuracy as a constant, unless `exact`."""
        self.scope, self.arguments, self.exact = scope, arguments, exact
        self.locations = locations(scope.setting)
        self.known: dict[Basic, Basic] = {}

    def __call__(self, expr: Basic) -> Basic:
        if expr not in self.known:
            self.known[expr] = (
                self._lowered(expr) if expr.args and (self.exact or expr.free_symbols) else expr
            )
        return self.known[expr]

    def _lowered(self, expr: Basic) -> Basic:
        if cases := expr.args if isinstance(expr, Piecewise) else _shared_cases(expr):
            return self._cases(cases)
        if isinstance(expr, Relational) and not _is_steady(*expr.args):
            return call(type(expr).__name__, self(expr.lhs - expr.rhs), 0)
        if isinstance(expr, Integral):
            return lower_integral(expr, self.scope, self)
        if isinstance(expr, Sum):
            return lower_series(expr, self.scope, self)
        if isinstance(expr, polygamma) and expr.args[0] in (0, 1):
            return call("trigamma" if expr.args[0] else "digamma", self(expr.args[1]))
        gate = Mul(*filter(_is_gate, expr.args)) if expr.is_Mul else S.One
        if gate not in (S.One, expr):
            return damped(self(gate), self(expr / gate))
        if expr.is_Mul and (product := by_logarithms(expr, self)) is not None:
            return product
        if isinstance(expr, log) and not self.exact:
            return logarithm(expr.args[0], self)
        return self._split(expr)

    def _split(self, expr: Basic) -> Basic:
        variable = location_in(expr, expr.atoms(*_SPLIT), self.locations, self.arguments)
        if variable and (expr.is_Add or expr.is_Mul or isinstance(expr, _SPLIT)):
            found = terms(expr, variable)
            if set(found) != {Shape()}:
                return self._by_exponent(found, variable)
        if isinstance(expr, Distribution):
            return self(distributions.as_kernel(expr))
        return self._arithmetic(expr, variable)

    def _cases(self, cases: Cases) -> Expr:
        value = S.NaN
        for formula, condition in reversed(cases):
            value = case(self(condition), self(formula), value)
        return value

    def _arithmetic(self, expr: Basic, variable: Symbol | None) -> Basic:
        args = [self(arg) for arg in expr.args]
        if not _is_arithmetic(expr):
            return expr.func(*args) if isinstance(expr, Call) else call(type(expr).__name__, *args)
        plain = expr.func(*args, evaluate=False)
        if variable not in self.locations:
            return plain
        if is_indeterminate(expr, variable):
            return with_limit(expr, plain, variable, self)
        growing = [arg for arg in args if arg.has_free(variable)]
        steady = [arg for arg in args if not arg.has_free(variable)]
        if expr.is_Mul and any(
            arg.free_symbols and not (arg.is_Pow and arg.exp.is_negative) for arg in steady
        ):
            return damped(Mul(*steady), Mul(*growing)) if expr.is_polynomial(variable) else plain
        return plain

    def _by_exponent(self, found: Terms, variable: Symbol) -> Expr:
        groups = self._groups(found, variable)
        value = Add(*(self._whole(group, exponent, variable) for exponent, group in groups.items()))
        return value if self.exact else with_expm1(found, value, self)

    def _groups(self, found: Terms, variable: Symbol) -> dict[Expr, Terms]:
        groups: dict[Expr, Terms] = defaultdict(dict)
        for shape, coefficient in found.items():
            group, plain = groups[shape.exponent], Shape(parts=shape.parts)
            group[plain] = group.get(plain, S.Zero) + coefficient
        return groups

    def _whole(self, group: Terms, exponent: Expr, variable: Symbol) -> Expr:
        """exp(exponent) times terms that have no exponent of their own."""
        steps = list(dict.fromkeys(cdfs(group, variable)))
        bones = skeleton(group, variable)
        regions = Regions(steps, bones, variable, self.scope, self)
        if exponent == 0 and (centred := self._centred(group, regions)) is not None:
            return centred
        main = regions.value(bones, self._exp(exponent, variable))
        return main + self._tails(group, exponent, regions)

    def _centred(self, group: Terms, regions: Regions) -> Expr | None:
        """A lone cdf that comes as cdf - 1/2 needs its digits near the middle, not in the tails."""
        if len(regions.order) != 1 or any(len(shape.parts) > 1 for shape in group):
            return None
        cdf = regions.order[0].cdf
        rest = dict(group)
        scale, constant = rest.pop(Shape(parts=(cdf,))), rest.pop(Shape(), S.Zero)
        if isinstance(cdf, Tail) or arranged(2 * constant + scale, regions.variable) != 0:
            return None
        t = self(cdf.args[0])
        centred = (
            call("tanh", t / 2) / 2 if isinstance(cdf, logistic) else call("normal_centred", t, _density(t))
        )
        return self(scale) * centred + self._tails(rest, S.Zero, regions)

    def _exp(self, exponent: Expr, variable: Symbol) -> Expr:
        if not exponent.free_symbols:
            return exp(exponent)
        return call("exponential", self(arranged(exponent, variable) if exponent.is_Add else exponent))

    def _tails(self, group: Terms, exponent: Expr, regions: Regions) -> Expr:
        """The terms less their skeleton."""
        tails, group = [], dict(group)
        tame = {
            shape
            for shape, x in group.items()
            if not any(p.has_free(regions.variable) for p in x.atoms(*_SPLIT))
        }
        for cdf in regions.rounds_up:
            pair = Shape(parts=(cdf,)), Shape(parts=(phi(cdf.args[0]),))
            if exponent == 0 and isinstance(cdf, Phi) and tame.issuperset(pair):
                tails.append(self._sharing_density(cdf, *map(group.pop, pair), regions))
        for shape, coefficient in group.items():
            if shape.parts:
                small = self._small(shape.parts, exponent, regions)
                vanishing = not any(part.has(*distributions.MOMENTS, Bounded) for part in shape.parts)
                if vanishing and shape in tame:
                    tails.append(damped(small, self._as_written(coefficient)))
                else:
                    tails.append(small * self(coefficient))
        return Add(*tails)

    def _sharing_density(self, cdf: Expr, of_cdf: Expr, of_density: Expr, regions: Regions) -> Expr:
        """A tail and its density cancel far out. As a common factor, the density's error is not magnified."""
        t, scale, up = self(cdf.args[0]), self._as_written(of_cdf), regions.rounds_up[cdf]
        above, ratio = call("greater", t, 0), call("mills_ratio", call("abs", t))
        tail = Mul(choose(above, -ratio, ratio), scale, evaluate=False)
        value = damped(_density(t), Add(self._as_written(of_density), tail, evaluate=False))
        if cdf in regions.surely_small:
            return value
        return value + choose(call("same", above, up), S.Zero, choose(up, -scale, scale))

    def _as_written(self, expr: Expr) -> Expr:
        """Beside a part that vanishes far out, a coefficient needs no limit there."""
        if expr.has(*_SPLIT) or not _is_arithmetic(expr):
            return self(expr)
        return expr.func(*map(self._as_written, expr.args), evaluate=False)

    def _small(self, parts: tuple[Expr, ...], exponent: Expr, regions: Regions) -> Expr:
        part, weight = parts[0], self._exp(exponent, regions.variable)
        if len(parts) > 1:
            return damped(self._product_tail(parts, regions), weight)
        if isinstance(part, phi):
            return self._weighted_density(part.args[0], exponent, regions.variable)
        if isinstance(part, CDFS):
            return self._excess(part, exponent, regions)
        return damped(
            self(part.args[0] if isinstance(part, Bounded) else distributions.as_kernel(part)), weight
        )

    def _weighted_density(self, t: Expr, exponent: Expr, variable: Symbol) -> Expr:
        if exponent == 0:
            return _density(self(t))
        return self._exp(exponent - t**2 / 2, variable) / sqrt(2 * pi)

    def _excess(self, cdf: Expr, exponent: Expr, regions: Regions) -> Expr:
        """exp(exponent) times the cdf less its rounded value."""
        up, weight = regions.rounds_up.get(cdf, S.false), self._exp(exponent, regions.variable)
        if isinstance(cdf, Tail):
            size = damped(
                self(distributions.tail(cdf, Symbol("[up]"))).xreplace({Symbol("[up]"): up}), weight
            )
            return choose(up, -size, size)
        t = self(cdf.args[0])
        density = self._weighted_density(cdf.args[0], exponent, regions.variable)
        if isinstance(cdf, logistic):
            size = damped(1 / (1 + call("exponential", call("abs", t))), weight)
        elif exponent == 0:
            size = call("normal_tail", t, density)
        else:
            distance = call("abs", t)
            ratio = call("mills_ratio", distance)
            size = density * choose(call("greater", distance, 10**25), 1 / distance, ratio)
        if cdf not in regions.surely_small:
            size = choose(call("same", call("greater", t, 0), up), size, weight - size)
        return choose(up, -size, size)

    def _product_tail(self, parts: tuple[Expr, ...], regions: Regions) -> Expr:
        """(M + T)(m + t) - M m is T (m + t) + t M."""
        main, tail = S.One, S.Zero
        for part in parts:
            found = terms(part, regions.variable)
            groups = self._groups(found, regions.variable)
            small = self._tails(groups.pop(S.Zero, {}), S.Zero, regions)
            small += Add(*(self._whole(group, e, regions.variable) for e, group in groups.items()))
            large = regions.value(skeleton(found, regions.variable))
            main, tail = main * large, damped(tail, large + small) + damped(small, main)
        return tail


def _shared_cases(expr: Basic) -> Cases:
    """A sum such as an MSE less a squared bias, case by case, so that its terms can cancel exactly."""
    factors = (factor for term in expr.args for factor in Mul.make_args(term)) if expr.is_Add else ()
    parts = list(ordered({part for part in factors if isinstance(part, Piecewise) and part.has(*_SPLIT)}))
    splits = {part: [condition for _, condition in part.args] for part in parts}
    if not parts or len(set(map(tuple, splits.values()))) > 2:  # the cases would multiply
        return ()
    alike = [part for part in parts if splits[part] == splits[parts[0]]]
    return [
        (expr.xreplace({part: part.args[index].expr for part in alike}), condition)
        for index, condition in enumerate(splits[parts[0]])
    ]


def _is_gate(factor: Expr) -> bool:
    """Such as 1 - ind(x < 0). Where it is 0 the other factors need have no value."""
    return factor.has(ind) and all(
        term.is_number or isinstance(term.as_coeff_Mul()[1], ind) for term in Add.make_args(factor)
    )


def _is_steady(left: Basic, right: Basic) -> bool:
    """Whether rounding can only misjudge sides that a change in an argument's last digit would swap.

    That is not so of exp(x) > 1, whose sides must be subtracted with care.
    """
    if not (isinstance(left, Expr) and isinstance(right, Expr)) or Tuple(left, right).has(oo, -oo, floor):
        return True
    return not left.free_symbols & right.free_symbols and any(map(_follows_arguments, (left, right)))


def _follows_arguments(expr: Expr) -> bool:
    if expr.is_Mul or isinstance(expr, Abs | Max | Min) or (expr.is_Pow and expr.exp.is_Number):
        return bool(expr.free_symbols) and all(x.is_number or _follows_arguments(x) for x in expr.args)
    return expr.is_Symbol or (expr.is_Add and all(map(_follows_arguments, expr.args)))


def _is_arithmetic(expr: Basic) -> bool:
    return expr.is_Add or expr.is_Mul or expr.is_Pow


def _density(t: Expr) -> Expr:
    return call("normal_density", t)

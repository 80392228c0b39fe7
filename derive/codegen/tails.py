"""A sum of terms in cdfs, densities and exponentials, as a main part and small tails.

Each cdf is split into 0 or 1 and a small tail. The formula with the whole numbers alone is cancelled exactly,
region by region, and the tails are added to that. Nothing is ever found as 1 - (nearly 1), nor as inf * 0.
"""

from collections import defaultdict

from sympy import (
    Add,
    Basic,
    Expr,
    Mul,
    S,
    Symbol,
    erf,
    erfc,
    exp,
    pi,
    sqrt,
    tanh,
)

from derive.codegen import distributions
from derive.codegen.elementary import with_expm1
from derive.codegen.nodes import call, choose, damped
from derive.codegen.polynomials import Lower, arranged
from derive.codegen.regions import Regions
from derive.codegen.terms import CDFS, SMALL, Bounded, Shape, Terms, cdfs, logistic, skeleton, terms
from derive.core.functions import Phi, phi
from derive.core.noncentral import Tail
from derive.core.scope import Scope

SPLIT = (Phi, phi, erf, erfc, tanh, exp, Tail, *SMALL, *distributions.MOMENTS)


class Tails:
    def __init__(self, lower: Lower, scope: Scope, exact: bool) -> None:
        self.lower, self.scope, self.exact = lower, scope, exact

    def value(self, found: Terms, variable: Symbol) -> Expr:
        groups = self._groups(found, variable)
        value = Add(*(self._whole(group, exponent, variable) for exponent, group in groups.items()))
        return value if self.exact else with_expm1(found, value, self.lower)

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
        regions = Regions(steps, bones, variable, self.scope, self.lower)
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
        t = self.lower(cdf.args[0])
        centred = (
            call("tanh", t / 2) / 2 if isinstance(cdf, logistic) else call("normal_centred", t, _density(t))
        )
        return self.lower(scale) * centred + self._tails(rest, S.Zero, regions)

    def _exp(self, exponent: Expr, variable: Symbol) -> Expr:
        if not exponent.free_symbols:
            return exp(exponent)
        return call("exponential", self.lower(arranged(exponent, variable) if exponent.is_Add else exponent))

    def _tails(self, group: Terms, exponent: Expr, regions: Regions) -> Expr:
        """The terms less their skeleton."""
        tails, group = [], dict(group)
        tame = {
            shape
            for shape, x in group.items()
            if not any(p.has_free(regions.variable) for p in x.atoms(*SPLIT))
        }
        for cdf in regions.rounds_up:
            pair = Shape(parts=(cdf,)), Shape(parts=(phi(cdf.args[0]),))
            if exponent == 0 and isinstance(cdf, Phi) and tame.issuperset(pair):
                tails.append(self._sharing_density(cdf, group.pop(pair[0]), group.pop(pair[1]), regions))
        for shape, coefficient in group.items():
            if shape.parts:
                small = self._small(shape.parts, exponent, regions)
                vanishing = not any(part.has(*distributions.MOMENTS, Bounded) for part in shape.parts)
                if vanishing and shape in tame:
                    tails.append(damped(small, self._as_written(coefficient)))
                else:
                    tails.append(small * self.lower(coefficient))
        return Add(*tails)

    def _sharing_density(self, cdf: Expr, of_cdf: Expr, of_density: Expr, regions: Regions) -> Expr:
        """A tail and its density cancel far out. As a common factor, the density's error is not magnified."""
        t, scale, up = self.lower(cdf.args[0]), self._as_written(of_cdf), regions.rounds_up[cdf]
        above, ratio = call("greater", t, 0), call("mills_ratio", call("abs", t))
        tail = Mul(choose(above, -ratio, ratio), scale, evaluate=False)
        value = damped(_density(t), Add(self._as_written(of_density), tail, evaluate=False))
        if cdf in regions.surely_small:
            return value
        return value + choose(call("same", above, up), S.Zero, choose(up, -scale, scale))

    def _as_written(self, expr: Expr) -> Expr:
        """Beside a part that vanishes far out, a coefficient needs no limit there."""
        if expr.has(*SPLIT) or not is_arithmetic(expr):
            return self.lower(expr)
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
            self.lower(part.args[0] if isinstance(part, Bounded) else distributions.as_kernel(part)), weight
        )

    def _weighted_density(self, t: Expr, exponent: Expr, variable: Symbol) -> Expr:
        if exponent == 0:
            return _density(self.lower(t))
        return self._exp(exponent - t**2 / 2, variable) / sqrt(2 * pi)

    def _excess(self, cdf: Expr, exponent: Expr, regions: Regions) -> Expr:
        """exp(exponent) times the cdf less its rounded value."""
        up, weight = regions.rounds_up.get(cdf, S.false), self._exp(exponent, regions.variable)
        if isinstance(cdf, Tail):
            size = damped(
                self.lower(distributions.tail(cdf, Symbol("[up]"))).xreplace({Symbol("[up]"): up}), weight
            )
            return choose(up, -size, size)
        t = self.lower(cdf.args[0])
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


def is_arithmetic(expr: Basic) -> bool:
    return expr.is_Add or expr.is_Mul or expr.is_Pow


def _density(t: Expr) -> Expr:
    return call("normal_density", t)

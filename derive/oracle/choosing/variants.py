"""The wishes of each variant. The first are the simplest, and later ones go further afield."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from sympy import Basic, Eq, Expr, Mul, S, Symbol, Tuple, ordered

from derive.core.arrays import Entry, Scalar, Unit
from derive.core.nodes import SIZE, Element, Law, Norm
from derive.core.scope import Scope
from derive.core.setting import Name, Role
from derive.oracle.choosing.choices import Array, Choice, Index, Number, Shapes, Tables
from derive.oracle.choosing.needs import key_of, needs_of
from derive.oracle.choosing.requirements import Relation
from derive.oracle.choosing.scalars import numbers, turned
from derive.oracle.valuing.coupling import SHAPES, Coupling, family, mean_and_variance, skewness, spread
from derive.oracle.valuing.optima import undeclared_lengths

_SIMPLE = numbers("1 2 0 1/2 -1 3 3/2 -2 4 5 1/3 -1/2 5/2 7 1/4 -3 10 1/10 -5 100 1/100")
_TELLING = numbers("2 3 1/2 -1 3/2 1/3 5 -2 2/3 4")  # 0 and 1 hide many a slip
_WHOLE = numbers("3 2 4 1 5 0 7 -1 6 10 -2 12 40")
_SIZES = [
    numbers(x)
    for x in ["3 2 2", " 4 2 1", " 2 3 1", " 4 3 2", " 2 1 2", " 5 2 3", " 1 1 1", " 3 3 3", " 6 3 2"]
]
_SMALL_SIZES = [numbers(x) for x in ["2 2 2", " 2 1 2", " 3 2 1", " 1 2 3", " 2 3 2", " 4 2 2", " 5 3 1"]]
# Skewed and heavy, skewed the other way, the least kurtosis, the normal's kurtosis, symmetric and heavy.
_SKEWNESS_AND_SPREAD = [numbers(x) for x in ["2 3", " -3/2 1", " 0 1", " 1 2", " 0 9"]]
_SHARES = numbers("0 3/5 1 0 -1 -4/5")
_STYLES = [
    "positive",
    "irregular",
    "irregular",
    "ones first",
    "small",
    "outlier",
    "large",
    "signs",
    "zero",
    "singular",
]
_FOR_ALL_ARRAYS = {11: "nilpotent", 12: "tiny"}  # for slips in a rank, and in a degree
_TABLE_STYLES = ("irregular", "irregular", "singular", "irregular", "small", "ones first", "outlier", "large")


class Plan:
    """What there is to choose for these formulas and conditions."""

    def __init__(self, formulas: Tuple, conditions: Tuple, scope: Scope) -> None:
        self.scope, self.stated = scope, Tuple(*formulas, *conditions, scope.toward)
        self.equations = [condition for condition in conditions if isinstance(condition, Eq)]
        self.indices = _indices(self.stated, scope)
        setting = scope.setting
        names = [name for name in setting.names if name.role not in (Role.RANDOM, Role.DEFINED)]
        names = [x for x in (*names, *self._undeclared(formulas)) if key_of(x) not in self.indices]
        extents = [size for name in setting.names for size in name.shape or ()]
        needed = needs_of(Tuple(*extents, *(last for _, last in setting.ranges)), scope)
        self.sizes = [name for name in names if name.role is Role.COUNT and key_of(name) in needed]
        self.arrays = [name for name in names if (name.shape or name.indices) and name not in self.sizes]
        rest = [name for name in names if name not in self.sizes and name not in self.arrays]
        self.counts = [name for name in rest if name.role is Role.COUNT]
        self.variances = Tuple(*(x for draw in setting.draws for x in mean_and_variance(draw)[1:]))
        self.scalars = sorted(
            (name for name in rest if name not in self.counts), key=lambda x: not self.variances.has(x.symbol)
        )

    def orders(self, coupling: Coupling, variant: int) -> list[list[Choice]]:
        """An equation is solved for the last of its names, so more than one order is worth a try."""
        sizes, sequences = self._sizes(variant)
        first = [*sequences, *self._whole_numbers(variant)]
        scalars, arrays, laws = (
            self._scalars(variant),
            self._arrays(variant),
            [*self._laws(coupling, variant)],
        )
        plain = [*sizes, *first, *scalars, *arrays, *laws]
        late = [choice for key in self._given_by_equations() for choice in plain if choice.key == key]
        orders = [[*(choice for choice in plain if choice not in late), *late], plain]
        orders.append([*sizes[::-1], *first, *arrays[::-1], *laws, *scalars[::-1]])
        return [order for k, order in enumerate(orders) if order not in orders[:k]]

    def _undeclared(self, formulas: Tuple) -> Iterator[Name]:
        setting = self.scope.setting
        lengths = {x: size for part in formulas for x, size in undeclared_lengths(part, setting).items()}
        symbols = (x for x in needs_of(self.stated, self.scope) if isinstance(x, Symbol))
        for x in ordered(x for x in symbols if not setting.about(x)):
            yield Name(
                x.name, Role.PARAMETER, shape=None if x.is_commutative else (lengths.get(x, S.One), S.One)
            )

    def _given_by_equations(self) -> list[Basic]:
        """Names such as the V of L*L' = V and the rho of Cov(X, Y) = rho*sigma^2, best chosen last."""
        given: list[Basic] = []
        arrays, scalars = ({name.symbol for name in names} for names in (self.arrays, self.scalars))
        for equation in self.equations:
            for side, other in (equation.args[::-1], equation.args):
                powers = [factor.as_base_exp() for factor in Mul.make_args(side)]
                names = [x for x, _ in sorted(powers, key=lambda power: power[1] != 1) if x in scalars]
                if isinstance(side, Scalar):
                    names = [x for x in side.args if x in arrays]
                taken = needs_of(other, self.scope)
                if (names := [x for x in names if x not in taken]) and not other.is_number:
                    given.append(next((x for x in names if x not in given), names[0]))
                    break
        return [x for x in given if given.count(x) == 1]

    def _sizes_of(self, *parts: Basic) -> frozenset[Basic]:
        return needs_of(Tuple(*parts), self.scope) & {key_of(name) for name in self.sizes}

    def _sizes(self, variant: int) -> tuple[list[Choice], list[Choice]]:
        """Each member of a sample under a named law may be another dimension of an integral."""
        samples = (draw for draw in self.scope.setting.draws if draw.indices)
        is_dear = any(family(draw) not in (None, Law.NORMAL, Law.MOMENTS) for draw in samples)
        wishes = turned(_SMALL_SIZES if is_dear else _SIZES, variant)[0]
        plain = (name for name in self.sizes if not name.indices)
        return [
            Number(name.symbol, frozenset(), [wishes[k % 3], *numbers("2 1 3 4 5 6 8")], 0, True, True)
            for k, name in enumerate(plain)
        ], [self._array(name, "irregular") for name in self.sizes if name.indices]

    def _whole_numbers(self, variant: int) -> Iterator[Choice]:
        for k, name in enumerate(self.counts):
            yield Number(
                name.symbol, frozenset(), turned(_WHOLE, k if variant < 2 else 0), variant // 2, True
            )
        for k, (index, last) in enumerate(self.indices.items()):
            yield Index(index, self._sizes_of(last), last, variant + k * (variant % 3 != 2))

    def _scalars(self, variant: int) -> list[Choice]:
        symbols = [name.symbol for name in self.scalars]
        if variant == 1 or (variant == 0 and self.sizes):
            return [
                Number(x, frozenset(), turned(_TELLING, k + variant) + _SIMPLE) for k, x in enumerate(symbols)
            ]
        return [Number(x, frozenset(), _SIMPLE, variant) for x in symbols]

    def _arrays(self, variant: int) -> list[Choice]:
        return [self._array(name, self._style(name, k, variant)) for k, name in enumerate(self.arrays)]

    def _array(self, name: Name, style: str) -> Choice:
        key = key_of(name)
        if any(Mul.make_args(x)[-1] == key and len(x.args_cnc()[1]) == 1 for x in self.variances):
            name = replace(name, properties=name.properties | {"symmetric", "positive semidefinite"})
        return Array(key, self._sizes_of(key, *name.shape or ()) - {key}, name, style)

    def _style(self, name: Name, place: int, variant: int) -> str:
        """Unusual arrays mostly take turns, since all being small is often no different from none."""
        style, is_column = turned(_STYLES, variant)[0], not name.shape or name.shape[1] == 1
        products = (
            x for x in self.equations if x.has(name.symbol) and (x.rhs == 0 or x.rhs.has(name.symbol))
        )
        if not is_column and variant % 3 != 2 and any(len(x.free_symbols) > 1 for x in products):
            return "singular"  # or A*B = 0 would leave B nothing to be
        is_measured = any(body == Norm(name.symbol) for _, body in self.scope.setting.definitions)
        if is_measured and style not in ("small", "large", "zero"):
            return "of rational length"
        if style == "positive":
            return style if is_column else "irregular"
        if variant in _FOR_ALL_ARRAYS:
            return _FOR_ALL_ARRAYS[variant]
        is_its_turn = (place + variant // len(_STYLES)) % 2 == (style in ("small", "large", "zero"))
        return style if is_its_turn or len(self.arrays) == 1 else "irregular"

    def _laws(self, coupling: Coupling, variant: int) -> Iterator[Choice]:
        draws = self.scope.setting.draws
        wishes: dict[Expr, Expr] = {}
        bounds = []
        for k, draw in enumerate(draw for draw in draws if draw.law is not None):
            if family(draw) == Law.MOMENTS:
                wishes |= dict(
                    zip(
                        (skewness(draw), spread(draw)),
                        turned(_SKEWNESS_AND_SPREAD, variant + k)[0],
                        strict=True,
                    )
                )
                bounds.append(Relation(">=", spread(draw) - 1))
            if shares := [share for _, share in coupling.shares(draw)]:
                wishes |= dict.fromkeys(shares, S.Zero)
                wishes[turned(shares, variant // 2)[0]] = turned(_SHARES, variant)[0]
                bounds.append(Relation(">=", coupling.own_variance(draw)))
        yield Shapes(SHAPES, frozenset(), wishes, bounds)
        for block in dict.fromkeys(coupling.block_of(draw) for draw in draws if draw.law is None):
            yield Tables(
                coupling.open_choice(block[0]),
                self._sizes_of(*(x.variable for x in block)),
                block,
                turned(_TABLE_STYLES, variant)[0],
            )


def _indices(stated: Tuple, scope: Scope) -> dict[Symbol, Expr]:
    """Each free index, with its last value."""
    setting = scope.setting
    found: dict[Expr, Expr] = {}
    parts = list(ordered(stated.atoms(Element, Entry, Unit)))
    for element in (x for x in parts if isinstance(x, Element)):
        found |= dict(zip(element.indices, setting.extents(element), strict=True))
    others = [index for x in parts if isinstance(x, Entry) for index in x.args[1:]]
    others += [x.args[0] for x in parts if isinstance(x, Unit)] + [index for index, _ in setting.ranges]
    default = SIZE if SIZE in setting.counts else S(3)
    found = {index: dict(setting.ranges).get(index, default) for index in others} | found
    free = stated.free_symbols - setting.counts
    return {x: found[x] for x in sorted(free & found.keys(), key=lambda x: (found[x].has(Element), x.name))}

"""The inner products of which the sums and moments in a formula are entries."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from sympy import Abs, Eq, Expr, Mul, Pow, S, Symbol, Tuple, ordered, sqrt

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import variables
from derive.algebra.polynomials.tidy import size
from derive.algebra.signs.rules import NONNEGATIVE
from derive.algebra.sums.indices import delta
from derive.algebra.sums.nesting import Ranges, fresh_indices, opened, symbols_of, term_at
from derive.algebra.sums.normal_form import sum_over_all
from derive.core.nodes import Element, Expectation, Given, Node, Operator, Total
from derive.core.scope import Scope
from derive.expectation.moments.atoms import Central, error_of, higher_moment, unwrapped
from derive.expectation.moments.coordinates import Coordinates
from derive.expectation.moments.dependence import NOTHING, condition_of, draws_in
from derive.expectation.moments.facts import written_signs

_MOST_POINTS = 2


@dataclass
class Space:
    """Functions of an index, or random variables, with their sum or their mean.

    `terms` has what each atom is the sum or the mean of. `points` pick out single members.
    """

    total: Callable[[Expr], Expr]
    varies: Callable[[Expr], bool]
    terms: dict[Expr, Expr] = field(default_factory=dict)
    vectors: list[Expr] = field(default_factory=list)
    points: list[Expr] = field(default_factory=list)
    indices: tuple[Symbol, ...] = ()


def atoms_in(form: Expr) -> list[Expr]:
    """The names, sums and moments, inside functions too."""
    found: list[Expr] = []
    for atom in variables([form]):
        is_leaf = isinstance(atom, Symbol | Node)
        found += (
            [atom] if is_leaf else [x for arg in atom.args if isinstance(arg, Expr) for x in atoms_in(arg)]
        )
    return list(dict.fromkeys(found))


def spaces_of(form: Expr, coordinates: Coordinates) -> list[Space]:
    """Those of the form, and of the sums and moments about which something is assumed."""
    stated = (x for x in coordinates.scope.conditions if x.is_Relational and x.has(Total, Operator))
    bounded = (coordinates.rewrite(x.lhs - x.rhs) for x in stated if not isinstance(x, Eq))
    present = [atom for part in (form, *bounded, *coordinates.assumed) for atom in atoms_in(part)]
    if not form.has(Node):  # a claim about parameters rests on the covariances that they stand for
        present += (atom for atom in coordinates.known.for_all if isinstance(atom, Central))
    atoms = list(dict.fromkeys(coordinates.names[x][0] if x in coordinates.names else x for x in present))
    return [*_of_sums(form, atoms, coordinates), *_of_moments(atoms, coordinates)]


def _of_sums(form: Expr, atoms: list[Expr], coordinates: Coordinates) -> Iterator[Space]:
    """A sum over i is also one over i and j, of its term over the number of values of j."""
    fresh = fresh_indices(form, *atoms)
    indices: dict[tuple[Expr, int], Symbol] = defaultdict(lambda: next(fresh))
    flat = {atom: _flattened(atom, indices) for atom in atoms if isinstance(atom, Total)}
    shapes = list({tuple(ranges): ranges for _, ranges in flat.values()}.values())
    members = [
        x
        for atom in atoms
        if not isinstance(atom, Total | Expectation | Central)
        for x in atom.atoms(Element)
    ]
    for ranges in shapes:
        if any(ranges.keys() < other.keys() for other in shapes):
            continue
        space = Space(
            partial(_sum, coordinates, ranges), partial(_holds_an_index, ranges), indices=tuple(ranges)
        )
        for atom, (term, own) in flat.items():
            if own.keys() <= ranges.keys():
                space.terms[atom] = term / Mul(
                    *(upper for index, upper in ranges.items() if index not in own)
                )
        places = {x.indices for x in members if len(x.indices) == len(ranges)}
        space.points = [Mul(*map(delta, ranges, place)) for place in ordered(places)][:_MOST_POINTS]
        yield space


def _sum(coordinates: Coordinates, ranges: Ranges, term: Expr) -> Expr:
    return coordinates.known.put_in(sum_over_all(term, ranges))


def _holds_an_index(ranges: Ranges, form: Expr) -> bool:
    return bool(symbols_of(form) & ranges.keys())


def _flattened(term: Expr, indices: dict[tuple[Expr, int], Symbol]) -> tuple[Expr, Ranges]:
    """A chain of sums as one, with the same index for the same range in every such chain."""
    ranges: Ranges = {}
    while len(inner := [x for x in Mul.make_args(term) if isinstance(x, Total)]) == 1:
        (total,) = inner
        index = indices[total.upper, list(ranges.values()).count(total.upper)]
        ranges[index] = total.upper
        term = term / total * term_at(total, index)
    return term, ranges


def _of_moments(atoms: list[Expr], coordinates: Coordinates) -> Iterator[Space]:
    setting = coordinates.setting
    spaces: dict[Given, Space] = {}

    def space(given: Given) -> Space:
        def mean(term: Expr) -> Expr:
            return coordinates.rewrite(Expectation(term, *([given] if given.args else [])))

        return spaces.setdefault(given, Space(mean, lambda atom: bool(draws_in(atom, setting))))

    for atom in atoms:
        if isinstance(atom, Central):
            space(NOTHING).terms[atom] = atom.args[0]
            space(NOTHING).vectors += atom.pair
        elif isinstance(atom, Expectation):
            space(condition_of(atom)).terms[atom] = atom.args[0]
            if not atom.args[0].is_Mul:
                space(condition_of(atom)).vectors.append(atom.args[0])
        elif isinstance(atom, Total) and atom.has(Central):
            space(NOTHING).vectors += _summed_variables(atom)
        elif moment := higher_moment(atom, setting):
            draw, order = moment
            error = error_of(draw.variable, setting)
            space(NOTHING).vectors += [error**power for power in range(1, order // 2 + 1)]
    yield from spaces.values()


def _summed_variables(total: Total) -> list[Expr]:
    """A double sum of a_i*b_j*Cov(X_i, Y_j) is the covariance of two sums."""
    ranges: Ranges = {}
    parts = Mul.make_args(opened(total, lambda _: True, ranges, fresh_indices(total)))
    moment = next((part for part in parts if isinstance(part, Central)), None)
    if moment is None:
        return []
    found = []
    for variable in moment.pair:
        own = {index: upper for index, upper in ranges.items() if index in symbols_of(variable)}
        weights = (x for x in parts if x != moment and symbols_of(x) & ranges.keys() <= own.keys())
        found.append(sum_over_all(Mul(variable, *weights), own))
    return [vector for vector in found if symbols_of(vector) <= symbols_of(total)]


def bases_of(space: Space, scope: Scope) -> Iterator[tuple[Expr, list[Expr]]]:
    """Each weight, with the functions whose weighted squares the terms are, simplest first."""
    classes: dict[Expr, list[Expr]] = defaultdict(list)
    classes[S.One] += space.vectors
    for term in space.terms.values():
        powers = [(factor, power) for factor, power in factors(term)[1] if space.varies(factor)]
        weight = Mul(*(factor for factor, power in powers if power % 2))
        if written_signs(unwrapped(weight, scope.setting), scope) <= NONNEGATIVE:
            classes[weight].append(Mul(*(factor ** (power // 2) for factor, power in powers)))
    # Under the weight a_i + c, a sum of squares has been split into two.
    bases = [(weight, [*own, *(classes[S.One] if weight.is_Add else ())]) for weight, own in classes.items()]
    terms = Tuple(*space.terms.values())
    if terms.has(Abs):
        bars = [term for term in terms if isinstance(term, Abs)]
        bases.append((S.One, bars or [Abs(vector) for vector in classes[S.One]]))
    if any(x.exp == S.Half and space.varies(x) for x in terms.atoms(Pow)):
        bases.append((S.One, [sqrt(weight) * x for weight, own in classes.items() for x in own]))
    for weight, vectors in bases:
        if vectors:
            yield (
                weight,
                sorted(ordered({S.One, *vectors}), key=lambda x: (len(symbols_of(x)), x != 1, size(x))),
            )

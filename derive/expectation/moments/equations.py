"""Definitions and assumed equations, each solved for one sum or moment."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from sympy import Basic, Eq, Expr, Mul, Symbol, Tuple

from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.polynomials.tidy import size
from derive.algebra.sums.indices import delta
from derive.algebra.sums.nesting import complexity, symbols_of
from derive.algebra.sums.solving import solved
from derive.core.nodes import SIZE, Element, Expectation, Given, Node, Operator, Total, reindexed
from derive.core.setting import Setting
from derive.expectation.degrees import degree
from derive.expectation.moments.atoms import Central, Centred
from derive.expectation.moments.coordinates import Coordinates
from derive.expectation.moments.dependence import draws_in
from derive.expectation.moments.facts import OUT_OF_REACH, are_apart, running_indices


def importance(atom: Expr) -> tuple:
    """An equation is solved for a moment before a sum, for a sum before a member, and for the longest."""
    is_conditional = any(len(x.args) > 1 for x in atom.atoms(Expectation))
    return is_conditional, atom.has(Expectation, Central), atom.has(Total), size(atom), complexity(atom)


def may_stand_in(name: Expr, setting: Setting) -> bool:
    """A name that hides a parameter is kept out of results, since that parameter may yet be varied."""
    parameters = setting.expand(name).free_symbols - name.free_symbols - setting.counts - {SIZE}
    return all(map(setting.draw, parameters))


def name_sums(coordinates: Coordinates, only_linear: bool) -> None:
    """The means that every sequence brings come last, unless the author builds on them."""
    setting = coordinates.setting
    bodies = Tuple(*(body for _, body in setting.definitions))

    def is_idle_mean(head: Expr, body: Expr) -> bool:
        total, size = body.as_numer_denom()
        is_mean = isinstance(total, Total) and isinstance(total.term, Element) and total.upper == size
        return is_mean and not bodies.has(head) and not coordinates.is_own_name(head)

    for head, body in sorted(setting.definitions, key=lambda definition: is_idle_mean(*definition)):
        is_wanted = head.is_Symbol and head.is_commutative and _has_sum(body, coordinates)
        if only_linear and not has_linear_sums(body, setting):
            continue
        if is_wanted and not (coordinates.of_errors and setting.is_random(head)) and not body.is_Pow:
            with suppress(*OUT_OF_REACH):
                _name_a_sum(coordinates, head, body)


@lru_cache(maxsize=1024)
def has_linear_sums(formula: Basic, setting: Setting) -> bool:
    """Whether each sum in it, and behind its names, is of degree 1 at most in what is random."""
    if formula.has(Operator) or any(degree(x.term, setting) not in (0, 1) for x in formula.atoms(Total)):
        return False
    meanings = map(setting.meaning, formula.atoms(Symbol, Element))
    return all(has_linear_sums(meaning, setting) for meaning in meanings if meaning is not None)


def _has_sum(body: Basic, coordinates: Coordinates) -> bool:
    names = (x for x in body.atoms(Symbol, Element) if not coordinates.is_own_name(x))
    meanings = (meaning for meaning in map(coordinates.setting.meaning, names) if meaning is not None)
    return body.has(Total) or any(_has_sum(meaning, coordinates) for meaning in meanings)


def _name_a_sum(coordinates: Coordinates, name: Symbol, body: Expr) -> None:
    setting, is_nonzero = coordinates.setting, coordinates.is_nonzero
    if not may_stand_in(name, setting):
        return
    form = coordinates.rewrite(body)
    below = as_fraction(form).denom.as_expr()
    if not (coordinates.is_own_name(name) or is_nonzero(below)):
        return
    if found := solved(
        form - name, lambda x: isinstance(x, Total) and not below.has(x), is_nonzero, importance
    ):
        coordinates.names[name] = found[0], form
        coordinates.learn(*found)
    elif _is_sum_of_squares(body):
        squares = [x for x in coordinates.names if _is_sum_of_squares(setting.meaning(x))]
        if found := solved(coordinates.traded(form) - name, squares.__contains__, is_nonzero, squares.index):
            coordinates.trades[found[0]] = found[1]


def _is_sum_of_squares(body: Expr) -> bool:
    factors = (factor for total in body.atoms(Total) for factor in Mul.make_args(total.term))
    return any(factor.is_Pow and factor.exp == 2 for factor in factors)


def assume_equations(coordinates: Coordinates) -> None:
    """Conditional moments come first, since the others follow from them."""
    equations = (condition for condition in coordinates.scope.conditions if isinstance(condition, Eq))
    for equation in sorted(equations, key=lambda equation: not equation.has(Given)):
        with suppress(*OUT_OF_REACH):
            _assume(coordinates, equation.lhs - equation.rhs)


def _assume(coordinates: Coordinates, difference: Expr) -> None:
    setting, zero = coordinates.setting, coordinates.rewrite(difference)
    indices = tuple(index for index in running_indices(difference, setting) if index in symbols_of(zero))
    is_apart = len(indices) == 2 and are_apart(indices, coordinates.scope)

    def is_unknown(atom: Expr) -> bool:
        draws = draws_in(atom, setting)
        if not symbols_of(atom) >= set(indices) or not isinstance(atom, Symbol | Node):
            return False
        if coordinates.of_errors and draws_in(zero, setting) and not isinstance(atom, Expectation):
            return bool(draws) and all(draw.law is None for draw in draws)  # an equation changes no law
        return isinstance(atom, Node) or coordinates.is_own_name(atom) or bool(draws)

    found = solved(zero, is_unknown, coordinates.is_nonzero, importance)
    if found and not (indices and _leads_back(*found)):
        atom, value = found
        if not indices:
            coordinates.assumed.append(atom)
        if is_apart:
            value += delta(*indices) * (atom - value).xreplace({indices[1]: indices[0]})
        # That one deviation is 0 is no reason to take the whole design for a point.
        coordinates.learn(atom, value, () if isinstance(atom, Centred) else indices)
    if len(indices) == 2 and not is_apart and len({setting.upper(index) for index in indices}) == 1:
        _assume(coordinates, reindexed(difference, {indices[1]: indices[0]}))


def _leads_back(atom: Expr, value: Expr) -> bool:
    """Whether the value holds the atom at other indices, or under more sums."""
    return _outline(atom) in map(_outline, value.atoms(Node))


def _outline(form: Basic) -> Basic:
    if isinstance(form, Element):
        return Symbol(f"{form.name} {len(form.indices)}")
    if isinstance(form, Total):
        return _outline(form.term)
    return form.func(*map(_outline, form.args)) if form.has(Element) else form

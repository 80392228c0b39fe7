"""The coordinates in which a formula is worked on. Each is built once, and serves many formulas."""

from __future__ import annotations

from functools import lru_cache, partial

from sympy import Basic, Dummy, Eq, Ne, Tuple

from derive.algebra.sums.nesting import symbols_of
from derive.core.nodes import (
    Covariance,
    Element,
    Expectation,
    Given,
    Variance,
)
from derive.core.scope import Scope
from derive.expectation.moments.centres import Centres, centres_for
from derive.expectation.moments.coordinates import Coordinates
from derive.expectation.moments.equations import assume_equations, has_linear_sums, name_sums
from derive.expectation.moments.facts import running_indices


@lru_cache(maxsize=256)
def _coordinates(scope: Scope, centres: Centres | None, of_errors: bool, is_linear: bool) -> Coordinates:
    """With no centres at all, not even an empty tuple, every name is written out.

    If `is_linear`, they serve only formulas in which each sum is linear in the data.
    """
    twin = None if of_errors else partial(_coordinates, scope, centres, True, False)
    coordinates = Coordinates(scope, centres or (), twin)
    if centres is not None:
        name_sums(coordinates, is_linear)
    assume_equations(coordinates)
    return coordinates


@lru_cache(maxsize=1024)
def _lasting(scope: Scope) -> Scope:
    """Without what comes and goes with one formula, such as the range of a free index.

    What is assumed of a free index must not be used in any case, since a sum around an operator may bind it.
    """
    setting = scope.setting
    stated = Tuple(*scope.conditions)
    indices = set(running_indices(stated, setting)) | {x for name in setting.names for x in name.indices}
    indices |= {
        x
        for x in symbols_of(stated)
        if x.is_commutative and not setting.about(x) and (x >= 1) in scope.conditions
    }

    def lasts(condition: Basic) -> bool:
        if isinstance(condition, Ne):
            return set(condition.args) <= indices and any(
                isinstance(x, Eq) and len(running_indices(x, setting)) > 1 for x in scope.conditions
            )
        if not all(symbol.is_commutative for symbol in symbols_of(condition)):
            return False
        return condition.has(Element) or not symbols_of(condition) & indices

    return Scope(tuple(filter(lasts, scope.conditions)), setting=setting)


def in_data(formula: Basic, scope: Scope, is_only_one: bool = False) -> Coordinates:
    """Everything in the data, centred where the author centres them, and in the names of their sums.

    Sums of squares are slow to name, so they are left out if the formula `is_only_one` and holds none.
    """
    scope = _lasting(scope)
    is_fixed = not scope.setting.is_random(_outside_moments(formula))  # then the data's names are not needed
    stated = Tuple(formula, *scope.conditions)
    is_linear = is_only_one and not is_fixed and has_linear_sums(stated, scope.setting)
    return _coordinates(scope, centres_for(formula, scope), is_fixed, is_linear)


def _outside_moments(formula: Basic) -> Basic:
    moments = (x for x in formula.atoms(Expectation, Variance, Covariance) if not x.has(Given))
    return formula.xreplace({moment: Dummy() for moment in moments})


def in_errors(formula: Basic, scope: Scope) -> Coordinates:
    """Everything in the parameters, the fixed sequences and the errors."""
    scope = _lasting(scope)
    return _coordinates(scope, centres_for(formula, scope), True, False)


def in_plain_sums(scope: Scope) -> Coordinates:
    """Everything in the data as they were declared, with no defined name."""
    return _coordinates(_lasting(scope), None, False, False)

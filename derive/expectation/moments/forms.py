"""The last stage of a normal form: indices that coincide, functions, and assumptions on the parameters."""

from __future__ import annotations

from functools import partial

from sympy import Add, Basic, Eq, Expr, S, Symbol, Tuple

from derive.algebra.polynomials.fractions import as_fraction, variables
from derive.algebra.polynomials.tidy import shortest
from derive.algebra.scalars.normal_form import normal_form, vanishes
from derive.algebra.signs.cases import equalities
from derive.algebra.signs.rules import decide
from derive.algebra.sums.indices import by_coincidence
from derive.algebra.sums.nesting import symbols_of
from derive.algebra.sums.normal_form import at_index
from derive.core.functions import ind
from derive.core.nodes import SIZE, Node, Total, reindexed
from derive.core.scope import Scope
from derive.expectation.moments.arranging import textbook_form, with_fixed_sequences
from derive.expectation.moments.atoms import shown
from derive.expectation.moments.coordinates import Coordinates
from derive.expectation.moments.facts import in_letters, restored
from derive.expectation.moments.problems import in_plain_sums

_MOST_TERMS_TO_WRITE_OUT = 12


def is_rational(expr: Expr) -> bool:
    return all(isinstance(atom, Symbol | Node) for atom in variables([expr]))


def settled(form: Expr, scope: Scope) -> Expr:
    """Without the indicators of ranges that the scope decides."""
    tests = (
        x for x in form.atoms(ind) if not x.has(Node) and not x.has(Eq) and symbols_of(x) <= symbols_of(form)
    )
    verdicts = {test: decide(test.args[0], scope) for test in tests}
    return form.xreplace({test: S(int(holds)) for test, holds in verdicts.items() if holds is not None})


def finished(value: Expr, coordinates: Coordinates) -> Expr:
    """The value of a moment. What is assumed of two indices is not used, since a sum may yet bind them."""

    def arranged(case: Expr) -> Expr:
        return textbook_form(coordinates.known.put_in(case), coordinates)

    scope = coordinates.scope.about(*coordinates.setting.counts)
    result = by_coincidence(value, scope, arranged)
    return shown(with_fixed_sequences(result, coordinates), coordinates.setting)


def reduced(form: Basic, coordinates: Coordinates, scope: Scope) -> Basic:
    """The last stage of the normal form, for what the coordinates have rewritten."""
    if isinstance(form, Tuple):
        return Tuple(*(reduced(part, coordinates, scope) for part in form))
    value = by_coincidence(settled(form, scope), scope, partial(_reduced_case, coordinates, scope))
    return shown(value, scope.setting)


def _reduced_case(coordinates: Coordinates, scope: Scope, form: Expr) -> Expr:
    if coordinates.known.zeros_and_ones:
        form = as_fraction(form).as_expr()  # so that their powers show
    form = coordinates.known.put_in(at_index(form))
    if not as_fraction(form):
        return S.Zero
    traded = coordinates.traded(form)
    if not is_rational(form) or any(condition.has(Eq) for condition in scope.conditions):
        letters = in_letters(traded, scope, rewrite=lambda x: coordinates.traded(coordinates.rewrite(x)))
        result = restored(normal_form(*letters))
        if result == 0 or not is_rational(result):
            return result
    return shortest(textbook_form(spelling, coordinates) for spelling in dict.fromkeys((traded, form)))


def vanishes_term_by_term(formula: Expr, scope: Scope) -> bool:
    """Whether the formula is 0 once the sums over a few terms are written out."""
    sizes = equalities(scope.about(*scope.setting.counts, SIZE))
    sizes = {name: value for name, value in sizes.items() if value.is_Integer}
    expanded = scope.setting.expand(formula)

    def written_out(total: Total) -> Expr:
        upper = total.upper.xreplace(sizes)
        if not (upper.is_Integer and 0 <= upper <= _MOST_TERMS_TO_WRITE_OUT):
            return total
        return Add(*(reindexed(total.term, {total.index: S(k)}) for k in range(1, upper + 1)))

    if all(written_out(total) is total for total in expanded.atoms(Total)):
        return False
    coordinates = in_plain_sums(scope)

    def rewrite(part: Basic) -> Basic:
        part = scope.setting.expand(part).replace(lambda x: isinstance(x, Total), written_out)
        return coordinates.rewrite(part)

    return vanishes(*in_letters(rewrite(formula), scope, rewrite=rewrite))

"""The normal form of a formula, in the names that a textbook would use."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial

from sympy import Add, Basic, Dummy, Eq, Expr, S, Symbol, Tuple

from derive.algebra.polynomials.expansion import collect_terms, short
from derive.algebra.polynomials.fractions import as_fraction, variables
from derive.algebra.polynomials.tidy import shortest, size, tidy
from derive.algebra.scalars.normal_form import normal_form, vanishes
from derive.algebra.signs.cases import equalities
from derive.algebra.signs.rules import decide
from derive.algebra.sums.indices import by_coincidence
from derive.algebra.sums.nesting import symbols_of
from derive.algebra.sums.normal_form import at_index
from derive.core.functions import ind
from derive.core.nodes import SIZE, Expectation, Node, Total, reindexed
from derive.core.scope import Scope
from derive.core.setting import Setting, central_moment
from derive.expectation.moments.atoms import TWO_MOMENTS, Central, Error, shown
from derive.expectation.moments.coordinates import Coordinates, in_plain_sums
from derive.expectation.moments.facts import in_letters, restored

# Arranging a result factors it, which takes minutes for a long polynomial in many names.
_MOST_TERMS_TO_ARRANGE, _MANY_NAMES, _FEW_TERMS = 150, 7, 24
_MOST_TERMS_TO_WRITE_OUT = 12
_SUM = Dummy()


def is_rational(expr: Expr) -> bool:
    return all(isinstance(atom, Symbol | Node) for atom in variables([expr]))


@lru_cache(maxsize=4096)
def textbook_form(expr: Expr, coordinates: Coordinates) -> Expr:
    """With whichever names make it shortest."""
    best = _arranged(expr, coordinates)
    for atom, meaning in _other_spellings(expr, coordinates) if _is_small(expr) else ():
        if expr.has(atom):
            other = expr.xreplace({atom: meaning})
            if _length(arranged := _arranged(other, coordinates)) < _length(best):
                expr, best = other, arranged
    return best


def _length(expr: Expr) -> int:
    """A sum is as easy to read as a name."""
    return size(expr.xreplace({atom: Dummy() for atom in variables([expr]) if isinstance(atom, Node)}))


def _other_spellings(expr: Expr, coordinates: Coordinates) -> Iterator[tuple[Expr, Expr]]:
    hidden = Tuple(*(atom for atom in variables([expr]) if isinstance(atom, Node)))
    for name, (atom, meaning) in reversed(coordinates.names.items()):
        if meaning != atom and meaning.has(atom) and not meaning.has(name) and not hidden.has(name):
            yield name, meaning
    for atom in variables([expr]):
        if isinstance(atom, Central) and not atom.has(Error):
            first, second = (coordinates.errors.moments.mean(part) for part in atom.pair)
            yield atom, Expectation(atom.args[0]) - first * second


def _is_small(expr: Expr) -> bool:
    fraction = as_fraction(expr)
    return len(fraction.numer) <= (
        _MOST_TERMS_TO_ARRANGE if fraction.field.ngens < _MANY_NAMES else _FEW_TERMS
    )


def _arranged(expr: Expr, coordinates: Coordinates) -> Expr:
    """In one fraction, or with a short coefficient for each moment of the errors or for their kurtosis."""
    fraction, setting = as_fraction(expr), coordinates.setting
    if not _is_small(expr):
        return fraction.as_expr()
    moments = {x for x in fraction.field.symbols if x in _scales(setting) or coordinates.order_of(x)}
    moments |= {x for x in fraction.field.symbols if isinstance(x, Central | Expectation)}
    above, below = fraction.numer.as_expr(), fraction.denom.as_expr()
    if not fraction or below.has(*moments):
        return tidy(expr)

    def by_moments(above: Expr) -> Expr:
        terms = collect_terms(above, lambda atom: atom in moments).items()
        return Add(*(powers * _by_denominators(coefficient / below) for powers, coefficient in terms))

    candidates, mu_4 = [by_moments(above), tidy(expr)], central_moment(4)
    if above.has(mu_4) and coordinates.order_of(mu_4):
        (law,) = (draw.law for draw in setting.draws if draw.name == setting.higher_moments)
        normal = 3 * law.parameters[1] ** 2
        candidates.append(by_moments(above.xreplace({mu_4: mu_4 + normal})).xreplace({mu_4: mu_4 - normal}))
    return shortest(candidates)


def _by_denominators(expr: Expr) -> Expr:
    """Short, or in a few fractions if that is shorter: 1 + 1/n + (u - xbar)^2/Q."""
    best, fraction = short(expr), as_fraction(expr)
    if len(fraction.denom) > 1 or fraction.denom.is_ground or not 3 < len(fraction.numer) < _FEW_TERMS:
        return best
    groups: dict[Expr, Expr] = defaultdict(lambda: S.Zero)
    for term in Add.make_args(fraction.numer.as_expr()):
        above, below = (term / fraction.denom.as_expr()).as_numer_denom()
        groups[below] += above
    return shortest([best, Add(*(tidy(above) / below for below, above in groups.items()))])


@lru_cache(maxsize=256)
def _scales(setting: Setting) -> frozenset[Symbol]:
    laws = (draw.law for draw in setting.draws if draw.law is not None and draw.law.family in TWO_MOMENTS)
    return frozenset().union(*(symbols_of(law.parameters[1]) for law in laws)) - setting.counts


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
    return shown(by_coincidence(value, scope, arranged), coordinates.setting)


def reduced(form: Basic, coordinates: Coordinates, scope: Scope) -> Basic:
    """The last stage of the normal form, for what the coordinates have rewritten."""
    if isinstance(form, Tuple):
        return Tuple(*(reduced(part, coordinates, scope) for part in form))
    value = by_coincidence(settled(form, scope), scope, partial(_reduced_case, coordinates, scope))
    return shown(value, scope.setting)


def _reduced_case(coordinates: Coordinates, scope: Scope, form: Expr) -> Expr:
    form = coordinates.known.put_in(
        at_index(as_fraction(form).as_expr() if coordinates.known.zeros_and_ones else form)
    )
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

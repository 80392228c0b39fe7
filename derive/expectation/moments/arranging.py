"""A normal form as a textbook would write it: in the shortest names, with one coefficient for each moment."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from sympy import Add, Dummy, Expr, S, Symbol, Tuple

from derive.algebra.polynomials.expansion import collect_terms, short
from derive.algebra.polynomials.fractions import as_fraction, variables
from derive.algebra.polynomials.tidy import shortest, size, tidy
from derive.algebra.sums.known import choices_of
from derive.algebra.sums.nesting import symbols_of
from derive.algebra.sums.solving import solved
from derive.core.functions import ind
from derive.core.nodes import Element, Expectation, Node, Total
from derive.core.setting import Setting, central_moment
from derive.expectation.moments.atoms import TWO_MOMENTS, Central, Error, higher_moment, law_of
from derive.expectation.moments.coordinates import Coordinates
from derive.expectation.moments.equations import importance, may_stand_in

# Arranging a result factors it, which takes minutes for a long polynomial in many names.
_MOST_TERMS_TO_ARRANGE, _MANY_NAMES, _FEW_TERMS = 150, 7, 24


@lru_cache(maxsize=4096)
def textbook_form(expr: Expr, coordinates: Coordinates) -> Expr:
    best = _arranged(expr, coordinates.setting)
    if not _is_small(expr):
        return best
    for atom, meaning in _other_spellings(expr, coordinates):
        if expr.has(atom):
            other = expr.xreplace({atom: meaning})
            if _length(arranged := _arranged(other, coordinates.setting)) < _length(best):
                expr, best = other, arranged
    return best


def _length(expr: Expr) -> int:
    """A sum is as easy to read as a name."""
    return size(expr.xreplace({atom: Dummy() for atom in variables([expr]) if isinstance(atom, Node)}))


def _other_spellings(expr: Expr, coordinates: Coordinates) -> Iterator[tuple[Expr, Expr]]:
    """A name as the sum that it stands for, and a covariance as the mean of a product."""
    hidden = Tuple(*(atom for atom in variables([expr]) if isinstance(atom, Node)))
    for name, (atom, meaning) in reversed(coordinates.names.items()):
        if meaning != atom and meaning.has(atom) and not meaning.has(name) and not hidden.has(name):
            yield name, meaning
    for atom in variables([expr]):
        if isinstance(atom, Central) and not atom.has(Error):
            first, second = (coordinates.errors.moments.mean(part) for part in atom.pair)
            yield atom, Expectation(atom.args[0]) - first * second


def with_fixed_sequences(result: Expr, coordinates: Coordinates) -> Expr:
    """In the author's own weights and leverages, where that is shorter. It is then no normal form."""
    setting = coordinates.setting
    is_plain = result.has(Element) and all(isinstance(x, Symbol | Node | ind) for x in variables([result]))
    if not (is_plain and _is_small(result)):
        return result
    for head, _ in setting.definitions:
        if isinstance(head, Element) and not setting.is_random(head) and may_stand_in(head, setting):
            result = shortest([*_spellings_with(head, result, coordinates), result])
    return result


def _spellings_with(head: Element, result: Expr, coordinates: Coordinates) -> Iterator[Expr]:
    for choice in choices_of(head.indices, result):
        name = head.xreplace(choice)
        for atom in variables([coordinates.rewrite(name)]):
            if found := solved(coordinates.rewrite(name) - name, atom.__eq__, lambda _: True, importance):
                other = _arranged(
                    result.xreplace({x: x for x in result.atoms(Node, ind)} | dict([found])),
                    coordinates.setting,
                )
                if _divides(other, result):
                    yield other
    sums = (x for x in result.atoms(Total) if len(head.indices) == 1 and not x.term.has(Total))
    named = {x: Element(head.name, x.index) for x in sums}
    yield result.xreplace(
        {x: Total(name, x.index, x.upper) for x, name in named.items() if coordinates.rewrite(name) == x.term}
    )


def _divides(first: Expr, second: Expr) -> bool:
    """Whether the first has a value wherever the second has."""
    below = as_fraction(as_fraction(second).denom.as_expr() / as_fraction(first).denom.as_expr())
    return below.denom.is_ground


def _is_small(expr: Expr) -> bool:
    fraction = as_fraction(expr)
    return len(fraction.numer) <= (
        _MOST_TERMS_TO_ARRANGE if fraction.field.ngens < _MANY_NAMES else _FEW_TERMS
    )


def _arranged(expr: Expr, setting: Setting) -> Expr:
    """In one fraction, or with a short coefficient for each moment of the errors or for their kurtosis."""
    fraction = as_fraction(expr)
    if not _is_small(expr):
        return fraction.as_expr()
    moments = {x for x in fraction.field.symbols if x in _scales(setting) or higher_moment(x, setting)}
    moments |= {x for x in fraction.field.symbols if isinstance(x, Central | Expectation)}
    above, below = fraction.numer.as_expr(), fraction.denom.as_expr()
    if not fraction or below.has(*moments):
        return tidy(expr)

    def by_moments(above: Expr) -> Expr:
        terms = collect_terms(above, lambda atom: atom in moments).items()
        return Add(*(powers * _by_denominators(coefficient / below) for powers, coefficient in terms))

    candidates, mu_4 = [by_moments(above), tidy(expr)], central_moment(4)
    if above.has(mu_4) and (moment := higher_moment(mu_4, setting)):
        normal = 3 * law_of(moment[0].variable, setting).parameters[1] ** 2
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

"""Two ways to write any statistic as a normal form: in the data, or in the errors.

A name that is defined by a sum takes the place of that sum, so results come out in the author's names. An
assumed equation removes one more sum or moment.
"""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cached_property, lru_cache

from sympy import And, Basic, Dummy, Eq, Expr, Mul, Ne, Not, Or, Pow, S, Symbol, Tuple, log
from sympy.concrete.expr_with_limits import ExprWithLimits

from derive.algebra.polynomials.expansion import as_polynomial
from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.scalars.logarithms import split_logarithms
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import NONNEGATIVE, sign_of
from derive.algebra.sums.indices import delta
from derive.algebra.sums.known import Known, rebuilt
from derive.algebra.sums.nesting import fresh_indices, symbols_of, term_at
from derive.algebra.sums.normal_form import sum_over
from derive.algebra.sums.solving import solved
from derive.core.errors import LimitExceeded, UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import Element, Expectation, Given, Node, Operator, Total, reindexed
from derive.core.scope import Scope
from derive.core.setting import Role
from derive.expectation.moments.atoms import Central, Centred, Error, error_of, mean_of, shown, unwrapped
from derive.expectation.moments.centres import Centres, centres_for, zeros_and_ones
from derive.expectation.moments.dependence import draws_in
from derive.expectation.moments.equations import importance, leads_back
from derive.expectation.moments.facts import are_apart, in_letters, restored, running_indices, written_signs
from derive.expectation.moments.moments import Moments
from derive.expectation.moments.operators import value_of
from derive.render.text import text

_HIGHER_MOMENT = re.compile(r"mu_([3-9]|[1-9]\d)")
_OUT_OF_REACH = (Unsupported, LimitExceeded, UndefinedMoment)


class Coordinates:
    """`names` has each name that stands for a sum: that sum, and the name's form without the name.

    `trades` has a value for some of those names in terms of a later one, as S_YY has in terms of RSS.
    `assumed` lists the sums and moments that an equation gives a value.
    """

    def __init__(self, scope: Scope, centres: Centres | None, of_errors: bool) -> None:
        """With no `centres` at all, not even an empty tuple, every name is written out."""
        self.scope, self.setting, self.of_errors = scope, scope.setting, of_errors
        self.known = Known(scope, zeros_and_ones(scope))
        self.assumed: list[Expr] = []
        self.names: dict[Symbol, tuple[Expr, Expr]] = {}
        self.trades: dict[Symbol, Expr] = {}
        self.moments = Moments(self)
        self._all_centres = centres
        self._centres = {x: centre for x, centre in centres or () if self._may_name(centre)}
        self._forms: dict[Basic, Basic] = {}
        for head, body in self.setting.definitions if centres is not None else ():
            if head.is_Symbol and head.is_commutative and self._may_name(head):
                with suppress(*_OUT_OF_REACH):
                    self._name_a_sum(head, body)
        equations = (condition for condition in scope.conditions if isinstance(condition, Eq))
        for equation in sorted(equations, key=lambda x: not _is_conditional(x)):
            with suppress(*_OUT_OF_REACH):
                self._assume(equation.lhs - equation.rhs)

    @cached_property
    def errors(self) -> Coordinates:
        return self if self.of_errors else _coordinates(self.scope, self._all_centres, True)

    def rewrite(self, formula: Basic) -> Basic:
        if formula not in self._forms:
            self._forms[formula] = self._rewritten(formula)
        return self._forms[formula]

    def traded(self, form: Basic) -> Basic:
        """With RSS in place of S_YY, say. The names then vary independently."""
        for name, value in self.trades.items():
            form = _substituted(form, name, value)
        return form

    def is_own_name(self, name: Basic) -> bool:
        return name in self.names or name in self._centres.values()

    def spread(self, total: Total) -> Expr:
        """A sum taken term by term, before anything known of those sums is used."""
        index = next(fresh_indices(total, *total.atoms(Dummy)))
        self._require_whole_numbers(total)
        term, upper = self.rewrite(term_at(total, index)), self.rewrite(total.upper)
        if term.has(log) or any(x.base.is_Mul for x in term.atoms(Pow) if not x.exp.is_Integer):
            letters, scope = in_letters(term, self.scope.assuming(index >= 1), rewrite=self.rewrite)
            term = restored(split_logarithms(split_roots(letters, scope), scope))
        return sum_over(term, index, upper)

    def _rewritten(self, formula: Basic) -> Basic:
        if isinstance(formula, Symbol | Element):
            return self._name(formula)
        if isinstance(formula, Total):
            return self.known.put_in(self.spread(formula))
        if isinstance(formula, Operator | Central):
            value = value_of(self, formula) if self.of_errors else self.errors.rewrite(formula)
            is_final = self.of_errors or value == formula or not draws_in(value, self.setting)
            return value if is_final else self.rewrite(value)
        if isinstance(formula, Error | Centred):
            return self.rewrite(unwrapped(formula, self.setting))
        if isinstance(formula, Node):
            return self.setting.expand(formula)
        if isinstance(formula, ExprWithLimits):
            own = {x: Dummy(x.name) for x in formula.variables if self.setting.about(x) and not x.is_Dummy}
            own = {
                x: new for x, new in own.items() if self.setting.about(x).role in (Role.DEFINED, Role.RANDOM)
            }
            return formula.func(*map(self.rewrite, formula.xreplace(own).args))
        if formula.is_Pow and formula.exp.is_even and (root := self._root_named(formula.base)):
            return self.rewrite(root**formula.exp)
        is_compound = isinstance(formula, ind) and isinstance(formula.args[0], And | Or | Not)
        if is_compound and self.setting.is_random(formula):
            return self.rewrite(_by_parts(formula.args[0]))
        result = rebuilt(formula, [self.rewrite(arg) for arg in formula.args])
        if result in (S.ComplexInfinity, S.NaN) and formula.args:
            raise Unsupported(f"{text(shown(formula, self.setting))} has no value in this setting")
        return self.known.put_in(result) if isinstance(result, ind) else result

    def _root_named(self, name: Basic) -> Expr | None:
        meaning = self.setting.meaning(name)
        return meaning if meaning is not None and meaning.is_Pow and meaning.exp == S.Half else None

    def _name(self, name: Expr) -> Expr:
        if self.is_own_name(name):
            return self.known.put_in(name)
        if (meaning := self.setting.meaning(name)) is not None:
            return as_polynomial(self.rewrite(meaning)).as_expr()
        declared = self.setting.about(name)
        if declared and declared.role is Role.RANDOM and not self.setting.draw(name):
            raise Unsupported(f"{text(name)} stands for other names, which must be written out first")
        if name.is_Symbol and (order := self.order_of(name)):
            (draw,) = (draw for draw in self.setting.draws if draw.name == self.setting.higher_moments)
            return self.known.put_in(self.errors.moments.central(draw.variable, order))
        if self.of_errors and (mean := mean_of(name, self.setting)) is not None:
            return self.rewrite(mean) + error_of(name, self.setting)
        if isinstance(name, Element) and len(name.indices) == 1 and name.name in self._centres:
            centre = self._centres[name.name]
            return self.known.put_in(Centred(name, centre) + centre)
        return self.known.put_in(name)

    def order_of(self, name: Basic) -> int | None:
        """The order of the central moment that this is the name of."""
        match = (
            self.setting.higher_moments and isinstance(name, Symbol) and _HIGHER_MOMENT.fullmatch(name.name)
        )
        return int(match[1]) if match else None

    def _require_whole_numbers(self, total: Total) -> None:
        for test in total.term.atoms(Eq, Ne):
            others = symbols_of(test) - {total.index} if total.index in test.free_symbols else ()
            for name in filter(None, map(self.setting.about, others)):
                if name.role is not Role.COUNT and not test.has(Element):
                    raise Unsupported(f"an index is compared with {name.name}, which may be no whole number")

    def _may_name(self, name: Symbol) -> bool:
        return not (self.of_errors and self.setting.is_random(name))

    def _is_nonzero(self, form: Expr) -> bool:
        if not form.has(Node) and 0 not in sign_of(form, self.scope):
            return True
        return 0 not in sign_of(*in_letters(form, self.scope, rewrite=self.rewrite))

    def _add(self, atom: Expr, value: Expr, indices: tuple[Symbol, ...] = ()) -> None:
        self.known.add(atom, value, indices)
        self._forms.clear()
        self.moments = Moments(self)

    def _name_a_sum(self, name: Symbol, body: Expr) -> None:
        if self._root_named(name) or not _has_sum(body, self):
            return
        form = self.rewrite(body)
        below = as_fraction(form).denom.as_expr()
        if not (self.is_own_name(name) or self._is_nonzero(below)):
            return
        found = solved(
            form - name, lambda x: isinstance(x, Total) and not below.has(x), self._is_nonzero, importance
        )
        if found:
            self.names[name] = found[0], form
            self._add(*found)
        elif self._is_square(name):
            squares = [x for x in self.names if self._is_square(x)]
            zero = self.traded(form) - name
            if found := solved(zero, squares.__contains__, self._is_nonzero, squares.index):
                self.trades[found[0]] = found[1]

    def _is_square(self, name: Symbol) -> bool:
        return written_signs(name, self.scope) <= NONNEGATIVE

    def _assume(self, difference: Expr) -> None:
        indices = running_indices(difference, self.setting)

        def is_unknown(atom: Expr) -> bool:
            draws = draws_in(atom, self.setting)
            if self.of_errors and draws_in(zero, self.setting) and not isinstance(atom, Expectation):
                # An equation in the data must not change a law.
                return (
                    isinstance(atom, Symbol | Node)
                    and bool(draws)
                    and all(draw.law is None for draw in draws)
                )
            return isinstance(atom, Node) or self.is_own_name(atom) or bool(self.setting.draw(atom))

        zero = self.rewrite(difference)
        indices = tuple(index for index in indices if index in symbols_of(zero))
        found = solved(
            zero, lambda x: is_unknown(x) and symbols_of(x) >= set(indices), self._is_nonzero, importance
        )
        if found and not (indices and leads_back(*found)):
            atom, value = found
            self.assumed += [] if indices else [atom]
            if len(indices) == 2 and are_apart(indices, self.scope):
                value += delta(*indices) * (atom - value).xreplace({indices[1]: indices[0]})
            # That one deviation is 0 is no reason to take the whole design for a point.
            self._add(atom, value, () if isinstance(atom, Centred) else indices)
        if len(indices) == 2 and not are_apart(indices, self.scope) and zero != 0:
            uses = {x.indices for x in difference.atoms(Element)}
            if not any(set(indices) <= set(use) for use in uses):
                self._assume(reindexed(difference, {indices[1]: indices[0]}))


def _has_sum(body: Basic, coordinates: Coordinates) -> bool:
    names = (x for x in body.atoms(Symbol, Element) if not coordinates.is_own_name(x))
    meanings = filter(lambda x: x is not None, map(coordinates.setting.meaning, names))
    return body.has(Total) or any(_has_sum(meaning, coordinates) for meaning in meanings)


def _is_conditional(equation: Eq) -> bool:
    """These come first, since unconditional moments follow from them."""
    return equation.has(Given)


def _by_parts(event: Basic) -> Expr:
    if isinstance(event, Not):
        return 1 - ind(event.args[0])
    if isinstance(event, And):
        return Mul(*map(ind, event.args))
    return 1 - Mul(*(1 - ind(part) for part in event.args))


def _substituted(form: Basic, name: Symbol, value: Expr) -> Basic:
    """As `xreplace`, and the arguments of functions stay canonical."""
    if form == name or isinstance(form, Node) or name not in symbols_of(form):
        return value if form == name else form
    return rebuilt(form, [_substituted(arg, name, value) for arg in form.args])


@lru_cache(maxsize=256)
def _coordinates(scope: Scope, centres: Centres | None, of_errors: bool) -> Coordinates:
    return Coordinates(scope, centres, of_errors)


@lru_cache(maxsize=1024)
def _lasting(scope: Scope) -> Scope:
    """Without what comes and goes with one formula, such as the range of a free index.

    What is assumed of a free index must not be used in any case, since a sum around an operator may bind it.
    """
    setting = scope.setting
    stated = Tuple(*scope.conditions)
    indices = set(running_indices(stated, setting)) | {x for name in setting.names for x in name.indices}
    indices |= {x for x in symbols_of(stated) if not setting.about(x) and (x >= 1) in scope.conditions}

    def lasts(condition: Basic) -> bool:
        if isinstance(condition, Ne):
            return set(condition.args) <= indices and any(
                isinstance(x, Eq) and len(running_indices(x, setting)) > 1 for x in scope.conditions
            )
        if not all(symbol.is_commutative for symbol in symbols_of(condition)):
            return False
        return condition.has(Element) or not symbols_of(condition) & indices

    return Scope(scope.model, tuple(filter(lasts, scope.conditions)), setting=setting)


def in_data(formula: Basic, scope: Scope) -> Coordinates:
    """Everything in the data, centred where the author centres them, and in the names of their sums."""
    scope = _lasting(scope)
    return _coordinates(scope, centres_for(formula, scope), False)


def in_errors(formula: Basic, scope: Scope) -> Coordinates:
    """Everything in the parameters, the fixed sequences and the errors."""
    scope = _lasting(scope)
    return _coordinates(scope, centres_for(formula, scope), True)


def in_plain_sums(scope: Scope) -> Coordinates:
    """Everything in the data as they were declared, with no defined name."""
    return _coordinates(_lasting(scope), None, False)

"""Two ways to write any statistic as a normal form: in the data, or in the errors.

A name that is defined by a sum takes the place of that sum, so results come out in the author's names. An
assumed equation removes one more sum or moment.
"""

from __future__ import annotations

from collections.abc import Callable

from sympy import And, Basic, Dummy, Eq, Expr, Mul, Ne, Not, Or, Pow, S, Symbol, log
from sympy.concrete.expr_with_limits import ExprWithLimits

from derive.algebra.calculus.products import split_logs
from derive.algebra.polynomials.expansion import as_polynomial
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import sign_of
from derive.algebra.sums.known import Known, rebuilt
from derive.algebra.sums.nesting import fresh_indices, symbols_of, term_at
from derive.algebra.sums.normal_form import sum_over
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import (
    Element,
    Node,
    Operator,
    Total,
)
from derive.core.scope import Scope
from derive.core.setting import Role
from derive.expectation.moments.atoms import (
    Central,
    Centred,
    Error,
    error_of,
    higher_moment,
    mean_of,
    shown,
    unwrapped,
)
from derive.expectation.moments.centres import Centres, zeros_and_ones
from derive.expectation.moments.dependence import draws_in
from derive.expectation.moments.facts import in_letters, restored
from derive.expectation.moments.moments import Moments
from derive.expectation.moments.operators import value_of
from derive.grammar.indices import indices as indices_in
from derive.render.text import text


class Coordinates:
    """`names` has each name that stands for a sum: that sum, and the name's form without the name.

    `trades` has a value for some of those names in terms of a later one, as S_YY has in terms of RSS.
    `assumed` lists the sums and moments that an equation gives a value.
    """

    def __init__(self, scope: Scope, centres: Centres, in_errors: Callable[[], Coordinates] | None) -> None:
        """Coordinates in the data leave moments to those `in_errors`."""
        self.scope, self.setting, self.of_errors = scope, scope.setting, in_errors is None
        self.known = Known(scope, zeros_and_ones(scope))
        self.names: dict[Symbol, tuple[Expr, Expr]] = {}
        self.trades: dict[Symbol, Expr] = {}
        self.assumed: list[Expr] = []
        self.moments = Moments(self)
        self._in_errors = in_errors
        self._centres = {x: name for x, name in centres if in_errors or not self.setting.is_random(name)}
        self._forms: dict[Basic, Basic] = {}

    @property
    def errors(self) -> Coordinates:
        return self._in_errors() if self._in_errors else self

    def learn(self, atom: Expr, value: Expr, indices: tuple[Symbol, ...] = ()) -> None:
        """Only while the coordinates are being built."""
        self.known.add(atom, value, indices)
        self._forms.clear()
        self.moments = Moments(self)

    def is_nonzero(self, form: Expr) -> bool:
        if not form.has(Node) and 0 not in sign_of(form, self.scope):
            return True
        return 0 not in sign_of(*in_letters(form, self.scope, rewrite=self.rewrite))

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
            letters, scope = in_letters(unwrapped(term, self.setting), self.scope.assuming(index >= 1))
            term = self.rewrite(restored(split_logs(split_roots(letters, scope), scope)))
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
            taken = (
                x for x in formula.variables if self.setting.draw(x) or self.setting.meaning(x) is not None
            )
            own = {variable: Dummy(variable.name) for variable in taken}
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
        if moment := higher_moment(name, self.setting):
            draw, order = moment
            return self.known.put_in(self.errors.moments.one(draw).central(draw.variable, order))
        if self.of_errors and (mean := mean_of(name, self.setting)) is not None:
            return self.rewrite(mean) + error_of(name, self.setting)
        if isinstance(name, Element) and len(name.indices) == 1 and name.name in self._centres:
            centre = self._centres[name.name]
            return self.known.put_in(Centred(name, centre) + centre)
        return self.known.put_in(name)

    def _require_whole_numbers(self, total: Total) -> None:
        for test in total.term.atoms(Eq, Ne):
            if total.index not in symbols_of(test) or test.has(Element):
                continue
            for other in symbols_of(test) - {total.index}:
                if not self._is_whole(other):
                    raise Unsupported(
                        f"an index is compared with {text(other)}, which may be no whole number"
                    )

    def _is_whole(self, symbol: Symbol) -> bool:
        if name := self.setting.about(symbol):
            return name.role is Role.COUNT
        return bool(symbol.is_Dummy or indices_in(symbol.name, 1, self.setting))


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

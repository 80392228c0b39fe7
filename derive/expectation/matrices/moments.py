"""Means and covariances of polynomials in random vectors, as steps."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from string import ascii_uppercase

from sympy import Add, Basic, Expr, Mul, S, Symbol, Tuple

from derive.algebra.matrices.derivatives import holds_inside, opened, quadratic_parts
from derive.algebra.matrices.explicit import COLUMNS, IDENTITY, SCALAR, identity_named
from derive.algebra.matrices.forms import Form
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.numbers import released
from derive.algebra.matrices.reading import form_of, outside
from derive.algebra.matrices.simplifying import defined_in, reduction
from derive.core.arrays import Scalar
from derive.core.errors import NeedsAssumption, Unsupported
from derive.core.nodes import Covariance, Expectation, Given, Operator, Trace, Transposed, Variance
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, answer, together
from derive.expectation.matrices import matching
from derive.expectation.matrices.conditioning import given_normal
from derive.expectation.matrices.sources import Source, are_independent, centred, sources_in
from derive.expectation.matrices.spread import mean_with_spread
from derive.grammar.arithmetic import multiply

_Moment = Expectation | Variance | Covariance


def moment(operator: _Moment, scope: Scope) -> list[Step]:
    setting = scope.setting
    statistics = [x for x in operator.args if isinstance(x, Expr)]
    if len(statistics) == 1 and not isinstance(operator, Expectation):
        statistics *= 2
    forms = [released(form_of(x, setting)) for x in statistics]
    condition = operator.args[-1] if not isinstance(operator.args[-1], Expr) else Given()
    fixed = _fixed_by(condition, forms, setting)
    if fixed is None:
        return given_normal(operator, forms, condition, scope)
    sources = [source for source in sources_in(setting, *forms) if source not in fixed]
    if any(source.ancestors - fixed for source in sources):
        reason = "Average over each draw in turn, given those before it."
        return [reduction(operator, _by_means(forms, fixed, scope, []), scope, reason)]
    if any(holds_inside(form, source.data) for form in forms for source in sources):
        laws: list[Step] = []
        value = _by_means(forms, fixed, scope, laws)
        return [
            *dict.fromkeys(laws),
            reduction(operator, value, scope, "Each power of it is replaced by its mean under that law."),
        ]
    forms = [centred(form, sources) for form in forms]
    _require_linear_in_matrices(forms, sources)
    value = matching.moment(forms, sources)
    if scope.answer_only:
        return [reduction(operator, value, scope, "")]
    steps = _in_errors(statistics, sources, setting)
    rule, before = _rule(forms, sources, setting)
    if before is None:  # what has cancelled so far is not seen, and so needs no reason
        before, value = presented(setting, value, fixed_only=True), Form(value.shape, value.terms)
    first, last = (
        Step(rule, operator, before),
        reduction(operator, value, scope, "Collect like terms.", before),
    )
    return [*steps, first] if first.right == last.right else [*steps, first, last]


@lru_cache(maxsize=256)
def with_moments_worked_out(scope: Scope) -> Scope:
    """A condition such as E(x*x') = I is then one on the mean and the covariance of x."""
    bare = replace(
        scope, conditions=tuple(x for x in scope.conditions if not x.has(Operator)), answer_only=True
    )
    conditions = []
    for condition in scope.conditions:
        with suppress(Unsupported, NeedsAssumption):
            if condition.has(Operator):
                sides = (
                    x.replace(lambda x: isinstance(x, _Moment), lambda x: answer(moment(x, bare)))
                    for x in condition.args
                )
                condition = (
                    condition.func(*(x if x.is_commutative else Scalar(x) for x in sides), evaluate=False)
                    if condition.is_Relational
                    else condition
                )
        conditions.append(condition)
    return replace(scope, conditions=tuple(conditions))


def _fixed_by(condition: Basic, forms: list[Form], setting: Setting) -> frozenset[Source] | None:
    """The draws that are given, if the declared laws of the others hold beside them."""
    if not isinstance(condition, Given) or not all(x.is_Symbol and setting.draw(x) for x in condition.args):
        return None
    given = frozenset(sources_in(setting, *(form_of(x, setting) for x in condition.args)))
    if not given:
        return given
    present = set(sources_in(setting, *forms)) - given
    for source in present.union(*(x.ancestors - given for x in present)):
        unrelated = given - source.ancestors
        if unrelated and (source.ancestors or not are_independent([source, *unrelated])):
            return None
    return given


def _by_means(forms: list[Form], fixed: frozenset[Source], scope: Scope, laws: list[Step]) -> Form:
    if len(forms) == 1:
        return _mean(forms[0], fixed, scope, laws)
    both, left, right = (_mean(form, fixed, scope, laws) for form in (forms[0] * forms[1].T, *forms))
    return both - left * right.T


def _mean(form: Form, fixed: frozenset[Source], scope: Scope, laws: list[Step]) -> Form:
    """The last draw of a hierarchy is averaged first, and those that depend on no other all together."""
    form = released(form)
    while sources := [x for x in sources_in(scope.setting, form) if x not in fixed]:
        if dependent := [source for source in sources if source.ancestors - fixed]:
            last = dependent[-1]
            if strangers := set(sources) - last.ancestors - {last}:
                names = Tuple(last.symbol, *sorted((x.symbol for x in strangers), key=str))
                raise outside(names, "the declarations do not settle their joint law")
            sources = [last]
        if any(holds_inside(form, source.data) for source in sources):
            form = mean_with_spread(form, sources, scope, laws)
        else:
            form = centred(form, sources)
            _require_linear_in_matrices([form], sources)
            form = released(matching.mean(form, sources))
    return form


def _require_linear_in_matrices(forms: list[Form], sources: Sequence[Source]) -> None:
    errors = [source.error for source in sources]
    for source in sources:
        if (
            source.data.columns != 1
            and sum(form.degree(errors) for form in forms) > 1
            and any(form.degree([source.error]) for form in forms)
        ):
            others = [x for x in sources if x is not source]
            if sum(form.degree([source.error]) for form in forms) > 1 or not are_independent(
                [source, *others]
            ):
                raise outside(source.symbol, "only what is linear in a random matrix has a mean")


def _in_errors(statistics: list[Expr], sources: Sequence[Source], setting: Setting) -> list[Step]:
    """Each name that the statistics rest on, and then the statistics themselves, in terms of the errors."""
    names = defined_in(Tuple(*statistics), setting)
    for name, meaning in setting.definitions[::-1]:
        names |= defined_in(meaning, setting) if name in names else set()
    defined = [name for name, _ in setting.definitions if name in names and setting.is_random(name)]
    steps = []
    for formula in dict.fromkeys([*defined, *filter(setting.is_random, statistics)]):
        form = released(form_of(formula, setting))
        if not any(holds_inside(form, source.data) for source in sources):
            steps.append(
                Step(Sentence(""), formula, presented(setting, centred(form, sources), fixed_only=True))
            )
    return together(Sentence("In terms of the errors,"), [step for step in steps if step.left != step.right])


def _rule(forms: list[Form], sources: Sequence[Source], setting: Setting) -> tuple[Sentence, Expr | None]:
    """The rule in words, and what it gives before anything cancels if that is worth showing."""
    degrees = [form.degree(source.error for source in sources) for form in forms]
    if len(forms) == 2 and 0 in degrees:
        return Sentence("A constant does not vary."), None
    if sum(degrees) < 2:
        return Sentence(
            "Terms that are linear in the errors have mean 0, and the others are constants."
        ), None
    is_one_normal_vector = len(sources) == 1 and sources[0].is_normal and sources[0].data.rows != 1
    if degrees == [2, 2] and is_one_normal_vector and forms[0].shape == forms[1].shape == SCALAR:
        return _of_two_squares(sources[0], setting), None
    if sum(degrees) > 2:
        return _cumulant_rule(sum(degrees), sources), None
    if len(sources) > 1 or sources[0].data.rows == 1:
        return Sentence("The errors have mean 0, and each pair of them gives its covariance."), None
    letter, error = sources[0].error, sources[0].error.formula
    one, other = _any_matrices(setting)

    def shown(form: Form) -> Expr:
        return presented(setting, form, fixed_only=True)

    spread = _spread(sources[0], setting)
    if len(forms) == 2:
        left, right = shown(opened(forms[0], letter, COLUMNS)), shown(opened(forms[1], letter, COLUMNS).T)
        rule = Covariance(one * error, other * error), one * spread * Transposed(other)
        product = multiply(left, spread, right)
        if product.has(IDENTITY) and not Tuple(left, spread, right).has(IDENTITY):
            product = Mul(*(x for x in product.args if x != IDENTITY), evaluate=False)
        is_number = forms[0].shape == forms[1].shape == SCALAR
        return Sentence(
            "Constants do not vary, and {} = {} for any fixed {} and {}. So", *rule, one, other
        ), Scalar(product) if is_number else product
    if forms[0].shape != SCALAR:
        outer = Expectation(error * Transposed(error)), shown(sources[0].covariance)
        return Sentence("The errors have mean 0, and {} = {}.", *outer), None
    number, arrays = spread.args_cnc()
    matrix, _, rest = quadratic_parts(forms[0], letter)
    rule = Expectation(Transposed(error) * one * error), Mul(*number) * Trace(Mul(one, *arrays))
    value = Add(shown(rest), Mul(*number) * Trace(multiply(shown(matrix), *arrays)))
    return Sentence("The errors have mean 0, and {} = {} for any fixed {}. So", *rule, one), value


def _any_matrices(setting: Setting) -> list[Symbol]:
    unused = (name for name in ascii_uppercase if name not in "EI" and not setting.declared(name))
    return [Symbol(name, commutative=False) for name in islice(chain(unused, "AB"), 2)]


def _spread(source: Source, setting: Setting) -> Expr:
    """The covariance matrix, as a number if it is a multiple of I."""
    spread = presented(setting, source.covariance, fixed_only=True)
    return spread.xreplace({identity_named(source.data.rows): S.One})


def _of_two_squares(source: Source, setting: Setting) -> Sentence:
    (one, other), error = _any_matrices(setting), source.error.formula
    number, arrays = _spread(source, setting).args_cnc()
    left = Covariance(*(Scalar(Transposed(error) * x * error) for x in (one, other)))
    right = 2 * Mul(*number) ** 2 * Trace(Mul(one, *arrays, other, *arrays))
    rule = "Linear and quadratic terms in normal errors are uncorrelated. By Isserlis's theorem, {} = {}"
    return Sentence(rule + " for symmetric {} and {}. So", left, right, one, other)


def _cumulant_rule(degree: int, sources: Sequence[Source]) -> Sentence:
    if all(source.is_normal for source in sources):
        return Sentence(
            "By Isserlis's theorem, normal errors are paired in every way, and a pair gives its covariance."
        )
    cumulants = [sources[0].cumulant(order) for order in range(3, min(degree, 4) + 1)]
    opening = "Only products of errors whose indices match in groups count: each pair gives its covariance"
    if len(sources) > 1 or None in cumulants:
        return Sentence(opening + ", and each larger group its cumulant.")
    groups = ["each triple {}", "each four {}", "each larger group its cumulant"][: degree - 2]
    return Sentence(", ".join([opening, *groups]) + ".", *cumulants)

"""The steps and the rule in words that lead to a moment of a polynomial in random vectors."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, islice
from string import ascii_uppercase

from sympy import Add, Expr, Mul, S, Symbol, Tuple

from derive.algebra.matrices.derivatives import holds_inside, opened, quadratic_parts
from derive.algebra.matrices.explicit import COLUMNS, IDENTITY, SCALAR, identity_named
from derive.algebra.matrices.forms import Form
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.numbers import released
from derive.algebra.matrices.reading import form_of
from derive.algebra.matrices.simplifying import defined_in
from derive.core.arrays import Scalar
from derive.core.nodes import Covariance, Expectation, Trace, Transposed
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, together
from derive.expectation.matrices.sources import Source, centred
from derive.grammar.arithmetic import multiply


def in_errors(statistics: list[Expr], sources: Sequence[Source], setting: Setting) -> list[Step]:
    """Each name that the statistics rest on, and then the statistics themselves, in terms of the errors."""
    names = defined_in(Tuple(*statistics), setting)
    for name, meaning in setting.definitions[::-1]:
        names |= defined_in(meaning, setting) if name in names else set()
    defined = [name for name, _ in setting.definitions if name in names and setting.is_random(name)]
    steps = []
    for formula in dict.fromkeys([*defined, *filter(setting.is_random, statistics)]):
        form = released(form_of(formula, setting))
        is_new = any(source.mean for source in sources) or defined_in(formula, setting)
        if is_new and not any(holds_inside(form, source.data) for source in sources):
            steps.append(
                Step(Sentence(""), formula, presented(setting, centred(form, sources), fixed_only=True))
            )
    return together(Sentence("In terms of the errors,"), [step for step in steps if step.left != step.right])


def rule_for(forms: list[Form], sources: Sequence[Source], setting: Setting) -> tuple[Sentence, Expr | None]:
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

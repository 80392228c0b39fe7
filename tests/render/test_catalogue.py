"""The derivations of the catalogue and the reference cases: each statement is true, and each line fits."""

import json
import operator
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from scipy import integrate, stats
from sympy import Derivative, Dummy, Limit, Piecewise, Rational, S, Symbol, exp

import derive
from derive import oracle
from derive.catalogue.estimators import ESTIMATORS
from derive.checking.values import numbers
from derive.core.nodes import MSE, Bias, Claim, Expectation, Given
from derive.core.noncentral import Distribution
from derive.core.steps import Applied
from derive.core.vocabulary import Delta, Z, nu, s
from derive.evaluation import Evaluator
from derive.expectation.working import simplify
from derive.notation import parse
from derive.render.document import document
from derive.render.latex import LatexPrinter
from derive.render.narrative import sides
from derive.render.outline import outlines
from derive.setting.scopes import declared_scope
from scripts.products import handbook

REFERENCE = Path(__file__).parents[1] / "reference"
MODELS = {"estimators": "normal", "estimators_unknown_variance": "normal", "estimators_many_means": "means"}
TOLERANCE = 1e-7
X = Dummy("x")
ARTICLE = r"\documentclass{article}\usepackage{amsmath,amssymb}\begin{document}%s\end{document}"
HOLDS = {
    "=": lambda gap, slack: abs(gap) <= slack,
    "!=": lambda gap, slack: gap != 0,
    "<": lambda gap, slack: gap < 0,
    "<=": operator.le,
    ">": lambda gap, slack: gap > 0,
    ">=": lambda gap, slack: gap >= -slack,
}


def as_read(side, names, setting):
    """A side as a reader takes it from the LaTeX, with each abbreviation looked up."""
    if setting.title not in ("normal", "means") or side.has(Derivative, Limit):  # never read back
        return side
    names = {term: name for term, name in names.items() if isinstance(name, str)}
    meanings = {Symbol(name): term for term, name in names.items()}
    numbers = declared_scope(setting, (), numbers=[*meanings, *side.free_symbols]).setting
    return parse(str(LatexPrinter(names).box(side)), numbers).xreplace(meanings)


def made_concrete(step):
    """A lemma is tried on one function, and a mean for a fixed s at one value of it."""
    if len(sides(step)) < 2:
        return step
    left, right = (side.replace(Applied, lambda _, x: exp(-x / 3)) for side in sides(step))
    if isinstance(left, Expectation) and left.args[1:] == (Given(s),):
        left, right = (side.xreplace({s: Rational(6, 5)}) for side in (Expectation(left.args[0]), right))
    return replace(step, left=left, right=right)


def statements(derivation):
    """What each display says, as (label, left, relation, right, conditions), with the steps' names undone."""
    meanings, setting = {}, derivation.scope.setting
    (outline,) = outlines([derivation], True, {})
    for label, step, names, _ in (*outline.working, outline.result):
        step = made_concrete(step)
        # A model reads a rule in Z as the standard form, so there its own names must stay.
        rule = any(side.has(MSE, Bias) for side in sides(step))
        usable = {name: meaning for name, meaning in meanings.items() if not (rule and name in (Z, Delta))}
        shown = [as_read(side, names, setting).xreplace(usable) for side in sides(step)]
        when = () if step.when is None else (step.when.xreplace(meanings),)
        if step.relation == ":=":
            meanings[step.left] = shown[1]
        elif len(shown) == 2 and step.relation in HOLDS:
            yield from (
                (label, shown[0], step.relation, value, when + more) for value, more in cases(shown[1])
            )
        elif len(shown) == 1 and isinstance(claim := shown[0], Claim):
            yield from (
                (label, *link, when)
                for link in zip(claim.sides, claim.relations, claim.sides[1:], strict=False)
            )


def cases(formula):
    """Each piece of a rule that is cut at its breakpoints is checked inside its own interval."""
    if isinstance(formula, Piecewise) and formula.args[-1].cond is not S.true:
        return [(value, (condition,)) for value, condition in formula.args]
    return [(formula, ())]


def mean_over_s(term, instance):
    """The models' quadrature takes no distribution function under E. Here s is in units of sigma."""
    df = float(instance.value(nu))
    others = {x: instance.value(x) for x in term.free_symbols - {s}}
    f = Evaluator(term.xreplace({**others, s: X}), [X])
    law = stats.chi(df, scale=df**-0.5)
    integrand = np.vectorize(lambda x: float(f(x, digits=9)) * law.pdf(x))
    return integrate.fixed_quad(integrand, 0, law.isf(1e-12), n=40)[0]


def value(side, instance):
    if isinstance(side, Expectation) and side.has(Distribution):
        return [mean_over_s(side.args[0], instance)]
    differentiated = side.replace(Derivative, lambda f, *variables: f.diff(*variables))
    return numbers(instance.value(differentiated), 9)


def holds(left, relation, right, instance):
    one, other = value(left, instance), value(right, instance)
    if len(one) != len(other):  # the number 0 beside an array
        one, other = (side * max(len(one), len(other)) if side == [0] else side for side in (one, other))
    return all(HOLDS[relation](a - b, TOLERANCE * max(1, abs(a))) for a, b in zip(one, other, strict=True))


def telling_instance(formulas, scope):
    """One with few zeros and ones among its values, since those hide faults."""
    if scope.setting.title in ("normal", "means") and any(formula.has(s, nu) for formula in formulas):
        scope = scope.assuming(nu > 3)  # where quadrature is quick
    found = islice(oracle.instances(formulas, scope), 12)
    return min(found, key=lambda instance: sum(value in (0, 1, -1) for value in instance.values.values()))


@cache
def is_true(left, relation, right, scope):
    """At an instance of the model, where operators are valued by brute force."""
    return holds(left, relation, right, telling_instance([left, right], scope))


def faults(derivation):
    found = list(statements(derivation))
    assert found
    return [
        f"step {label}: {derive.text(left)} {relation} {derive.text(right)}"
        for label, left, relation, right, when in found
        if not is_true(left, relation, right, derivation.scope.assuming(*when))
    ]


@pytest.mark.parametrize("name", ESTIMATORS)
@pytest.mark.parametrize("quantity", ["bias", "mse"])
def test_each_displayed_equality_of_the_catalogue_is_true(name, quantity):
    assert faults(derive.risk(name).derivation(quantity)) == []


@pytest.mark.parametrize("chapter", ["Risk in regression", "The best constants"])
def test_each_displayed_equality_of_the_handbook_is_true(chapter):
    assert [fault for derivation in handbook.chapters()[chapter] for fault in faults(derivation)] == []


def test_a_false_step_is_found():
    derivation = derive.risk("lasso").derivation("mse")
    *working, last = derivation.steps
    wrong = replace(last, right=last.right + parse("phi(lam + Delta)/10"))
    assert len(faults(replace(derivation, steps=(*working, wrong)))) == 1


def test_the_handbook_compiles_within_its_margins(overfull):
    assert overfull(handbook.files()["handbook.tex"]) == []


def test_each_closed_reference_case_compiles_as_a_fragment_of_a_plain_article(overfull):
    risks = [
        derive.risk(row["estimator"], assume=row["assume"], model=model)
        for name, model in MODELS.items()
        for row in json.loads((REFERENCE / f"{name}.json").read_text("utf-8"))
        if row["kind"] == "closed"
    ]
    body = document(
        [risk.derivation(quantity) for risk in risks for quantity in ("bias", "mse")], "latex", full=True
    )
    assert overfull(ARTICLE % body) == []


@pytest.mark.parametrize("printer", [derive.text, derive.latex])
def test_each_result_of_the_catalogue_reads_back(printer):
    for risk in map(derive.risk, ESTIMATORS):
        for formula in (risk.bias, risk.mse):
            difference = parse(printer(formula), risk.scope.setting) - formula
            assert difference.expand() == 0 or simplify(difference, risk.scope)[-1].right == 0

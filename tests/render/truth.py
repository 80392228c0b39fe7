"""Whether each display of a derivation is true, by the oracle."""

import operator
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np
from scipy import integrate, stats
from sympy import Derivative, Dummy, Limit, Piecewise, Rational, S, Symbol, Tuple, exp

import derive
from derive import oracle
from derive.checking.values import numbers
from derive.core.nodes import MSE, Bias, Claim, Element, Expectation, Given
from derive.core.noncentral import Distribution
from derive.core.steps import Applied
from derive.evaluation import Evaluator
from derive.notation import parse
from derive.render.editing import sides
from derive.render.latex import LatexPrinter
from derive.render.outline import outlines
from derive.setting.scopes import declared_scope
from derive.setting.standard import USUAL

Z, Delta, s, nu = USUAL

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
    if "moment generating function is" in step.reason.template:
        left, right = (side.xreplace({step.reason.parts[0]: Rational(-1, 7)}) for side in (left, right))
    return replace(step, left=left, right=right)


def statements(derivation):
    """What each display says, as (label, left, relation, right, scope), with the steps' names undone."""
    meanings, setting = {}, derivation.scope.setting
    (outline,) = outlines([derivation], True, {})
    for label, step, names, *_ in (*outline.working, outline.result):
        step = made_concrete(step)
        if in_standard_letters(step, setting):
            yield from (
                (label, *link, in_normal_model(derivation.scope).assuming(*when))
                for *link, when in links(step, sides(step), {})
            )
            continue
        # A model reads a rule in Z as the standard form, so there its own names must stay.
        rule = any(side.has(MSE, Bias) for side in sides(step))
        usable = {name: meaning for name, meaning in meanings.items() if not (rule and name in (Z, Delta))}
        shown = [as_read(side, names, setting).xreplace(usable) for side in sides(step)]
        if step.relation == ":=":
            meanings[step.left] = shown[1]
        for *link, when in links(step, shown, meanings):
            yield label, *link, derivation.scope.assuming(*when)


def in_standard_letters(step, setting):
    """In a regression, such a step is quicker to check in the normal model."""
    names = Tuple(*sides(step), *([] if step.when is None else [step.when]))
    is_own = any(setting.about(x) for x in names.atoms(Symbol, Element) - {Z, Delta, nu, s})
    is_risk = any(len(x.args) == 1 for x in names.atoms(MSE, Bias))
    return (
        setting.standard_form and names.has(Delta, nu) and step.relation == "=" and not is_own and not is_risk
    )


def in_normal_model(scope):
    own = (x for x in scope.conditions if not any(map(scope.setting.about, x.atoms(Symbol, Element))))
    return declared_scope("normal", ()).assuming(*own, nu > 0)


def links(step, shown, meanings):
    when = () if step.when is None else (step.when.xreplace(meanings),)
    if len(shown) == 2 and step.relation in HOLDS:
        yield from ((shown[0], step.relation, value, when + more) for value, more in cases(shown[1]))
    elif len(shown) == 1 and isinstance(claim := shown[0], Claim):
        yield from (
            (*link, when) for link in zip(claim.sides, claim.relations, claim.sides[1:], strict=False)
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
    if scope.setting.has_matrices and not scope.setting.standard_form:  # these are slow to find
        return next(oracle.instances(formulas, scope, telling=True))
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
        for label, left, relation, right, scope in found
        if not is_true(left, relation, right, scope)
    ]

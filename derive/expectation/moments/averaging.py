"""The steps to a mean, a variance or a covariance."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from sympy import Add, Basic, Eq, Expr, Mul, Symbol

from derive.algebra.polynomials.expansion import atoms_of
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import Covariance, Element, Expectation, Given, Law, Operator, Total, Variance
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, equations, substitution
from derive.expectation.moments.atoms import Central, Error, law_of, mean_of, shown
from derive.expectation.moments.coordinates import Coordinates
from derive.expectation.moments.dependence import draws_in, have_one_joint_law
from derive.expectation.moments.forms import finished
from derive.expectation.moments.moments import Expansion, Term, degree_of
from derive.expectation.moments.operators import expansion_of, parts_of
from derive.expectation.moments.problems import in_data, in_errors
from derive.expectation.moments.rewriting import steps_into_errors
from derive.render.text import text

_MOST_MOMENTS_AS_STEPS = 3
_MOST_MOMENTS_TO_TIDY = 10

_LINEARITY = {
    Expectation: "Expectation is linear.",
    Variance: "Constants drop out, and a sum has the variances of its terms plus twice their covariances.",
    Covariance: "Constants drop out, and covariance is linear in each argument.",
}


def moment_steps(moment: Operator, scope: Scope) -> list[Step]:
    coordinates = in_errors(moment, scope)
    statistics, condition = parts_of(moment)
    if isinstance(condition, Eq):
        reason = Sentence("Condition on {}, and put in its value.", condition.lhs)
        return [Step(reason, moment, finished(coordinates.rewrite(moment), coordinates))]
    _leave_whole_laws(moment, coordinates)
    expansion, result = _worked(moment, coordinates)
    if scope.answer_only or result == moment:
        return [Step(Sentence("The declarations say no more of this moment."), moment, result)]
    steps = [
        *steps_into_errors(coordinates, statistics),
        *_by_linearity(moment, expansion, result, coordinates),
    ]
    return [*steps[:-1], replace(steps[-1], left=moment, right=result)]


def _leave_whole_laws(moment: Operator, coordinates: Coordinates) -> None:
    """Where the laws determine a moment that is no matter of sums, the engines for laws derive it."""
    setting = coordinates.setting
    forms = [coordinates.rewrite(statistic) for statistic in parts_of(moment)[0]]
    draws = frozenset().union(*(draws_in(form, setting) for form in forms))
    if not draws or not have_one_joint_law(draws, setting):
        return
    atoms = {atom for form in forms for atom in atoms_of(form) if draws_in(atom, setting)}
    is_one_variable = len(atoms) == 1 and all(
        mean_of(x.variable, setting) is None and not x.given for x in draws
    )
    if any(degree_of(atom, setting) is None and not isinstance(atom, Total) for atom in atoms) or (
        is_one_variable and not any(isinstance(atom, Total) for atom in atoms) and not moment.has(Given)
    ):
        raise Unsupported(f"{text(moment)} does not follow from moments and sums alone")


@lru_cache(maxsize=512)
def _worked(moment: Operator, coordinates: Coordinates) -> tuple[Expansion, Expr]:
    setting, expansion = coordinates.setting, expansion_of(coordinates, moment)
    for open_moment in expansion.value.atoms(Expectation, Central):
        _require_polynomial(open_moment.args[0], moment, setting)
    result = finished(expansion.value, coordinates)
    if draws_in(expansion.value, setting):  # a conditional moment reads best in the data
        data = in_data(result, coordinates.scope)
        result = finished(data.rewrite(result), data)
    elif 1 < len(expansion.terms) <= _MOST_MOMENTS_AS_STEPS and not result.has(ind):
        terms = Add(*(tidy(term.weight * term.value) for term in expansion.terms))
        result = shortest([result, shown(expansion.fixed + terms, setting)])
    statistics = parts_of(moment)[0]
    if result.has(Given) and all(isinstance(x, Symbol | Element) for x in statistics):
        result = shortest([result, moment]) if isinstance(moment, Variance | Covariance) else result
    return expansion, result


def _require_polynomial(product: Expr, moment: Operator, setting: Setting) -> None:
    """Of variables that have laws, only the moments of polynomials are left as they are."""
    curved = (x for x in atoms_of(product) if degree_of(x, setting) is None and not x.has(Expectation))
    if any(all(draw.law is not None for draw in draws_in(atom, setting)) for atom in curved):
        raise Unsupported(
            f"{text(moment)} is not of a polynomial in the errors, so it depends on their whole law"
        )


def _by_linearity(
    moment: Operator, expansion: Expansion, result: Expr, coordinates: Coordinates
) -> list[Step]:
    setting, (fixed, terms) = coordinates.setting, expansion
    if not terms:
        return [Step(Sentence("What does not vary is a constant."), moment, result)]
    by_reason: dict[Sentence, list[Step]] = {}
    for term in terms:
        left = shown(term.moment, setting)
        tidied = len(terms) <= _MOST_MOMENTS_TO_TIDY
        right = finished(term.value, coordinates) if tidied else shown(term.value, setting)
        if left != right:
            reason = _with_known_sums(_why(term, setting), term, coordinates)
            by_reason.setdefault(reason, []).append(Step(reason, left, right))
    facts = [step for steps in by_reason.values() for step in steps]
    split = shown(fixed + Add(*(tidy(term.weight) * term.moment for term in terms)), setting)
    if split == moment and facts:
        return facts
    rule = _LINEARITY[type(moment)]
    if isinstance(moment, Variance) and len(terms) == 1:
        rule = "An added constant drops out of a variance, and a constant factor is squared."
    if parts_of(moment)[1].args:
        rule += " What is given counts as a constant."
    linearity = Step(Sentence(rule), moment, split)
    if len(facts) > _MOST_MOMENTS_TO_TIDY:
        reason = Sentence("Find each of these moments, and collect terms.")
        return [linearity, Step(reason, moment, result, substeps=tuple(facts))]
    if split == result:
        return [linearity]
    return [
        linearity,
        *facts,
        Step(substitution(facts, linearity) if facts else Sentence("So"), moment, result),
    ]


def _with_known_sums(reason: Sentence, term: Term, coordinates: Coordinates) -> Sentence:
    setting, (statistics, condition) = coordinates.setting, parts_of(term.moment)
    product = Mul(*statistics) ** (2 if isinstance(term.moment, Variance) else 1)
    draws = draws_in(product, setting)
    if condition.args or len(draws) != 1 or not product.has(Error) or degree_of(product, setting) != 2:
        return reason
    if not (sums := coordinates.moments.known_sums(product, *draws)):
        return reason
    return Sentence(
        "{} Since {},", reason, equations({shown(x, setting): value for x, value in sums.items()})
    )


def _why(term: Term, setting: Setting) -> Sentence:
    statistics = Basic(*parts_of(term.moment)[0])
    draws = draws_in(statistics, setting)
    if statistics.has(Expectation):
        return Sentence("By the tower property, and as what is given may go inside a conditional mean,")
    if any(setting.ancestors(draw) for draw in draws):
        return Sentence("Average over one variable at a time, given those above it.")
    if term.value.has(Expectation, Central) or any(draw.law is None for draw in draws):
        return Sentence("Multiply out, and use what is assumed of these variables.")
    if (
        any(mean_of(draw.variable, setting) is None for draw in draws)
        or degree_of(Add(*statistics.args), setting) is None
    ):
        return Sentence(
            "Multiply out. Independent factors have their own means, which follow from their laws."
        )
    degree = sum(degree_of(x, setting) or 0 for x in statistics.args) * (
        2 if isinstance(term.moment, Variance) else 1
    )
    if degree > 2:
        repeated = "Multiply out. By independence, a term has mean 0 unless each of its errors is repeated."
        if all(draw.law is not None and draw.law.family == Law.NORMAL for draw in draws):
            repeated += " The moments of a normal error follow from its variance."
        return Sentence(repeated)
    if len(draws) > 1:
        return Sentence("The errors have mean 0, and independent ones are uncorrelated.")
    (draw,) = draws
    whose = Sentence(" in {}", draw.variable) if len(setting.draws) > 1 else ""
    template = "The errors{} have mean 0 and variance {}, and different ones are uncorrelated."
    if not draw.indices:
        template = "The error{} has mean 0 and variance {}."
    return Sentence(template, whose, law_of(draw.variable, setting).parameters[1])

"""Means, variances and covariances of polynomials in the errors, whatever their law."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product

from sympy import Add, Basic, Eq, Expr, S, Tuple

from derive.algebra.polynomials.expansion import as_polynomial, collect_terms, is_arithmetic
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.algebra.sums.indices import by_coincidence
from derive.core.functions import ind
from derive.core.limits import MOMENT_TERMS
from derive.core.nodes import Covariance, Expectation, Operator, Variance
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, folded
from derive.core.vocabulary import s, sigma
from derive.expectation.samples.coordinates import in_errors, shown
from derive.expectation.samples.cumulants import with_normal_moments
from derive.expectation.samples.forms import textbook_form
from derive.expectation.samples.moments import SumMoments, as_factor, degree, is_random
from derive.expectation.samples.names import Regression
from derive.expectation.samples.rewriting import laid_out, rewriting_steps

_MOST_MOMENTS_AS_STEPS = 3
_MOST_MOMENTS_TO_TIDY = 10

# A moment of products of errors, what it is multiplied by, and its value.
Term = tuple[Operator, Expr, Expr]


@cache
def _moments(regression: Regression, normal: bool) -> SumMoments:
    return SumMoments(in_errors(regression).known, normal)


@lru_cache(maxsize=1024)
def error_terms(regression: Regression, polynomial: Expr) -> dict[Expr, Expr]:
    """The coefficient of each product of errors and their sums."""
    form = in_errors(regression).rewrite(polynomial)
    MOMENT_TERMS.check(_length(form))
    terms = ((part, tidy(coefficient)) for part, coefficient in collect_terms(form, is_random).items())
    return {part: coefficient for part, coefficient in terms if coefficient != 0}


def _degree_bound(form: Expr) -> int | None:
    """The degree of a form in the errors, had nothing cancelled, or None if it is no polynomial."""
    if not is_random(form):
        return 0
    if not is_arithmetic(form):
        return factor.power if (factor := as_factor(form)) else None
    parts = [part for part in map(_degree_bound, form.args) if part is not None]
    if len(parts) < len(form.args):
        return None
    return max(parts) if form.is_Add else sum(parts) * (int(form.exp) if form.is_Pow else 1)


def error_degree(regression: Regression, statistic: Expr) -> int | None:
    """None for what is not a polynomial in the errors. Only a low degree is exact; a high one is a bound."""
    bound = _degree_bound(in_errors(regression).rewrite(statistic))
    if bound is None or bound > 2:
        return bound
    return max(map(degree, error_terms(regression, statistic)), default=0)


def steps_into_errors(regression: Regression, *statistics: Expr) -> list[Step]:
    for statistic in statistics:
        error_terms(regression, statistic)  # it refuses at once what is too large to lay out
    steps = rewriting_steps(regression, in_errors(regression), Tuple(*statistics))
    reason = Sentence("By definition {}, so", Eq(s**2, regression.definitions[s] ** 2, evaluate=False))
    for statistic in dict.fromkeys(statistics):
        form = laid_out(in_errors(regression).rewrite(statistic))
        if form != statistic and not any(step.left == statistic for step in steps):
            steps.append(
                Step(reason if statistic.has(s) else Sentence("In terms of the errors,"), statistic, form)
            )
    return steps


def moment_steps(regression: Regression, operator: Operator, scope: Scope) -> list[Step]:
    """From polynomials in the errors to their Expectation, Variance or Covariance."""
    normal = "normal" in scope.words
    polynomials = [error_terms(regression, statistic) for statistic in operator.args]
    terms = list(_within_limit(_TERMS[type(operator)](_moments(regression, normal), *polynomials)))
    fixed = polynomials[0].get(S.One, S.Zero) if isinstance(operator, Expectation) else S.Zero
    result = _finished(fixed + Add(*(weight * value for _, weight, value in terms)), normal)
    if 1 < len(terms) <= _MOST_MOMENTS_AS_STEPS and not result.has(ind):
        result = shortest([result, shown(fixed + Add(*(tidy(weight * value) for _, weight, value in terms)))])
    if not terms:
        return [Step(Sentence("What does not vary with the errors is a constant."), operator, result)]
    facts = [
        Step(
            _why(place, moment),
            shown(moment),
            _finished(value, normal) if len(terms) <= _MOST_MOMENTS_TO_TIDY else shown(value),
        )
        for place, (moment, _, value) in enumerate(terms)
    ]
    split = shown(fixed + Add(*(tidy(weight) * moment for moment, weight, _ in terms)))
    if split == operator:
        return facts
    linearity = Step(Sentence(_LINEARITY[type(operator)]), operator, split)
    if len(facts) > _MOST_MOMENTS_AS_STEPS:
        reason = Sentence("Find each moment from the independence of the errors, and collect terms.")
        return [linearity, Step(reason, operator, result, substeps=tuple(facts))]
    return [linearity, *facts, Step(Sentence("Put these values in and collect terms."), operator, result)]


@lru_cache(maxsize=256)
def moment_fact(regression: Regression, operator: Operator, reason: Sentence) -> Step:
    """A mean or covariance that needs no assumption, as one step with its proof below."""
    proof = [*steps_into_errors(regression, *operator.args), *moment_steps(regression, operator, Scope())]
    return folded(reason, proof)


def _length(polynomial: Expr) -> int:
    return len(as_polynomial(polynomial))


def _within_limit(terms: Iterable[Term]) -> Iterator[Term]:
    size = 0
    for term in terms:
        size += _length(term[1]) * _length(term[2])
        MOMENT_TERMS.check(size)
        yield term


def _finished(value: Expr, normal: bool) -> Expr:
    # What is assumed of two indices is not used here, since a sum around the operator may bind them.
    return shown(by_coincidence(with_normal_moments(value) if normal else value, Scope(), textbook_form))


def _why(place: int, moment: Operator) -> Sentence:
    if place:
        return Sentence("In the same way,")
    if sum(map(degree, moment.args)) * (2 if isinstance(moment, Variance) else 1) > 2:
        return Sentence(
            "Multiply out. By independence, a term has mean 0 unless each of its errors is repeated."
        )
    return Sentence("The errors have mean 0 and variance {}, and different ones are uncorrelated.", sigma**2)


def _random(terms: dict[Expr, Expr]) -> list[tuple[Expr, Expr]]:
    return [(part, coefficient) for part, coefficient in terms.items() if part != 1]


def _mean_terms(moments: SumMoments, terms: dict[Expr, Expr]) -> Iterable[Term]:
    return ((Expectation(part), coefficient, moments.mean(part)) for part, coefficient in _random(terms))


def _variance_terms(moments: SumMoments, terms: dict[Expr, Expr]) -> Iterable[Term]:
    for (u, a), (v, b) in combinations_with_replacement(_random(terms), 2):
        yield *((Variance(u), a * a) if u == v else (Covariance(u, v), 2 * a * b)), moments.covariance(u, v)


def _covariance_terms(
    moments: SumMoments, first: dict[Expr, Expr], second: dict[Expr, Expr]
) -> Iterable[Term]:
    for (u, a), (v, b) in product(_random(first), _random(second)):
        yield Covariance(u, v), a * b, moments.covariance(u, v)


_TERMS: dict[type[Basic], Callable[..., Iterable[Term]]] = {
    Expectation: _mean_terms,
    Variance: _variance_terms,
    Covariance: _covariance_terms,
}
_LINEARITY = {
    Expectation: "Expectation is linear.",
    Variance: "Constants drop out, and a sum has the variances of its terms plus twice their covariances.",
    Covariance: "Constants drop out, and covariance is linear in each argument.",
}

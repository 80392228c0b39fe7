"""Moments of a normal vector, given linear functions of it."""

from __future__ import annotations

from collections.abc import Sequence

from sympy import And, Basic, Eq, S

from derive.algebra.matrices.derivatives import holds_inside
from derive.algebra.matrices.explicit import COLUMNS, SCALAR
from derive.algebra.matrices.facts import Facts, facts_of
from derive.algebra.matrices.forms import Form, of_word, zero
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.normal_form import reduced
from derive.algebra.matrices.numbers import released
from derive.algebra.matrices.reading import form_of, outside
from derive.algebra.matrices.signs import order_of, signs
from derive.algebra.matrices.simplifying import reduction
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.errors import NeedsAssumption, Unsupported
from derive.core.nodes import Covariance, Given, Law, Operator
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, together
from derive.expectation.matrices import matching
from derive.expectation.matrices.sources import Source, are_independent, centred, sources_in


def given_normal(operator: Operator, forms: list[Form], condition: Basic, scope: Scope) -> list[Step]:
    """Each error is its regression on what is given, plus a normal remainder that is independent of that."""
    setting, facts = scope.setting, facts_of(scope)
    pairs = _observed(operator, condition)
    given = [released(form_of(statistic, setting)) for statistic, _ in pairs]
    sources = _jointly_normal(operator, [*forms, *given], scope)
    errors = [source.error for source in sources]
    given, forms = ([centred(form, sources) for form in each] for each in (given, forms))
    if any(form.degree(errors) > 1 or form.shape[COLUMNS] != 1 for form in given):
        raise outside(condition, "what is given must be linear in a normal vector")
    predictions = {source: zero((source.data.rows, S.One)) for source in sources}
    remainders = {source: of_word(source.error) for source in sources}
    steps: list[Step] = []
    for form, (statistic, value) in zip(given, pairs, strict=True):
        news = form.substituted({(x.error,): remainders[x] for x in sources}) - _at(form, sources, {})
        surprise = form_of(value, setting) - _at(form, sources, predictions)
        spread = reduced(matching.covariance(news, news, sources), facts)
        precision = _generalised_inverse(spread, facts)
        if precision is None:
            raise Unsupported(
                f"to condition on {as_text(statistic)}, "
                f"{as_text(presented(setting, spread))} must have an inverse"
            )
        if not steps:
            moments = {Covariance(statistic): spread}
            for source in sources:
                data = centred(of_word(source.data), sources)
                moments[Covariance(source.symbol, statistic)] = matching.covariance(data, news, sources)
            found = [Step(Sentence(""), x, presented(setting, y)) for x, y in moments.items()]
            steps = together(Sentence("From the moments of the data,"), found)
        for source in sources:
            gain = matching.covariance(remainders[source], news, sources) * precision
            predictions[source] += gain * surprise
            remainders[source] -= gain * news
    forms = [_at(form, sources, {x: predictions[x] + remainders[x] for x in sources}) for form in forms]
    value = matching.moment(forms, sources)
    reason = (
        "A normal vector is its regression on what is given, plus an independent remainder. The coefficient"
        " is their covariance times the inverse of the covariance of what is given."
    )
    return [*steps, reduction(operator, value, scope, reason)]


def _observed(operator: Operator, condition: Basic) -> list[tuple[Basic, Basic]]:
    """Each statistic that is given, with its value."""
    if isinstance(condition, Given):
        return [(statistic, statistic) for statistic in condition.args]
    if not all(isinstance(part, Eq) for part in And.make_args(condition)):
        raise outside(operator, "it conditions on values, and on no other event")
    return [(part.lhs - part.rhs, S.Zero) for part in And.make_args(condition)]


def _jointly_normal(operator: Operator, forms: list[Form], scope: Scope) -> list[Source]:
    present = sources_in(scope.setting, *forms)
    family = set(present).union(*(source.ancestors for source in present))
    sources = sorted(family, key=lambda source: scope.setting.draws.index(source.draw))
    for source in sources:
        if source.draw.law is not None and source.draw.law.family == Law.MOMENTS:
            raise NeedsAssumption("normal", f"two moments do not settle {as_text(operator)}")
    roots = [source for source in sources if not source.ancestors]
    data = [source.data for source in sources]
    if not all(source.is_normal for source in sources) or (len(roots) > 1 and not are_independent(roots)):
        raise outside(operator, "the draws are not known to be jointly normal")
    parts = [*forms, *(source.mean for source in sources)]
    is_curved = any(x.mean.degree(data) > 1 or not x.covariance.letters.isdisjoint(data) for x in sources)
    if is_curved or any(holds_inside(part, letter) for part in parts for letter in data):
        raise outside(operator, "it is no polynomial in one normal vector")
    return sources


def _at(form: Form, sources: Sequence[Source], errors: dict[Source, Form]) -> Form:
    """With these values for the errors, and 0 for the others."""
    return form.substituted({(x.error,): errors.get(x, zero((x.data.rows, S.One))) for x in sources})


def _generalised_inverse(spread: Form, facts: Facts) -> Form | None:
    if not spread:
        return spread
    if spread.shape == SCALAR:
        return inverse(spread) if signs(spread, facts) == POSITIVE else None
    order = order_of(spread, facts)
    if order.proof(spread, True):
        return inverse(spread)
    divided = order.divided(spread, spread)
    return (
        divided[0].scaled(1 / divided[1])
        if divided and sign_of(divided[1], facts.scope) == POSITIVE
        else None
    )

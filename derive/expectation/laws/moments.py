"""Probabilities, variances and risks, each from the means that it is made of."""

from collections.abc import Callable
from dataclasses import replace

from sympy import (
    Add,
    And,
    Basic,
    Dummy,
    Eq,
    Expr,
    Integral,
    Mul,
    S,
    Sum,
    Symbol,
    Tuple,
    factor_terms,
    ordered,
)
from sympy.logic.boolalg import Boolean

from derive.algebra.calculus.convergence import Divergent, in_every_case
from derive.algebra.calculus.finite_products import over_sample
from derive.algebra.calculus.inversion import inverse
from derive.algebra.calculus.multiplying import terms_of
from derive.algebra.calculus.products import neat, split_logs
from derive.algebra.polynomials.tidy import shortest
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import NOT_FINITE, ind
from derive.core.nodes import (
    Bias,
    Covariance,
    Element,
    Expectation,
    Given,
    Multiplied,
    Operator,
    OrderStatistic,
    Probability,
    Total,
)
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, earlier, substitution
from derive.expectation.laws.averaging import term_by_term
from derive.expectation.laws.conditioning import Conditional
from derive.expectation.laws.declared import in_support
from derive.expectation.laws.means import is_open


def moment_steps(operator: Operator, scope: Scope) -> list[Step]:
    count = 2 if isinstance(operator, Covariance) else 1
    statistics, conditions = operator.args[:count], operator.args[count:]
    if len(statistics) < count or not all(isinstance(x, Expr | Boolean) for x in statistics):
        raise Unsupported(f"there is no rule for {as_text(operator)}")
    if conditions and not isinstance(conditions[0], Given):
        return _at_a_value(operator, statistics, conditions[0], scope)
    try:
        if isinstance(operator, Probability):
            return _as(operator, mean_steps(ind(statistics[0]), conditions, scope))
        if isinstance(operator, Expectation):
            return mean_steps(statistics[0], conditions, scope)
        return _covariance_steps(operator, statistics, conditions, scope)
    except Divergent as error:
        raise Divergent(operator, error.reason, error.condition) from None


def _covariance_steps(
    operator: Operator, statistics: tuple[Basic, ...], conditions: tuple[Basic, ...], scope: Scope
) -> list[Step]:
    """Shifts and constant factors come out first, so that the integrals are those of the mean and the MSE."""
    (_, a, first), (_, b, second) = (_linear_in(statistics[k], scope.setting.is_random) for k in (0, -1))
    functions = [first, second, first * second]
    steps, means = _means(functions, conditions, scope)
    left, right, both = (Expectation(function, *conditions) for function in functions)
    rule = "covariance is the mean of the product less the product of the means."
    if statistics[0] == statistics[-1]:
        rule = "variance is the second moment less the square of the mean."
    value = neat(a * b * (means[2] - means[0] * means[1]), scope)
    if (first, second) == (statistics[0], statistics[-1]):
        return [*steps, Step(Sentence(f"The {rule}"), operator, value)]
    expanded = Mul(a * b, both - left * right, evaluate=False) if a * b != 1 else both - left * right
    opening = Step(Sentence(f"Take the constants out. The {rule}"), operator, expanded)
    moments = [Step(Sentence(""), *pair) for pair in zip((left, right, both), means, strict=True)]
    return [opening, *steps, Step(substitution(moments, opening), operator, value)]


def risk_steps(operator: Operator, scope: Scope) -> list[Step]:
    """A multiple of a statistic needs only that statistic's first two moments."""
    setting, (estimator, target) = scope.setting, operator.args
    priors = dict.fromkeys(
        x for draw in setting.draws_in(estimator) for x in draw.given if not x.has(Element)
    )
    conditions = (Given(*priors),) if priors else ()
    random = [
        x
        for x in setting.expand(estimator - target).atoms(Symbol, Element, OrderStatistic)
        if setting.draw(x) and x not in priors
    ]
    shift, factor, statistic = _linear_in(estimator - target, lambda x: setting.expand(x).has(*random))
    try:
        powers = [statistic] if isinstance(operator, Bias) else [statistic, statistic**2]
        steps, means = _means(powers, conditions, scope)
    except Divergent as error:
        raise Divergent(operator, error.reason, error.condition) from None
    if isinstance(operator, Bias):
        reason = Sentence(
            "The bias is the mean of the estimator less {}, so by {},", target, earlier(steps[-1])
        )
        return [*steps, Step(reason, operator, neat(factor * means[0] + shift, scope))]
    if is_open(means[1]) and factor.is_number:  # one integral of the loss does not cancel, as two would
        return _as(operator, mean_steps((estimator - target) ** 2, conditions, scope))
    first, second = (Expectation(power, *conditions) for power in powers)
    expanded = factor**2 * second + 2 * factor * shift * first + shift**2
    moments = [Step(Sentence(""), *pair) for pair in zip((first, second), means, strict=True)]
    steps.append(Step(Sentence("Expand the square of the error."), operator, expanded))
    value = expanded.xreplace({first: means[0], second: means[1]})
    forms = [neat(value, scope), factor_terms(value)]
    if not is_open(value):
        forms.append(
            factor**2 * neat(means[1] - means[0] ** 2, scope) + neat(factor * means[0] + shift, scope) ** 2
        )
    return [*steps, Step(substitution(moments, steps[-1]), operator, shortest(forms))]


def _linear_in(error: Expr, is_random: Callable[[Expr], bool]) -> tuple[Expr, Expr, Expr]:
    """The error as shift + factor*statistic."""
    shift = Add(*(term for term in Add.make_args(error) if not is_random(term)))
    statistic = Mul(*filter(is_random, Mul.make_args(error - shift)))
    factor = Mul(*(part for part in Mul.make_args(error - shift) if not is_random(part)))
    return shift, factor, statistic


def _means(
    functions: list[Expr], conditions: tuple[Basic, ...], scope: Scope
) -> tuple[list[Step], list[Expr]]:
    """The last is found first, since it needs the most in order to exist."""
    found = {function: mean_steps(function, conditions, scope) for function in dict.fromkeys(functions[::-1])}
    worked = [found[function] for function in functions]
    return list(dict.fromkeys(step for steps in worked for step in steps)), [
        answer(steps) for steps in worked
    ]


def _as(operator: Operator, steps: list[Step]) -> list[Step]:
    def renamed(step: Step) -> Step:
        return (
            replace(step, left=operator, substeps=tuple(map(renamed, step.substeps)))
            if step.left == old
            else step
        )

    old = steps[-1].left
    return list(map(renamed, steps))


def mean_steps(function: Expr, conditions: tuple[Basic, ...], scope: Scope) -> list[Step]:
    """Statistics whose joint law is not known may still be apart, term by term."""
    left = Expectation(function, *conditions)
    try:
        return _jointly(left, scope)
    except Unsupported:
        inside = scope
        for draw in scope.setting.draws_in(function):
            inside = in_support(draw, inside)
        expanded = split_logs(scope.setting.expand(function), inside)
        terms = terms_of(expanded, scope.setting.is_random)
        if len(terms) < 2 and (
            steps := _of_a_product(left, expanded, scope) or _by_symmetry(left, expanded, scope)
        ):
            return steps
        if len(terms) < 2:
            raise

        def mean(term: Expr) -> Step:
            steps = mean_steps(term, conditions, scope)
            return replace(steps[-1], substeps=(*steps[:-1], *steps[-1].substeps))

        if (step := term_by_term(left, terms, mean, scope)) is None:
            raise
        return [step]


def _of_a_product(left: Expectation, function: Expr, scope: Scope) -> list[Step] | None:
    """The members of a sample are independent, so the mean of their product is the product of their means."""
    constant, product = function.as_independent(Multiplied, as_Add=False)
    product, power = product.as_base_exp()
    draws = scope.setting.draws_in(function)
    if not isinstance(product, Multiplied) or not power.is_Integer or len(left.args) > 1 or len(draws) != 1:
        return None
    members = {x for x in product.term.atoms(Element, OrderStatistic, Total) if scope.setting.is_random(x)}
    if (
        draws[0].given
        or members != {Element(draws[0].name, product.index)}
        or scope.setting.is_random(constant)
    ):
        return None
    steps = mean_steps(product.term**power, (), scope)
    value = constant * over_sample(Multiplied(answer(steps), *product.args[1:]), scope)
    return [*steps, Step(Sentence("The factors are independent, so their means multiply."), left, value)]


def _by_symmetry(left: Expectation, function: Expr, scope: Scope) -> list[Step] | None:
    """Beside order statistics, which treat all members alike, one member counts as the average of all."""
    setting, (_, *conditions) = scope.setting, left.args
    whole = setting.expand(Tuple(function, *(x for given in conditions for x in given.args)))
    members = [x for x in whole.atoms(Element) if setting.draw(x) and not x.free_symbols - whole.free_symbols]
    if len(members) != 1 or not whole.has(OrderStatistic) or whole[1:].has(members[0]) or whole.has(Total):
        return None
    (member,), (index,) = members, setting.draws_in(members[0])[0].indices[:1]
    others, own = function.as_independent(member, as_Add=False)
    if own.has(OrderStatistic) or len(setting.draws_in(whole)) > 1 or own.xreplace({member: S.Pi}).has(index):
        return None
    average = (
        others
        * Total(own.xreplace({member: Element(member.name, index)}), index, setting.upper(index))
        / setting.upper(index)
    )
    steps = mean_steps(average, tuple(conditions), scope)
    return [*steps, Step(Sentence("By symmetry, each member has this mean."), left, answer(steps))]


def _jointly(left: Expectation, scope: Scope) -> list[Step]:
    function, *conditions = left.args
    lead: dict[Expr, list[Step]] = {}

    def work(case: Scope) -> Step:
        problem = Conditional(function, conditions[0].args if conditions else (), case)
        step = _as(left, [problem.mean()])[0]
        step = replace(step, right=neat(step.value, problem.scope))
        lead[step.value] = problem.steps
        return step

    try:
        step = in_every_case(left, work, scope)
    except Divergent:
        raise
    except UndefinedMoment:  # of a formula on the way, since the function is known to have a value
        raise Unsupported(f"no formula was found for {as_text(left)} that holds at every point") from None
    if (
        len(step.substeps) == 2
        and step.substeps[0].left == left
        and isinstance(step.substeps[0].value, Integral | Sum)
    ):
        written, closing = step.substeps
        return [*lead[step.value], written, replace(closing, left=left, right=step.value)]
    return [*lead.get(step.value, ()), step]


def _at_a_value(
    operator: Operator, statistics: tuple[Basic, ...], event: Boolean, scope: Scope
) -> list[Step]:
    """Given T = t: condition on T, and put t in its place. Any other event is left to a ratio of means."""
    setting, values = scope.setting, {}
    for part in And.make_args(event):
        random = [side for side in part.args if setting.is_random(side)] if isinstance(part, Eq) else []
        if len(random) != 1:
            raise Unsupported(f"there is no rule for {as_text(operator)}")
        values[random[0]] = part.lhs + part.rhs - random[0]
    steps = moment_steps(operator.func(*statistics, Given(*values)), scope)
    value = answer(steps)
    for statistic, number in values.items():
        unknown = next(
            x
            for x in ordered(
                setting.expand(statistic).atoms(Total)
                or setting.expand(statistic).atoms(Element, OrderStatistic)
                or setting.expand(statistic).free_symbols
            )
            if setting.is_random(x)
        )
        name = Dummy()
        back = inverse(setting.expand(statistic).xreplace({unknown: name}), name, number, scope)
        if back is None:
            raise Unsupported(f"there is no rule for {as_text(operator)}")
        value = value.xreplace({unknown: back})
    value = neat(value, scope)
    if setting.is_random(value) or value.has(*NOT_FINITE):
        raise Unsupported(f"there is no rule for {as_text(operator)}")
    return [*steps, Step(Sentence("Put the given value in."), operator, value)]

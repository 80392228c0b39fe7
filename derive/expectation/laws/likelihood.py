"""The likelihood of the declared data, its maximum and its information."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sympy import Add, Basic, Expr, Le, Mul, S, Tuple, exp, log
from sympy.logic.boolalg import Boolean

from derive.algebra.calculus.derivatives import derivative, variable_of
from derive.algebra.calculus.finite_products import total_of
from derive.algebra.calculus.multiplying import terms_of
from derive.algebra.calculus.products import neat
from derive.algebra.calculus.terms import elementary
from derive.algebra.polynomials.tidy import tidy
from derive.core.calculus import Differentiated, Information
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Expectation, OrderStatistic, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Setting
from derive.core.steps import Sentence, Step, answer
from derive.expectation.laws.declared import in_support, require_joint_law
from derive.expectation.laws.means import mean_under
from derive.expectation.laws.sources import fresh, given_law, substituted, symbols_in
from derive.laws import density_of, support_of


def observed(setting: Setting) -> tuple[Draw, ...]:
    """The draws that no other's law holds. A parameter with a prior is held fixed."""
    parents = {draw for child in setting.draws for draw in setting.draws_in(Tuple(*child.given))}
    data = tuple(draw for draw in setting.draws if draw not in parents)
    for parent in parents:
        if parent.indices or setting.draws_in(Tuple(*parent.given)):
            raise Unsupported(f"there is no rule for a likelihood in which {parent.name} is not observed")
    require_joint_law(tuple(draw for draw in setting.draws if draw in data or draw in parents), setting)
    return data


def with_laws(data: Sequence[Draw], scope: Scope) -> Scope:
    """With the conditions of the laws, and the data in their supports."""
    for draw in data:
        scope = in_support(draw, given_law(scope.setting.expand(draw.law), scope))
    return scope


def log_density(draw: Draw, scope: Scope) -> Expr:
    parts = Mul.make_args(density_of(scope.setting.expand(draw.law), draw.variable))
    rest = Mul(*(part for part in parts if not isinstance(part, exp)))
    exponent = Add(*(part.args[0] for part in parts if isinstance(part, exp)))
    return exponent + elementary(log(rest, evaluate=rest.is_number), with_laws([draw], scope))


def over_members(term: Expr, draw: Draw, parameters: Sequence[Expr], setting: Setting) -> Expr:
    """The sum over the sample, with each function of the parameters outside its own sum of the data."""
    for index in reversed(draw.indices):
        parts: dict[Expr, Expr] = {}
        for part in terms_of(term, lambda x: bool(x.free_symbols & set(parameters)) and x.has(*draw.indices)):
            outside, inside = part.as_independent(index, as_Add=False)
            number, outside = (
                outside.as_independent(*parameters, as_Add=False) if parameters else (1, outside)
            )
            parts[outside] = parts.get(outside, S.Zero) + number * inside
        sums = ((x, *tidy(inner).as_independent(index, as_Add=False)) for x, inner in parts.items())
        upper = setting.upper(index)
        term = Add(*(x * c * (upper if inner == 1 else Total(inner, index, upper)) for x, c, inner in sums))
    return term


def log_likelihood(draw: Draw, scope: Scope, values: Mapping[Basic, Expr]) -> Expr:
    """As a sum of terms, each a function of the parameters times plain sums of the data."""
    held = replace(draw, law=substituted(scope.setting.expand(draw.law), values))
    term = elementary(log_density(held, scope), with_laws([held], scope))
    for index in reversed(draw.indices):
        term = total_of(term, index, scope.setting.upper(index))
    return term


def edges(draw: Draw, scope: Scope) -> list[Boolean]:
    """That all the data lie in the support."""
    ends, found = support_of(scope.setting.expand(draw.law)), []
    for side, end in enumerate(ends):
        if not end.is_infinite and end.free_symbols:
            if len(draw.indices) > 1 or end.has(*draw.indices):
                if end.xreplace(dict.fromkeys(end.atoms(Element), S.One)).free_symbols - scope.setting.counts:
                    raise Unsupported(
                        f"the support of {draw.name} varies with both its index and a parameter"
                    )
                continue
            rank = scope.setting.upper(draw.indices[0]) if side and draw.indices else S.One
            nearest = OrderStatistic(draw.name, rank) if draw.indices else draw.variable
            found.append(Le(nearest, end) if side else Le(end, nearest))
    return found


def information_steps(operator: Information, scope: Scope) -> list[Step]:
    setting, (by,) = scope.setting, operator.args
    theta, steps, total = variable_of(setting.expand(by)), [], S.Zero
    data = [draw for draw in observed(setting) if theta in symbols_in(setting.expand(draw.law))]
    if not data:
        raise Unsupported(f"no declared law depends on {as_text(theta)}")
    for draw in data:
        law = setting.expand(draw.law)
        if Tuple(*support_of(law)).has(theta):
            raise Unsupported(
                f"the support of {draw.name} depends on {theta}, so books define no information"
            )
        inside, x = given_law(law, scope), fresh("xyzu", scope, law)
        logarithm = log_density(draw, scope)
        score = neat(derivative(logarithm, theta) / derivative(setting.expand(by), theta), inside)
        steps.append(
            Step(Sentence("The score of {} is", draw.variable), Differentiated(logarithm, by), score)
        )
        square = mean_under(law, score.xreplace({draw.variable: x}) ** 2, x, inside)
        reason = Sentence("Its information is the mean square of its score.")
        steps.append(Step(reason, Expectation(score**2), answer(square), substeps=tuple(square)))
        total += over_members(answer(square), draw, [theta], setting)
    return [
        *steps,
        Step(Sentence("The data are independent, so the information adds."), operator, neat(total, scope)),
    ]

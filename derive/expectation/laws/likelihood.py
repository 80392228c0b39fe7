"""The likelihood of the declared data, its maximum and its information."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement, pairwise

from sympy import Add, Basic, Expr, Le, Mul, Piecewise, S, Symbol, Tuple, exp, log, ordered, sign
from sympy.logic.boolalg import Boolean

from derive.algebra.calculus.derivatives import derivative, variable_of
from derive.algebra.calculus.finite_products import total_of
from derive.algebra.calculus.multiplying import terms_of
from derive.algebra.calculus.products import neat
from derive.algebra.calculus.terms import elementary
from derive.algebra.pieces.cutting import pieces
from derive.algebra.polynomials.tidy import tidy
from derive.core.arrays import Blocks
from derive.core.calculus import Differentiated, Information
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import Element, Expectation, OrderStatistic, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Role, Setting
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


def parameters_of(wanted: Expr, scope: Scope) -> list[Symbol]:
    """All that are unknown. A whole number is known, as the n of a binomial law is, unless it is `wanted`."""
    setting = scope.setting
    names = {x: setting.about(x) for draw in observed(setting) for x in symbols_in(setting.expand(draw.law))}
    indices = dict(setting.ranges)
    sizes = Tuple(*indices, *indices.values()).free_symbols
    known = {x for x, name in names.items() if name and (name.is_known or name.role is Role.COUNT)}
    parameters = [x for x in ordered(names) if x not in sizes | (known - wanted.free_symbols)]
    if not wanted.free_symbols & set(parameters) or wanted.has(Element):
        raise Unsupported(f"{as_text(wanted)} is not a parameter of the declared laws")
    for parameter in parameters:
        scope.require_untied(parameter, Tuple(*names))
    return parameters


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
    setting, steps = scope.setting, list[Step]()
    thetas = [variable_of(setting.expand(by)) for by in operator.args]
    laws = {draw: setting.expand(draw.law) for draw in observed(setting)}
    if unused := [x for x in thetas if not any(x in symbols_in(law) for law in laws.values())]:
        raise Unsupported(f"no declared law depends on {as_text(unused[0])}")
    if len(set(thetas)) < len(thetas):
        raise Unsupported(f"{as_text(operator)} names a parameter twice")
    for theta in thetas:
        scope.require_untied(theta, Tuple(*laws.values()))
    totals = dict.fromkeys(combinations_with_replacement(operator.args, 2), S.Zero)
    for draw, law in laws.items():
        if not symbols_in(law) & set(thetas):
            continue
        inside, x = given_law(law, scope), fresh("xyzu", scope, law)
        scores = {by: _score(draw, by, inside, steps) for by in operator.args}
        for one, other in totals:
            product = scores[one] * scores[other]
            mean = mean_under(law, product.xreplace({draw.variable: x}), x, inside)
            what = "square of its score" if one == other else "product of its two scores"
            reason = Sentence(f"Its information is the mean {what}.")
            steps.append(Step(reason, Expectation(product), answer(mean), substeps=tuple(mean)))
            totals[one, other] += over_members(answer(mean), draw, thetas, setting)
    entries = {pair: neat(x, scope) for (a, b), x in totals.items() for pair in ((a, b), (b, a))}
    rows = [Tuple(*(entries[a, b] for b in operator.args)) for a in operator.args]
    value = Blocks(*rows) if rows[1:] else rows[0][0]
    return [*steps, Step(Sentence("The data are independent, so the information adds."), operator, value)]


def _score(draw: Draw, by: Expr, scope: Scope, steps: list[Step]) -> Expr:
    """Its step is added to `steps`."""
    function = scope.setting.expand(by)
    theta, logarithm = variable_of(function), log_density(draw, scope)
    if Tuple(*support_of(scope.setting.expand(draw.law))).has(theta):
        raise Unsupported(f"the support of {draw.name} depends on {theta}, so books define no information")
    require_no_moving_jump(draw, theta, scope)
    score = neat(derivative(logarithm, theta) / derivative(function, theta), scope)
    steps.append(Step(Sentence("The score of {} is", draw.variable), Differentiated(logarithm, by), score))
    return score


def require_no_moving_jump(draw: Draw, theta: Symbol, scope: Scope) -> None:
    """There is one if an indicator stands for the support, and the score knows nothing of it."""
    law = scope.setting.expand(draw.law)
    x = fresh("xyzu", scope, law)
    density = density_of(law, x)
    if not any(part.has(theta) for part in density.atoms(sign, ind, Piecewise)):
        return
    for case in pieces(density, x, scope, support_of(law)):
        for place, (before, after) in zip(case.breakpoints, pairwise(case.formulas), strict=True):
            if place.has(theta) and tidy((before - after).xreplace({x: place})) != 0:
                raise Unsupported(
                    f"the density of {draw.name} has a jump that moves with {theta}: "
                    "if its support ends there, give that as an end of the law"
                )

"""The bound of Cramér and Rao, and the method of moments."""

from collections.abc import Iterator
from itertools import islice

from sympy import Add, Basic, Dummy, Expr, LambertW, Matrix, Symbol, Tuple, ordered, solve
from sympy.functions.elementary.trigonometric import InverseTrigonometricFunction

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.products import neat
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.algebra.signs.points import is_contradictory
from derive.algebra.signs.roots import split_roots
from derive.core.calculus import CRLB, Information, MoM
from derive.core.errors import Unsupported
from derive.core.nodes import Expectation, Total, Variance
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.core.steps import Sentence, Step, answer, equations
from derive.expectation.laws.likelihood import information_steps, observed, parameters_of, with_laws
from derive.expectation.laws.moments import moment_steps
from derive.setting.side_conditions import with_side_conditions

_HIGHEST_ORDER = 4


def bound_steps(operator: CRLB, scope: Scope) -> list[Step]:
    wanted = scope.setting.expand(operator.args[0])
    parameters = parameters_of(wanted, scope)
    steps = information_steps(Information(*parameters), scope)
    information = Matrix([list(row) for row in answer(steps).args] if parameters[1:] else [answer(steps)])
    for place, x in enumerate(parameters):
        is_given = not wanted.has(x) and scope.equations_on(x)
        if is_given and sum(entry != 0 for entry in information.row(place)) > 1:
            raise Unsupported(f'the bound depends on whether {x} is known: if so, declare "{x} fixed"')
    slopes = Matrix([derivative(wanted, x) for x in parameters])
    determinant = tidy(information.det(method="berkowitz"))
    if determinant == 0:
        raise Unsupported("the information is singular, so the data do not tell the parameters apart")
    bound = (slopes.T * information.adjugate(method="berkowitz") * slopes)[0] / determinant
    reason = (
        "The bound is the quadratic form of the gradient of {} in the inverse of the information."
        if parameters[1:]
        else "The bound is the squared derivative of {} over the information."
    )
    return [*steps, Step(Sentence(reason, wanted), operator, neat(tidy(bound), scope))]


def matching_steps(operator: MoM, scope: Scope) -> list[Step]:
    """The lowest moments that depend on the parameters are set equal to those of the sample."""
    wanted, data = scope.setting.expand(operator.args[0]), observed(scope.setting)
    if len(data) != 1 or len(data[0].indices) != 1 or Tuple(data[0].law).has(*data[0].indices):
        raise Unsupported("the method of moments takes one sample, whose members have one law")
    parameters, scope = (
        parameters_of(wanted, scope),
        with_side_conditions(scope, [Expectation(data[0].variable)]),
    )
    if whole := scope.setting.counts.intersection(parameters):
        raise Unsupported(
            f"{min(whole, key=str)} is a whole number, which the moment equations need not give"
        )
    moments = list(islice(_moments(data[0], parameters, scope), len(parameters)))
    if len(moments) < len(parameters):
        raise Unsupported(f"the first {_HIGHEST_ORDER} moments do not settle the parameters")
    seen = {Dummy(positive=is_even or None, real=True): own for _, own, is_even in moments}
    gaps = [answer(steps) - x for (steps, _, _), x in zip(moments, seen, strict=True)]
    solution = _only_solution(gaps, parameters, wanted, with_laws(data, scope))
    matched = equations({answer(steps): own for steps, own, _ in moments})
    value = tidy(wanted.xreplace(solution))
    value = shortest([neat(value, scope), split_roots(value, scope)]).xreplace(seen)
    reason = Sentence("Match the moments of the sample, {}, and solve.", matched)
    return [*(step for steps, _, _ in moments for step in steps), Step(reason, operator, value)]


def _moments(draw: Draw, parameters: list[Symbol], scope: Scope) -> Iterator[tuple[list[Step], Expr, bool]]:
    """The steps to each, its value in the sample, and whether it is positive.

    Once the mean is matched, to match the variance is to match the second moment.
    """
    member, (index,) = draw.variable, draw.indices
    size, mean, has_mean = scope.setting.upper(index), Symbol(f"{draw.name}bar"), False
    for order in range(1, _HIGHEST_ORDER + 1):
        is_central = order == 2 and has_mean
        steps = moment_steps(Variance(member) if is_central else Expectation(member**order), scope)
        if answer(steps).has(*parameters):
            term = Add(member, -mean) ** 2 if is_central else member**order
            yield steps, mean if order == 1 else Total(term, index, size) / size, order % 2 == 0
            has_mean |= order == 1


def _only_solution(
    gaps: list[Expr], parameters: list[Symbol], wanted: Expr, scope: Scope
) -> dict[Basic, Expr]:
    """Within the range of the parameters. Two solutions are one if they give the same estimate."""
    try:
        solutions = solve(gaps, parameters, dict=True)
    except NotImplementedError:
        solutions = []
    if any(value.has(LambertW, InverseTrigonometricFunction) for x in solutions for value in x.values()):
        solutions = []  # SymPy gives only some of their branches
    ranges = [x for x in scope.conditions if x.has(*parameters) and not scope.setting.is_random(x)]
    signs = [x > 0 for x in ordered(Tuple(*gaps).atoms(Dummy)) if x.is_positive]
    possible = {}
    for solution in (x for x in solutions if len(x) == len(parameters)):
        if not is_contradictory(Scope().assuming(*signs, *(x.xreplace(solution) for x in ranges))):
            possible[tidy(wanted.xreplace(solution))] = solution
    if len(possible) != 1:
        how = "several solutions" if possible else "no solution in closed form"
        raise Unsupported(f"the moment equations for {as_text(wanted)} have {how}")
    return next(iter(possible.values()))

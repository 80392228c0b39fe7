"""The mean of a function of one variable, by integrating or summing against its density."""

from functools import lru_cache

from sympy import Add, Dummy, Expr, Integral, Mul, S, Symbol, exp, factorial, sqrt

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.integrals import integrate
from derive.algebra.calculus.multiplying import is_counting
from derive.algebra.calculus.products import merged
from derive.algebra.calculus.series import add_up
from derive.algebra.calculus.terms import line, linear_parts, read_term
from derive.algebra.scalars.whole import with_whole
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.spans import Span, domain
from derive.core.calculus import Series
from derive.core.errors import Unsupported
from derive.core.integral import Quadrature
from derive.core.nodes import Expectation, Law
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.expectation.laws.sources import SUM, fresh, given_law
from derive.laws import FAMILIES, density_of, is_discrete, support_of


@lru_cache(maxsize=1024)
def mean_under(law: Law, function: Expr, variable: Symbol, scope: Scope) -> list[Step]:
    """Steps that end at the mean of the function, when the variable has this law.

    Raises UndefinedMoment if it does not exist throughout the scope.

    >>> from sympy.abc import a, x
    >>> answer(mean_under(Law("Beta", a, 1), x**2, x, Scope()))
    a/(a + 2)
    """
    if isinstance(variable, Dummy):  # it is shown in steps and in refusals
        named = fresh("xyzu", scope, law, function)
        return mean_under(law, function.xreplace({variable: named}), named, domain(variable, scope)[1])
    if law.family == SUM:
        return _of_a_sum(law.parameters[0], law.parameters[1], function, variable, scope)
    scope = given_law(law, domain(variable, scope)[1])
    if is_noncentral(law) and not function.has(*KINKS):
        return _by_definition(law, function, variable, scope)
    closing = add_up if is_discrete(law) else integrate
    weighted = function * density_of(law, variable)
    if function.as_base_exp()[0] == variable:
        powers = [x for x in Mul.make_args(weighted) if x.as_base_exp()[0] == variable]
        rest = (x for x in Mul.make_args(weighted) if x not in powers)
        weighted = Mul(variable ** Add(*(x.as_base_exp()[1] for x in powers)), *rest)
    return [closing(weighted, Span(variable, *support_of(law)), scope)]


def is_open(value: Expr) -> bool:
    return value.has(Integral, Series)


def is_noncentral(law: Law) -> bool:
    family = FAMILIES.get(law.family)
    return bool(family and family.optional and law.parameters[len(family.parameters) - 1 :] not in ((), (0,)))


def _by_definition(law: Law, function: Expr, x: Symbol, scope: Scope) -> list[Step]:
    """A noncentral law is built from central ones. Where that closes nothing, its own density is used."""
    *degrees, nc = law.parameters
    k = fresh("kjlm", scope, law, function, x)
    if law.family == "t":
        reason = Sentence(
            "A noncentral t is a normal variable with the mean {}, over an independent scale.", nc
        )
        inner = mean_under(
            Law(Law.NORMAL, nc, S.One), function.xreplace({x: x / sqrt(k)}), x, scope.assuming(k > 0)
        )
        mixing = Law("Gamma", degrees[0] / 2, degrees[0] / 2)
        # The mean over the numerator may be 0 where that of the size is infinite.
        mean_under(Law("t", *degrees), function, x, scope)
    else:
        reason = Sentence(
            "Given a Poisson count {}, the law is central, with {} more degrees of freedom.", k, 2 * k
        )
        stretch = 1 if law.family == "chi2" else (degrees[0] + 2 * k) / degrees[0]
        central = Law(law.family, degrees[0] + 2 * k, *degrees[1:])
        inner = mean_under(
            central, function.xreplace({x: stretch * x}), x, with_whole(scope, k).assuming(k >= 0)
        )
        mixing = Law("Poisson", nc / 2)
    if is_open(answer(inner)):
        whole = Quadrature(function * density_of(law, x), (x, *support_of(law)))
        raise Unsupported(f"cannot tell whether {as_text(whole)} converges")
    outer = mean_under(mixing, answer(inner), k, scope)
    return [Step(reason, Expectation(function), answer(outer), substeps=(*inner, *outer))]


def _of_a_sum(member: Law, count: Expr, function: Expr, x: Symbol, scope: Scope) -> list[Step]:
    """x^m exp(a x) is a derivative of the generating function, which is a power of one member's."""
    t, steps, total = Dummy(), [], S.Zero
    for part, coefficient in linear_parts(function, x).items():
        term = read_term(part, x, scope)
        order, growth = term.power_of(x), line(term.growth, x) if term.growth != 0 else (0, S.Zero)
        if term.without(x) or not growth or not (order == 0 or is_counting(order)):
            raise Unsupported(f"the law of a sum of {as_text(member)} variables has no closed form here")
        means = [mean_under(member, x**j * exp(growth[1] * x), x, scope)[-1] for j in range(order + 1)]
        generating = Add(*(mean.value * t**j / factorial(j) for j, mean in enumerate(means))) ** count
        for _ in range(order):
            generating = derivative(generating, t)
        steps += means
        total += coefficient * term.constant * generating.xreplace({t: S.Zero})
    reason = Sentence("The generating function of the sum is that of one member, to the power {}.", count)
    return [Step(reason, Expectation(function), merged(total, scope), substeps=tuple(dict.fromkeys(steps)))]

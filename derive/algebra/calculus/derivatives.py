"""Derivatives in one real variable, also under sums and integrals."""

from dataclasses import replace

from sympy import Abs, Add, Derivative, Expr, Max, Min, Mul, Piecewise, S, Subs, log, sign
from sympy.core.relational import Relational

from derive.algebra.calculus.products import merged
from derive.algebra.signs.cases import KINKS, smooth
from derive.algebra.signs.rules import Sign, sign_of
from derive.core.calculus import Differentiated, Series
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.integral import Quadrature
from derive.core.nodes import SIZE, Element, Multiplied, Node, OrderStatistic, OverIndex, Total, reindexed
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import unused


def derivative_steps(operator: Differentiated, scope: Scope) -> list[Step]:
    function, by = scope.setting.expand(operator.args[0]), operator.args[1]
    x = variable_of(by)
    if (meaning := scope.setting.meaning(x)) is not None:
        function = replace(
            scope.setting, definitions=tuple(d for d in scope.setting.definitions if d.head != x)
        ).expand(operator.args[0])
    if meaning is not None and function.free_symbols & scope.setting.expand(meaning).free_symbols:
        raise Unsupported(f"{x} is defined by other names, so nothing can be held fixed while it varies")
    if function.is_Symbol and function != x and not scope.setting.about(function):
        raise Unsupported(f'{function} may depend on {x}: define it, as in "{function} := ..."')
    steps, function = [], _on_one_branch(function, x, scope)
    for order in range(1, operator.order + 1):
        how = "again" if order > 1 else "under the sum" if function.has(Total, Series) else "term by term"
        reason = Sentence(f"Differentiate {how}.")
        if by != x:
            reason = Sentence("{} By the chain rule, divide by the derivative of {}.", reason, by)
        function = merged(derivative(function, x) / derivative(by, x), scope)
        left = operator if order == operator.order else Differentiated(*operator.args[:2], S(order))
        steps.append(Step(reason, left, function))
    return steps


def variable_of(by: Expr) -> Expr:
    """The name in what one differentiates by, which may be a function of it such as sigma^2."""
    if isinstance(by, Element):
        return by
    if len(by.free_symbols) != 1 or by.has(Node):
        raise Unsupported(f"{as_text(by)} is not a name, or a function of one name")
    return next(iter(by.free_symbols))


def _on_one_branch(function: Expr, x: Expr, scope: Scope) -> Expr:
    """A derivative at a kink does not exist, so the assumptions must keep the variable away from each."""

    def has_sign(gap: Expr, wanted: Sign) -> bool:
        signs = sign_of(gap, scope)
        if len(signs) > 1 or (0 in signs and gap.has(x)):
            raise Unsupported(
                f"the derivative may not exist where {as_text(gap)} = 0: assume which side it is on"
            )
        return signs <= wanted

    def branch(kink: Expr) -> Expr:
        if isinstance(kink, Abs) and 0 not in sign_of(kink.args[0], scope):
            return kink if len(sign_of(kink.args[0], scope)) > 1 else smooth(kink, has_sign)
        return smooth(kink, has_sign) if any(gap.has(x) for gap in _gaps(kink)) else kink

    return function.replace(lambda part: isinstance(part, KINKS), branch)


def _gaps(kink: Expr) -> list[Expr]:
    if isinstance(kink, Piecewise | ind):
        return [relation.lhs - relation.rhs for relation in kink.atoms(Relational)]
    return list(kink.args)


def derivative(expr: Expr, x: Expr) -> Expr:
    """Wherever it exists. x is a symbol, or one member of a sequence."""
    if expr == x:
        return S.One
    if not _holds(expr, x):
        return S.Zero
    if expr.is_Add:
        return Add(*(derivative(term, x) for term in expr.args))
    if expr.is_Mul:
        parts = expr.args
        return Add(*(Mul(*parts[:k], derivative(part, x), *parts[k + 1 :]) for k, part in enumerate(parts)))
    if expr.is_Pow:
        base, exponent = expr.args
        by_exponent = expr * log(base) * derivative(exponent, x) if _holds(exponent, x) else S.Zero
        return exponent * base ** (exponent - 1) * derivative(base, x) + by_exponent
    if isinstance(expr, OverIndex) and x not in expr.upper.free_symbols:
        if x.has(expr.index):
            fresh = unused("jklm", expr, x)
            expr = expr.func(reindexed(expr.term, {expr.index: fresh}), fresh, expr.upper)
        if isinstance(expr, Multiplied):  # factor by factor, so that each power cancels against itself
            rates = (derivative(factor, x) / factor for factor in Mul.make_args(expr.term))
            return expr * Total(Add(*(rate.powsimp() for rate in rates)), *expr.args[1:])
        return Total(derivative(expr.term, x), *expr.args[1:])
    if isinstance(expr, Element) and isinstance(x, Element) and len(expr.indices) == len(x.indices):
        return Mul(*(ind(Relational(a, b, "==")) for a, b in zip(expr.indices, x.indices, strict=True)))
    if isinstance(expr, Series) and all(
        end.is_finite is not False and not end.has(x) for end in expr.limits[0]
    ):
        return Series(derivative(expr.function, x), *expr.limits)
    if isinstance(expr, Piecewise):
        return Piecewise(*((derivative(value, x), when) for value, when in expr.args), evaluate=False)
    if isinstance(expr, ind | sign):
        return S.Zero
    if isinstance(expr, Abs):
        return sign(expr.args[0], evaluate=False) * derivative(expr.args[0], x)
    if isinstance(expr, Quadrature) and x.is_Symbol and (found := expr._eval_derivative(x)) is not None:
        return found
    if expr.is_Function and not isinstance(expr, Max | Min):
        slopes = [(expr.fdiff(k), part) for k, part in enumerate(expr.args, 1) if _holds(part, x)]
        if not any(slope.has(Derivative, Subs) for slope, _ in slopes):
            return Add(*(slope * derivative(part, x) for slope, part in slopes))
    raise Unsupported(f"there is no rule for the derivative of {as_text(expr)} in {as_text(x)}")


def _holds(expr: Expr, x: Expr) -> bool:
    if isinstance(x, Element):
        return any(part.name == x.name for part in expr.atoms(Element, OrderStatistic))
    return x in expr.free_symbols or (x == SIZE and expr.has(OverIndex, OrderStatistic))

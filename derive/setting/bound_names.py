"""The variable of an integral or a series may have a declared name, unless that name is also hidden in it."""

from collections.abc import Sequence

from sympy import Basic, Dummy, Expr, Ge, Gt, Integral, Le, Lt, Product, Sum, Symbol, Tuple

from derive.core.calculus import LimitOf
from derive.core.errors import NotationError
from derive.core.nodes import Element, Operator, OrderStatistic
from derive.core.setting import Setting
from derive.laws import conditions_of
from derive.render.text import text


def check_bound_names(formula: Basic, setting: Setting) -> None:
    for whole in formula.atoms(Integral, Sum, Product):
        is_averaged = any(operator.has(whole) for operator in formula.atoms(Operator))
        term = whole.function.xreplace({operator: Dummy() for operator in whole.function.atoms(Operator)})
        for variable, *ends in whole.limits:
            if (is_averaged and setting.draw(variable)) or _is_hidden(variable, term, setting):
                raise NotationError(f"{variable} has a second meaning here: give the variable another letter")
            _check_reach(whole.function, variable, ends, not isinstance(whole, Integral), setting)
    for limit in formula.atoms(LimitOf):
        _check_reach(limit.args[0], limit.args[1], limit.args[2:3], False, setting)


def _check_reach(
    term: Expr, variable: Symbol, ends: Sequence[Expr], are_taken: bool, setting: Setting
) -> None:
    """A parameter that varies must stay where its law exists."""
    laws = setting.laws_in(Tuple(*term.atoms(Operator)))
    for condition in (x for law in laws for x in conditions_of(law) if isinstance(x, Lt | Gt | Le | Ge)):
        for end in (end for end in ends if end.is_finite and condition.has(variable)):
            gap = (condition.gts - condition.lts).subs(variable, end)
            if gap.is_negative or (gap.is_zero and are_taken and isinstance(condition, Lt | Gt)):
                raise NotationError(f"{variable} reaches {text(end)}, and its law needs {text(condition)}")


def _is_hidden(variable: Symbol, term: Expr, setting: Setting) -> bool:
    """As n and X_1 are in Xbar."""
    stem, _, index = variable.name.partition("_")
    for statistic in term.atoms(Symbol, Element, OrderStatistic):
        is_made = isinstance(statistic, OrderStatistic) or setting.meaning(statistic) is not None
        if not is_made or statistic == variable:
            continue
        for draw in setting.draws_in(statistic):
            is_size = any(setting.upper(x).has(variable) for x in draw.indices)
            if is_size or variable == draw.variable or (index and draw.indices and stem == draw.name):
                return True
    return False

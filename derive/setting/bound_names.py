"""The variable of an integral or a series may have a declared name, unless that name is also hidden in it."""

from sympy import Basic, Dummy, Expr, Integral, Product, Sum, Symbol

from derive.core.errors import NotationError
from derive.core.nodes import Element, Operator, OrderStatistic
from derive.core.setting import Setting


def check_bound_names(formula: Basic, setting: Setting) -> None:
    for whole in formula.atoms(Integral, Sum, Product):
        is_averaged = any(operator.has(whole) for operator in formula.atoms(Operator))
        term = whole.function.xreplace({operator: Dummy() for operator in whole.function.atoms(Operator)})
        for variable in whole.variables:
            if (is_averaged and setting.draw(variable)) or _is_hidden(variable, term, setting):
                raise NotationError(f"{variable} has a second meaning here: give the variable another letter")


def _is_hidden(variable: Symbol, term: Expr, setting: Setting) -> bool:
    """As n and X_1 are in Xbar."""
    stem, _, index = variable.name.partition("_")
    for statistic in term.atoms(Symbol, Element, OrderStatistic):
        is_made = isinstance(statistic, OrderStatistic) or setting.meaning(statistic) is not None
        for draw in setting.draws_in(statistic) if is_made and statistic != variable else ():
            is_size = any(setting.upper(x).has(variable) for x in draw.indices)
            if is_size or variable == draw.variable or (index and draw.indices and stem == draw.name):
                return True
    return False

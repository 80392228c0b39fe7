"""Which formulas take whole values only."""

from dataclasses import replace

from sympy import Expr, Symbol, floor

from derive.core.functions import ind
from derive.core.nodes import Element, Total
from derive.core.scope import Scope
from derive.core.setting import Name, Role
from derive.laws import is_discrete


def is_whole(expr: Expr, scope: Scope) -> bool:
    """False means only that it is not known."""
    if expr.is_Add or expr.is_Mul:
        return all(is_whole(part, scope) for part in expr.args)
    if expr.is_Pow:
        return bool(expr.exp.is_Integer and expr.exp > 0) and is_whole(expr.base, scope)
    if isinstance(expr, Total):
        return is_whole(expr.term, scope)
    if isinstance(expr, Symbol | Element):
        name, draw = scope.setting.declared(expr.name), scope.setting.draw(expr)
        if draw and draw.law is not None and is_discrete(draw.law):
            return True
        return bool(name and name.role is Role.COUNT)
    return bool(expr.is_Integer) or isinstance(expr, floor | ind)


def with_whole(symbol: Symbol, scope: Scope) -> Scope:
    """The scope in which this symbol takes whole values only, as the index of a sum does."""
    others = (name for name in scope.setting.names if name.name != symbol.name)
    return replace(scope, setting=replace(scope.setting, names=(*others, Name(symbol.name, Role.COUNT))))

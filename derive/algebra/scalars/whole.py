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
        name, draw = scope.setting.about(expr), scope.setting.draw(expr)
        if draw and draw.law is not None and is_discrete(draw.law):
            return True
        return bool(name and name.role is Role.COUNT) or expr in dict(scope.setting.ranges)
    return bool(expr.is_Integer) or isinstance(expr, floor | ind)


def with_whole(scope: Scope, *symbols: Symbol) -> Scope:
    """The scope in which these symbols take whole values only, as the index of a sum does."""
    new = [symbol.name for symbol in symbols if symbol not in scope.setting.counts]
    if not new:
        return scope
    others = (name for name in scope.setting.names if name.indices or name.name not in new)
    names = (*others, *(Name(name, Role.COUNT) for name in new))
    return replace(scope, setting=replace(scope.setting, names=names))


def counted_to(end: Expr) -> list[Symbol]:
    """The name that must be whole if the end of a range is, as n in n - 1."""
    shift, name = end.as_coeff_Add()
    return [name] if shift.is_Integer and name.is_Symbol else []

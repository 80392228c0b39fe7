"""Whether a statistic is made of residuals alone, and so estimates a power of the scale."""

from sympy import Abs, Add, Expr, Max, Min, Mul, S

from derive.algebra.matrices.explicit import Product
from derive.core.arrays import Entry, Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Total, Trace, Transposed
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.coupling import coupling
from derive.expectation.reduction.pieces import pieces


def residual_degree(statistic: Expr, scope: Scope) -> Expr | None:
    """Its degree in the data, if it does not move with the estimator of any coefficient."""
    setting = scope.setting
    form = unfolded(statistic, setting)
    if form.xreplace(dict.fromkeys(form.atoms(Total), S.Pi)).has(Element, Entry):
        return None  # one residual estimates nothing
    fitted = [x for _, own in setting.estimators if degree(x := unfolded(own, setting), setting) == 1]
    try:
        if any(coupling(x, piece, scope).value != 0 for piece in pieces(form, setting, form) for x in fitted):
            return None
    except Unsupported:
        return None
    return _homogeneous_degree(form, setting)


def _homogeneous_degree(form: Expr, setting: Setting) -> Expr | None:
    if (order := degree(form, setting)) is not None:
        return S(order)
    if form.is_Pow:
        inner = _homogeneous_degree(form.base, setting)
        return None if inner is None or setting.is_random(form.exp) else inner * form.exp
    orders = [_homogeneous_degree(part, setting) for part in form.args if setting.is_random(part)]
    if isinstance(form, Mul | Product):
        return None if None in orders else Add(*orders)
    is_linear = isinstance(form, Add | Abs | Max | Min | Total | Scalar | Entry | Trace | Transposed)
    return orders[0] if is_linear and len(set(orders)) == 1 else None

"""A formula, or a whole risk, as source code that stands alone."""

from collections.abc import Iterable
from typing import Any

from sympy import Expr, S, Symbol

from derive.api.inputs import resolve
from derive.api.lambdify import is_scalar, read_arguments
from derive.api.risk import QUANTITIES, Risk, risk
from derive.catalogue.estimators import catalogue_name
from derive.codegen.languages import language as language_named
from derive.codegen.module import Entry, Module
from derive.core.errors import NotationError
from derive.core.nodes import Norm
from derive.core.scope import Scope
from derive.core.vocabulary import Delta, Z, vocabulary

PARTS = (*QUANTITIES, "estimator")
_LENGTH = Symbol("norm_Z")


def export(
    formula: Any,
    language: str = "python",
    name: str | None = None,
    args: Any = None,
    assume: Iterable[Any] = (),
    model: str | None = None,
    part: str | None = None,
) -> str:
    """Source text in python, numba, mpmath, c, r or matlab. The language "h" gives the header for the C.

    A Risk or a catalogue name gives its bias, variance, MSE, efficiency and the estimator itself, or the one
    that `part` names. The code returns NaN outside the assumptions.

    >>> print(export("(n - p)/n", "r", name="share"))  # doctest: +ELLIPSIS
    # ...
    share <- function(n, p) .derive_recycled(.derive_share_value, n, p)
    ...
    """
    module = exported_module(formula, name, args, assume, model, part)
    if str(language).strip().lower() in ("h", "header"):
        return language_named("c").files(module)[".h"]
    return language_named(language).source(module)


def exported_module(
    formula: Any,
    name: str | None = None,
    args: Any = None,
    assume: Iterable[Any] = (),
    model: str | None = None,
    part: str | None = None,
) -> Module:
    """What `export` writes, before a language is chosen."""
    if catalogue_name(formula):
        formula, assume = risk(formula, assume, model), ()
    if isinstance(formula, Risk):
        scope = resolve(formula, assume, model)[1] if assume or model else formula.scope
        return _risk_module(formula, scope, name, args, part)
    if part is not None:
        raise NotationError("a part belongs to a risk, and this is a single formula")
    expr, scope = resolve(formula, assume, model)
    name = "formula" if name is None else name
    return Module(name, (Entry(name, expr, read_arguments(args, [expr], scope), scope),))


def _risk_module(found: Risk, scope: Scope, name: str | None, args: Any, part: str | None) -> Module:
    if part not in (None, *PARTS):
        raise NotationError(f"a risk has no {part!r}: choose from {', '.join(PARTS)}")
    stem = (found.name or "rule").replace("-", "_")
    title = f"The estimator {found.estimator} of {found.target}, in the {scope.model} model."
    if scope.model == "means":
        title += " The bias is given as a multiple of theta, and the estimator as a multiple of Z."
    elif scope.model != "normal" and found.estimator.has(Z):
        title += " The estimator is in the standard form: a rule in Z, in units of the standard error."
    if part is not None:
        expr, name = _in_scalars(getattr(found, part), scope), name or f"{stem}_{part}"
        return Module(name, (Entry(name, expr, read_arguments(args, [expr], scope), scope, part),), title)
    formulas = {role: _in_scalars(expr, scope) for role, expr in found.formulas().items()}
    always = [Delta] if args is None and scope.model in ("normal", "means") else []
    shared = read_arguments(args, [*formulas.values(), *always], scope)
    entries = [Entry(f"{name or stem}_{role}", expr, shared, scope, role) for role, expr in formulas.items()]
    rule = _in_scalars(found.estimator, scope)
    if is_scalar(rule):  # one that sums over a sample is no function of a few numbers
        data = [] if rule.free_symbols - set(shared) else [_LENGTH if scope.model == "means" else Z]
        own = read_arguments(None, [rule, *data], scope)
        ordered = (*(x for x in own if x not in shared), *(x for x in shared if x in own))
        entries.append(Entry(f"{name or stem}_estimator", rule, ordered, scope, "estimator"))
    return Module(name or f"{stem}_risk", tuple(entries), title)


def _in_scalars(expr: Expr, scope: Scope) -> Expr:
    """With many means, a vector is a multiple of Z or of theta, and the multiple is what is exported."""
    if scope.model != "means":
        return expr
    z, theta = map(vocabulary("means").symbol, ("Z", "theta"))
    return expr.xreplace({Norm(z): _LENGTH}).xreplace({z: S.One, theta: S.One})

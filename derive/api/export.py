"""A formula, or a whole risk, as source code that stands alone."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sympy import Expr, S, Symbol, Tuple, ordered

from derive.api.inputs import resolve
from derive.api.lambdify import datum, is_scalar, read_arguments
from derive.api.risk import QUANTITIES, Risk, risk
from derive.catalogue.estimators import catalogue_name
from derive.codegen.languages import language as language_named
from derive.codegen.locations import locations
from derive.codegen.module import Module, Routine
from derive.core.errors import NotationError
from derive.core.nodes import Element, Node, Norm, Total
from derive.core.scope import Scope
from derive.core.vocabulary import unused
from derive.render.text import text

PARTS = (*QUANTITIES, "estimator")


def export(
    formula: Any,
    language: str = "python",
    name: str | None = None,
    args: Any = None,
    assume: Iterable[Any] = (),
    model: str | None = None,
    part: str | None = None,
    plain: bool = False,
) -> str:
    """Source text in python, numba, mpmath, c, r or matlab. The language "h" gives the header for the C.

    A Risk or a catalogue name gives its bias, variance, MSE, efficiency and the estimator itself, or the one
    that `part` names. The code returns NaN outside the assumptions. `plain` code is the formula as it is
    printed, in a few lines: it checks nothing, and loses digits where terms cancel.

    >>> print(export("(n - p)/n", "r", name="share"))  # doctest: +ELLIPSIS
    # ...
    share <- function(n, p) .derive_recycled(.derive_share_value, n, p)
    ...
    """
    module = exported_module(formula, name, args, assume, model, part)
    if str(language).strip().lower() in ("h", "header"):
        return language_named("c", plain).files(module)[".h"]
    return language_named(language, plain).source(module)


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
    return Module(name, (Routine(name, expr, read_arguments(args, [expr], scope), scope),))


def is_estimator(formula: Expr, scope: Scope) -> bool:
    """Whether this is random. Where the usual estimators are known, one of a scale alone does not count."""
    setting = scope.setting
    if not setting.estimators:
        return setting.is_random(formula)
    means = Tuple(*(draw.law.parameters[0] for draw in setting.draws if draw.law is not None))
    statistics = [estimator for target, estimator in setting.estimators if means.has(target)]
    averages = [Symbol(f"{draw.name}bar") for draw in setting.draws if draw.indices]
    return formula.has(datum(scope), *statistics, *averages)


def _risk_module(found: Risk, scope: Scope, name: str | None, args: Any, part: str | None) -> Module:
    if part not in (None, *PARTS):
        raise NotationError(f"a risk has no {part!r}: choose from {', '.join(PARTS)}")
    if _drawn_vector(scope):  # code gives the total variance, and no matrix
        traced = replace(found.given.setting, variance_is_trace=True)
        found = replace(found, given=replace(found.given, setting=traced))
    stem, title = (found.name or "rule").replace("-", "_"), _title(found, scope)
    if scope.form == "eigen":
        return _eigen_module(found, scope, name or f"{stem}_{part or 'mse'}", args, part or "mse")
    asked = found.formulas() if part is None else {part: getattr(found, part)}
    letters = _design_letters(Tuple(*asked.values()), scope)
    formulas = {role: _in_scalars(expr.xreplace(letters), scope) for role, expr in asked.items()}
    if letters:
        scope = replace(scope, conditions=()).assuming(*(x.xreplace(letters) for x in scope.conditions))
        title += "".join(f" {x} is {text(whole)}." for whole, x in letters.items() if whole.has(Total))
    if part is not None:
        expr, name = formulas[part], name or f"{stem}_{part}"
        return Module(name, (Routine(name, expr, read_arguments(args, [expr], scope), scope, part),), title)
    data = datum(scope)
    # Where the datum is itself drawn, each risk is a curve in one variable, even if it is flat.
    is_drawn = data is not None and not scope.setting.standard_form and scope.setting.draw(data)
    always = locations(scope.setting)[:1] if args is None and is_drawn else []
    shared = read_arguments(args, [*formulas.values(), *always], scope)
    entries: list[Routine] = []
    for role, expr in formulas.items():
        mse = next((entry for entry in entries if entry.role == "mse" and role == "efficiency"), None)
        entries.append(Routine(f"{name or stem}_{role}", expr, shared, scope, role, divisor=mse))
    rule = _in_scalars(found.estimator, scope)
    if is_scalar(rule):  # one that sums over a sample is no function of a few numbers
        parts = [rule]
        if data is not None and rule.free_symbols <= set(shared):
            parts.append(data if data.is_commutative else _length(data))
        own = read_arguments(None, parts, scope)
        in_order = (*(x for x in own if x not in shared), *(x for x in shared if x in own))
        entries.append(Routine(f"{name or stem}_estimator", rule, in_order, scope, "estimator"))
    return Module(name or f"{stem}_risk", tuple(entries), title)


def _design_letters(formulas: Tuple, scope: Scope) -> dict[Expr, Symbol]:
    """A sum or a member of a fixed sequence is one more argument, if no other argument changes it."""
    setting, letters = scope.setting, dict[Expr, Symbol]()
    for part in ordered(formulas.atoms(Total, Element)):
        if part.free_symbols <= setting.counts and not setting.is_random(part) and not setting.has_arrays:
            wished = [f"sum_{k}" for k in range(1, 10)] if isinstance(part, Total) else [text(part)]
            if wished[0].isidentifier():
                letters[part] = unused(wished, formulas, *scope.conditions, *letters.values())
    return letters


def _eigen_module(found: Risk, scope: Scope, name: str, args: Any, part: str) -> Module:
    from derive.api.eigenvalues import terms_of

    terms, form = terms_of(getattr(found.in_matrices, part), scope)
    term = Tuple(*terms)
    size, inside = form.parts.size, form.of_one_term(scope)
    sequences = tuple(x for x in form.members if term.has(x))
    own = (*sequences, *(x for x in form.numbers(scope) if x != size))
    arguments = read_arguments(args or own, term.xreplace({size: 1}), inside)
    arguments += (size,) if term.has(size) else ()
    title = f"{_title(found, scope)} {form.eigenvalue} holds the eigenvalues of {text(form.parts.matrix)}."
    if form.coordinate in sequences:
        title += f" {form.coordinate} holds the coordinates of {form.parts.vector} along the eigenvectors."
    kinds = ["numerator", "denominator"] if terms[1:] else ["term"]
    entries = (Routine(f"{name}_{kind}", x, arguments, inside) for kind, x in zip(kinds, terms, strict=True))
    return Module(name, tuple(entries), title, sequences, size)


def _title(found: Risk, scope: Scope) -> str:
    setting = scope.setting
    where = f"in the {setting.name} model" if setting.name else f"where {'; '.join(setting.declarations)}"
    title = f"The estimator {text(found.estimator, setting=setting)} of {text(found.target)}, {where}."
    if vectors := _drawn_vector(scope):
        title += " The bias is given as a multiple of {}, and the estimator as a multiple of {}.".format(
            *vectors
        )
    elif setting.standard_form and found.estimator.has(data := datum(scope)):
        title += f" The estimator is in the standard form: a rule in {data}, in units of the standard error."
    return title


def _drawn_vector(scope: Scope) -> tuple[Symbol, ...]:
    """The mean and the variable, if the data are one vector whose mean is the target."""
    for draw in scope.setting.draws:
        mean = draw.law.parameters[0] if draw.law is not None else None
        if not draw.variable.is_commutative and isinstance(mean, Symbol):
            return mean, draw.variable
    return ()


def _length(vector: Expr) -> Symbol:
    return Symbol(f"norm_{vector}")


def _in_scalars(expr: Expr, scope: Scope) -> Expr:
    """With many means, a vector is a multiple of the data or of their mean, and the multiple is exported."""
    vectors = _drawn_vector(scope)
    expr = expr.xreplace({Norm(vector): _length(vector) for vector in vectors})
    arrays = [x for x in expr.free_symbols if not x.is_commutative]
    if len(arrays) != 1 or arrays[0] not in vectors or expr.has(Node):
        return expr
    return expr.xreplace({arrays[0]: S.One})

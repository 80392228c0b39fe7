"""Which symbols of a result are unknown parameters, and which are the constants of an estimator."""

from collections.abc import Iterable
from dataclasses import replace

from sympy import Expr, Symbol, Tuple

from derive.algebra.polynomials.tidy import tidy_in
from derive.algebra.scalars.normal_form import normal_form
from derive.core.scope import Scope
from derive.core.setting import HIGHER_MOMENTS, Role, Setting
from derive.laws import freedoms_of
from derive.setting.standard import distance_of
from derive.setting.targets import standard_names


def unknowns(symbols: Iterable[Symbol], scope: Scope) -> set[Symbol]:
    """Those that neither the design nor the data reveal."""
    setting, meanings = scope.setting, standard_names(scope)
    hidden = _unknown_parameters(setting) | (HIGHER_MOMENTS if setting.higher_moments else set())
    written_out = {x: setting.expand(meanings.get(x, x)) for x in symbols if not setting.is_random(x)}
    return {x for x, meaning in written_out.items() if meaning.free_symbols & hidden}


def constants(symbols: Iterable[Symbol], scope: Scope) -> set[Symbol]:
    """Those that the laws and the design leave free, and so the statistician may choose."""
    setting, symbols = scope.setting, set(symbols)
    free = {x for x in symbols if (name := setting.about(x)) is None or name.role is Role.PARAMETER}
    return {x for x in free - setting.law_parameters - unknowns(symbols, scope) if x.is_commutative}


def sizes(setting: Setting) -> set[Symbol]:
    """The counts, and the names of degrees of freedom."""
    freedoms = [x for law in setting.laws for x in freedoms_of(law)]
    freedoms += [setting.standard_form.freedom] if setting.standard_form else []
    return {*setting.counts, *(x for x in freedoms if x.is_Symbol)}


def axis(scope: Scope) -> Symbol | None:
    """The parameter along which a risk is followed, if there is no doubt."""
    if distance := distance_of(scope.setting):
        return distance
    candidates = _unknown_parameters(scope.setting)
    return candidates.pop() if len(candidates) == 1 else None


def along(x: Symbol, expr: Expr, scope: Scope) -> tuple[Expr, Scope]:
    """In terms of x. In a standard form, the coefficient is `toward` plus so many standard errors."""
    form = scope.setting.standard_form
    if form is None or x != form.distance:
        return expr, scope
    coefficient = {scope.setting.estimators[0][0]: scope.toward + x * form.standard_error}
    scope = replace(scope, conditions=()).assuming(*(c.xreplace(coefficient) for c in scope.conditions))
    if not expr.has(*coefficient):
        return expr, scope
    with_tidy_arguments = expr.xreplace(coefficient).replace(
        lambda part: (part.is_Add or part.is_Mul) and part.has(x) and part.is_rational_function(x),
        lambda part: normal_form(part, scope),
    )
    return tidy_in(with_tidy_arguments, scope.setting), scope


def _unknown_parameters(setting: Setting) -> set[Symbol]:
    """The numbers and vectors in the laws. Sequences, matrices and degrees of freedom are the design."""
    found: set[Symbol] = set()
    for law in map(setting.expand, setting.laws):
        found |= law.free_symbols - Tuple(*freedoms_of(law)).free_symbols
    names = (name for name in setting.names if name.symbol in found & setting.law_parameters)
    return {x.symbol for x in names if x.role is Role.PARAMETER or (x.shape and x.shape[1] == 1)}

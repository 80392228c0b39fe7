"""Reading a formula together with what a user takes as given."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from sympy import Basic, Expr, Rational
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.explicit import IDENTITY
from derive.algebra.matrices.shapes import shape_of
from derive.algebra.signs.points import is_contradictory
from derive.algebra.signs.rules import decide
from derive.catalogue.estimators import ESTIMATORS, catalogue_name
from derive.core.errors import AssumptionError, DeriveError, NotationError
from derive.core.limits import DECLARATIONS
from derive.core.nodes import Law, Operator
from derive.core.scope import Scope
from derive.core.setting import Abbreviation, Setting
from derive.grammar.reading import Reading
from derive.render.text import text
from derive.setting.bound_names import check_bound_names
from derive.setting.choosing import default_model, setting_of
from derive.setting.declarations import abbreviate, declare
from derive.setting.named_rules import likeness, rules_in_formula
from derive.setting.names import Names
from derive.setting.reading import as_if_typed, checked, name_in, read, read_checked
from derive.setting.side_conditions import with_side_conditions
from derive.setting.standard import USUAL, StandardLetters, letters_of
from derive.setting.undeclared import check_averaged

WORDS = ("normal", "intercept")
_DECIMAL = re.compile(r"(?<![.\d])\d{0,20}\.\d{1,20}(?!\d)")
_WORD = re.compile(r"[A-Za-z][A-Za-z_]*")

# A model's name, a setting to add to, or None for the one that the assumptions call for.
Model = str | Setting | None


def listed(assume: Any) -> list[Any]:
    """One assumption may be given without a list around it."""
    return [] if assume is None else [assume] if isinstance(assume, str | Basic) else list(assume)


def declared_scope(
    model: Model, assume: Any, definitions: Mapping[str, str] | None = None, numbers: Iterable[Any] = ()
) -> Scope:
    """The setting and the user's own conditions. `numbers` are names that the caller gives values to."""
    if isinstance(model, list | tuple):
        raise NotationError("a model is one name: give declarations as assume=[...]")
    assume = listed(assume)
    DECLARATIONS.check(len(assume) + len(definitions or {}))
    for item in assume:
        if not isinstance(item, str | Basic):
            raise NotationError(f"an assumption is text or a SymPy relation, not {type(item).__name__}")
    return _declared(model, tuple(assume), tuple((definitions or {}).items()), tuple(map(str, numbers)))


@lru_cache(maxsize=256)
def _declared(
    model: Model, assume: tuple[Any, ...], definitions: tuple[tuple[str, str], ...], numbers: tuple[str, ...]
) -> Scope:
    words = [x.strip().lower() for x in assume if isinstance(x, str) and x.strip().lower() in WORDS]
    rest = [x for x in assume if not (isinstance(x, str) and x.strip().lower() in WORDS)]
    declared = Names(setting_of(model or default_model(rest)))
    for head, source in definitions:
        abbreviate(declared, head, source)
    for item in rest:
        declare(declared, item)
    for name in numbers:
        with suppress(NotationError):  # it is refused where its value is read
            declared.number(name_in(name, declared.setting))
    scope = Scope(setting=declared.setting).assuming(*declared.conditions)
    for word in words:
        scope = scope.with_word(word)
    return scope


def letters_for(model: Any, assume: Iterable[Any]) -> StandardLetters:
    """What options such as `delta` and `nu` refer to, before any estimator has been read."""
    with suppress(DeriveError):  # the declarations may add to an estimator's own model
        return letters_of(declared_scope(model, assume).setting)
    return USUAL


def setting_for(name: str, assume: Sequence[Any]) -> str | Setting:
    """Declarations add to a named rule's own model, unless they bring data of their own."""
    home = ESTIMATORS[name].model
    with suppress(DeriveError):  # they may make sense only in that model
        own = declared_scope(None, assume).setting if assume else Setting()
        if own.draws and not own.name:
            is_foreign = not any(setting_of(home).declared(draw.name) for draw in own.draws)
            return Setting() if is_foreign or likeness(own)[0] == home or own.estimators else home
    return home


def read_in_scope(
    source: Any,
    model: Model = None,
    assume: Any = (),
    definitions: Mapping[str, str] | None = None,
    numbers: Iterable[Any] = (),
    is_estimator: bool = False,
) -> tuple[Reading, Scope]:
    """The formula as typed, and all that is given for it. A rule that it names brings its assumptions."""
    numbers = list(numbers)
    scope = declared_scope(model, assume, definitions, numbers)
    rules, needed = _catalogue_rules(source, scope.setting)
    if needed:
        scope = declared_scope(model, [*listed(assume), *needed], definitions, numbers)
    setting = scope.setting
    with_rules = replace(setting, abbreviations=setting.abbreviations + rules) if rules else setting
    # A plain formula, such as a result that is passed back, says nothing that a name's meaning could change.
    is_plain = isinstance(source, Expr) and not (is_estimator or source.has(Operator))
    reading = checked((read if is_plain else as_if_typed)(source, with_rules), with_rules)
    check_averaged(reading, setting, is_estimator)
    check_bound_names(reading.formula, setting)
    if setting.variance_is_trace and reading.formula.has(IDENTITY) and not reading.formula.has(Law):
        raise NotationError("this setting has no matrices: Var gives the trace, and that of I is its size")
    return reading, with_decimals(scope, source, *listed(assume), *(definitions or {}).values())


def with_decimals(scope: Scope, *typed: Any) -> Scope:
    """Remembers which numbers were typed with a point, since their exact values do not show it."""
    found = (x for each in typed if isinstance(each, str | float) for x in _DECIMAL.findall(str(each)))
    decimals = scope.setting.decimals | {x for x in map(Rational, found) if x.q > 1}
    if decimals == scope.setting.decimals:
        return scope
    return replace(scope, setting=replace(scope.setting, decimals=decimals))


def build_scope(model: Model, assume: Any, formulas: Sequence[Basic], toward: Any = 0) -> Scope:
    return completed(declared_scope(model, assume), formulas, toward)


def completed(scope: Scope, formulas: Sequence[Basic], toward: Any = 0) -> Scope:
    """With the side conditions for these formulas, once it is known that all can hold together."""
    if scope.setting.has_matrices:
        for formula in formulas:
            shape_of(formula, scope.setting)  # now, before working out a part hides its shape
    scope = replace(scope, toward=read_checked(toward, scope.setting).formula)
    scope = with_side_conditions(scope, formulas)
    if scope.setting.has_arrays and not scope.setting.variance_is_trace:
        scope = _possible_matrices(scope)
    return consistent(scope)


def _possible_matrices(scope: Scope) -> Scope:
    from derive.algebra.matrices.consistency import conditions_on_sizes, require_possible  # slow to load

    scope = scope.assuming(*(x for x in conditions_on_sizes(scope) if not decide(x, scope)))
    require_possible(scope)
    return scope


def consistent(scope: Scope) -> Scope:
    if not cannot_hold(scope, scope.conditions):
        return scope
    needed = list(scope.conditions)
    for condition in scope.conditions:
        if cannot_hold(scope, rest := [other for other in needed if other != condition]):
            needed = rest
    raise AssumptionError(f"these assumptions cannot hold together: {', '.join(map(text, needed))}")


def cannot_hold(scope: Scope, conditions: Iterable[Boolean]) -> bool:
    return is_contradictory(replace(scope, conditions=()).assuming(*conditions))


def _catalogue_rules(source: Any, setting: Setting) -> tuple[tuple[Abbreviation, ...], list[str]]:
    """The rules that a formula names, as in MSE(lasso), and what they assume."""
    written = source if isinstance(source, str) else ""
    own = setting.spellings
    for name in re.findall(r"[A-Za-z]+(?:-[A-Za-z]+)+", written):
        if catalogue_name(name) and name.partition("-")[0] not in own:
            raise NotationError(f"in a formula, {name} is a difference: write {name.replace('-', '_')}")
    words = [word for word in _WORD.findall(written) if word not in own]
    named = {word: key for word in words if (key := catalogue_name(word))}
    entries = rules_in_formula(named, setting) if named else {}
    rules = (Abbreviation(word, entry.rule) for word, entry in entries.items())
    return tuple(rules), [condition for entry in entries.values() for condition in entry.assume]

"""The setting that a user's declarations add to: a model's, or an empty one."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from sympy import Basic, Symbol

from derive.core.arrays import is_identity
from derive.core.errors import NotationError
from derive.core.setting import Setting
from derive.grammar.declarations import declarations_in
from derive.setting.declarations import declare
from derive.setting.models import DEFAULT_MODEL, MODELS, models_with
from derive.setting.names import Names


def default_model(assume: Iterable[object]) -> str | Setting:
    """Declared variables make a setting of their own. A law for Delta alone is a prior in `normal`."""
    for source in (x for x in assume if isinstance(x, str)):
        with suppress(NotationError):  # it is refused when it is read
            for each in declarations_in(source):
                is_prior = [str(head.name) for head in each.heads] == ["Delta"]
                is_variable = each.kind == "word" and {"random", "fixed"} & set(each.parts)
                if each.kind == "shape" or is_variable or (each.kind == "law" and not is_prior):
                    return Setting()
    return DEFAULT_MODEL


def model_of(formula: Basic) -> str:
    """The first model that has a result's names. A result carries its names, but not its model."""
    symbols = formula.atoms(Symbol)
    arrays = {x.name for x in symbols if not x.is_commutative and not is_identity(x)}
    statistics = [x.name for x in symbols if len(x.name) > 1 and models_with(x.name, is_statistic=True)]
    for model in MODELS:
        setting = setting_of(model)
        has_arrays = arrays <= {name.name for name in setting.names if name.shape}
        if has_arrays and all(setting.declared(name) for name in statistics):
            return model
    return DEFAULT_MODEL


def setting_of(model: str | Setting) -> Setting:
    return model if isinstance(model, Setting) else _declared(model)


@cache
def _declared(model: str) -> Setting:
    if model not in MODELS:
        raise NotationError(f"there is no model {model!r}: choose from {', '.join(MODELS)}")
    aliases = tuple(tuple(pair.split("=")) for pair in MODELS[model].aliases.split())
    return replace(typed(MODELS[model].declarations), name=model, aliases=aliases)  # type: ignore[arg-type]


def typed(declarations: tuple[str, ...]) -> Setting:
    """The conditions among the declarations become part of the setting, and give each name a value."""
    declared = Names(Setting())
    for declaration in declarations:
        declare(declared, declaration)
    conditions = tuple(declared.conditions)
    return replace(declared.setting, conditions=conditions, typed=(), declarations=declarations)

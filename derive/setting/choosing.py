"""The setting that a user's declarations add to: a model's, or an empty one."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from sympy import Basic, Symbol

from derive.core.errors import NotationError
from derive.core.setting import Setting
from derive.grammar.declarations import declarations_in
from derive.setting.declarations import declare
from derive.setting.models import MODELS, models_with
from derive.setting.names import Names


def default_model(assume: Iterable[object]) -> str | Setting:
    """Declared variables make a setting of their own. A law for Delta alone is a prior in `normal`."""
    for source in assume:
        with suppress(NotationError):  # it is refused when it is read
            for each in declarations_in(source) if isinstance(source, str) else ():
                is_prior = [str(head.name) for head in each.heads] == ["Delta"]
                is_variable = each.kind == "word" and {"random", "fixed"} & set(each.parts)
                if each.kind == "shape" or is_variable or (each.kind == "law" and not is_prior):
                    return Setting()
    return "normal"


def model_of(formula: Basic) -> str:
    """The first model that has a result's names. A result carries its names, but not its model."""
    symbols = formula.atoms(Symbol)
    arrays = {x.name for x in symbols if not x.is_commutative and not x.name.startswith("I")}
    statistics = [x.name for x in symbols if len(x.name) > 1 and models_with(x.name, is_statistic=True)]
    for model in MODELS:
        setting = setting_of(model)
        has_arrays = arrays <= {name.name for name in setting.names if name.shape}
        if has_arrays and all(setting.declared(name) for name in statistics):
            return model
    return "normal"


def setting_of(model: str | Setting) -> Setting:
    return model if isinstance(model, Setting) else _declared(model)


@cache
def _declared(model: str) -> Setting:
    """What a model assumes becomes part of its setting."""
    if model not in MODELS:
        raise NotationError(f"there is no model {model!r}: choose from {', '.join(MODELS)}")
    declared = Names(Setting(model))
    for declaration in MODELS[model].declarations:
        declare(declared, declaration)
    return replace(
        declared.setting,
        conditions=tuple(declared.conditions),
        aliases=tuple(tuple(pair.split("=")) for pair in MODELS[model].aliases.split()),  # type: ignore[misc]
        typed=(),  # its conditions give each of its names a value
        declarations=MODELS[model].declarations,
    )

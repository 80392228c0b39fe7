"""The catalogue's rules in a setting's own letters. They are written in those of the models."""

import re
from dataclasses import replace
from functools import cache, lru_cache

from sympy import Expr, S, Symbol, Tuple

from derive.algebra.matrices.explicit import IDENTITY
from derive.catalogue.estimators import ESTIMATORS, NamedRule
from derive.core.errors import NotationError
from derive.core.setting import Setting
from derive.core.vocabulary import unused
from derive.render.text import text
from derive.setting.choosing import setting_of
from derive.setting.models import ALPHA, DEFAULT_MODEL
from derive.setting.reading import read
from derive.setting.regression import LinearModel, Regression
from derive.setting.standard import standard_of

_NAME = re.compile(r"[A-Za-z]\w*")
_NEEDS = {
    "Z": 'one normal observation with variance 1, as in "Y ~ N(theta, 1)"',
    "s": 'an estimate of the scale, as in "S ~ ScaledChi(m)" and "independent(Y, S)"',
    "p": 'a normal vector, as in "Y, theta in R^k" and "Y ~ N(theta, I)"',
    "X": 'a regression, as in "y ~ (X*beta, sigma^2*I)"',
}
_NEEDS |= {"nu": _NEEDS["s"], "b": _NEEDS["X"], "y": _NEEDS["X"]}


@lru_cache(maxsize=256)
def likeness(setting: Setting) -> tuple[str, dict[str, Expr | None]]:
    """The model that a setting is like, and what stands in it for each name of that model."""
    if parts := standard_of(setting):
        names = {"Z": parts.observation, "s": parts.scale, "nu": parts.freedom}
        if parts.mean is not None:
            return setting.name or "means", names | {"p": parts.size}
        if setting.standard_form is None:
            return setting.name or DEFAULT_MODEL, names
        regression = Regression(setting)
        names |= {"n": regression.size} if regression.response.indices else {}
        if regression.spread:
            return setting.name or "simple", names | {"S_XX": regression.spread}
        return setting.name or "location", names
    if found := LinearModel.of(setting):
        names = {"X": found.design, "y": found.response, "b": found.least_squares, "p": found.columns}
        return setting.name or "linear", names
    return setting.name, {}


def rule_for_model(name: str, model: str) -> NamedRule:
    entry = ESTIMATORS[name]
    return replace(entry, rule=entry.rules.get(model, entry.rule))


def is_written_for(name: str, setting: Setting) -> bool:
    """Whether the catalogue has a rule for this very kind of setting, and not only one in a standard form."""
    return likeness(setting)[0] in (ESTIMATORS[name].model, *ESTIMATORS[name].rules)


def rule_in(name: str, setting: Setting) -> NamedRule:
    """A constant whose letter the setting has another use for gets a subscript."""
    if setting.name:
        return rule_for_model(name, setting.name)
    model, parts = likeness(setting)
    entry = rule_for_model(name, model)
    home = setting_of(model if model in entry.rules else entry.model)
    words = dict.fromkeys(_NAME.findall(" ".join((entry.rule, *entry.assume))))
    spelled, taken = {}, _names_of_the_data(setting)
    for word in words:
        if (part := parts.get(word)) is not None and (home.declared(word) or word == "n"):
            spelled[word] = text(part) if part.is_Atom else f"({text(part)})"
        elif home.declared(word):
            raise NotationError(f"{name} needs {_NEEDS['Z' if word == 's' and not parts else word]}")
        elif word in taken:
            spelled[word] = unused([word], *map(Symbol, (*setting.spellings, *words))).name
    if entry.model != DEFAULT_MODEL and entry.model != model:
        raise NotationError(f"{name} needs {_NEEDS['X' if setting_of(entry.model).has_matrices else 'p']}")

    def respelled(source: str) -> str:
        return _NAME.sub(lambda word: spelled.get(word[0], word[0]), source)

    level = entry.level and (respelled(entry.level[0]), entry.level[1])
    return replace(entry, rule=respelled(entry.rule), assume=tuple(map(respelled, entry.assume)), level=level)


def rules_in_formula(words: dict[str, str], setting: Setting) -> dict[str, NamedRule]:
    """For the catalogue's names in a formula, as in MSE(lasso). A standard form leaves their units open."""
    model, _ = likeness(setting)
    for word, name in words.items():
        entry = ESTIMATORS[name]
        if model not in (entry.model, "means", *entry.rules.keys() & {"linear"}):
            raise NotationError(
                f"{word} is a name in the {entry.model} model: in this one, write the rule out"
            )
    return {word: rule_in(name, setting) for word, name in words.items()}


def level_in(entry: NamedRule, setting: Setting) -> tuple[Symbol, Expr] | None:
    """The threshold, and its value at the level alpha. There is none if alpha is a name of the setting's."""
    if entry.level is None or ALPHA.name in _names_of_the_data(setting):
        return None
    threshold, value = entry.level
    parts, form = likeness(setting)[1], setting.standard_form
    own = {"p": parts.get("p", S.One), "nu": form.degrees_of_freedom if form else parts.get("nu")}
    names = {Symbol(letter): part for letter, part in own.items() if part is not None}
    return Symbol(threshold), _level(value).xreplace(names)


@cache
def _level(source: str) -> Expr:
    return read(source, Setting()).formula


def _names_of_the_data(setting: Setting) -> set[str]:
    """Those of the variables, their parameters and sizes, and of what is defined by them."""
    sizes = (size for name in setting.names for size in name.shape or map(setting.upper, name.indices))
    used = Tuple(*sizes, *map(setting.expand, setting.laws)).free_symbols
    parts = standard_of(setting)
    used |= Tuple(*filter(None, parts or ())).free_symbols
    return {x.name for x in used - {IDENTITY}} | {
        name.name
        for name in setting.names
        if setting.is_random(name.symbol) or setting.expand(name.symbol).free_symbols & used
    }

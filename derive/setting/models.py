"""The five models. Each is a list of declarations that a user could have typed, and some other spellings."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from sympy import Symbol

from derive.core.errors import NotationError
from derive.core.setting import Setting
from derive.grammar.declarations import declarations_in
from derive.grammar.names import name_of
from derive.grammar.reading import Reading
from derive.grammar.spelling import GREEK
from derive.setting.declarations import Declarations
from derive.setting.reading import checked, read


class Model(NamedTuple):
    declarations: tuple[str, ...]
    aliases: str = ""


_SCALE = ("s ~ ScaledChi(nu)", "independent(Z, s)")
_SQUARES = "SSE=RSS SS_E=RSS SS_res=RSS SS_Res=RSS"
_SAMPLE = f"y=Y ybar=Ybar yhat=Yhat epshat=e ehat=e {_SQUARES}"
# A small s is left out: s_xy is a centred sum in some books, and a covariance in others.
_CENTRED_SUMS = " ".join(
    f"{prefix}{pair}=S_{''.join(sorted(pair.upper()))}"
    for prefix in ("S", "S_", "SS", "SS_")
    for pair in ("xx", "xy", "yx", "yy", "XX", "XY", "YX", "YY", "xY", "Yx")
)

_LEVERAGES = " ".join(f"h_{i}=H_{i}{i} h_{i}{j}=H_{i}{j}" for i in "ijk12n" for j in "ijk12n")

MODELS = {
    "normal": Model(("Z ~ N(Delta, 1)", *_SCALE, "Z estimates Delta")),
    "means": Model(
        (
            "Z, theta in R^p",
            "Z ~ N(theta, I)",
            *_SCALE,
            "Delta := norm(theta)",
            "Delta >= 0",
            "Z estimates theta",
            "Var is the trace",
        )
    ),
    "location": Model(
        (
            "Y_i ~ (theta, sigma^2)",
            "sigma > 0",
            "n > 1",
            "eps_i := Y_i - theta",
            "e_i := Y_i - Ybar",
            "RSS := sum(e_i^2)",
            "s := sqrt(RSS/(n - 1))",
            "Ybar estimates theta",
            "s estimates sigma",
            "standard form (sigma/sqrt(n), n - 1)",
        ),
        f"{_SAMPLE} thetahat=Ybar",
    ),
    "simple": Model(
        (
            "X_i fixed",
            "Y_i ~ (beta_0 + beta_1*X_i, sigma^2)",
            "sigma > 0",
            "n > 2",
            "eps_i := Y_i - beta_0 - beta_1*X_i",
            "S_XX := sum((X_i - Xbar)^2)",
            "S_XX > 0",
            "S_XY := sum((X_i - Xbar)*(Y_i - Ybar))",
            "S_YY := sum((Y_i - Ybar)^2)",
            "b_1 := S_XY/S_XX",
            "b_0 := Ybar - b_1*Xbar",
            "Yhat_i := b_0 + b_1*X_i",
            "e_i := Y_i - Yhat_i",
            "RSS := sum(e_i^2)",
            "s := sqrt(RSS/(n - 2))",
            "b_1 estimates beta_1",
            "b_0 estimates beta_0",
            "s estimates sigma",
            "standard form (sigma/sqrt(S_XX), n - 2)",
        ),
        f"{_SAMPLE} {_CENTRED_SUMS} x=X xbar=Xbar X_0=x_0 betahat=b SST=S_YY TSS=S_YY SS_T=S_YY",
    ),
    "linear": Model(
        (
            "X in R^(n x p)",
            "rank(X) = p",
            "beta in R^p",
            "y in R^n",
            "y_i ~ ((X*beta)_i, sigma^2)",
            "sigma > 0",
            "n > p",
            "eps := y - X*beta",
            "H := X*inv(X'*X)*X'",
            "b := inv(X'*X)*X'*y",
            "yhat := X*b",
            "e := y - yhat",
            "RSS := e'*e",
            "s := sqrt(RSS/(n - p))",
            "b estimates beta",
            "s estimates sigma",
        ),
        f"Y=y Ybar=ybar Yhat=yhat betahat=b epshat=e ehat=e {_LEVERAGES} {_SQUARES}",
    ),
}


def default_model(assume: Iterable[object]) -> str | Setting:
    """Declared variables make a setting of their own. A law for Delta alone is a prior in the normal model."""
    for source in assume:
        with suppress(NotationError):  # it is refused when it is read
            for each in declarations_in(source) if isinstance(source, str) else ():
                is_prior = [str(head.name) for head in each.heads] == ["Delta"]
                is_variable = each.kind == "word" and {"random", "fixed"} & set(each.parts)
                if each.kind == "shape" or is_variable or (each.kind == "law" and not is_prior):
                    return Setting()
    return "normal"


def read_checked(source: object, setting: Setting) -> Reading:
    """In a model, nobody means another model's statistic as a parameter."""
    reading = read(source, setting)
    symbols = reading.formula.atoms(Symbol) if setting.name and not isinstance(source, str) else ()
    for symbol in symbols:
        if not setting.about(symbol) and (homes := _homes(symbol.name)):
            raise NotationError(f"{symbol} is not in the {setting.name} model: choose the model {homes}")
    for mention in reading.mentions if setting.name else ():
        if homes := _homes(name := str(name_of(mention.token))):
            stem = name.removesuffix("bar").removesuffix("_i")
            sample = f'assume "{stem}_i ~ (mu, sigma^2)" for a sample, or ' if stem != name else ""
            raise mention.error(f"{name} is not in the {setting.name} model: {sample}choose the model {homes}")
    return checked(reading, setting)


@cache
def _homes(name: str) -> str:
    def has(model: Model) -> bool:
        heads = re.findall(r"^(\w+) (?::=|~|fixed)", "\n".join(model.declarations), re.MULTILINE)
        means = [head.replace("_i", "bar") for head in heads if head[0] in "XY"]
        stem, _, sub = name.partition("_")
        aliases = dict(pair.split("=") for pair in model.aliases.split())
        return not {name, aliases.get(name), f"{aliases.get(stem)}_{sub}"}.isdisjoint([*heads, *means])

    is_telling = len(name) > 1 and name not in GREEK
    return " or ".join(key for key, model in MODELS.items() if is_telling and has(model))


def setting_of(model: str | Setting) -> Setting:
    return model if isinstance(model, Setting) else _declared(model)


@cache
def _declared(model: str) -> Setting:
    """What a model assumes becomes part of its setting."""
    if model not in MODELS:
        raise NotationError(f"there is no model {model!r}: choose from {', '.join(MODELS)}")
    declared = Declarations(Setting(model))
    for declaration in MODELS[model].declarations:
        declared.add(declaration)
    return replace(
        declared.setting,
        conditions=tuple(declared.conditions),
        aliases=tuple(tuple(pair.split("=")) for pair in MODELS[model].aliases.split()),  # type: ignore[misc]
        declarations=MODELS[model].declarations,
    )

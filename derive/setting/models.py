"""The five models. Each is a list of declarations that a user could have typed, and some other spellings."""

import re
from functools import cache
from typing import NamedTuple

from sympy import Symbol

from derive.core.setting import Setting


class Model(NamedTuple):
    declarations: tuple[str, ...]
    aliases: str = ""


DEFAULT_MODEL = "normal"
ALPHA = Symbol("alpha")  # the level of a test, which a user may give in place of its threshold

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

# The parts that the models' names play, for printing a formula that comes with no setting.
PARTS = {
    "counts": "n p nu",
    "unknowns": "Delta sigma theta beta beta_0 beta_1 mu_3 mu_4",
    "data": "s Z Xbar Ybar b_0 b_1 S_XX S_XY S_YY RSS",
    "random": "Z s",
    "leading": "Z y Y Ybar",
    "squares": "S_XX",
    "errors": "eps",
    "scales": "s",
}

# What a restriction R*beta = r adds to `linear`: restricted least squares, and the F statistic.
RESTRICTION = (
    "R in R^(q x p)",
    "rank(R) = q",
    "r in R^q",
    "b_R := b - inv(X'*X)*R'*inv(R*inv(X'*X)*R')*(R*b - r)",
    "L := (R*b - r)'*inv(R*inv(X'*X)*R')*(R*b - r)/(q*s^2)",
)


@cache
def models_with(name: str, is_statistic: bool = False) -> str:
    """Those that have this name, in words. It looks at their text, since reading them all would be slow."""
    return " or ".join(key for key, model in MODELS.items() if _has(model, name, is_statistic))


def or_a_model(name: str, setting: Setting) -> str:
    """The end of a remedy, for a user who has declared no setting of their own."""
    homes = models_with(name) if setting.name else ""
    return f", or choose the model {homes}" if homes else ""


def _has(model: Model, name: str, is_statistic: bool) -> bool:
    text = "\n".join(model.declarations).replace("R^", "")
    names = re.findall(r"^(\w+) (?::=|~|fixed)" if is_statistic else r"\w+", text, re.MULTILINE)
    means = [each.replace("_i", "bar") for each in names if each[0] in "XY"]
    stem, _, sub = name.partition("_")
    aliases = dict(pair.split("=") for pair in model.aliases.split())
    return not {name, aliases.get(name), f"{aliases.get(stem)}_{sub}"}.isdisjoint([*names, *means])

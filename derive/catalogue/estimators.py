"""The named estimators: each is a rule in the standard form, with its assumptions."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class NamedRule:
    """`rules` replaces `rule` in the models that it names. `level` gives a threshold in terms of alpha."""

    title: str
    rule: str
    assume: tuple[str, ...] = ()
    level: tuple[str, str] | None = None
    rules: Mapping[str, str] = field(default_factory=dict)
    model: str = "normal"


_SOFT = "sign(Z)*max(abs(Z) - lam, 0)"
_SOFT_S = "sign(Z)*max(abs(Z) - lam*s, 0)"
_Z_LEVEL = ("lam", "sqrt(chi2_isf(alpha, p))")
_T_LEVEL = ("lam", "sqrt(f_isf(alpha, 1, nu))")
_F_LEVEL = ("F", "f_isf(alpha, p, nu)")
_LAM, _C, _K = ("lam > 0",), ("c > 0",), ("k > 0",)
_D = ("d > 0", "d < 1")
_STEIN = ("c > 0", "p >= 3")

ESTIMATORS = {
    "lse": NamedRule("least squares", "Z", rules={"linear": "b"}),
    "restricted": NamedRule("restricted least squares", "0"),
    "linear": NamedRule("linear shrinkage", "c*Z", ("c >= 0", "c <= 1"), rules={"linear": "c*b"}),
    "ridge": NamedRule(
        "ridge", "Z/(1 + k)", _K, rules={"simple": "Z/(1 + k/S_XX)", "linear": "inv(X'X + k*I)*X'*y"}
    ),
    "pretest": NamedRule("pretest", "Z*ind(abs(Z) > lam)", _LAM, _Z_LEVEL, {"means": "Z*ind(norm(Z) > lam)"}),
    "stein": NamedRule("Stein-type", "Z - c*sign(Z)", _C),
    "lasso": NamedRule("LASSO", _SOFT, _LAM, _Z_LEVEL),
    "elastic-net": NamedRule("elastic net", f"{_SOFT}/(1 + k)", _LAM + _K, _Z_LEVEL),
    "scad": NamedRule(
        "SCAD",
        f"Piecewise(({_SOFT}, abs(Z) <= 2*lam), "
        "(((a - 1)*Z - a*lam*sign(Z))/(a - 2), abs(Z) <= a*lam), (Z, True))",
        (*_LAM, "a > 2"),
        _Z_LEVEL,
    ),
    "mcp": NamedRule(
        "MCP",
        f"Piecewise(({_SOFT}/(1 - 1/gamma), abs(Z) <= gamma*lam), (Z, True))",
        (*_LAM, "gamma > 1"),
        _Z_LEVEL,
    ),
    "firm": NamedRule(
        "firm threshold",
        f"Piecewise(({_SOFT}*mu/(mu - lam), abs(Z) <= mu), (Z, True))",
        (*_LAM, "mu > lam"),
        _Z_LEVEL,
    ),
    "garrote": NamedRule("non-negative garrote", "(Z - lam^2/Z)*ind(abs(Z) > lam)", _LAM, _Z_LEVEL),
    "limited-translation": NamedRule(
        "limited translation", "Z - max(-m, min(m, w*Z))", ("m > 0", "w > 0", "w < 1")
    ),
    "hodges": NamedRule(
        "Hodges", "Piecewise((w*Z, abs(Z) < n^(1/4)), (Z, True))", ("n > 0", "w >= 0", "w < 1")
    ),
    "pretest-f": NamedRule(
        "F pretest", "Z*ind(Z^2 > F*s^2)", ("F > 0",), _F_LEVEL, {"means": "Z*ind(norm(Z)^2 > p*F*s^2)"}
    ),
    "stein-s": NamedRule("Stein-type, variance unknown", "Z - c*s*sign(Z)", _C),
    "lasso-s": NamedRule("LASSO, variance unknown", _SOFT_S, _LAM, _T_LEVEL),
    "elastic-net-s": NamedRule("elastic net, variance unknown", f"{_SOFT_S}/(1 + k)", _LAM + _K, _T_LEVEL),
    "james-stein": NamedRule("James-Stein", "(1 - c/norm(Z)^2)*Z", _STEIN, model="means"),
    "positive-part": NamedRule("positive-part James-Stein", "max(1 - c/norm(Z)^2, 0)*Z", _C, model="means"),
    "james-stein-s": NamedRule(
        "James-Stein, variance unknown", "(1 - c*nu*s^2/norm(Z)^2)*Z", _STEIN, model="means"
    ),
    "positive-part-s": NamedRule(
        "positive-part James-Stein, variance unknown", "max(1 - c*nu*s^2/norm(Z)^2, 0)*Z", _C, model="means"
    ),
    "liu": NamedRule("Liu", "inv(X'*X + I)*(X'*X + d*I)*b", _D, model="linear"),
    "kibria-lukman": NamedRule("Kibria-Lukman", "inv(X'*X + k*I)*(X'*X - k*I)*b", _K, model="linear"),
    "two-parameter": NamedRule("two-parameter", "inv(X'*X + k*I)*(X'*y + k*d*b)", _K + _D, model="linear"),
    "almost-unbiased": NamedRule(
        "almost unbiased ridge", "(I - k^2*inv(X'*X + k*I)^2)*b", _K, model="linear"
    ),
    "generalised-ridge": NamedRule(
        "generalised ridge",
        "inv(X'*X + K)*X'*y",
        ("K in R^(p x p)", "K positive semidefinite"),
        model="linear",
    ),
}


def catalogue_name(text: object) -> str | None:
    """The entry that a name means, whatever its letter case and however its words are joined."""
    if not isinstance(text, str):
        return None
    name = "-".join(text.lower().replace("_", " ").replace("–", "-").replace("ized", "ised").split())
    return name if name in ESTIMATORS else None

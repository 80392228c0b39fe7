"""The named estimators: each is a rule in the standard form, with its assumptions."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Entry:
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
    "lse": Entry("least squares", "Z", rules={"linear": "b"}),
    "restricted": Entry("restricted least squares", "0"),
    "linear": Entry("linear shrinkage", "c*Z", ("c >= 0", "c <= 1"), rules={"linear": "c*b"}),
    "ridge": Entry(
        "ridge", "Z/(1 + k)", _K, rules={"simple": "Z/(1 + k/S_XX)", "linear": "inv(X'X + k*I)*X'*y"}
    ),
    "pretest": Entry("pretest", "Z*ind(abs(Z) > lam)", _LAM, _Z_LEVEL, {"means": "Z*ind(norm(Z) > lam)"}),
    "stein": Entry("Stein-type", "Z - c*sign(Z)", _C),
    "lasso": Entry("LASSO", _SOFT, _LAM, _Z_LEVEL),
    "elastic-net": Entry("elastic net", f"{_SOFT}/(1 + k)", _LAM + _K, _Z_LEVEL),
    "scad": Entry(
        "SCAD",
        f"Piecewise(({_SOFT}, abs(Z) <= 2*lam), "
        "(((a - 1)*Z - a*lam*sign(Z))/(a - 2), abs(Z) <= a*lam), (Z, True))",
        (*_LAM, "a > 2"),
        _Z_LEVEL,
    ),
    "mcp": Entry(
        "MCP",
        f"Piecewise(({_SOFT}/(1 - 1/gamma), abs(Z) <= gamma*lam), (Z, True))",
        (*_LAM, "gamma > 1"),
        _Z_LEVEL,
    ),
    "firm": Entry(
        "firm threshold",
        f"Piecewise(({_SOFT}*mu/(mu - lam), abs(Z) <= mu), (Z, True))",
        (*_LAM, "mu > lam"),
        _Z_LEVEL,
    ),
    "garrote": Entry("non-negative garrote", "(Z - lam^2/Z)*ind(abs(Z) > lam)", _LAM, _Z_LEVEL),
    "limited-translation": Entry(
        "limited translation", "Z - max(-m, min(m, w*Z))", ("m > 0", "w > 0", "w < 1")
    ),
    "hodges": Entry("Hodges", "Piecewise((w*Z, abs(Z) < n^(1/4)), (Z, True))", ("n > 0", "w >= 0", "w < 1")),
    "pretest-f": Entry(
        "F pretest", "Z*ind(Z^2 > F*s^2)", ("F > 0",), _F_LEVEL, {"means": "Z*ind(norm(Z)^2 > p*F*s^2)"}
    ),
    "stein-s": Entry("Stein-type, variance unknown", "Z - c*s*sign(Z)", _C),
    "lasso-s": Entry("LASSO, variance unknown", _SOFT_S, _LAM, _T_LEVEL),
    "elastic-net-s": Entry("elastic net, variance unknown", f"{_SOFT_S}/(1 + k)", _LAM + _K, _T_LEVEL),
    "james-stein": Entry("James-Stein", "(1 - c/norm(Z)^2)*Z", _STEIN, model="means"),
    "positive-part": Entry("positive-part James-Stein", "max(1 - c/norm(Z)^2, 0)*Z", _C, model="means"),
    "james-stein-s": Entry(
        "James-Stein, variance unknown", "(1 - c*nu*s^2/norm(Z)^2)*Z", _STEIN, model="means"
    ),
    "positive-part-s": Entry(
        "positive-part James-Stein, variance unknown", "max(1 - c*nu*s^2/norm(Z)^2, 0)*Z", _C, model="means"
    ),
    "liu": Entry("Liu", "inv(X'*X + I)*(X'*X + d*I)*b", _D, model="linear"),
    "kibria-lukman": Entry("Kibria-Lukman", "inv(X'*X + k*I)*(X'*X - k*I)*b", _K, model="linear"),
    "two-parameter": Entry("two-parameter", "inv(X'*X + k*I)*(X'*y + k*d*b)", _K + _D, model="linear"),
    "almost-unbiased": Entry("almost unbiased ridge", "(I - k^2*inv(X'*X + k*I)^2)*b", _K, model="linear"),
    "generalised-ridge": Entry(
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

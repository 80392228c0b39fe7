"""Python with mpmath, at any precision. Constants stay exact, and `numeric` stands in for the float kernels."""

import ast
from typing import ClassVar

from derive.codegen.bundle import bundled
from derive.codegen.languages.base import Language
from derive.codegen.languages.python import Python, runtime
from derive.codegen.languages.scalar import Scalar
from derive.codegen.languages.syntax import ELEMENTARY
from derive.codegen.module import Entry

_SAME = {name: f"mpmath.{name}({{}})" for name in (*ELEMENTARY, "erf", "erfc")}
_PARTIAL = {name: f"_real(mpmath.{name}, {{}})" for name in ("sqrt", "log", "gamma")}
_OWN = {
    name: f"_{name}({', '.join(['{}'] * count)})"
    for name, count in {
        "damped": 2, "mills_ratio": 1, "stirling_error": 1, "ncf_tail": 5, "ncf_density": 4, "ncf_scaled_moment": 5,
        "ncf_quantile": 5, "nct_tail": 4, "nct_density": 3,
    }.items()
}  # fmt: skip


class Mpmath(Scalar):
    exact = True
    helpers = runtime("runtime_mpmath.py")
    spellings: ClassVar = {"inf": "mpmath.inf", "nan": "mpmath.nan"}
    calls: ClassVar = _SAME | _PARTIAL | _OWN | {name: Scalar.calls[name] for name in ("abs", "min", "max", "not", "choose")} | {
        "Pi": "(+mpmath.pi)", "pow": "_real(mpmath.power, {}, {})", "over": "_over({}, {})", "exponential": "mpmath.exp({})",
        "lgamma": "_real(mpmath.loggamma, {})", "gamma_ratio": "_real(mpmath.rf, {}, {})", "integral": "_integral({*})",
        "Phi": "mpmath.ncdf({})", "phi": "mpmath.npdf({})", "normal_density": "mpmath.npdf({})",
        "normal_tail": "mpmath.ncdf(-abs({}))", "normal_centred": "(mpmath.erf({} / mpmath.sqrt(2)) / 2)",
        "nct_quantile": '_noncentral("nct_isf" if {3} else "nct_ppf", {0}, {1}, {2})',
        "ncf_noncentrality": '_of_f("noncentrality", {}, {}, {}, {})',
        "nct_noncentrality": '_noncentral("nct_noncentrality", {}, {}, {})',
    }  # fmt: skip

    definition = Language.definition
    assemble = Python.assemble

    def _bound(self, node: ast.expr) -> tuple[str, int]:
        match node:
            case ast.BinOp(top, ast.Div(), bottom):
                node = ast.Call(ast.Name("over"), [top, bottom], [])
            case ast.Constant(int() | float() as number) if not isinstance(number, bool):
                return f"mpmath.mpf({number})", 3
        return super()._bound(node)

    def imports(self, definitions: list[str]) -> str:
        if not any("_numeric_" in definition for definition in definitions):
            return "import mpmath"
        return f"from __future__ import annotations\n\nimport types\n\nimport mpmath{self.gap}{bundled('distributions')}"

    def entry(self, entry: Entry, definitions: str) -> str:
        return self.public(entry, "_to_digits", self.value(entry))


LANGUAGE = Mpmath()

"""Python with mpmath. Constants stay exact, and `numeric` stands in for the float kernels."""

import ast
from typing import ClassVar

from derive.codegen.body import Numbers
from derive.codegen.bundle import bundled
from derive.codegen.languages.base import Language
from derive.codegen.languages.pythonic import PLAIN_CALLS, Pythonic
from derive.codegen.languages.syntax import ELEMENTARY
from derive.codegen.module import Routine
from derive.codegen.runtime import helpers
from derive.core.errors import Unsupported

_SAME = {name: f"mpmath.{name}({{}})" for name in (*ELEMENTARY, "erf", "erfc")}
_PARTIAL = {name: f"_mp_real(mpmath.{name}, {{}})" for name in ("sqrt", "log", "gamma")}
_HELPERS = helpers("precise.py")
_OWN = {name.removeprefix("_mp_"): f"{name}({{*}})" for name in _HELPERS}
_COMMON = PLAIN_CALLS | _SAME | _PARTIAL | _OWN


class Mpmath(Pythonic):
    numbers, prefix = Numbers.NATIVE, "_mp_"
    helpers = _HELPERS
    spellings: ClassVar = {"inf": "mpmath.inf", "nan": "mpmath.nan"}
    calls = _COMMON | {
        "copysign": "(abs({}) * mpmath.sign({}))",
        "unit": "mpmath.eps",
        "settled": "({}, {})",
        "digamma": "_mp_real(mpmath.psi, 0, {})",
        "trigamma": "_mp_real(mpmath.psi, 1, {})",
        "Pi": "(+mpmath.pi)",
        "pow": "_mp_real(mpmath.power, {}, {})",
        "exponential": "mpmath.exp({})",
        "lgamma": "_mp_real(mpmath.loggamma, {})",
        "gamma_ratio": "_mp_real(mpmath.rf, {}, {})",
        "deviance": "({0} * _mp_real(mpmath.log, _mp_over({0}, {1})) - {2})",
        "Phi": "mpmath.ncdf({})",
        "phi": "mpmath.npdf({})",
        "normal_density": "mpmath.npdf({})",
        "normal_tail": "mpmath.ncdf(-abs({}))",
        "normal_centred": "(mpmath.erf({} / mpmath.sqrt(2)) / 2)",
        "nct_quantile": '_mp_noncentral("nct_isf" if {3} else "nct_ppf", {0}, {1}, {2})',
        "ncf_noncentrality": '_mp_of_f("noncentrality", {}, {}, {}, {})',
        "nct_noncentrality": '_mp_noncentral("nct_noncentrality", {}, {}, {})',
    }

    def plainly(self) -> Language:
        raise Unsupported("mpmath code has no plain form, since it is there to give every digit")

    def _bound(self, node: ast.expr) -> tuple[str, int]:
        match node:
            case ast.BinOp(top, ast.Div(), bottom):
                node = ast.Call(ast.Name("over"), [top, bottom], [])
            case ast.Constant(int() | float() as number) if not isinstance(number, bool):
                return f"mpmath.mpf({number})", 3
        return super()._bound(node)

    def imports(self, code: str) -> str:
        if "_numeric_" not in code:
            return "import mpmath"
        opening = "from __future__ import annotations\n\nimport types\n\nimport mpmath"
        return opening + self.gap + bundled("distributions")

    def entry(self, entry: Routine) -> str:
        return self.driven(entry, "_mp_to_digits", self.value(entry))


LANGUAGE = Mpmath()

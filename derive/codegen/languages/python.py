"""Python with NumPy and SciPy."""

import ast
import re
from copy import copy
from functools import cached_property
from typing import ClassVar

from derive.codegen.languages.base import Language
from derive.codegen.languages.decimals import DECIMALS
from derive.codegen.languages.pythonic import NUMPY_CALLS, Pythonic
from derive.codegen.module import Routine
from derive.codegen.runtime import helpers

_WHOLE_ARRAYS = {"choose": "np.where({}, {}, {})", "damped": "(np.where({0} == 0, 0.0, {0} * {1}))"}


class Python(Pythonic):
    helpers = helpers("arrays.py", "decimals.py")
    wide_syntax = DECIMALS
    spellings: ClassVar = {"and": "&", "or": "|", "inf": "np.inf", "nan": "np.nan"}
    calls = NUMPY_CALLS | {
        "abs": "abs({})",
        "sign": "np.sign({})",
        "min": "np.minimum({}, {})",
        "max": "np.maximum({}, {})",
        "gamma": "special.gamma({})",
        "lgamma": "special.gammaln({})",
        "not": "np.logical_not({})",
        "choose": "_choose({}, {}, {})",
        "some": "_some({})",
        "largest": "_largest({})",
        "most": "_most({})",
        "is_far": "{kernel}({}, {})",
        "is_small": "_is_small({}, {})",
        "length": "({}.size)",
        "bell": "_bell({})",
        "coarse_cdf": "_quick_cdf({}, {}, {kernel})",
        "counting": "np.arange(1.0, {} + 1)",
        "running_sum": "np.add.accumulate({})",
        "running_product": "np.multiply.accumulate({})",
        "whole_sum": "np.add.reduce({})",
        "power_series": "_power_series({}, {})",
        "gamma_cdf": "special.gammainc({}, {})",
        "beta_cdf": "special.betainc({}, {}, {})",
        "coarse_exp": "np.exp({})",
        "decay": "np.exp({})",
        "exponential": "np.exp({})",
        "damped": "_damped({}, {})",
        "mills_ratio": "_quick_mills_ratio({}, {kernel})",
        "hopefully": "_hopefully({*})",
        "widely": "_widely({*})",
    }

    plain_calls: ClassVar = (
        {
            "Phi": "special.ndtr({})",
            "phi": "(0.3989422804014327 * np.exp(-0.5 * {} ** 2))",
            "erf": "special.erf({})",
            "erfc": "special.erfc({})",
            "ind": "np.where({}, 1.0, 0.0)",
            "ncx2_cdf": "special.chndtr({}, {}, {})",
            "ncx2_sf": "(1 - special.chndtr({}, {}, {}))",
            "ncf_cdf": "special.ncfdtr({1}, {2}, {3}, {0})",
            "ncf_sf": "(1 - special.ncfdtr({1}, {2}, {3}, {0}))",
            "loggamma": "special.gammaln({})",
        }
        | {name: f"np.{name}({{}})" for name in ("exp", "log", "tanh", "sign")}
        | {
            f"{law}_{kind}": f"stats.{law}.{kind}({{*}})"
            for laws, kinds in (
                ("ncx2 ncf", "pdf"),
                ("nct", "cdf sf pdf"),
                ("ncx2 ncf nct chi2 f t", "ppf isf"),
            )
            for law in laws.split()
            for kind in kinds.split()
        }
    )

    branch = "{name} = _patched({name}, {condition}, {kernel}{rest})"
    total = "{name} = _summed({count}, {kernel}{rest})"

    @property
    def writes_in_line(self) -> bool:
        return True

    def plainly(self) -> Language:
        plain = super().plainly()
        plain.calls |= _WHOLE_ARRAYS
        return plain

    @cached_property
    def in_line_syntax(self) -> Language:
        short = copy(self)
        short.calls = self.calls | _WHOLE_ARRAYS
        return short

    def _bound(self, node: ast.expr) -> tuple[str, int]:
        match node:
            case ast.UnaryOp(ast.Not(), ast.Call(ast.Name("is_finite")) as test):  # never Python's own bool
                return f"~{self.expression(test)}", 3
        return super()._bound(node)

    def update(self, name: str, value: ast.BinOp) -> str:
        return f"{name} {'*' if isinstance(value.op, ast.Mult) else '+'}= {self.expression(value.right)}"

    def argument(self, node: ast.expr) -> str:
        """Python's own floats raise on dividing by zero."""
        text = self.expression(node)
        literal = not any(isinstance(part, ast.Name) and part.id != "inf" for part in ast.walk(node))
        return f"np.float64({text})" if literal and text not in ("True", "False") else text

    def polynomial(self, x: ast.expr, coefficients: tuple[float, ...]) -> str:
        return f"_polynomial({self.expression(x)}, {', '.join(map(repr, coefficients))})"

    def imports(self, code: str) -> str:
        standard = "".join(f"import {name}\n" for name in ("decimal", "functools") if f"{name}." in code)
        scipy = ", ".join(name for name in ("special", "stats") if re.search(rf"\b{name}\.\w", code))
        return f"{standard}\nimport numpy as np".lstrip() + (f"\nfrom scipy import {scipy}" if scipy else "")

    def entry(self, entry: Routine) -> str:
        """Blocks are longer where they share the scalar work of loops, and where temporaries are few."""
        if lines := self.in_line(entry):
            return self.public(entry, lines) if not entry.arguments else self._whole(entry, lines)
        value = self.value(entry)
        if entry.loops:
            return self.driven(entry, "_in_blocks", value, "32_768")
        size = "100_000" if entry.formula.count_ops() < 16 else "16_000"
        return self.driven(entry, "_in_blocks", value, size)

    def _whole(self, entry: Routine, lines: list[str]) -> str:
        names = self.arguments(entry)
        listed = ", ".join(names)
        if self.plain:
            floats = ", ".join(f"np.multiply({name}, 1.0)" for name in names)
            return self.public(entry, [f"{listed} = {floats}", *lines])
        *steps, last = lines
        result = last.removeprefix("return ")
        body = [f"_zeros, {listed} = _real({listed})", *steps, f"return _zeros + {result}"]
        return f'@np.errstate(all="ignore")\n{self.public(entry, body)}'


LANGUAGE = Python()

"""Python with NumPy and SciPy."""

import ast
import re
from typing import ClassVar

from derive.codegen.languages.base import Language
from derive.codegen.languages.decimals import DECIMALS
from derive.codegen.languages.pythonic import NUMPY_CALLS, Pythonic
from derive.codegen.module import Entry
from derive.codegen.runtime import helpers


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
        "is_small": "_is_small({}, {})",
        "is_single": "np.isscalar({})",
        "bell": "_bell({})",
        "coarse_cdf": "_quick_cdf({}, {}, {kernel})",
        "counting": "np.arange(1.0, {} + 1)",
        "running_sum": "np.add.accumulate({})",
        "running_product": "np.multiply.accumulate({})",
        "whole_sum": "np.add.reduce({})",
        "power_series": "_power_series({}, {})",
        "gamma_cdf": "special.gammainc({}, {})",
        "beta_cdf": "special.betainc({}, {}, {})",
        "decay": "np.exp({})",
        "exponential": "np.exp({})",
        "damped": "_damped({}, {})",
        "mills_ratio": "_quick_mills_ratio({}, {kernel})",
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
        plain.calls["choose"] = "np.where({}, {}, {})"
        return plain

    def heading(self, node: ast.FunctionDef) -> str:
        """A first pass without loops tries plain products first."""
        hopeful = node.name.endswith(("_value", "_quick")) and "damped(" in ast.unparse(node)
        if (
            not hopeful
            or self.has_branches(node)
            or re.search(r"(ncf|nct|integral|series)_", ast.unparse(node))
        ):
            return self.define
        return "@_hopefully\n" + self.define.replace("{parameters}", "{parameters}, _damped=_damped")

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
        standard = "".join(
            f"import {name}\n" for name in ("decimal", "functools", "operator") if f"{name}." in code
        )
        scipy = ", ".join(name for name in ("special", "stats") if re.search(rf"\b{name}\.\w", code))
        return f"{standard}\nimport numpy as np".lstrip() + (f"\nfrom scipy import {scipy}" if scipy else "")

    def entry(self, entry: Entry) -> str:
        """Blocks are longer where they share the scalar work of loops, and where temporaries are few."""
        if lines := self.in_line(entry):
            convert = "np.multiply({}, 1.0)" if self.plain else "_real({})"
            names = ", ".join(self.arguments(entry))
            opening = [f"{names} = {', '.join(map(convert.format, self.arguments(entry)))}"] if names else []
            return '@np.errstate(all="ignore")\n' * (not self.plain) + self.public(entry, opening + lines)
        value = self.value(entry)
        if entry.loops:
            return self.driven(entry, "_in_blocks", value, "32_768")
        size = "100_000" if entry.formula.count_ops() < 16 else "16_000"
        return self.driven(entry, "_in_blocks", value, size)


class InBlocks(Python):
    """For `lambdify`, where memory counts for more than a short source."""

    @property
    def writes_in_line(self) -> bool:
        return False


LANGUAGE, IN_BLOCKS = Python(), InBlocks()

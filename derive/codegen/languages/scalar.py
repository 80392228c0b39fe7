"""Python on its own floats, which is the quickest way to one value. Whatever goes wrong is left to NumPy."""

import ast
from typing import ClassVar

from derive.codegen.languages.pythonic import PLAIN_CALLS, Pythonic
from derive.codegen.languages.syntax import ELEMENTARY
from derive.codegen.module import Routine

_ENTRY = """\
def {name}({parameters}):
    if {plain}:
        try:
{body}
            if _found - _found == 0.0:
                return _found + 0.0
        except (ArithmeticError, ValueError):
            pass
        return {otherwise}({parameters})
    return _routes[{kinds}]({parameters})"""


# Far out, erfc and the density would round their arguments apart, and the two cancel.
_NEAR_TAIL = "0.5 * math.erfc(0.7071067811865476 * abs({0})) if -3.0 < {0} < 3.0"
_NEAR_RATIO = "1.2533141373155003 * math.erfc(0.7071067811865476 * {0}) * math.exp(0.5 * {0} * {0})"


class Scalar(Pythonic):
    is_brief, by_points = False, True
    spellings: ClassVar = {"inf": "math.inf", "nan": "math.nan"}
    calls = (
        PLAIN_CALLS
        | {name: f"math.{name}({{}})" for name in ELEMENTARY}
        | {
            "pow": "math.pow({}, {})",
            "copysign": "math.copysign({}, {})",
            "is_nan": "({0} != {0})",
            "is_finite": "math.isfinite({})",
            "rare_and": "({} and {})",
            "coarse_exp": "math.exp({})",
            "decay": "math.exp({})",
            "exponential": "math.exp({})",
            "damped": "({} * {})",
            "normal_density": "(0.3989422804014327 * math.exp(-0.5 * {0} * {0}))",
            "normal_tail": "(" + _NEAR_TAIL + " else {kernel}({0}, {1}))",
            "mills_ratio": "(" + _NEAR_RATIO + " if {0} < 3.0 else {kernel}({0}))",
            "bell": "(math.exp(-0.5 * {0} * {0}))",
            "coarse_cdf": "(0.5 * math.erfc(-0.7071067811865476 * {0}))",
            "is_small": "(not abs({}) > {})",
            "normal_centred": "(0.5 * math.erf(0.7071067811865476 * {0}))",
        }
    )

    def roots(self, entry: Routine) -> list[str]:
        return self.float_passes(entry)

    def definition(self, function: ast.FunctionDef, owner: Routine | None) -> str:
        """The entry holds its own value, to spare a call. So does the next pass, if there is one."""
        text = super().definition(function, owner)
        if owner is None or function.name not in (passes := self.float_passes(owner)):
            return text
        name = owner.name if function.name == passes[0] else "_next_pass"
        otherwise = "_by_arrays" if function.name == passes[-1] else "_next_pass"
        names = self.arguments(owner)
        body = "\n".join(f"        {line}".replace("return ", "_found = ") for line in text.splitlines()[1:])
        plain = " and ".join(f"(type({name}) is float or type({name}) is int)" for name in names) or "True"
        kinds = "".join(f"type({name}), " for name in names) or "()"
        parameters = ", ".join(names)
        return _ENTRY.format(
            name=name, otherwise=otherwise, parameters=parameters, plain=plain, kinds=kinds, body=body
        )

    def wrapped(self, code: str) -> str:
        return code

    def imports(self, code: str) -> str:
        return "import math"

    def entry(self, entry: Routine) -> str:
        """`definition` has written it."""
        return ""


LANGUAGE = Scalar()

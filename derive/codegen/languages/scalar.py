"""Python on its own floats, which is the quickest way to one value. Whatever goes wrong is left to NumPy."""

import ast
from typing import ClassVar

from derive.codegen.languages.base import Language
from derive.codegen.languages.python import Python
from derive.codegen.languages.syntax import ELEMENTARY
from derive.codegen.module import Module

_ENTRY = """\
def {name}({parameters}):
    if {plain}:
        try:
{body}
            if part_0 == part_0:
                return part_0 + 0.0
        except (ArithmeticError, ValueError):
            pass
        return _by_arrays({parameters})
    return _by_type({parameters})"""


class Scalar(Python):
    spellings: ClassVar = {"inf": "math.inf", "nan": "math.nan"}
    calls: ClassVar = {name: f"math.{name}({{}})" for name in (*ELEMENTARY, "gamma", "lgamma")} | {
        "abs": "abs({})", "min": "({0} if {0} < {1} else {1})", "max": "({0} if {0} > {1} else {1})",
        "pow": "math.pow({}, {})", "copysign": "math.copysign({}, {})", "not": "not {}", "some": "({})", "largest": "({})",
        "choose": "({1} if {0} else {2})", "is_nan": "({0} != {0})", "decay": "math.exp({})", "exponential": "math.exp({})", "damped": "({} * {})",
        "normal_density": "(0.3989422804014327 * math.exp(-0.5 * {0} * {0}))",
        "normal_tail": "(0.5 * math.erfc(0.7071067811865476 * abs({0})) if -3.0 < {0} < 3.0 else {kernel}({0}, {1}))",
        "normal_centred": "(0.5 * math.erf(0.7071067811865476 * {0}))",
    }  # fmt: skip
    branch = "if {condition}:\n    {name} = {call}"
    total = "{name} = 0.0\nfor k in range(int({count})):\n    {name} += {call}"

    argument = Language.argument
    parameters = Language.parameters
    polynomial = Language.polynomial

    def definition(self, module: Module, function: ast.FunctionDef) -> str:
        """The entry holds its own value, to spare a call."""
        text = super().definition(module, function)
        (entry,) = module.entries
        if function.name != f"{entry.name}_value":
            return text
        names = self.arguments(entry)
        body = "\n".join(f"        {line}".replace("return ", "part_0 = ") for line in text.splitlines()[1:])
        plain = " and ".join(f"type({name}) in _PLAIN" for name in names) or "True"
        return _ENTRY.format(name=entry.name, parameters=", ".join(names), plain=plain, body=body)

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        return ["import math\n\n_PLAIN = (float, int)", *definitions]


LANGUAGE = Scalar()

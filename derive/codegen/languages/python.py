"""Python with NumPy and SciPy."""

import ast
import re
from typing import ClassVar

from derive.codegen.languages.pythonic import NUMPY_CALLS, Pythonic, runtime
from derive.codegen.module import Entry


class Python(Pythonic):
    helpers = runtime("runtime_numpy.py")
    spellings: ClassVar = {"and": "&", "or": "|", "inf": "np.inf", "nan": "np.nan"}
    calls: ClassVar = NUMPY_CALLS | {
        "abs": "abs({})",
        "sign": "np.sign({})",
        "min": "np.minimum({}, {})",
        "max": "np.maximum({}, {})",
        "gamma": "special.gamma({})",
        "lgamma": "special.gammaln({})",
        "not": "np.logical_not({})",
        "choose": "_choose({}, {}, {})",
        "some": "_some({})",
        "largest": "np.max({})",
        "decay": "np.exp({})",
        "exponential": "np.exp({})",
        "damped": "_damped({}, {})",
        "mills_ratio": "_quick_mills_ratio({}, {kernel})",
    }

    branch = "{name} = _patched({name}, {condition}, {kernel}{rest})"
    total = "{name} = _summed({count}, {kernel}{rest})"

    def parameters(self, node: ast.FunctionDef) -> str:
        """An entry's value can be given a quicker product."""
        names = [parameter.arg for parameter in node.args.args]
        hopeful = node.name.endswith("_value") and "damped(" in ast.unparse(node)
        return ", ".join([*names, "_damped=_damped"] if hopeful else names)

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
        needs = {
            "operator.": "import operator\n\n",
            "np.": "import numpy as np",
            "special.": "\nfrom scipy import special",
        }
        return "".join(line for use, line in needs.items() if use in code)

    def entry(self, entry: Entry, code: str) -> str:
        """Blocks are longer where they share the scalar work of loops, and where temporaries are few."""
        value = self.value(entry)
        if entry.loops:
            return self.public(entry, "_in_blocks", value, "32_768")
        size = "100_000" if entry.formula.count_ops() < 16 else "16_000"
        hopeful = re.search(rf"def {value}\([^:]*_damped=", code)
        return self.public(entry, "_in_blocks", f"_hopefully({value})" if hopeful else value, size)


LANGUAGE = Python()

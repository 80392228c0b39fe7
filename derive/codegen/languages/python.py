"""Python with NumPy, and SciPy for the Gamma function."""

import ast
import builtins
import keyword
import re
from importlib.resources import files
from typing import ClassVar

from derive.codegen.languages.base import Language
from derive.codegen.languages.syntax import ELEMENTARY
from derive.codegen.module import Entry, Module

NUMPY_CALLS = {
    name: f"np.{name.replace('atan', 'arctan').replace('asinh', 'arcsinh')}({{}})" for name in ELEMENTARY
}


def runtime(name: str) -> dict[str, str]:
    """The functions of a runtime file. It is read, not imported, since that could load Numba."""
    source = files("derive.codegen").joinpath(name).read_text("utf-8")
    lines = source.splitlines()
    functions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
    return {
        node.name[1:]: "\n".join(lines[node.lineno - 1 - len(node.decorator_list) : node.end_lineno])
        for node in functions
    }


class Python(Language):
    title, suffix, prefix, comment, gap = "Python", ".py", "_", "#", "\n\n\n"
    reserved = frozenset(
        {
            *keyword.kwlist,
            "np",
            "operator",
            "special",
            "numba",
            "math",
            "mpmath",
            "inf",
            "nan",
            "abs",
            "type",
            "float",
        }
    )
    builtins = frozenset({*dir(builtins), "intrinsic", "ThreadPoolExecutor"})
    helpers = runtime("runtime_numpy.py")
    spellings: ClassVar = {"and": "&", "or": "|", "inf": "np.inf", "nan": "np.nan"}
    calls: ClassVar = NUMPY_CALLS | {
        "abs": "abs({})", "min": "np.minimum({}, {})", "max": "np.maximum({}, {})", "pow": "np.power({}, {})",
        "copysign": "np.copysign({}, {})", "gamma": "special.gamma({})", "lgamma": "special.gammaln({})",
        "not": "np.logical_not({})", "choose": "_choose({}, {}, {})", "some": "_some({})", "largest": "np.max({})",
        "is_nan": "np.isnan({})", "decay": "np.exp({})", "exponential": "np.exp({})", "damped": "_damped({}, {})", "mills_ratio": "_quick_mills_ratio({}, {kernel})",
    }  # fmt: skip

    define = "def {name}({parameters}):\n{body}"
    assign = "{name} = {value}"
    give = "return {value}"
    loop = "while {condition}:\n{body}"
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

    def imports(self, definitions: list[str]) -> str:
        needs = {
            "operator.": "import operator\n\n",
            "np.": "import numpy as np",
            "special.": "\nfrom scipy import special",
        }
        return "".join(line for use, line in needs.items() if use in "".join(definitions))

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        about = "\n".join(self.about(module))
        entries = [self.entry(entry, "\n".join(definitions)) for entry in module.entries]
        return [f'"""{about}\n"""\n\n{self.imports(definitions)}', *definitions, *entries]

    def entry(self, entry: Entry, definitions: str) -> str:
        """A block shares the scalar work of the kernels that loop, so theirs are longer."""
        value = self.value(entry)
        if "while " in definitions:
            return self.public(entry, "_in_blocks", value, "32768")
        hopeful = re.search(rf"def {value}\([^:]*_damped=", definitions)
        return self.public(entry, "_in_blocks", f"_hopefully({value})" if hopeful else value, "16000")

    def public(self, entry: Entry, driver: str, *settings: str) -> str:
        names = self.arguments(entry)
        about = "\n    ".join(self.described(entry))
        call = f"{driver}({', '.join([*settings, *names])})"
        return f'def {entry.name}({", ".join(names)}):\n    """{about}\n    """\n    return {call}'


LANGUAGE = Python()

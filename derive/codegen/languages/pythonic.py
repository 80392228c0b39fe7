"""What the dialects of Python share."""

import builtins
import keyword
from abc import abstractmethod

from derive.codegen.languages.base import Language
from derive.codegen.languages.syntax import ELEMENTARY, Syntax
from derive.codegen.module import Entry, Module

_USED_NAMES = "np operator special numba math mpmath functools inf nan abs type float"
_IMPORTED_NAMES = "intrinsic types ThreadPoolExecutor decimal sys overload isfunction global_compiler_lock"

NUMPY_CALLS = {name: f"np.{name}({{}})" for name in ELEMENTARY} | {
    "atan": "np.arctan({})",
    "asinh": "np.arcsinh({})",
    "pow": "np.power({}, {})",
    "copysign": "np.copysign({}, {})",
    "is_nan": "np.isnan({})",
}
PLAIN_CALLS = {
    "abs": "abs({})",
    "min": "({0} if {0} < {1} else {1})",
    "max": "({0} if {0} > {1} else {1})",
    "not": "not {}",
    "choose": "({1} if {0} else {2})",
    "some": "({})",
    "largest": "({})",
    "gamma": "math.gamma({})",
    "lgamma": "math.lgamma({})",
}


class PythonSyntax(Syntax):
    prefix, comment = "_", "#"

    define = "def {name}({parameters}):\n{body}"
    assign = "{name} = {value}"
    give = "return {value}"
    loop = "while {condition}:\n{body}"
    branch = "if {condition}:\n    {name} = {call}"
    total = "{name} = 0.0\nfor k in range(int({count})):\n    {name} += {call}"


class Pythonic(PythonSyntax, Language):
    """Each dialect has its own prefix, so that files of several can share a namespace."""

    title, suffix, gap = "Python", ".py", "\n\n\n"
    reserved = frozenset({*keyword.kwlist, *_USED_NAMES.split()})
    builtins = frozenset({*dir(builtins), *_IMPORTED_NAMES.split()})

    @abstractmethod
    def imports(self, code: str) -> str:
        """What the rest of the file needs."""

    @abstractmethod
    def entry(self, entry: Entry, code: str) -> str:
        """The function that users call, which follows `code`."""

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        about, code = "\n".join(self.about(module)), "\n".join(definitions)
        entries = (self.entry(entry, code) for entry in module.entries)
        return [f'"""{about}\n"""\n\n{self.imports(code)}', *definitions, *filter(None, entries)]

    def public(self, entry: Entry, driver: str, *settings: str) -> str:
        names = self.arguments(entry)
        about = "\n    ".join(self.described(entry))
        call = f"{driver}({', '.join([*settings, *names])})"
        return f'def {entry.name}({", ".join(names)}):\n    """{about}\n    """\n    return {call}'

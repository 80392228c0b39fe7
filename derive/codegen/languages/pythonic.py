"""What the dialects of Python share."""

import builtins
import keyword
import re
from abc import abstractmethod

from derive.codegen.languages.base import Language, Summation
from derive.codegen.languages.syntax import ELEMENTARY, Syntax
from derive.codegen.languages.wrapping import depths
from derive.codegen.module import Module, Routine

_USED_NAMES = "np special stats numba math mpmath functools inf nan abs type float int"
_IMPORTED_NAMES = (
    "ir intrinsic types ThreadPoolExecutor ctypes decimal sys overload isfunction global_compiler_lock"
)

NUMPY_CALLS = {name: f"np.{name}({{}})" for name in ELEMENTARY} | {
    "atan": "np.arctan({})",
    "asinh": "np.arcsinh({})",
    "pow": "np.power({}, {})",
    "copysign": "np.copysign({}, {})",
    "is_nan": "np.isnan({})",
    "is_finite": "np.isfinite({})",
    "rare_and": "({} & {})",
}
PLAIN_CALLS = {
    "abs": "abs({})",
    "min": "({0} if {0} < {1} else {1})",
    "max": "({0} if {0} > {1} else {1})",
    "not": "not {}",
    "choose": "({1} if {0} else {2})",
    "most": "abs({})",
    "some": "({})",
    "largest": "({})",
    "gamma": "math.gamma({})",
    "lgamma": "math.lgamma({})",
}


def _is_one_call(code: str) -> bool:
    return not any(depth == 0 and x == " " for depth, x in zip(depths(code), code, strict=True))


class PythonSyntax(Syntax):
    prefix, comment = "_", "#"

    define = "def {name}({parameters}):\n{body}"
    assign = "{name} = {value}"
    give = "return {value}"
    loop = "while {condition}:\n{body}"
    branch = "if {condition}:\n    {name} = {call}"
    total = "{name} = 0.0\nfor k in range(int({count})):\n    {name} += {call}"

    def breakable(self, line: str) -> str:
        """A line may only be broken inside brackets."""
        match = re.fullmatch(r"( *(?:\w+ [+*]?=|return|if|while) )(.*?)(:?)", line)
        if match is None or _is_one_call(match[2]):
            return line
        return f"{match[1]}({match[2]}){match[3]}"


class Pythonic(PythonSyntax, Language):
    """Each dialect has its own prefix, so that files of several can share a namespace."""

    title, suffix, gap = "Python", ".py", "\n\n\n"
    reserved = frozenset({*keyword.kwlist, *_USED_NAMES.split()})
    builtins = frozenset({*dir(builtins), *_IMPORTED_NAMES.split()})

    @abstractmethod
    def imports(self, code: str) -> str:
        """What the rest of the file needs."""

    @abstractmethod
    def entry(self, entry: Routine) -> str:
        """The function that users call."""

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        about, entries = "\n".join(self.about(module)), [self.entry(entry) for entry in module.entries]
        about += "\n" if "\n" in about else ""
        imports = self.imports("\n".join([*entries, *definitions]))
        sums = map(self._summation, self.summations(module))
        return [f'"""{about}"""\n\n{imports}', *sums, *filter(None, entries), *definitions]

    def _summation(self, total: Summation) -> str:
        names = ", ".join(total.sequences)
        body = [f'"""{total.about}"""', f"_rows = list(zip({names}, strict=True))"]
        passed = total.passed("{}", "len(_rows)")
        first, *divisors = (f"sum({term}({passed}) for ({names},) in _rows)" for term in total.terms)
        body += [f"_divisor = {x}" for x in divisors]
        body.append(f"return {first} / _divisor" if divisors else f"return {first}")
        return self.filled(PythonSyntax.define, body, name=total.name, parameters=", ".join(total.parameters))

    def public(self, entry: Routine, body: list[str]) -> str:
        lines = list(self.described(entry))
        about = "\n    ".join([*lines, ""]) if lines[1:] else lines[0]
        code = self.wrapped("\n".join(self.indent + line for line in body))
        return f'def {entry.name}({", ".join(self.arguments(entry))}):\n    """{about}"""\n{code}'

    def driven(self, entry: Routine, driver: str, *settings: str) -> str:
        return self.public(entry, [f"return {driver}({', '.join([*settings, *self.arguments(entry)])})"])

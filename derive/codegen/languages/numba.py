"""Python with Numba: one fused loop, which LLVM vectorises."""

import ast
from typing import ClassVar

from derive.codegen.languages.decimals import DECIMALS
from derive.codegen.languages.python import Python
from derive.codegen.languages.pythonic import NUMPY_CALLS, PLAIN_CALLS, Pythonic
from derive.codegen.languages.syntax import is_truth
from derive.codegen.module import Module, Routine
from derive.codegen.runtime import helpers

_IMPORTS = """\
import ctypes
import decimal
import functools
import math
import sys
from concurrent.futures import ThreadPoolExecutor
from inspect import isfunction

import numba
import numpy as np
from llvmlite import ir
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import intrinsic, overload

# Fusing a product with a sum only helps; the other fast-math liberties would lose NaN, infinity and digits.
_OPTIONS = {"error_model": "numpy", "fastmath": {"contract"}}
_inlined = numba.njit(forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)"""

_LOOP = """\
@numba.njit(nogil=True, no_cfunc_wrapper=True, **_OPTIONS)
def {value}_loop({arrays}):
    _align_stack()
    doubts = 0
    for i in range(out.size):
        value = {value}({elements})
        doubts += value == np.inf
        out[i] = value
    return doubts"""

_POINT = """\
def _jit_{name}_point({points}):
    value = {value}({floats})
    return {result}"""
_AGAIN = """\
_{name}_again = functools.partial(_widely, _{name}_wide, {bits[0]}, {bits[1]})
_{name}_callback = ctypes.CFUNCTYPE(*[ctypes.c_double] * {count})(_{name}_again)"""


class Numba(Pythonic):
    compiled, by_points, is_brief = True, True, False
    prefix = "_jit_"
    helpers = helpers("arrays.py", "decimals.py", "compiling.py")
    wide_syntax = DECIMALS
    spellings: ClassVar = Python.spellings
    calls = (
        NUMPY_CALLS
        | PLAIN_CALLS
        | {
            "min": "_select(({0}) < ({1}), {0}, {1})",
            "max": "_select(({0}) > ({1}), {0}, {1})",
            "is_finite": "(abs({}) < np.inf)",
            "choose": "_select({}, {}, {})",
            "power_of_two": "_power_of_two({})",
        }
    )

    plain_calls: ClassVar = {name: f"math.{name}({{}})" for name in ("exp", "log", "tanh", "erf", "erfc")} | {
        "Phi": "(0.5 * math.erfc(-0.7071067811865476 * {}))",
        "phi": "(0.3989422804014327 * math.exp(-0.5 * {} ** 2))",
    }

    def heading(self, node: ast.FunctionDef) -> str:
        if not self.has_branches(node) or node.name.endswith(("_value", "_quick")):
            return f"@_inlined\n{self.define}"
        kinds = ", ".join("b1" if is_truth(parameter) else "f8" for parameter in node.args.args)
        return f'@_by_address("f8({kinds})")\n{self.define}'

    def roots(self, entry: Routine) -> list[str]:
        wide = [f"{entry.name}_wide"] if self.program(entry).bits else []
        return [*self.float_passes(entry), *wide]

    def imports(self, code: str) -> str:
        return _IMPORTS

    def entry(self, entry: Routine) -> str:
        least_per_thread = "256" if entry.loops else "100_000"
        again = f"_{entry.name}_again" if self.program(entry).bits else "None"
        loops = ", ".join(f'"{self.named(name)}_loop"' for name in self.float_passes(entry))
        return self.driven(entry, "_threaded", f"[{loops}]", least_per_thread, again)

    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        offers = [f'_offer({entry.name}, "_jit_{entry.name}_point")' for entry in module.entries]
        return [*super().assemble(module, definitions), *map(self._loops, module.entries), "\n".join(offers)]

    def _loops(self, entry: Routine) -> str:
        """One over arrays, and one point for the user's own compiled code."""
        name, value, bits = entry.name, self.named(self.first_pass(entry)), self.program(entry).bits
        names = [f"x{index + 1}" for index in range(len(entry.arguments))]
        elements, floats = (", ".join(map(form.format, names)) for form in ("_element({}, i)", "float({})"))
        result = f"_{name}_callback({floats}) if value == np.inf else value" if bits else "value"
        blocks = [_AGAIN.format(name=name, bits=bits, count=len(names) + 1)] if bits else []
        for function in map(self.named, self.float_passes(entry)):
            blocks.append(_LOOP.format(arrays=", ".join(["out", *names]), value=function, elements=elements))
        blocks.append(
            _POINT.format(name=name, points=", ".join(names), value=value, floats=floats, result=result)
        )
        return self.gap.join(blocks)


LANGUAGE = Numba()

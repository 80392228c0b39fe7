"""Python with Numba: one fused loop, which LLVM vectorises."""

import ast
from typing import ClassVar

from derive.codegen.languages.decimals import DECIMALS
from derive.codegen.languages.python import Python
from derive.codegen.languages.pythonic import NUMPY_CALLS, PLAIN_CALLS, Pythonic
from derive.codegen.languages.syntax import is_truth
from derive.codegen.module import Entry
from derive.codegen.runtime import helpers

_IMPORTS = """\
import decimal
import functools
import math
import sys
from concurrent.futures import ThreadPoolExecutor
from inspect import isfunction

import numba
import numpy as np
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import intrinsic

# Fusing a product with a sum only helps; the other fast-math liberties would lose NaN, infinity and digits.
_OPTIONS = {"error_model": "numpy", "fastmath": {"contract"}}
_inlined = numba.njit(forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)"""

_LOOP = """\
@numba.njit(nogil=True, no_cfunc_wrapper=True, **_OPTIONS)
def _jit_{name}_loop({arrays}):
    doubts = 0
    for i in range(out.size):
        value = {value}({elements})
        doubts += value == np.inf
        out[i] = value
    return doubts"""


class Numba(Pythonic):
    compiled = True
    prefix = "_jit_"
    helpers = helpers("arrays.py", "decimals.py", "compiling.py")
    wide_syntax = DECIMALS
    spellings: ClassVar = Python.spellings
    calls: ClassVar = (
        NUMPY_CALLS
        | PLAIN_CALLS
        | {
            "min": "_select(({0}) < ({1}), {0}, {1})",
            "max": "_select(({0}) > ({1}), {0}, {1})",
            "choose": "_select({}, {}, {})",
            "power_of_two": "_power_of_two({})",
        }
    )

    def heading(self, node: ast.FunctionDef) -> str:
        if not self.has_branches(node) or node.name.endswith(("_value", "_quick")):
            return f"@_inlined\n{self.define}"
        kinds = ", ".join("b1" if is_truth(parameter) else "f8" for parameter in node.args.args)
        return f'@_by_address("f8({kinds})")\n{self.define}'

    def roots(self, entry: Entry) -> list[str]:
        return [self.first_pass(entry), *[f"{entry.name}_wide"] * bool(self.program(entry).bits)]

    def imports(self, code: str) -> str:
        return _IMPORTS

    def entry(self, entry: Entry, code: str) -> str:
        arrays = [f"array_{index + 1}" for index in range(len(entry.arguments))]
        loop = _LOOP.format(
            name=entry.name,
            arrays=", ".join(["out", *arrays]),
            value=self.named(self.first_pass(entry)),
            elements=", ".join(f"{array}[i]" for array in arrays),
        )
        least_per_thread = "256" if entry.loops else "100_000"
        bits = self.program(entry).bits
        again = f"functools.partial(_widely, _{entry.name}_wide, {bits[0]}, {bits[1]})" if bits else "None"
        public = self.public(entry, "_threaded", f'_ready("_jit_{entry.name}_loop")', least_per_thread, again)
        return loop + self.gap + public


LANGUAGE = Numba()

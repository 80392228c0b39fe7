"""Python with Numba: one fused loop, which LLVM vectorises."""

import ast
from typing import ClassVar

from derive.codegen.languages.python import Python
from derive.codegen.languages.pythonic import NUMPY_CALLS, PLAIN_CALLS, Pythonic
from derive.codegen.languages.syntax import is_truth
from derive.codegen.module import Entry

_IMPORTS = """\
import math
from concurrent.futures import ThreadPoolExecutor
from functools import cache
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
def _{name}_loop({arrays}):
    for i in range(out.size):
        out[i] = {value}({elements})"""


class Numba(Pythonic):
    compiled = True
    helpers: ClassVar = {name: Python.helpers[name] for name in ("floats", "blocks", "threaded")} | {
        "select": """
            @intrinsic
            def _select(typing, condition, chosen, otherwise):
                signature = numba.float64(numba.boolean, numba.float64, numba.float64)
                return signature, lambda context, builder, kinds, values: builder.select(*values)
        """,
        "by_address": """
            def _by_address(signature):
                # A function that is called by its address is compiled once, and not again inside each caller.
                def marked(function):
                    function.address_signature = signature
                    return function

                return marked
        """,
        "ready": """
            @cache
            @global_compiler_lock
            def _ready(name):
                # Compile only what this function calls, so that a file of many formulas loads at once.
                function = globals()[name]
                code = getattr(getattr(function, "py_func", function), "__code__", None)
                for callee in code.co_names if code else ():
                    if callee.startswith("_") and callee in globals():
                        _ready(callee)
                if isfunction(function) and hasattr(function, "address_signature"):
                    globals()[name] = numba.cfunc(function.address_signature, **_OPTIONS)(function)
                return globals()[name]
        """,
        "power_of_two": """
            @_inlined
            def _power_of_two(x):
                return np.int64(np.float64(x).view(np.int64) << 52).view(np.float64)
        """,
    }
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
        if not self.has_branches(node) or node.name.endswith("_value"):
            return f"@_inlined\n{self.define}"
        kinds = ", ".join("b1" if is_truth(parameter) else "f8" for parameter in node.args.args)
        return f'@_by_address("f8({kinds})")\n{self.define}'

    def imports(self, code: str) -> str:
        return _IMPORTS

    def entry(self, entry: Entry, code: str) -> str:
        arrays = [f"array_{index + 1}" for index in range(len(entry.arguments))]
        loop = _LOOP.format(
            name=entry.name,
            arrays=", ".join(["out", *arrays]),
            value=self.value(entry),
            elements=", ".join(f"{array}[i]" for array in arrays),
        )
        least_per_thread = "256" if entry.loops else "100_000"
        return (
            loop
            + self.gap
            + self.public(entry, "_threaded", f'_ready("_{entry.name}_loop")', least_per_thread)
        )


LANGUAGE = Numba()

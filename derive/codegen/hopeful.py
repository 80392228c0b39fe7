"""A first try at a formula that cannot cancel: plain products, and next to no test of their range."""

import ast
from functools import lru_cache

from sympy import beta, binomial, factorial, gamma, loggamma, polygamma, rf

from derive.codegen.body import Numbers
from derive.codegen.module import Routine
from derive.codegen.program import Program
from derive.codegen.reach import reach_of
from derive.codegen.writer import Writer, parsed

_UNFLAGGED = (beta, binomial, factorial, gamma, loggamma, polygamma, rf)  # SciPy clears the flags
_VALUE = """\
def {name}_value({arguments}):
    return hopefully({name}_hopeful, {name}_careful, {arguments})
"""


def with_flags(program: Program, entry: Routine) -> Program:
    """For NumPy, which reads the processor's flags after each operation anyway, and so needs no test.

    NAME_careful is the former NAME_value, for a block that is flagged.
    """
    careful = program.functions[f"{entry.name}_value"]
    is_plain = not program.bits and "damped(" not in ast.unparse(careful)
    if is_plain or program.cancels or entry.loops or entry.formula.has(*_UNFLAGGED):
        return program
    arguments = ", ".join(parameter.arg for parameter in careful.args.args)
    added = [_first_try(entry, "hopeful"), *parsed(_VALUE.format(name=entry.name, arguments=arguments))]
    functions = program.functions | {f"{entry.name}_careful": careful}
    return program._replace(functions=functions | {function.name: function for function in added})


def with_first_try(program: Program, entry: Routine) -> Program:
    """For code that goes by points. NAME_printed gives inf wherever a watched step is near the ends."""
    if program.cancels or entry.loops or not program.bits:
        return program
    first = _first_try(entry, "printed")
    return program._replace(functions=program.functions | {first.name: first})


@lru_cache(maxsize=512)
def _first_try(entry: Routine, kind: str) -> ast.FunctionDef:
    writer = Writer(entry, Numbers.FLOAT, reach_of(entry))
    writer.hopeful, writer.tests_range = True, entry.guarded and kind == "printed"
    checked = entry.checked(entry.lowered(entry.formula, exact=False), exact=False)
    return writer.verdict(f"{entry.name}_{kind}", checked, entry.arguments)

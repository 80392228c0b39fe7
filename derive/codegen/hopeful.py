"""A first try with no tests, for NumPy, which reads the processor's flags after each operation anyway."""

import ast
from functools import lru_cache

from sympy import beta, binomial, factorial, gamma, loggamma, polygamma, rf

from derive.codegen.body import Numbers
from derive.codegen.linking import callee
from derive.codegen.module import Entry
from derive.codegen.program import Program
from derive.codegen.reach import reach_of
from derive.codegen.writer import Writer, parsed

_UNFLAGGED = (beta, binomial, factorial, gamma, loggamma, polygamma, rf)  # SciPy clears the flags
_VALUE = """\
def {name}_value({arguments}):
    return hopefully({name}_hopeful, {name}_careful, {arguments})
"""


class _PlainProducts(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        return ast.BinOp(node.args[0], ast.Mult(), node.args[1]) if callee(node) == "damped" else node


def with_flags(program: Program, entry: Entry) -> Program:
    """For a formula that cannot cancel. NAME_careful is the former NAME_value, for a flagged block."""
    careful = program.functions[f"{entry.name}_value"]
    is_plain = not program.bits and "damped(" not in ast.unparse(careful)
    if is_plain or program.cancels or entry.loops or entry.formula.has(*_UNFLAGGED):
        return program
    added = {function.name: function for function in _hopeful(entry)} | {f"{entry.name}_careful": careful}
    return program._replace(functions=program.functions | added)


@lru_cache(maxsize=512)
def _hopeful(entry: Entry) -> list[ast.FunctionDef]:
    writer = Writer(entry, Numbers.FLOAT, reach_of(entry))
    writer.tests_range = False
    checked = entry.checked(entry.lowered(entry.formula, exact=False), exact=False)
    plain = _PlainProducts().visit(writer.verdict(f"{entry.name}_hopeful", checked, entry.arguments))
    return [plain, *parsed(_VALUE.format(name=entry.name, arguments=", ".join(writer.names.values())))]

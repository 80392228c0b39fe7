"""NumPy code, rewritten for short arrays, where what counts is the cost of a call and not of an element.

NumPy takes nearly twice as long over a number as over an array with no dimensions, unless the other operand
is a number too. So there is one copy of the formula for each way in which arrays and numbers are mixed.
"""

import ast
from collections.abc import Callable, Sequence
from contextvars import Context
from typing import Any

import numpy as np

_ONE_NUMBER = {"_most": "(_abs := abs({0})).item(_abs.argmax())", "_largest": "{0}.item({0}.argmax())"}
_ENTRY = """\
def _short({names}):
    if {fits}:
        try:
            _value = _context().run({function}, {floats})
        except FloatingPointError:
            return {name}({names})
        if type(_value) is _ndarray and {is_new}:
            return _value
    return {name}({names})
"""


def _filled(template: str, *parts: ast.expr) -> ast.expr:
    return ast.parse(template.format(*(f"({ast.unparse(part)})" for part in parts)), mode="eval").body


class _WithoutNumbers(ast.NodeTransformer):
    def __init__(self, arrays: set[str], namespace: dict[str, Any]) -> None:
        self.arrays, self.namespace = arrays, namespace

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        if self._is_array(node.value):
            self.arrays.add(ast.unparse(node.targets[0]))
        match node.value:
            case ast.Call(ast.Name("_patched"), [_, ast.Call(ast.Name("_is_small"), [value, limit]), *_]):
                if self._is_array(value) and not self._is_array(limit):
                    return ast.If(_filled("not {0}.item({0}.argmin()) > {1}", value, limit), [node], [])
            case ast.Call(ast.Name("_choose"), [test, limit, _]) if (
                ast.unparse(node.targets[0]) == "least_trusted"
            ):
                if not self._is_array(test):
                    node.value = _filled("{1} if {0} else np.inf", test, limit)
        return self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        node.left, node.right = self._operands(node.left, node.right)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        node.left, node.comparators[0] = self._operands(node.left, node.comparators[0])
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name, first = ast.unparse(node.func), node.args[0]
        if name == "_quick_cdf":
            return _filled("special.ndtr({})", self.visit(first))
        if name in _ONE_NUMBER and isinstance(first, ast.Name):
            return _filled(_ONE_NUMBER[name] if self._is_array(first) else "abs({})", first)
        return self.generic_visit(node)

    def _operands(self, *sides: ast.expr) -> list[ast.expr]:
        kinds = list(map(self._is_array, sides))
        return [
            self.visit(x) if is_array or not any(kinds) else self._boxed(x)
            for x, is_array in zip(sides, kinds, strict=True)
        ]

    def _is_array(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Call) and ast.unparse(node.func) in _ONE_NUMBER:
            return False
        if isinstance(node, ast.Name):
            return node.id in self.arrays
        return any(map(self._is_array, ast.iter_child_nodes(node)))

    def _boxed(self, number: ast.expr) -> ast.expr:
        if any(isinstance(part, ast.Name) and part.id != "np" for part in ast.walk(number)):
            return ast.Call(ast.Name("_array", ast.Load()), [number], [])
        name = f"_constant_{len(self.namespace)}"
        self.namespace[name] = np.array(eval(ast.unparse(number), {"np": np}))
        return ast.Name(name, ast.Load())


def for_short_arrays(
    name: str, source: str, namespace: dict[str, Any], are_arrays: Sequence[bool]
) -> Callable[..., Any]:
    """`namespace` is what the source has defined. Any other call is left to its function `name`."""
    is_hopeful = f"_{name}_hopeful" in namespace
    context = Context()  # entering a copy of it costs an eighth of np.errstate
    context.run(np.seterr, all="raise" if is_hopeful else "ignore", divide="ignore")
    own: dict[str, Any] = namespace | {"_context": context.copy, "_array": np.array, "_ndarray": np.ndarray}
    own |= {"_FLOAT": np.dtype(float), "_float": np.float64}
    passes = [f"_{name}_{kind}" for kind in ("hopeful", "value", "quick")]
    for block in source.split("\n\n\n"):
        if block.startswith(tuple(f"def {function}(" for function in passes)):
            tree = ast.parse(block)
            parameters = zip(tree.body[0].args.args, are_arrays, strict=False)  # type: ignore[attr-defined]
            tree = _WithoutNumbers({x.arg for x, is_array in parameters if is_array}, own).visit(tree)
            exec(ast.unparse(tree), own)
    exec(_entry(name, passes[0] if is_hopeful else passes[1], are_arrays), own)
    return own["_short"]


def _entry(name: str, function: str, are_arrays: Sequence[bool]) -> str:
    names = [f"_{place}" for place in range(len(are_arrays))]
    first, *others = arrays = [x for x, is_array in zip(names, are_arrays, strict=True) if is_array]
    fits = [f"1 < {first}.size < 2000", *(f"{x}.dtype is _FLOAT" for x in arrays)]
    fits += [f"{x}.shape == {first}.shape" for x in others]
    return _ENTRY.format(
        name=name,
        function=function,
        names=", ".join(names),
        fits=" and ".join(fits),
        floats=", ".join(x if x in arrays else f"_float({x})" for x in names),
        is_new=" and ".join(f"_value is not {x}" for x in arrays),
    )

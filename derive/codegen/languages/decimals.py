"""The second pass of Python and Numba code: plain Python on decimals, a point at a time."""

import ast
from typing import ClassVar

from derive.codegen.languages.pythonic import NUMPY_CALLS, PLAIN_CALLS, PythonSyntax
from derive.codegen.widening import OPERATORS, is_wide

_OPERATOR_OF = {name: operator for operator, name in OPERATORS.items()}


def _is_whole(node: ast.expr) -> bool:
    value = getattr(node, "value", None)
    return type(value) in (int, float) and value % 1 == 0 and abs(value) < 1e15  # type: ignore[operator, arg-type]


def _unwrapped(node: ast.expr) -> ast.expr:
    """A decimal takes a whole number as it is."""
    match node:
        case ast.Call(ast.Name("wide"), [number, _]) if _is_whole(number):
            return number
    return node


class Decimals(PythonSyntax):
    """Floats here are NumPy's, which do not raise."""

    spellings: ClassVar = {"inf": "np.inf", "nan": "np.nan"}
    calls = (
        NUMPY_CALLS
        | PLAIN_CALLS
        | {
            "pow": "np.float_power({}, {})",
            "wide": "_wide({})",
            "narrow": "np.float64({})",
            "lead": "np.float64({})",
            "wide_choose": PLAIN_CALLS["choose"],
            "wide_abs": "abs({})",
            "wide_sqrt": "{}.sqrt()",
            "wide_exp": "(({} / 4096).exp() ** 4096)",  # its series is then far shorter
            "wide_log": "{}.ln()",
            "wide_floor": '{}.to_integral_value("ROUND_FLOOR")',
            "wide_magnitude": "_magnitude({})",
            "wide_is_ordinary": "{}.is_normal()",
            "wide_unit": "_unit({})",
        }
        | dict.fromkeys((*_OPERATOR_OF, "wide_negative", "wide_gap"), "")
    )
    wide_total = PythonSyntax.total.replace("0.0", "_wide(0)")

    def heading(self, node: ast.FunctionDef) -> str:
        """Constants and the nodes of a rule are found once."""
        constant = is_wide(node) and not any(map(is_wide, node.args.args))
        return f"@functools.cache\n{self.define}" if constant else self.define

    def _bound(self, node: ast.expr) -> tuple[str, int]:
        match node:
            case ast.Call(ast.Name(name), [left, right, *_]) if name in _OPERATOR_OF:
                first = _unwrapped(left)
                node = ast.BinOp(first, _OPERATOR_OF[name](), _unwrapped(right) if first is left else right)
            case ast.Call(ast.Name("wide_negative"), [operand]):
                node = ast.UnaryOp(ast.USub(), operand)
            case ast.Compare(ast.Call(ast.Name("wide_gap"), [left, right, _]), relations):
                node = ast.Compare(_unwrapped(left), relations, [_unwrapped(right)])
            case ast.Compare(ast.Call(ast.Name("lead"), [left]), relations, others):
                node = ast.Compare(left, relations, others)
            case ast.Constant(int(x) | float(x)) if _is_whole(node):
                return str(int(x)), 1 if x < 0 else 3
        return super()._bound(node)


DECIMALS = Decimals()

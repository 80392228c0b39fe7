"""A function of the kernels' subset, rewritten to work in wide numbers.

Its parameters are wide unless marked, and so is whatever is made from them. Counters and conditions stay
floats. Each operation on wide numbers becomes a call, and `bits` is passed down to every kernel.
"""

import ast
from collections.abc import Callable
from functools import reduce

Typed = tuple[ast.expr, bool]  # an expression, and whether it is wide

# What a language has for wide numbers: for each parameter and then the result, whether it is wide.
PRIMITIVES = {
    "narrow": (True, False),
    "lead": (True, False),
    "places": (True, False),
    "moved": (True, False, True),
}
OPERATORS = {ast.Add: "wide_add", ast.Sub: "wide_subtract", ast.Mult: "wide_multiply", ast.Div: "wide_divide"}
_ON_FLOATS = "abs min max copysign floor sqrt exp expm1 log log1p pow sin cos tan atan sinh cosh tanh asinh"
_BOOKKEEPING = ("some", "range", "int")
_WIDE = "Wide"


def is_wide(node: ast.arg | ast.Assign | ast.FunctionDef) -> bool:
    """Of a widened function: whether a parameter, a variable or its result is a wide number."""
    return getattr(node, "type_comment", None) == _WIDE


def is_widened(function: ast.FunctionDef) -> bool:
    return bool(function.args.args) and function.args.args[-1].arg == "bits"


def _is_plain(annotation: ast.expr | None) -> bool:
    return isinstance(annotation, ast.Name) and annotation.id in ("Plain", "bool")


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name), list(arguments), [])


def _as(wide: bool, typed: Typed) -> ast.expr:
    node, found = typed
    if wide == found:
        return node
    return _call("wide", node, ast.Name("bits")) if wide else _call("narrow", node)


class Widening:
    """`kernel` gives the name and the source of a function's wide form."""

    def __init__(
        self, function: ast.FunctionDef, kernel: Callable[[str], tuple[str, ast.FunctionDef]]
    ) -> None:
        self.function, self.kernel = function, kernel
        self.names = {p.arg for p in function.args.args if not _is_plain(p.annotation)}

    def result(self) -> ast.FunctionDef:
        function, count = self.function, -1
        while count < len(self.names):  # a variable is wide if any value that it takes is
            count = len(self.names)
            body = list(map(self._statement, function.body))
        function.body, function.decorator_list = body, []
        function.type_comment = None if _is_plain(function.returns) else _WIDE
        for parameter in function.args.args:
            parameter.type_comment = _WIDE if parameter.arg in self.names else None
        function.args.args.append(ast.arg("bits"))
        return function

    def _statement(self, node: ast.stmt) -> ast.stmt:
        match node:
            case ast.AugAssign(ast.Name(name), operator, value):
                return self._assignment(name, ast.BinOp(ast.Name(name), operator, value))
            case ast.Assign([ast.Name(name)], value):
                return self._assignment(name, value)
            case ast.If(test, body) | ast.While(test, body):
                return type(node)(self._typed(test)[0], list(map(self._statement, body)), [])
            case ast.Return(ast.expr() as value):
                return ast.Return(_as(not _is_plain(self.function.returns), self._typed(value)))
        return node

    def _assignment(self, name: str, value: ast.expr) -> ast.Assign:
        typed = self._typed(value)
        if typed[1]:
            self.names.add(name)
        wide = name in self.names
        return ast.Assign([ast.Name(name)], _as(wide, typed), _WIDE if wide else None)

    def _typed(self, node: ast.expr) -> Typed:
        match node:
            case ast.Name("pi"):
                return self._kernel("pi", [])
            case ast.Name(name):
                return node, name in self.names
            case ast.UnaryOp(operator, operand):
                inner, wide = self._typed(operand)
                return (_call("wide_negative", inner) if wide else ast.UnaryOp(operator, inner)), wide
            case ast.BinOp(left, operator, right):
                return self._arithmetic(self._typed(left), operator, self._typed(right))
            case ast.Compare(left, [relation], [right]):
                return self._comparison(self._typed(left), relation, self._typed(right)), False
            case ast.BoolOp(operator, values):
                return ast.BoolOp(operator, [self._typed(value)[0] for value in values]), False
            case ast.IfExp(test, chosen, otherwise):
                condition, sides = self._typed(test)[0], (self._typed(chosen), self._typed(otherwise))
                if any(wide for _, wide in sides):
                    return _call("wide_choose", condition, *(_as(True, side) for side in sides)), True
                return ast.IfExp(condition, *(side for side, _ in sides)), False
            case ast.Call(ast.Name("sum"), [ast.GeneratorExp(term, [over])]):
                over = ast.comprehension(over.target, self._typed(over.iter)[0], [], 0)
                return _call("sum", ast.GeneratorExp(self._typed(term)[0], [over])), True
            case ast.Call(ast.Name("polynomial"), [x, coefficients]):
                return self._polynomial(_as(True, self._typed(x)), ast.literal_eval(coefficients)), True
            case ast.Call(ast.Name(name), arguments):
                return self._function(name, list(map(self._typed, arguments)))
        return node, False

    def _arithmetic(self, left: Typed, operator: ast.operator, right: Typed) -> Typed:
        if not (left[1] or right[1]):
            return ast.BinOp(left[0], operator, right[0]), False
        if isinstance(operator, ast.Pow | ast.Div):
            return self._kernel("pow" if isinstance(operator, ast.Pow) else "divide", [left, right])
        return _call(OPERATORS[type(operator)], _as(True, left), _as(True, right)), True

    def _comparison(self, left: Typed, relation: ast.cmpop, right: Typed) -> ast.expr:
        if not (left[1] or right[1]):
            return ast.Compare(left[0], [relation], [right[0]])
        if not right[1] and ast.unparse(right[0]) in ("0", "0.0", "inf"):
            return ast.Compare(_call("lead", left[0]), [relation], [right[0]])
        return ast.Compare(self._kernel("gap", [left, right])[0], [relation], [ast.Constant(0.0)])

    def _polynomial(self, x: ast.expr, ratios: tuple[tuple[int, int], ...]) -> ast.expr:
        def step(total: ast.expr, term: ast.expr) -> ast.expr:
            return _call("wide_add", term, _call("wide_multiply", x, total))

        terms = (self._kernel("ratio", [(ast.Constant(n), False) for n in pair])[0] for pair in ratios[::-1])
        return reduce(step, terms)

    def _function(self, name: str, arguments: list[Typed]) -> Typed:
        wide = any(found for _, found in arguments)
        if name == "wide":
            return _as(True, arguments[0]), True
        if name == "narrow":
            return _as(False, arguments[0]), False
        if name in PRIMITIVES:
            *kinds, result = PRIMITIVES[name]
            return _call(name, *map(_as, kinds, arguments)), result
        if name in ("is_nan", "is_finite") and wide:
            return _call(name, _call("lead", arguments[0][0])), False
        if name in (*_BOOKKEEPING, "largest", "is_nan", "is_finite") or (
            name in _ON_FLOATS.split() and not wide
        ):
            return _call(name, *(_as(False, argument) for argument in arguments)), False
        return self._kernel("pi" if name == "Pi" else name, arguments)

    def _kernel(self, name: str, arguments: list[Typed]) -> Typed:
        name, source = self.kernel(name)
        kinds = (not _is_plain(parameter.annotation) for parameter in source.args.args)
        return _call(name, *map(_as, kinds, arguments), ast.Name("bits")), not _is_plain(source.returns)

"""Translation of the kernels' subset of Python. A language only fills in templates."""

import ast
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from derive.codegen.languages.wrapping import WIDTH, broken, depths
from derive.codegen.linking import callee

_ARITHMETIC = {ast.Add: ("+", 1), ast.Sub: ("-", 1), ast.Mult: ("*", 2), ast.Div: ("/", 2)}
_RELATIONS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
_SIGNED, _TIGHT = 1, 3

ELEMENTARY = "exp log log1p expm1 sqrt floor sin cos tan sinh cosh tanh atan asinh".split()  # noqa: SIM905

# The helpers for wide numbers that a language writes itself, unless it has such numbers already.
WIDE_CORE = {name: name for name in ("wide", "narrow", "moved")} | {
    "wide_negative": "negated",
    "wide_add": "plus",
    "wide_subtract": "minus",
    "wide_multiply": "times",
}


def is_truth(parameter: ast.arg) -> bool:
    return parameter.annotation is not None and ast.unparse(parameter.annotation) == "bool"


def _joined(node: ast.expr, operator: ast.boolop) -> list[ast.expr]:
    if isinstance(node, ast.BoolOp) and type(node.op) is type(operator):
        return [part for value in node.values for part in _joined(value, operator)]
    return [node]


def _horner(x: ast.expr, coefficients: Sequence[float]) -> ast.expr:
    first, *rest = coefficients
    return _plus_times(ast.Constant(first), x, _horner(x, rest)) if rest else ast.Constant(first)


def _plus_times(term: ast.expr, x: ast.expr, factor: ast.expr) -> ast.expr:
    return ast.BinOp(term, ast.Add(), ast.BinOp(x, ast.Mult(), factor))


class Syntax:
    """`calls` has a template for each primitive, and for any kernel that the language does better itself.

    A template must bind as tightly as a call; {*} is all the arguments, and {kernel} the kernel
    that it replaces. Kernels are written with `prefix` before their names.
    """

    prefix: ClassVar[str]
    comment: ClassVar[str]
    compiled: ClassVar[bool] = False
    continued: ClassVar[str] = ""
    indent: ClassVar[str] = "    "
    calls: dict[str, str]
    spellings: ClassVar[dict[str, str]]  # of operators and of inf, nan, True and False, where not Python's

    # Statements. A line that is just {body} stands for the lines inside.
    define: ClassVar[str]
    constant: ClassVar[str] = ""  # as `define`, for a wide number that is worth keeping
    assign: ClassVar[str]
    give: ClassVar[str]
    loop: ClassVar[str]
    branch: ClassVar[str]
    total: ClassVar[str]
    wide_total: ClassVar[str]

    @cached_property
    def provided(self) -> set[str]:
        """What needs no kernel."""
        return {"polynomial", *(name for name, template in self.calls.items() if "{kernel}" not in template)}

    def named(self, function: str) -> str:
        return self.prefix + function

    def renamed(self, node: ast.FunctionDef, names: dict[str, str]) -> ast.FunctionDef:
        for part in ast.walk(node):
            if isinstance(part, ast.Name):
                part.id = names.get(part.id, part.id)
            elif isinstance(part, ast.arg):
                part.arg = names.get(part.arg, part.arg)
        return node

    def function(self, node: ast.FunctionDef) -> str:
        summary = (ast.get_docstring(node) or "").partition("\n")[0]
        body = [f"{self.comment} {summary}"] if summary else []
        body += self.body(node)
        name, parameters = self.named(node.name), self.parameters(node)
        return self.wrapped(self.filled(self.heading(node), body, name=name, parameters=parameters))

    def wrapped(self, code: str) -> str:
        lines = []
        for line in code.splitlines():
            long = len(line) > WIDTH and not line.lstrip().startswith(self.comment)
            lines += broken(self.breakable(line), self.indent, self.continued) if long else [line]
        return "\n".join(lines)

    def breakable(self, line: str) -> str:
        return line

    def heading(self, node: ast.FunctionDef) -> str:
        return self.constant if self.constant and self.parameters(node) == "bits" else self.define

    def has_branches(self, node: ast.FunctionDef) -> bool:
        """Only a function without them is worth inlining into a vectorised loop."""
        return any(isinstance(part, ast.While | ast.If | ast.GeneratorExp) for part in ast.walk(node))

    def parameters(self, node: ast.FunctionDef) -> str:
        return ", ".join(parameter.arg for parameter in node.args.args)

    def body(self, node: ast.FunctionDef | ast.While) -> list[str]:
        statements = (statement for statement in node.body if not isinstance(statement, ast.Expr))
        return [line for statement in statements for line in self.statement(statement).splitlines()]

    def filled(self, template: str, body: list[str], **parts: str) -> str:
        return template.format(body="\n".join(self.indent + line for line in body), **parts)

    def statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Assign(
                [ast.Name(name)], ast.Call(ast.Name("sum"), [ast.GeneratorExp(ast.Call() as term, [over])])
            ):
                count = over.iter.args[0].args[0]  # type: ignore[attr-defined]
                template = self.wide_total if callee(term).startswith("wide_") else self.total
                return self._repeated(template, name, term, term.args[1:], count=self.expression(count))
            case ast.Assign([ast.Name(name)], value):
                return self.assign.format(name=name, value=self.alone(value))
            case ast.AugAssign(ast.Name(name) as target, operator, value):
                return self.update(name, ast.BinOp(target, operator, value))
            case ast.If(test, [ast.Assign([ast.Name(name)], ast.Call() as chosen)], []):
                return self._repeated(self.branch, name, chosen, chosen.args, condition=self.alone(test))
            case ast.While(test):
                return self.filled(self.loop, self.body(node), condition=self.alone(test))
            case ast.Return(ast.expr() as value):
                return self.give.format(value=self.alone(value))
        raise SyntaxError(f"outside the kernels' subset: {ast.unparse(node)}")

    def update(self, name: str, value: ast.BinOp) -> str:
        return self.assign.format(name=name, value=self.expression(value))

    def _repeated(self, template: str, name: str, call: ast.Call, rest: list[ast.expr], **parts: str) -> str:
        rest_text = "".join(f", {self.argument(argument)}" for argument in rest)
        return template.format(
            name=name, call=self.expression(call), kernel=self.named(callee(call)), rest=rest_text, **parts
        )

    def argument(self, node: ast.expr) -> str:
        return self.expression(node)

    def alone(self, node: ast.expr) -> str:
        """Without the brackets that a template puts around the whole."""
        text = self.expression(node)
        while text.startswith("(") and 0 not in depths(text)[:-1]:
            text = text[1:-1]
        return text

    def expression(self, node: ast.expr, tightness: int = 0) -> str:
        """In brackets if it binds less tightly than asked."""
        text, binds = self._bound(node)
        return f"({text})" if binds < tightness else text

    def _bound(self, node: ast.expr) -> tuple[str, int]:
        match node:
            case ast.Name(name) | ast.Constant(bool(name)):
                return self.spelled(str(name)), _TIGHT
            case ast.Attribute(ast.Name("function"), name):
                return self.named(name), _TIGHT
            case ast.Constant(int(value) | float(value)):
                return repr(float(value)), _SIGNED if value < 0 else _TIGHT
            case ast.UnaryOp(ast.USub(), operand):
                return f"-{self.expression(operand, _TIGHT)}", _SIGNED
            case ast.UnaryOp(ast.Not(), operand):
                return self.calls["not"].format(self.expression(operand, _TIGHT)), 0
            case ast.BinOp(base, ast.Pow(), power):
                return self._call("pow", [base, power]), _TIGHT
            case ast.BinOp(left, operator, right):
                sign, binds = _ARITHMETIC[type(operator)]
                parts = self.expression(left, binds), self.spelled(sign), self.expression(right, binds + 1)
                return " ".join(parts), binds
            case ast.Compare(left, [relation], [right]):
                sign = self.spelled(_RELATIONS[type(relation)])
                return f"{self.expression(left, 1)} {sign} {self.expression(right, 1)}", 0
            case ast.BoolOp(operator):
                word = self.spelled("and" if isinstance(operator, ast.And) else "or")
                return f" {word} ".join(self.expression(value, 1) for value in _joined(node, operator)), 0
            case ast.IfExp(test, chosen, otherwise):
                return self._call("choose", [test, chosen, otherwise]), _TIGHT
            case ast.Call(ast.Name("polynomial"), [x, coefficients]):
                return self.polynomial(x, ast.literal_eval(coefficients)), _TIGHT
            case ast.Call(ast.Name(name), arguments):
                return self._call(name, arguments), _TIGHT
        raise SyntaxError(f"outside the kernels' subset: {ast.unparse(node)}")

    def spelled(self, word: str) -> str:
        return self.spellings.get(word, word)

    def _call(self, name: str, arguments: list[ast.expr]) -> str:
        if name not in self.calls:
            return f"{self.named(name)}({', '.join(map(self.argument, arguments))})"
        template = self.calls[name].replace("{*}", ", ".join(["{}"] * len(arguments)))
        template = template.replace("{kernel}", self.named(name))
        tightness = 0 if template[0].isalpha() or template[0] in "._" else _TIGHT
        return template.format(*(self.expression(argument, tightness) for argument in arguments))

    def polynomial(self, x: ast.expr, coefficients: tuple[float, ...]) -> str:
        """Horner's rule. For a compiler the odd and even terms go apart, so that neither waits."""
        if not self.compiled:
            return self.expression(_horner(x, coefficients), _TIGHT)
        square = ast.BinOp(x, ast.Mult(), x)
        rest = _plus_times(_horner(square, coefficients[1::2]), x, _horner(square, coefficients[2::2]))
        return self.expression(_plus_times(ast.Constant(coefficients[0]), x, rest), _TIGHT)

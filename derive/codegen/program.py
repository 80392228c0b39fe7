"""A lowered formula as functions in the kernels' subset of Python, with each repeated part found once."""

import ast
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from sympy import Basic, Expr, Lambda, Mul, Rational, S, Symbol

from derive.codegen.nodes import Call
from derive.core.errors import Unsupported
from derive.evaluation import to_digits

_LONGEST_EXPRESSION = 70
_HIGHEST_UNROLLED_POWER = 64
_BRANCH = "{2}\n    if {0}: [result] = {1}"

_OPERATIONS = {
    "choose": "({1} if {0} else {2})",
    "ITE": "(({0} and {1}) or (not {0} and {2}))",
    "not": "(not {0})",
    "Not": "(not {0})",
    "greater": "({0} > {1})",
    "StrictGreaterThan": "({0} > {1})",
    "GreaterThan": "({0} >= {1})",
    "StrictLessThan": "({0} < {1})",
    "LessThan": "({0} <= {1})",
    "Equality": "({0} == {1})",
    "same": "({0} == {1})",
    "Unequality": "({0} != {1})",
    "ind": "(1.0 if {0} else 0.0)",
    "Abs": "abs({0})",
    "loggamma": "lgamma({0})",
    "ceiling": "(-floor(-{0}))",
    "Heaviside": "(1.0 if {0} > 0 else 0.0 if {0} < 0 else {1})",
    "factorial": "gamma({0} + 1)",
}
_FOLDS = {
    "And": "({0} and {1})",
    "and": "({0} and {1})",
    "Or": "({0} or {1})",
    "Xor": "({0} != {1})",
    "Max": "max({0}, {1})",
    "Min": "min({0}, {1})",
}
_CONSTANTS = {S.true: "True", S.false: "False", S.NaN: "nan", S.Infinity: "inf", S.NegativeInfinity: "(-inf)"}


class Operation(NamedTuple):
    """A template and its operands: an index stands for an earlier operation, and text for itself."""

    template: str
    operands: tuple[int | str, ...]


def argument_name(index: int) -> str:
    """Users' names never enter the program; each language puts its own spelling in place of these."""
    return f"argument_{index}"


class Program:
    """Functions that may call each other and the kernels, callees first."""

    def __init__(self, exact: bool) -> None:
        self.exact = exact
        self.functions: dict[str, ast.FunctionDef] = {}
        self.parts: dict[tuple[Basic, tuple[Symbol, ...]], str] = {}

    def add(self, name: str, parameters: dict[Symbol, str], value: Basic) -> None:
        body = _Body(self, parameters)
        lines = body.lines(body.value(value))
        source = "\n    ".join([f"def {name}({', '.join(parameters.values())}):", *lines])
        self.functions[name] = ast.parse(source).body[0]  # type: ignore[assignment]

    def part(self, kind: str, own: Sequence[Symbol], value: Basic, outer: dict[Symbol, str]) -> list[str]:
        """A function of its own variables and of what else it uses. Gives its name, then the latter."""
        used = {symbol: name for symbol, name in outer.items() if symbol in value.free_symbols - set(own)}
        key = (value, (*own, *used))
        if key not in self.parts:
            name = self.parts[key] = f"{kind}_{len(self.parts) + 1}"
            names = dict(zip(own, ("x", "from_low", "to_high"), strict=False))
            self.add(name, names | {symbol: f"given_{i + 1}" for i, symbol in enumerate(used)}, value)
        return [self.parts[key], *used.values()]


class _Body:
    def __init__(self, program: Program, parameters: dict[Symbol, str]) -> None:
        self.program, self.parameters = program, parameters
        self.operations: dict[Operation, int] = {}
        self.known: dict[Basic, int | str] = dict(parameters)

    def do(self, template: str, *operands: int | str) -> int:
        return self.operations.setdefault(Operation(template, operands), len(self.operations))

    def fold(self, template: str, operands: Sequence[int | str]) -> int | str:
        return reduce(lambda left, right: self.do(template, left, right), operands)

    def is_constant(self, expr: Basic) -> bool:
        if self.program.exact:
            return expr.is_Number
        return isinstance(expr, Expr) and not expr.free_symbols and not expr.has(Call, Lambda)

    def value(self, expr: Basic) -> int | str:
        if expr not in self.known:
            self.known[expr] = self._value(expr)
        return self.known[expr]

    def _value(self, expr: Basic) -> int | str:
        if expr in _CONSTANTS:
            return _CONSTANTS[expr]
        if self.program.exact and (expr.is_Number or expr is S.Exp1):
            return "exp(1)" if expr is S.Exp1 else f"({Rational(expr)})"
        if self.is_constant(expr):
            return _literal(expr)
        if expr.is_Add:
            return self._sum(expr)
        if expr.is_Mul or expr.is_Pow:
            return self._product(expr)
        name = type(expr).__name__
        if name == "integral":
            function, *limits = expr.args
            head, *used = self.program.part("integrand", function.variables, function.expr, self.parameters)
            return self._call(name, [head, *map(self.value, limits), *used])
        if name == "case":
            condition, chosen, otherwise = expr.args
            head, *used = self.program.part("case", (), chosen, self.parameters)
            return self.do(
                _BRANCH, self.value(condition), f"{head}({', '.join(used)})", self.value(otherwise)
            )
        operands = [self.value(arg) for arg in expr.args]
        if name in _FOLDS:
            return self.fold(_FOLDS[name], operands)
        return self.do(_OPERATIONS[name], *operands) if name in _OPERATIONS else self._call(name, operands)

    def _call(self, name: str, operands: Sequence[int | str]) -> int:
        return self.do(f"{name}({', '.join(f'{{{i}}}' for i in range(len(operands)))})", *operands)

    def _sum(self, expr: Expr) -> int | str:
        first, *rest = sorted(expr.args, key=_is_negated)
        total = self.value(first)
        for term in rest:
            negative = _is_negated(term)
            total = self.do(
                "({0} - {1})" if negative else "({0} + {1})",
                total,
                self.value(_negative(term) if negative else term),
            )
        return total

    def _product(self, expr: Expr) -> int | str:
        factors = Mul.make_args(expr)
        constant = Mul(*filter(self.is_constant, factors))
        above = [] if abs(constant) == 1 else [self.value(constant)]
        below: list[int | str] = []
        for factor in factors:
            if not self.is_constant(factor):
                base, power = factor.args if factor.is_Pow else (factor, S.One)
                (below if _is_negated(power) else above).append(
                    self._power(base, -power if _is_negated(power) else power)
                )
        value = self.fold("({0} * {1})", above or ["1.0"])
        value = self.do("({0} / {1})", value, self.fold("({0} * {1})", below)) if below else value
        return self.do("(-{0})", value) if constant == -1 else value

    def _power(self, base: Expr, power: Expr) -> int | str:
        """Products and square roots are quicker than pow, and compilers vectorise them."""
        if not (power.is_Rational and power.q in (1, 2, 4) and power.p <= _HIGHEST_UNROLLED_POWER):
            return self.do("({0} ** {1})", self.value(base), self.value(power))
        if power == 1:
            return self.value(base)
        if power < 1 and power.p == 1:
            return self.do("sqrt({0})", self._power(base, 2 * power))
        half = S(power.p // 2) / power.q if power.q == 1 or power < 1 else S(power.p // power.q)
        return self.do("({0} * {1})", self._power(base, half), self._power(base, power - half))

    def lines(self, result: int | str) -> list[str]:
        """A line for each part that is long or is used twice. The others stand where they are used."""
        uses = Counter(
            operand
            for template, operands in self.operations
            for place, operand in enumerate(operands)
            for _ in range(template.count(f"{{{place}}}"))
        )
        lines: list[str] = []
        texts: dict[int | str, int | str] = {}
        for (template, operands), index in self.operations.items():
            text = template.format(*(texts.get(operand, operand) for operand in operands))
            long = len(text) - 7 * text.count("argument_") > _LONGEST_EXPRESSION
            if template == _BRANCH or (index != result and (uses[index] > 1 or long)):
                name = f"part_{len(lines) + 1}"
                lines.append(f"{name} = {text.replace('[result]', name)}")
                text = name
            texts[index] = text
        return [*lines, f"return {texts.get(result, result)}"]


def _is_negated(expr: Expr) -> bool:
    first = Mul.make_args(expr)[0]
    return bool(first.is_Number and first.is_extended_negative)


def _negative(term: Expr) -> Expr:
    """-term, without SymPy multiplying out a bracket."""
    first, *rest = Mul.make_args(term)
    return Mul(*([] if first == -1 and rest else [-first]), *rest, evaluate=False)


def _literal(number: Expr) -> str:
    value = float(number if number.is_Number else to_digits(number, 20))
    if abs(value) == float("inf"):
        raise Unsupported("a constant in the formula is too large for a float")
    return f"({value!r})"

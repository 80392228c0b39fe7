"""One function's worth of a lowered formula, as steps with their error bounds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from functools import partial, reduce
from math import inf
from sys import float_info
from typing import TYPE_CHECKING

from sympy import Basic, Expr, Lambda, Mul, Rational, S, Symbol

from derive.codegen.graph import Step
from derive.codegen.guard import Bound, Guard
from derive.codegen.nodes import Call
from derive.core.errors import Unsupported
from derive.evaluation import to_digits

if TYPE_CHECKING:
    from derive.codegen.writer import Writer

_HIGHEST_UNROLLED_POWER = 64
_EXACT_BITS = 48

# The lowering's own comparisons choose between two forms of one value, so that they may go either way.
_RENAMED = {"greater": ">", "same": "==", "Not": "not", "Abs": "abs", "loggamma": "lgamma"}
_FOLDS = {"And": "and", "and": "and", "Or": "or", "Xor": "!=", "Max": "max", "Min": "min"}
_RELATIONS = {
    "StrictGreaterThan": ">",
    "GreaterThan": ">=",
    "StrictLessThan": "<",
    "LessThan": "<=",
    "Equality": "==",
    "Unequality": "!=",
}
_WORDS = {S.true: "True", S.false: "False", S.NaN: "nan", S.Infinity: "inf", S.NegativeInfinity: "(-inf)"}


class Numbers(Enum):
    FLOAT = "floats"
    WIDE = "our own wide numbers"
    NATIVE = "a language's own numbers of any precision"


class Body:
    def __init__(self, writer: Writer, guard: Guard, parameters: dict[Symbol, Step]) -> None:
        self.writer, self.guard, self.parameters = writer, guard, parameters
        self.known: dict[Basic, Step] = dict(parameters)
        self.sums: dict[frozenset[object], Step] = {}
        self.apply = guard.apply

    def value(self, expr: Basic) -> Step:
        if expr not in self.known:
            self.known[expr] = self._value(expr)
        return self.known[expr]

    def part(self, kind: str, own: Sequence[Symbol], expr: Basic) -> tuple[Step, Step, list[Step]]:
        """Functions for the value and the size of `expr`, and what they take after their own variables."""
        used = {x: step for x, step in self.parameters.items() if x in expr.free_symbols - set(own)}
        bounds = {x: self.guard.bounds[step] for x, step in used.items()}
        value, size = map(self.guard.do, self.writer.part(kind, own, expr, bounds))
        return value, size, list(used.values())

    def _is_constant(self, expr: Basic) -> bool:
        if self.writer.numbers is not Numbers.FLOAT:
            return expr.is_Number
        return isinstance(expr, Expr) and not expr.free_symbols and not expr.has(Call, Lambda)

    def _value(self, expr: Basic) -> Step:
        if expr in _WORDS:
            return self.guard.given(self.guard.do(_WORDS[expr]), Bound(exact=True))
        if self._is_constant(expr):
            return self._constant(expr)
        if expr.is_NumberSymbol:
            return self._named_constant(expr)
        if expr.is_Add:
            return self._sum(expr)
        if expr.is_Mul or expr.is_Pow:
            return self._product(expr)
        if not isinstance(expr, Call):  # a constant, which the lowering left as it was
            return self.value(self.writer.lowered_constant(expr))
        match type(expr).__name__:
            case "integral":
                return self._integral(expr.args[0], *map(self.value, expr.args[1:]))
            case "series":
                return self._series(expr.args[0], *map(self.value, expr.args[1:]))
            case "crossing":
                return self._crossing(expr.args[0], *map(self.value, expr.args[1:]))
            case "case":
                return self._case(*expr.args)
            case "greater" if expr.args[1].is_Rational and self.writer.numbers is Numbers.WIDE:
                # It only chooses between two forms, so a float is near enough.
                level = self.guard.given(self.guard.do("wide", float(expr.args[1])), Bound())
                return self._operation("greater", self.value(expr.args[0]), level)
            case name:
                return self._operation(name, *map(self.value, expr.args))

    def _operation(self, name: str, *operands: Step) -> Step:
        x, compare, apply = operands[0], self.guard.compare, self.apply
        if name in _FOLDS:
            return reduce(partial(apply, _FOLDS[name]), operands)
        if name in _RELATIONS:
            return compare(_RELATIONS[name], *operands)
        match name:
            case "ind":
                return apply("choose", x, self.value(S.One), self.value(S.Zero))
            case "ITE":
                return apply("or", apply("and", x, operands[1]), apply("and", apply("not", x), operands[2]))
            case "sign" | "Heaviside":
                zero, one = self.value(S.Zero), self.value(S.One)
                below = self.value(S.NegativeOne) if name == "sign" else zero
                level = apply("choose", compare("==", x, zero), zero, x) if name == "sign" else operands[1]
                if name == "sign":  # x itself is left only where it is NaN
                    self.guard.bounds[level] = Bound(exact=True)
                return apply(
                    "choose", compare(">", x, zero), one, apply("choose", compare("<", x, zero), below, level)
                )
            case "damped" if operands[1].name == "negative":
                return apply("negative", apply(name, x, operands[1].operands[0]))
            case "ceiling":
                return apply("negative", self._operation("floor", apply("negative", x)))
            case "floor":
                return self.guard.floor(x)
        return apply(_RENAMED.get(name, name), *operands)

    def _constant(self, number: Expr) -> Step:
        if self.writer.numbers is Numbers.WIDE:
            return self._wide_constant(Rational(number))
        if self.writer.numbers is Numbers.NATIVE:
            return self.guard.given(self.guard.do(f"({Rational(number)})"), Bound(sign=_sign(number)))
        true = number if number.is_Number else to_digits(number, 20)
        value = float(true)
        if true != 0 and not float_info.min <= abs(value) < inf:  # only the second pass can hold it
            step = self.guard.do(f"({value!r} * 1.0)")
            return self.guard.given(step, Bound(self.guard.do("nan"), inf))
        exact = number.is_Number and Rational(value) == Rational(number)
        return self.guard.given(self.guard.do(f"({value!r})"), Bound(sign=_sign(value), exact=exact))

    def _wide_constant(self, number: Rational) -> Step:
        def whole(count: int) -> Step:
            high, low = divmod(count, 2**_EXACT_BITS)
            return whole(high) * 2**_EXACT_BITS + low if high not in (0, -1) else self.guard.do("wide", count)

        if number.q & (number.q - 1) == 0 and max(abs(number.p), number.q) < 2**_EXACT_BITS:
            return self.guard.given(self.guard.do("wide", float(number)), Bound(sign=_sign(number)))
        step = whole(number.p) if number.q == 1 else whole(number.p) / whole(number.q)
        return self.guard.given(step, Bound(sign=_sign(number)))

    def _named_constant(self, constant: Expr) -> Step:
        if constant is S.Exp1:
            return self.apply("exp", self.value(S.One))
        if constant is S.EulerGamma:
            return self.apply("negative", self.apply("digamma", self.value(S.One)))
        if constant is not S.Pi:
            raise Unsupported(f"{constant} cannot be written as code")
        return self.guard.given(self.guard.do("Pi()"), Bound(sign=1))

    def _integral(self, integrand: Lambda, low: Step, high: Step, *mass: Step) -> Step:
        do = self.guard.do
        function, sizes, used = self.part("integrand", integrand.variables, integrand.expr)
        size = do("rough_integral", sizes, low, high, *mass[:2], *used)
        value = do("integral", function, low, high, *mass, size, self.writer.slack, *used)
        size += do("abs", value)
        for end in (low, high):
            if not self.guard.bounds[end].exact and end.name not in _WORDS.values():
                size += do("end_size", function, end, self.guard.size(end), low, high, *used)
        self.guard.faults[do("is_nan", value)] = None
        return self.guard.given(value, Bound(size, inf, faint=True, floored=False))

    def _series(self, term: Lambda, low: Step, high: Step, last_feature: Step) -> Step:
        do = self.guard.do
        function, sizes, used = self.part("term", term.variables, term.expr)
        count = do("series_length", sizes, low, high, last_feature, *used)
        size = do("partial_sum", sizes, low, count, *used) * (do("sqrt", count) / 64 + 1)
        self.guard.faults[do("is_nan", count)] = None
        return self.guard.given(
            do("partial_sum", function, low, count, *used), Bound(size, inf, faint=True, floored=False)
        )

    def _crossing(self, curve: Lambda, start: Step, high: Step, *mass: Step) -> Step:
        """A zero is out by the function's rounding over its slope."""
        do = self.guard.do
        function, sizes, used = self.part("curve", curve.variables, curve.expr)
        place = do("crossing", function, start, high, *mass, *used)
        size = do("signed", sizes, place, self.value(S.Zero), *used)
        size /= do("abs", do("signed", function, place, self.value(S.One), *used))
        size = do("choose", do("<", place, high), size + do("abs", place), self.guard.size(high))
        return self.guard.given(place, Bound(size, inf))

    def _case(self, condition: Basic, chosen: Expr, otherwise: Expr) -> Step:
        function, sizes, used = self.part("case", (), chosen)
        test, rest = self.value(condition), self.value(otherwise)
        size = self.guard.do("branch", test, self.guard.size(rest), sizes, *used)
        return self.guard.given(
            self.guard.do("branch", test, rest, function, *used), Bound(size, inf, faint=True, floored=False)
        )

    def _sum(self, expr: Expr) -> Step:
        """What is ready first is added first. A sum and its negative share their work."""
        terms = [self._signed(term) for term in expr.args]
        opposite = self.sums.get(frozenset(Counter((not minus, term) for minus, term in terms).items()))
        if opposite:
            return self.apply("negative", opposite)
        terms.sort(key=lambda term: (term[1].depth, term[0]))
        if terms[0][0] and len(terms) > 1 and not terms[1][0]:
            terms[:2] = terms[1::-1]
        (minus, total), *rest = terms
        total = self.apply("negative", total) if minus else total
        for minus, term in rest:
            total = self.apply("-" if minus else "+", total, term)
        self.sums[frozenset(Counter(terms).items())] = total
        return total

    def _signed(self, expr: Expr) -> tuple[bool, Step]:
        """Whether this is the negative of the step."""
        minus = _is_negated(expr)
        step = self.value(_negative(expr) if minus else expr)
        return (not minus, step.operands[0]) if step.name == "negative" else (minus, step)

    def _product(self, expr: Expr) -> Step:
        factors = Mul.make_args(expr)
        constant = Mul(*filter(self._is_constant, factors))
        top, bottom = (
            constant.as_numer_denom() if self.writer.printed and constant.is_Rational else (constant, S.One)
        )
        above = [] if abs(top) == 1 else [self.value(top)]
        below = [] if bottom == 1 else [self.value(bottom)]
        for factor in factors:
            if not self._is_constant(factor):
                base, power = factor.args if factor.is_Pow else (factor, S.One)
                if _is_negated(power):
                    below.append(self._power(base, -power))
                else:
                    above.append(self._power(base, power))
        minuses = (top == -1) + sum(step.name == "negative" for step in above + below)
        value = self._times(above or [self.value(S.One)])
        value = self.apply("/", value, self._times(below)) if below else value
        return self.apply("negative", value) if minuses % 2 else value

    def _times(self, factors: list[Step]) -> Step:
        """Without their minus signs."""
        return reduce(
            partial(self.apply, "*"), (x.operands[0] if x.name == "negative" else x for x in factors)
        )

    def _power(self, base: Expr, power: Expr) -> Step:
        """Products and square roots are quicker than pow, and compilers vectorise them."""
        if not (power.is_Rational and power.q in (1, 2, 4) and power.p <= _HIGHEST_UNROLLED_POWER):
            return self.apply("pow", self.value(base), self.value(power))
        if power == 1:
            return self.value(base)
        if power < 1 and power.p == 1:
            return self.apply("sqrt", self._power(base, 2 * power))
        half = S(power.p // 2) / power.q if power.q == 1 or power < 1 else S(power.p // power.q)
        return self.apply("*", self._power(base, half), self._power(base, power - half))


def _sign(number: Expr | float) -> int:
    return -1 if number < 0 else 1


def _is_negated(expr: Expr) -> bool:
    first = Mul.make_args(expr)[0]
    return bool(first.is_Number and first.is_extended_negative)


def _negative(term: Expr) -> Expr:
    """-term, without SymPy multiplying out a bracket."""
    first, *rest = Mul.make_args(term)
    return Mul(*([] if first == -1 and rest else [-first]), *rest, evaluate=False)

"""The formula as it is printed, which serves wherever its value is not far smaller than its terms.

It needs only absolute accuracy of its kernels, and its bound on the error grows with the arguments' sizes
alone. So an array language finds that bound once for a whole block, from the largest of them.
"""

import ast
from functools import lru_cache
from math import ceil, inf

from sympy import (
    Add,
    Basic,
    Expr,
    Float,
    Piecewise,
    Rational,
    S,
    Symbol,
    Tuple,
    collect,
    cse,
    exp,
    fraction,
    numbered_symbols,
    pi,
    sqrt,
)

from derive.codegen import distributions
from derive.codegen.body import Body, Numbers
from derive.codegen.graph import Step
from derive.codegen.guard import MOST_CANCELLATION, Bound, Guard
from derive.codegen.module import Routine
from derive.codegen.nodes import Call, call, choose
from derive.codegen.program import Program
from derive.codegen.ranges import Need, Ranges
from derive.codegen.reach import reach_of
from derive.codegen.spans import spans_of
from derive.codegen.writer import Writer, parsed
from derive.core.functions import Phi, phi
from derive.core.noncentral import Mixture, Tail

_PEAK = Symbol("[peak]")
_LEAST_SIZE = S(1e-30)
_LIBRARY_ERROR = 200  # SciPy's incomplete beta was out by up to 650 roundings at 1,200 random points
SPECIAL = (Phi, phi, exp, Tail)
_COARSE = ("bell", "coarse_exp", "coarse_cdf", "curve_cdf")
_VALUE = """\
def {name}_value({arguments}):
    {lines}
    if {doubtful}: value = {name}_careful({arguments})
    return value
"""
# A loop over this one is vectorised, since it has no branch.
_PRINTED = """\
def {name}_printed({arguments}):
    {lines}
    return inf if {doubtful} else value
"""


class _Unbounded(Exception):
    """The formula has a part whose error the sizes of the arguments do not bound."""


def with_shortcut(program: Program, entry: Routine, by_points: bool, curves: bool) -> Program:
    """Where the shortcut applies, NAME_careful is the former NAME_value, and takes the points left over."""
    wanted = program.cancels and (curves or not entry.loops)
    if not wanted or not (added := _shortcut(entry, by_points)):
        return program
    functions = program.functions | {f"{entry.name}_careful": program.functions[f"{entry.name}_value"]}
    return program._replace(functions=functions | {function.name: function for function in added})


@lru_cache(maxsize=512)
def _shortcut(entry: Routine, by_points: bool) -> list[ast.FunctionDef]:
    writer = Writer(entry, Numbers.FLOAT, reach_of(entry))
    body = _Printed(writer, by_points)
    try:
        value, tested, limit = body.with_limit()
    except _Unbounded:
        return []
    labels = body.guard.labels | {tested: "divisor", value: "value", limit: "least_trusted"}
    *lines, last = body.guard.lines(body.guard.do("is_small", tested, limit), labels, also=[value])
    names = {"name": entry.name, "arguments": ", ".join(writer.names.values())}
    parts = {"lines": "\n    ".join(lines), "doubtful": last.removeprefix("return ")}
    if not by_points:
        return parsed(_VALUE.format(**names, **parts))
    called = {"lines": "value = {name}_printed({arguments})".format(**names), "doubtful": "value == inf"}
    return parsed(_PRINTED.format(**names, **parts) + _VALUE.format(**names, **called))


def _as_reciprocal(formula: Expr) -> tuple[Expr, Expr | None]:
    """A number or a symbol over a divisor, as an efficiency is, has as many digits as that divisor."""
    top, bottom = fraction(formula)
    return (top, bottom) if top.is_Atom and bottom.is_Add and bottom.has(*SPECIAL) else (formula, None)


def _degree(size: Expr) -> int:
    if size.is_Pow:
        return ceil(_degree(size.base) * size.exp)
    degrees = [_degree(part) for part in size.args]
    return sum(degrees) if size.is_Mul else max(degrees, default=int(size.is_Symbol))


class _Printed(Body):
    def __init__(self, writer: Writer, by_points: bool) -> None:
        self.entry, self.by_points = writer.entry, by_points
        guard = Guard(wide=False, hasty=True, least_error=0.0)
        bounds = {x: Bound(exact=True, sign=sign) for x, sign in self.entry.signs.items()}
        steps = {x: guard.given(guard.do(name), bounds[x]) for x, name in writer.names.items()}
        super().__init__(writer, guard, steps)
        self.known[_PEAK] = self.value(1 / sqrt(2 * pi))
        self.shared: dict[Basic, Expr] = {}
        self.factors: dict[Symbol, Symbol] = {}  # of a size, each with its largest in a block
        self.unseen: list[Expr] = []  # the sizes of parts that keep their digits, unless they overflow

    def with_limit(self) -> tuple[Step, Step, Step]:
        """The value, its part that may cancel, and what that must exceed: inf outside the assumptions."""
        guard, (top, bottom) = self.guard, _as_reciprocal(self.entry.formula)
        formula = collect(self._in_kernels(top if bottom is None else bottom), _PEAK)
        parts, (formula,) = cse(formula, numbered_symbols("[part]"))
        for symbol, part in parts:
            self.shared[symbol], self.known[symbol] = part, self.value(part)
        tested = self.value(formula)
        value = guard.do("/", self.value(top), tested) if bottom is not None else tested
        size, checks = self._size(formula), list(map(self.value, self.entry.checks(exact=False)))
        if guard.doubts or any(
            not 1e-15 < abs(x) < 1e15 for x in self.entry.formula.atoms(Rational, Float) if x
        ):
            raise _Unbounded
        limit = self.value(size if size.as_coeff_Add()[0] else size + _LEAST_SIZE) * (1 / MOST_CANCELLATION)
        if usable := checks + self._in_range(size, checks):
            limit = guard.do("choose", guard.joined("and", usable), limit, guard.do("inf"))
        return value, tested, limit

    def _in_range(self, size: Expr, checks: list[Step]) -> list[Step]:
        """While no factor is huge, nothing overflows, and no underflow is felt beside the least size."""
        guard, sizes = self.guard, Tuple(size, *(part for part in self.unseen if _degree(part) > 1))
        needs = dict.fromkeys((*checks, *guard.decisive), Need())
        tests = Ranges(guard, spans_of(guard, self.parameters.values()), needs).tests
        conditions = [guard.do("not", test) for test in tests]
        if factors := sizes.free_symbols & self.factors.keys():
            total = self.value(Add(*{self.factors[factor] for factor in factors}))
            conditions.append(guard.do("<", total, float(f"1e{100 // max(map(_degree, sizes))}")))
            guard.labels[conditions[-1]] = "in_range"
        return conditions

    def _in_kernels(self, expr: Basic) -> Basic:
        if not expr.args or not expr.free_symbols:
            return expr
        if isinstance(expr, Tail) and isinstance(expr, Mixture):
            cdf = call("curve_cdf", *map(self._in_kernels, distributions.kernel_arguments(expr)))
            return cdf if expr.side > 0 else 1 - cdf
        if isinstance(expr, Phi | phi):
            t = self._in_kernels(expr.args[0])
            flipped = t.could_extract_minus_sign()
            t = -t if flipped else t
            if isinstance(expr, phi):
                return _PEAK * call("bell", t)
            cdf = call("coarse_cdf", t, call("bell", t))
            return 1 - cdf if flipped else cdf
        if isinstance(expr, Piecewise):
            value = S.NaN
            for formula, condition in reversed(expr.args):
                value = choose(self.entry.lowered(condition, exact=False), self._in_kernels(formula), value)
            return value
        if isinstance(expr, exp):
            return call("coarse_exp", self._in_kernels(expr.args[0]))
        if expr.is_Add or expr.is_Mul:
            return expr.func(*map(self._in_kernels, expr.args))
        if expr.is_Pow and (2 * expr.exp).is_Integer:  # all powers of a divisor share one division
            base = self._in_kernels(expr.base)
            return (call("reciprocal", base) if expr.exp < 0 else base) ** abs(expr.exp)
        raise _Unbounded

    def _operation(self, name: str, *operands: Step) -> Step:
        if name == "reciprocal":
            return self.apply("/", self.value(S.One), *operands)
        if name not in _COARSE:
            return super()._operation(name, *operands)
        return self.guard.given(self.guard.do(name, *operands), Bound(self.value(S.One), inf, sign=1))

    def _size(self, expr: Expr) -> Expr:
        """It bounds the value, and a few roundings of it bound the error."""
        expr = self.shared.get(expr, expr)
        if expr is _PEAK or not expr.free_symbols:
            return S.Half if expr is _PEAK else abs(expr)
        if expr.is_Symbol:
            return self._most(expr)
        if expr.is_Add or expr.is_Mul:
            return expr.func(*map(self._size, expr.args))
        first, name = expr.args[0], type(expr).__name__
        if expr.is_Pow and expr.exp.is_Integer and self.value(first).name != "/":
            size = self._size(first)
            if not self._is_special(first):
                return size**expr.exp
            # A squared bias is out by its root's error times that root, which is far less than its size.
            return expr.exp * size * (self._most(first) + size / 2**53) ** (expr.exp - 1)
        if name == "choose":
            return choose(first, *map(self._size, expr.args[1:]))
        if name in ("bell", "coarse_cdf"):
            return 1 + self._slip(first) / 2
        if name == "coarse_exp" and not self.guard.is_loose(self.value(first)):
            if self._keeps_digits(first) and self.guard.bounds[self.value(first)].sign < 0:
                self.unseen.append(self._size(first))
                return S.One
            return self._most(expr) * (1 + self._size(first))
        if name == "curve_cdf" and all(map(self._keeps_digits, expr.args)):
            self.unseen += [self._size(x) for x in expr.args if x.free_symbols]
            _, df1, _, nc = expr.args  # the root is NaN for a negative nc, which has no cdf
            cdf = self._most(expr)
            del self.factors[cdf]  # which is never huge, and may be NaN at a few points
            return 4 + cdf * Add(_LIBRARY_ERROR + df1, sqrt(nc, evaluate=False), evaluate=False)
        if (expr.is_Pow or name == "reciprocal") and self._keeps_digits(first):
            self.unseen.append(self._size(first))
            if expr.is_Pow and not self.by_points:  # which spares a pass over the block
                return self._size(first) ** expr.exp
            return self._most(expr)
        raise _Unbounded

    def _slip(self, t: Expr) -> Expr:
        """The size of the error of t, less that of its last rounding, which Phi and phi hardly feel."""
        t = self.shared.get(t, t)
        if self._keeps_digits(t):
            self.unseen.append(self._size(t))
            return S.Zero
        if t.is_Mul and len(t.args) == 2 and t.args[0] == -1:
            return self._slip(t.args[1])
        if t.is_Add and len(t.args) == 2:
            return Add(*(self._size(x) for x in t.args if not self.guard.bounds[self.value(x)].exact))
        return self._size(t)

    def _is_special(self, expr: Expr) -> bool:
        parts = (self.shared[x] for x in expr.free_symbols & self.shared.keys())
        return expr.has(Call) or any(map(self._is_special, parts))

    def _keeps_digits(self, expr: Expr) -> bool:
        return self.guard.bounds[self.value(expr)].size is None

    def _most(self, expr: Expr) -> Symbol:
        """A noncentral term is small where its coefficient is large, so there each point has its own."""
        step = self.value(expr)
        of_block, of_point = Symbol(f"[most {expr}]"), Symbol(f"[abs {expr}]")
        kind = "largest" if self.guard.bounds[step].sign > 0 else "most"
        self.known[of_block] = self.guard.given(self.guard.do(kind, step), Bound(sign=1))
        self.known[of_point] = self.guard.given(self.guard.absolute(step), Bound(sign=1))
        self.factors |= dict.fromkeys((of_block, of_point), of_block)
        return of_point if self.entry.loops else of_block

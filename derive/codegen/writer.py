"""A lowered formula as a function in the kernels' subset of Python, with the test of whether to trust it."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from typing import TYPE_CHECKING

from sympy import Basic, S, Symbol

from derive.codegen.body import Body, Numbers
from derive.codegen.graph import Step
from derive.codegen.guard import LEAST_ERROR, MOST_CANCELLATION, Bound, Guard
from derive.codegen.linking import Functions
from derive.codegen.nodes import is_call
from derive.codegen.ranges import Need, Ranges, outside
from derive.codegen.reach import Reach
from derive.codegen.spans import safe_box, spans_of
from derive.codegen.wide_range import beyond_wide_numbers
from derive.core.errors import Unsupported

if TYPE_CHECKING:
    from derive.codegen.module import Routine

_OWN_NAMES = ("x", "from_low", "to_high")
_SLACK_WITHOUT_GUARD = 1e5
_USUAL_DECADES = 30
_MOST_STEPS, _MOST_TESTS = 60, 6  # of a formula whose steps are tested one by one


def argument_name(index: int) -> str:
    """Users' names never enter the program; each language puts its own spelling in place of these."""
    return f"argument_{index}"


class Writer:
    """The functions of one entry in one kind of numbers. Their names all start with the entry's.

    Once they are written, it is `doubted` if they can cancel, `ranged` if they test the range of floats, and
    `boxed` if that test is on the arguments.
    """

    def __init__(
        self, entry: Routine, numbers: Numbers, reach: Reach, hasty: bool = False, printed: bool = False
    ) -> None:
        self.entry, self.numbers, self.reach, self.hasty = entry, numbers, reach, hasty
        self.printed = printed
        self.slack = 1.0 if entry.guarded else _SLACK_WITHOUT_GUARD
        self.names = {x: argument_name(index) for index, x in enumerate(entry.arguments)}
        self.functions: Functions = {}
        self.parts: dict[tuple[object, ...], tuple[str, str]] = {}
        self.hopeful = False  # then a later pass takes every value that is not plainly right
        self.doubted = self.ranged = self.boxed = False
        self.tests_range, self.box = numbers is Numbers.FLOAT and entry.guarded, 100.0

    def verdict(self, name: str, expr: Basic, symbols: Sequence[Symbol]) -> ast.FunctionDef:
        """A function of floats, that gives a float if it can be trusted."""
        names = {x: self.names[x] for x in symbols}
        guard, wide = self._guard(), self.numbers is Numbers.WIDE
        if wide:
            guard.least_error = self._least_error(guard, [guard.do(text) for text in names.values()])
        steps = {x: guard.do("wide", guard.do(text)) if wide else guard.do(text) for x, text in names.items()}
        for x, step in steps.items():
            guard.given(step, Bound(exact=True, sign=self.entry.signs[x]))
        result = self._checked(Body(self, guard, steps), expr)
        parameters = [f"{text}: Plain" for text in names.values()]
        return self._function(
            name, parameters, guard, guard.do("narrow", result) if wide else result, " -> Plain"
        )

    def part(
        self, kind: str, own: Sequence[Symbol], expr: Basic, outer: dict[Symbol, Bound]
    ) -> tuple[str, str]:
        """The names of two functions of their own variables and the outer ones: the value and its size."""
        key = (expr, *own, *outer)
        if key not in self.parts:
            name = self._new_name(kind)
            self.parts[key] = name, f"{name}_size"
            names = dict(zip(own, _OWN_NAMES, strict=False))
            names |= {x: self.names.get(x, f"outer_{place}") for place, x in enumerate(outer, 1)}
            guard = self._guard()
            bounds = dict.fromkeys(own, Bound(exact=kind == "term")) | outer
            body = Body(self, guard, {x: guard.given(guard.do(names[x]), bounds[x]) for x in names})
            value = body.value(expr)
            size = guard.size(value)
            if self.tests_range:
                self.box = min(self.box, safe_box(guard, body.parameters.values()))
                spans = spans_of(guard, body.parameters.values(), self.box)
                guard.doubts |= Ranges(guard, spans, {value: Need(sized=True)}).tests
            if guard.doubts and kind != "integrand":  # a node in doubt has little weight, or shows as noise
                size = guard.do("choose", _any(guard.doubts), guard.do("nan"), size)
            for text, result in zip(self.parts[key], (value, size), strict=True):
                self.functions[text] = self._function(text, list(names.values()), guard, result)
        return self.parts[key]

    def lowered_constant(self, constant: Basic) -> Basic:
        lowered = self.entry.lowered(constant, exact=True)
        if lowered == constant:
            raise Unsupported(f"{constant} cannot be written as code")
        return lowered

    def _out_of_range(self, body: Body, result: Step, sized: bool) -> dict[Step, None]:
        """A test on each argument stands for many on the steps, but it needs a second pass."""
        guard, arguments = body.guard, body.parameters.values()
        if self.numbers is Numbers.WIDE:
            return beyond_wide_numbers(guard, spans_of(guard, arguments))
        if not self.tests_range:
            return {}
        if guard.kind(result) == "holds" or not (self.entry.loops or len(guard.bounds) > _MOST_STEPS):
            tests = Ranges(guard, spans_of(guard, arguments), {result: Need(sized=sized)}).tests
            if len(tests) <= (1 if sized else _MOST_TESTS):
                self.ranged |= bool(tests)
                return tests
        self.ranged = self.boxed = True
        box = min(self.box, safe_box(guard, arguments))
        tests = Ranges(guard, spans_of(guard, arguments, box), {result: Need(sized=sized)}).tests
        return dict.fromkeys(outside(guard, arguments, box)) | tests

    def _guard(self) -> Guard:
        wide = self.numbers is not Numbers.FLOAT
        return Guard(wide, self.hasty, self.reach.least_error if wide else LEAST_ERROR, self.hopeful)

    def _least_error(self, guard: Guard, arguments: list[Step]) -> Step:
        """What cannot be told from 0 is taken for 0, but not while more bits may tell, nor at far values."""
        doubts = [
            guard.do("<", guard.do("bits"), self.reach.bits_for_zero),
            *outside(guard, arguments, _USUAL_DECADES),
        ]
        least = guard.do("choose", guard.joined("or", doubts), 0.0, self.reach.least_error)
        guard.labels[least] = "negligible"
        return least

    def _new_name(self, kind: str) -> str:
        wide = "_wide" if self.numbers is Numbers.WIDE else ""
        return f"{self.entry.name}{wide}_{kind}_{len(self.parts) + 1}"

    def _function(
        self, name: str, parameters: list[str], guard: Guard, result: Step, returns: str = ""
    ) -> ast.FunctionDef:
        mark = "@widened\n" if self.numbers is Numbers.WIDE else ""
        heading = f"{mark}def {name}({', '.join(parameters)}){returns}:"
        return parsed("\n    ".join([heading, *guard.lines(result, guard.labels)]))[0]

    def _checked(self, body: Body, expr: Basic) -> Step:
        """Each of the outermost cases is judged by itself, so that a costly one is worked out once."""
        guard = body.guard
        if expr is S.NaN:
            return guard.do("nan")
        if not (is_call(expr, "case") or _may_be_nan(expr)):
            return self._judged(body, body.value(expr))
        condition, chosen, otherwise = expr.args
        test = body.value(condition)
        doubts = dict(guard.doubts) if self.entry.guarded and self.numbers is not Numbers.NATIVE else {}
        self.doubted |= bool(doubts)
        doubts |= self._out_of_range(body, test, sized=False)
        if is_call(expr, "case"):
            name = self._new_name("case")
            self.parts[(name,)] = name, name
            used = [x for x in body.parameters if x in chosen.free_symbols]
            self.functions[name] = self.verdict(name, chosen, used)
            given = (guard.do(self.names[x]) for x in used)
            result = guard.do("branch", test, self._checked(body, otherwise), guard.do(name), *given)
        else:
            result = guard.do("choose", test, self._checked(body, chosen), self._checked(body, otherwise))
        return guard.do("choose", _any(doubts), self._in_doubt(guard), result) if doubts else result

    def _judged(self, body: Body, value: Step) -> Step:
        guard = body.guard
        do, size = guard.do, guard.size(value)
        sized = self.entry.guarded and (guard.is_loose(value) or bool(guard.doubts))
        far = self._out_of_range(body, value, sized)
        if self.hopeful and self.tests_range:
            far = dict.fromkeys(test.operands[0] if test.name == "rare_and" else test for test in far)
            far[do("not", do("is_finite", value))] = None
        doubts = guard.doubts | far
        guard.labels[value] = "value"
        if far:
            guard.labels.setdefault(_any(far), "out_of_range")
        if self.numbers is Numbers.FLOAT and not sized:
            return do("choose", _any(far), self._in_doubt(guard), value) if far else value
        guard.labels.setdefault(size, "size")
        if self.numbers is not Numbers.FLOAT:
            return self._settled(body, value, doubts)
        self.doubted = True
        least, most = LEAST_ERROR, MOST_CANCELLATION
        if not self.reach.bits:  # sizes summed over nested nodes are generous, since the errors average out
            least, most = self.reach.least_error, 8 * MOST_CANCELLATION
        trusted = do("<=", size - guard.absolute(value) * most, float(f"{least * 2.0**53:.0e}"))
        if doubts:
            trusted = do("and", trusted, do("not", _any(doubts)))
        guard.labels[trusted] = "trusted"
        otherwise = self._at_centre(body, value, self._in_doubt(guard))
        if guard.faults:
            hopeless = do("and", do("is_nan", value), _any(guard.faults))
            if far:
                hopeless = do("and", hopeless, do("not", _any(far)))
            otherwise = do("choose", hopeless, do("nan"), otherwise)
        checked = do("choose", trusted, value, otherwise)
        guard.labels[checked] = "checked"
        return checked

    def _settled(self, body: Body, value: Step, doubts: dict[Step, None]) -> Step:
        """The value in more bits, or a request for more still."""
        guard, do = body.guard, body.guard.do
        size = guard.size(value)
        if self.numbers is Numbers.NATIVE:
            size = do("choose", _any(doubts), do("nan"), size) if doubts else size
            return self._at_centre(body, value, do("settled", value, size))
        value = do("choose", _any(doubts), do("nan"), value) if doubts else value
        return do("narrow", do("settled", value, size, max(self.reach.bits), guard.least_error))

    def _at_centre(self, body: Body, value: Step, elsewhere: Step) -> Step:
        do, centre = body.guard.do, body.parameters.get(self.entry.centre)
        if centre is None:
            return elsewhere
        return do("choose", do("and", do("==", centre, 0.0), do("==", value, value)), 0.0, elsewhere)

    def _in_doubt(self, guard: Guard) -> Step:
        return guard.do("inf" if self.numbers is Numbers.FLOAT and self.reach.bits else "nan")


def _may_be_nan(expr: Basic) -> bool:
    """Whether this is a choice that leaves some points without a value."""
    return expr is S.NaN or (is_call(expr, "choose") and any(map(_may_be_nan, expr.args[1:])))


def _any(conditions: dict[Step, None]) -> Step:
    return next(iter(conditions)).graph.joined("or", conditions)


def parsed(source: str) -> list[ast.FunctionDef]:
    return ast.parse(source).body  # type: ignore[return-value]

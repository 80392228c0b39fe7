"""An entry as functions in the kernels' subset of Python.

NAME_quick works in floats, and gives inf where it cannot vouch for the value. NAME_wide works in as many
bits as it is told, and gives NaN if they are too few. NAME_value joins the two. A formula that cannot cancel
has NAME_value alone.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial, reduce
from typing import TYPE_CHECKING, NamedTuple

from sympy import Basic, S, Symbol

from derive.codegen.body import Body, Numbers
from derive.codegen.graph import Step
from derive.codegen.guard import LEAST_ERROR, MOST_CANCELLATION, Bound, Guard
from derive.codegen.linking import Functions
from derive.codegen.nodes import Call
from derive.codegen.plain import as_printed
from derive.codegen.ranges import doubt_far_arguments
from derive.codegen.reach import Reach, reach_of
from derive.core.errors import Unsupported

if TYPE_CHECKING:
    from derive.codegen.module import Entry

_OWN_NAMES = ("x", "from_low", "to_high")
_SLACK_WITHOUT_GUARD = 1e5
_BOTH_PASSES = """\
def {name}_value({arguments}):
    value = {name}_quick({arguments})
    if value == inf: value = {name}_again({arguments})
    return value

def {name}_again({arguments}):
    value = nan
    if {are_numbers}: value = widely({name}_wide, {bits[0]}, {bits[1]}, {arguments})
    return value"""


class Program(NamedTuple):
    """`bits` are the first and the most of the second pass, if there is one."""

    functions: Functions
    bits: tuple[int, ...] = ()


def argument_name(index: int) -> str:
    """Users' names never enter the program; each language puts its own spelling in place of these."""
    return f"argument_{index}"


@lru_cache(maxsize=512)
def program_of(entry: Entry, numbers: Numbers, natives: frozenset[str] | None = None) -> Program:
    """With `natives`, the functions that a language has, it is the formula as printed."""
    reach, exact, name = reach_of(entry), numbers is Numbers.NATIVE, entry.name
    if natives is not None:
        writer = Writer(replace(entry, guarded=False), numbers, reach, printed=True)
        value = writer.verdict(f"{name}_value", as_printed(entry, natives), entry.arguments)
        return Program(writer.functions | {f"{name}_value": value})
    lowered = entry.lowered(entry.formula, exact)
    checked = entry.checked(lowered, exact)
    first = Writer(entry, numbers, reach, hasty=entry.guarded and not exact and not entry.loops)
    quick = first.verdict(f"{name}_quick", checked, entry.arguments)
    if first.hasty and not first.doubted:
        first = Writer(entry, numbers, reach)
        quick = first.verdict(f"{name}_quick", checked, entry.arguments)
    if exact or not (first.doubted and reach.bits):
        return Program(first.functions | {f"{name}_value": quick})
    second = Writer(entry, Numbers.WIDE, reach)
    wide = second.verdict(f"{name}_wide", lowered, entry.arguments)
    names = list(map(argument_name, range(len(entry.arguments))))
    are_numbers = " and ".join(f"{x} == {x}" for x in names) or "True"
    both = _BOTH_PASSES.format(
        name=name, arguments=", ".join(names), are_numbers=are_numbers, bits=reach.bits
    )
    passes = {function.name: function for function in (quick, wide, *parsed(both))}
    return Program(first.functions | second.functions | passes, reach.bits)


class Writer:
    """The functions of one entry in one kind of numbers. Their names all start with the entry's."""

    def __init__(
        self, entry: Entry, numbers: Numbers, reach: Reach, hasty: bool = False, printed: bool = False
    ) -> None:
        self.entry, self.numbers, self.reach, self.hasty = entry, numbers, reach, hasty
        self.printed = printed
        self.slack = 1.0 if entry.guarded else _SLACK_WITHOUT_GUARD
        self.names = {x: argument_name(index) for index, x in enumerate(entry.arguments)}
        self.functions: Functions = {}
        self.parts: dict[tuple[object, ...], tuple[str, str]] = {}
        self.doubted = False

    def verdict(self, name: str, expr: Basic, symbols: Sequence[Symbol]) -> ast.FunctionDef:
        """A function of floats, that gives a float if it can be trusted."""
        names = {x: self.names[x] for x in symbols}
        guard, wide = self._guard(), self.numbers is Numbers.WIDE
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

    def _guard(self) -> Guard:
        wide = self.numbers is not Numbers.FLOAT
        return Guard(wide, self.hasty, self.reach.least_error if wide else LEAST_ERROR)

    def _new_name(self, kind: str) -> str:
        wide = "_wide" * (self.numbers is Numbers.WIDE)
        return f"{self.entry.name}{wide}_{kind}_{len(self.parts) + 1}"

    def _function(
        self, name: str, parameters: list[str], guard: Guard, result: Step, returns: str = ""
    ) -> ast.FunctionDef:
        mark = "@widened\n" if self.numbers is Numbers.WIDE else ""
        heading = f"{mark}def {name}({', '.join(parameters)}){returns}:"
        return parsed("\n    ".join([heading, *guard.lines(result, guard.labels)]))[0]

    def _checked(self, body: Body, expr: Basic) -> Step:
        """Each of the outermost cases is judged by itself, so that a costly one is worked out once."""
        guard, kind = body.guard, type(expr).__name__
        if expr is S.NaN:
            return guard.do("nan")
        if not (isinstance(expr, Call) and (kind == "case" or (kind == "choose" and _may_be_nan(expr)))):
            return self._judged(body, body.value(expr))
        condition, chosen, otherwise = expr.args
        test = body.value(condition)
        doubts = dict(guard.doubts) if self.entry.guarded and self.numbers is not Numbers.NATIVE else {}
        if kind == "case":
            name = self._new_name("case")
            self.parts[(name,)] = name, name
            used = [x for x in body.parameters if x in chosen.free_symbols]
            self.functions[name] = self.verdict(name, chosen, used)
            given = (guard.do(self.names[x]) for x in used)
            result = guard.do("branch", test, self._checked(body, otherwise), guard.do(name), *given)
        else:
            result = guard.do("choose", test, self._checked(body, chosen), self._checked(body, otherwise))
        self.doubted |= bool(doubts)
        return guard.do("choose", _any(doubts), self._in_doubt(guard), result) if doubts else result

    def _judged(self, body: Body, value: Step) -> Step:
        guard = body.guard
        do, size = guard.do, guard.size(value)
        if self.numbers is Numbers.FLOAT and self.entry.guarded and self.reach.bits:
            doubt_far_arguments(guard, body.parameters.values())
        if self.numbers is Numbers.FLOAT and not (
            self.entry.guarded and (guard.is_loose(value) or guard.doubts)
        ):
            return value
        guard.labels |= {size: "size", value: "value"}
        if self.numbers is not Numbers.FLOAT:
            size = do("choose", _any(guard.doubts), do("nan"), size) if guard.doubts else size
            settled = do("settled", value, size, max(self.reach.bits, default=0), self.reach.least_error)
            return (
                do("narrow", settled)
                if self.numbers is Numbers.WIDE
                else self._at_centre(body, value, settled)
            )
        self.doubted = True
        least, most = LEAST_ERROR, MOST_CANCELLATION
        if not self.reach.bits:  # sizes summed over nested nodes are generous, since the errors average out
            least, most = self.reach.least_error, 8 * MOST_CANCELLATION
        trusted = do("<=", size - guard.absolute(value) * most, least * 2.0**53)
        if guard.doubts:
            trusted = do("and", trusted, do("not", _any(guard.doubts)))
        guard.labels[trusted] = "trusted"
        otherwise = self._at_centre(body, value, self._in_doubt(guard))
        if guard.faults:
            hopeless = do("and", do("is_nan", value), _any(guard.faults))
            otherwise = do("choose", hopeless, do("nan"), otherwise)
        checked = do("choose", trusted, value, otherwise)
        guard.labels[checked] = "checked"
        return checked

    def _at_centre(self, body: Body, value: Step, elsewhere: Step) -> Step:
        do, centre = body.guard.do, body.parameters.get(self.entry.centre)
        if centre is None:
            return elsewhere
        return do("choose", do("and", do("==", centre, 0.0), do("==", value, value)), 0.0, elsewhere)

    def _in_doubt(self, guard: Guard) -> Step:
        return guard.do("inf" if self.numbers is Numbers.FLOAT and self.reach.bits else "nan")


def _may_be_nan(expr: Basic) -> bool:
    """Whether this is a choice that leaves some points without a value."""
    return expr is S.NaN or (type(expr).__name__ == "choose" and any(map(_may_be_nan, expr.args[1:])))


def _any(conditions: Sequence[Step] | dict[Step, None]) -> Step:
    return reduce(partial(next(iter(conditions)).graph.do, "or"), conditions)


def parsed(source: str) -> list[ast.FunctionDef]:
    return ast.parse(source).body  # type: ignore[return-value]

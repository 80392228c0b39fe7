"""An entry as functions in the kernels' subset of Python.

NAME_quick works in floats, and gives inf where it cannot vouch for the value. NAME_wide works in as many
bits as it is told, and gives NaN if they are too few. NAME_value joins the two. A formula that needs no
second pass has NAME_value alone.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from derive.codegen.body import Numbers
from derive.codegen.linking import Functions
from derive.codegen.module import Routine
from derive.codegen.plain import as_printed
from derive.codegen.reach import reach_of
from derive.codegen.writer import Writer, parsed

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
    cancels: bool = False
    ranged: bool = False


@lru_cache(maxsize=512)
def plain_program(entry: Routine, natives: frozenset[str]) -> Program:
    """The formula as printed. `natives` are the functions that a language has."""
    writer = Writer(replace(entry, guarded=False), Numbers.FLOAT, reach_of(entry), printed=True)
    value = writer.verdict(f"{entry.name}_value", as_printed(entry, natives), entry.arguments)
    return Program(writer.functions | {value.name: value})


@lru_cache(maxsize=512)
def program_of(entry: Routine, numbers: Numbers, is_brief: bool) -> Program:
    """If it `is_brief`, a formula that cannot cancel has no second pass, and is NaN where it needs one."""
    reach, exact, name = reach_of(entry), numbers is Numbers.NATIVE, entry.name
    lowered = entry.lowered(entry.formula, exact)
    checked = entry.checked(lowered, exact)
    first = Writer(entry, numbers, reach, hasty=entry.guarded and not exact and not entry.loops)
    quick = first.verdict(f"{name}_quick", checked, entry.arguments)
    if first.hasty and not first.doubted:
        first = Writer(entry, numbers, reach._replace(bits=()) if is_brief and not first.boxed else reach)
        quick = first.verdict(f"{name}_quick", checked, entry.arguments)
    if exact or not ((first.doubted or first.ranged) and first.reach.bits):
        return Program(first.functions | {f"{name}_value": quick}, (), first.doubted, first.ranged)
    second = Writer(entry, Numbers.WIDE, reach)
    wide = second.verdict(f"{name}_wide", lowered, entry.arguments)
    names = first.names.values()
    are_numbers = " and ".join(f"{x} == {x}" for x in names) or "True"
    both = _BOTH_PASSES.format(
        name=name, arguments=", ".join(names), are_numbers=are_numbers, bits=reach.bits
    )
    passes = {function.name: function for function in (quick, wide, *parsed(both))}
    return Program(first.functions | second.functions | passes, reach.bits, first.doubted, first.ranged)

"""A whole file: its documentation, the kernels that it needs, and the functions that users call."""

import ast
import re
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar, NamedTuple

from derive.codegen.body import Numbers
from derive.codegen.hopeful import with_first_try
from derive.codegen.languages.syntax import Syntax
from derive.codegen.linking import link
from derive.codegen.module import Module, Routine
from derive.codegen.names import comment_text, identifiers, local_names
from derive.codegen.plain import weaknesses
from derive.codegen.program import Program, plain_program, program_of
from derive.codegen.quotients import as_quotient
from derive.codegen.shortcut import SPECIAL, with_shortcut
from derive.codegen.widening import is_widened
from derive.codegen.writer import argument_name
from derive.core.errors import NotationError
from derive.core.functions import Phi, phi
from derive.render.text import text

_PASSES = (
    "Values are right to 1e-10 relative, or NaN. Each pass bounds its own error, and leaves a point at which "
    "too much has cancelled or overflowed to the next: the formula as printed, where that applies; _quick, "
    "in which it is rearranged to keep its digits; and _wide, which works in more bits."
)


class Summation(NamedTuple):
    """The names in a function that adds up a term, or divides the sums of two. It works `size` out."""

    name: str
    terms: list[str]
    arguments: list[str]
    sequences: list[str]
    size: str | None

    @property
    def parameters(self) -> list[str]:
        return [name for name in self.arguments if name != self.size]

    @property
    def about(self) -> str:
        first = f"The sum of {self.terms[0]} over the entries of {' and '.join(self.sequences)}"
        return ", divided by that of ".join([first, *self.terms[1:]]) + "."

    def passed(self, element: str, length: str) -> str:
        """The term's arguments, with each sequence put into the template `element`."""
        special = {name: element.format(name) for name in self.sequences} | {self.size or "": length}
        return ", ".join(special.get(name, name) for name in self.arguments)


class Language(Syntax, ABC):
    """`helpers` holds the source of functions that templates call. Only those in use are written."""

    title: ClassVar[str]
    suffix: ClassVar[str]
    reserved: ClassVar[frozenset[str]]
    builtins: ClassVar[frozenset[str]]
    helpers: ClassVar[dict[str, str]] = {}
    numbers: ClassVar[Numbers] = Numbers.FLOAT
    by_points: ClassVar[bool] = False  # or else a whole array at once
    is_brief: ClassVar[bool] = True  # whether NaN is better than a second pass that only far values need
    named_by_file: ClassVar[bool] = False
    declares_before_use: ClassVar[bool] = False
    plain_calls: ClassVar[dict[str, str]] = {}
    plain = False
    gap: ClassVar[str] = "\n\n"

    @abstractmethod
    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        """The blocks of the file, around the definitions of the kernels and of each entry's value."""

    def files(self, module: Module) -> dict[str, str]:
        """The source, and whatever goes beside it, by suffix."""
        return {self.suffix: self.source(module)}

    def source(self, module: Module) -> str:
        """What users call, the first pass in floats, and then the second."""
        for name in (module.name, *(entry.name for entry in module.entries)):
            self._check_name(name)
        owners = {name: entry for entry in module.entries for name in self.program(entry).functions}
        functions = self.linked([entry for entry in module.entries if not self.in_line(entry)])
        if not self.declares_before_use:
            functions.sort(key=lambda function: (is_widened(function), function.name not in owners))
        texts = [self.definition(function, owners.get(function.name)) for function in functions]
        helpers = self._used_helpers("\n".join(self.assemble(module, texts)))
        return self.gap.join(self.assemble(module, helpers + texts)) + "\n"

    def plainly(self) -> "Language":
        """The same language, writing each formula as it is printed, on its own special functions."""
        plain = type(self)()
        plain.calls = self.calls | {f"plain_{name}": code for name, code in self.plain_calls.items()}
        plain.plain = True
        return plain

    def in_line(self, entry: Routine) -> list[str]:
        """The statements of an entry that is so simple that it needs nothing else in the file, if it is."""
        if not self.writes_in_line or len(self.program(entry).functions) > 1:
            return []
        *kernels, function = self.linked([entry])
        used = {part.id for part in ast.walk(function) if isinstance(part, ast.Name)}
        if kernels or not all(parameter.arg in used for parameter in function.args.args):
            return []
        lines = self.in_line_syntax.body(self.renamed(function, self._names(function, entry)))
        return [] if self._used_helpers("\n".join(lines)) else lines

    def program(self, entry: Routine) -> Program:
        if entry.divisor and (quotient := as_quotient(entry, entry.divisor, self.program(entry.divisor))):
            return quotient
        if self.plain:
            return plain_program(entry, frozenset(self.plain_calls))
        program = program_of(entry, self.numbers, self.is_brief)
        if self.by_points and not self.is_brief:
            program = with_first_try(program, entry)
        # Plain arithmetic only gains by it where a block shares one bound, and it lengthens a file.
        if not entry.formula.has(*SPECIAL) and (self.is_brief or self.by_points):
            return program
        return with_shortcut(program, entry, self.by_points, curves="power_series" in self.calls)

    def roots(self, entry: Routine) -> list[str]:
        """The functions of the program that the entry calls."""
        return [f"{entry.name}_value"]

    def linked(self, entries: Sequence[Routine]) -> list[ast.FunctionDef]:
        functions = {name: f for entry in entries for name, f in self.program(entry).functions.items()}
        roots = [name for entry in entries for name in self.roots(entry)]
        return link(functions, roots, self.provided, self.wide_syntax.provided)

    @property
    def writes_in_line(self) -> bool:
        return False

    @property
    def in_line_syntax(self) -> Syntax:
        return self

    @property
    def wide_syntax(self) -> Syntax:
        return self

    def definition(self, function: ast.FunctionDef, owner: Routine | None) -> str:
        """An entry's own functions are written in its users' names."""
        syntax = self.wide_syntax if is_widened(function) else self
        return syntax.function(self.renamed(function, self._names(function, owner)) if owner else function)

    def _names(self, function: ast.FunctionDef, entry: Routine) -> dict[str, str]:
        kept = {"bits"} if is_widened(function) else set()
        given = identifiers(entry.arguments, lambda name: name in kept or self.is_taken(name))
        own = [parameter.arg for parameter in function.args.args]
        own += [ast.unparse(line.targets[0]) for line in function.body if isinstance(line, ast.Assign)]
        arguments = {argument_name(index): name for index, name in enumerate(given)}
        return local_names(own, arguments, self.is_taken)

    def arguments(self, entry: Routine) -> list[str]:
        return identifiers(entry.arguments, self.is_taken)

    def summations(self, module: Module) -> list[Summation]:
        """One if the module has sequences, and else none."""
        if not module.sequences:
            return []
        term, terms = module.entries[0], [entry.name for entry in module.entries]
        names = dict(zip(term.arguments, self.arguments(term), strict=True))
        sequences = [names[x] for x in module.sequences]
        return [Summation(module.name, terms, [*names.values()], sequences, names.get(module.size))]

    def is_taken(self, name: str) -> bool:
        return name in self.reserved or name.startswith("derive_")

    def value(self, entry: Routine) -> str:
        return self.named(f"{entry.name}_value")

    def first_pass(self, entry: Routine) -> str:
        """The function of the program that works in floats alone."""
        return f"{entry.name}_quick" if self.program(entry).bits else f"{entry.name}_value"

    def float_passes(self, entry: Routine) -> list[str]:
        """The functions that a compiled loop tries in turn. Each leaves a point to the next as inf."""
        names = f"{entry.name}_printed", self.first_pass(entry)
        return [name for name in names if name in self.program(entry).functions]

    def _check_name(self, name: str) -> None:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,47}", name):
            raise NotationError(
                f"{name!r} cannot name a function: use up to 48 letters, digits and _, a letter first"
            )
        if self.is_taken(name) or name in self.builtins:
            raise NotationError(
                f"{self.title} already uses the name {name!r}: choose another, such as my_{name}"
            )

    def _used_helpers(self, code: str) -> list[str]:
        words, used = set(re.findall(r"\w+", code)), []
        for name, helper in reversed(self.helpers.items()):
            if name.lstrip(".") in words:
                words.update(re.findall(r"\w+", helper))
                used.append(helper)
        return used[::-1]

    def about(self, module: Module) -> list[str]:
        lines = textwrap.wrap(comment_text(module.title), 100) if module.title else []
        normal = any(entry.formula.has(Phi, phi) for entry in module.entries)
        letters = " Phi and phi are the standard normal cdf and density." if normal else ""
        lines.append(f"Written by derive-estimators.{letters}")
        if any(self.program(entry).bits for entry in module.entries):
            lines += textwrap.wrap(_PASSES, 100)
        elif any(self.program(entry).ranged for entry in module.entries):
            lines.append("It gives NaN where an overflow or an underflow would spoil the value.")
        return lines

    def described(self, entry: Routine) -> Iterator[str]:
        """The formula and its assumptions, as lines that are safe in any comment."""
        names = self.arguments(entry)
        paragraphs = [f"{entry.name}({', '.join(names)}) = {entry.text}"]
        paragraphs += [
            f"{name} stands for {s}."
            for name, s in zip(names, entry.arguments, strict=True)
            if name != s.name
        ]
        checked = () if self.plain else entry.conditions
        if checked:
            paragraphs.append(f"NaN unless {' and '.join(map(text, checked))}.")
        unchecked = [
            *(text(c) for c in entry.scope.conditions if c not in checked),
            *sorted(entry.scope.words),
        ]
        if unchecked:
            paragraphs.append(f"{'Also assumed' if checked else 'Assumed'}: {', '.join(unchecked)}.")
        if self.plain:
            paragraphs += weaknesses(entry.formula)
        for paragraph in paragraphs:
            yield from textwrap.wrap(
                comment_text(paragraph), 100, subsequent_indent="    ", break_on_hyphens=False
            )

    def commented(self, lines: Iterator[str] | list[str]) -> str:
        return "\n".join(f"{self.comment} {line}".rstrip() for line in lines)

"""A whole file: its documentation, the kernels that it needs, and the functions that users call."""

import ast
import re
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from derive.codegen.body import Numbers
from derive.codegen.languages.syntax import Syntax
from derive.codegen.linking import link
from derive.codegen.module import Entry, Module
from derive.codegen.names import comment_text, identifiers
from derive.codegen.program import Program, argument_name, program_of
from derive.codegen.widening import is_widened
from derive.core.errors import NotationError


class Language(Syntax, ABC):
    """`helpers` holds the source of functions that templates call. Only those in use are written."""

    title: ClassVar[str]
    suffix: ClassVar[str]
    reserved: ClassVar[frozenset[str]]
    builtins: ClassVar[frozenset[str]]
    helpers: ClassVar[dict[str, str]] = {}
    numbers: ClassVar[Numbers] = Numbers.FLOAT
    named_by_file: ClassVar[bool] = False
    gap: ClassVar[str] = "\n\n"

    @abstractmethod
    def assemble(self, module: Module, definitions: list[str]) -> list[str]:
        """The blocks of the file, around the definitions of the kernels and of each entry's value."""

    def files(self, module: Module) -> dict[str, str]:
        """The source, and whatever goes beside it, by suffix."""
        return {self.suffix: self.source(module)}

    def source(self, module: Module) -> str:
        for name in (module.name, *(entry.name for entry in module.entries)):
            self._check_name(name)
        definitions = [self.definition(module, function) for function in self.linked(module)]
        helpers = self._used_helpers("\n".join(self.assemble(module, definitions)))
        return self.gap.join(self.assemble(module, helpers + definitions)) + "\n"

    def program(self, entry: Entry) -> Program:
        return program_of(entry, self.numbers)

    def roots(self, entry: Entry) -> list[str]:
        """The functions of the program that the entry calls."""
        return [f"{entry.name}_value"]

    def linked(self, module: Module) -> list[ast.FunctionDef]:
        functions = {name: f for entry in module.entries for name, f in self.program(entry).functions.items()}
        roots = [name for entry in module.entries for name in self.roots(entry)]
        return link(functions, roots, self.provided, self.wide_syntax.provided)

    @property
    def wide_syntax(self) -> Syntax:
        return self

    def definition(self, module: Module, function: ast.FunctionDef) -> str:
        """An entry's own functions are written in its users' names."""
        stem, _, kind = function.name.rpartition("_")
        entry = next((entry for entry in module.entries if entry.name == stem), None)
        names = self.arguments(entry) if entry and kind in ("value", "quick", "again", "wide") else []
        if not is_widened(function):
            return self.function(function, {argument_name(index): name for index, name in enumerate(names)})
        free = {argument_name(index): name for index, name in enumerate(names) if name != "bits"}
        return self.wide_syntax.function(function, free)

    def arguments(self, entry: Entry) -> list[str]:
        return identifiers(entry.arguments, self.is_taken)

    def is_taken(self, name: str) -> bool:
        return name in self.reserved or bool(re.fullmatch(r"part_\d+|derive_.*", name))

    def value(self, entry: Entry) -> str:
        return self.named(f"{entry.name}_value")

    def first_pass(self, entry: Entry) -> str:
        """The function of the program that works in floats alone."""
        return f"{entry.name}_quick" if self.program(entry).bits else f"{entry.name}_value"

    def _check_name(self, name: str) -> None:
        if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,47}", name):
            raise NotationError(
                f"{name!r} cannot name a function: use up to 48 letters, digits and _, a letter first"
            )
        if self.is_taken(name) or name in self.builtins:
            raise NotationError(
                f"{self.title} already uses the name {name!r}: choose another, such as my_{name}"
            )

    def _used_helpers(self, text: str) -> list[str]:
        words, used = set(re.findall(r"\w+", text)), []
        for name, helper in reversed(self.helpers.items()):
            if name.lstrip(".") in words:
                words.update(re.findall(r"\w+", helper))
                used.append(helper)
        return used[::-1]

    def about(self, module: Module) -> list[str]:
        lines = textwrap.wrap(comment_text(module.title), 100) if module.title else []
        return [*lines, "Written by derive-estimators. Phi and phi are the standard normal cdf and density."]

    def described(self, entry: Entry) -> Iterator[str]:
        """The formula and its assumptions, as lines that are safe in any comment."""
        names = self.arguments(entry)
        paragraphs = [f"{entry.name}({', '.join(names)}) = {entry.text}"]
        paragraphs += [
            f"{name} stands for {s}."
            for name, s in zip(names, entry.arguments, strict=True)
            if name != s.name
        ]
        if entry.conditions:
            paragraphs.append(f"NaN unless {' and '.join(map(str, entry.conditions))}.")
        unchecked = [
            *(c for c in entry.scope.conditions if c not in entry.conditions),
            *sorted(entry.scope.words),
        ]
        if unchecked:
            paragraphs.append(f"Also assumed: {', '.join(map(str, unchecked))}.")
        for paragraph in paragraphs:
            yield from textwrap.wrap(
                comment_text(paragraph), 100, subsequent_indent="    ", break_on_hyphens=False
            )

    def commented(self, lines: Iterator[str] | list[str]) -> str:
        return "\n".join(f"{self.comment} {line}".rstrip() for line in lines)

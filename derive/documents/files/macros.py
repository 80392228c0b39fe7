"""The author's macros: reading their definitions, and writing them out with every line break in its place."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pylatexenc.latexwalker import LatexWalker, LatexWalkerError

from derive.core.errors import DeriveError, LimitExceeded
from derive.core.limits import MACRO_DEPTH, MACRO_LENGTH
from derive.documents.files.pieces import blanked

_MACRO = re.compile(r"\\(?:([A-Za-z@]+)\*?|.)", re.DOTALL)
_DEFINING = ("newcommand", "renewcommand", "providecommand", "DeclareRobustCommand")
_MATHJAX = re.compile(r"""["']?(\w+)["']?\s*:\s*\[?\s*(["'])((?:(?!\2)[^\\]|\\.)*)\2\s*(?:,\s*(\d)\s*)?""")
_MATHJAX_BLOCK = re.compile(
    r"""[mM]acros["']?\s*:\s*\{((?:[^{}"']|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')*)\}"""
)


class Macro(NamedTuple):
    body: str
    count: int = 0  # type: ignore[assignment]
    default: str | None = None  # of an optional first argument


class Macros:
    def __init__(self) -> None:
        self.known: dict[str, Macro] = {}
        self._written = 0

    def read_mathjax(self, text: str) -> None:
        for block in _MATHJAX_BLOCK.finditer(text):
            for name, _, body, count in _MATHJAX.findall(block[1]):
                self.known[name] = Macro(body.replace("\\\\", "\\"), int(count or 0))

    def expanded(self, text: str, complain: Callable[[int, str], None]) -> str:
        """Definitions are taken in and left out. A macro that fails stays, with a complaint."""
        return self._expanded(text, 0, complain)

    def _expanded(self, text: str, depth: int, complain: Callable[[int, str], None] | None = None) -> str:
        MACRO_DEPTH.check(depth)
        walker, done, position = None, [], 0
        for match in _MACRO.finditer(text):
            name = match[1]
            if match.start() < position or not (name in self.known or _defines(name)):
                continue
            walker = walker or _Arguments(text)
            walker.position = match.end()
            self._written *= bool(depth)
            try:
                written = self._define(name, walker) if _defines(name) else self._use(name, walker, depth)
            except DeriveError as error:
                if complain is None:
                    raise
                why = (
                    f"it does not stop expanding ({error})"
                    if isinstance(error, LimitExceeded)
                    else str(error)
                )
                complain(text.count("\n", 0, match.start()), f"\\{name} cannot be written out: {why}")
                if isinstance(error, LimitExceeded):
                    self.known.pop(name, None)
                continue
            lost = text.count("\n", match.start(), walker.position) - written.count("\n")
            done += [text[position : match.start()], written, "\n" * lost]
            position = walker.position
        return "".join([*done, text[position:]])

    def _use(self, name: str, arguments: "_Arguments", depth: int) -> str:
        macro = self.known[name]
        values = [arguments.optional(macro.default)] if macro.default is not None else []
        values += [arguments.required() for _ in range(macro.count - len(values))]

        def put(match: re.Match[str]) -> str:
            """Only the first use of an argument keeps its line breaks."""
            place = int(match[1]) - 1
            if place >= len(values):
                return match[0]
            value, values[place] = values[place] or "", (values[place] or "").replace("\n", " ")
            return f" {value}" if value[:1].isalpha() else value

        body = re.sub("#([1-9])", put, macro.body)
        self._written += len(body)
        MACRO_LENGTH.check(self._written)
        return f" {self._expanded(body, depth + 1)} "

    def _define(self, command: str, arguments: "_Arguments") -> str:
        start = arguments.position
        name = arguments.required().strip().removeprefix("\\")
        if command == "let":
            arguments.take(r"\s*=")
            other = arguments.required()
            macro = self.known.get(other[1:], Macro(other))
        elif command.endswith("def"):
            count = arguments.take(r"(?:\s*#\d)*").count("#")
            macro = Macro(arguments.required(), count)
        elif command == "DeclareMathOperator":
            macro = Macro(f"\\operatorname{{{arguments.required()}}}")
        elif command == "DeclarePairedDelimiter":
            macro = Macro(f"\\left{arguments.required()} #1 \\right{arguments.required()}", 1)
        else:
            number, default = arguments.optional("0") or "", arguments.optional(None)
            macro = Macro(arguments.required(), int(number) if number.strip().isdigit() else 0, default)
        if command != "providecommand" or name not in self.known:
            self.known[name] = macro._replace(body=macro.body.replace("\n", " "))
        return blanked(arguments.text[start : arguments.position])


def _defines(name: str | None) -> bool:
    return name in (*_DEFINING, "def", "gdef", "let", "DeclareMathOperator", "DeclarePairedDelimiter")


class _Arguments:
    """Takes arguments as TeX does, from `position` on."""

    def __init__(self, text: str) -> None:
        self.text, self.position, self._walker = text, 0, LatexWalker(text, tolerant_parsing=False)

    def take(self, pattern: str) -> str:
        match = re.compile(pattern).match(self.text, self.position)
        self.position = match.end() if match else self.position
        return match[0] if match else ""

    def optional(self, default: str | None) -> str | None:
        given = self.take(r"[ \t]*\[[^\]]*\]")
        return given.strip()[1:-1] if given else default

    def required(self) -> str:
        self.take(r"\s*")
        start, depth = self.position, 0
        while True:
            try:
                token = self._walker.get_token(self.position, environments=False)
            except LatexWalkerError:
                raise DeriveError("an argument is missing, or its brace is never closed") from None
            self.position = token.pos + token.len - len(getattr(token, "post_space", None) or "")
            depth += (token.tok == "brace_open") - (token.tok == "brace_close")
            if depth <= 0:
                taken = self.text[start : self.position]
                return taken[1:-1] if taken.startswith("{") else taken

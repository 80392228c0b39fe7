"""The pieces that a formula is cut into. Each remembers its place in the source."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from derive.core.errors import NotationError


@dataclass(eq=False)
class Token:
    """`kind` is a terminal of the grammar, or a piece of markup that an earlier pass removes.

    A group or a bracket holds its content in `inside` until the formula is flattened for the grammar.
    """

    kind: str
    text: str
    at: int
    accent: str = ""
    sub: list[Token] = field(default_factory=list)
    sup: list[Token] = field(default_factory=list)
    inside: list[Token] = field(default_factory=list)
    font: str = ""  # "bold" suggests a vector, and "upright" a function

    def __str__(self) -> str:
        return self.text

    def error(self, problem: str) -> NotationError:
        return NotationError(problem, position=self.at)


def spelled(tokens: Iterable[Token]) -> str:
    return "".join(token.text + (f"_{spelled(token.sub)}" if token.sub else "") for token in tokens)


def is_round(script: list[Token]) -> bool:
    return len(script) > 2 and (script[0].text, script[-1].text) == ("(", ")")


def bracketed(content: list[Token], at: int) -> list[Token]:
    """Content in brackets that the source only implied."""
    return [Token("OPEN", "", at), *content, Token("CLOSE", "", at)]


def split(tokens: list[Token], kind: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.kind == kind:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts

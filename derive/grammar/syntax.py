"""From text to a parse tree, and the abbreviations that a user defines."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from lark import Tree

from derive.core.errors import NotationError
from derive.core.limits import NESTING
from derive.core.vocabulary import vocabulary
from derive.grammar.brackets import terminals
from derive.grammar.functions import USUAL_NAMES
from derive.grammar.names import Name, is_known_word, model_value, name_of
from derive.grammar.rules import tree_of
from derive.grammar.scanner import scan
from derive.grammar.tokens import Token
from derive.grammar.typesetting import Typesetter


class Definition(NamedTuple):
    """An abbreviation: `M`, an indexed `w_i`, or a function `soft(x, t)`."""

    name: Name
    parameters: tuple[str, ...]
    source: str

    @property
    def is_indexed(self) -> bool:
        return self.name.sub in ("i", "j", "ij")


class Syntax:
    def __init__(self, model: str, definitions: Mapping[str, str]) -> None:
        self.model = model
        self.words = vocabulary(model)
        self.definitions: dict[str, Definition] = {}
        for head, source in definitions.items():
            with located(head):
                self._define(head, source)

    def tree(self, source: str) -> Tree:
        return tree_of(terminals(self._tokens(source), self._function_named))

    def definition(self, name: Name) -> Definition | None:
        return self.definitions.get(str(name)) or (
            self.definitions.get(f"{name.stem}_") if name.sub else None
        )

    def _tokens(self, source: str) -> list[Token]:
        is_latex = any(mark in source for mark in ("\\", "$", "^{", "_{"))
        return Typesetter(is_latex, bool(self.words.arrays), self._is_known).plain(scan(source, is_latex))

    def _is_known(self, word: str) -> bool:
        return word in self.definitions or f"{word}_" in self.definitions or is_known_word(word, self.model)

    def _function_named(self, token: Token) -> str | None:
        if definition := self.definition(name_of(token)):
            if not definition.parameters:
                return None
            token.text, token.sub = str(definition.name), []
            return token.text
        if token.text == "Sigma" and self.words.indexed:
            return "sum"
        return None if token.accent else USUAL_NAMES.get(token.text)

    def _define(self, head: str, source: str) -> None:
        first, *rest = Typesetter(False, False, self._is_known).plain(scan(head)) or [Token("", "", 0)]
        parameters = tuple(str(name_of(token)) for token in rest[1::2])
        shape = ["OPEN", *["NAME", "COMMA"] * len(parameters)][:-1] + ["CLOSE"] * bool(rest)
        if first.kind != "NAME" or [token.kind for token in rest] != shape:
            raise NotationError(f"{head!r} cannot be defined: write a name such as M, w_i or soft(x, t)")
        definition = Definition(name_of(first), parameters, source)
        is_taken = first.text in USUAL_NAMES and (first.text != "P" or parameters)
        if is_taken or model_value(definition.name, self.model) is not None:
            raise NotationError(
                f"{head} already has a meaning in the {self.model} model: choose another name"
            )
        key = f"{definition.name.stem}_" if definition.is_indexed else str(definition.name)
        if self.definitions.setdefault(key, definition) != definition:
            raise NotationError(f"{head} is defined twice")


@contextmanager
def located(source: str) -> Iterator[None]:
    """Let an error point into this text."""
    try:
        yield
    except NotationError as error:
        raise (error if error.source else NotationError(error.problem, source, error.position)) from None
    except RecursionError:
        NESTING.check(float("inf"))

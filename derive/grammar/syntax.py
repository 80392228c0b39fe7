"""From text to a parse tree. The setting decides which words are names, and which names are functions."""

from collections.abc import Iterator
from contextlib import contextmanager

from lark import Tree

from derive.core.errors import NotationError
from derive.core.limits import NESTING
from derive.core.setting import Abbreviation, Role, Setting
from derive.grammar import laws
from derive.grammar.bars import is_event
from derive.grammar.brackets import terminals
from derive.grammar.functions import MOMENTS, USUAL_NAMES
from derive.grammar.names import Spelled, meaning, name_of
from derive.grammar.rules import tree_of
from derive.grammar.scanner import scan
from derive.grammar.spelling import GREEK, PROSE, SYNONYMS
from derive.grammar.tokens import Token, spelled
from derive.grammar.typesetting import Typesetter


def is_latex(source: str) -> bool:
    return any(mark in source for mark in ("\\", "$", "^{", "_{"))


_AFTER_AN_OPERAND = ("COMMA", "RELATION", "PLUS", "MINUS", "TIMES", "OVER")


class Syntax:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self.functions: dict[str, Abbreviation] = {x.name: x for x in setting.abbreviations if x.parameters}
        self._stems = {name.partition("_")[0] for name in setting.spellings}

    def tree(self, source: str) -> Tree:
        return self.tree_of(self.tokens(source))

    def law(self, source: str) -> Tree:
        """A law by itself is read as that of 0."""
        return self.tree_of(self.tokens(source, [Token("NUMBER", "0", 0), Token("SIM", "~", 0)]))

    def tree_of(self, tokens: list[Token]) -> Tree:
        return tree_of(terminals(tokens, self._function_named))

    def tokens(self, source: str, before: list[Token] | None = None) -> list[Token]:
        tokens = [*(before or []), *scan(source, is_latex(source))]
        if "Sigma" in self._stems:
            tokens = [Token("NAME", "Sigma", x.at) if source[x.at] == "Σ" else x for x in tokens]
        has_law = any(token.kind in ("SIM", "TILDE") for token in tokens)

        def is_known(word: str) -> bool:
            return self._is_known(word) or (has_law and word in laws.WORDS)

        t_transposes = self.setting.has_arrays or "T" not in self._stems
        return Typesetter(is_latex(source), t_transposes, is_known).plain(tokens)

    def _is_known(self, word: str) -> bool:
        if any(word in words for words in (self._stems, USUAL_NAMES, PROSE, GREEK, SYNONYMS)):
            return True
        return self._is_declared(Spelled(word))

    def _is_declared(self, name: Spelled) -> bool:
        try:
            return meaning(name, self.setting) is not None
        except NotationError:  # it is refused again where its place is known
            return True

    def _function_named(self, token: Token, following: Token | None) -> str | None:
        name = name_of(token)
        bracket = following if following and following.kind == "BRACKET" and following.text else None
        is_law = str(name) in laws.SPELLINGS and str(name) in USUAL_NAMES
        if str(name) in self.functions and not is_law:
            token.text, token.accent, token.sub = str(name), "", []
            return token.text
        usual = None if token.accent else USUAL_NAMES.get(token.text)
        if token.text == "Sigma" and self.setting.ranges:
            usual = "sum"
        if usual and token.text in self._stems and self._is_declared(name):
            if usual == "P" and bracket:
                return usual if is_event(bracket.inside) else None
            if bracket and not token.sub:
                raise token.error(f"{name} is both your name and a function: to multiply, write {name}*(...)")
            return None
        if usual == "phi" and (following is None or following.kind in _AFTER_AN_OPERAND):
            return None  # with nothing to apply it to, it is a Greek letter like any other
        if usual in MOMENTS and self._names_the_law(spelled(token.sub)):
            token.sub = []
        return usual

    def _names_the_law(self, subscript: str) -> bool:
        """E_theta is E, and so is E_X if X is the observation."""
        name = self.setting.declared(subscript)
        if name is None or name.role is not Role.RANDOM:
            return name is not None
        return [draw.name for draw in self.setting.draws[: 1 if self.setting.name else None]] == [subscript]


@contextmanager
def located(source: str) -> Iterator[None]:
    """Let an error point into this text."""
    try:
        yield
    except NotationError as error:
        raise (error if error.source else NotationError(error.problem, source, error.position)) from None
    except RecursionError:
        NESTING.check(float("inf"))

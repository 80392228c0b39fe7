"""LaTeX's markup to plain tokens: groups, fractions, roots, accents, fonts and scripts."""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise, takewhile

from derive.core.errors import NotationError
from derive.core.limits import NESTING
from derive.grammar.calculus import derivative_sign
from derive.grammar.groups import meaning_of_braces
from derive.grammar.intervals import with_intervals
from derive.grammar.laws import with_laws
from derive.grammar.layout import blocks, cases, without_layout
from derive.grammar.spelling import GREEK, SIGNS
from derive.grammar.tokens import Token, bracketed, spelled, split

_ACCENT_WORDS = ("hat", "bar", "tilde")
_LONGEST_PRODUCT, _LONGEST_NAME = 3, 6
_ACRONYM = re.compile("[ET]?SS[A-Z]?|MS[RT]|S[DE]|RE")  # nobody means these as products
_FONTS = ("FONT", "BOLD", "UPRIGHT")
_DOUBLE_SUBSCRIPTS = ("xx", "xy", "yx", "yy", "ii", "ij", "ji", "jj")


@dataclass(frozen=True)
class Typesetter:
    """In LaTeX (`is_latex`) adjacent letters multiply, unless they spell a word that `is_known`.

    A raised T is a transpose if `t_transposes`.
    """

    is_latex: bool
    t_transposes: bool
    is_known: Callable[[str], bool]

    def plain(self, tokens: list[Token]) -> list[Token]:
        expanded = self._joined(self._expand(_grouped(tokens)))
        return with_intervals(without_layout(with_laws(expanded, self.is_latex)))

    def _joined(self, tokens: list[Token]) -> list[Token]:
        """A known name that came letter by letter: in Word's italics, as V a r(Z), or within nVar(Z)."""
        done: list[Token] = []
        for token, following in pairwise([*tokens, Token("END", "", 0)]):
            done.append(token)
            letters = list(takewhile(_is_letter, done[: -_LONGEST_NAME - 1 : -1]))[::-1]
            is_call = following.kind == "OPEN"
            for run in (letters[start:] for start in range(len(letters) - 1)):
                word, is_tight = spelled(run), token.at - run[0].at < len(run)
                if is_call + is_tight + (len(run) > 2) > 1 and self.is_known(word):
                    done[-len(run) :] = [Token("NAME", word, run[0].at)]
                    break
        return done

    def _expand(self, tokens: list[Token], whole_words: bool = False) -> list[Token]:
        if len(halves := split(tokens, "INFIX_FRACTION")) == 2:
            return _fraction(self._expand(halves[0]), self._expand(halves[1]), tokens[0].at)
        if len(halves := split(tokens, "INFIX_BINOMIAL")) == 2:
            return _binomial(self._expand(halves[0]), self._expand(halves[1]), tokens[0].at)
        rest, done = deque(tokens), list[Token]()
        while rest:
            token = rest.popleft()
            if token.kind == "UNDER":
                self._subscript(token, rest, done)
            elif token.kind == "POWER":
                self._superscript(token, rest, done)
            elif token.kind == "GROUP":
                content = self._expand(token.inside, whole_words)
                done += meaning_of_braces(token, content, done, rest, self.is_latex)
            elif token.kind == "WORD":
                done += self._word(token, rest, whole_words)
            else:
                done += self._command(token, rest)
        return done

    def _command(self, token: Token, rest: deque[Token]) -> list[Token]:
        match token.kind:
            case "FRACTION":
                above, below = self._argument(token, rest), self._argument(token, rest)
                return derivative_sign(above, below) or _fraction(above, below, token.at)
            case "BINOMIAL":
                return _binomial(self._argument(token, rest), self._argument(token, rest), token.at)
            case "ROOT":
                return self._root(token, rest)
            case "ACCENT":
                return _accented(self._argument(token, rest), token)
            case "FONT" | "BOLD" | "UPRIGHT":
                # A font's braces group nothing, so they are read as any other braces are.
                if token.kind == "UPRIGHT" and rest and rest[0].kind == "GROUP":
                    rest[0].inside = [_whole(part) for part in rest[0].inside]
                if token.kind != "FONT" and rest:
                    _set_font(rest[0], token.text)
                return []
            case "DEFINES":
                return [Token("RELATION", "=", token.at)]
            case "DOTS":
                raise token.error("dots cannot be read: write the terms out, or use a sum over i")
            case "UNDERSET":
                below, operator = self._argument(token, rest), self._argument(token, rest)
                operator[-1].sub = below
                return operator
            case "TABLE":
                return (cases if token.text.endswith("cases") else blocks)(token, self._expand(token.inside))
        return [token]

    def _word(self, word: Token, rest: deque[Token], whole: bool) -> list[Token]:
        if whole or not self.is_latex or len(word.text) == 1 or self.is_known(word.text):
            return [_whole(word)]
        is_call = len(word.text) > 2 and bool(rest) and rest[0].kind == "OPEN" and word.text.islower()
        if is_call or not word.text.isalpha() or _ACRONYM.fullmatch(word.text):
            return [_whole(word)]
        if len(word.text) > _LONGEST_PRODUCT and word.text[1:].islower():
            raise word.error(
                f"{word.text} may be a name or a product: write \\mathit{{{word.text}}}, or space the letters"
            )
        return [Token("NAME", x, word.at + place, font=word.font) for place, x in enumerate(word.text)]

    def _argument(self, command: Token, rest: deque[Token], whole_words: bool = False) -> list[Token]:
        """As in TeX: a group, a command with its own arguments, or one character."""
        if not rest or rest[0].kind in ("POWER", "UNDER", "OPEN", "CLOSE"):
            raise command.error("an argument is missing here: put it in braces")
        token = rest.popleft()
        if token.kind in _FONTS:
            if token.kind == "BOLD" and rest:
                _set_font(rest[0], token.text)
            return self._argument(token, rest, token.kind == "UPRIGHT")
        if token.kind == "GROUP":
            content = self._expand(token.inside, whole_words)
        elif token.kind in ("WORD", "NUMBER") and token.text not in GREEK | {"oo"}:
            content = [_whole(_first_characters(token, 1, rest))]
        else:
            content = self._command(_whole(token), rest)
        if not content:
            raise token.error("this argument is empty")
        return content

    def _root(self, root: Token, rest: deque[Token]) -> list[Token]:
        degree = []
        if rest and rest[0].text == "[":
            rest.popleft()
            while rest and (token := rest.popleft()).text != "]":
                degree.append(token)
        if not degree and rest and rest[0].text == "(":
            return [Token("NAME", "sqrt", root.at)]
        radicand = bracketed(self._argument(root, rest), root.at)
        exponent = _fraction(
            [Token("NUMBER", "1", root.at)], self._expand(degree) or [Token("NUMBER", "2", root.at)], root.at
        )
        return bracketed([*radicand, Token("POWER", "^", root.at), *exponent], root.at)

    def _superscript(self, caret: Token, rest: deque[Token], done: list[Token]) -> None:
        if done and done[-1].kind == "BIG" and not done[-1].sup:
            done[-1].sup = self._limit(caret, rest)
            return
        if self.t_transposes and rest and rest[0].kind == "WORD" and rest[0].text.startswith("T"):
            exponent = [_first_characters(rest.popleft(), 1, rest)]
        elif rest and rest[0].kind in ("GROUP", *_FONTS, "PRIME", "TIMES"):
            exponent = self._argument(caret, rest)
        elif rest and (rest[0].kind == "NUMBER" or _is_positive_part(done, rest)):
            exponent = [rest.popleft()]
        else:
            done.append(caret)
            return
        if rest and rest[0].kind == "UNDER":  # e^2_i is e_i^2
            self._subscript(rest.popleft(), rest, done)
        done += self._raised(caret, exponent, done)

    def _raised(self, caret: Token, exponent: list[Token], done: list[Token]) -> list[Token]:
        text = spelled(exponent)
        if text == "+":
            return [Token("POSITIVE_PART", "+", caret.at)]
        if text == "'" or (text == "T" and (self.t_transposes or exponent[0].font == "upright")):
            return [Token("PRIME", "'", caret.at)]
        if text == "*" and done and done[-1].kind == "NAME":
            done[-1].accent += "star"
            return []
        if [token.text for token in exponent[::2]] == ["(", ")"] and len(exponent) == 3:
            raise caret.error(f"^{text} may be a label or a derivative: for a power, drop the brackets")
        return [caret, *(exponent if len(exponent) == 1 else bracketed(exponent, caret.at))]

    def _limit(self, mark: Token, rest: deque[Token]) -> list[Token]:
        """A script in braces or, as plain text has it, in round brackets."""
        if not rest or rest[0].text != "(":
            return self._argument(mark, rest, whole_words=mark.kind == "UNDER")
        content, depth = [], 0
        while rest:
            content.append(rest.popleft())
            depth += (content[-1].kind == "OPEN") - (content[-1].kind == "CLOSE")
            if not depth:
                return self._expand(content[1:-1])
        raise content[0].error("this bracket is never closed")

    def _subscript(self, mark: Token, rest: deque[Token], done: list[Token]) -> None:
        if not done:
            raise mark.error("a subscript needs a name before it")
        base = done[-1]
        if base.kind != "BIG" and rest and rest[0].kind in ("WORD", "NUMBER"):
            script = [_whole(self._bare_subscript(rest))]
        else:
            script = self._subscript_of(base, mark, rest)
        text = spelled(script)
        if text == "+":
            done.append(Token("POSITIVE_PART", "+", mark.at))
        elif text in _ACCENT_WORDS and base.kind == "NAME":
            base.accent += text
        elif base.kind in ("NAME", "BIG") or base.text == "1":
            base.sub += [mark, *script] if base.sub else script
        elif base.kind == "CLOSE":
            done.append(Token("ENTRY", text, mark.at))
        elif (base.text, text) != ("‖", "2"):
            raise mark.error("only a name takes a subscript; (x)_+ is the positive part")

    def _subscript_of(self, base: Token, mark: Token, rest: deque[Token]) -> list[Token]:
        """A name keeps its round brackets, since X_(1) is not X_1. Word writes S_(xx) for S_xx, though."""
        is_round = bool(rest) and rest[0].text == "("
        script = self._limit(mark, rest)
        is_label = all(token.kind == "NAME" for token in script) and len(spelled(script)) > 1
        if (
            is_round
            and base.kind == "NAME"
            and base.text not in ("I", "argmin", "argmax", "min", "max")
            and not is_label
        ):
            return [Token("OPEN", "(", mark.at), *script, Token("CLOSE", ")", mark.at)]
        return script

    def _bare_subscript(self, rest: deque[Token]) -> Token:
        """X_iY_i is a product, yet S_XX and c_max are names."""
        token = rest.popleft()
        if token.kind == "NUMBER":
            return _first_characters(token, len(token.text) - len(token.text.lstrip("0123456789")) or 1, rest)
        runs_on = bool(rest) and rest[0].kind == "UNDER" and token.text[0] in "ij" and token.text[:2] != "ij"
        if rest and rest[0].at == token.at + 1 and (token.text + rest[0].text).lower() in _DOUBLE_SUBSCRIPTS:
            return Token("WORD", token.text + rest.popleft().text, token.at)  # styled letters come singly
        is_whole = token.text.lower() in (*_DOUBLE_SUBSCRIPTS, *_ACCENT_WORDS, "ijk", "min", "max", "opt")
        if runs_on or (self.is_latex and not is_whole and token.text not in GREEK):
            return _first_characters(token, 1, rest)
        return token


def _grouped(tokens: list[Token]) -> list[Token]:
    """Braces and environments as single tokens, with their content inside."""
    stack = [Token("GROUP", "", 0)]
    for token in tokens:
        name = token.text
        if token.kind == "BEGIN_GROUP":
            stack.append(Token("TABLE" if name.endswith(("cases", "matrix")) else "GROUP", name, token.at))
            NESTING.check(len(stack) - 1)
        elif token.kind == "END_GROUP":
            name = name.replace("}", "{")
            if stack[-1].text != name:
                raise token.error(f"this {'brace' if name == '{' else 'environment'} was never opened")
            group = stack.pop()
            stack[-1].inside += [group] if name == "{" or group.kind == "TABLE" else group.inside
        else:
            stack[-1].inside.append(token)
    if len(stack) > 1:
        raise stack[-1].error(f"this {'brace' if stack[-1].text == '{' else 'environment'} is never closed")
    return stack[0].inside


def _first_characters(token: Token, count: int, rest: deque[Token]) -> Token:
    if remainder := token.text[count:]:
        kind = "WORD" if remainder[0].isalpha() else "NUMBER"
        rest.appendleft(Token(kind, remainder, token.at + count))
    return Token(token.kind, token.text[:count], token.at, font=token.font)


def _set_font(token: Token, font: str) -> None:
    token.font = font
    for part in token.inside:
        _set_font(part, font)


def _is_letter(token: Token) -> bool:
    return token.kind == "NAME" and len(token.text) == 1 and not (token.sub or token.accent)


def _whole(token: Token) -> Token:
    if token.kind != "WORD":
        return token
    return Token(*SIGNS.get(token.text, ("NAME", token.text)), token.at, font=token.font)


def _is_positive_part(before: list[Token], rest: deque[Token]) -> bool:
    """(a)^+ b is a product, whereas the + of e^+x and x^+2 is an exponent's sign."""
    is_sign = bool(before) and (before[-1].kind == "NUMBER" or before[-1].text == "e")
    return rest[0].kind == "PLUS" and not is_sign and (len(rest) == 1 or rest[1].kind != "NUMBER")


def _binomial(above: list[Token], below: list[Token], at: int) -> list[Token]:
    arguments = [Token("OPEN", "(", at), *above, Token("COMMA", ",", at), *below, Token("CLOSE", ")", at)]
    return bracketed([Token("NAME", "binomial", at), *arguments], at)


def _fraction(above: list[Token], below: list[Token], at: int) -> list[Token]:
    if spelled(above[:1]) == spelled(below[:1]) == "d" and len(below) > 1 and below[1].kind == "NAME":
        raise NotationError("this derivative cannot be read: write diff(f, x)", position=at)
    return bracketed([*bracketed(above, at), Token("OVER", "/", at), *bracketed(below, at)], at)


def _accented(content: list[Token], accent: Token) -> list[Token]:
    if len(content) != 1 or content[0].kind != "NAME":
        raise accent.error("an accent goes on a single name")
    content[0].accent += accent.text
    content[0].at = accent.at
    return content

"""Matching brackets, and the forms that depend on what a bracket holds or follows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from derive.core.limits import NESTING
from derive.grammar.bars import is_event, with_bars_read
from derive.grammar.distributions import distribution_call
from derive.grammar.tokens import Token

_CLOSER = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "": ""}
_CONDITIONED = ("E", "P", "Var", "Cov", "Corr")

FunctionNamed = Callable[[Token, Token | None], str | None]


def terminals(tokens: list[Token], function_named: FunctionNamed) -> list[Token]:
    """The tokens as the grammar takes them. `function_named` is shown a name and what follows it."""
    separator = "GIVEN" if any(token.kind == "SIM" for token in tokens) else "OR"
    return list(_flattened(_nested(tokens), separator, function_named))


def _nested(tokens: list[Token]) -> list[Token]:
    stack = [Token("BRACKET", "", 0)]
    for token in tokens:
        if token.kind == "OPEN":
            stack.append(Token("BRACKET", token.text, token.at))
            NESTING.check(len(stack) - 1)
        elif token.kind != "CLOSE":
            stack[-1].inside.append(token)
        elif len(stack) > 1 and _CLOSER[stack[-1].text] == token.text:
            bracket = stack.pop()
            bracket.sup = [token]
            stack[-1].inside.append(bracket)
        elif not token.text:
            raise stack[-1].error("this bracket is never closed")
        elif stack[-1].text:
            raise token.error(f"{token.text} does not match the {stack[-1].text} before it")
        else:
            raise token.error("this bracket was never opened")
    if len(stack) > 1:
        raise stack[-1].error("this bracket is never closed")
    return stack[0].inside


def _flattened(level: list[Token], separator: str, function_named: FunctionNamed) -> Iterator[Token]:
    level = with_bars_read(list(_with_calls(_with_integrals(level), function_named)), separator)
    for place, token in enumerate(level):
        if token.kind != "BRACKET":
            yield token
            continue
        function = level[place - 1].text if place and level[place - 1].kind == "CALL" else ""
        if function in ("P", "ind") and not any(part.kind == "OR" for part in token.inside):
            token.inside = [
                replace(part, kind="AND") if part.kind == "COMMA" else part for part in token.inside
            ]
        yield Token("OPEN", token.text, token.at)
        yield from _flattened(token.inside, "GIVEN" if function in _CONDITIONED else "OR", function_named)
        yield token.sup[0] if token.sup else Token("CLOSE", "", token.at)


def _with_calls(level: list[Token], function_named: FunctionNamed) -> Iterator[Token]:
    """Each function as a CALL before its bracket, or else as a FUNCTION or a BIG operator."""
    rest = level[::-1]
    while rest:
        token = rest.pop()
        if token.text == "arg" and rest and rest[-1].text in ("min", "max"):
            token = Token("NAME", f"arg{rest[-1].text}", token.at, sub=rest.pop().sub)
        if token.kind == "BRACKET" and token.text == "⟨":
            yield Token("CALL", "inner", token.at)
        if token.kind in ("NAME", "NUMBER"):
            token = _indicator(token, rest) or _distribution(token, rest) or token
        if token.kind == "NAME" and (name := function_named(token, rest[-1] if rest else None)):
            token = _function(name, token, rest)
        yield token


def _function(name: str, token: Token, rest: list[Token]) -> Token:
    power = []
    if len(rest) > 2 and rest[-1].kind == "POWER":  # Φ²(x)
        power = [rest.pop(), rest.pop()][1:]
    # A fraction or a root is a bracket that the source does not show.
    has_bracket = bool(rest) and rest[-1].kind == "BRACKET" and (rest[-1].text or token.at == rest[-1].at)
    if name == "P" and token.text == "P" and not has_bracket:
        if power:
            rest += [*power, Token("POWER", "^", token.at)]
        return token
    if name in ("sum", "prod", "argmin", "argmax") and (token.sub or not has_bracket):
        kind = "BIG"
    elif token.sub:
        raise token.sub[0].error(f"{token.text} takes no subscript")
    else:
        kind = "CALL" if has_bracket else "BIG" if name == "E" else "FUNCTION"
    return Token(kind, name, token.at, sub=token.sub, sup=power)


def _indicator(token: Token, rest: list[Token]) -> Token | None:
    if token.text not in ("1", "I") or token.accent:
        return None
    if token.sub and is_event(event := _nested(token.sub)):
        rest.append(Token("BRACKET", "(", token.at, inside=event))
    elif token.sub and token.text == "1":
        raise token.error("an indicator needs a condition, as in ind(Z > c)")
    elif token.sub or not (rest and rest[-1].kind == "BRACKET" and is_event(rest[-1].inside)):
        return None
    return Token("NAME", "ind", token.at)


def _distribution(token: Token, rest: list[Token]) -> Token | None:
    if (call := distribution_call(token, rest)) is None:
        return None
    name, arguments = call
    rest.append(_listed(map(_nested, arguments), token.at))
    return Token("NAME", name, token.at)


def _listed(entries: Iterable[list[Token]], at: int) -> Token:
    content = [token for entry in entries for token in (Token("COMMA", ",", at), *entry)]
    return Token("BRACKET", "(", at, inside=content[1:])


def _with_integrals(level: list[Token]) -> list[Token]:
    """∫ₐᵇ f du as the call integral(f, (u, a, b))."""
    done: list[Token] = []
    starts: list[int] = []
    for token in level:
        glued = len(token.text) == 2 and token.text[0] == "d"
        if starts and token.kind == "NAME" and (glued or done[-1].text == "d"):
            variable = Token("NAME", token.text[1], token.at + 1) if glued else token
            start = starts.pop()
            done[start:] = _integral(done[start], done[start + 1 : None if glued else -1], variable)
            continue
        if (token.kind, token.text) == ("BIG", "integral"):
            starts.append(len(done))
        done.append(token)
    if starts:
        raise done[starts[-1]].error("this integral does not end in a differential, such as du")
    return done


def _integral(sign: Token, integrand: list[Token], variable: Token) -> list[Token]:
    if not (sign.sub and sign.sup):
        raise sign.error("an integral needs both of its limits")
    limits = _listed([[variable], _nested(sign.sub), _nested(sign.sup)], sign.at)
    arguments = _listed([integrand or [Token("NUMBER", "1", sign.at)], [limits]], sign.at)
    return [Token("NAME", "integral", sign.at), arguments]

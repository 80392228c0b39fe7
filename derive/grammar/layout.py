"""The layout of a displayed formula: dollars, rows, alignment marks, closing punctuation and cases."""

from collections.abc import Iterable

from derive.grammar.tokens import Token, bracketed, spelled, split

_PUNCTUATION = ("STOP", "COMMA", "SEMICOLON")
_CONTINUES = ("RELATION", "SIM", "IFF", "PLUS", "MINUS", "TIMES", "OVER", "COMMA", "SEMICOLON", "AND", "OR")
_BREAKS = ("ROW", "GAP", "MATH")
_CASE_WORDS = ("if", "for", "when", "where")
_DEFAULT_CASE = ("otherwise", "else", "elsewhere", "o.w")


def without_layout(tokens: list[Token]) -> list[Token]:
    """A new row continues the formula if a sign joins it on, and else starts another claim."""
    tokens = _trimmed(tokens, _BREAKS, _BREAKS + _PUNCTUATION)
    tokens = [token for place, token in enumerate(tokens) if not _aligns(tokens, place)]
    kept: list[Token] = []
    for place, token in enumerate(tokens):
        if token.kind not in _BREAKS:
            kept.append(token)
            continue
        following = tokens[place + 1].kind
        if (
            not kept
            or kept[-1].kind in (*_CONTINUES, "OPEN")
            or following in (*_CONTINUES, *_BREAKS, "CLOSE")
        ):
            continue
        if token.kind != "GAP" or (_has_relation(kept) and _has_relation(tokens[place:])):
            kept.append(Token("COMMA", token.text, token.at))
    return kept


def cases(environment: Token, tokens: list[Token]) -> list[Token]:
    """The rows of a cases environment as a call of Piecewise."""
    at = environment.at
    arguments: list[Token] = []
    for row in filter(None, split([token for token in tokens if token.kind != "GAP"], "ROW")):
        column = next((place for place, token in enumerate(row) if token.text == "&"), None)
        if column is None:
            raise row[0].error("a row of cases needs & between its value and its condition")
        value = _trimmed(row[:column], (), _PUNCTUATION)
        condition = [token for token in row[column + 1 :] if token.kind != "MATH"]
        condition = _trimmed(
            [token for token in condition if token.text not in _CASE_WORDS], (), _PUNCTUATION
        )
        if spelled(condition).lower() in _DEFAULT_CASE:
            condition = [Token("NAME", "True", condition[0].at)]
        comma = Token("COMMA", ",", row[column].at)
        arguments += [comma, *bracketed([*value, comma, *bracketed(condition, comma.at)], row[0].at)]
    return [Token("NAME", "Piecewise", at), *bracketed(arguments[1:], at)]


def blocks(environment: Token, tokens: list[Token]) -> list[Token]:
    """The rows of a matrix environment as [[A, B], [C, D]]."""

    def listed(entries: Iterable[list[Token]]) -> list[Token]:
        content = [token for entry in entries for token in (Token("COMMA", ",", environment.at), *entry)]
        return [Token("OPEN", "[", environment.at), *content[1:], Token("CLOSE", "]", environment.at)]

    return listed(listed(split(row, "AND")) for row in split(tokens, "ROW") if row)


def _aligns(tokens: list[Token], place: int) -> bool:
    if tokens[place].text != "&":
        return False
    neighbours = {token.kind for token in tokens[max(place - 1, 0) : place + 2]}
    return place == 0 or bool(neighbours & {"RELATION", "SIM", "ROW", "GAP"})


def _has_relation(tokens: list[Token]) -> bool:
    return any(token.kind == "RELATION" for token in tokens)


def _trimmed(tokens: list[Token], leading: tuple[str, ...], trailing: tuple[str, ...]) -> list[Token]:
    start, end = 0, len(tokens)
    while start < end and tokens[start].kind in leading:
        start += 1
    while start < end and tokens[end - 1].kind in trailing:
        end -= 1
    return tokens[start:end]

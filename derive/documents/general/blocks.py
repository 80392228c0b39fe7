"""Arithmetic on matrices that are written out in blocks, done entry by entry."""

from derive.core.errors import Unsupported
from derive.documents.general.lexicon import SCALAR, Lexicon
from derive.documents.general.terms import Term, number, of

Rows = list[list[Term]]

_MINUS_ONE = of("-", number(1))


def entry_pairs(left: Term, right: Term, lexicon: Lexicon) -> list[tuple[Term, Term]]:
    """The equalities that make up one between block matrices. Any other is its own only pair."""
    if not any(part.op == "blocks" for side in (left, right) for part in side.parts()):
        return [(left, right)]
    one, other = _rows(left, lexicon), _rows(right, lexicon)
    return [pair for rows in _zipped(one, other) for pair in _zipped(*rows)]


def _rows(term: Term, lexicon: Lexicon) -> Rows:
    """What holds no blocks is one entry."""
    if not any(part.op == "blocks" for part in term.parts()):
        return [[term]]
    if term.op == "blocks":
        return [list(row.args) for row in term.args]
    first, *others = (_rows(arg, lexicon) for arg in term.args)
    match term.op:
        case "-":
            return [[of("-", entry) for entry in row] for row in first]
        case "'":
            return [[of("'", entry) for entry in column] for column in _zipped(*first)]
        case "+":
            return [[of("+", *entries) for entries in _zipped(*rows)] for rows in _zipped(first, *others)]
        case "*":
            for factor in others:
                first = _product(first, factor)
            return first
        case "^" | "bars" | "call" if _is_two_by_two(first, lexicon):
            (a, b), (c, d) = first
            determinant = of("+", of("*", a, d), of("-", of("*", b, c)))
            if term.op == "bars" or term.label == "det":
                return [[determinant]]
            if others == [[[_MINUS_ONE]]]:
                return _product([[of("/", determinant)]], [[d, of("-", b)], [of("-", c), a]])
    if all(len(rows) == len(rows[0]) == 1 for rows in (first, *others)):
        return [[term._replace(args=tuple(rows[0][0] for rows in (first, *others)))]]
    raise Unsupported("this is left to the engines")


def _product(left: Rows, right: Rows) -> Rows:
    if len(left) == len(left[0]) == 1:
        return [[of("*", left[0][0], entry) for entry in row] for row in right]
    if len(right) == len(right[0]) == 1:
        return [[of("*", entry, right[0][0]) for entry in row] for row in left]
    return [
        [of("+", *(of("*", *x) for x in _zipped(row, column))) for column in _zipped(*right)] for row in left
    ]


def _is_two_by_two(rows: Rows, lexicon: Lexicon) -> bool:
    return list(map(len, rows)) == [2, 2] and all(lexicon.kind(x) == SCALAR for row in rows for x in row)


def _zipped(*lists: list) -> list:
    if len(set(map(len, lists))) > 1:
        raise Unsupported("the blocks do not conform")
    return list(zip(*lists, strict=True))

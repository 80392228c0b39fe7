"""The most general shapes under which a page's arrays conform."""

from collections.abc import Mapping
from itertools import count

from derive.documents.general.lexicon import COLUMN, SCALAR, Lexicon
from derive.documents.general.moments import split_condition
from derive.documents.general.terms import Term

Size = str | int  # a size that the page names, or a number for one that it does not
Shape = tuple[Size, Size]

_ONE = "1"
_NUMBER = _ONE, _ONE


class Shapes:
    """Sizes are made equal only where a product, a sum or an inverse asks for it."""

    def __init__(self, lexicon: Lexicon, declared: Mapping[str, Shape]) -> None:
        self.lexicon, self._shapes = lexicon, dict(declared)
        self._equal: dict[Size, Size] = {}
        self._fresh = count(1)

    def declaration(self, name: Term) -> str:
        rows, columns = (x if isinstance(x, str) else f"m_{100 + x}" for x in map(self._root, self.of(name)))
        return f"in R^({rows} x {columns})"

    def equate(self, *terms: Term) -> Shape:
        """0, and a multiple of I, take the shape of what is beside them."""
        first, *others = [self.of(term) for term in terms if term.label != "0"] or [_NUMBER]
        for other in others:
            self._unify(first[0], other[0])
            self._unify(first[1], other[1])
        return first

    def draw(self, vector: Term, mean: Term, covariance: Term) -> None:
        rows, _ = self.equate(vector, mean)
        for size in self.of(covariance):
            self._unify(rows, size)

    def of(self, term: Term) -> Shape:
        if term.op == "name":
            return self._of_name(term)
        if term.op == "+":
            return self.equate(*term.args)
        shapes = [self.of(split_condition(arg)[0]) for arg in term.args]
        if term.op == "*":
            return self._of_product([x for x in shapes if tuple(map(self._root, x)) != _NUMBER])
        if term.op in ("^", "bars") or term.label in ("tr", "det"):
            self._unify(*shapes[0])
        if term.op == "'":
            return shapes[0][::-1]
        if term.label in ("Var", "Cov", "MSEM"):
            return shapes[0][0], shapes[-1][0]
        return shapes[0] if term.op in ("-", "^", "sum") or term.label in ("E", "Bias") else _NUMBER

    def _of_name(self, term: Term) -> Shape:
        if self.lexicon.kind(term) == SCALAR:
            return _NUMBER
        size: Size = "".join(term.sub) if term.label in ("I", "ones") and term.sub else next(self._fresh)
        if term.label in ("I", "ones"):
            return size, size if term.label == "I" else _ONE
        columns = _ONE if self.lexicon.kind(term) == COLUMN else next(self._fresh)
        return self._shapes.setdefault(term.spelling, (size, columns))

    def _of_product(self, shapes: list[Shape]) -> Shape:
        product: Shape = _NUMBER
        for rows, columns in shapes:
            if tuple(map(self._root, product)) == _NUMBER:
                product = rows, columns
            else:
                self._unify(product[1], rows)
                product = product[0], columns
        return product

    def _root(self, size: Size) -> Size:
        return self._root(self._equal[size]) if size in self._equal else size

    def _unify(self, one: Size, other: Size) -> None:
        """Two named sizes that differ are left for the engines to refuse."""
        unnamed, kept = sorted(map(self._root, (one, other)), key=lambda size: isinstance(size, str))
        if unnamed != kept and isinstance(unnamed, int):
            self._equal[unnamed] = kept

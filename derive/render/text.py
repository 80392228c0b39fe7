"""Formulas as plain text, in the notation that the product reads."""

from collections.abc import Sequence

from sympy import Basic, Expr, ImmutableMatrix, Integral, S, Tuple

from derive.core.arrays import Blocks
from derive.core.nodes import SIZE, ArgMin, Element, Expectation, Operator, OrderStatistic, OverIndex, Total
from derive.core.setting import Setting
from derive.render.boxes import AT_FACTOR, Binding, Box, lines, row, solid
from derive.render.printer import Printer, printable
from derive.render.roles import letters_of

INDENT = "    "


def text(formula: object, width: int | None = None, setting: Setting | None = None) -> str:
    """The formula as text that parses back to it, wrapped to `width` columns if that is given.

    A `setting` puts its own names in their order: constants, sizes, unknowns, data.

    >>> from sympy import symbols
    >>> from derive.core.functions import phi
    >>> lam, Delta = symbols("lam Delta")
    >>> text(phi(-Delta + lam) * (Delta + lam) + lam**2 + 1)
    '1 + lam^2 + (lam + Delta)*phi(lam - Delta)'
    """
    shown = printable(formula)
    box = TextPrinter(None, letters_of(setting).within([shown])).box(shown)
    return str(box) if width is None else wrapped(box, width)


def wrapped(box: Box, width: int, indent: str = INDENT) -> str:
    return f"\n{indent}".join(lines(box, max(width, 1), max(width - len(indent), 1)))


class TextPrinter(Printer):
    def literal(self, markup: str) -> Box:
        return solid(markup, len(markup))

    def name(self, name: str, array: bool = False) -> Box:
        return self.literal(name if name.isprintable() else repr(name))

    def function_name(self, name: str) -> Box:
        return self.literal(name)

    def delimiters(self, inner: Box, shape: str) -> tuple[Box, Box]:
        left, right = tuple(shape or "()")
        return self.literal(left), self.literal(right)

    def times(self, left: Expr, right: Expr, factor: Box) -> Box:
        return factor.after(self.literal("*"), AT_FACTOR)

    def raised(self, base: Expr, exponent: Expr) -> Box:
        if exponent is S.Half:
            return self.call("sqrt", base)
        if exponent is S.NegativeOne:
            return self.call("inv", base)
        if not base.is_commutative and exponent.is_Integer and exponent < 0:
            first, exponent = self.call("inv", base), -exponent
        elif isinstance(base, Expectation):  # books write E(g)^2 for the mean of the square
            first = self.bracket(self.box(base))
        else:
            first = self.box(base, Binding.ATOM)
        return row((first, self.literal("^"), self.box(exponent, Binding.ATOM)), Binding.POWER)

    def indexed(self, base: Box, indices: Sequence[Basic]) -> Box:
        parts = [str(self.box(index)) for index in indices]
        run_together = (len(parts) == 1 and parts[0].isalnum()) or all(len(part) == 1 for part in parts)
        return row((base, self.literal("_" + ("".join(parts) if run_together else f"{{{','.join(parts)}}}"))))

    def _Abs(self, call: Expr) -> Box:
        return self.call("abs", *call.args)

    def _Norm(self, norm: Expr) -> Box:
        return self.call("norm", *norm.args)

    def _Expectation(self, operator: Operator) -> Box:
        return self.applied("E", self.conditioned(operator))

    def _ArgMin(self, operator: ArgMin) -> Box:
        return self.call("argmin", *operator.args)

    def _OrderStatistic(self, statistic: OrderStatistic) -> Box:
        return row((self.name(statistic.name), self.literal(f"_({self.box(statistic.rank)})")))

    def _OverIndex(self, over: OverIndex) -> Box:
        """A declaration gives an index its range, and a sum over just that range does not repeat it."""
        term, index, upper = over.term, over.index, over.upper
        if upper != dict(self.letters.ranges).get(index, SIZE):
            return self.call("Sum" if isinstance(over, Total) else "prod", term, Tuple(index, 1, upper))
        indices = {free for element in term.atoms(Element) for free in element.free_symbols}
        implied = indices <= {index} and index.name == "i" and upper == SIZE
        name = "sum" if isinstance(over, Total) else "prod"
        return self.call(name, term) if implied else self.call(name, term, index)

    def _Product(self, product: Expr) -> Box:
        return self.call("prod", *product.args)

    def _Integral(self, integral: Integral) -> Box:
        return self.call("Integral", *integral.args)

    def _Derivative(self, derivative: Expr) -> Box:
        *earlier, (variable, order) = derivative.variable_count
        inner = derivative.func(derivative.expr, *earlier) if earlier else derivative.expr
        return self.call("diff", inner, variable) if order == 1 else self.call("diff", inner, variable, order)

    def _Limit(self, limit: Expr) -> Box:
        return self.call("limit", *limit.args[:3])

    def _Differentiated(self, derivative: Expr) -> Box:
        return self.call("diff", *derivative.args)

    def _LimitOf(self, limit: Expr) -> Box:
        return self.call("limit", *limit.args)

    def _Sum(self, series: Expr) -> Box:
        return self.call("Sum", *series.args)

    def _Blocks(self, blocks: Blocks) -> Box:
        return self._row(blocks.args[0]) if len(blocks.args) == 1 else self._rows(blocks.args)

    def _MatrixBase(self, matrix: ImmutableMatrix) -> Box:
        return self._rows(matrix.tolist())

    def _rows(self, rows: Sequence[Sequence[Basic]]) -> Box:
        return self.bracket(self.listed([self._row(cells) for cells in rows]), "[]")

    def _row(self, cells: Sequence[Basic]) -> Box:
        return self.bracket(self.listed([self.box(cell) for cell in cells]), "[]")

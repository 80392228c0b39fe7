"""Formulas as plain text, in the notation that the product reads."""

from collections.abc import Sequence

from sympy import Basic, Expr, ImmutableMatrix, Integral, S

from derive.core.nodes import ArgMin, Element, Expectation, Law, Operator, Total
from derive.render.boxes import AT_FACTOR, Binding, Box, lines, row, solid
from derive.render.printer import Printer, printable

INDENT = "    "


def text(formula: object, width: int | None = None) -> str:
    """The formula as text that parses back to it, wrapped to `width` columns if that is given.

    >>> from sympy import symbols
    >>> from derive.core.functions import phi
    >>> lam, Delta = symbols("lam Delta")
    >>> text(phi(-Delta + lam) * (Delta + lam) + lam**2 + 1)
    '1 + lam^2 + (lam + Delta)*phi(lam - Delta)'
    """
    box = TextPrinter().box(printable(formula))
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
        run_together = len(parts) == 1 or all(len(part) == 1 for part in parts)
        return row((base, self.literal("_" + ("".join(parts) if run_together else f"{{{','.join(parts)}}}"))))

    def _Abs(self, call: Expr) -> Box:
        return self.call("abs", *call.args)

    def _Norm(self, norm: Expr) -> Box:
        return self.call("norm", *norm.args)

    def _Expectation(self, operator: Operator) -> Box:
        return self.applied("E", self.conditioned(operator))

    def _ArgMin(self, operator: ArgMin) -> Box:
        return self.call("argmin", *operator.args)

    def _Total(self, total: Total) -> Box:
        term, index = total.args
        indices = {free for element in term.atoms(Element) for free in element.free_symbols}
        return (
            self.call("sum", term)
            if indices <= {index} and index.name == "i"
            else self.call("sum", term, index)
        )

    def _Integral(self, integral: Integral) -> Box:
        return self.call("Integral", *integral.args)

    def _Derivative(self, derivative: Expr) -> Box:
        return self.call("Derivative", derivative.expr, *derivative.variables)

    def _Limit(self, limit: Expr) -> Box:
        return self.call("Limit", *limit.args[:3])

    def _Law(self, law: Law) -> Box:
        return self.call(law.args[0].name, *law.args[1:])

    def _MatrixBase(self, matrix: ImmutableMatrix) -> Box:
        rows = [
            self.bracket(self.listed([self.box(cell) for cell in line]), "[]") for line in matrix.tolist()
        ]
        return self.bracket(self.listed(rows), "[]")

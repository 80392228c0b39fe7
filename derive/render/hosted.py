"""Our nodes inside a formula that one of SymPy's printers writes."""

from sympy import Basic, Symbol
from sympy.printing.latex import LatexPrinter as LatexHost
from sympy.printing.precedence import PRECEDENCE

from derive.render.boxes import Binding, Box
from derive.render.latex import LatexPrinter, latex
from derive.render.text import TextPrinter

_PRECEDENCE = {
    Binding.OR: "Or", Binding.AND: "And", Binding.RELATION: "Relational", Binding.SUM: "Add",
    Binding.OPEN: "Mul", Binding.PRODUCT: "Mul", Binding.POWER: "Pow", Binding.ATOM: "Func",
}  # fmt: skip


def precedence(node: Basic) -> int:
    """What tells SymPy where the node needs brackets."""
    if node.is_Function:
        return PRECEDENCE["Func"]
    return PRECEDENCE[_PRECEDENCE[TextPrinter().box(node).binding]]


class _Guest(LatexPrinter):
    """Spells each symbol as the host does, so that one formula has one spelling of it."""

    def __init__(self, host: LatexHost) -> None:
        super().__init__(flat=True)
        self.host = host

    def _Symbol(self, symbol: Symbol) -> Box:
        return self.literal(self.host._print(symbol))


def hosted_latex(node: Basic, host: LatexHost, exponent: str | None) -> str:
    if host._print_level <= 1:
        return latex(node)
    guest = _Guest(host)
    box = guest.box(node)
    # SymPy has one precedence for text and LaTeX, and sum(x) needs brackets only as a sum sign.
    if box.binding < Binding.POWER and precedence(node) == PRECEDENCE["Func"]:
        box = guest.bracket(box)
    markup = f"{{{box}}}" if box.binding == Binding.POWER else str(box)
    return markup if exponent is None else f"{markup}^{{{exponent}}}"

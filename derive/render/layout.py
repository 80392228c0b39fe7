"""How a printer lays a formula out, whatever its nodes: names, brackets, lists, products and breaks."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar

from sympy import Basic, Expr, cacheit

from derive.render import boxes
from derive.render.boxes import Binding, Box, row
from derive.render.ordering import quotient
from derive.render.roles import Letters, letters_of

Names = Mapping[Basic, str | Basic]


class Layout(ABC):
    """Turns an expression into a box, by the method named after its class or the nearest base class.

    `names` gives the name or formula to print in place of a symbol or a whole subexpression. Nothing is
    substituted, so SymPy has no chance to evaluate what a step wants to show.
    """

    SIGNS: ClassVar[Mapping[str, str]] = {}

    def __init__(self, names: Names | None = None, letters: Letters | None = None) -> None:
        self.names, self.letters = names or {}, letters or letters_of(None)
        self.flat = self  # a printer that stacks nothing, for scripts, conditions and sentences
        self._boxes: dict[Basic, Box] = {}

    @abstractmethod
    def literal(self, markup: str) -> Box: ...

    @abstractmethod
    def name(self, name: str, array: bool = False) -> Box: ...

    @abstractmethod
    def function_name(self, name: str) -> Box: ...

    @abstractmethod
    def delimiters(self, inner: Box, shape: str) -> tuple[Box, Box]: ...

    @abstractmethod
    def times(self, left: Expr, right: Expr, factor: Box) -> Box:
        """The box of the factor `right`, with what joins it to `left`."""

    @abstractmethod
    def raised(self, base: Expr, exponent: Expr) -> Box: ...

    @abstractmethod
    def indexed(self, base: Box, indices: Sequence[Basic]) -> Box: ...

    def box(self, expr: Basic, at_least: Binding = Binding.OR) -> Box:
        box = self._boxes.get(expr)
        if box is None:
            for part in _enclosed(expr):  # inside first, or a deep formula would exhaust Python's stack
                self.box(part)
            shown = self.names.get(expr, expr)
            is_array = expr.is_commutative is False
            box = self.name(shown, is_array) if isinstance(shown, str) else self.spelled_out(shown)
            self._boxes[expr] = box
        return self.bracket(box) if box.binding < at_least else box

    def spelled_out(self, expr: Basic) -> Box:
        return _method(type(self), type(expr))(self, expr)

    def bracket(self, inner: Box, shape: str = "", cost: float = boxes.INSIDE_BRACKETS) -> Box:
        left, right = self.delimiters(inner, shape)
        return row((left, inner.dearer(cost), right))._replace(nesting=inner.nesting + 1)

    def sign(self, sign: str) -> Box:
        return self.literal(self.SIGNS.get(sign, f" {sign} "))

    def infix(self, first: Box, rest: Iterable[tuple[str, Box]], cost: float, binding: Binding) -> Box:
        return row((first, *(box.after(self.sign(sign), cost) for sign, box in rest)), binding)

    def listed(self, items: Sequence[Box], separator: str = ", ") -> Box:
        later = (row((self.literal(separator), item.breakable(boxes.AT_COMMA))) for item in items[1:])
        return row((*items[:1], *later))

    def call(self, name: str, *arguments: Basic) -> Box:
        return self.applied(name, self.listed([self.argument(argument) for argument in arguments]))

    def argument(self, expr: Basic) -> Box:
        return self.box(expr)

    def applied(self, name: str, inner: Box) -> Box:
        return row((self.function_name(name), self.bracket(inner, "()", boxes.INSIDE_CALL)))

    def product(self, factors: Sequence[Expr], alone: Binding = Binding.OPEN) -> Box:
        """Factors in the order given. A single one is bracketed only if it binds less than `alone`."""
        if len(factors) < 2:
            return self.box(factors[0], alone) if factors else self.literal("1")
        parts = [*(self.box(f, Binding.PRODUCT) for f in factors[:-1]), self.box(factors[-1], Binding.OPEN)]
        later = map(self.times, factors, factors[1:], parts[1:])
        return row((parts[0], *later), min(parts[-1].binding, Binding.PRODUCT))

    def slashed(self, above: Sequence[Expr], below: Sequence[Expr]) -> Box:
        top, bottom = self.product(above), self.product(below)
        top = self.bracket(top) if top.binding < Binding.PRODUCT else top
        bottom = self.bracket(bottom) if bottom.binding < Binding.POWER else bottom
        return row((top, bottom.after(self.literal("/"), boxes.AT_FACTOR)), Binding.OPEN)

    def fraction(self, above: list[Expr], below: list[Expr], arrays: list[Expr]) -> Box:
        return self.slashed(above + arrays, below)

    def unsigned(self, term: Expr) -> Box:
        above, below, arrays = quotient(term, self.letters)
        return self.fraction(above, below, arrays) if below else self.product(above + arrays)


def _enclosed(expr: Basic) -> Iterator[Basic]:
    for part in expr.args:
        if part.is_Mul or part.is_Pow:
            yield from _enclosed(part)
        elif part.is_Add or part.is_Function:
            yield part


@cacheit
def _method(printer: type, kind: type) -> Callable[[Layout, Basic], Box]:
    names = (f"_{base.__name__}" for base in kind.__mro__)
    return next(getattr(printer, name) for name in names if hasattr(printer, name))

"""Formulas as LaTeX, in the notation of the field. They need amsmath and amssymb."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import inf
from textwrap import wrap
from typing import ClassVar

from sympy import Add, Basic, Expr, Float, ImmutableMatrix, Integral, Piecewise, Product, S, Sum

from derive.core.arrays import Blocks
from derive.core.calculus import Differentiated, LimitOf
from derive.core.nodes import ArgMin, Law, Operator, OrderStatistic, OverIndex, Total
from derive.core.noncentral import FUNCTIONS
from derive.core.setting import Setting
from derive.render import boxes
from derive.render.boxes import Binding, Box, row, solid
from derive.render.distributions import distribution
from derive.render.escape import escape
from derive.render.latex_names import is_letter, measured, spelled
from derive.render.layout import Names
from derive.render.ordering import is_negative
from derive.render.printer import Printer, printable
from derive.render.roles import Letters, Role, letters_of, role

_FUNCTIONS = {
    **{name: f"\\{name}" for name in ("Phi", "phi", "Gamma", "exp", "log", "min", "max", "tanh")},
    **{name: f"\\{name}" for name in ("sin", "cos", "det")},
    "atan": r"\arctan",
    "ind": r"\mathbf{1}", "P": r"\mathbb{P}", "not": r"\neg",
}  # fmt: skip
_SIZES = (("", 3.9), (r"\big", 4.6), (r"\Big", 6.0), (r"\bigg", 7.4), (r"\Bigg", 8.0))
_SHAPES = ("()", "[]", "{}")
_DELIMITERS = {"{}": (r"\{", r"\}"), "||": (r"\lvert ", r"\rvert "), "‖‖": (r"\lVert ", r"\rVert ")}
_OPENINGS = ("(", "[", r"\{", r"\big", r"\Big")
_LARGE = (OverIndex, Integral, Sum, Product)
_WORDS = (r"\mathit", r"\mathrm", r"\text")
_DIGITS_IN_A_RUN, _INSIDE_A_NUMBER = 20, 500  # only a number wider than the page is broken
_SCRIPT_SCALE = 0.8
_SLASH_WIDTH = 75  # a short fraction in an argument reads best with a slash


def latex(formula: object, setting: Setting | None = None) -> str:
    r"""The formula as LaTeX that parses back to it. A `setting` puts its own names in their order.

    >>> from sympy import symbols
    >>> from derive.core.functions import Phi
    >>> lam, Delta = symbols("lam Delta")
    >>> print(latex((Phi(-Delta + lam) - Phi(-Delta - lam)) * Delta))
    \Delta \bigl[\Phi(\lambda - \Delta) - \Phi(-\lambda - \Delta)\bigr]
    """
    shown = printable(formula)
    return str(LatexPrinter(None, letters_of(setting).within([shown])).box(shown)).strip()


def with_unary_minus(markup: str) -> str:
    """After words, TeX would space a minus sign as a subtraction."""
    return markup.replace("if } -", "if } {-}")


def _number_last(index: Basic) -> Basic:
    """An index or a count of degrees of freedom is d + 2, whatever its letter."""
    if not index.is_Add or len(index.args) != 2 or not index.args[0].is_Number or is_negative(index.args[1]):
        return index
    return Add(*index.args[::-1], evaluate=False)


class LatexPrinter(Printer):
    """Brackets have fixed sizes, so a line may break inside them. `room` limits what cannot break."""

    SIGNS: ClassVar[Mapping[str, str]] = {
        "<=": r" \le ", ">=": r" \ge ", "!=": r" \ne ", "~": r" \sim ", ":=": " = ", "|": r" \mid ",
        "and": r" \text{ and } ", "or": r" \text{ or } ", "iff": r" \iff ", "oo": r"\infty",
        "x": r" \times ", "..": r", \dots, ", ",": r", \qquad ",
    }  # fmt: skip

    def __init__(
        self,
        names: Names | None = None,
        letters: Letters | None = None,
        room: float = inf,
        flat: bool = False,
    ) -> None:
        super().__init__(names, letters)
        self.room, self.is_flat = room, flat
        self.flat = self if flat else type(self)(names, letters, room, flat=True)

    def literal(self, markup: str) -> Box:
        return solid(markup, measured(markup))

    def name(self, name: str, array: bool = False) -> Box:
        return self.literal(spelled(name, bold=array))

    def function_name(self, name: str) -> Box:
        if is_letter(name.partition("_")[0]) and name not in FUNCTIONS:
            return self.literal(_FUNCTIONS.get(name) or spelled(name))
        return self.literal(_FUNCTIONS.get(name) or rf"\operatorname{{{escape(name)}}}")

    def delimiters(self, inner: Box, shape: str) -> tuple[Box, Box]:
        shape = shape or _SHAPES[inner.nesting % 3]
        size, width = _SIZES[max(inner.height, inner.nesting > 0 and inner.width > 50)]
        left, right = _DELIMITERS.get(shape) or tuple(shape)
        if size:
            left, right = f"{size}l{left}", f"{size}r{right}"
        return solid(left, width), solid(right, width)

    def bracket(self, inner: Box, shape: str = "", cost: float = boxes.INSIDE_BRACKETS) -> Box:
        """A line breaks between factors rather than inside a short one."""
        return super().bracket(
            inner, shape, max(cost, boxes.INSIDE_CALL) if inner.width < _SLASH_WIDTH else cost
        )

    def times(self, left: Expr, right: Expr, factor: Box) -> Box:
        shown, markup = self.names.get(left, left), factor.chunks[0].markup
        name = shown if isinstance(shown, str) else shown.name if shown.is_Symbol else "x"
        after_word = spelled(name).startswith(_WORDS)
        like_a_call = (after_word or name in ("E", "P")) and markup.startswith(_OPENINGS)
        if like_a_call or markup[0].isdigit():
            return factor.after(self.literal(r" \cdot "), boxes.AT_FACTOR, "{}")
        call = role(right, self.letters) >= Role.SIGN and right.is_Function and right not in self.names
        after_root = left.is_Pow and left.exp is S.Half
        spaced = after_word or after_root or markup.startswith(_WORDS) or (call and not left.is_Number)
        space = r"\," if spaced else " "
        return factor.after(self.literal(space), boxes.AT_FACTOR, r"\times ")

    def argument(self, expr: Basic) -> Box:
        flat = self.flat.box(expr)
        short = flat.width <= _SLASH_WIDTH and not expr.has(*_LARGE)
        return flat if self.is_flat or short else self.box(expr)

    def scripted(self, base: Box, below: Box | None = None, above: Box | None = None) -> Box:
        scripts = [(mark, box) for mark, box in (("_", below), ("^", above)) if box]
        markup = "".join(f"{mark}{{{str(box).strip()}}}" for mark, box in scripts)
        return row((base, solid(markup, 0.5 + _SCRIPT_SCALE * max(box.width for _, box in scripts))))

    def subscripts(self, parts: Sequence[Basic], separator: str = ",") -> Box:
        return self.listed([self.flat.box(_number_last(part)) for part in parts], separator)

    def raised(self, base: Expr, exponent: Expr) -> Box:
        if exponent is S.Half and (inner := self.argument(base)).width + 10 < self.room:
            return solid(rf"\sqrt{{{inner}}}", inner.width + 10, inner.height).bound(Binding.POWER)
        return self.scripted(self.box(base, Binding.ATOM), above=self.flat.box(exponent)).bound(Binding.POWER)

    def stacked(self, top: Box, bottom: Box) -> Box:
        return solid(rf"\frac{{{top}}}{{{bottom}}}", max(top.width, bottom.width) + 2.4, 3)

    def level(self, factors: Sequence[Expr]) -> Box:
        """The top or the bottom of a fraction, with a slash for a fraction inside it."""
        return self.flat.product(factors, Binding.SUM)

    def fraction(self, above: list[Expr], below: list[Expr], arrays: list[Expr]) -> Box:
        bottom = self.level(below)
        if self.is_flat or bottom.width > self.room:
            return self.slashed(above + arrays, below)
        # A coefficient stands before its Φ or its sum, unless that would leave only 1 on top.
        heaviest = max(Role.DATA, *(role(x, self.letters) for x in below))
        light = [factor for factor in above if role(factor, self.letters) <= heaviest]
        tall = any(factor.has(*_LARGE) for factor in above)
        if not light and not tall and self.level(above).width < min(self.room, bottom.width + 100):
            light = above
        while light and self.level(light).width > self.room:
            light = light[:-1]
        fraction, after = self.stacked(self.level(light), bottom), above[len(light) :] + arrays
        if not after:
            return fraction.bound(Binding.PRODUCT)
        rest = self.product(after)
        return row((fraction, self.times(S.One, after[0], rest)), min(rest.binding, Binding.PRODUCT))

    def prefixed(self, sign: Box, operand: Basic, height: int) -> Box:
        """A large operator, which takes the product that follows it."""
        body = self.box(operand, Binding.OPEN).dearer(boxes.AT_TERM)
        box = row((sign, self.literal(" "), body), Binding.OPEN)
        return box if self.is_flat else box._replace(height=max(box.height, height))

    def _Basic(self, expr: Basic) -> Box:
        return distribution(self, expr) or super()._Basic(expr)

    def _BooleanAtom(self, truth: Basic) -> Box:
        return self.literal(rf"\text{{{truth}}}")

    def _Integer(self, number: Expr) -> Box:
        if number.p < 10**_DIGITS_IN_A_RUN:
            return self._Number(number)
        first, *later = map(self.literal, wrap(str(number), _DIGITS_IN_A_RUN))
        return row((first, *(run.breakable(_INSIDE_A_NUMBER) for run in later)))

    def _Float(self, number: Float) -> Box:
        digits, _, exponent = str(number).partition("e")
        if number < 0 or not exponent:
            return self._Number(number)
        return self.literal(rf"{digits} \times 10^{{{int(exponent)}}}").bound(Binding.PRODUCT)

    def between_bars(self, inner: Box, shape: str) -> Box:
        return self.bracket(inner, shape)._replace(nesting=inner.nesting)

    def _Abs(self, call: Expr) -> Box:
        return self.between_bars(self.box(call.args[0]), "||")

    def _Norm(self, norm: Expr) -> Box:
        return self.between_bars(self.box(norm.args[0]), "‖‖")

    def _Expectation(self, operator: Operator) -> Box:
        return self.expected(self.conditioned(operator))

    def expected(self, inner: Box) -> Box:
        return row((self.literal(r"\mathbb{E}"), self.bracket(inner, "{}" if inner.nesting == 2 else "[]")))

    def _ArgMin(self, operator: ArgMin) -> Box:
        objective, *variables = operator.args
        sign = self.scripted(self.literal(r"\operatorname*{arg\,min}"), self.subscripts(variables, ", "))
        return row((sign, self.literal(r"\,"), self.bracket(self.box(objective), "[]")), Binding.OPEN)

    def indexed(self, base: Box, indices: Sequence[Basic]) -> Box:
        single = all(len(str(self.box(index))) == 1 for index in indices)
        if str(base).endswith("}") and "_" in str(base):
            base = self.literal(f"{{{base}}}")
        return self.scripted(base, self.subscripts(indices, "" if single else ","))

    def _OrderStatistic(self, statistic: OrderStatistic) -> Box:
        return self.scripted(self.name(statistic.name), self.bracket(self.flat.box(statistic.rank), "()"))

    def _OverIndex(self, over: OverIndex) -> Box:
        sign = r"\sum" if isinstance(over, Total) else r"\prod"
        return self.prefixed(self._ranging(sign, over.index, S.One, over.upper), over.term, 3)

    def _ExprWithIntLimits(self, over: Sum | Product) -> Box:
        sign = r"\sum" if isinstance(over, Sum) else r"\prod"
        return self.prefixed(
            row(self._ranging(sign, *limit) for limit in over.limits[::-1]), over.function, 3
        )

    def _ranging(self, sign: str, *limit: Basic) -> Box:
        index, first, last = map(self.flat.box, limit)
        return solid(rf"{sign}_{{{index}={first}}}^{{{last}}}", 27 if self.is_flat else 18)

    def _binomial(self, call: Expr) -> Box:
        top, bottom = map(self.flat.box, call.args)
        return solid(rf"\binom{{{top}}}{{{bottom}}}", max(top.width, bottom.width) + 15, 3)

    def _Integral(self, integral: Integral) -> Box:
        signs = row(self._integral_sign(*ends) for _, *ends in integral.limits[::-1])
        box = self.prefixed(signs, integral.function, 3)
        measures = (row((self.literal(r" \,\mathrm{d}"), self.box(limit[0]))) for limit in integral.limits)
        return row((box, *measures), Binding.OPEN)

    def _integral_sign(self, *ends: Basic) -> Box:
        sign = solid(r"\int", 12)
        return self.scripted(sign, *map(self.flat.box, ends)) if ends else sign

    def _Derivative(self, derivative: Expr) -> Box:
        order = len(derivative.variables)
        below = row(
            row((self.literal(r"\partial "), self.box(variable**count)))
            for variable, count in derivative.variable_count
        )
        top = self.literal(rf"\partial^{{{order}}}" if order > 1 else r"\partial")
        if derivative.expr.is_Symbol:
            top = row((top, self.literal(" "), self.box(derivative.expr)))
            return self.stacked(top, below).bound(Binding.PRODUCT)
        return self.prefixed(self.stacked(top, below), derivative.expr, 3)

    def _Differentiated(self, derivative: Differentiated) -> Box:
        function, by, order = derivative.args[0], derivative.args[1], derivative.order
        top = self.literal(rf"\partial^{{{order}}}" if order > 1 else r"\partial")
        below = self.raised(by, S(order)) if order > 1 else self.box(by, Binding.POWER)
        return self.prefixed(self.stacked(top, row((self.literal(r"\partial "), below))), function, 3)

    def _LimitOf(self, limit: LimitOf) -> Box:
        arrow = {0: r" \to ", 1: r" \downarrow ", -1: r" \uparrow "}[limit.side]
        sign = self.scripted(self.literal(r"\lim"), self.subscripts(limit.args[1:3], arrow))
        return self.prefixed(sign, limit.args[0], 0)

    def _Limit(self, limit: Expr) -> Box:
        sign = self.scripted(self.literal(r"\lim"), self.subscripts(limit.args[1:3], r" \to "))
        return self.prefixed(sign, limit.args[0], 0)

    def _Law(self, law: Law) -> Box:
        name, parameters = law.family, law.parameters
        if name == "Gamma":
            return row((self.literal(r"\operatorname{Gamma}"), self.bracket(self.law_arguments(law), "()")))
        if name not in ("chi2", "t", "F"):
            return super()._Law(law)
        count, letter = 2 if name == "F" else 1, r"\chi^2" if name == "chi2" else name
        head = self.scripted(self.literal(letter), self.subscripts(parameters[:count]))
        return row((head, *(self.bracket(self.argument(nc), "()") for nc in parameters[count:])))

    def _Piecewise(self, piecewise: Piecewise) -> Box:
        rows = [(self.flat.box(value), self.case(condition)) for value, condition in piecewise.args]
        box = self._array("cases", rows)
        return box.bound(Binding.OPEN) if box.width < self.room else self.call("Piecewise", *piecewise.args)

    def case(self, condition: Basic) -> Box:
        if condition is S.true:
            return self.literal(r"\text{otherwise}")
        box = row((self.literal(r"\text{if } "), self.flat.box(condition)))
        return solid(with_unary_minus(str(box)), box.width)

    def _Blocks(self, blocks: Blocks) -> Box:
        rows = [[self.flat.box(cell) for cell in line] for line in blocks.args]
        if (box := self._array("bmatrix", rows)).width < self.room or self.is_flat:
            return box
        # An array cannot break, but a list of its rows can.
        return self.bracket(self.listed([self.bracket(self.listed(cells), "[]") for cells in rows]), "[]")

    def _MatrixBase(self, matrix: ImmutableMatrix) -> Box:
        return self._array("pmatrix", [[self.flat.box(cell) for cell in line] for line in matrix.tolist()])

    def _array(self, environment: str, rows: Sequence[Sequence[Box]]) -> Box:
        # The braces keep a row that starts with [ from being read as an option of \\.
        body = r" \\ ".join(" & ".join(map(str, cells)) for cells in rows).replace(r"\\ [", r"\\ {}[")
        width = sum(max(cell.width for cell in column) + 10 for column in zip(*rows, strict=True)) + 6
        return solid(
            rf"\begin{{{environment}}} {body} \end{{{environment}}}", width, 4 if len(rows) > 1 else 0
        )

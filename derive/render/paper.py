"""Formulas as a paper prints them. Unlike `latex`, they need not read back, as a glossary goes with them."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from sympy import (
    Add,
    And,
    Basic,
    Derivative,
    Expr,
    Float,
    Le,
    Lt,
    Mul,
    Piecewise,
    Pow,
    S,
    Sum,
    Tuple,
    factorial,
    gamma,
    powsimp,
)

from derive.core.arrays import Scalar
from derive.core.calculus import Differentiated
from derive.core.nodes import ArgMin, Element, Operator
from derive.core.setting import Setting
from derive.laws import FAMILIES
from derive.render.boxes import AT_FACTOR, INSIDE_CALL, Binding, Box, row
from derive.render.latex import LatexPrinter
from derive.render.ordering import is_negative
from derive.render.phrases import Bracketed
from derive.render.roles import Role, role

_SIGNS = {"digamma": r"\psi", "trigamma": r"\psi'", "BetaFunction": r"\mathrm{B}", "Info": r"\mathcal{I}"}


def factorials(formulas: Sequence[Basic], setting: Setting) -> dict[Basic, Basic]:
    """x! for Gamma(x + 1), where x is made of sizes, indices of series and counts that are observed."""
    every = Tuple(*formulas)
    indices = {x for series in every.atoms(Sum) for x in series.variables}

    def is_whole(x: Basic) -> bool:
        law = draw.law if (draw := setting.draw(x)) else None
        is_discrete = bool(law and law.family in FAMILIES and FAMILIES[law.family].discrete)
        return x in indices or x in setting.counts or is_discrete

    arguments = {call: call.args[0] - 1 for call in every.atoms(gamma)}
    return {
        call: factorial(x)
        for call, x in arguments.items()
        if all(is_whole(term) or is_whole(-term) for term in Add.make_args(x))
    }


class PaperPrinter(LatexPrinter):
    def function_name(self, name: str) -> Box:
        return self.literal(_SIGNS[name]) if name in _SIGNS else super().function_name(name)

    def delimiters(self, inner: Box, shape: str) -> tuple[Box, Box]:
        """Square brackets round a matrix of blocks would look like one more."""
        return super().delimiters(inner, shape or ("()" if "bmatrix" in str(inner) else ""))

    def product(self, factors: Sequence[Expr], alone: Binding = Binding.OPEN) -> Box:
        """A product of arrays that is a number is set off from the arrays after it."""
        for factor, after in pairwise(factors):
            is_chain = isinstance(factor, Scalar) and factor.args[0].is_Mul and factor not in self.names
            if is_chain and (isinstance(after, Scalar) or not after.is_commutative):
                return super().product([Bracketed(x) if isinstance(x, Scalar) else x for x in factors], alone)
        return super().product(factors, alone)

    def _Bracketed(self, term: Expr) -> Box:
        return self.box(term.args[0], Binding.ATOM)

    def unsigned(self, term: Expr) -> Box:
        """Several roots of sizes and parameters go under one sign."""
        roots = [x for x in Mul.make_args(term) if x.is_Pow and abs(x.exp) == S.Half and x.free_symbols]
        if len(roots) > 1 and all(role(x, self.letters) < Role.DATA and x not in self.names for x in roots):
            radicand = Mul(*(x.base ** (2 * x.exp) for x in roots))
            if radicand.as_numer_denom()[0] != 1:
                root, rest = Pow(radicand, S.Half, evaluate=False), (x for x in term.args if x not in roots)
                term = Mul(*rest, root, evaluate=False)
        return super().unsigned(term)

    def _Density(self, density: Operator) -> Box:
        variable, point, *given = density.args
        head = self.scripted(self.literal("f"), self.flat.box(variable))
        return row((head, self.bracket(self.given(self.argument(point), given), "()", INSIDE_CALL)))

    def _Ones(self, ones: Expr) -> Box:
        return self.scripted(self.literal(r"\mathbf{1}"), self.subscripts(ones.args))

    def _Independent(self, claim: Basic) -> Box:
        """The sign for two would be read as pairwise if there were more."""
        if len(claim.args) > 2:
            return super()._Independent(claim)
        first, second = (self.box(part, Binding.SUM) for part in claim.args)
        return row((first, self.literal(r" \mathrel{\perp\mkern-10mu\perp} "), second), Binding.RELATION)

    def _Piecewise(self, piecewise: Piecewise) -> Box:
        """A book does not rely on the order of its cases, so a range says where it starts."""
        rows = [piecewise.args[0]]
        for before, (value, case) in pairwise(piecewise.args):
            follows = (
                isinstance(before.cond, Le | Lt) and isinstance(case, Le | Lt) and before.cond.lhs == case.lhs
            )
            rows.append((value, And(before.cond.negated, case) if follows else case))
        return super()._Piecewise(Piecewise(*rows, evaluate=False))

    def _factorial(self, call: Expr) -> Box:
        return row((self.box(call.args[0], Binding.ATOM), self.literal("!")), Binding.POWER)

    def _Float(self, number: Float) -> Box:
        """Without zeros at the end, which would claim a precision."""
        digits = Decimal(str(number)).normalize()
        if number < 0 or not -6 < digits.adjusted() < 7:
            return super()._Float(number)
        return self.literal(f"{digits:f}")

    def raised(self, base: Expr, exponent: Expr) -> Box:
        """A deviation that is squared starts with the observation."""
        if exponent.is_even and base.is_Add and len(base.args) == 2:
            observed = [x for x in base.args if isinstance(x.as_coeff_Mul()[1], Element)]
            base = -base if len(observed) == 1 and is_negative(observed[0]) else base
        return super().raised(base, exponent)

    def prefixed(self, sign: Box, operand: Basic, height: int) -> Box:
        """The powers of one letter in a density are put together."""
        bases = [x.as_base_exp()[0] for x in Mul.make_args(operand) if x.as_base_exp()[0].is_Symbol]
        if operand.is_commutative and len(set(bases)) < len(bases):
            operand = powsimp(operand, combine="exp")
        return super().prefixed(sign, operand, height)

    def times(self, left: Expr, right: Expr, factor: Box) -> Box:
        if isinstance(right, Operator) and right not in self.names and not left.is_Number:
            return factor.after(self.literal(r"\,"), AT_FACTOR, r"\times ")
        return super().times(left, right, factor)

    def _Mul(self, product: Expr) -> Box:
        """A difference below the line takes the sign, as in a/(a - t)."""
        if is_negative(product) and product.is_commutative:
            for factor in (x for x in product.args if x.is_Pow and x.exp == -1 and x.base.is_Add):
                if any(map(is_negative, factor.base.args)):
                    return super()._Mul(-product / factor / -factor.base)
        return super()._Mul(product)

    def _Differentiated(self, derivative: Differentiated) -> Box:
        function, by = derivative.args[:2]
        if function.is_Symbol and by.is_Symbol and by.is_commutative:
            return self._Derivative(Derivative(function, (by, derivative.order), evaluate=False))
        return super()._Differentiated(derivative)

    def _ArgMin(self, operator: ArgMin) -> Box:
        objective, *variables = operator.args
        if self.box(objective).binding < Binding.ATOM:
            return super()._ArgMin(operator)
        sign = self.scripted(self.literal(r"\operatorname*{arg\,min}"), self.subscripts(variables, ", "))
        return self.prefixed(sign, objective, 0)

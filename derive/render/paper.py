"""Formulas as a paper prints them. Unlike `latex`, they need not read back, as a glossary goes with them."""

from itertools import pairwise

from sympy import And, Basic, Expr, Le, Lt, Piecewise

from derive.core.nodes import Operator
from derive.render.boxes import INSIDE_CALL, Binding, Box, row
from derive.render.latex import LatexPrinter

_SIGNS = {"digamma": r"\psi", "trigamma": r"\psi'", "BetaFunction": r"\mathrm{B}", "Info": r"\mathcal{I}"}


class PaperPrinter(LatexPrinter):
    def function_name(self, name: str) -> Box:
        return self.literal(_SIGNS[name]) if name in _SIGNS else super().function_name(name)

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

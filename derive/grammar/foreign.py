"""SymPy expressions and Python numbers, restated in our plain symbols and nodes."""

from decimal import Decimal
from fractions import Fraction
from numbers import Integral as WholeNumber
from numbers import Real

import sympy
from sympy import Basic, Expr, S, Symbol
from sympy.core.function import AppliedUndef
from sympy.core.relational import Relational
from sympy.core.symbol import Str

from derive.core.errors import NotationError
from derive.core.nodes import ArgMin
from derive.core.setting import Setting
from derive.grammar import arithmetic
from derive.grammar.functions import FUNCTIONS, USUAL_NAMES
from derive.grammar.spelling import SIGNS, SYNONYMS


def from_number(value: object) -> Expr:
    """A float stands for the decimal that it prints as."""
    if isinstance(value, bool) or not (isinstance(value, Real | Decimal) or hasattr(value, "_mpf_")):
        raise NotationError(f"a formula is text, a number or a SymPy expression, not {type(value).__name__}")
    if isinstance(value, WholeNumber | Fraction):
        return sympy.Rational(int(value.numerator), int(value.denominator))
    decimal = Decimal(str(value))
    if decimal.is_nan():
        raise NotationError("NaN is not a number")
    size = S.Infinity if decimal.is_infinite() else arithmetic.number(str(decimal.copy_abs()))
    return -size if decimal.is_signed() else size


def from_sympy(formula: Basic, setting: Setting) -> Basic:
    arrays = {name.name for name in setting.names if name.shape}
    if setting.has_arrays:
        arrays |= {"I", *(f"I_{size}" for size in setting.counts)}
    variables = {variable for minimum in formula.atoms(ArgMin) for variable in minimum.args[1:]}

    def restated(part: Basic) -> Basic:
        if isinstance(part, Symbol):
            name = SYNONYMS.get(part.name) or SIGNS.get(part.name, ("", part.name))[1]
            if isinstance(part, sympy.Dummy) or (part in variables and not part.is_commutative):
                return part
            if not part.is_commutative and name not in arrays and name.partition("_")[0] != "I":
                raise NotationError(f'{name} does not commute: give its shape, as in "{name} in R^(n x n)"')
            return Symbol(name, commutative=name not in arrays)
        if isinstance(part, sympy.Float):
            return from_number(part)
        if isinstance(part, Str) or not part.args:
            return part
        arguments = [restated(argument) for argument in part.args]
        if part.is_Mul and part.is_commutative and sum(not x.is_commutative for x in arguments) > 1:
            raise NotationError("SymPy has lost the order of these arrays: write the product as text")
        name = type(part).__name__
        if isinstance(part, AppliedUndef | sympy.Heaviside) or type(part) is sympy.Integral:
            if name not in USUAL_NAMES:
                raise NotationError(f"unknown function {name}")
            FUNCTIONS[USUAL_NAMES[name]].parameters(name, len(arguments))
            if isinstance(part, sympy.Integral) and any(len(limits) != 3 for limits in part.limits):
                raise NotationError("an integral needs both of its limits")
            return FUNCTIONS[USUAL_NAMES[name]].build(*arguments)
        if part.is_Pow and part.exp.is_number and part.exp.is_finite:
            arithmetic.EXPONENT.check(abs(part.exp))
        if all(
            new is old or (new.is_Symbol and new == old)
            for new, old in zip(arguments, part.args, strict=True)
        ):
            return part
        if isinstance(part, sympy.Abs | sympy.Max | sympy.Min | sympy.Piecewise | Relational):
            return part.func(*arguments, evaluate=False)
        return part.func(*arguments)

    if isinstance(formula, sympy.MatrixExpr | sympy.MatrixBase):
        raise NotationError("write a matrix formula as text, and declare the shapes of its names")
    if formula.has(S.NaN, S.ComplexInfinity, S.ImaginaryUnit):
        raise NotationError("the formula has a part with no real value")
    return restated(formula)

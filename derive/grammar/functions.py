"""The functions and operators of the notation: their spellings, arguments and values."""

from collections.abc import Callable
from typing import NamedTuple

import sympy
from sympy import Basic, Expr, S, Tuple
from sympy.logic.boolalg import Boolean

from derive.core import calculus, nodes, noncentral
from derive.core.arrays import Determinant, Ones, Rank, Scalar
from derive.core.errors import NotationError
from derive.core.functions import Phi, ind, phi
from derive.core.integral import Quadrature
from derive.core.limits import DEGREE, DERIVATIVE_ORDER, NUMBER_DIGITS, PIECES
from derive.evaluation import to_digits
from derive.evaluation.cancellation import is_faint
from derive.grammar.arithmetic import multiply, power, with_norms
from derive.grammar.calculus import differentiated

RELATIONS = {"=": sympy.Eq, "!=": sympy.Ne, "<": sympy.Lt, "<=": sympy.Le, ">": sympy.Gt, ">=": sympy.Ge}


class Function(NamedTuple):
    """`usage` names the arguments. An optional one ends in ?, and a last one that may repeat in *.

    A `condition` is read as one, a `piece` is (value, condition), and `limits` is (variable, from, to).
    """

    usage: str
    build: Callable[..., Basic]
    spellings: str = ""

    def parameters(self, name: str, count: int) -> list[str]:
        names = self.usage.split()
        least = sum(not parameter.endswith("?") for parameter in names)
        if count < least or (count > len(names) and "*" not in names[-1]):
            usage = ", ".join(names).replace("?", "").replace("*", ", ...")
            raise NotationError(f"{name} is written {name}({usage})")
        return [names[min(place, len(names) - 1)].rstrip("?*") for place in range(count)]


def relation(left: Expr, sign: str, right: Expr) -> Boolean:
    left, right = (side if side.is_commutative else Scalar(side) for side in (left, right))
    return RELATIONS[sign](left, right, evaluate=bool(left.is_Number and right.is_Number))


def _as_written(function: type[Expr]) -> Callable[..., Expr]:
    """SymPy is slow to simplify these, and takes our symbols for complex while it does."""
    return lambda *values: function(*values, evaluate=all(value.is_Number for value in values))


def _keeping_sign(function: type[Expr]) -> Callable[[Expr], Expr]:
    """SymPy would give the function of a 0 in disguise the sign of its rounding error."""
    return lambda x: function(S.Zero if x.is_number and is_faint(x) and not to_digits(x, 2) else x)


def absolute(x: Expr) -> Expr:
    return x if isinstance(x, sympy.Abs) else _as_written(sympy.Abs)(x)


def norm(vector: Expr) -> Expr:
    return absolute(vector) if vector.is_commutative else nodes.Norm(vector)


def transposed(matrix: Expr) -> Expr:
    if matrix.is_commutative:
        name = matrix if matrix.is_Symbol else "A"
        raise NotationError(
            f'only a vector or a matrix has a transpose: declare one, as in "{name} in R^(q x p)"'
        )
    return nodes.Transposed(matrix)


def gamma(x: Expr) -> Expr:
    if x.is_Rational:
        NUMBER_DIGITS.check(abs(x) * 3)
    return sympy.gamma(x)


def _polygamma(order: Expr, x: Expr) -> Expr:
    """SymPy would write a harmonic number out, and brings in the zeta function from the order 2."""
    if not (order.is_Integer and order >= 0):
        raise NotationError("the order of polygamma is a whole number from 0")
    DERIVATIVE_ORDER.check(order)
    return sympy.polygamma(order, x, evaluate=bool(order < 2 and (2 * x).is_Integer and abs(x) < 100))


def _binomial(n: Expr, k: Expr) -> Expr:
    if n.is_Rational and k.is_Rational:
        NUMBER_DIGITS.check(min(abs(n), abs(k) * len(str(n))))
    return sympy.binomial(n, k)


def _piecewise(*pieces: Tuple) -> Expr:
    PIECES.check(len(pieces))
    is_settled = any(condition in (S.true, S.false) for _, condition in pieces[:-1] or pieces)
    return sympy.Piecewise(*pieces, evaluate=is_settled)


def _real_root(polynomial: Expr, index: Expr) -> Expr:
    """Real roots are counted from 0, in ascending order."""
    symbols = list(polynomial.free_symbols)
    exact = polynomial.as_poly(*symbols) if len(symbols) == 1 else None
    if exact is None or not (exact.domain.is_ZZ or exact.domain.is_QQ):
        raise NotationError("CRootOf takes a polynomial in one variable with rational coefficients")
    DEGREE.check(exact.degree())
    roots = exact.real_roots(radicals=False)
    if index not in range(len(roots)):
        raise NotationError(f"this polynomial has {len(roots)} real roots, counted from 0")
    return roots[index]


def _each(estimate: type[Expr]) -> Callable[..., Basic]:
    return lambda *targets: Tuple(*map(estimate, targets)) if targets[1:] else estimate(*targets)


def _aimed(risk: type[Expr]) -> Callable[..., Basic]:
    """MLE(theta) estimates theta, which no longer shows once it is worked out."""
    return lambda g, *target: risk(
        g, *(target or (g.args if isinstance(g, calculus.MLE | calculus.MoM) else ()))
    )


def _step(x: Expr, at_zero: Expr = S.Half) -> Expr:
    return ind(relation(x, ">", S.Zero)) + at_zero * ind(relation(x, "=", S.Zero))


FUNCTIONS = {
    "abs": Function("x", absolute, "Abs"),
    "sign": Function("x", _as_written(sympy.sign), "sgn Sign"),
    "min": Function("x y*", _as_written(sympy.Min), "Min"),
    "max": Function("x y*", _as_written(sympy.Max), "Max"),
    "sqrt": Function("x", lambda x: power(x, S.Half), "Sqrt"),
    "exp": Function("x", lambda x: power(S.Exp1, x), "Exp"),
    "log": Function("x", sympy.log, "ln Log"),
    "tanh": Function("x", _keeping_sign(sympy.tanh), "Tanh"),
    "erf": Function("x", _keeping_sign(sympy.erf), "Erf"),
    "erfc": Function("x", sympy.erfc),
    "Gamma": Function("x", gamma),
    "digamma": Function("x", lambda x: _polygamma(S.Zero, x)),
    "trigamma": Function("x", lambda x: _polygamma(S.One, x)),
    "polygamma": Function("order x", _polygamma),
    "BetaFunction": Function("a b", lambda a, b: sympy.beta(a, b, evaluate=False)),
    "binomial": Function("n k", _binomial, "choose"),
    "factorial": Function("n", lambda n: gamma(n + 1)),
    "floor": Function("x", sympy.floor),
    "sin": Function("x", sympy.sin, "Sin"),
    "cos": Function("x", sympy.cos, "Cos"),
    "atan": Function("x", sympy.atan, "arctan ArcTan"),
    "Phi": Function("x", Phi),
    "phi": Function("x", phi),
    "Heaviside": Function("x value_at_0?", _step),
    "ind": Function("condition", ind, "Ind"),
    "Piecewise": Function("piece*", _piecewise, "piecewise"),
    "integral": Function("f limits*", Quadrature, "Integral Quadrature"),
    "CRootOf": Function("polynomial index", _real_root, "ComplexRootOf"),
    "And": Function("condition*", sympy.And),
    "Or": Function("condition*", sympy.Or),
    "Not": Function("condition", sympy.Not),
    "Eq": Function("x y", lambda x, y: relation(x, "=", y)),
    "Ne": Function("x y", lambda x, y: relation(x, "!=", y)),
    "E": Function("g", nodes.Expectation),
    "Var": Function("g", nodes.Variance, "var"),
    "Cov": Function("g h?", nodes.Covariance, "cov"),
    "Corr": Function("g h", nodes.Correlation, "corr Cor cor"),
    "independent": Function("variable*", nodes.Independent, "indep"),
    "P": Function("condition", nodes.Probability, "Pr Prob"),
    "Bias": Function("g target?", _aimed(nodes.Bias), "bias"),
    "MSE": Function("g target?", _aimed(nodes.MSE), "mse"),
    "MSEM": Function("g target?", nodes.MSEM, "msem"),
    "SURE": Function("g", nodes.SURE),
    "REff": Function("g target?", nodes.REff, "reff Reff"),
    "argmin": Function("objective variable*", nodes.ArgMin),
    "argmax": Function("objective variable*", nodes.ArgMin),
    "diff": Function("f x order?", differentiated, "Derivative"),
    "limit": Function("f x point side?", calculus.LimitOf, "Limit"),
    "pdf": Function("variable x", calculus.Density, "pmf"),
    "MLE": Function("theta*", _each(calculus.MLE)),
    "MoM": Function("theta*", _each(calculus.MoM), "MOM MME"),
    "Info": Function("theta*", calculus.Information),
    "CRLB": Function("g", calculus.CRLB),
    "sum": Function("term index*?", nodes.Total, "Sum"),
    "prod": Function("term index*?", nodes.Multiplied, "Product"),
    "inv": Function("A", lambda matrix: power(matrix, S.NegativeOne)),
    "transpose": Function("A", transposed),
    "tr": Function("A", nodes.Trace, "trace Tr Trace"),
    "det": Function("A", Determinant),
    "rank": Function("A", Rank, "rk"),
    "ones": Function("n", Ones),
    "inner": Function("u v", lambda u, v: multiply(*with_norms([transposed(u), v]))),
    "norm": Function("v", norm, "Norm"),
    **{name: Function(" ".join(law.parameters), law) for name, law in noncentral.FUNCTIONS.items()},
}

# The functions that average over what is random.
MOMENTS = frozenset(("E", "Var", "Cov", "Corr", "P", "Bias", "MSE", "MSEM", "REff"))

USUAL_NAMES = {
    spelling: name for name, function in FUNCTIONS.items() for spelling in (name, *function.spellings.split())
}

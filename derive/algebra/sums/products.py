"""A term as a combination of single products, which a sum or a mean takes one at a time."""

from collections import defaultdict
from collections.abc import Callable

from sympy import Abs, Add, Expr, Mul, S, exp

from derive.algebra.polynomials.expansion import as_polynomial, atoms_of, collect_terms, is_arithmetic
from derive.algebra.polynomials.fractions import polynomial_in, variables
from derive.algebra.polynomials.partial_fractions import partial_fractions
from derive.core.functions import ind


def products_in(expr: Expr, is_variable: Callable[[Expr], bool]) -> dict[Expr, Expr]:
    """As `collect_terms`, knowing how fractions, roots, bars, exponentials and indicators multiply."""

    def is_plain(factor: Expr) -> bool:
        atom = factor.base if is_arithmetic(factor) and factor.is_Pow else factor
        return not atom.is_Add and not atom.is_Number and is_variable(atom)

    terms: dict[Expr, Expr] = defaultdict(lambda: S.Zero)
    for product, coefficient in collect_terms(_in_fractions(expr, is_variable), is_variable).items():
        simple = Mul(*map(_simplest, Mul.make_args(product)))
        is_done = product == 1 or (simple == product and all(map(is_plain, Mul.make_args(product))))
        for part, weight in ({product: S.One} if is_done else products_in(simple, is_variable)).items():
            terms[part] += weight * coefficient
    return {product: coefficient for product, coefficient in terms.items() if coefficient != 0}


def _simplest(factor: Expr) -> Expr:
    if isinstance(factor, exp):
        return Mul(*map(exp, Add.make_args(as_polynomial(factor.args[0]).as_expr())))
    base, power = factor.args if factor.is_Pow and is_arithmetic(factor) else (factor, 1)
    if isinstance(base, Abs):
        bars = Mul(*map(Abs, Mul.make_args(base.args[0])))
        return base.args[0] ** (power - power % 2) * bars ** (power % 2)
    return base if isinstance(base, ind) else factor


def _in_fractions(term: Expr, is_variable: Callable[[Expr], bool]) -> Expr:
    """So that (x_i + k)/(x_i + k) cancels however it is spread over the term."""
    reciprocals = {x for x in _reciprocals(term) if x.base.is_Add and is_variable(x)}
    if not reciprocals:
        return term
    below = [atom for atom in variables(reciprocals) if is_variable(atom)]
    # Dividing by a leading coefficient that is a number brings in no new pole.
    leading = {x: [(polynomial_in(power.base, x) or [x])[-1] for power in reciprocals] for x in below}
    sequence = min(below, key=lambda x: not all(number.is_Number for number in leading[x]))

    def is_other(atom: Expr) -> bool:
        return is_variable(atom) and not set(filter(is_variable, variables([atom]))) <= set(below)

    def poles(form: Expr) -> set[Expr]:
        return {x.base for x in _reciprocals(form) if is_variable(x)}

    parts = []
    for product, fraction in collect_terms(term, is_other).items():
        split = partial_fractions(fraction, sequence)
        adds_no_pole = len(below) == 1 or poles(split) <= poles(fraction)
        parts.append(product * (split if adds_no_pole else fraction))
    return Add(*parts)


def _reciprocals(expr: Expr) -> list[Expr]:
    return [atom for atom in atoms_of(expr) if atom.is_Pow and atom.exp.is_Integer]

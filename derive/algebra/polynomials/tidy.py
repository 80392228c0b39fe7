"""A formula as a person would print it: each special function once, under a short coefficient."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from sympy import (
    Add,
    Basic,
    Expr,
    Function,
    Integral,
    Mul,
    Piecewise,
    Pow,
    Rational,
    S,
    Symbol,
    Tuple,
    gamma,
    log,
)
from sympy.polys.fields import FracElement
from sympy.polys.rings import PolyElement

from derive.algebra.polynomials.factoring import factor_list
from derive.algebra.polynomials.fractions import as_fraction, coefficients, monomials
from derive.core.nodes import Norm
from derive.core.setting import Setting
from derive.core.vocabulary import OBSERVATION, UNKNOWN, relettering
from derive.laws import freedoms_of


@lru_cache(maxsize=50_000)
def size(expr: Basic) -> int:
    """About the number of operations in the printed formula."""
    if expr.is_Rational:
        return int(expr.p < 0) + int(expr.q != 1)
    inner = sum(map(size, expr.args))
    if expr.is_Add:
        negative = sum(term.could_extract_minus_sign() for term in expr.args)
        return inner + len(expr.args) - 1 - min(negative, len(expr.args) - 1)
    if expr.is_Mul:
        return inner + len(expr.args) - 1 - int(expr.args[0].is_Rational and abs(expr.args[0].p) == 1)
    if expr.is_Pow and expr.exp.is_Rational:
        return size(expr.base) + int(expr.exp != -1)
    return inner + bool(expr.args)


def shortest(candidates: Iterable[Expr]) -> Expr:
    return min(candidates, key=size)


@lru_cache(maxsize=4096)
def tidy(expr: Expr) -> Expr:
    """The same value in a short form that depends only on the expanded formula, not on its spelling."""
    if expr.is_Atom or not expr.is_commutative:
        return expr
    if all(map(_is_plain_factor, Mul.make_args(expr))):  # most are, and need no field of fractions
        return Mul(*Mul.make_args(expr))
    if isinstance(expr, Piecewise):
        return Piecewise(*((tidy(value), when) for value, when in expr.args), evaluate=False)
    fraction = as_fraction(expr)
    special = _positions(fraction, _is_special)
    if not special:
        return compact(fraction)
    if any(fraction.denom.degree(i) for i in special):
        return tidy(fraction.numer.as_expr()) / tidy(fraction.denom.as_expr())
    candidates = [_by_function(fraction, special)]
    if (position := _position(fraction, UNKNOWN)) is not None and not fraction.denom.degree(position):
        parts = coefficients(fraction, [position]).items()
        candidates.append(Add(*(UNKNOWN**k * _by_function(part, special) for (k,), part in parts)))
    # A reader abbreviates a special function, so that writing it twice costs little.
    letters = {fraction.field.symbols[i]: Function("f")(Symbol(str(i))) for i in special}
    return min(candidates, key=lambda candidate: size(candidate.xreplace(letters)))


def tidy_in(expr: Expr, setting: Setting) -> Expr:
    """`tidy` knows no name of the user's. Here the setting says which is the observation and the unknown."""
    names, symbols = {}, expr.free_symbols
    for part, ranks in zip((OBSERVATION, UNKNOWN), _candidates(setting), strict=True):
        present: set[Expr] = next(filter(None, (symbols & rank for rank in ranks)), set())
        if len(present) == 1 and not expr.has(part):
            names[present.pop()] = part
    if not names:
        return tidy(expr)
    return relettering({part: name for name, part in names.items()})(tidy(relettering(names)(expr)))


@lru_cache(maxsize=256)
def _candidates(setting: Setting) -> tuple[list[set[Expr]], list[set[Expr]]]:
    """For each part, the names that may play it, the likeliest first."""
    drawn = {x.variable: x for x in setting.draws if x.variable.is_Symbol and x.variable.is_commutative}
    priors = {x for draw in setting.draws for x in draw.given} & drawn.keys()
    scales = {x for x, draw in drawn.items() if draw.law is not None and freedoms_of(draw.law)}
    freedoms = Tuple(*(x for law in setting.laws for x in freedoms_of(law)))
    numbers = {x for x in setting.law_parameters - setting.counts - freedoms.free_symbols if x.is_commutative}
    lengths = {
        x.head for x in setting.definitions if isinstance(x.body, Norm) and not setting.is_random(x.body)
    }
    observations, unknowns = [drawn.keys() - priors - scales], [numbers | lengths | priors]
    if form := setting.standard_form:
        return [{form.observation}, *observations], [{form.distance}, *unknowns]
    return observations, unknowns


def brief(value: Expr) -> Expr:
    """Multiplying out a square of many special functions takes long, and never shortens it."""
    if len(value.atoms(Function, Integral)) > 3 or value.has(Piecewise) or not value.is_commutative:
        return value
    return shortest([tidy(value), value])


def _is_plain_factor(factor: Expr) -> bool:
    base = factor.base if factor.is_Pow and factor.exp.is_Integer else factor
    return bool(factor.is_Rational or base.is_Symbol)


def _is_special(atom: Expr) -> bool:
    constant = isinstance(atom, gamma) or (isinstance(atom, log) and atom.is_number)
    return isinstance(atom, Function | Integral) and not constant


def _positions(fraction: FracElement, wanted: Callable[[Expr], bool]) -> list[int]:
    return [i for i, atom in enumerate(fraction.field.symbols) if wanted(atom)]


def _position(fraction: FracElement, symbol: Symbol) -> int | None:
    return fraction.field.symbols.index(symbol) if symbol in fraction.field.symbols else None


def _by_function(fraction: FracElement, special: list[int]) -> Expr:
    atoms = [fraction.field.symbols[i] for i in special]
    terms = sorted(coefficients(fraction, special).items(), key=lambda term: term[0])
    return combination((c, Mul(*(a**k for a, k in zip(atoms, powers, strict=True)))) for powers, c in terms)


def combination(terms: Iterable[tuple[FracElement, Expr]]) -> Expr:
    """The sum of coefficient times function, with functions that share a coefficient in one bracket."""
    groups: dict[FracElement, list[Expr]] = {}
    constant = S.Zero
    for coefficient, function in terms:
        if function is S.One:
            constant += compact(coefficient)
        elif coefficient:
            # The last function leads, so that ascending cdfs give a probability and not its negative.
            opposite = groups.pop(-coefficient, ())
            groups.setdefault(coefficient, []).extend([-Add(*opposite), function])
    return Add(constant, *(_times(compact(c), Add(*group)) for c, group in groups.items()))


def _times(coefficient: Expr, group: Expr) -> Expr:
    """As in -(lam - Delta)*f, a minus sign goes in front rather than first in the bracket."""
    terms = Add.make_args(coefficient)
    leading = [
        term for term in terms if not term.has(UNKNOWN) or any(x.has(UNKNOWN) for x in term.atoms(Pow))
    ]
    if coefficient.is_Add and all(term.could_extract_minus_sign() for term in leading):
        return -(-coefficient * group)
    return coefficient * group


@lru_cache(maxsize=4096)
def compact(fraction: FracElement) -> Expr:
    """A ratio of polynomials: factored, expanded, or in powers of the observation or the unknown."""
    if len(fraction.numer) <= 1 and len(fraction.denom) == 1:
        return fraction.as_expr()
    candidates = [_factored(fraction)]
    gammas = _positions(fraction, lambda atom: isinstance(atom, gamma))
    if any(fraction.denom.degree(i) for i in gammas) and (terms := monomials(fraction, gammas)):
        candidates.append(Add(*(compact(coefficient) * product for product, coefficient in terms)))
    position = _position(fraction, OBSERVATION if OBSERVATION in fraction.field.symbols else UNKNOWN)
    if size(candidates[0]) > 3 and position is not None and not fraction.denom.degree(position):
        candidates += _in_powers(fraction, position)
        if not fraction.denom.is_ground:
            above, below = fraction.field(fraction.numer), fraction.field(fraction.denom)
            candidates += [numerator / _factored(below) for numerator in _in_powers(above, position)]
    # A tie goes to powers of the observation, which show a rule's slope.
    return shortest(candidates[::-1] if OBSERVATION in fraction.field.symbols else candidates)


def _in_powers(fraction: FracElement, position: int) -> Iterator[Expr]:
    by_power = {k: part for (k,), part in coefficients(fraction, [position]).items()}
    if len(by_power) > 1:
        yield Add(*(fraction.field.symbols[position] ** k * _factored(part) for k, part in by_power.items()))
    if max(by_power, default=0) == 2 and 1 in by_power:
        square = by_power[2] * (fraction.field.gens[position] + by_power[1] / (2 * by_power[2])) ** 2
        yield _factored(square) + _factored(fraction - square)


@lru_cache(maxsize=4096)
def _factored(fraction: FracElement) -> Expr:
    if not fraction:
        return S.Zero
    (above, over), (below, under) = factor_list(fraction.numer), factor_list(fraction.denom)
    number, parts = Rational(above, below), []
    radicands = {atom.base for atom in fraction.field.symbols if atom.is_Pow and atom.base.is_Add}
    for factor, power in over + [(factor, -power) for factor, power in under]:
        absorbs_sign = number < 0 and power % 2 and power > 0 and _is_balanced(factor)
        if radicands and {factor.as_expr(), -factor.as_expr()} & radicands:
            turned = factor.as_expr() not in radicands  # so that the power and the root merge
        else:
            is_complement = power > 0 and power % 2 == 0 and len(factor) == 2 and factor.const() == -1
            turned = _reads_backwards(factor) or absorbs_sign or is_complement
        if turned:
            factor, number = -factor, number * (-1) ** abs(power)
        parts.append(factor.as_expr() ** power)
    factored = Mul(number, *parts)
    return shortest([factored, fraction.as_expr()]) if fraction.denom.is_ground else factored


def _reads_backwards(factor: PolyElement) -> bool:
    return 2 * sum(number < 0 for number in factor.values()) > len(factor) + 1


def _is_balanced(factor: PolyElement) -> bool:
    return 2 * sum(number < 0 for number in factor.values()) >= len(factor)

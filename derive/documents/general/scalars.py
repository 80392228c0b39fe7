"""Scalars as rational functions of atoms that no relation ties together.

A logarithm is that of an absolute value, so that it splits over factors of any sign. A power is the
exponential of such logarithms, and an exponential splits over the terms of its argument.
"""

from __future__ import annotations

from collections.abc import Iterator

from sympy import Add, Basic, Expr, Mul, Pow, Rational, S, factorint, floor, gamma, pi, rf
from sympy.core.symbol import Str

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fraction
from derive.core.errors import Unsupported
from derive.core.nodes import ScalarNode

_POSITIVE = ("exp", "abs", "Gamma", "pi", "count")
_LONGEST_SHIFT = 12


class Atom(ScalarNode):
    """Atom(label, *arguments). It depends on an index or on chance if its arguments hold that symbol."""

    def __new__(cls, label: str | Str, *arguments: Basic) -> Atom:
        return super().__new__(cls, Str(label) if isinstance(label, str) else label, *arguments)  # type: ignore[return-value]

    @property
    def label(self) -> str:
        return self.args[0].name


PI = Atom("pi")


def is_atom(value: Basic, *labels: str) -> bool:
    return isinstance(value, Atom) and value.label in labels


def canonical(value: Expr) -> Expr:
    return value if value.is_Atom or isinstance(value, Atom) else as_fraction(value).as_expr()


def terms_of(value: Expr) -> list[Expr]:
    """The terms of its numerator, each over what is left of the denominator."""
    fraction = as_fraction(value)
    ring = fraction.numer.ring
    return [
        fraction.field.new(ring({powers: c}), fraction.denom).as_expr()
        for powers, c in fraction.numer.terms()
    ]


def factors_of(value: Expr) -> Iterator[tuple[Expr, Expr]]:
    """Bases and rational exponents. The first base is a number."""
    coefficient, parts = factors(value)
    number, rest = coefficient.as_coeff_Mul(rational=True)
    yield number, S.One
    for base, count in [*((x, 1) for x in Mul.make_args(rest) if x != 1), *parts]:
        inner, exponent = base.as_base_exp()
        yield inner, exponent * count


class Scalars:
    """`signs` holds those that are known, since a root or a logarithm was taken. `wanted` holds those that
    were not, and with `hopeful` these are taken to be positive."""

    def __init__(self, signs: dict[Expr, int], hopeful: bool = False) -> None:
        self.signs, self.hopeful = signs, hopeful
        self.wanted: set[Expr] = set()
        self._radicands: list[list[Expr]] = []

    def exp(self, value: Expr) -> Expr:
        product = S.One
        for term in terms_of(value):
            multiple, rest = term.as_coeff_Mul(rational=True)
            rest = canonical(rest)
            if rest.could_extract_minus_sign():
                multiple, rest = -multiple, -rest
            product *= (
                self.size(rest.args[1]) ** multiple if is_atom(rest, "log") else Atom("exp", rest) ** multiple
            )
        return product

    def log(self, value: Expr) -> Expr:
        if value == 0:
            raise Unsupported("the logarithm of 0")
        return Add(*(exponent * self._log_of(base) for base, exponent in factors_of(value)))

    def power(self, base: Expr, exponent: Expr, is_whole: bool = False) -> Expr:
        """The base is positive, unless the exponent `is_whole` or may be."""
        exponent = canonical(exponent)
        if exponent.is_Integer or base == 1:
            if base == 0 and exponent <= 0:
                raise Unsupported("a division by 0")
            return base**exponent
        if base == 0:
            raise Unsupported("a power of 0")
        if not is_whole:
            self.note_positive(base)
            return self.exp(exponent * self.log(base))
        whole, rest = exponent.as_coeff_Add()
        return base**whole * self.exp(rest * (self.log(base) + self.turn(base)))

    def gamma(self, value: Expr) -> Expr:
        value = canonical(value)
        if value.is_Rational and (2 * value).is_Integer and 0 < value < _LONGEST_SHIFT:
            return gamma(value).xreplace({pi: PI})
        shift = floor(value.expand().as_coeff_Add()[0]) if not value.is_Rational else S.Zero
        if abs(shift) > _LONGEST_SHIFT:
            shift = S.Zero
        return rf(value - shift, shift) * Atom("Gamma", canonical(value - shift))

    def absolute(self, value: Expr) -> Expr:
        return Mul(*(self.size(base) ** exponent for base, exponent in factors_of(value)))

    def size(self, base: Expr) -> Expr:
        """The absolute value of one factor."""
        sign = self.sign(base)
        return Atom("abs", base) if sign is None else sign * base

    def sign(self, base: Expr) -> int | None:
        if base.is_Rational:
            return 1 if base >= 0 else -1
        if is_atom(base, *_POSITIVE) or base in self.signs:
            return self.signs.get(base, 1)
        if base.is_Add:
            signs = {self._sign_of_term(term) for term in base.args}
            if len(signs) == 1 and None not in signs:
                return signs.pop()
        if isinstance(base, Atom):
            self.wanted.add(base)
        return 1 if self.hopeful and isinstance(base, Atom) else None

    def note_positive(self, value: Expr) -> None:
        odd = [base for base, exponent in factors_of(value) if exponent.is_odd]
        self._radicands.append(odd)
        signs = {base: self.sign(base) for base in odd}
        unknown = [base for base in odd if signs[base] is None]
        if len(unknown) == 1:
            self.signs[unknown[0]] = int(Mul(*(sign for sign in signs.values() if sign)))

    def may_be_real(self) -> bool:
        """Whether any signs of their factors make all that is under roots and logarithms positive at once."""
        rows = []  # the factors of each are to have the product 1, and -1 stands for those of known sign
        for odd in self._radicands:
            signs = {base: self.sign(base) for base in odd}
            minus = [S.NegativeOne] * (list(signs.values()).count(-1) % 2)
            rows.append({*minus, *(base for base in odd if signs[base] is None)})
        while rows:
            if (row := rows.pop()) == {S.NegativeOne}:
                return False
            pivot = next((x for x in row if x != -1), None)
            rows = [other ^ row if pivot in other else other for other in rows]
        return True

    def _sign_of_term(self, term: Expr) -> int | None:
        powers = (factor.as_base_exp() for factor in Mul.make_args(term))
        signs = [self.sign(base) for base, exponent in powers if exponent.is_odd]
        return None if None in signs else int(Mul(*signs))

    def _log_of(self, base: Expr) -> Expr:
        if base.is_Rational:
            return Add(*(count * Atom("log", S(prime)) for prime, count in _primes(abs(base))))
        if is_atom(base, "exp"):
            return base.args[1]
        return Atom("log", base.args[1] if is_atom(base, "abs") else base)

    def turn(self, value: Expr) -> Expr:
        """The logarithm of its sign."""
        signs = {base: self.sign(base) for base, exponent in factors_of(value) if exponent.is_odd}
        turns = [Atom("turn", base) for base, sign in signs.items() if sign is None]
        return Add(*turns, Atom("turn") * (list(signs.values()).count(-1) % 2))


def without_even_sizes(value: Expr) -> Expr:
    """The square of an absolute value is the square."""
    even = (x for x in value.atoms(Pow) if is_atom(x.base, "abs") and abs(x.exp) >= 2)
    return value.xreplace({x: x.base.args[1] ** (2 * (x.exp // 2)) * x.base ** (x.exp % 2) for x in even})


def _primes(number: Rational) -> Iterator[tuple[int, int]]:
    yield from factorint(number.p, limit=10_000).items()
    yield from ((prime, -count) for prime, count in factorint(number.q, limit=10_000).items())

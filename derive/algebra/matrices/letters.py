"""The letters of which matrix words are made.

A letter is a string that tells it from every other, so that words hash and sort quickly. Later letters are
rewritten in terms of earlier ones: the open ends, unit vectors and blocks, declared names, and then inverses.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from sympy import Add, Basic, Dummy, Expr, Integer, S, srepr

from derive.core.arrays import Ones
from derive.core.setting import Shape

if TYPE_CHECKING:
    from derive.algebra.matrices.forms import Form

SYMMETRIC, DIAGONAL, IDEMPOTENT = "symmetric", "diagonal", "idempotent"
DEFINITE, SEMIDEFINITE = "positive definite", "positive semidefinite"
ARGUMENT = Dummy("g")  # the variable of a function of one matrix, or of one entry

Kind = TypeVar("Kind", bound="Letter")
spelling = lru_cache(maxsize=10_000)(srepr)


class Letter(str):
    """`T` is its transpose. Of the two, `upright` is the one that is written without a prime."""

    rows: Expr
    columns: Expr
    properties: frozenset[str]
    T: Any
    upright: Any

    @classmethod
    def made(
        cls: type[Kind], key: str, shape: Shape, properties: frozenset[str] = frozenset(), **details: object
    ) -> Kind:
        key = f"{key}:{spelling(shape[0])}:{spelling(shape[1])}:{sorted(properties)}"
        letter = cls(key)
        mirror = letter if properties or shape == (1, 1) else cls(key + "'")
        for one, other, (rows, columns) in ((mirror, letter, shape[::-1]), (letter, mirror, shape)):
            vars(one).update(
                details, rows=rows, columns=columns, properties=properties, T=other, upright=letter
            )
        return letter

    @property
    def is_flipped(self) -> bool:
        return self is not self.upright


Word = tuple[Letter, ...]


class End(Letter):
    """The rows or the columns of a matrix, still open: the matrix A is held as the number r'·A·c."""

    side: int


class Vertex(Letter):
    """A column of the identity. Its `label` is a formula, or a plain int if it is summed over."""

    label: Any

    @property
    def is_summed(self) -> bool:
        return type(self.label) is int

    @property
    def is_numbered(self) -> bool:
        return isinstance(self.label, Integer)


class Embedding(Letter):
    """The columns of the identity that one block takes up, so that [A, B] is A·E₀' + B·E₁'."""

    sizes: tuple[Expr, ...]
    place: int


class Named(Letter):
    formula: Expr


class AllOnes(Named):
    """A column of ones."""


class Inverse(Letter):
    """`undoes` is the base if that is one word. `polynomial` is (B, f) if it is f(B) for a word B."""

    base: Form
    undoes: Word
    polynomial: tuple[Word, Expr] | None


class Function(Letter):
    """A rational function of a symmetric word, as results show it."""

    argument: Word
    function: Expr


class Weight(Letter):
    """The diagonal matrix with the entries f(h_i), where h_i is the chain `argument` at `ANY_INDEX`."""

    argument: Word
    function: Expr


ANY_INDEX = Dummy("i")


@lru_cache(maxsize=1024)
def end(size: Expr, side: int) -> End:
    return End.made(f"!{side}", (size, S.One), side=side)


@lru_cache(maxsize=4096, typed=True)
def vertex(size: Expr, index: Expr | int) -> Vertex:
    label = f"+{index:03}" if type(index) is int else f"={spelling(index)}"
    return Vertex.made(f"#{label}", (size, S.One), label=index)


@lru_cache(maxsize=1024)
def ones(size: Expr) -> AllOnes:
    return AllOnes.made("$", (size, S.One), formula=Ones(size))


@lru_cache(maxsize=1024)
def embedding(sizes: tuple[Expr, ...], place: int) -> Embedding:
    return Embedding.made(f"%{spelling(sizes)}{place}", (Add(*sizes), sizes[place]), sizes=sizes, place=place)


@lru_cache(maxsize=4096)
def named(formula: Basic, shape: Shape, position: int, properties: frozenset[str] = frozenset()) -> Named:
    """`position` orders it, as it was declared, so that no result depends on its spelling."""
    return Named.made(f"1{position:03}{spelling(formula)}", shape, properties, formula=formula)


@lru_cache(maxsize=1024)
def function_of(argument: Word, function: Expr) -> Function:
    shape = argument[0].rows, argument[0].rows
    key = f"3{argument}{spelling(function)}"
    return Function.made(key, shape, frozenset({SYMMETRIC}), argument=argument, function=function)


@lru_cache(maxsize=1024)
def weight(size: Expr, argument: Word, function: Expr) -> Weight:
    key = f"4{argument}{spelling(function)}"
    return Weight.made(key, (size, size), frozenset({SYMMETRIC}), argument=argument, function=function)


def transposed(word: Word) -> Word:
    return tuple([letter.T for letter in word[::-1]])


def is_palindrome(word: Word) -> bool:
    """Whether the word is its own transpose."""
    return word == transposed(word)


def square_factors(word: Word) -> list[Word]:
    """A square word, cut wherever it returns to its size."""
    cuts = [place + 1 for place, letter in enumerate(word) if letter.columns == word[0].rows]
    return [word[start:stop] for start, stop in zip([0, *cuts], cuts, strict=False)]

"""The names that each model defines. `derive.models` says what they mean."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

from sympy import Basic, Symbol, symbols

from derive.core.errors import NotationError

Z, Delta, s, nu, n, p, sigma, theta = symbols("Z Delta s nu n p sigma theta")


@dataclass(frozen=True)
class Vocabulary:
    """`arrays` are vectors and matrices, whose symbols do not commute. `indexed` names take indices."""

    scalars: frozenset[str]
    arrays: frozenset[str] = frozenset()
    indexed: frozenset[str] = frozenset()

    def symbol(self, name: str) -> Symbol:
        return Symbol(name, commutative=name not in self.arrays)


def _names(scalars: str, arrays: str = "", indexed: str = "") -> Vocabulary:
    return Vocabulary(frozenset(scalars.split()), frozenset(arrays.split()), frozenset(indexed.split()))


_STANDARD_FORM = "Z Delta s nu"
_SAMPLE = "sigma n s RSS mu_3 mu_4 mu_5 mu_6 mu_7 mu_8"

VOCABULARIES = {
    "normal": _names(_STANDARD_FORM),
    "means": _names("Delta s nu p", arrays="Z theta"),
    "location": _names(f"{_STANDARD_FORM} {_SAMPLE} theta Ybar", indexed="Y eps e"),
    "simple": _names(
        f"{_STANDARD_FORM} {_SAMPLE} beta_0 beta_1 Xbar Ybar S_XX S_XY S_YY b_0 b_1", indexed="X Y eps Yhat e"
    ),
    "linear": _names(f"{_SAMPLE} p", arrays="X y eps beta b yhat e H I I_n I_p", indexed="y eps yhat e H"),
}


def vocabulary(model: str) -> Vocabulary:
    if model not in VOCABULARIES:
        raise NotationError(f"there is no model {model!r}: choose from {', '.join(VOCABULARIES)}")
    return VOCABULARIES[model]


def unused(letters: Sequence[str], *formulas: Basic) -> Symbol:
    """A symbol for the engine's own use, under the first of these letters that the formulas do not hold."""
    taken = {symbol.name for formula in formulas for symbol in formula.atoms(Symbol)}
    names = chain(letters, (f"{letters[0]}_{index}" for index in count(1)))
    return Symbol(next(name for name in names if name not in taken))

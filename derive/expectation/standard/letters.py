"""The standard form in an author's letters.

The engine works in Z, Delta, s, nu, p and theta. `Letters` says which of the author's symbols plays each of
these parts, and makes a letter for a part that a formula plays.
"""

from __future__ import annotations

from sympy import Abs, Basic, Eq, Expr, Ge, Gt, Le, Lt, Mul, Ne, Pow, S, Symbol, Tuple, exp, ordered
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.tidy import brief
from derive.algebra.signs.roots import root
from derive.algebra.signs.rules import (
    NEGATIVE,
    NONNEGATIVE,
    NONPOSITIVE,
    NONZERO,
    POSITIVE,
    ZERO,
    Sign,
    sign_of,
)
from derive.core.errors import Unsupported
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import unused
from derive.expectation.engines import possible_signs
from derive.expectation.standard import vectors
from derive.expectation.standard.radial import RADIUS
from derive.expectation.standard.variables import Delta, Z, nu, p, s

# For each part, the letters that are tried for it in turn.
_LETTERS = {
    Z: ["Z", "U", "T"],
    vectors.Z: ["Z", "U", "T"],
    vectors.theta: ["theta", "xi"],
    Delta: ["Delta", "delta", "kappa"],
    s: ["V", "S", "U"],
    RADIUS: ["R", "U", "T"],
    nu: ["nu", "f", "m"],
    p: ["p", "q", "d"],
}
_RELATIONS = {POSITIVE: Gt, NEGATIVE: Lt, NONNEGATIVE: Ge, NONPOSITIVE: Le, NONZERO: Ne, ZERO: Eq}


def sign_facts(value: Expr, possible: Sign) -> list[Boolean]:
    return [_RELATIONS[possible](value, 0)] if possible in _RELATIONS else []


class Letters:
    """`shown` gives what a derivation shows for each part, and `values` what the made letters stand for."""

    def __init__(self, formula: Basic, scope: Scope) -> None:
        self.scope = scope
        self.shown: dict[Symbol, Expr] = {}
        self.values: dict[Symbol, Expr] = {}
        declared = {name.symbol for name in scope.setting.names}
        form = scope.setting.standard_form
        self._preferred = dict(zip((Z, Delta, nu), form.names, strict=True)) if form else {}
        self.taken = {
            *declared.difference(self._preferred.values()),
            *Tuple(formula, *scope.conditions).atoms(Symbol),
        }

    def fresh(self, letters: list[str], commutative: bool = True) -> Symbol:
        letter = Symbol(unused(letters, *self.taken).name, commutative=commutative)
        self.taken.add(letter)
        return letter

    def name_of(self, value: Expr) -> Expr:
        """The author's name for it, if there is one."""
        setting = self.scope.setting
        written_out = setting.expand(value)
        names = (
            head for head, _ in setting.definitions if head.is_Symbol and setting.expand(head) == written_out
        )
        return next(names, value)

    def cast(self, part: Symbol, meaning: Expr) -> Expr:
        """What is shown for the part."""
        if meaning.is_Rational or (meaning.is_Symbol and meaning not in self.shown.values()):
            self.shown[part] = meaning
        else:
            own = [self._preferred[part].name] if part in self._preferred else []
            self.shown[part] = self.fresh([*own, *_LETTERS[part]], bool(part.is_commutative))
            self.values[self.shown[part]] = meaning
        return self.shown[part]

    def learn_signs(self, value: Expr) -> None:
        """Assume what the engines know of its factors, such as that a sum of squares is not negative."""
        for factor in Mul.make_args(value):
            base = factor.as_base_exp()[0]
            if (known := possible_signs(base, self.scope)) != sign_of(base, self.scope):
                self.scope = self.scope.assuming(*sign_facts(base, known))

    def standard_deviation(self, variance: Expr, what: str) -> Expr:
        """If it is |sigma|, that is one positive number, and calls for no cases."""
        self.require_positive(variance, what)
        deviation = root(variance, S.Half, self.scope)
        self.scope = self.scope.assuming(*(Gt(bar, 0, evaluate=False) for bar in deviation.atoms(Abs)))
        return deviation

    def is_positive(self, value: Expr) -> bool:
        """If it is, the scope comes to know it."""
        self.learn_signs(value)
        if sign_of(value, self.scope) != POSITIVE:
            if possible_signs(value, self.scope) != POSITIVE:
                return False
            self.scope = self.scope.assuming(value > 0)
        return True

    def require_positive(self, value: Expr, what: str) -> None:
        if not self.is_positive(value):
            raise Unsupported(f"{what} may be 0: assume {as_text(value)} > 0")

    def naming(self, reason: Sentence, *parts: Symbol) -> list[Step]:
        """A step for each of these parts whose letter was made."""
        made = [self.shown[part] for part in parts if self.shown.get(part) in self.values]
        return [Step(reason, letter, self.values[letter], ":=") for letter in made]

    def named(self, formula: Basic) -> Basic:
        """With a letter for each parameter that has one."""
        return formula.xreplace(
            {meaning: letter for letter, meaning in self.parameters.items() if not meaning.is_Atom}
        )

    def restored(self, value: Basic) -> Basic:
        """Without the letters that were made."""
        if not self.values:
            return value
        value = value.xreplace(self.values).replace(exp, lambda power: exp(brief(power)))
        squares = (x for x in value.atoms(Pow) if isinstance(x.base, Abs) and x.exp.is_even)
        return value.xreplace({x: x.base.args[0] ** x.exp for x in squares})

    def set_apart(self, introduced: set[Symbol]) -> dict[Symbol, Expr]:
        """New letters for those of the engine's own, such as a variable of integration, that are in use."""
        in_use = {x.name for x in self.taken}
        clashing = [x for x in ordered(introduced) if x.name in in_use]
        avoided = [*self.taken, *introduced]
        new: dict[Symbol, Expr] = {}
        for x in clashing:
            new[x] = unused("uvwxyt", *avoided, *new.values())
        return new

    @property
    def parameters(self) -> dict[Symbol, Expr]:
        """The made letters that stand for something that is not random."""
        letters = (self.shown.get(part) for part in (Delta, nu, p))
        return {letter: self.values[letter] for letter in letters if letter in self.values}

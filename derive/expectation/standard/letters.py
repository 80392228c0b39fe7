"""The standard form in an author's letters.

The engine works in Z, Delta, s, nu, p and theta. `Letters` says which of the author's symbols plays each of
these parts, and makes a letter for a part that a formula plays.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from sympy import Abs, Basic, Eq, Expr, Ge, Gt, Le, Lt, Mul, Ne, Pow, Rational, S, Symbol, Tuple, exp, ordered
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import brief, tidy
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
from derive.core.errors import AssumptionError, UndefinedMoment, Unsupported
from derive.core.nodes import Operator, ScalarNode
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Name, Role, Setting
from derive.core.steps import Sentence, Step, renamed
from derive.core.vocabulary import Delta, Z, nu, p, s, unused
from derive.expectation.engines import possible_signs
from derive.expectation.standard import vectors
from derive.expectation.standard.radial import RADIUS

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
_ALWAYS = {nu: nu > 0, p: p >= 1}


def sign_facts(value: Expr, possible: Sign) -> list[Boolean]:
    return [_RELATIONS[possible](value, 0)] if possible in _RELATIONS else []


class Letters:
    """`shown` gives what a derivation shows for each part, and `values` what the made letters stand for."""

    def __init__(self, formula: Basic, scope: Scope) -> None:
        self.scope = scope
        self.shown: dict[Symbol, Expr] = {}
        self.values: dict[Symbol, Expr] = {}
        declared = {name.symbol for name in scope.setting.names}
        declared -= {Z, Delta, nu} if scope.setting.standard_form else set()
        self._taken = {*declared, *Tuple(formula, *scope.conditions).atoms(Symbol)}

    def fresh(self, letters: list[str], commutative: bool = True) -> Symbol:
        letter = Symbol(unused(letters, *self._taken).name, commutative=commutative)
        self._taken.add(letter)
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
            self.shown[part] = self.fresh(_LETTERS[part], bool(part.is_commutative))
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

    def require_positive(self, value: Expr, what: str) -> None:
        self.learn_signs(value)
        if sign_of(value, self.scope) != POSITIVE:
            if possible_signs(value, self.scope) != POSITIVE:
                raise Unsupported(f"{what} may be 0: assume {as_text(value)} > 0")
            self.scope = self.scope.assuming(value > 0)

    def naming(self, reason: Sentence, *parts: Symbol) -> list[Step]:
        """A step for each of these parts whose letter was made."""
        made = [self.shown[part] for part in parts if self.shown.get(part) in self.values]
        reasons = [reason, *[Sentence("Likewise,")] * len(made)]
        return [
            Step(why, letter, self.values[letter], ":=") for why, letter in zip(reasons, made, strict=False)
        ]

    def named(self, formula: Basic) -> Basic:
        """With a letter for each parameter that has one."""
        return formula.xreplace(
            {meaning: letter for letter, meaning in self._parameters.items() if not meaning.is_Atom}
        )

    def restored(self, value: Basic) -> Basic:
        """Without the letters that were made."""
        if not self.values:
            return value
        value = value.xreplace(self.values).replace(exp, lambda power: exp(brief(power)))
        squares = (x for x in value.atoms(Pow) if isinstance(x.base, Abs) and x.exp.is_even)
        return value.xreplace({x: x.base.args[0] ** x.exp for x in squares})

    def run(self, work: Callable[[Basic, Scope], list[Step]], formula: Basic) -> list[Step]:
        """The steps that `work` takes in the working letters, for a formula in the shown ones."""
        conditions = Tuple(*self.scope.conditions, *self._facts())
        into = self._into(Tuple(formula, conditions))
        back = {**{new: old for old, new in into.items()}, **self.shown}
        working, assumed = formula.xreplace(into), conditions.xreplace(into)
        try:
            steps = work(working, self._working_scope(assumed, into))
        except (AssumptionError, UndefinedMoment, Unsupported) as error:
            raise type(error)(self._message(str(error), back)) from None
        back = {old: new for old, new in back.items() if old != new}
        if not back:
            return steps
        own = {x for step in steps for x in _symbols(step)} - Tuple(working, assumed, *self.shown).atoms(
            Symbol
        )
        taken = {x.name for x in self._taken}
        self._taken |= own
        back |= {x: self.fresh([*"uvwxyt"], bool(x.is_commutative)) for x in ordered(own) if x.name in taken}
        return [renamed(step, back) for step in steps]

    @property
    def _parameters(self) -> dict[Symbol, Expr]:
        return {
            letter: self.values[letter]
            for part in (Delta, nu, p)
            if (letter := self.shown.get(part)) in self.values
        }

    def _facts(self) -> Iterator[Boolean]:
        """What is assumed of the author's parameters, as it bears on the made ones."""
        for letter, meaning in self._parameters.items():
            yield from sign_facts(letter, sign_of(meaning, self.scope))
            for x in ordered(meaning.free_symbols):
                terms = polynomial_in(meaning, x) or []
                bearing = [c for c in self.scope.conditions if c.has(x) and not c.has(ScalarNode)]
                if bearing and len(terms) == 2 and 0 not in sign_of(terms[1], self.scope):
                    yield from (c.xreplace({x: tidy((letter - terms[0]) / terms[1])}) for c in bearing)
                    break

    def _into(self, formulas: Tuple) -> dict[Basic, Symbol]:
        """To the engine, a sum over the design is one more parameter, as is a namesake of its letters."""
        into: dict[Basic, Symbol] = {shown: part for part, shown in self.shown.items() if shown.is_Symbol}
        arrays = [shown for shown in into if not shown.is_commutative]
        foreign = {x for x in formulas.atoms(ScalarNode) if not x.has(Operator, *arrays)}
        foreign |= {bar for bar in formulas.atoms(Abs) if Gt(bar, 0, evaluate=False) in self.scope.conditions}
        foreign |= formulas.atoms(Symbol) & {Z, Delta, s, *self.shown}
        others = ordered(foreign - into.keys())
        return into | {x: Symbol(f"c_{900 + k}", commutative=x.is_commutative) for k, x in enumerate(others)}

    def _working_scope(self, conditions: Tuple, into: dict[Basic, Symbol]) -> Scope:
        counts = self.scope.setting.counts
        whole = {into.get(x, x) for x in counts} | {p}
        for letter, meaning in self._parameters.items():
            if (
                meaning.free_symbols <= counts
                and meaning.is_polynomial()
                and not any(x.q > 1 for x in meaning.atoms(Rational))
            ):
                whole.add(into[letter])
        setting = Setting(names=tuple(Name(x.name, Role.COUNT) for x in ordered(whole)))
        estimators = Tuple(*self.scope.setting.estimators[:1]).xreplace(into)
        if estimators in (((Delta, Z),), ((vectors.theta, vectors.Z),)):
            setting = replace(setting, estimators=tuple(map(tuple, estimators)))
        numbers = [
            Eq(part, shown) for part, shown in self.shown.items() if shown.is_Rational and part.is_commutative
        ]
        always = [fact for part, fact in _ALWAYS.items() if part in self.shown]
        always += [Delta >= 0] if p in self.shown else []
        bare = replace(self.scope, conditions=(), setting=setting, toward=S.Zero)
        return bare.assuming(*conditions, *numbers, *always)

    def _message(self, message: str, back: dict[Symbol, Expr]) -> str:
        spelled = {x.name: as_text(meaning) for x, meaning in back.items()}
        message = re.sub(r"(?<![\w'])[A-Za-z]\w*", lambda word: spelled.get(word[0], word[0]), message)
        used = [
            f"{x} = {as_text(meaning)}"
            for x, meaning in self.values.items()
            if re.search(rf"\b{x}\b", message)
        ]
        return f"{message} (with {', '.join(used)})" if used else message


def _symbols(step: Step) -> Iterator[Symbol]:
    for part in (step.left, step.right, step.when, *step.reason.parts):
        if isinstance(part, Basic):
            yield from part.atoms(Symbol)
    for substep in step.substeps:
        yield from _symbols(substep)

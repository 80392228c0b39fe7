"""Everything that is taken as given while a formula is worked on."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from sympy import And, Basic, Eq, Expr, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.core.errors import Unsupported
from derive.core.nodes import Element, Multiplied, OrderStatistic, OverIndex
from derive.core.setting import Setting


@lru_cache(maxsize=4096)
def _symbols(formula: Basic) -> frozenset[Symbol]:
    """X_(1), x_1 and sum(x_i) hold no symbol, and so count as ones. A product's sign turns on its index."""
    parts = formula.atoms(OrderStatistic, OverIndex, Element)
    wholes = (x for x in parts if not (isinstance(x, Element) and x.free_symbols))
    return frozenset(formula.free_symbols | {x.index if isinstance(x, Multiplied) else x for x in wholes})


@dataclass(frozen=True)
class Scope:
    """Symbols are always plain and stand for real numbers; what is known about them is kept here.

    `conditions` holds the user's assumptions and the model's side conditions (sigma > 0, n > 2).
    `words` holds "normal" and "intercept". `toward` is the suspected value that a rule in Z shrinks to.
    `level` pairs a test's threshold with its value at the level alpha. `form` is how results are spelled.
    With `answer_only`, an engine may leave out the steps before the last, which no one will read.
    """

    conditions: tuple[Boolean, ...] = ()
    words: frozenset[str] = frozenset()
    toward: Expr = S.Zero
    level: tuple[Symbol, Expr] | None = None
    form: Literal["normal", "chi2", "eigen"] = "normal"
    answer_only: bool = False
    setting: Setting = Setting()  # noqa: RUF009 (it is frozen)

    def assuming(self, *conditions: Boolean) -> Scope:
        parts = (part for condition in conditions for part in And.make_args(condition) if part is not S.true)
        return replace(self, conditions=tuple(dict.fromkeys((*self.conditions, *parts))))

    def with_word(self, word: str) -> Scope:
        setting = self.setting.with_normal_laws() if word == "normal" else self.setting
        return replace(self, words=self.words | {word}, setting=setting)

    def about(self, *formulas: Expr) -> Scope:
        """Only the conditions that bear on the symbols of `formulas`, directly or through each other."""
        symbols = set().union(*(_symbols(formula) for formula in formulas))
        while True:
            kept = tuple(condition for condition in self.conditions if _symbols(condition) & symbols)
            reached = symbols.union(*(_symbols(condition) for condition in kept))
            if reached == symbols:
                return replace(self, conditions=kept)
            symbols = reached

    def equations_on(self, symbol: Symbol) -> tuple[Boolean, ...]:
        """Those that bear on it, directly or through each other. Equations on the data are left out."""
        equations = (x for x in self.conditions if isinstance(x, Eq) and not self.setting.is_random(x))
        return replace(self, conditions=tuple(equations)).about(symbol).conditions

    def require_untied(self, parameter: Symbol, laws: Basic) -> None:
        """A likelihood is differentiated in one parameter with the other names of its laws held still."""
        reached = set().union(*map(_symbols, self.equations_on(parameter)))
        if others := reached & laws.free_symbols - {parameter}:
            other = min(others, key=str)
            raise Unsupported(f"an equation ties {parameter} to {other}: define one by the other, with :=")

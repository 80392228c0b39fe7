"""The one or two independent sums of squares that some functions depend on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from sympy import Basic, Expr, S, Symbol, Tuple, sqrt

from derive.algebra.matrices.explicit import plain
from derive.algebra.polynomials.tidy import tidy
from derive.core.nodes import (
    Covariance,
    Node,
    Variance,
)
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, enumerated, together
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.combinations import Combination
from derive.expectation.reduction.coordinates import introduce_scale, out_of_reach, unscaled
from derive.expectation.reduction.coupling import coupling
from derive.expectation.reduction.forms import moment, reduced
from derive.expectation.reduction.normal_theory import ChiSquare, chi_square, independence
from derive.expectation.standard.letters import Letters
from derive.expectation.standard.radial import RADIUS
from derive.expectation.standard.variables import Delta, p, s


@dataclass
class Squares:
    """`main` is a multiple of r^2, and `second` of s^2. `apart` proves what s is independent of."""

    letters: Letters
    main: ChiSquare = field(init=False)
    second: ChiSquare | None = None
    steps: list[Step] = field(default_factory=list)
    apart: list[Step] = field(default_factory=list)
    _written: dict[Expr, Expr] = field(default_factory=dict)

    @property
    def scope(self) -> Scope:
        return self.letters.scope

    @property
    def variables(self) -> list[Symbol]:
        return [self.letters.shown[part] for part in (RADIUS, s) if part in self.letters.shown]

    def laws(self) -> list[Step]:
        """The laws of the squares, and their independence."""
        proofs = [self.in_letters(proof) for proof in dict.fromkeys(self.apart)]
        if len(proofs) > 1 and len({proof.reason.template for proof in proofs}) == 1:
            statistics = enumerated([proof.reason.parts[0] for proof in proofs])
            proofs = together(Sentence(proofs[0].reason.template, self.variables[1], statistics), proofs)
        return [*self.steps, *proofs]

    def in_letters(self, proof: Step) -> Step:
        """A proof of independence, which names each square by its letter."""
        squares = [plain(x.form) for x in (self.main, self.second) if x]
        letters = dict(zip(squares, self.variables, strict=True))
        return replace(
            proof, reason=Sentence(proof.reason.template, *(letters.get(x, x) for x in proof.reason.parts))
        )

    def choose(self, functions: Tuple) -> None:
        """The last central sum of squares gives the scale, and what the others leave must be one more."""
        found = list(dict.fromkeys(self._squares_in(functions)))
        if not found:
            raise out_of_reach(functions[0])
        for second in [x for x in reversed(found) if x.nc == 0 and len(found) > 1] + [None]:
            if self._choose(found, second):
                return
        raise out_of_reach(max(functions, key=lambda f: len(str(f))))

    def _choose(self, found: list[ChiSquare], second: ChiSquare | None) -> bool:
        scope, main = self.scope, None
        shares: dict[Expr, tuple[Expr, Expr]] = {}
        for square in found:
            below = S.Zero if second is None else _share(square.form, second.form, scope)
            rest = square.form - (below * second.form if second else 0)
            if second and reduced(rest, scope) == 0:
                shares[square.form] = S.Zero, below
                continue
            main = main or chi_square(rest, scope)
            if (
                main is None
                or reduced(rest - (above := _share(rest, main.form, scope)) * main.form, scope) != 0
            ):
                return False
            shares[square.form] = above, below
        proof = independence(main.form, second.form, scope) if main and second else None
        if main is None or (second and proof is None):
            return False
        self.main, self.second = main, second
        letters = self.letters
        letters.require_positive(plain(main.df), "the number of degrees of freedom")
        letters.learn_signs(plain(main.scale))
        radius = letters.cast(RADIUS, plain(sqrt(main.form / main.scale)))
        letters.cast(p, plain(main.df))
        letters.cast(Delta, plain(sqrt(main.nc)))
        self.steps += [main.step, *letters.naming(Sentence("Write"), RADIUS, p, Delta)]
        units = [main.scale * radius**2, S.Zero]
        if second and proof:
            self.steps += [second.step, *introduce_scale(letters, second)]
            self.apart.append(proof)
            units[1] = second.scale * second.df * letters.shown[s] ** 2
        self._written = {form: above * units[0] + below * units[1] for form, (above, below) in shares.items()}
        return True

    def _squares_in(self, formula: Basic) -> Iterator[ChiSquare]:
        """Numerators and left sides come first."""
        setting = self.scope.setting
        if not setting.is_random(formula):
            return
        if (square := self._square(formula)) is not None:
            yield square
        elif isinstance(formula, Node) or not formula.args:
            raise out_of_reach(formula)
        else:
            for arg in sorted(formula.args, key=lambda x: bool(x.is_Pow and x.exp.is_negative)):
                yield from self._squares_in(arg)

    def _square(self, formula: Basic) -> ChiSquare | None:
        is_form = (
            isinstance(formula, Expr) and formula.is_commutative and degree(formula, self.scope.setting) == 2
        )
        has_constant = formula.is_Mul and not all(map(self.scope.setting.is_random, formula.args))
        return chi_square(formula, self.scope) if is_form and not has_constant else None

    def rewritten(self, combination: Combination) -> Combination:
        """In r and s, with each function once. What none of them multiplies has the function 1."""
        scope = self.scope.assuming(*(x > 0 for x in self.variables))
        by_function: dict[Expr, Expr] = defaultdict(int)
        for linear, written in combination.items():
            f = self.letters.named(unscaled(plain(written.xreplace(self._written)), self.variables, scope))
            level, varying = f.as_independent(*self.variables, as_Add=True)
            size, shape = varying.as_independent(*self.variables, as_Add=False)
            for number, function in ((level, S.One), (size, shape)):
                if number != 0 and function != 0:
                    by_function[function] += unfolded(self.letters.restored(number), scope.setting) * linear
        gathered: Combination = defaultdict(int)
        # The functions come first, since their squares need the most in order to have means.
        for function, linear in sorted(by_function.items(), key=lambda pair: pair[0] == 1):
            gathered[linear] += function
        return gathered


def _share(form: Expr, base: Expr, scope: Scope) -> Expr:
    """The multiple of the base that leaves the form uncorrelated with it."""
    if form == base:
        return S.One
    if coupling(form, base, scope).value == 0:
        return S.Zero
    return tidy(moment(Covariance(form, base), scope) / moment(Variance(base), scope))

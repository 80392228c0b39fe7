"""A risk in the eigenvalues of a design: as a formula, and as a fast function."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from sympy import Basic, Expr, Symbol, Tuple

from derive.algebra.matrices.eigen import COORDINATE, EIGENVALUE, Spectral, spectral
from derive.algebra.matrices.shapes import shape_of
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Element, Total, Transposed
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Name, Role
from derive.core.steps import Sentence, Step


class Eigenform(NamedTuple):
    """`eigenvalue` and `coordinate` are the names that the terms of the sums go by."""

    parts: Spectral
    eigenvalue: Symbol
    coordinate: Symbol
    index: Symbol

    @property
    def terms(self) -> dict[Symbol, Expr]:
        """Each in the two names, as plain numbers."""
        names = {EIGENVALUE: self.eigenvalue, COORDINATE: self.coordinate}
        return {symbol: term.xreplace(names) for symbol, term in self.parts.sums.items()}

    @property
    def members(self) -> dict[Symbol, Element]:
        return {x: Element(x.name, self.index) for x in (self.eigenvalue, self.coordinate)}

    @property
    def formula(self) -> Expr:
        sums = {
            x: Total(term.xreplace(self.members), self.index, self.parts.size)
            for x, term in self.terms.items()
        }
        return self.parts.value.xreplace(sums)

    def step(self, left: Basic) -> Step:
        eigenvalue, coordinate = self.members.values()
        reason = Sentence("Let {} be the eigenvalues of {}.", eigenvalue, self.parts.matrix)
        if self.parts.vector is not None:
            along = "{} Let {} be the coordinate of {} along each eigenvector."
            reason = Sentence(along, reason, coordinate, self.parts.vector)
        return Step(reason, left, self.formula)

    def numbers(self, scope: Scope) -> tuple[Symbol, ...]:
        """The other names: the setting's own first."""
        symbols = Tuple(self.parts.value, *self.terms.values()).free_symbols - {*self.terms, *self.members}
        return tuple(sorted(symbols, key=lambda x: (x not in scope.setting.law_parameters, x.name)))

    def of_one_term(self, scope: Scope) -> Scope:
        return scope.assuming(self.eigenvalue > 0)

    def declaring(self, scope: Scope) -> Scope:
        """With the two sequences as names that can be given values."""
        names = (Name(x.name, Role.FIXED, (self.index,)) for x in self.members)
        setting = scope.setting
        setting = replace(
            setting, names=(*setting.names, *names), ranges=(*setting.ranges, (self.index, self.parts.size))
        )
        return replace(scope, setting=setting).assuming(self.members[self.eigenvalue] > 0)


def spectral_function(formula: Expr, scope: Scope, args: Any, backend: str) -> Callable[..., Any]:
    """Of the eigenvalues if the scope asks for that form, and else of the design itself."""
    from derive.codegen.backends import as_function
    from derive.codegen.module import Entry
    from derive.codegen.spectral import SpectralFunction

    found = eigenform(formula, scope)
    parts, terms, takes_design = found.parts, found.terms, scope.form != "eigen"
    arrays: list[Basic] = [found.eigenvalue, found.coordinate]
    sizes = [parts.size]
    if takes_design:
        design = scope.setting.expand(parts.matrix).args[-1:]
        if not design or scope.setting.expand(parts.matrix) != Transposed(design[0]) * design[0]:
            raise Unsupported(f'code takes the eigenvalues of {as_text(parts.matrix)}: ask for form="eigen"')
        arrays, sizes = [design[0], parts.vector], list(shape_of(design[0], scope.setting)[::-1])
    if backend != "numpy":
        raise Unsupported("a function of a design, or of its eigenvalues, needs the numpy back end")
    arrays = arrays[: 1 + (parts.vector is not None)]
    numbers = found.numbers(scope)
    names = tuple(x.name for x in (*arrays, *numbers) if x not in sizes)
    arguments = (
        names
        if args is None
        else tuple(args.replace(",", " ").split() if isinstance(args, str) else map(str, args))
    )
    if sorted(arguments) != sorted(names):
        raise EvaluationError(f"the arguments are {', '.join(names)}, in any order")
    inside, own = found.of_one_term(scope), (found.eigenvalue, found.coordinate, *numbers)
    totals = {x: Symbol(f"sum_{place + 1}") for place, x in enumerate(terms)}
    return SpectralFunction(
        arguments,
        tuple(x.name for x in arrays),
        takes_design,
        tuple(x.name for x in numbers),
        tuple(map(str, sizes)),
        tuple(
            as_function(Entry(f"term_{k + 1}", x, own, inside), backend) for k, x in enumerate(terms.values())
        ),
        as_function(
            Entry("formula", parts.value.xreplace(totals), (*totals.values(), *numbers), scope), backend
        ),
    )


def eigenform(formula: Basic, scope: Scope) -> Eigenform:
    taken = {x.name for x in (*formula.atoms(Symbol), *scope.setting.names, *dict(scope.setting.ranges))}

    def first(*names: str) -> Symbol:
        return Symbol(next(name for name in (*names, f"{names[0]}_{names[0]}") if name not in taken))

    return Eigenform(
        spectral(formula, scope), first("lam", "ell", "kappa"), first("alpha", "gamma", "zeta"), first(*"jlm")
    )

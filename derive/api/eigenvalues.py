"""Code for a risk that is made of sums over the eigenvalues of a design."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from sympy import Basic, Expr, S, Symbol

from derive.algebra.matrices.eigen import Eigenform, eigenform
from derive.algebra.matrices.shapes import shape_of
from derive.algebra.polynomials.fractions import polynomial_in
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Transposed
from derive.core.printed import as_text
from derive.core.scope import Scope


def spectral_function(formula: Expr, scope: Scope, args: Any, backend: str) -> Callable[..., Any]:
    """Of the eigenvalues if the scope asks for that form, and else of the design itself."""
    from derive.codegen.backends import as_function
    from derive.codegen.module import Routine
    from derive.codegen.spectral import SpectralFunction

    found = eigenform(formula, scope)
    parts, terms, takes_design = found.parts, found.terms, scope.form != "eigen"
    if parts.others:
        raise Unsupported("a function takes the eigenvalues of one matrix: for more, use export")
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
            as_function(Routine(f"term_{k + 1}", x, own, inside), backend)
            for k, x in enumerate(terms.values())
        ),
        as_function(
            Routine("formula", parts.value.xreplace(totals), (*totals.values(), *numbers), scope), backend
        ),
    )


def terms_of(formula: Expr, scope: Scope) -> tuple[list[Expr], Eigenform]:
    """What is summed over the eigenvalues to give the formula, or each half of a ratio, and their names."""
    found = eigenform(formula, scope)
    above, below = found.parts.value.as_numer_denom()
    halves = [above, below] if below.has(*found.terms) else [found.parts.value]
    return [_term_of(half, found) for half in halves], found


def _term_of(total: Expr, found: Eigenform) -> Expr:
    """A constant is spread over the terms."""
    rest, term = total, S.Zero
    for name, summand in found.terms.items():
        line = polynomial_in(rest, name) or []
        if not 0 < len(line) <= 2 or any(x.has(*found.terms) for x in line[1:]):
            raise Unsupported(
                f"code takes a sum over the eigenvalues or a ratio of two, not {as_text(found.formula)}"
            )
        rest, term = line[0], term + sum(line[1:]) * summand
    return rest / found.parts.size + term

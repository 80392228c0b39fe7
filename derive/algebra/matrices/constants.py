"""An objective made of matrices, with the numbers that are to be chosen brought outside them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from sympy import Add, Expr, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.bounds import bounded
from derive.algebra.matrices.eigen import eigenform, holds_arrays
from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.facts import facts_of
from derive.algebra.matrices.forms import Form, held_in, of_word
from derive.algebra.matrices.letters import Inverse
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.normal_form import reduced
from derive.algebra.matrices.numbers import released
from derive.algebra.matrices.signs import signs
from derive.algebra.matrices.simplifying import numbers_in, signs_of
from derive.algebra.matrices.terms import Term
from derive.algebra.polynomials.fractions import as_fraction, monomials
from derive.core.errors import Unsupported
from derive.core.nodes import Total
from derive.core.printed import as_text
from derive.core.scope import Scope


def in_constants(objective: Form, variables: Sequence[Symbol], scope: Scope) -> tuple[Expr, list[Boolean]]:
    """With one coefficient for each function of the variables, and the signs that are evident."""
    facts, setting = facts_of(scope), scope.setting
    objective = reduced(released(objective), facts)
    inner = [
        of_word(x) for x in sorted(objective.letters) if isinstance(x, Inverse) and _holds(x.base, variables)
    ]
    inner += [x.form for c in objective.terms.values() for x in held_in(c) if _holds(x.form, variables)]
    if inner:
        names = " and ".join(map(as_text, variables))
        raise Unsupported(
            f"the best {names} has no closed form, as it stands in "
            f"{as_text(presented(setting, inner[0]))}: give a design"
        )
    parts: dict[Expr, dict[Term, Expr]] = defaultdict(dict)
    for coefficient, term in objective.products():
        fraction = as_fraction(coefficient)
        found = monomials(
            fraction, [k for k, atom in enumerate(fraction.field.symbols) if atom.has(*variables)]
        )
        for function, number in (
            [(coefficient, S.One)] if found is None else [(f, c.as_expr()) for f, c in found]
        ):
            parts[function][term] = parts[function].get(term, S.Zero) + number
    forms = {function: Form(SCALAR, terms) for function, terms in parts.items()}
    written = {function: _written(form, scope) for function, form in forms.items()}
    evident: list[Boolean] = []
    for function, form in forms.items():
        if function != 1 and form.number is None:
            evident += bounded(written[function], signs(form, facts))
    total = Add(*(function * number for function, number in written.items()))
    for number in dict.fromkeys(numbers_in(total, setting)):
        if number not in variables and not isinstance(number, Total):
            evident += bounded(number, signs_of(number, scope))
    return total, evident


def _written(form: Form, scope: Scope) -> Expr:
    formula = presented(scope.setting, form)
    return eigenform(formula, scope).formula if scope.form == "eigen" and holds_arrays(formula) else formula


def _holds(form: Form, variables: Sequence[Symbol]) -> bool:
    inverses = (x.base for x in form.letters if isinstance(x, Inverse))
    return any(c.has(*variables) for each in (form, *inverses) for c in each.terms.values())

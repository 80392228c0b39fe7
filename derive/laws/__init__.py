"""The named laws, as data. No moment or closure fact is stated here: the engines derive them.

These functions read a `Law`, whether it names a family or writes its density out.
"""

from __future__ import annotations

from sympy import Expr, S, oo
from sympy.logic.boolalg import Boolean

from derive.core.errors import Unsupported
from derive.core.nodes import Law
from derive.core.noncentral import nct_pdf
from derive.laws.families import FAMILIES

WRITTEN_OUT = (Law.DENSITY, Law.MASS)


def parameters_of(law: Law) -> tuple[Expr, ...]:
    """All of a named law's, with 0 for those left out."""
    missing = len(FAMILIES[law.family].parameters) - len(law.parameters)
    return (*law.parameters, *[S.Zero] * missing)


def conditions_of(law: Law) -> tuple[Boolean, ...]:
    """What the parameters must satisfy. One that plainly fails is `S.false`."""
    if not all(x.is_commutative for x in law.parameters):
        return ()  # what a law asks of matrices is for the matrix algebra
    if law.family == Law.MOMENTS:
        conditions = [law.parameters[1] >= 0]
    elif law.family in WRITTEN_OUT:
        low, high = support_of(law)
        conditions = [] if low == -oo or high == oo else [high > low]
    else:
        conditions = FAMILIES[law.family].conditions(*parameters_of(law))
    return tuple(condition for condition in conditions if condition is not S.true)


def freedoms_of(law: Law) -> list[Expr]:
    """Its degrees of freedom."""
    names = FAMILIES[law.family].parameters if law.family in FAMILIES else ()
    return [part for name, part in zip(names, law.parameters, strict=False) if name.startswith("df")]


def support_of(law: Law) -> tuple[Expr, Expr]:
    if law.family == Law.MOMENTS:
        return -oo, oo
    if law.family in WRITTEN_OUT:
        return law.parameters[2], law.parameters[3]
    return FAMILIES[law.family].support(*parameters_of(law))


def density_of(law: Law, x: Expr) -> Expr:
    """The density, or the mass of a discrete law, at a point of the support."""
    if law.family == Law.MOMENTS:
        raise Unsupported("a mean and a variance do not fix a density: name the law")
    if law.family in WRITTEN_OUT:
        return law.parameters[0].xreplace({law.parameters[1]: x})
    return FAMILIES[law.family].density(x, *parameters_of(law))


def is_discrete(law: Law) -> bool:
    return FAMILIES[law.family].discrete if law.family in FAMILIES else law.family == Law.MASS


def with_student_densities(expr: Expr) -> Expr:
    """With each central nct_pdf written out."""
    central = (f for f in expr.atoms(nct_pdf) if f.args[-1] == 0)
    return expr.xreplace({f: density_of(Law("t", f.args[1]), f.args[0]) for f in central})

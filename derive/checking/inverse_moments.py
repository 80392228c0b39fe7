"""Bounds on an inverse moment of a noncentral chi-square, which hold in every dimension."""

from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.inequalities import Proof, prove_positive
from derive.algebra.signs.cases import equalities
from derive.algebra.signs.rules import NONNEGATIVE, NONPOSITIVE, POSITIVE, sign_of
from derive.checking.boxes import margin_of
from derive.checking.links import Link
from derive.core.nodes import Node
from derive.core.noncentral import ncx2_inverse_moment
from derive.core.steps import Sentence, Step


def by_jensen(link: Link) -> Proof:
    """E[1/X] for a noncentral chi-square is the mean of 1/(df - 2 + 2K), over a Poisson K with mean nc/2."""
    if link.obstacle or link.relation in ("=", "!="):
        return None
    ((left, right),), scope, strict = link.pairs, link.scope, "=" not in link.relation
    margin = margin_of(left, link.relation, right).xreplace(equalities(scope))
    moments = [x for x in margin.atoms(ncx2_inverse_moment) if x.args[0] == 1]
    if len(moments) != 1 or margin.has(Node) or len(terms := polynomial_in(margin, moments[0]) or []) != 2:
        return None
    (moment,), (_, df, nc), weight = moments, moments[0].args, sign_of(terms[1], scope)
    if weight <= NONNEGATIVE and sign_of(df - 2, scope) == POSITIVE:
        bound = Step(
            Sentence("By Jensen's inequality over the Poisson mixture,"), moment, 1 / (df - 2 + nc), ">="
        )
    elif weight <= NONPOSITIVE and sign_of(df - 4, scope) == POSITIVE:
        bound = Step(
            Sentence("It falls as the degrees of freedom grow, so by its recurrence"),
            moment,
            1 / (df - 4 + nc),
            "<=",
        )
    else:
        return None
    is_loose = 0 not in weight and sign_of(nc, scope) == POSITIVE
    proof = prove_positive(tidy(terms[0] + terms[1] * bound.right), strict and not is_loose, scope)
    closing = Step(
        Sentence("So the claim holds with the bound, and the more so without."), left, right, link.relation
    )
    return proof and [*link.steps, bound, *proof, closing]

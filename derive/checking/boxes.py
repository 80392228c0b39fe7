"""An inequality in a few real parameters, proved or found wanting by bounds over boxes."""

from sympy import And, Eq, Expr, Float, Integral, Rational, S, Tuple
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.tidy import size
from derive.algebra.scalars.inequalities import Proof
from derive.algebra.signs.cases import equalities
from derive.algebra.signs.points import condition_at
from derive.algebra.signs.rules import decide
from derive.checking.links import Link
from derive.core.functions import Phi, phi
from derive.core.limits import BOX_VARIABLES
from derive.core.nodes import Node
from derive.core.noncentral import Distribution
from derive.core.steps import Sentence, Step
from derive.evaluation.cancellation import substituted

_LARGE = 10**6
_LONG = 14  # operations


def margin_of(left: Expr, relation: str, right: Expr) -> Expr:
    """What an inequality says is positive, or not negative."""
    return left - right if ">" in relation else right - left


def is_for_boxes(link: Link) -> bool:
    """With several special functions, or one and a decimal or a long formula, exact arguments seldom serve.

    But boxes seldom cover two unbounded variables.
    """
    sides = Tuple(*link.sides)
    special = {x for x in sides.atoms(Phi, phi, Distribution, Integral) if not x.is_number}
    unbounded = [
        x
        for x in sides.free_symbols - equalities(link.scope).keys()
        if x.is_commutative and not decide(x < _LARGE, link.scope)
    ]
    is_awkward = size(sides) > _LONG or any(number.q >= 20 for number in sides.atoms(Rational))
    return len(unbounded) < 2 and len(special) + 2 * is_awkward > 2


def by_boxes(link: Link) -> tuple[Proof, list[Boolean]]:
    """A proof, or else the conditions that pin a point at which the link seems to fail, if one was met."""
    if link.obstacle or link.relation in ("=", "!="):
        return None, []
    ((left, right),) = link.pairs
    fixed = equalities(link.scope)
    if (left - right).has(Node) or not all(x.is_commutative for x in (left - right).free_symbols):
        return None, []
    margin = substituted(margin_of(left, link.relation, right), fixed)
    if len(margin.free_symbols) > BOX_VARIABLES.most:
        return None, []
    from derive.algebra.boxes.bisection import prove_by_boxes  # it loads NumPy

    conditions = (condition_at(c, fixed) for c in link.scope.conditions if not c.has(Node))
    strict = "=" not in link.relation
    outcome = prove_by_boxes([margin], And(*(c for c in conditions if c is not S.false)), strict)
    if not outcome.proved:
        witness = (outcome.witness or {}).items()
        return None, [Eq(x, value, evaluate=False) for x, value in witness if x in margin.free_symbols]
    boxes = f"{outcome.boxes} boxes that cover" if outcome.boxes > 1 else "one box that covers"
    reason = f"Computer-assisted: interval arithmetic bounds the difference of the sides on {boxes} the range"
    if outcome.has_slopes:
        reason += " (where it is monotone, on the face where it is least)"
    least = Sentence(
        ", and the least margin met is {}", Float(outcome.margin, 2) if outcome.margin else S.Zero
    )
    sentence = Sentence(reason + "{}.", least if outcome.margin < float("inf") else Sentence(""))
    return [*link.steps, Step(sentence, margin, S.Zero, ">" if strict else ">=")], []

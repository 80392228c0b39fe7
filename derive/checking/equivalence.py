"""claim iff claim: at each point both hold, or neither."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise, permutations

from mpmath import sign
from sympy import And, Basic, Eq, Expr, Poly, Rational, Rel, S, Symbol, Tuple, ordered
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.explicit import SCALAR, plain
from derive.algebra.matrices.shapes import shape_of, shaped
from derive.algebra.signs.rules import decide
from derive.checking.findings import Finding
from derive.checking.links import Link, links_of
from derive.checking.order import deciding_eigenvalue, is_matrix_order
from derive.checking.proofs import allowed_signs, prove
from derive.checking.search import Counterexample
from derive.checking.trial import tried
from derive.checking.values import agree, entries, is_rough, value_at
from derive.core.arrays import Scalar
from derive.core.errors import DeriveError, EvaluationError
from derive.core.nodes import Claim, Statement
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.domain import Domain
from derive.oracle import Instance, instances
from derive.render.text import text

_FIRST_LOOK, _PER_REGION = 3, 4

# The links of one claim, all of which must hold.
Side = list[Link]


def decide_equivalence(claim: Statement, scope: Scope, domain: Domain) -> Finding:
    if not all(isinstance(part, Claim) for part in claim.args):
        return Finding(claim, "undecided", doubt="iff joins two equations or inequalities")
    sides = [list(links_of(part, scope)) for part in claim.args]
    links = [link for side in sides for link in side]
    formulas = [formula for link in links for formula in (link.claim, *link.sides)]
    steps = [step for link in links for step in link.steps]
    nearby = instances(formulas, scope)
    first = list(islice(nearby, _FIRST_LOOK))
    doubt = next((link.obstacle for link in links if link.obstacle), "")
    found = _counterexample(sides, iter(first))
    if found is None and not doubt:
        worked = [list(map(_worked_out, side)) for side in sides]
        hints = [_excess(x) for side in worked for x in side if _is_number(x)]
        sides_in_numbers = [[_as_number(link, hints, steps) for link in side] for side in worked]
        proof = _by_proportion(*sides_in_numbers) or _by_implications(*sides_in_numbers)
        if proof is not None:
            trials = [tried(link, first[::-1], must_hold=False) for link in links]
            doubt, shortfall = max(trials)
            doubt = doubt or ("it holds where it has a real value" if domain.wanting else "")
            return Finding(
                claim, "undecided" if doubt else "proved", (*steps, *proof), None, doubt, shortfall
            )
        found = _counterexample(sides, _between(sides_in_numbers, formulas, scope))
    if found is None and (found := _counterexample(sides, nearby)) is None:
        return Finding(
            claim, "undecided", tuple(steps), doubt=doubt or "no proof and no counterexample was found"
        )
    holding, failing = claim.args if found.left else claim.args[::-1]
    evidence = f"here {text(holding, 10_000)} holds, and {text(failing, 10_000)} does not"
    return Finding(claim, "refuted", tuple(steps), found, evidence=evidence)


def _worked_out(link: Link) -> Link:
    from derive.expectation.matrices.moments import with_moments_worked_out  # slow to load

    scope = with_moments_worked_out(link.scope) if link.scope.setting.has_matrices else link.scope
    return Link(link.sides[0], link.relation, link.sides[1], scope)


def _is_number(link: Link) -> bool:
    return shape_of(_excess(link), link.scope.setting) == SCALAR


def _as_number(link: Link, hints: list[Expr], steps: list[Step]) -> Link:
    """Between numbers, if one number decides an order of matrices."""
    from derive.algebra.matrices.comparisons import margin_of  # slow to load, and seldom needed

    if not is_matrix_order(link):
        return link
    strict = "=" not in link.relation
    if (found := margin_of(_excess(link), strict, link.scope, hints)) is None:
        return link
    steps += found[1]
    return Link(found[0], ">" if strict else ">=", S.Zero, link.scope)


def _excess(link: Link) -> Expr:
    """What the link says is not negative, or is 0."""
    return link.right - link.left if "<" in link.relation else link.left - link.right


def _by_proportion(first: Side, second: Side) -> list[Step] | None:
    from derive.algebra.matrices.comparisons import positive_ratio

    if len(first) != 1 or len(second) != 1 or not first[0].scope.setting.has_arrays:
        return None
    one, other = first[0], second[0]
    if one.relation.replace("<", ">") != other.relation.replace("<", ">"):
        return None
    if (ratio := positive_ratio(_excess(one), _excess(other), one.scope)) is None:
        return None
    reason = Sentence(
        "Each side then compares one of these with 0, and the one is a positive multiple of the other."
    )
    return [Step(reason, _excess(one), ratio * _excess(other))]


def _by_implications(first: Side, second: Side) -> list[Step] | None:
    steps = []
    for given, shown in ((first, second), (second, first)):
        conditions = list(map(_as_condition, given))
        for link in shown:
            proof = prove(replace(link, scope=link.scope.assuming(*conditions)))
            if proof is None:
                return None
            reason = Sentence("Assume {}. Then", Tuple(*conditions) if len(conditions) > 1 else conditions[0])
            when = And(*conditions)
            steps.append(
                Step(
                    reason,
                    link.left,
                    link.right,
                    link.relation,
                    tuple(replace(x, when=when) for x in proof),
                    when,
                )
            )
    return steps


def _as_condition(link: Link) -> Boolean:
    left, right = (side if side.is_commutative else Scalar(side) for side in (link.left, link.right))
    return Rel(left, right, "==" if link.relation == "=" else link.relation, evaluate=False)


def _between(sides: list[Side], formulas: list[Basic], scope: Scope) -> Iterator[Instance]:
    """Where one side holds, and the other fails if that can be asked for."""
    links = [link for side in sides for link in side]
    if scope.setting.has_matrices and all(map(_is_number, links)):
        yield from _along_a_parameter(list(map(_excess, links)), formulas, scope)
        return
    for holding, failing in permutations(sides):
        inside = scope.assuming(*map(_as_condition, holding))
        for link in failing:
            opposite = [_as_condition(link).negated] if _is_number(link) else []
            with suppress(DeriveError):
                yield from islice(instances(formulas, inside.assuming(*opposite)), _PER_REGION)


def _along_a_parameter(numbers: list[Expr], formulas: list[Basic], scope: Scope) -> Iterator[Instance]:
    """The matrices are kept, and one number such as sigma moves to where the sides part."""
    from derive.algebra.matrices.simplifying import numbers_in

    whole = Tuple(*(shaped(number, scope.setting).expr for number in numbers))
    arrays = set(numbers_in(whole, scope.setting))
    free = whole.free_symbols - Tuple(*arrays).free_symbols - scope.setting.counts
    for variable in ordered(free):
        for place, instance in enumerate(islice(instances(formulas, scope), 2 * _PER_REGION)):
            with suppress(DeriveError):
                fixed = arrays | {x for x in whole.free_symbols - {variable} if x.is_commutative}
                curves = whole.xreplace({x: value_at(instance, plain(x)) for x in fixed})
                for value in _where_they_part(curves, variable):
                    if decide(Eq(variable, value), scope) is not False:
                        yield from islice(instances(formulas, scope.assuming(Eq(variable, value))), place + 2)


def _where_they_part(curves: Tuple, variable: Symbol) -> Iterator[Expr]:
    """A simple number in each stretch between their roots in which their signs differ."""
    if not all(curve.is_rational_function(variable) for curve in curves):
        return
    roots = {
        x for curve in curves for part in curve.as_numer_denom() for x in Poly(part, variable).real_roots()
    }
    for low, high in pairwise(sorted(float(root) for root in roots)):
        value = (
            Rational((low + high) / 2).limit_denominator(int(4 / (high - low)) + 1) if high > low else None
        )
        if value is not None and len({curve.subs(variable, value).is_positive for curve in curves}) > 1:
            yield value


def _counterexample(sides: list[Side], cases: Iterator[Instance]) -> Counterexample | None:
    for instance in cases:
        with suppress(DeriveError):
            left, right = (all(_holds(link, instance) for link in side) for side in sides)
            if left != right:
                return Counterexample(instance, S(left), S(right))
    return None


def _holds(link: Link, instance: Instance) -> bool:
    """With each operator valued from its definition. Raises if that cannot tell."""
    left, right = (value_at(instance, side) for side in (link.left, link.right))
    difference = value_at(instance, link.left - link.right)
    is_tie = agree(left, right)
    if is_tie and (is_rough(Tuple(left, right)) or any(entry != 0 for entry in entries(difference))):
        raise EvaluationError("the sides are too close to be told apart")
    if link.relation in ("=", "!="):
        return is_tie == (link.relation == "=")
    if (gap := deciding_eigenvalue(difference, link.relation)) is None:
        raise EvaluationError("the sides are too close to be told apart")
    return int(sign(gap)) in allowed_signs(link.relation)

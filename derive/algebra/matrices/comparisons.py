"""The steps that show a symmetric matrix to be semidefinite, and the number that decides whether it is."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import mul

from sympy import Add, Basic, Expr, Mul, S, Symbol

from derive.algebra.matrices.cores import IDEMPOTENT
from derive.algebra.matrices.evident import multiple_of
from derive.algebra.matrices.explicit import COLUMNS, ROWS, SCALAR, Product
from derive.algebra.matrices.facts import Facts, facts_of
from derive.algebra.matrices.forms import cancelled, constant, held, identity
from derive.algebra.matrices.lemmas import split_outer
from derive.algebra.matrices.margins import margin
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.normal_form import algebra_for, reduced
from derive.algebra.matrices.numbers import as_number, released
from derive.algebra.matrices.order import EVIDENT, Proof
from derive.algebra.matrices.reading import Reader, form_of
from derive.algebra.matrices.shapes import shaped
from derive.algebra.matrices.signs import order_of, signs
from derive.algebra.matrices.simplifying import reason_for, result_of
from derive.algebra.signs.rules import NONNEGATIVE, POSITIVE
from derive.core.nodes import SIZE, Claim, Iff, Transposed
from derive.core.scope import Scope
from derive.core.steps import Relation, Sentence, Step
from derive.core.vocabulary import unused


def semidefinite_steps(formula: Basic, strict: bool, scope: Scope) -> list[Step] | None:
    """They end at `formula >= 0`, or at `formula > 0`. None if no proof is found."""
    setting, facts = scope.setting, facts_of(scope)
    form = form_of(formula, setting)
    if form.shape[ROWS] != form.shape[COLUMNS]:
        return None
    pieces = order_of(form, facts).proof(form, strict)
    if pieces is None and not strict:
        pieces = _as_written(shaped(formula, setting).sized(SIZE).expr, facts)
    if pieces is None:
        return None
    relation: Relation = ">" if strict else ">="
    if len(pieces) == 1 and not pieces[0].outer.letters - identity(form.shape[ROWS]).letters:
        value = presented(setting, pieces[0].core.scaled(pieces[0].scale))
        return [
            Step(
                reason_for(
                    "Multiply out and collect like terms.", reduced(form, facts).reasons, formula, setting
                ),
                formula,
                value,
            ),
            Step(pieces[0].why, value, S.Zero, relation),
        ]
    terms, cores = [], []
    for scale, outer, core, why in pieces:
        number, side, middle = (presented(setting, x) for x in (identity(S.One).scaled(scale), outer, core))
        is_bare = outer.words == {(): 1}
        terms.append(
            number * middle
            if is_bare
            else Mul(number, presented(setting, outer.T), *([] if core.words == {(): 1} else [middle]), side)
        )
        if why is not EVIDENT:
            is_idempotent = core == core.T and not reduced(core * core - core, facts)
            cores.append(Step(IDEMPOTENT if is_idempotent else why, middle, S.Zero, ">="))
    total = Add(*terms, evaluate=False)
    each = "A semidefinite matrix stays so between any matrix and its transpose, and so does a sum of them."
    last = Sentence(f"{each} One term is definite, or the whole has an inverse." if strict else each)
    return [
        Step(Sentence("Write the difference so, as multiplying out confirms."), formula, total),
        *cores,
        Step(last, formula, S.Zero, relation),
    ]


def _as_written(part: Expr, facts: Facts) -> Proof:
    """Sums and products T'·K·T, before anything is multiplied out."""
    reader = Reader(facts.setting)
    form = reader.read(part)
    if part.is_Symbol and (meaning := facts.setting.meaning(part)) is not None:
        return _as_written(shaped(meaning, facts.setting).expr, facts)
    if part.is_Add:
        proofs = [order_of(form, facts).proof(reader.read(x)) or _as_written(x, facts) for x in part.args]
        return None if None in proofs else [piece for proof in proofs for piece in proof or ()]
    numbers, arrays = part.args_cnc()
    scale = reader.read(Mul(*numbers))
    if len(arrays) != 1 or not isinstance(arrays[0], Product) or not signs(scale, facts) <= NONNEGATIVE:
        return None
    factors = list(map(reader.read, arrays[0].args))
    for cut in range(1, len(factors) // 2 + 1):
        outer = reduce(mul, factors[-cut:])
        core = reduce(mul, factors[cut:-cut], identity(outer.shape[ROWS]))
        if reduce(mul, factors[:cut]) == outer.T and (proof := order_of(core, facts).proof(core)) is not None:
            return [x._replace(scale=x.scale * held(scale), outer=x.outer * outer) for x in proof]
    return None


def margin_of(
    formula: Basic, strict: bool, scope: Scope, hints: Sequence[Basic]
) -> tuple[Expr, list[Step]] | None:
    """A number that is not negative just where the matrix is semidefinite, or positive where definite."""
    form = form_of(formula, scope.setting)
    if form.shape[ROWS] != form.shape[COLUMNS]:
        return None
    hinted = {released(form_of(hint, scope.setting)): hint for hint in hints}
    order = order_of(form, facts_of(scope))
    found = margin(form, order, hinted)
    if found is None or not (found.is_regular if strict else found.is_exact):
        return None
    number = hinted[found.number] if found.number in hinted else result_of(found.number, scope)[0]
    rest = split_outer(order.reduced(form))[0]
    whole = Add(*(result_of(x, scope)[0] for x in (rest, form - rest)), evaluate=False)
    relation, kind = (">", "definite") if strict else (">=", "semidefinite")
    d, M = (
        Symbol(unused(x, *(y.symbol for y in scope.setting.names)).name, commutative=False)
        for x in ("dvw", "MKN")
    )
    lemma = Sentence(
        f"This is of the form {{}}, where {{}} is {kind} and has {{}} in its range. By the Cauchy–Schwarz"
        f" inequality it is {kind} just where {{}}, for any generalised inverse of {{}}. So",
        *(
            M - d * Transposed(d),
            M,
            d,
            Claim([Transposed(d) * M**-1 * d, S.One], [relation.replace(">", "<")]),
            M,
        ),
    )
    both = Iff(Claim([formula, S.Zero], [relation]), Claim([number, S.Zero], [relation]))
    return number, [
        Step(Sentence("Set apart the terms of rank one in the difference."), formula, whole),
        Step(lemma, right=both),
    ]


def positive_ratio(first: Basic, second: Basic, scope: Scope) -> Expr | None:
    """The positive number that the one is times the other, if there is one."""
    if first == second:
        return S.One
    facts = facts_of(scope)
    one, other = (released(form_of(formula, scope.setting)) for formula in (first, second))
    if one.shape != other.shape:
        return None
    algebra = algebra_for(facts, one, other)
    one, other = algebra.reduced(one), algebra.reduced(other)
    if not other:
        return None
    ratio = cancelled(as_number(one) / as_number(other)) if one.shape == SCALAR else multiple_of(one, other)
    if ratio is None or signs(constant(ratio), facts) != POSITIVE:
        return None
    return presented(scope.setting, constant(ratio))

"""An identity between matrices as one would prove it by hand, since the completion leaves no such steps.

Both sides are multiplied out, perhaps after an inverse is cleared, and then rewritten by one equation at a
time until they agree.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

from sympy import Add, Dummy, Expr, Mul, Pow, S, Tuple, ordered

from derive.algebra.matrices.clearing import Goal, cleared, goal, read
from derive.algebra.matrices.explicit import (
    COLUMNS,
    IDENTITY,
    ROWS,
    Product,
    ShapeError,
    identity_named,
    plain,
)
from derive.algebra.matrices.facts import Facts, facts_of
from derive.algebra.matrices.forms import Form, cancelled, held_in, of_words
from derive.algebra.matrices.lemma_steps import lemma_steps
from derive.algebra.matrices.lemmas import partition_of
from derive.algebra.matrices.letters import Inverse, transposed
from derive.algebra.matrices.naming import literal
from derive.algebra.matrices.normal_form import algebra_for, blockwise
from derive.algebra.matrices.rewriting import Rewriting, Rule, agree, length, rewriting
from derive.algebra.matrices.shapes import shaped
from derive.algebra.matrices.simplifying import defined_in, unfolded
from derive.algebra.matrices.spectra import gathered
from derive.core.arrays import Blocks, Scalar
from derive.core.errors import LimitExceeded, Unsupported
from derive.core.nodes import Norm, Total, Trace, Transposed
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, earlier, enumerated, together

_MOST_TERMS = 12


def identity_steps(left: Expr, right: Expr, scope: Scope) -> list[Step] | None:
    """Steps that bring two equal sides to one form. None if no short way is found."""
    facts = facts_of(scope)
    with suppress(Unsupported, LimitExceeded, ShapeError):
        claim = goal(left, right, scope.setting)
        has_determinants = any(x.operation for y in claim.forms for c in y.terms.values() for x in held_in(c))
        if not has_determinants and (proof := _shortest_proof(claim, facts)):
            return _steps(*proof, facts)
    return None


def _shortest_proof(claim: Goal, facts: Facts) -> tuple[Goal, Rewriting] | None:
    """A lemma on inverses is the last resort, as the claim may be that very lemma."""
    others = list(cleared(claim, facts.setting))
    # Reading a side takes the inverse of a product apart, which is then no proof that it may.
    is_an_inverse = any(x.is_Pow and x.exp == -1 for x in claim.written)
    for each in (*others, claim) if is_an_inverse else (claim, *others):
        if agree(each.forms):
            return each, Rewriting((), (each.forms,))
    if not gathered(claim.forms[0] - claim.forms[1]).with_coefficients(cancelled):
        return None  # that functions of one matrix commute is the better reason
    proofs = [(x, found) for x in (claim, *others) if (found := rewriting(x.forms, facts))]
    if proofs:
        return min(proofs, key=lambda proof: (len(proof[1].rules), length(proof[0].forms) // 4))
    one, other = (blockwise(algebra_for(facts, *claim.forms).resolved(x)) for x in claim.forms)
    found = None if (one, other) == claim.forms else rewriting((one, other), facts)
    return found and (claim, found)


def _steps(target: Goal, found: Rewriting, facts: Facts) -> list[Step] | None:
    setting, (first, second) = facts.setting, found.sides[0]
    if max(len(form.terms) for pair in found.sides for form in pair) > _MOST_TERMS:
        return None
    lemmas, stated = lemma_steps(first.reasons | second.reasons, facts.scope)
    used = list(dict.fromkeys(_stated(rule, setting) for rule in found.rules))
    common = min(found.sides[-1][::-1], key=lambda form: len(form.spelling)).with_coefficients(cancelled)
    chains = [(side, [*(pair[k] for pair in found.sides), common]) for k, side in enumerate(target.written)]
    chains.sort(key=lambda chain: -len(set(chain[1])))
    parts = [part for chain in chains for part in _in_parts(*chain, setting)]
    is_direct = not stated and not used
    steps = [
        step
        for side, forms in parts
        for step in _chain(side, forms, setting, unfolds=is_direct and (len(parts) == 2 or not side.is_Add))
    ]
    if not steps:
        return None
    work = list(_work(target, found, steps, setting))
    if stated:
        work.insert(0, Sentence("substitute {}", earlier(*stated)))
    if used:
        work.append(Sentence("use {}" + _transposes(found), earlier(*used)))
    reason = Sentence(
        "To bring both sides to one form, {}.",
        enumerated(work or [Sentence("transpose each product that is a number")]),
    )
    return [Step(target.opening), *lemmas, *used, *together(reason, steps)]


def _work(target: Goal, found: Rewriting, steps: Sequence[Step], setting: Setting) -> Iterator[Sentence]:
    """What goes into multiplying out."""
    written, last = Tuple(*target.written), Tuple(*(step.right for step in steps))
    kept = {x: Dummy(commutative=False) for x in written.atoms(Pow) if x.exp == -1 and last.has(x)}
    if names := defined_in(written.xreplace(kept), setting):
        yield Sentence("write out {}", enumerated(list(ordered(names))))
    if any(x.args[0].is_Mul for x in written.atoms(Transposed)):
        yield Sentence("reverse each product that is transposed")
    if written.has(Total):
        yield Sentence("write each sum over an index as a product of matrices")
    if setting.expand(written).has(Blocks):
        yield Sentence("multiply out by blocks")
    elif setting.expand(written).has(Add, Norm):
        yield Sentence("multiply out")
    if any(x.args[0].has(Mul) for x in setting.expand(written).atoms(Trace)):
        yield Sentence("rotate the factors of each trace")
    forms = found.sides[0]
    if any(isinstance(x, Inverse) for form in forms for x in form.reasons):
        yield Sentence("cancel matrices against their inverses")
    if any(held_in(c) for form in forms for c in form.terms.values()):
        yield Sentence("take out the products that are numbers")


def _stated(rule: Rule, setting: Setting) -> Step:
    word = of_words(rule.value.shape, {rule.word: S.One})
    return Step(rule.reason, literal(setting, word), literal(setting, rule.value))


def _transposes(found: Rewriting) -> str:
    """A rule serves for the transpose of its word too."""
    for rule, sides in zip(found.rules, found.sides, strict=False):
        turned, words = transposed(rule.word), [word for side in sides for word in side.words or {}]
        if turned != rule.word and any(
            x[k : k + len(turned)] == turned for x in words for k in range(len(x))
        ):
            return ", transposed where need be"
    return ""


def _in_parts(side: Expr, forms: list[Form], setting: Setting) -> Iterator[tuple[Expr, list[Form]]]:
    """A product of two matrices of blocks goes block by block, and a sum of long terms term by term."""
    whole = shaped(side, setting).expr
    rows, columns = partition_of(forms[0], ROWS), partition_of(forms[0], COLUMNS)
    if rows and columns and isinstance(whole, Product) and [type(x) for x in whole.args] == [Blocks, Blocks]:
        first, second = (plain(x).args for x in whole.args)
        for (i, row), (j, column) in product(enumerate(rows), enumerate(columns)):
            pairs = ((a, line[j]) for a, line in zip(first[i], second, strict=True))
            if terms := [Mul(a, b, evaluate=False) for a, b in pairs if a != 0 and b != 0]:
                yield Add(*terms, evaluate=False), [row.T * form * column for form in forms]
        return
    if side.is_Add:
        apart = {
            x: read(x, forms[0].shape, setting)
            for x in (x.as_coeff_Mul()[1] for x in side.args if not x.is_Number)
        }
        if sum(len(form.terms) for form in apart.values()) > len(forms[0].terms) + 2:
            yield from ((x, [form]) for x, form in apart.items())
    yield side, forms


def _chain(side: Expr, forms: list[Form], setting: Setting, unfolds: bool) -> list[Step]:
    """Terms are first shown apart where their coefficients would cancel as soon as they are written."""
    first, values = forms[0], [literal(setting, form) for form in forms]
    if len(set(forms)) > 1 and any(map(held_in, first.terms.values())) and not partition_of(first):
        terms = sorted(first.terms.items(), key=lambda pair: (sum(map(len, pair[0])), pair[0]))
        values[0] = Add(*(literal(setting, Form(first.shape, {x: c})) for x, c in terms), evaluate=False)
    if unfolds and (written_out := unfolded(side, setting)[1]) is not None:
        values.insert(0, written_out)
    same = identity_named(first.shape[ROWS]) if side == IDENTITY else _unmarked(side)
    return [Step(Sentence(""), side, x) for x in dict.fromkeys(values) if _unmarked(x) != same]


def _unmarked(formula: Expr) -> Expr:
    return formula.replace(Scalar, lambda product: product)
